"""One run down the stream. Everything is a formula of the run's time, so no frame rate can change it."""

import math
from collections.abc import Iterable, Iterator
from enum import StrEnum, auto
from random import Random
from typing import NamedTuple

from game.core.base.clock import SLACK
from game.games.runner import course
from game.games.runner.course import Reach
from game.games.runner.kinds import JUMP, LANES, OBSTACLES, SLIDE, TOWARDS, TREASURES, Kind, Place, Thing
from game.games.runner.level import Level
from game.games.runner.timing import Fault, Miss, Press, Timing
from game.games.runner.tuning import Tuning

GRACE = 0.5  # seconds after an obstacle in which a press is still taken to be meant for it


class Happening(StrEnum):
    CLEARED = auto()
    HIT = auto()
    SHIELDED = auto()
    COLLECTED = auto()
    MISSED = auto()
    SPENT = auto()  # the magnet
    FORKED = auto()
    REACHED = auto()  # the next reach
    SHAKEN = auto()  # the otter
    ROBBED = auto()
    CRASH = auto()  # the last life is gone
    FINISH = auto()


class Event(NamedTuple):
    outcome: Happening
    time: float
    thing: Thing | None = None
    miss: Miss | None = None


class Chase(NamedTuple):
    until: float  # when the otter catches up
    left: int  # obstacles to pass in a row


