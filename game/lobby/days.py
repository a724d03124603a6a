"""The days on which challenges were done. Streaks come from the records, so a wrong clock breaks none."""

from collections.abc import Iterable
from datetime import date

from game.lobby.standing import Standing


class Days:
    def __init__(self, standings: Iterable[Standing]) -> None:
        self._done = [
            {day.toordinal() for day in each.days(mode)} for each in standings for mode in each.game.dailies
        ]
        self._runs: list[range] = []
        for day in sorted(set[int]().union(*self._done)):
            joins = self._runs and self._runs[-1].stop == day
            self._runs.append(range(self._runs.pop().start if joins else day, day + 1))

    @property
    def challenges(self) -> int:
        return sum(map(len, self._done))

    @property
    def any_full(self) -> bool:
        return bool(set.intersection(*self._done))

    @property
    def longest(self) -> int:
        return max(map(len, self._runs), default=0)

    def streak(self, today: date) -> int:
        """It lasts until a whole day has been missed."""
        return next((len(run) for run in self._runs if run.start <= today.toordinal() <= run.stop), 0)
