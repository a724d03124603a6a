"""One flight. Time is handed in, and each method returns what happened."""

import math
from dataclasses import dataclass
from enum import StrEnum, auto
from random import Random
from typing import NamedTuple

from game.games.meteors.tuning import Ability, Tuning

DIRECTIONS = ("left", "right", "up", "down")
NEVER = math.inf
SLACK = 1e-6  # float error in comparing times


class Mode(NamedTuple):
    training: bool = False
    ace: bool = False  # overlapping meteors, no call-outs, no pausing by down


MODES = {"classic": Mode(training=True), "quick": Mode(), "ace": Mode(ace=True), "daily": Mode()}


class Kind(StrEnum):
    INCOMING = auto()
    ALARM = auto()
    DEFLECTED = auto()
    PASSED = auto()  # while boosting
    SHIELDED = auto()
    ABSORBED = auto()  # by the training shield
    HIT = auto()
    CRASHED = auto()
    JAMMED = auto()  # a wrong swipe
    STILL_JAMMED = auto()
    NOTHING_THERE = auto()
    TRAINING_OVER = auto()
    BOOST_READY = auto()
    SHIELD_DOWN = auto()
    SHIELD_READY = auto()


@dataclass(eq=False)
class Meteor:
    direction: str
    launched: float
    arrives: float
    harmless: bool
    counts: bool
    alarm: float  # when its next pip sounds

    def nearness(self, now: float) -> float:
        return (now - self.launched) / (self.arrives - self.launched)


class Event(NamedTuple):
    kind: Kind
    meteor: Meteor | None = None


@dataclass
class Charge:
    """The boost or the shield: locked, ready, active, then recharging."""

    numbers: Ability
    locked: bool
    ends: float = NEVER
    recharged: float = NEVER

    @property
    def active(self) -> bool:
        return self.ends != NEVER

    @property
    def ready(self) -> bool:
        return not self.locked and self.ends == self.recharged == NEVER

    def use(self, now: float) -> None:
        self.ends = now + self.numbers.seconds

    def spend(self, now: float) -> None:
        self.ends, self.recharged = NEVER, now + self.numbers.recharge


