"""One flight. Time is handed in, and each method returns what happened."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum, auto
from random import Random
from typing import NamedTuple

from game.core.base.clock import SLACK
from game.games.meteors.charge import NEVER, Charge
from game.games.meteors.pacing import Pacing, between
from game.games.meteors.tuning import Tuning

DIRECTIONS = ("left", "right", "up", "down")


class Ruleset(NamedTuple):
    training: bool = False
    ace: bool = False  # overlapping meteors, no call-outs, no pausing by down


RULESETS = {
    "classic": Ruleset(training=True),
    "quick": Ruleset(),
    "ace": Ruleset(ace=True),
    "daily": Ruleset(),
}


class Happening(StrEnum):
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
    TRAINING_OVER = auto()
    BOOST_READY = auto()
    SHIELD_DOWN = auto()
    SHIELD_READY = auto()


@dataclass(eq=False)
class Meteor:
    direction: str
    launched: float
    warning: float  # seconds from its first sound to impact
    lag: float  # how late the player hears it
    harmless: bool
    counts: bool
    alarm: float  # when its next pip sounds

    @property
    def arrives(self) -> float:
        return self.launched + self.warning + self.lag

    def nearness(self, now: float) -> float:
        return min(1, (now - self.launched) / self.warning)


class Event(NamedTuple):
    kind: Happening
    meteor: Meteor | None = None


class Flight:
    def __init__(
        self, tuning: Tuning, mode: Ruleset, random: Random, now: float, locked: Collection[str] = ()
    ):
        self.tuning, self.mode, self.now = tuning, mode, now
        self.lives, self.dodged = tuning.lives, 0
        self.boosted_through = 0  # meteors, in the boost that is under way
        self.meteors: list[Meteor] = []
        self.boost, self.shield = (
            Charge(tuning.boost, "boost" in locked),
            Charge(tuning.shield, "shield" in locked),
        )
        self.training = mode.training and tuning.training > 0
        self.jammed_until = -NEVER
        self.pacing, self.lag = Pacing(tuning), 0.0
        # Slow meteors are drawn apart, so that a pause leaves the rest of a Daily flight as it was.
        self._random, self._spare_random = random, Random(random.random())
        self._flown = 0.0
        self._held = False
        self._next = now + tuning.gap.first
        self._last_stir = -NEVER

    @property
    def warming_up(self) -> bool:
        """Among the slow meteors that follow a pause. They add no time, count or charge."""
        slow = self.pacing.recovery_left > 0 or any(not meteor.counts for meteor in self.meteors)
        return slow and not self.training and not self._held

    def seconds(self, now: float) -> float:
        """Flight time: without lessons or warming up."""
        counting = self.lives and not self._held and not self.warming_up
        return self._flown + (now - self.now if counting else 0)

    def recharge_left(self, charge: Charge, now: float) -> float:
        return max(0, charge.recharged - (self.now if self.warming_up else now))

    @property
    def due(self) -> float:
        """When `advance` next has something to do."""
        timers = [self.boost.ends, self.shield.ends, NEVER if self._held else self._next]
        timers += [min(meteor.alarm, meteor.arrives) for meteor in self.meteors]
        if not self.warming_up:
            timers += [self.boost.recharged, self.shield.recharged]
        if not (self.warming_up or self._held or self.meteors):
            marks = [charge.numbers.unlock for charge in (self.boost, self.shield) if charge.locked]
            marks += [self.tuning.training] if self.training else []
            timers += [self.now + mark - self._flown for mark in marks if mark > self._flown + SLACK]
        return min(timers) if self.lives else NEVER

    @property
    def to_teach(self) -> Charge | None:
        """What has come due for unlocking. No meteor is launched until that is done."""
        charges = (self.boost, self.shield)
        return next((c for c in charges if c.locked and c.numbers.unlock <= self._flown + SLACK), None)

    def down_pauses(self, swiped: bool) -> bool:
        """A swipe down is a pointer's usual way to the menu. A key, with a meteor coming, is a strike."""
        calm = self.now - self._last_stir > self.tuning.menu_guard + SLACK and not self.jammed
        clear = all(swiped and meteor.direction != "down" for meteor in self.meteors)
        return calm and clear and not self.mode.ace

    @property
    def jammed(self) -> bool:
        return self.now < self.jammed_until - SLACK

    def advance(self, now: float) -> list[Event]:
        events: list[Event] = []
        while (due := self.due) <= now + SLACK:
            self._move_to(max(due, self.now))
            events += self._fire()
        self._move_to(now)
        return events

    def swipe(self, direction: str) -> list[Event]:
        target = next((meteor for meteor in self.meteors if meteor.direction == direction), None)
        if direction != "down":  # so that flailing is no way into the menu, and out of a hit
            self._last_stir = self.now
        if not self.meteors:
            return []
        if not target:  # even while jammed, so that mashing keeps the jam going
            self.jammed_until = self.now + self.tuning.lockout
            return [Event(Happening.JAMMED)]
        if self.jammed:
            return [Event(Happening.STILL_JAMMED)]
        self.dodged += target.counts
        return self._end(target, Happening.DEFLECTED)

    def hold(self) -> None:
        """For a lesson: no meteors but those it launches, and no flight time."""
        self._held = True

    def go_on(self) -> None:
        self._held, self._next = False, self.now + self.pacing.gap(self._flown)

    def breathe(self) -> None:
        """Keep the next meteor back until a fanfare has died away."""
        self._next = max(self._next, self.now + self.tuning.gap.after_fanfare)

    def recover(self) -> None:
        """After a pause, slow meteors come. The sky is cleared of all but what a jam made unstoppable."""
        self.meteors = [meteor for meteor in self.meteors if meteor.arrives <= self.jammed_until]
        self.jammed_until = self.jammed_until if self.meteors else -NEVER
        self.pacing.recovery_left, self._last_stir = self.tuning.slow_meteors, self.now
        self._next = max(self.now, self.jammed_until) + self.tuning.gap.first

    def launch(self, direction: str, seconds: float, harmless: bool, counts: bool) -> list[Event]:
        seconds = max(seconds, self.tuning.warning.least)
        alarm = self.now + min(self.tuning.alarm.far, seconds / 3)
        self.meteors.append(Meteor(direction, self.now, seconds, self.lag, harmless, counts, alarm))
        return [Event(Happening.INCOMING, self.meteors[-1])]

    def _move_to(self, now: float) -> None:
        if self.warming_up:  # or a pause would buy a fresh shield
            for charge in (self.boost, self.shield):
                charge.recharged += now - self.now
        self._flown, self.now = self.seconds(now), now

    def _fire(self) -> list[Event]:
        now, events = self.now + SLACK, list[Event]()
        for meteor in list(self.meteors):
            if meteor.arrives <= now and self.lives:
                events += self._impact(meteor)
            elif meteor.alarm <= now:
                meteor.alarm += between(self.tuning.alarm.far, self.tuning.alarm.near, meteor.nearness(now))
                events.append(Event(Happening.ALARM, meteor))
        if self.boost.runs_out(self.now):
            self.boosted_through = 0
        events += [Event(Happening.SHIELD_DOWN)] * self.shield.runs_out(self.now)
        events += [Event(Happening.BOOST_READY)] * self.boost.comes_ready(self.now)
        events += [Event(Happening.SHIELD_READY)] * self.shield.comes_ready(self.now)
        events += self._end_training()
        if self._next <= now and self.lives and not self._held:
            self._next = NEVER
            events += [] if self.to_teach else self._launch_next()
        return events

    def _launch_next(self) -> list[Event]:
        recovering, busy = self.pacing.recovery_left > 0, {meteor.direction for meteor in self.meteors}
        random = self._spare_random if recovering else self._random
        direction = random.choice([each for each in DIRECTIONS if each not in busy])
        warning = self.pacing.take_warning(self._flown, self.training)
        events = self.launch(direction, warning, self.training, self.training or not recovering)
        if self.mode.ace and not recovering and len(self.meteors) < len(DIRECTIONS):
            self._next = self.now + self.meteors[-1].warning * self.tuning.gap.overlap
        return events

    def _impact(self, meteor: Meteor) -> list[Event]:
        if self.boost.active:
            self.boosted_through += 1
            return self._end(meteor, Happening.PASSED)
        if self.shield.active:
            self.shield.spend(self.now)
            return self._end(meteor, Happening.SHIELDED)
        if meteor.harmless:
            return self._end(meteor, Happening.ABSORBED)
        self.lives -= 1
        return self._end(meteor, Happening.HIT if self.lives else Happening.CRASHED)

    def _end(self, meteor: Meteor, kind: Happening) -> list[Event]:
        self.meteors.remove(meteor)
        self._last_stir, gaps = self.now, self.tuning.gap
        if self._next == NEVER:
            self._next = self.now + self.pacing.gap(self._flown)
        respite = {Happening.ABSORBED: gaps.after_training_hit, Happening.HIT: gaps.after_hit}.get(kind, 0)
        self._next = max(self._next, self.now + respite)
        return [Event(kind, meteor), *self._end_training()]

    def _end_training(self) -> list[Event]:
        """Not while a meteor is in flight: one that set off harmless stays so."""
        if not self.training or self.meteors or self._flown < self.tuning.training - SLACK:
            return []
        self.training = False
        self._next = max(self._next, self.now + self.tuning.gap.first)
        return [Event(Happening.TRAINING_OVER)]
