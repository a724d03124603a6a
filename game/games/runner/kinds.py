"""What comes down the stream. Lengths are in steps: a step is one count, and half a window."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from game.core.base.actions import Action

LANES = (-1, 0, 1)
JUMP, SLIDE = Action.UP, Action.DOWN
TOWARDS = {-1: Action.LEFT, 1: Action.RIGHT}


class Kind(StrEnum):
    GROUND = auto()
    AIR = auto()
    ROCK = auto()
    LOG = auto()
    FROGS = auto()
    BATS = auto()
    GATE = auto()
    WHEEL = auto()
    WAVE = auto()
    FORK = auto()
    DROP = auto()
    STAR = auto()
    SHIELD = auto()
    MAGNET = auto()
    HEART = auto()


class Place(StrEnum):
    BROOK = auto()
    GORGE = auto()
    CAVE = auto()
    TOWN = auto()
    ESTUARY = auto()
    FALLS = auto()


class Traits(NamedTuple):
    lead: int  # for which it is heard, if there is room
    gap: int  # the least since the obstacle before
    moves: tuple[Action, ...] = ()  # on the beat, a window apart


OBSTACLES = {
    Kind.GROUND: Traits(7, 3, (SLIDE,)),
    Kind.AIR: Traits(7, 3, (JUMP,)),
    Kind.ROCK: Traits(8, 6),
    Kind.LOG: Traits(10, 10),
    Kind.FROGS: Traits(7, 6, (JUMP, JUMP, JUMP)),
    Kind.BATS: Traits(7, 4),
    Kind.GATE: Traits(9, 8),
    Kind.WHEEL: Traits(7, 6, (SLIDE, JUMP, SLIDE)),
    Kind.WAVE: Traits(7, 6),  # its move is towards its side
}
IN_LANES = (Kind.ROCK, Kind.LOG, Kind.GATE)
TREASURES = (Kind.DROP, Kind.STAR, Kind.SHIELD, Kind.MAGNET, Kind.HEART)
DRIFT = (0.13, 0.4)  # the parts of its approach between which a log crosses


@dataclass(frozen=True, eq=False)
class Thing:
    kind: Kind
    arrives: float
    room: float  # seconds in which it can be heard with no other of its sort
    lane: int = 0  # of a gate, the open one; of a wave, its side; of a fork, the falls'
    step: float = 0.3  # seconds
    move: Action | None = None  # that it takes on the beat
    follows: bool = False  # the one before, in a rhythm
    origin: int = 0  # the lane that a log drifts from
    ways: Mapping[Place, list["Thing"]] = field(default_factory=dict)  # beyond a fork

    @property
    def mark(self) -> float:
        """When a press begins to be good."""
        return self.arrives - 2 * self.step

    @property
    def beat(self) -> float:
        """When a press is best."""
        return self.arrives - self.step

    @property
    def settles(self) -> float:
        """When its lane can be told."""
        return self.arrives - self.room * (1 - DRIFT[1] * (self.kind is Kind.LOG))

    def lane_at(self, time: float) -> float:
        left = (self.settles - time) / (self.room * (DRIFT[1] - DRIFT[0])) if self.kind is Kind.LOG else 0
        return self.lane + (self.origin - self.lane) * min(1, max(0, left))

    def blocks(self, lane: int) -> bool:
        return self.kind in IN_LANES and (lane == self.lane) != (self.kind is Kind.GATE)

    def way(self, lane: int) -> Place:
        """Where a fork takes a runner. The current carries the undecided to the calmer side."""
        return Place.FALLS if lane == self.lane else Place.CAVE


def beside(lane: int) -> list[int]:
    return [other for other in LANES if abs(other - lane) == 1]