class Flight:
    def __init__(self, tuning: Tuning, mode: Mode, random: Random, now: float, first_run: bool = False):
        self.tuning, self.mode, self.now = tuning, mode, now
        self.lives, self.dodged = tuning.lives, 0
        self.meteors: list[Meteor] = []
        self.boost, self.shield = Charge(tuning.boost, first_run), Charge(tuning.shield, first_run)
        self.training = mode.training and tuning.training > 0
        self.jammed_until = -NEVER
        self._random = random
        self._flown = 0.0
        self._held = False
        self._next = now + tuning.gap.first
        self._last_contact = -NEVER
        self._slow_left = tuning.slow_meteors
        self._recovery_left = 0
        self._peak_at: float | None = None  # in flight time

    def seconds(self, now: float) -> float:
        """Flight time: without lessons, or the slow meteors that follow a pause."""
        recovering = self._recovery_left or any(not meteor.counts for meteor in self.meteors)
        counting = self.lives and not self._held and (self.training or not recovering)
        return self._flown + (now - self.now if counting else 0)

    @property
    def due(self) -> float:
        """When `advance` next has something to do."""
        timers = [self.boost.ends, self.boost.recharged, self.shield.ends, self.shield.recharged]
        timers += [min(meteor.alarm, meteor.arrives) for meteor in self.meteors]
        if not self._held:
            timers.append(self._next)
            if not self.meteors:
                marks = [charge.numbers.unlock for charge in (self.boost, self.shield) if charge.locked]
                marks += [self.tuning.training] if self.training else []
                timers += [self.now + mark - self._flown for mark in marks if mark > self._flown + SLACK]
        return min(timers) if self.lives else NEVER

    @property
    def to_teach(self) -> Charge | None:
        """What has come due for unlocking. No meteor is launched until that is done."""
        charges = (self.boost, self.shield)
        return next((c for c in charges if c.locked and c.numbers.unlock <= self._flown + SLACK), None)

    @property
    def down_pauses(self) -> bool:
        calm = self.now - self._last_contact > self.tuning.menu_guard + SLACK and not self.jammed
        return calm and not self.mode.ace and all(meteor.direction != "down" for meteor in self.meteors)

    @property
    def jammed(self) -> bool:
        return self.now < self.jammed_until - SLACK

    def advance(self, now: float) -> list[Event]:
        events: list[Event] = []
        while (due := self.due) <= now + SLACK:
            self._flown, self.now = self.seconds(max(due, self.now)), max(due, self.now)
            events += self._fire()
        self._flown, self.now = self.seconds(now), now
        return events

    def swipe(self, direction: str) -> list[Event]:
        target = next((meteor for meteor in self.meteors if meteor.direction == direction), None)
        if not self.meteors:
            return [Event(Kind.NOTHING_THERE)]
        if not target:  # even while jammed, so that mashing keeps the jam going
            self.jammed_until = self.now + self.tuning.lockout
            return [Event(Kind.JAMMED)]
        if self.jammed:
            return [Event(Kind.STILL_JAMMED)]
        self.dodged += target.counts
        return self._end(target, Kind.DEFLECTED)

    def hold(self) -> None:
        """For a lesson: no meteors but those it launches, and no flight time."""
        self._held = True

    def go_on(self) -> None:
        self._held, self._next = False, self.now + self.tuning.gap.slow

    def recover(self) -> None:
        """After a pause: the sky is cleared, and a few slow meteors come."""
        self.meteors.clear()
        self._recovery_left, self.jammed_until = self.tuning.slow_meteors, -NEVER
        self._last_contact, self._next = self.now, self.now + self.tuning.gap.first

    def launch(self, direction: str, seconds: float, harmless: bool, counts: bool) -> list[Event]:
        seconds = max(seconds, self.tuning.warning.least)
        meteor = Meteor(direction, self.now, self.now + seconds, harmless, counts, NEVER)
        meteor.alarm = self.now + min(self.tuning.alarm.far, seconds / 3)
        self.meteors.append(meteor)
        return [Event(Kind.INCOMING, meteor)]

    def _fire(self) -> list[Event]:
        now, events = self.now + SLACK, list[Event]()
        for meteor in list(self.meteors):
            if meteor.arrives <= now and self.lives:
                events += self._impact(meteor)
            elif meteor.alarm <= now:
                meteor.alarm += _between(self.tuning.alarm.far, self.tuning.alarm.near, meteor.nearness(now))
                events.append(Event(Kind.ALARM, meteor))
        if self.boost.ends <= now:
            self.boost.spend(self.now)
        if self.shield.ends <= now:
            self.shield.spend(self.now)
            events.append(Event(Kind.SHIELD_DOWN))
        for charge, ready in ((self.boost, Kind.BOOST_READY), (self.shield, Kind.SHIELD_READY)):
            if charge.recharged <= now:
                charge.recharged = NEVER
                events.append(Event(ready))
        events += self._end_training()
        if self._next <= now and self.lives and not self._held:
            self._next = NEVER
            events += [] if self.to_teach else self._launch_next()
        return events

    def _launch_next(self) -> list[Event]:
        recovering = self._recovery_left > 0
        if recovering:
            self._recovery_left -= 1
        elif not self.training and self._slow_left:
            self._slow_left -= 1
        elif not self.training and self._peak_at is None:
            self._peak_at = self._flown + self.tuning.ramp
        warning = _between(
            self.tuning.warning.slow, self.tuning.warning.peak, 0 if recovering else self._pace
        )
        busy = {meteor.direction for meteor in self.meteors}
        direction = self._random.choice([each for each in DIRECTIONS if each not in busy])
        events = self.launch(direction, warning, self.training, self.training or not recovering)
        if self.mode.ace and not recovering and len(self.meteors) < len(DIRECTIONS):
            self._next = self.now + (self.meteors[-1].arrives - self.now) * self.tuning.gap.overlap
        return events

    @property
    def _pace(self) -> float:
        """From 0, slow, to 1 at the peak."""
        return 0 if self._peak_at is None else min(1, 1 - (self._peak_at - self._flown) / self.tuning.ramp)

    def _impact(self, meteor: Meteor) -> list[Event]:
        if self.boost.active:
            return self._end(meteor, Kind.PASSED)
        if self.shield.active:
            self.shield.spend(self.now)
            return self._end(meteor, Kind.SHIELDED)
        if meteor.harmless:
            return self._end(meteor, Kind.ABSORBED)
        self.lives -= 1
        return self._end(meteor, Kind.HIT if self.lives else Kind.CRASHED)

    def _end(self, meteor: Meteor, kind: Kind) -> list[Event]:
        self.meteors.remove(meteor)
        self._last_contact, gaps = self.now, self.tuning.gap
        gap = _between(gaps.slow, gaps.peak, 0 if self._recovery_left else self._pace)
        gap = max(gap, {Kind.ABSORBED: gaps.after_training_hit, Kind.HIT: gaps.after_hit}.get(kind, 0))
        if self._next == NEVER:
            self._next = self.now + gap
        return [Event(kind, meteor), *self._end_training()]

    def _end_training(self) -> list[Event]:
        """Not while a meteor is in flight: one that set off harmless stays so."""
        if not self.training or self.meteors or self._flown < self.tuning.training - SLACK:
            return []
        self.training = False
        self._next = max(self._next, self.now + self.tuning.gap.first)
        return [Event(Kind.TRAINING_OVER)]


def _between(start: float, end: float, part: float) -> float:
    return start + (end - start) * part
