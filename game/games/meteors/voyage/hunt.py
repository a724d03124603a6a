"""The targets that stand off from the ship, and the turning and firing that answer them."""

from dataclasses import dataclass
from random import Random

from game.core.base.clock import SLACK
from game.games.meteors.charge import NEVER
from game.games.meteors.voyage.kinds import TARGETS, TargetKind
from game.games.meteors.voyage.level import Leg
from game.games.meteors.voyage.ship import RISE, Event, Happening, Ship

APART, ASKEW = 60, 8  # degrees: between a target and a friend or an echo, and off its step
GAP = 2  # beats between one target and the next
SHY = 1.5  # beats for which a shy one is silent after a turn


@dataclass(eq=False)
class Target:
    kind: TargetKind
    bearing: float  # when it came
    came: float
    drift: float = 0.0  # degrees a second
    echo: bool = False
    sounding: bool = True

    def bearing_at(self, now: float) -> float:
        return self.bearing + self.drift * (now - self.came)


class Hunt:
    """One quarry at a time, with its company of friends and echoes."""

    def __init__(self, ship: Ship, leg: Leg, random: Random) -> None:
        self.heading = 0
        self.quarry: Target | None = None
        self.company: list[Target] = []
        self.left = [name for name, count in leg.targets.items() for _ in range(count)]
        self.loaded = self._sings = NEVER  # each is a time, while it is awaited
        self.reload = ship.numbers.reload  # how long the latest takes
        self._ship, self._leg, self._random = ship, leg, random
        self._beats, self._misses, self._clean = 0, 0, True  # since the quarry came; clean: no shot yet
        self._next = ship.now + GAP * ship.beat if self.left else NEVER
        random.shuffle(self.left)

    @property
    def due(self) -> float:
        return min(self._next, self.loaded, self._sings)

    def fuse_left(self, now: float) -> float:
        """From 1 to 0."""
        return max(0, 1 - (self._beats - (self._next - now) / self._ship.beat) / self._leg.fuse)

    def open_at(self, now: float) -> bool:
        """Whether a shot could hurt the quarry."""
        every, ship = self.quarry.kind.opens if self.quarry else 0, self._ship
        ticks = ((self._next - ship.beat, self._beats - 1), (self._next, self._beats))
        return not every or any(n % every == every - 1 and ship.on_the_mark(when, now) for when, n in ticks)

    def offset(self, target: Target) -> float:
        """Degrees to its right of dead ahead."""
        return (target.bearing_at(self._ship.now - self._ship.lag) - self.heading + 180) % 360 - 180

    def in_sights(self) -> Target | None:
        """What a shot now would meet. A friend is always in front."""
        real = [each for each in (*self.company, self.quarry) if each and not each.echo]
        return next((each for each in real if abs(self.offset(each)) <= self._ship.numbers.cone), None)

    def wake(self) -> list[Event]:
        now, events = self._ship.now + SLACK, []
        if self.loaded <= now:
            self.loaded = NEVER
            events.append(Event(Happening.RELOADED))
        if self._sings <= now and self.quarry:
            self._sings, self.quarry.sounding = NEVER, True
            events.append(Event(Happening.COMING, self.quarry))
        if self._next <= now:
            self._next += self._ship.beat
            events += self._beat(self.quarry) if self.quarry else self._appear()
        return events

    def turn(self, way: int) -> list[Event]:
        ship, quarry = self._ship, self.quarry
        self.heading = (self.heading + way * ship.numbers.turn) % 360
        events = [Event(Happening.TURNED, rise=way)]
        if quarry and quarry.kind.shy:
            events += [Event(Happening.HUSHED, quarry)] * quarry.sounding
            self._sings, quarry.sounding = ship.now + SHY * ship.beat, False
        return events

    def fire(self) -> list[Event]:
        if self.loaded != NEVER or not self.quarry:
            return [Event(Happening.REFUSED)]
        return [Event(Happening.FIRED), *self._shot(self.quarry)]

    def _shot(self, quarry: Target) -> list[Event]:
        ship, met = self._ship, self.in_sights()
        if met and met.kind.friend:
            return [*ship.suffer(met, shieldable=False), *self._end(beaten=False)]
        if met and self.open_at(ship.now):
            perfect = self._clean and self.fuse_left(ship.now - ship.lag) >= 1 - ship.numbers.quick
            return [*ship.reward(quarry, perfect), *self._end(beaten=True)]
        # Each miss takes longer to recover from, or firing all round would find any target in time.
        self._misses += not met
        self.reload = ship.numbers.reload * (1 if met else self._misses)
        self._clean, self.loaded, ship.streak = False, ship.now + self.reload, 0
        return [Event(Happening.GLANCED, quarry) if met else Event(Happening.MISSED)]

    def hold(self, until: float) -> list[Event]:
        """The quarry goes, and comes again when something has been said."""
        gone = self._clear()
        self._next = until if self.left else NEVER
        return gone

    def _appear(self) -> list[Event]:
        kind, leg, now = TARGETS[self.left[-1]], self._leg, self._ship.now
        fury = leg.fury if kind.boss else 1
        company = [(TARGETS["beacon"], False)] * (fury if kind.hostages else leg.friends)
        company += [(kind, True)] * (fury * kind.echoes)
        # Each is near one of the ship's steps, so that one heading is plainly the right one.
        first = self.heading + self._random.choice((0, self._ship.numbers.turn))
        slots = [first + each for each in self._random.sample(range(APART, 360, APART), 1 + len(company))]
        drift = self._random.choice((-1, 1)) * kind.drift * fury / self._ship.beat
        self.quarry = Target(kind, slots.pop() + self._random.uniform(-ASKEW, ASKEW), now, drift)
        self.company = [Target(each, slots.pop(), now, echo=echo) for each, echo in company]
        self._beats, self._misses, self._clean = 0, 0, True
        return [
            *(Event(Happening.COMING, each) for each in (self.quarry, *self.company)),
            *self._beat(self.quarry),
        ]

    def _beat(self, quarry: Target) -> list[Event]:
        kind, beats, left = quarry.kind, self._beats, self._leg.fuse - self._beats
        self._beats += 1
        if left <= 0:
            return [*self._ship.suffer(quarry), *self._end(beaten=False)]
        pings = [Event(Happening.COMING, quarry)] if kind.pings and beats and beats % kind.pings == 0 else []
        rise = beats % kind.opens + RISE + 1 - kind.opens if kind.opens else RISE + 1 - left
        return [*pings, Event(Happening.TICK, quarry, max(0, rise))]

    def _end(self, beaten: bool) -> list[Event]:
        """A boss comes back until it is beaten."""
        assert self.quarry
        if beaten or not self.quarry.kind.boss:
            self.left.pop()
        return self.hold(self._ship.now + GAP * self._ship.beat)

    def _clear(self) -> list[Event]:
        gone = [Event(Happening.GONE, each) for each in (self.quarry, *self.company) if each]
        self.quarry, self.company, self._sings = None, [], NEVER
        return gone
