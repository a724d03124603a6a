"""What Stream Runner keeps between visits."""

from game.core.base.tuning import Count, Tally
from game.core.player import records


class Record(records.Record, frozen=True):
    score: Tally
    lives: Count  # at the finish, and 0 for a run that never got there

    @property
    def rank(self) -> tuple[float, ...]:
        return self.score, self.lives


class Save(records.Records[Record]):
    pass
