"""What Stream Runner keeps between visits."""

from datetime import date
from typing import Annotated

from msgspec import Meta, Struct

from game.core.base.tuning import Count


class Record(Struct, frozen=True, order=True):
    """Lives left break a tie."""

    score: Annotated[int, Meta(ge=0, le=10**12)]
    lives: Count  # at the finish, and 0 for a run that never got there


class Save(Struct):
    taught: bool = False
    lanes_taught: bool = False
    records: dict[str, Record] = {}  # by `Stage.record_name`
    days: dict[str, date] = {}  # of those that stand for one day

    def best(self, name: str, today: date) -> Record | None:
        return self.records.get(name) if self.days.get(name, today) == today else None

    def enter(self, name: str, day: date, record: Record, daily: bool) -> bool:
        """Keep a run if it is the best of its name, and say whether it was."""
        best = self.best(name, day)
        if not record.score or (best and record <= best):
            return False
        self.records[name] = record
        if daily:
            self.days[name] = day
        return True