class Run:
    """Call `advance` up to the present before any action. A lesson has only what is `send`, and no harm."""

    def __init__(
        self, tuning: Tuning, random: Random, mode: str = "classic", level: Level | None = None
    ) -> None:
        self.tuning, self.mode, self.level, self._random = tuning, mode, level, random
        self.endless = mode in ("stream", "daily")
        self.lanes = self.endless or bool(level and level.lanes)  # whether left and right steer
        self.reset()

    def reset(self) -> None:
        """Back to the starting line, with a new course to come."""
        self.running = self.won = self.shield = False
        self.time = self.magnet_until = 0.0
        self.lives, self.lane, self.cleared = self.tuning.lives, 0, 0
        self.gathered = dict.fromkeys(TREASURES, 0)
        self.things: list[Thing] = []  # still to come, the nearest first
        self.press: Press | None = None  # the last jump or slide
        self.lean: Press | None = None  # and the last press to a side
        self.timing = Timing()
        self.chase: Chase | None = None
        self.finish = math.inf
        self._base = (0.0, 0.0, self.tuning.speed)  # time, distance and speed when the speed was last set
        self._answered = 0.0  # presses before this were meant for an obstacle that has passed
        self._worth = 0  # of all the treasure, by the richest way
        self._course = self._lay_course()
        self.reach = self._take_reach() or Reach(step=self.tuning.window / 2)
        self.place, self._ahead = self.reach.place, self._take_reach()

    def start(self) -> None:
        self.running = True

    def jump(self) -> None:
        self.press = Press(JUMP, self.time)
        self.timing.pressed(self.press)

    def slide(self) -> None:
        self.press = Press(SLIDE, self.time)
        self.timing.pressed(self.press)

    def steer(self, side: int) -> bool:
        """False at the bank. Leaning into a wave holds the lane."""
        self.lean = Press(TOWARDS[side], self.time)
        self.timing.pressed(self.lean)
        if (wave := self.obstacle) and wave.kind is Kind.WAVE and self.time >= wave.mark - SLACK:
            return True
        moved = self.lane + side in LANES
        self.lane += side * moved
        return moved

    def set_speed(self, speed: float) -> None:
        """It goes on gaining from there."""
        if not 0 < speed < math.inf:
            raise ValueError(f"a speed must be above 0 and finite, not {speed}")
        self._base = (self.time, self.distance_at(self.time), speed)

    def send(self, *things: Thing) -> None:
        self.things = sorted([*self.things, *things], key=lambda each: each.arrives)

    # Formulas

    @property
    def obstacle(self) -> Thing | None:
        """The next one."""
        return next((thing for thing in self.things if thing.kind in OBSTACLES), None)

    def speed_at(self, time: float) -> float:
        since, _, speed = self._base
        if self.mode == "lesson" or self.level:
            return speed
        top = max(speed, self.tuning.stream.top_speed) if self.endless else math.inf
        return min(top, speed + self.tuning.acceleration * (time - since))

    def distance_at(self, time: float) -> float:
        since, distance, speed = self._base
        gained = self.speed_at(time) - speed
        return distance + (speed + gained) * (time - since) - gained**2 / (2 * self.tuning.acceleration or 1)

    def score_at(self, time: float) -> int:
        beats = 0 if self.mode == "classic" else self.timing.perfect * self.tuning.stream.perfect
        return int(self.distance_at(time) * self.tuning.points + SLACK) + self._haul + beats

    @property
    def score(self) -> int:
        return self.score_at(self.time)

    @property
    def treasure(self) -> int:
        """Percent of all that a stage has."""
        return min(100, 100 * self._haul // self._worth) if self._worth else 100

    @property
    def _haul(self) -> int:
        return sum(self.points(kind) * many for kind, many in self.gathered.items())

    def points(self, kind: Kind) -> int:
        return {Kind.DROP: self.tuning.stream.drop, Kind.STAR: self.tuning.stream.star}.get(kind, 0)

    def lead(self, thing: Thing) -> float:
        """Seconds from its first sound to its arrival."""
        if self.mode != "classic":
            return thing.room
        lead = self.tuning.lead
        return max(lead.least, min(thing.room, lead.distance / self.speed_at(thing.arrives)))

    def step_at(self, time: float) -> float:
        return (self._ahead if self._ahead and time >= self._ahead.start - SLACK else self.reach).step

    @property
    def next_place(self) -> tuple[float, Place]:
        """When the runner, in its present lane, comes to a fork or the next reach, and to what."""
        if self.things and (fork := self.things[0]).ways:
            return fork.arrives, fork.way(self.lane)
        return self.reach.end, self._ahead.place if self._ahead else self.place

    def answered(self, obstacle: Thing) -> bool:
        """Whether a press has been made that will get the runner past it."""
        return bool(obstacle.move) and not self._judge(obstacle, self._press_for(obstacle))

    def _press_for(self, obstacle: Thing) -> Press | None:
        return self.lean if obstacle.kind is Kind.WAVE else self.press

    def reaches(self, treasure: Thing) -> bool:
        return treasure.lane == self.lane or treasure.arrives < self.magnet_until

    # Time

    @property
    def due(self) -> float:
        """When something next happens by itself."""
        nearest = self.things[0].arrives if self.things else math.inf
        caught = self.chase.until if self.chase else math.inf
        return min(nearest, self.magnet_until or math.inf, caught, self.reach.end)

    def advance(self, time: float) -> list[Event]:
        events = []
        while self.running and (due := self.due) <= time + SLACK:
            self.time = due
            events += self._happen()
            if not self.lives:
                self.running = False
                events.append(Event(Happening.CRASH, self.time))
        if self.running:
            self.time = max(self.time, time)
        return events

    def _happen(self) -> list[Event]:
        if self.time == self.reach.end:
            return [Event(self._go_on(), self.time)]
        if self.time == self.magnet_until:
            self.magnet_until = 0
            return [Event(Happening.SPENT, self.time)]
        if self.chase and self.time == self.chase.until:
            self.chase = None
            self.gathered[Kind.DROP] = max(0, self.gathered[Kind.DROP] - self.tuning.otter.theft)
            return [Event(Happening.ROBBED, self.time)]
        thing = self.things.pop(0)
        if thing.kind in OBSTACLES:
            return self._meet(thing)
        return [Event(self._fork(thing) if thing.ways else self._gather(thing), self.time, thing)]

    def _meet(self, obstacle: Thing) -> list[Event]:
        press = self._press_for(obstacle)
        if fault := self._judge(obstacle, press):
            return [self._suffer(obstacle, fault, press)]
        self.cleared, self._answered = self.cleared + 1, self.time
        if press and obstacle.move:
            self.timing.cleared(obstacle, press)
        cleared = Event(Happening.CLEARED, self.time, obstacle)
        if self.chase and self.chase.left == 1:
            self.chase = None
            return [cleared, Event(Happening.SHAKEN, self.time)]
        self.chase = self.chase and self.chase._replace(left=self.chase.left - 1)
        return [cleared]

    def _judge(self, obstacle: Thing, press: Press | None) -> Fault | None:
        in_window = press is not None and press.time >= obstacle.mark - SLACK
        if obstacle.kind is Kind.BATS:
            return Fault.STIRRED if in_window else None
        if not obstacle.move:
            return Fault.STRUCK if obstacle.blocks(self.lane) else None
        if not press or not (in_window or press.time >= max(self._answered, self.time - self.lead(obstacle))):
            return Fault.LATE
        if press.move is not obstacle.move:
            return Fault.WRONG
        return None if in_window else Fault.EARLY

    def _suffer(self, obstacle: Thing, fault: Fault, press: Press | None) -> Event:
        while self.things and self.things[0].follows:  # one rhythm costs one life
            self.things.pop(0)
        miss = Miss(obstacle, fault, self.time)
        if fault is Fault.LATE:
            miss.settled = min(
                self.time + GRACE, following.mark if (following := self.obstacle) else math.inf
            )
        elif press and fault is Fault.EARLY:
            miss.by = press.time - obstacle.beat
        self._answered = miss.settled
        self.timing.missed(miss)
        if self.shield:
            self.shield = False
            return Event(Happening.SHIELDED, self.time, obstacle, miss)
        self.lives -= self.mode != "lesson"
        if self.reach.otter:
            otter = self.tuning.otter
            self.chase = Chase(self.chase.until if self.chase else self.time + otter.chase, otter.shake)
        return Event(Happening.HIT, self.time, obstacle, miss)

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

    def _fork(self, fork: Thing) -> Happening:
        self.place = fork.way(self.lane)
        self.send(*fork.ways[self.place])
        return Happening.FORKED

    # The course

    def _go_on(self) -> Happening:
        if not self._ahead:
            self.running, self.won = False, True
            return Happening.FINISH
        self.reach, self.place, self._ahead = self._ahead, self._ahead.place, self._take_reach()
        return Happening.REACHED

    def _take_reach(self) -> Reach | None:
        if reach := next(self._course, None):
            self.things += reach.things
        return reach

    def _lay_course(self) -> Iterator[Reach]:
        if self.endless:
            return course.stream(self.tuning, self._random)
        if self.level:
            reaches = [*course.descent(self.tuning, self._random, self.level)]
        else:
            reaches = [*course.classic(self.tuning, self._random)] if self.mode == "classic" else []
        self.finish = reaches[-1].end if reaches else math.inf
        self._worth = sum(self._worth_of(reach.things) for reach in reaches)
        return iter(reaches)

    def _worth_of(self, things: Iterable[Thing]) -> int:
        return sum(self.points(each.kind) + self._worth_of(each.ways.get(Place.FALLS, ())) for each in things)
