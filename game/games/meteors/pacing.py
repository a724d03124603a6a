"""How fast and how densely the meteors come."""

from game.games.meteors.tuning import Tuning


class Pacing:
    """`flown` is always flight time."""

    def __init__(self, tuning: Tuning) -> None:
        self.speed = 1.0  # the player's setting: it stretches warnings and gaps
        self.recovery_left = 0  # slow meteors still to come after a pause
        self._tuning = tuning
        self._slow_left = tuning.slow_meteors
        self._ramp_from: float | None = None

    def take_warning(self, flown: float, training: bool) -> float:
        """Count off the next meteor, and return the seconds that it takes to arrive."""
        warning, part = self._tuning.warning, self._part(flown)
        if self.recovery_left:
            self.recovery_left -= 1
        elif not training and self._slow_left:
            self._slow_left -= 1
        elif not training and self._ramp_from is None:
            self._ramp_from = flown
        return between(warning.slow, warning.peak, part) / self.speed

    def gap(self, flown: float) -> float:
        return between(self._tuning.gap.slow, self._tuning.gap.peak, self._part(flown)) / self.speed

    def _part(self, flown: float) -> float:
        """From 0, slow, to 1 at the peak."""
        if self.recovery_left or self._ramp_from is None:
            return 0
        return min(1, (flown - self._ramp_from) / self._tuning.ramp)


def between(start: float, end: float, part: float) -> float:
    return start + (end - start) * part
