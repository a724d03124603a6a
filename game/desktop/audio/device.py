"""The open device, as OpenAL's own calls show and steer it."""

import math
import os
import sys
from ctypes import byref, c_int, c_int64
from pathlib import Path
from time import perf_counter

from game.desktop.audio.openal import Al, plugin_file

FREQUENCY, REFRESH, CONNECTED, CLOCK = 0x1007, 0x1008, 0x313, 0x1600
HRTF, HRTF_COUNT, DEVICES = 0x1992, 0x1994, 0x1013
RATE = 48_000  # of our sounds and of the HRTF, so it is what a device is asked for
REVERB_FADE = 128  # samples over which a reverb takes up new numbers
LOWEST_RATE = 8_000  # that OpenAL can be asked for
OLD_OPENAL = sys.platform != "darwin"  # 1.19.1. The newer resamples its HRTF, and CoreAudio picks the buffer.


class Device:
    """That of the current context, until `let_go`."""

    def __init__(self, al: Al) -> None:
        self._al, context = al, al.alcGetCurrentContext()
        self._handle = al.alcGetContextsDevice(context)
        self._asked = int(os.environ["MANGYOU_PERIOD"])
        self._resting, self._table_rate = False, RATE
        self.period, self.reset_at = 0.0, 0.0  # the seconds that it mixes at a time, and since when
        al.alcSetThreadContext(context)  # or every call would wait while another thread lists the devices

    @property
    def name(self) -> str:
        return _name(self._al.alcGetString(self._handle, DEVICES))

    @property
    def rate(self) -> int:
        return self._ask(FREQUENCY)

    @property
    def hrtf(self) -> bool:
        return bool(self._ask(HRTF))

    @property
    def connected(self) -> bool:
        return bool(self._ask(CONNECTED))

    @property
    def mixed(self) -> float:
        """Seconds of sound so far."""
        self._al.alcGetInteger64vSOFT(self._handle, CLOCK, 1, byref(nanoseconds := c_int64()))
        return nanoseconds.value / 1e9

    @property
    def breaks_reverb(self) -> bool:
        """1.19.1 crashes if a piece that it mixes ends inside that fade, other than on a fourth sample."""
        return OLD_OPENAL and self._samples < REVERB_FADE and self._samples % 4 > 0

    @property
    def _samples(self) -> int:
        """In a period. Exact if they are few, or divide the rate."""
        return max(1, self.rate // max(1, self._ask(REFRESH)))

    def prepare(self, hrtf: bool, period: int) -> None:
        """Turn the HRTF on or off, and mix `period` samples at a time. Sounds go on from where they were."""
        self.rest(False)
        self.reset_at = math.inf
        if period != self._asked or (not self.period and self.rate != RATE) or (hrtf and not self.hrtf):
            self._ask_for_hrtf(period)
        if not hrtf:  # even where it has none, as OpenAL then blends the ears until told not to try
            self._reset(False, self.rate)
        elif OLD_OPENAL and not self.hrtf and self.rate != RATE:
            self._add_table(period)
        self._asked, self.period, self.reset_at = period, 1 / max(1, self._ask(REFRESH)), perf_counter()

    def rest(self, resting: bool) -> None:
        """Stop mixing, or begin again. Even silence takes time to mix."""
        if resting != self._resting:
            self._resting, self.reset_at = resting, math.inf if resting else perf_counter()
            (self._al.alcDevicePauseSOFT if resting else self._al.alcDeviceResumeSOFT)(self._handle)

    def let_go(self) -> None:
        self._al.alcSetThreadContext(None)

    def _ask_for_hrtf(self, period: int) -> None:
        """No call sets the buffer. But OpenAL scales the period to the rate that it is asked for, and then
        takes the HRTF's rate after all.
        """
        wanted = period * self._table_rate // RATE
        if OLD_OPENAL and wanted * self.rate / self._samples < LOWEST_RATE:  # too far down for one step
            self._reset(True, LOWEST_RATE)
        self._reset(True, math.ceil(wanted * self.rate / self._samples) if OLD_OPENAL else self.rate)

    def _add_table(self, period: int) -> None:
        """The device keeps a rate of its own, for which OpenAL has no HRTF."""
        from tempfile import TemporaryDirectory  # here, as few devices need these

        from game.desktop.audio.hrtf import HIGHEST_RATE, resampled

        if self.rate > HIGHEST_RATE:
            return
        with TemporaryDirectory() as folder:
            Path(folder, f"{self.rate}.mhr").write_bytes(resampled(plugin_file().read_bytes(), self.rate))
            os.environ["ALSOFT_LOCAL_PATH"], usual = folder, os.environ["ALSOFT_LOCAL_PATH"]
            self._ask(HRTF_COUNT)  # which makes OpenAL look for tables again
            self._table_rate = max(self.rate, RATE)
            self._ask_for_hrtf(period)
            os.environ["ALSOFT_LOCAL_PATH"] = usual

    def _reset(self, hrtf: bool, rate: int) -> None:
        attributes = (HRTF, hrtf, FREQUENCY, rate, 0)
        self._al.alcResetDeviceSOFT(self._handle, (c_int * len(attributes))(*attributes))

    def _ask(self, what: int) -> int:
        self._al.alcGetIntegerv(self._handle, what, 1, byref(value := c_int()))
        return value.value


def default_name(al: Al) -> str:
    """OpenAL asks the system for its devices, which is slow, and lists the default first."""
    return _name(al.alcGetString(None, DEVICES))


def _name(name: bytes | None) -> str:
    return (name or b"").decode(errors="replace").removeprefix("OpenAL Soft on ")
