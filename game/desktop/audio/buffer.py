"""How much sound is mixed ahead: as little as this machine's stalls allow."""

from collections import deque

from game.desktop.audio.device import RATE

# Samples; the buffer holds three. Each divides the rate, to be had exactly, and is a multiple of four.
PERIODS = (96, 192, 300, 480, 960, 1920)
SAFE = 960  # on Windows, whose own period is 480, twice the least
MEMORY, FORGIVEN = 60.0, 1  # so many dropouts in so many seconds are put up with
MARGIN = 1.4  # on the stalls that were seen, as longer ones are sure to follow
CALM = 300.0  # seconds for which a smaller buffer must have been enough, before it is tried again


def first_period(setting: str) -> int:
    return SAFE if setting == "safe" else PERIODS[0]


def bridged(period: float) -> float:
    """The longest stall that is not heard. One period is being played, and half of one is on its way."""
    return 1.5 * period / RATE


class Stalls:
    """The times for which the audio thread was kept from mixing."""

    def __init__(self) -> None:
        self._seen: deque[tuple[float, float]] = deque(maxlen=1000)

    def note(self, now: float, seconds: float) -> None:
        """One that no buffer bridges, as when the machine has been asleep, is no reason for a larger one."""
        if bridged(PERIODS[0]) < seconds <= bridged(PERIODS[-1]):
            self._seen.append((now, seconds))

    def period(self, now: float, current: int) -> int:
        """It grows at once, and shrinks only after a long calm."""
        return max(self._enough(now - MEMORY), min(current, self._enough(now - CALM)))

    def _enough(self, since: float) -> int:
        longest = sorted((seconds for when, seconds in self._seen.copy() if when > since), reverse=True)
        to_bridge = MARGIN * longest[FORGIVEN] if len(longest) > FORGIVEN else 0
        return next((period for period in PERIODS if bridged(period) >= to_bridge), PERIODS[-1])
