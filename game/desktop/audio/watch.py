"""A thread that watches one open device: whether it is still the one to use, and how its mixing stalls.

OpenAL reports no dropouts, so they are told from its clock, and from this thread's own oversleeping.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from threading import Thread
from time import perf_counter, process_time, sleep
from typing import NamedTuple

from game.desktop.audio.buffer import Stalls, bridged
from game.desktop.audio.device import RATE, Device, default_name
from game.desktop.audio.openal import bind

CALM_LOOK = 0.1  # seconds between looks at the clock, until there is a sign of trouble
ALERT = 20.0  # seconds after such a sign in which it looks often enough to see every dropout
SIGN = 0.6  # of the stall that the buffer bridges
CHECK_DEVICE = 0.2 if sys.platform == "linux" else 1.0  # seconds; elsewhere it means listing them all
RESET = 0.5  # seconds that a device takes to run evenly again


class Look(NamedTuple):
    when: float
    mixed: float  # the device's clock
    cpu: float  # that all of this process has used


def stall(before: Look, after: Look, slept: float, period: float, catches_up: bool) -> float:
    """For how long the audio thread is known not to have run, in seconds. It mixes a `period` at a time."""
    passed = after.when - before.when
    behind = passed - (after.mixed - before.mixed) - period
    if not catches_up:  # the clock never makes up for a dropout, which began when the buffer ran out
        return bridged(period * RATE) + behind if behind > period / 2 else 0
    # When the whole process stops, the clock has caught up by the next look. But then this thread is late,
    # and not because another of ours was at work and held the interpreter.
    return max(behind, passed - slept - (after.cpu - before.cpu))


class Watch:
    def __init__(self, device: Device, stalls: Stalls) -> None:
        self.changed = False  # the device has gone, or another is now the default
        self.sizing = False  # whether stalls are wanted
        self._device, self._stalls, self._wanted = device, stalls, True
        Thread(target=self._run, daemon=True).start()

    def stop(self) -> None:
        self._wanted = False

    def _run(self) -> None:
        with ExitStack() as cleanup:
            default = _default_finder(cleanup)
            first, checked = default(), perf_counter()
            for now in self._looks():
                if now > checked + CHECK_DEVICE:
                    checked = now
                    self.changed |= not self._device.connected or default() != first

    def _looks(self) -> Iterator[float]:
        device, alert_until = self._device, 0.0
        while self._wanted and not self.changed:
            period, before = device.period, self._look()
            held = bridged(period * RATE)
            pause = min(CALM_LOOK, held) if self.sizing and before.when < alert_until else CALM_LOOK
            sleep(pause)
            after = self._look()
            if self.sizing and before.when > device.reset_at + RESET:
                seconds = stall(before, after, pause, period, catches_up=sys.platform == "linux")
                if seconds > SIGN * held:
                    alert_until = after.when + ALERT
                    # It is seen only from the look that fell in it, which is half way through on average.
                    seconds += min(seconds, pause) / 2
                self._stalls.note(after.when, seconds)
            yield after.when

    def _look(self) -> Look:
        when = perf_counter()  # first, so that being held up here doesn't make the clock seem slow
        return Look(when, self._device.mixed, process_time())


def _default_finder(cleanup: ExitStack) -> Callable[[], object]:
    if sys.platform != "linux":
        return lambda: default_name(bind())
    from game.desktop.audio.pulse import Pulse

    with suppress(OSError):  # ALSA alone has one default, which never changes
        cleanup.callback((pulse := Pulse()).close)
        return pulse.default
    return lambda: None
