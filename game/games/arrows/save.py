"""What Arrow after Arrow keeps between visits: unfinished runs and records."""

from datetime import date

from game.core.base.tuning import Count
from game.core.player import records
from game.games.arrows.progress import Elapsed, Grade, Progress

RUNS_KEPT = 10  # with the boards of a few other days, in case the clock is wrong


class Record(records.Record, frozen=True):
    level: Count
    seconds: Elapsed
    hints: Count
    grade: Grade | None = None

    @property
    def rank(self) -> tuple[float, ...]:
        return self.level, -self.seconds


class Save(records.Records[Record]):
    runs: list[Progress] = []  # the latest played last

    def waiting(self, mode: str, day: date | None) -> Progress | None:
        return next((run for run in self.runs if (run.mode, run.day) == (mode, day)), None)

    def drop(self, ended: Progress) -> None:
        self.runs = [run for run in self.runs if (run.mode, run.day) != (ended.mode, ended.day)]

    def resume(self, run: Progress) -> None:
        self.drop(run)
        self.runs.append(run)
        if len(self.runs) > RUNS_KEPT:
            self.drop(next((each for each in self.runs if each.day), self.runs[0]))
