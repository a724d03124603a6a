"""A run's time against the stage's. It stands still after a pause, and goes slower in a slowed game."""

from typing import NamedTuple


class RunClock(NamedTuple):
    since: float = 0.0  # a moment of the stage's
    began: float = 0.0  # the run's time then
    rate: float = 1.0

    def time(self, now: float) -> float:
        return self.began + max(0, now - self.since) * self.rate

    def when(self, time: float) -> float:
        """The stage's moment for a time of the run's. Those before `began` fall in the standstill."""
        return self.since + (time - self.began) / self.rate
