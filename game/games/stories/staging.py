"""Puts a story's voices and sounds around the listener, and remembers them for a bookmark."""

from game.core.audio.rooms import rooms
from game.core.audio.routes import Place, Route, orbit, scaled, through
from game.core.content.phrases import Phrase
from game.core.script.stage import Stage
from game.games.stories.save import Bookmark, Loop
from game.games.stories.traces import LONG_AGO, Trace, Traces
from game.storybook.rules import StoryState
from game.storybook.story import Beat, Speaker, Story

FADE = 0.6
CLOSER = 0.75
FURTHEST_PULL = 6
LONGEST_WAY = 60.0  # seconds, for a loop that travels and doesn't say how long for
AHEAD: Place = (0.0, 1.0, 0.0)


def place(telling: StoryState, who: str) -> Place | None:
    speaker = telling.story.speakers.get(who)
    if not speaker or not speaker.at:
        return None
    pull = telling.counters[speaker.drawn_by] if speaker.drawn_by else 0
    return scaled(speaker.at, CLOSER ** max(-FURTHEST_PULL, min(pull, FURTHEST_PULL)))


class Staging:
    def __init__(self, stage: Stage) -> None:
        self.heard: dict[str, Place | None] = {}  # the sounds so far, the latest last
        self.traces, self.light = Traces(), 1.0  # only for the picture
        self._stage, self._library = stage, stage.session.library
        self._playing: dict[str, tuple[Loop, int]] = {}  # by sound id
        self._owed: dict[object, Beat] = {}  # of the beats passed over, the last word on each lasting thing

    @property
    def loops(self) -> list[Loop]:
        return [each for each, _ in self._playing.values() if self._library.sound(each.sound).loop]

    def restore(self, story: Story, mark: Bookmark) -> None:
        """An edit may have taken some of it out."""
        stage = self._stage
        stage.stop_all(FADE)
        self._playing.clear()
        self._owed.clear()
        music = mark.music or ""
        stage.music = music if music in story.files or self._library.has_sound(music) else None
        stage.layers = mark.layers
        stage.enter(mark.room if mark.room in rooms() else None)
        stage.face(mark.facing)
        self.traces, self.light = Traces(), mark.light
        for loop in mark.loops:
            if loop.sound in story.sounds:
                self._start(loop)

    def voiced(self, telling: StoryState, line_id: str, beat: Beat) -> Phrase:
        stage, at = self._stage, beat.at or place(telling, beat.who)
        seconds = stage.session.book.utter(line_id).seconds / stage.narrator.rate()
        wall = telling.story.speakers.get(beat.who, Speaker()).wall if beat.wall is None else beat.wall
        phrase, traces = Phrase(line_id, at=at, route=_route(beat, at, seconds), wall=wall), self.traces
        if (rest := beat.to[-1] if beat.to else at) and not beat.mono:
            traces.note(Trace(rest, stage.now, who=beat.who, line=line_id))
        # In a question, a line with a place of its own is evidence, unless there is nothing else to answer.
        if not (traces.asking and (beat.mono or (beat.at and _asks_plainly(telling)))):
            traces.line = phrase
        return phrase

    def perform(self, beat: Beat) -> None:
        """Any beat but a line."""
        stage = self._stage
        if beat.sound:
            self._start(
                Loop(beat.sound, beat.at, beat.gain, beat.wall or 0.0, beat.to, beat.seconds, beat.orbit)
            )
        elif beat.stop in self._playing:
            stage.stop(self._playing.pop(beat.stop)[1], FADE)
        elif beat.music is not None:
            stage.music, stage.layers = beat.music or None, beat.layers
        elif beat.room is not None:
            if (beat.room or None) != stage.room:
                self.traces.grow_old(LONG_AGO)
            stage.enter(beat.room or None)
        elif beat.face is not None:
            stage.face(beat.face, beat.seconds)
        elif beat.light is not None:
            self.light = beat.light

    def pass_over(self, beat: Beat) -> None:
        if not beat.sound or self._library.sound(beat.sound).loop:
            self._owed[beat.sound or beat.stop or beat.changes] = beat

    def catch_up(self) -> None:
        """Be as the beats that were passed over would have left things."""
        for beat in self._owed.values():
            self.perform(beat)
        self._owed.clear()

    def cut_short(self) -> None:
        """Stop all but the loops."""
        for sound in [sound for sound in self._playing if not self._library.sound(sound).loop]:
            self._stage.stop(self._playing.pop(sound)[1], FADE / 4)

    def _start(self, cue: Loop) -> None:
        clip = self._library.sound(cue.sound)
        if clip.loop and cue.sound in self._playing:
            self._stage.stop(self._playing[cue.sound][1], FADE)
        self.heard.pop(cue.sound, None)
        self.heard[cue.sound] = cue.at
        where = _route(cue, cue.at, min(clip.seconds, LONGEST_WAY)) or cue.at
        handle = self._stage.sound(cue.sound, where, cue.gain, wall=cue.wall)
        self._playing[cue.sound] = (cue, handle)
        if (rest := cue.to[-1] if cue.to else cue.at) and not cue.orbit:
            self.traces.note(Trace(rest, self._stage.now, cue.sound, handle, wall=cue.wall))


def _asks_plainly(telling: StoryState) -> bool:
    return any(line_id and not (beat.at or beat.mono) for line_id, beat in telling.question())


def _route(cue: Beat | Loop, at: Place | None, length: float) -> Route | None:
    if cue.orbit:
        return orbit(at or AHEAD, cue.orbit)
    return through([at or AHEAD, *cue.to], cue.seconds or length) if cue.to else None
