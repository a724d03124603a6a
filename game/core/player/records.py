"""Each game's best results, filed by all that makes two results comparable."""

from datetime import date
from typing import ClassVar, Generic, TypeVar

from msgspec import Struct

from game.core.base.tuning import Count, Tally
from game.core.player.save_file import Saved


class RecordKey(Struct, frozen=True, omit_defaults=True):
    mode: str
    level: Count = 0  # of a campaign
    speed: Count = 100  # percent: the slowest that was used
    aids: frozenset[str] = frozenset()  # whatever else made it easier
    day: date | None = None  # of a daily game


class Record(Struct, frozen=True):
    """A game's own subclass holds a result's figures."""

    @property
    def rank(self) -> tuple[float, ...]:
        """The greater is the better. One that begins with 0 is not worth keeping."""
        raise NotImplementedError


class Score(Record, frozen=True):
    points: Tally

    @property
    def rank(self) -> tuple[float, ...]:
        return (self.points,)


R = TypeVar("R", bound=Record)


class Records(Saved, Generic[R]):
    """The save of a game with modes. One that keeps more subclasses it."""

    version: ClassVar[int] = 2
    mode: str = ""  # the last one played
    records: list[tuple[RecordKey, R]] = []

    def best(self, key: RecordKey) -> R | None:
        return next((record for filed, record in reversed(self.records) if filed == key), None)

    def enter(self, key: RecordKey, record: R) -> bool:
        """Keep a result if it is the best under its key, and say whether it was."""
        best = self.best(key)
        if not record.rank[0] or (best and record.rank <= best.rank):
            return False
        self.records = [*(each for each in self.records if each[0] != key), (key, record)]
        return True
