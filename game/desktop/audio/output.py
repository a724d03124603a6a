"""The open device: Panda3D's audio manager, and what OpenAL's own calls add to it."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Literal

from panda3d.core import AudioManager

from game.core.audio.acoustics import Paths
from game.core.audio.rooms import RoomData
from game.core.audio.routes import Place
from game.core.player.settings import Settings
from game.desktop.audio.buffer import PERIODS, first_period
from game.desktop.audio.config import configured
from game.desktop.audio.device import RATE, Device
from game.desktop.audio.efx import Efx, Form
from game.desktop.audio.openal import Unbound, bind
from game.desktop.audio.playing import Strand

Layout = Literal["headphones", "speakers", "mono"]

HEAD: Place = (0, 0, 0)
WIDEST = math.radians(40)  # on headphones with no HRTF: any wider, and one ear would miss the sound


class Output:
    """The system's default device, as it was when this was last opened."""

    manager: AudioManager
    layout: Layout
    device: Device | None
    efx: Efx | None
    fault: Unbound | None  # why there are neither, though the manager is valid
    hrtf: bool

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._buffer = settings["audio.buffer"]
        self.period = first_period(self._buffer)  # samples that were asked for
        with configured(self.period):
            self._open()

    @property
    def valid(self) -> bool:
        return self.manager.is_valid()

    @property
    def lacks_hrtf(self) -> bool:
        return self.layout == "headphones" and not self.hrtf

    @property
    def settle(self) -> float:
        """Seconds for OpenAL to act on a volume."""
        return max(0.04, 2 * self.period / RATE)

    def reopen(self) -> None:
        self.close()
        self._open()

    def close(self) -> None:
        if self.device:
            self.device.let_go()
        self.device = self.efx = None
        self.manager.shutdown()

    def follow_settings(self) -> None:
        if self._buffer != self._settings["audio.buffer"]:
            self._buffer = self._settings["audio.buffer"]
            self.resize(first_period(self._buffer))
        if self.layout != _layout(self._settings):
            self.layout = _layout(self._settings)
            self._prepare()

    def resize(self, period: int) -> None:
        if self.period != (period := max(period, self._least)):
            self.period = period
            self._prepare()

    def furnish(self, rooms: Sequence[RoomData | None]) -> None:
        if self.efx:
            self.efx.furnish(rooms, self.layout == "mono")

    def hush(self) -> None:
        self.manager.set_volume(0)
        if self.efx:
            self.efx.hush()

    @contextmanager
    def starting(self, strands: Sequence[Strand]) -> Iterator[None]:
        """`set` them in here. They then begin on the same sample, and are right from that sample on."""
        if self.device:
            self.device.rest(False)
        if not self.efx:
            yield
        for strand in strands:
            if self.efx:
                strand.sound.set_volume(0)
            strand.sound.play()
        if self.efx:
            for strand in strands:
                strand.source = self.efx.claim(strand.sound, strand.offset)
            yield
            self.efx.release([strand.source for strand in strands if strand.source])

    def set(self, strand: Strand, volume: float, pitch: float, place: Place | None, paths: Paths) -> None:
        """`place` is in the head's frame. With none, the sound goes straight to the ears."""
        sound, position = strand.sound, self._position(place)
        if position != strand.position:
            strand.position = position
            sound.set_3d_attributes(*position, 0, 0, 0)
        if pitch != strand.pitch:
            strand.pitch = pitch
            sound.set_play_rate(pitch)
        if self.efx and strand.source:
            form = Form.POINT if place else Form.FOLDED if self.layout == "mono" else Form.STRAIGHT
            if form != strand.form:
                strand.form = form
                self.efx.shape(strand.source, form)
            if paths != strand.paths:
                strand.paths = paths
                self.efx.route(strand.source, paths)
        elif not self.efx:
            volume *= math.hypot(paths.direct, *paths.sends)  # of a wall, only the loss is left
        if volume != strand.volume:
            strand.volume = volume
            sound.set_volume(volume)

    def _position(self, place: Place | None) -> Place:
        if self.layout == "mono":  # from straight ahead, all is the same in both ears
            return (0, max(1, math.hypot(*place or HEAD)), 0)
        if not place:
            return HEAD
        x, y, z = place
        if not self.hrtf:
            # Plain panning makes whatever is behind quieter, and tells nothing by it.
            y = abs(y)
            if self.layout == "headphones":
                bearing, flat = max(-WIDEST, min(WIDEST, math.atan2(x, y))), math.hypot(x, y)
                x, y = flat * math.sin(bearing), flat * math.cos(bearing)
        return (-x if self._settings["audio.swap"] else x, y, z)

    def _open(self) -> None:
        self.manager = AudioManager.create_AudioManager()
        self.layout = _layout(self._settings)
        self.device = self.efx = self.fault = None
        self._least = PERIODS[0]  # that this device can have
        self.hrtf = True  # as the config asks, until the device says otherwise
        if self.valid:
            try:
                self.device = Device(bind())
                self._prepare()
                self.efx = Efx(bind(), self.manager.audio_3d_get_drop_off_factor())
            except Unbound as fault:
                self.fault = fault

    def _prepare(self) -> None:
        if self.device:
            self.furnish([None, None])  # until the mixer's next update, as a reset may pass through any size
            self.device.prepare(self.layout == "headphones", self.period)
            while self.device.breaks_reverb and self.period < PERIODS[-1]:
                self.period = self._least = PERIODS[PERIODS.index(self.period) + 1]
                self.device.prepare(self.layout == "headphones", self.period)
            self.hrtf = self.device.hrtf


def _layout(settings: Settings) -> Layout:
    return "mono" if settings["audio.mono"] else "speakers" if settings["audio.speakers"] else "headphones"
