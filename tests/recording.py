"""Records the real mixer: Panda3D plays every sound, and OpenAL mixes it, HRTF and rooms included.

Only the device is not real. It is OpenAL's loopback, which mixes when it is asked to, so a recording is
the same on any machine and quicker than real time. tests/desk.py has the real thing.
"""

import os
import time
from contextlib import ExitStack
from ctypes import CFUNCTYPE, c_bool, c_char_p, c_int, c_void_p
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

import numpy as np

from game import launch
from game.core.base import clock
from game.core.script.session import Start
from game.desktop.audio import buffer, device, mixer, openal, output
from game.desktop.audio.playing import Strand

RATE = 48_000
STEP, IDLE = 0.01, 0.1  # seconds between updates, when the mixer is busy and when it is not
CHANNELS, MONO, STEREO, SAMPLE_TYPE, FLOAT = 0x1990, 0x1500, 0x1501, 0x1991, 0x1406


class Change(NamedTuple):
    """In place of a cue: a setting changes."""

    key: str
    value: object


class Stall(NamedTuple):
    """In place of a cue: the program stops, and its game's time with it, while the device plays on."""

    seconds: float


@dataclass
class Take:
    cues: list  # of (seconds, cue)
    seconds: float
    settings: dict = field(default_factory=dict)
    rate: int = RATE  # which the device keeps, whatever it is asked for
    channels: int = 2
    library: object = None  # other than the game's
    seed: int = 0


@dataclass
class Recording:
    samples: object  # frames of left and right
    cues: list  # of (seconds, cue)
    rate: int
    hrtf: bool

    def between(self, start, end):
        return self.samples[round(start * self.rate) : round(end * self.rate)]

    def after(self, index, start, end):
        """Counting from a cue."""
        return self.between(self.cues[index][0] + start, self.cues[index][0] + end)


class Played:
    """A game on the virtual clock, played with the commands of `mangyou drive`, that keeps its cues."""

    def __init__(self, home, game=None, changes=(), seed=1, lang="en", **start):
        self.cues = []
        session = launch.open_session(
            launch.Options(
                home=home, seed=seed, changes=[f"lang={lang}", *changes], game=game, start=Start(**start)
            )
        )
        self.director = launch.director(session, lambda cue: self.cues.append((self.now, cue)))
        launch.start(self.director, game)

    @property
    def now(self):
        return clock.seconds(self.director.now)

    def do(self, *commands):
        from game.recording.commands import perform

        for command in commands:
            perform(self.director, command)
        return self

    def take(self):
        settings = self.director.session.settings
        take = Take(list(self.cues), self.now, {key: settings[key] for key in settings.known})
        self.director.close()
        return take


def call(name, result, *arguments):
    address = CFUNCTYPE(c_void_p, c_void_p, c_char_p)(openal.entry())(None, name.encode())
    return CFUNCTYPE(result, *arguments)(address)


class Loopback(device.Device):
    """Panda3D plays on whichever context is current."""

    def __init__(self, al, take):
        self._form = (CHANNELS, STEREO if take.channels == 2 else MONO, SAMPLE_TYPE, FLOAT)
        self._form += (device.FREQUENCY, take.rate)
        self._handle = call("alcLoopbackOpenDeviceSOFT", c_void_p, c_char_p)(None)
        create = call("alcCreateContext", c_void_p, c_void_p, c_void_p)
        self._context = create(self._handle, self._attributes(True))
        al.alcSetThreadContext(self._context)
        super().__init__(al)
        self.render = call("alcRenderSamplesSOFT", None, c_void_p, c_void_p, c_int)

    def _attributes(self, hrtf):
        return (c_int * 9)(*self._form, device.HRTF, hrtf, 0)

    def _reset(self, hrtf, rate):
        self._al.alcResetDeviceSOFT(self._handle, self._attributes(hrtf))

    def let_go(self):
        """Not yet: Panda3D has still to delete its sources."""

    def close(self):
        super().let_go()
        call("alcDestroyContext", None, c_void_p)(self._context)
        call("alcCloseDevice", c_bool, c_void_p)(self._handle)


class Studio:
    """A mixer whose clocks are the recording's length."""

    def __init__(self, take, cleanup):
        self.take, self.pieces, self.frames, self.lost = take, [], 0, 0.0
        self._updated, self._played = 0.0, {}
        home = Path(cleanup.enter_context(TemporaryDirectory()))
        session = launch.open_session(launch.Options(home=home, seed=0))
        self.settings = session.settings
        for key, value in take.settings.items():
            self.settings.override(key, value)
        for patched in (
            patch.dict(os.environ, ALSOFT_DRIVERS="null", MANGYOU_PERIOD=str(buffer.PERIODS[0])),
            patch.object(output, "Device", lambda al: Loopback(al, take)),
            patch.object(mixer, "perf_counter", lambda: self.now),
            patch.object(mixer, "sleep", self.render),
            patch.object(Strand, "played", property(lambda strand: self.played(strand))),
        ):
            cleanup.enter_context(patched)
        library = take.library or session.library
        self.mixer = mixer.Mixer(self.settings, library, lambda: self.now - self.lost, Random(take.seed))
        self.device = self.mixer.output.device
        cleanup.callback(self.device.close)
        cleanup.callback(self.mixer.close)

    @property
    def now(self):
        return self.frames / self.take.rate

    def played(self, strand):
        seconds, since = self._played.get(strand, (0, self.now))
        self._played[strand] = (seconds + (self.now - since) * strand.pitch, self.now)
        return self._played[strand][0]

    def render(self, seconds):
        frames = max(1, round(seconds * self.take.rate))
        if frames < 128:  # OpenAL's reverb crashes if a piece ends off a multiple of 4 while its room fades
            frames += -frames % 4
        piece = np.empty((frames, self.take.channels), np.float32)
        self.device.render(self.device._handle, piece.ctypes.data, len(piece))
        self.pieces.append(piece)
        self.frames += len(piece)

    def run_until(self, due):
        while self.now - self.lost < due - 1e-4:
            update = self._updated + (STEP if self.mixer.busy else IDLE)
            self.render(min(update, due + self.lost) - self.now)
            if self.now > update - 1e-4:
                self._updated = self.now
                self.mixer.update()
                if any(
                    each.stream and each.stream.waiting for p in self.mixer._playing for each in p.strands
                ):
                    time.sleep(STEP)  # another thread is decoding, in real time

    def perform(self, cue):
        if isinstance(cue, Change):
            self.settings.override(*cue)
            self.mixer.update()
        elif isinstance(cue, Stall):
            self.render(cue.seconds)
            self.lost += cue.seconds
        else:
            self.mixer.play(cue)


def record(take):
    with ExitStack() as cleanup:
        studio, cues = Studio(take, cleanup), []
        for due, cue in sorted(take.cues, key=lambda timed: timed[0]):
            studio.run_until(due)
            cues.append((studio.now, cue))
            studio.perform(cue)
        studio.run_until(take.seconds)
        return Recording(np.concatenate(studio.pieces), cues, take.rate, studio.device.hrtf)
