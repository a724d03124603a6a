"""What Blind Flight keeps between visits."""

from datetime import date

from msgspec import Struct


class Record(Struct, frozen=True, order=True):
    """More deflections is better; then a longer flight."""

    dodged: int
    seconds: float


class Save(Struct):
    drilled: bool = False
    flights: int = 0
    explained: int = 0
    records: dict[str, Record] = {}  # by mode
    daily: date | None = None  # the day of the Daily record

    def best(self, mode: str, today: date) -> Record | None:
        return None if mode == "daily" and self.daily != today else self.records.get(mode)

    def enter(self, mode: str, today: date, flown: Record) -> bool:
        """Keep a flight if it is the best of its mode, and say whether it was."""
        best = self.best(mode, today)
        if not flown.dodged or (best and flown <= best):
            return False
        self.records[mode] = flown
        self.daily = today if mode == "daily" else self.daily
        return True
