"""The keys that pace speech. Held, `tap` and `hurry` hurry it; pressed briefly, one skips and one stops."""

import math

from game.core.base import clock
from game.core.player.settings import Settings
from game.core.script.waits import Wait

HOLD = clock.ticks(0.25)
HURRY, FASTEST = 2.2, 4.0


class Pacer:
    def __init__(self, settings: Settings, time: clock.Clock) -> None:
        self._settings, self._clock = settings, time
        self.hurry_held = False
        self.hurry_since: int | None = None  # unless another key has been pressed since
        self.tap_since: int | None = None  # a tap that began during narration, and is still down
        self.tap_meant: tuple[int | None, Wait] = (None, Wait())  # the sentence and the wait that it began in
        self._last_skip: int | None = None

    def hold_hurry(self) -> None:
        self.hurry_held, self.hurry_since = True, self._clock.ticks

    def hold_tap(self, meant: tuple[int | None, Wait]) -> None:
        self.tap_since, self.tap_meant = self._clock.ticks, meant

    def rate(self) -> float:
        held = self.hurry_held or (self.tap_since is not None and not self.brief(self.tap_since))
        rate: float = self._settings["speech.rate"]
        return min(rate * HURRY, FASTEST) if held else rate

    def brief(self, since: int | None) -> bool:
        return since is not None and self._clock.ticks - since < HOLD

    @property
    def due(self) -> int | None:
        """Ticks until a tap that is down becomes a hold."""
        since = self.tap_since
        return since + HOLD - self._clock.ticks if since is not None and self.brief(since) else None

    def skipped(self) -> float:
        """Returns the seconds since the skip before."""
        before, self._last_skip = self._last_skip, self._clock.ticks
        return math.inf if before is None else clock.seconds(self._last_skip - before)

    def let_go(self) -> None:
        self.hurry_held, self.hurry_since, self.tap_since = False, None, None
