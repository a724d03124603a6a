"""What the picture shows of a story at one moment: who is there, what is sounding, and what has been."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace

from game.core.audio.routes import Place, heard_from
from game.core.content.phrases import Raw, line
from game.games.stories.questions import sides_of
from game.games.stories.scene import Scene
from game.games.stories.staging import place

MUFFLED = 0.35  # of a wall, from which it is worth a word
NEW = 6.0  # seconds for which a sound that goes round has its name beside it
ARROWS = {"above": " ↑", "below": " ↓"}  # height is hard to tell from distance in a picture


@dataclass
class Source:
    key: Hashable
    name: str
    at: Place | None
    heard: float | None = None  # for how long it has been sounding, if it still is
    who: str = ""
    sound: str = ""
    evidence: bool = False
    listed: bool = False  # named in the corner, and not where it is


def sources(show: Scene) -> list[Source]:
    """What matters most comes first: a question's evidence, then voices, then the newest sounds."""
    voices, sounds = {each.key: each for each in _voices(show)}, {each.key: each for each in _sounds(show)}
    evidence, traces, book = [], show.staging.traces, show.stage.session.book
    asked = [each for each in traces.evidence() if each.line != getattr(traces.line, "id", None)]
    for number, trace in enumerate(asked, 1):
        if trace.sound:
            source = sounds.pop(trace.handle, None) or Source(0, "", trace.at, sound=trace.sound)
            name = book.sound_name(trace.sound)
            name = book.text(line("story.seen.muffled", name=Raw(name))) if trace.wall >= MUFFLED else name
        else:
            there = trace.who in voices and voices[trace.who].at == trace.at
            source = voices.pop(trace.who) if there else Source(0, "", trace.at)
            words = Raw(book.text(trace.line)[:80])
            name = book.text(line("story.seen.said", name=Raw(_speaker(show, trace.who)), words=words))
        name = f"{number}. {name}" if len(asked) > 1 else name
        evidence.append(replace(source, key=("evidence", number), name=name, evidence=True, listed=False))
    found = [*evidence, *voices.values(), *sounds.values()]
    for source in found:
        if source.at and source.name and not (source.who or source.listed):
            source.name += ARROWS.get(sides_of(heard_from(source.at, show.stage.facing))[-1], "")
    return found


def _speaker(show: Scene, who: str) -> str:
    speaker = show.story.speakers.get(who)
    return speaker.text(show.stage.settings["lang"])[:30] if speaker else ""


def _voices(show: Scene) -> Iterator[Source]:
    """The latest first. Those that a counter draws closer stay, once they have been heard."""
    saying, speaking = show.stage.narrator.saying, ""
    if saying and saying[0].speaker.startswith(f"{show.story.id}.") and saying[0].id in show.story.lines:
        cue, elapsed = saying
        speaking, at = cue.speaker.partition(".")[2], cue.route.where(elapsed).at if cue.route else cue.at
        # A voice with no place is inside the head. The caption names it.
        yield Source(speaking, _speaker(show, speaking) if at else "", at or (0, 0, 0), elapsed, speaking)
    spoken = sorted(show.staging.traces.voices().values(), key=lambda each: -each.started)
    drawn = [who for who, each in show.story.speakers.items() if each.drawn_by]
    seats = {who: place(show.telling, who) for who in drawn if _met(show, who)}
    places = {each.who: each.at for each in spoken if each.asked or each.who not in seats}
    for who, at in (places | {who: at for who, at in seats.items() if who not in places}).items():
        if who != speaking and at:
            yield Source(who, _speaker(show, who), at, who=who)


def _met(show: Scene, who: str) -> bool:
    speaker = f"{show.story.id}.{who}"
    return any(show.save.has_heard(key) for key, each in show.story.lines.items() if each.who == speaker)


def _sounds(show: Scene) -> Iterator[Source]:
    stage, book = show.stage, show.stage.session.book
    sounding = [each for each in reversed(stage.sounding()) if not each.cue.id.startswith("ui.")]
    shown = set()  # the overlay has the interface's sounds
    for each in sounding:
        cue, at, heard = each.cue, each.place(stage.now), stage.now - each.started
        listed = not at or bool(cue.route and cue.route.lap and heard > NEW)
        if (cue.id, at) not in shown:
            shown.add((cue.id, at))
            yield Source(cue.handle, book.sound_name(cue.id), at, heard, sound=cue.id, listed=listed)
    playing = {each.cue.handle for each in sounding}
    for trace in reversed(show.staging.traces.sounds(stage.now)):
        if trace.handle not in playing and (trace.sound, trace.at) not in shown:
            yield Source(trace.handle, book.sound_name(trace.sound), trace.at, sound=trace.sound)
    if stage.music:
        yield Source("music", book.text("story.seen.music"), None, listed=True)
