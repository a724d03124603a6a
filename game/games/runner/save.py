"""What Stream Runner keeps between visits."""

from game.core.base.tuning import Count, Tally
from game.core.player import records


class Record(records.Record, frozen=True):
    score: Tally
    lives: Count  # at the finish, and 0 for a run that never got there
    timing: Count = 0  # percent, likewise

    @property
    def rank(self) -> tuple[float, ...]:
        return self.score, self.lives, self.timing


class Save(records.Records[Record]):
    drops: Tally = 0  # to spend
    upgrades: list[str] = []
