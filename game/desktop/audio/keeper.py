"""Keeps sound on the system's default device, with a buffer that this machine holds."""

from collections.abc import Callable
from time import perf_counter

from game.core.player.settings import Settings
from game.desktop.audio.buffer import Stalls
from game.desktop.audio.device import OLD_OPENAL
from game.desktop.audio.mixer import Mixer
from game.desktop.audio.watch import Watch

RETRY = 2.0  # seconds between tries for a device, while there is none
RING_OUT = 4.0  # seconds, of the longest room
NO_HRTF = "doctor.layout.no_hrtf"


class Keeper:
    """`tell` has a line said to the player."""

    def __init__(
        self, mixer: Mixer, settings: Settings, tell: Callable[[str], None], log: Callable[[Exception], None]
    ) -> None:
        self._mixer, self._settings, self._tell = mixer, settings, tell
        self._stalls, self._next_try, self._needed = Stalls(), 0.0, perf_counter()
        self._watch: Watch | None = None
        self._tell_of_hrtf()
        if mixer.output.fault:
            log(mixer.output.fault)

    def watch(self) -> None:
        """Soon after the device is opened, as a change before this is missed."""
        if device := self._mixer.output.device:
            self._watch = Watch(device, self._stalls)

    def check(self, away: bool) -> bool:
        """Whether sound has moved, been lost or come back, so that all of it must start again.

        While the player is `away` in another window, no key needs a quick answer, and the device can rest.
        """
        output, now = self._mixer.output, perf_counter()
        had_device = output.valid
        if (self._watch and self._watch.changed) or (not had_device and now >= self._next_try):
            self.stop()
            self._next_try = now + RETRY
            self._mixer.reopen()
            self.watch()
            self._tell_of_hrtf()
            return had_device or output.valid
        if not (away and self._mixer.empty):
            self._needed = now
        if output.device and self._watch:
            output.device.rest(now > self._needed + RING_OUT)
            self._watch.sizing = OLD_OPENAL and self._settings["audio.buffer"] == "auto"
            period = self._stalls.period(now, output.period) if self._watch.sizing else output.period
            # A change makes a short gap itself, which is worth it only to stop others.
            if period > output.period or (period < output.period and self._mixer.silent):
                output.resize(period)
        return False

    def stop(self) -> None:
        if self._watch:
            self._watch.stop()
        self._watch = None

    def _tell_of_hrtf(self) -> None:
        if self._mixer.output.lacks_hrtf:
            self._tell(NO_HRTF)
