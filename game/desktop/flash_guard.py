"""Keeps a mashed key from flashing the window."""

from collections import deque

from game.core.base import clock

CUTS = 3  # in a second at most


class FlashGuard:
    def __init__(self) -> None:
        self._showing: object = None
        self._cuts = deque[int](maxlen=CUTS)  # the ticks of the latest

    def allows(self, shot: object, now: int) -> bool:
        """Whether the picture may show `shot` now: dark, or some game's play, menu or result."""
        if shot != self._showing:
            if len(self._cuts) == CUTS and clock.seconds(now - self._cuts[0]) < 1:
                return False
            self._showing = shot
            self._cuts.append(now)
        return True
