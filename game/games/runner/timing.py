"""How well a run's presses keep the beat, and what went wrong with those that missed."""

from dataclasses import dataclass
from enum import StrEnum, auto
from statistics import median
from typing import NamedTuple

from game.core.base.actions import Action
from game.games.runner.kinds import Thing

PERFECT = 0.25  # of a step, either side of the beat
LATE, LATELY = 0.18, 6  # seconds after the beat, and the last so many presses


class Fault(StrEnum):
    EARLY = auto()
    LATE = auto()
    WRONG = auto()
    STRUCK = auto()  # it was in the runner's lane
    STIRRED = auto()  # the bats


class Press(NamedTuple):
    move: Action
    time: float


@dataclass
class Miss:
    thing: Thing
    fault: Fault
    settled: float  # until then, a late press may yet come
    by: float | None = None  # seconds from the beat to the press


class Timing:
    def __init__(self) -> None:
        self.misses: list[Miss] = []
        self.perfect = self.streak = 0
        self._errors: list[float] = []
        self._marks: list[float] = []  # 1 on the beat, and 0 at the window's edge or for a miss

    @property
    def percent(self) -> int:
        return int(100 * sum(self._marks) / len(self._marks) + 1e-6) if self._marks else 0

    def lagging(self, times: int = 2) -> bool:
        """Whether the last presses were mostly late, and so many of them at least."""
        lately = self._errors[-LATELY:]
        return sum(error > LATE for error in lately) >= times and median(lately) > LATE

    def start_afresh(self) -> None:
        """The lag has been seen to, so the presses so far say nothing of it."""
        self._errors.clear()

    def cleared(self, thing: Thing, press: Press) -> None:
        self._errors.append(press.time - thing.beat)
        self._marks.append(max(0, 1 - abs(self._errors[-1]) / thing.step))
        self.perfect += (perfect := on_the_beat(thing, press))
        self.streak = self.streak + 1 if perfect else 0

    def missed(self, miss: Miss) -> None:
        self.misses.append(miss)
        self._marks += [0] * bool(miss.thing.move)
        self._errors += [] if miss.by is None else [miss.by]
        self.streak = 0

    def pressed(self, press: Press) -> None:
        """It may be the late answer to the last miss."""
        miss = self.misses[-1] if self.misses else None
        if miss and press.time < miss.settled and press.move is miss.thing.move:
            miss.by, miss.settled = press.time - miss.thing.beat, press.time
            self._errors.append(miss.by)


def on_the_beat(thing: Thing, press: Press) -> bool:
    return press.move is thing.move and abs(press.time - thing.beat) <= PERFECT * thing.step
