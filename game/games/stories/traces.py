"""What has lately been heard, and from where: an ear's memory, kept for a player who uses their eyes."""

import math
from dataclasses import dataclass

from game.core.audio.routes import Place
from game.core.content.phrases import Speech

REMEMBERED = 4  # of a scene's sounds, besides those of its question
LEAST = 4.0  # seconds for which any sound is kept
TO_HAND = 1.2  # metres, within which a sound is the listener's own doing, and no clue
LONG_AGO = 2  # scenes


@dataclass(eq=False)
class Trace:
    """A sound, or else a speaker's line."""

    at: Place  # where it comes to rest
    started: float
    sound: str = ""
    handle: int = 0
    who: str = ""
    line: str = ""
    wall: float = 0.0
    asked: bool = False  # it is part of a question of where
    age: int = 0  # in scenes


class Traces:
    def __init__(self) -> None:
        self.line: Speech | None = None  # that a choice would answer
        self.asking = False
        self._all: dict[tuple[str, Place], Trace] = {}  # the latest last

    def note(self, trace: Trace) -> None:
        """A question that is put again keeps its order."""
        key, trace.asked = (trace.sound or trace.who, trace.at), self.asking
        if key in self._all and not (self.asking and self._all[key].asked):
            del self._all[key]
        self._all[key] = trace

    def grow_old(self, scenes: int = 1) -> None:
        self._all = {key: each for key, each in self._all.items() if each.age < LONG_AGO}
        for each in self._all.values():
            each.age += scenes * (not each.asked)

    def ask(self, asking: bool) -> None:
        self.asking = asking
        for each in self._all.values():
            each.asked = False
            each.age += bool(each.sound)  # the question's sounds stand alone, and go with its answer

    def evidence(self) -> list[Trace]:
        return [each for each in self._all.values() if each.asked]

    def sounds(self, now: float) -> list[Trace]:
        """Those that are no part of a question."""
        sounds = [each for each in self._all.values() if each.sound and not each.asked]
        clues = [each for each in sounds if not each.age and math.hypot(*each.at) > TO_HAND][-REMEMBERED:]
        fresh = [each for each in sounds[-REMEMBERED:] if now - each.started < LEAST]
        return [each for each in sounds if each in clues or each in fresh]

    def voices(self) -> dict[str, Trace]:
        """Who is about. A question of where has only its own voices, as others would tell or mislead."""
        spoken = sorted(self.evidence() if self.asking else self._all.values(), key=lambda each: each.started)
        return {each.who: each for each in spoken if each.who and each.age < LONG_AGO}
