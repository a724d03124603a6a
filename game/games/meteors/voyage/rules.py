"""One leg of a mission. Time is handed in, and each method returns what happened."""

from random import Random

from game.core.base.actions import Action
from game.core.base.clock import SLACK
from game.games.meteors.voyage.hunt import Hunt
from game.games.meteors.voyage.level import Leg
from game.games.meteors.voyage.ship import Event, Happening, Ship
from game.games.meteors.voyage.sky import Sky

TURNS = {Action.LEFT: -1, Action.RIGHT: 1}


class Flight:
    def __init__(self, ship: Ship, leg: Leg, random: Random, count_in: bool = True) -> None:
        self.ship, self.leg, self.hunting = ship, leg, bool(leg.targets)
        self.sky, self.hunt = Sky(ship, leg, random, count_in), Hunt(ship, leg, random)

    @property
    def over(self) -> bool:
        return not self.ship.hull or (not self.hunt.left if self.hunting else self.sky.over)

    @property
    def busy(self) -> bool:
        return bool(self.sky.heard or self.hunt.quarry)

    @property
    def progress(self) -> float:
        counts, left = (
            (self.leg.targets, len(self.hunt.left)) if self.hunting else (self.leg.things, self.sky.left)
        )
        return 1 - left / sum(counts.values())

    @property
    def due(self) -> float:
        """When `advance` next has something to do."""
        return min(self.ship.due, self.sky.due, self.hunt.due)

    def advance(self, now: float) -> list[Event]:
        """It stops short at a hit, which the sky must be cleared for."""
        ship, events = self.ship, list[Event]()
        while not (self.over or hit_in(events)) and (due := self.due) <= now + SLACK:
            ship.now = max(due, ship.now)
            events += ship.wake()
            events += self.sky.wake()
            events += [] if hit_in(events) else self.hunt.wake()
        ship.now = now
        return events

    def act(self, action: Action) -> list[Event]:
        ship = self.ship
        if action is Action.DOUBLE:
            return ship.use(ship.shield)
        if action is Action.TAP and self.hunting:
            return self.hunt.fire()
        if action is Action.TAP:
            return ship.use(ship.boost) if self.busy else []  # or skipping a last word would spend it
        return self.hunt.turn(TURNS[action]) if self.hunting and action in TURNS else self.sky.strike(action)

    def hold(self, seconds: float) -> list[Event]:
        until = self.ship.now + seconds
        return [
            *self.sky.hold(until + self.hunting * self.leg.every * self.ship.beat),
            *self.hunt.hold(until),
        ]

    def rewind(self, seconds: float) -> list[Event]:
        until = self.ship.now + seconds
        return [*self.sky.rewind(until), *self.hunt.hold(until)]


def hit_in(events: list[Event]) -> Event | None:
    return next((event for event in events if event.kind is Happening.HIT), None)


def stars(ship: Ship, perfect: int) -> int:
    """`perfect` is how many last-moment strikes the third star needs."""
    if not ship.hull:
        return 0
    return 1 if ship.hits > 1 else 2 + (ship.perfect >= perfect)
