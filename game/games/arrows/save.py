"""What Arrow after Arrow keeps between visits: unfinished runs and records."""

from datetime import date

from msgspec import Struct

from game.core.base.tuning import Count
from game.games.arrows.progress import Elapsed, Grade, Mode, Progress, Sense
from game.games.arrows.tuning import Tuning


class Record(Struct, frozen=True):
    level: Count
    seconds: Elapsed
    hints: Count
    grade: Grade | None = None
    day: date | None = None  # of a Daily board

    def beats(self, other: "Record") -> bool:
        return (self.level, -self.seconds) > (other.level, -other.seconds)


class Save(Struct):
    taught: bool = False
    mode: Mode = "classic"  # the last one played
    runs: dict[Mode, Progress] = {}  # unfinished ones
    records: dict[Mode, dict[Sense, Record]] = {}

    def tidy(self, tuning: Tuning, today: date) -> None:
        """Forget runs that can't go on, and all about any other day's board."""

        def current(mode: Mode, day: date | None) -> bool:
            return mode != "daily" or day == today

        self.runs = {
            mode: run
            for mode, run in self.runs.items()
            if run.mode == mode and run.playable(tuning) and current(mode, run.day)
        }
        for mode, records in self.records.items():
            self.records[mode] = {sense: best for sense, best in records.items() if current(mode, best.day)}

    def enter(self, run: Progress, grade: Grade | None) -> bool:
        """Keep a result if it is the best of its kind, and say whether it was."""
        records = self.records.setdefault(run.mode, {})
        best, result = records.get(run.sense), Record(run.level, run.seconds, run.hints, grade, run.day)
        if run.altered or (best and best.day == run.day and not result.beats(best)):
            return False
        records[run.sense] = result
        return True
