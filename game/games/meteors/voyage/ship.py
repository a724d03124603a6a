"""What the runs and the hunts share: the ship, its score, and what can happen to it."""

from collections.abc import Collection
from enum import StrEnum, auto
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.core.base.clock import SLACK
from game.games.meteors.charge import NEVER, Charge
from game.games.meteors.tuning import Tuning

UPGRADES = (
    ("plating", "reach"),
    ("tracker", "hammer"),
    ("mirror", "ram"),
    ("mender", "shock"),
    ("daring", "steady"),
)
RISE = 3  # ticks that rise, up to the last moment


class Happening(StrEnum):
    COMING = auto()
    REVEALED = auto()  # its side can now be told
    TICK = auto()
    HUSHED = auto()
    CLANG = auto()
    SPLIT = auto()
    STRUCK = auto()
    PERFECT = auto()
    SHOCKED = auto()
    PASSED = auto()
    GONE = auto()  # with no outcome
    DOCKED = auto()
    SHIELDED = auto()
    HIT = auto()
    MENDED = auto()
    JAMMED = auto()
    REFUSED = auto()
    TURNED = auto()
    FIRED = auto()
    MISSED = auto()
    GLANCED = auto()
    RELOADED = auto()
    BOOSTED = auto()
    BOOST_READY = auto()
    SHIELD_UP = auto()
    SHIELD_DOWN = auto()
    SHIELD_READY = auto()


class Event(NamedTuple):
    kind: Happening
    subject: Any = None  # a thing or a target
    rise: int = 0  # of a tick: up to RISE, the last moment's


class Ship:
    def __init__(self, tuning: Tuning, hull: int, fitted: Collection[str], beat: float, now: float) -> None:
        self.tuning, self.numbers, self.fitted = tuning, tuning.voyage, frozenset(fitted)
        self.beat, self.lag, self.now = beat, 0.0, now
        self.hull = self.whole = max(1, hull + ("plating" in fitted) - ("daring" in fitted))
        self.score = self.struck = self.perfect = self.streak = self.hits = 0
        boost, shield = tuning.boost, tuning.shield
        self.boost = Charge(replace(boost, recharge=boost.recharge / 2) if "ram" in fitted else boost, False)
        self.shield = Charge(replace(shield, seconds=1e9) if "mirror" in fitted else shield, False)

    @property
    def moment(self) -> float:
        """How far the last moment reaches either side of its tick."""
        return min(self.numbers.moment, self.beat) / 2

    @property
    def due(self) -> float:
        return min(self.boost.ends, self.boost.recharged, self.shield.ends, self.shield.recharged)

    def on_the_mark(self, mark: float, now: float) -> bool:
        early = self.moment * (2 if "reach" in self.fitted else 1)
        return -early - SLACK <= now - self.lag - mark <= self.moment + SLACK

    def use(self, charge: Charge) -> list[Event]:
        if not charge.ready:
            return [Event(Happening.REFUSED)]
        charge.use(self.now)
        return [Event(Happening.BOOSTED if charge is self.boost else Happening.SHIELD_UP)]

    def reward(self, subject: object, perfect: bool) -> list[Event]:
        numbers = self.numbers
        self.struck, self.perfect = self.struck + 1, self.perfect + perfect
        self.streak = self.streak + 1 if perfect else 0
        bonus = numbers.perfect + numbers.streak * min(self.streak - 1, numbers.longest_streak)
        self.score += (bonus if perfect else numbers.strike) * (2 if "daring" in self.fitted else 1)
        events = [Event(Happening.PERFECT if perfect else Happening.STRUCK, subject)]
        if "mender" in self.fitted and perfect and self.streak % numbers.mend == 0 and self.hull < self.whole:
            self.hull += 1
            events.append(Event(Happening.MENDED))
        return events

    def suffer(self, subject: object, shieldable: bool = True) -> list[Event]:
        self.streak = 0
        if shieldable and self.shield.active:
            self.shield.spend(self.now)
            return [Event(Happening.SHIELDED, subject)]
        self.hull, self.hits = self.hull - 1, self.hits + 1
        return [Event(Happening.HIT, subject)]

    def wake(self) -> list[Event]:
        self.boost.runs_out(self.now)
        changes = {
            Happening.SHIELD_DOWN: self.shield.runs_out(self.now),
            Happening.BOOST_READY: self.boost.comes_ready(self.now),
            Happening.SHIELD_READY: self.shield.comes_ready(self.now),
        }
        return [Event(kind) for kind, happened in changes.items() if happened]

    def rest(self) -> None:
        """Between legs, all is made ready."""
        for charge in (self.boost, self.shield):
            charge.ends = charge.recharged = NEVER
