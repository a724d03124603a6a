"""One run down the stream. Everything is a formula of the run's time, so no frame rate can change it."""

import math
from dataclasses import dataclass
from enum import StrEnum, auto
from random import Random
from typing import NamedTuple

from msgspec.structs import asdict

from game.core.base.clock import SLACK
from game.games.runner.tuning import Tuning

LANES = (-1, 0, 1)
AHEAD = 5  # obstacles laid out in advance, for the picture


class Kind(StrEnum):
    GROUND = auto()
    AIR = auto()
    DROP = auto()
    STAR = auto()
    SHIELD = auto()
    MAGNET = auto()
    HEART = auto()


OBSTACLES = (Kind.GROUND, Kind.AIR)
TREASURES = tuple(kind for kind in Kind if kind not in OBSTACLES)


class Happening(StrEnum):
    CLEARED = auto()
    EARLY = auto()
    LATE = auto()
    WRONG = auto()
    SHIELDED = auto()
    COLLECTED = auto()
    MISSED = auto()
    SPENT = auto()  # the magnet
    CRASH = auto()  # the last life is gone
    FINISH = auto()


HITS = (Happening.EARLY, Happening.LATE, Happening.WRONG)


@dataclass(frozen=True)
class Thing:
    kind: Kind
    arrives: float
    room: float  # seconds in which it can be heard with no other of its sort
    lane: int = 0  # an obstacle spans them all


class Event(NamedTuple):
    outcome: Happening
    time: float
    thing: Thing | None = None


class Press(NamedTuple):
    answers: Kind
    time: float


