"""Stages a story's beats around the listener, and takes the player's choices. The view draws this scene."""

from collections import deque
from collections.abc import Mapping, Sequence
from copy import deepcopy

from game.core import manifest
from game.core.actions import Action, Input, Point, Resumed
from game.core.phrases import Phrase, Speech, line
from game.core.routes import Place, Route, orbit, scaled, through
from game.core.scene import Offer, Scene
from game.core.stage import Stage
from game.games.stories.rules import Step, Telling
from game.games.stories.save import Save
from game.games.stories.story import Beat

RESTART = Point("restart")
GUARD = 0.3  # seconds after speech in which a tap is still taken for a skip
FADE = 0.6
CLOSER = 0.75
FURTHEST_PULL = 6
AHEAD: Place = (0.0, 1.0, 0.0)


class Restart(Exception):
    """Chosen in the pause menu."""


class Performance(Scene):
    def __init__(self, stage: Stage, save: Save, telling: Telling) -> None:
        self.stage, self.save, self.telling = stage, save, telling
        self._playing: dict[str, tuple[Beat, int]] = {}  # by sound id
        self._heard: deque[Speech] = deque(maxlen=3)

    def help(self) -> Sequence[Speech]:
        return ["story.help.listen", "story.help.accept", "story.help.arrows", "story.help.saved"]

    def status(self) -> Sequence[Speech]:
        story = self.telling.story
        found = line("story.result.found", n=len(self.save.found(story)), total=len(story.endings))
        return [*self.own("lobby.title"), *self.own(f"{self.telling.progress.scene}.recap"), found]

    def context(self) -> Sequence[Speech]:
        return list(self._heard) if self.stage.offer.hints and self.phase == "play" else ()

    def extras(self) -> Mapping[Input, Speech]:
        return {RESTART: "story.restart.entry"} if self.phase == "play" else {}

    def fields(self) -> Mapping[str, object]:
        telling = self.telling
        return {"scene": telling.progress.scene, "options": list(telling.options), "ending": telling.ending}

    def own(self, name: str) -> list[Speech]:
        """The story's line of that name, if it has one."""
        line_id = f"{self.telling.story.id}.{name}"
        return [line_id] if line_id in self.telling.story.lines else []

    def place(self, who: str) -> Place | None:
        speaker = self.telling.story.speakers.get(who)
        if not speaker or not speaker.at:
            return None
        pull = self.telling.counters[speaker.drawn_by] if speaker.drawn_by else 0
        return scaled(speaker.at, CLOSER ** max(-FURTHEST_PULL, min(pull, FURTHEST_PULL)))

    def set_up(self) -> None:
        """Sound as the story did when it was saved."""
        self.phase, self.stage.offer = "play", Offer()
        self.stage.stop_all(FADE)
        self._playing.clear()
        self.stage.music = self.save.music if manifest.has_sound(self.save.music or "") else None
        for beat in self.save.loops:
            if manifest.has_sound(beat.sound):
                self._start(beat)

    def keep(self) -> None:
        self.save.progress, self.save.music = deepcopy(self.telling.progress), self.stage.music
        self.save.loops = [beat for beat, _ in self._playing.values() if manifest.sound_clip(beat.sound).loop]
        self.stage.save(self.save)

    async def tell(self, *speech: Speech) -> None:
        _check(await self.stage.tell(*speech, until={RESTART}))

    async def perform(self, steps: list[Step]) -> None:
        stage = self.stage
        for line_id, beat in steps:
            if beat.mono and not stage.settings["audio.mono"]:
                continue
            if line_id:
                at = beat.at or self.place(beat.who)
                route = _route(beat, at, stage.session.book.utter(line_id).seconds / stage.narrator.rate())
                self._heard.append(Phrase(line_id, at=at, route=route))
                await self.tell(self._heard[-1])
            elif beat.sound:
                self._start(beat)
            elif beat.stop in self._playing:
                stage.stop(self._playing.pop(beat.stop)[1], FADE)
            elif beat.music is not None:
                stage.music = beat.music or None
            if beat.wait:
                _check(await stage.linger(beat.wait, {RESTART}))

    async def choose(self) -> str:
        stage, save, telling = self.stage, self.save, self.telling
        scene = telling.progress.scene
        labels = {Action(key): f"{telling.story.id}.{scene}.{key}" for key in telling.options}
        stage.offer = Offer(hints=labels)
        options = [line(f"story.option.{gesture}", label=label) for gesture, label in labels.items()]
        speech: list[Speech] = list(options)
        if not save.taught and stage.settings["tutorials"]:
            save.taught = True
            await self.tell("story.lesson.turn", "story.lesson.refuse")
        while (chosen := await self._turn(speech, options)) == Action.DOUBLE and not save.confirmed:
            if not (warning := self.own(f"{scene}.confirm")):
                break
            save.confirmed, speech = True, [*warning, "story.lesson.confirm"]
        stage.narrator.hush()
        stage.offer = Offer()
        return chosen

    async def _turn(self, speech: Sequence[Speech], prompt: Sequence[Speech]) -> str:
        """Every gesture but tap chooses at once. Tap also skips speech, so it has to wait for the chime."""
        stage, offered = self.stage, self.stage.offer.hints
        at_once: list[Input] = [RESTART, *(Point(str(gesture)) for gesture in offered)]
        at_once += [gesture for gesture in offered if gesture is not Action.TAP]
        patience = 15.0
        while not (given := await stage.tell(*speech, until=at_once)):
            # Each tap starts the guard again, so that no run of skips ends in a choice.
            while (given := await stage.linger(GUARD, {*at_once, *Resumed})) in (Action.TAP, *Resumed):
                pass
            if not given:
                stage.sound("ui.turn")
                given = await stage.input({*at_once, *offered, *Resumed}, patience, prompt=prompt)
            if given and not isinstance(given, Resumed):
                break
            speech = () if given is Resumed.ASIDE else prompt
            patience = min(patience * 2, 60)
        _check(given)
        return given.target if isinstance(given, Point) else str(given)

    def _start(self, beat: Beat) -> None:
        clip = manifest.sound_clip(beat.sound)
        if clip.loop and beat.sound in self._playing:
            self.stage.stop(self._playing[beat.sound][1], FADE)
        where = _route(beat, beat.at, clip.seconds) or beat.at
        self._playing[beat.sound] = (beat, self.stage.sound(beat.sound, where, beat.gain))


def _route(beat: Beat, at: Place | None, length: float) -> Route | None:
    if beat.orbit:
        return orbit(at or AHEAD, beat.orbit)
    return through([at or AHEAD, *beat.to], beat.seconds or length) if beat.to else None


def _check(given: Input | None) -> None:
    if given == RESTART:
        raise Restart
