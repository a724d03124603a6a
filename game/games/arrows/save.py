"""What Arrow after Arrow keeps between visits: unfinished runs and puzzles, and records."""

from datetime import date

from game.core.base.tuning import Count
from game.core.player import records
from game.games.arrows.progress import Elapsed, Grade, Progress
from game.games.arrows.puzzles.progress import Puzzle

RUNS_KEPT = 10  # with the boards of a few other days, in case the clock is wrong
PUZZLES_KEPT = 80  # all sixty, the endless one, and those of some days


class Record(records.Record, frozen=True):
    level: Count
    seconds: Elapsed
    hints: Count
    grade: Grade | None = None
    stars: Count = 0  # of a daily puzzle

    @property
    def rank(self) -> tuple[float, ...]:
        return self.level, self.stars, -self.seconds


class Save(records.Records[Record]):
    runs: list[Progress] = []  # the latest played last
    puzzles: list[Puzzle] = []  # likewise

    def waiting(self, mode: str, day: date | None) -> Progress | None:
        return next((run for run in self.runs if (run.mode, run.day) == (mode, day)), None)

    def drop(self, ended: Progress) -> None:
        self.runs = [run for run in self.runs if (run.mode, run.day) != (ended.mode, ended.day)]

    def resume(self, run: Progress) -> None:
        self.drop(run)
        self.runs.append(run)
        if len(self.runs) > RUNS_KEPT:
            self.drop(next((each for each in self.runs if each.day), self.runs[0]))

    def puzzle(self, mode: str, level: int, day: date | None) -> Puzzle | None:
        return next((each for each in self.puzzles if each.key == (mode, level, day)), None)

    def put_away(self, solved: Puzzle) -> None:
        self.puzzles = [each for each in self.puzzles if each.key != solved.key]

    def take_up(self, puzzle: Puzzle) -> None:
        self.put_away(puzzle)
        self.puzzles.append(puzzle)
        if len(self.puzzles) > PUZZLES_KEPT:
            self.put_away(next((each for each in self.puzzles if each.day), self.puzzles[0]))