class Run:
    """Call `advance` up to the present before any action. A lesson has only what is `send`, and no harm."""

    def __init__(self, tuning: Tuning, random: Random, mode: str = "classic") -> None:
        self.tuning, self.mode, self._random = tuning, mode, random
        self.endless = mode in ("stream", "daily")
        self.finish = tuning.duration if mode == "classic" else math.inf
        self.reset()

    def reset(self) -> None:
        """Back to the starting line, with a new course to come."""
        self.running = self.won = self.shield = False
        self.time = self.magnet_until = 0.0
        self.lives, self.lane = self.tuning.lives, 0
        self.gathered = dict.fromkeys(TREASURES, 0)
        self.things: list[Thing] = []  # still to come, the nearest first
        self.press: Press | None = None
        self._base = (0.0, 0.0, self.tuning.speed)  # time, distance and speed when the speed was last set
        self._last_obstacle = self._last_treasure = self._answered = 0.0

    def start(self) -> None:
        self.running = True
        self._lay_course()

    def jump(self) -> None:
        self.press = Press(Kind.AIR, self.time)

    def slide(self) -> None:
        self.press = Press(Kind.GROUND, self.time)

    def steer(self, step: int) -> bool:
        """False at the bank."""
        moved = self.lane + step in LANES
        self.lane += step * moved
        return moved

    def set_speed(self, speed: float) -> None:
        """It goes on gaining from there."""
        if not 0 < speed < math.inf:
            raise ValueError(f"a speed must be above 0 and finite, not {speed}")
        self._base = (self.time, self.distance_at(self.time), speed)

    def send(self, thing: Thing) -> None:
        self.things = sorted([*self.things, thing], key=lambda each: each.arrives)

    # Formulas

    def speed_at(self, time: float) -> float:
        since, _, speed = self._base
        if self.mode == "lesson":
            return speed
        top = max(speed, self.tuning.stream.top_speed) if self.endless else math.inf
        return min(top, speed + self.tuning.acceleration * (time - since))

    def distance_at(self, time: float) -> float:
        since, distance, speed = self._base
        gained = self.speed_at(time) - speed
        return distance + (speed + gained) * (time - since) - gained**2 / (2 * self.tuning.acceleration or 1)

    def score_at(self, time: float) -> int:
        stream = self.tuning.stream
        bonus = self.gathered[Kind.DROP] * stream.drop + self.gathered[Kind.STAR] * stream.star
        return int(self.distance_at(time) * self.tuning.points + SLACK) + bonus

    @property
    def score(self) -> int:
        return self.score_at(self.time)

    def lead(self, thing: Thing) -> float:
        """Seconds from its first sound to its arrival."""
        if thing.kind in TREASURES:
            return thing.room
        lead = self.tuning.lead
        return max(lead.least, min(thing.room, lead.distance / self.speed_at(thing.arrives)))

    # Time

    @property
    def due(self) -> float:
        """When something next happens by itself."""
        nearest = self.things[0].arrives if self.things else math.inf
        return min(nearest, self.magnet_until or math.inf, self.finish)

    def advance(self, time: float) -> list[Event]:
        events = []
        while self.running and self.due <= time + SLACK:
            self.time = self.due
            if self.time == self.finish:
                self.running, self.won = False, True
                events.append(Event(Happening.FINISH, self.time))
            elif self.time == self.magnet_until:
                self.magnet_until = 0
                events.append(Event(Happening.SPENT, self.time))
            else:
                thing = self.things.pop(0)
                outcome = self._meet(thing) if thing.kind in OBSTACLES else self._gather(thing)
                events.append(Event(outcome, self.time, thing))
                self._lay_course()
            if not self.lives:
                self.running = False
                events.append(Event(Happening.CRASH, self.time))
        if self.running:
            self.time = max(self.time, time)
        return events

    def _meet(self, obstacle: Thing) -> Happening:
        outcome = self._judge(obstacle)
        # A press just after a late one's arrival was meant for it, and is no early answer to the next.
        self._answered = self.time + (self.tuning.window / 2 if outcome is Happening.LATE else 0)
        if outcome is Happening.CLEARED or self.mode == "lesson":
            return outcome
        if self.shield:
            self.shield = False
            return Happening.SHIELDED
        self.lives -= 1
        return outcome

    def _judge(self, obstacle: Thing) -> Happening:
        press = self.press
        if press and self.time - press.time <= self.tuning.window + SLACK:
            return Happening.CLEARED if press.answers is obstacle.kind else Happening.WRONG
        if press and press.time >= max(self._answered, self.time - self.lead(obstacle)):
            return Happening.EARLY if press.answers is obstacle.kind else Happening.WRONG
        return Happening.LATE

    def reaches(self, treasure: Thing) -> bool:
        return treasure.lane == self.lane or treasure.arrives < self.magnet_until

    def _gather(self, treasure: Thing) -> Happening:
        if not self.reaches(treasure):
            return Happening.MISSED
        self.gathered[treasure.kind] += 1
        if treasure.kind is Kind.SHIELD:
            self.shield = True
        elif treasure.kind is Kind.MAGNET:
            self.magnet_until = self.time + self.tuning.stream.magnet
        elif treasure.kind is Kind.HEART:
            self.lives = min(self.lives + 1, self.tuning.lives)
        return Happening.COLLECTED

    def _lay_course(self) -> None:
        """Nothing that the player does reaches the dice, so a seed is one course for everybody."""
        gaps = self.tuning.stream.gap if self.endless else self.tuning.gap
        while self.mode != "lesson" and sum(thing.kind in OBSTACLES for thing in self.things) < AHEAD:
            previous, gap = self._last_obstacle, gaps.after(self._last_obstacle)
            if previous + gap >= self.finish:
                return
            if self.endless:  # before the next mark, so that it never arrives while a press is due
                self._lay_treasure(previous + (gap - self.tuning.window) / 2)
            self._last_obstacle += gap
            kind = Kind.AIR if self._random.random() < self.tuning.air else Kind.GROUND
            self.send(Thing(kind, self._last_obstacle, gap))

    def _lay_treasure(self, arrives: float) -> None:
        """One is heard at a time."""
        stream, odds = self.tuning.stream, asdict(self.tuning.stream.odds)
        if arrives - self._last_treasure >= stream.lead and self._random.random() < stream.chance:
            [kind] = self._random.choices(list(odds), list(odds.values()))
            self._last_treasure = arrives
            self.send(Thing(Kind(kind), arrives, stream.lead, self._random.choice(LANES)))
