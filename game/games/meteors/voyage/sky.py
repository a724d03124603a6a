"""The things that come at the ship, and the strikes that answer them."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import cycle
from random import Random

from game.core.base.clock import SLACK
from game.games.meteors.charge import NEVER
from game.games.meteors.voyage.kinds import THINGS, ThingKind
from game.games.meteors.voyage.level import SIDES, Leg
from game.games.meteors.voyage.ship import RISE, Event, Happening, Ship

AHEAD = "ahead"  # the side of what can't be struck
SETTLED = 2  # beats before the last moment at which a comet's or a ghost's side is plain
SHARD_BEATS = 2  # after the ice's own moment, and between the shards


@dataclass(eq=False)
class Thing:
    kind: ThingKind
    side: str  # where it ends, which is where it is struck
    start: str
    launched: float
    mark: float  # the time of its top tick
    beat: float
    strikes: int  # still needed
    agenda: deque[tuple[float, Happening, int]] = field(default_factory=deque)
    sounding: bool = False

    @property
    def revealed(self) -> float:
        late = self.kind.curves or self.kind.veiled
        return max(self.launched, self.mark - SETTLED * self.beat) if late else self.launched


class Sky:
    def __init__(self, ship: Ship, leg: Leg, random: Random, count_in: bool) -> None:
        self.things: list[Thing] = []
        self.jammed_until = -NEVER
        self._ship, self._leg, self._random, self._count_in = ship, leg, random, count_in
        self._sides: Sequence[str] = ("up", "down") if leg.targets else leg.sides
        names = [name for name, count in leg.things.items() for _ in range(count)]
        random.shuffle(names)
        for name in sorted(leg.things.keys() & set(leg.meet)):  # what has just been met comes first
            names.insert(0, names.pop(names.index(name)))
        self.left = len(names)
        self._queue: Iterator[str] = cycle(names) if leg.targets else iter(names)
        self._next = ship.now + ship.beat * (leg.every if leg.targets else 2) if names else NEVER
        self._forgiving = "steady" in ship.fitted

    @property
    def heard(self) -> list[Thing]:
        return [thing for thing in self.things if thing.sounding]

    @property
    def over(self) -> bool:
        return not self.things and not self.left

    @property
    def due(self) -> float:
        return min([self._next, *(thing.agenda[0][0] for thing in self.things)])

    def wake(self) -> list[Event]:
        now, events = self._ship.now + SLACK, list[Event]()
        if self._next <= now:
            self._launch()
        for thing in self.things:
            while thing.agenda[0][0] <= now:
                _, what, rise = thing.agenda.popleft()
                if what is Happening.HIT:  # one at a time, as a hit clears the sky of the others
                    return events + self._arrive(thing)
                thing.sounding = True
                events.append(Event(what, thing, rise))
        return events

    def strike(self, side: str) -> list[Event]:
        ship, heard = self._ship, self.heard
        if not heard:
            return []
        there = [thing for thing in heard if thing.side == side]
        if not there and self._forgiving:
            self._forgiving = False
            return [Event(Happening.REFUSED)]
        if not there:  # even while jammed, so that mashing keeps the jam going
            self.jammed_until, ship.streak = ship.now + ship.tuning.lockout, 0
            return [Event(Happening.JAMMED)]
        if ship.now < self.jammed_until - SLACK:
            return [Event(Happening.REFUSED)]
        thing = min(there, key=lambda thing: thing.mark)
        thing.strikes -= thing.strikes if "hammer" in ship.fitted else 1
        if thing.strikes:
            return [Event(Happening.CLANG, thing)]
        self.things.remove(thing)
        if thing.kind.friend:
            return ship.suffer(thing, shieldable=False)
        perfect = ship.on_the_mark(thing.mark, ship.now)
        return [*ship.reward(thing, perfect), *self._split(thing), *(self._shock() if perfect else ())]

    def hold(self, until: float) -> list[Event]:
        """Empty the sky, so that something can be said."""
        gone, self.things, self.jammed_until = self.heard, [], -NEVER
        self._next = until if self._next != NEVER else NEVER
        return [Event(Happening.GONE, thing) for thing in gone]

    def rewind(self, until: float) -> list[Event]:
        """After a pause, all that was coming starts its way again."""
        gone = [Event(Happening.GONE, thing) for thing in self.heard]
        delay = until - min([thing.launched for thing in self.things], default=min(until, self._next))
        self._next += delay
        for thing in self.things:
            thing.launched, thing.mark, thing.sounding = thing.launched + delay, thing.mark + delay, False
            self._plan(thing)
        return gone

    def _launch(self) -> None:
        ship, leg, beat = self._ship, self._leg, self._ship.beat
        if len(self._free()) < min(2, len(self._sides)) or any(
            not thing.kind.strikes for thing in self.things
        ):
            self._next += beat  # until there is room, so that no side ever has two answers
            return
        kind = THINGS[next(self._queue)]
        self.left -= not leg.targets
        self._next = ship.now + (leg.every + kind.beats) * beat if self.left else NEVER
        warning = max(2, round(leg.warning * kind.haste))
        sides = [side for side in self._free() if side in ("left", "right") or not kind.echoed]
        side = ""
        for place in range(kind.group):
            choices = [each for each in sides or self._free() if each != side]
            side = self._random.choice(choices) if kind.strikes else AHEAD
            start = ship.now + place * beat / 2 * kind.brief
            self._add(kind, side, start, ship.now + (warning + place) * beat)

    def _free(self) -> list[str]:
        taken = {side for thing in self.things for side in (thing.side, thing.start)}
        return [side for side in self._sides if side not in taken]

    def _add(self, kind: ThingKind, side: str, launched: float, mark: float) -> None:
        start = self._random.choice([each for each in SIDES if each != side]) if kind.curves else side
        self.things.append(Thing(kind, side, start, launched, mark, self._ship.beat, kind.strikes))
        self._plan(self.things[-1])

    def _plan(self, thing: Thing) -> None:
        agenda = [
            (thing.launched, Happening.COMING, 0),
            (thing.revealed, Happening.REVEALED, 0),
            *((when, Happening.TICK, rise) for when, rise in self._ticks(thing).items()),
            (thing.mark + self._ship.moment + self._ship.lag, Happening.HIT, 0),
        ]
        thing.agenda = deque(sorted(agenda, key=lambda entry: entry[0]))

    def _ticks(self, thing: Thing) -> dict[float, int]:
        """Each with its rise. The first tells its height, and the others count it in."""
        if thing.kind.friend:
            return {}
        first = thing.revealed if thing.kind.veiled else thing.launched
        if thing.kind.brief or not self._count_in:
            return {first: 0, thing.revealed: 0}
        beats = int((thing.mark - first) / thing.beat)
        ticks = {thing.mark - n * thing.beat: max(0, RISE - n) for n in range(beats + 1)}
        later = {when: rise for when, rise in ticks.items() if when > first + thing.beat / 3}
        return {first: max(0, RISE - len(later))} | later

    def _arrive(self, thing: Thing) -> list[Event]:
        ship = self._ship
        self.things.remove(thing)
        if thing.kind.friend:
            ship.score += ship.numbers.strike
            return [Event(Happening.DOCKED, thing)]
        if not ship.boost.active:
            return ship.suffer(thing)
        if thing.kind.strikes:
            return ship.reward(thing, False) if "ram" in ship.fitted else [Event(Happening.PASSED, thing)]
        began = ship.boost.ends - ship.boost.numbers.seconds - ship.lag
        ship.boost.ends = ship.boost.recharged = NEVER  # riding a wave costs no charge
        return [
            Event(Happening.PASSED, thing),
            *ship.reward(thing, began >= thing.mark - ship.moment - SLACK),
        ]

    def _split(self, ice: Thing) -> list[Event]:
        count = 0 if "hammer" in self._ship.fitted else ice.kind.shards
        others = [side for side in self._free() if side != ice.side]
        for place, side in enumerate(self._random.sample(others, min(count, len(others))), 1):
            start = self._ship.now + place * ice.beat / 2
            self._add(THINGS["shard"], side, start, ice.mark + (1 + place * SHARD_BEATS) * ice.beat)
        return [Event(Happening.SPLIT, ice)] if count else []

    def _shock(self) -> list[Event]:
        others = [thing for thing in self.heard if thing.kind.strikes and not thing.kind.friend]
        if "shock" not in self._ship.fitted or not others:
            return []
        self.things.remove(others[0])
        self._ship.score += self._ship.numbers.strike
        return [Event(Happening.SHOCKED, others[0])]
