"""What scripts ask to have said: a line's id, with values for its slots."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from game.core.audio.routes import Place, Route
from game.core.content.lines import Lang


@dataclass(frozen=True)
class Phrase:
    id: str
    slots: Mapping[str, "Value"] = field(default_factory=dict)
    at: Place | None = None
    route: Route | None = None
    lang: Lang | None = None  # other than the player's
    wall: float = 0.0
    who: str = ""  # says it in place of the line's own speaker, wherever their pack has the same words
    mark: str = ""  # a sound that goes with it


@dataclass(frozen=True)
class Raw:
    """Text that is no line, such as a fault's message. The system's voice says it."""

    text: str


Speech = str | Phrase | Raw
Value = int | Speech | Sequence["Value"]


def line(line_id: str, **slots: Value) -> Phrase:
    """A slot takes a number, a line, or a list of them. Where `n` is 1, `<id>_one` is used if it exists."""
    return Phrase(line_id, slots)


def joined(*parts: Value) -> Phrase:
    """One sentence, with commas between its parts."""
    return line("common.join.list", parts=parts)


def duration(seconds: float) -> Phrase:
    minutes, rest = divmod(int(seconds), 60)
    in_minutes, in_seconds = line("common.time.minutes", n=minutes), line("common.time.seconds", n=rest)
    if minutes and rest:
        return line("common.time.both", n=minutes, seconds=in_seconds)
    return in_minutes if minutes else in_seconds
