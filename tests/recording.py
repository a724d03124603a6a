"""Records the real mixer, HRTF included, through OpenAL's wave driver. That runs only in real time and reads
its config once, so each take has a process of its own, and `record` runs them side by side."""

import os
import pickle
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from game import assets, launch
from game.core.base import clock
from game.core.content.library import Library

RATE = 48_000
HEADER, FRAME = 68, 8  # bytes
STEP = 0.01
STALL, RETAKES, SHORT = 0.06, 3, 10  # a short take that the machine stalled for this long is made again


class Change(NamedTuple):
    """In place of a cue: a setting changes. One that reopens the device starts the recording again."""

    key: str
    value: object


@dataclass
class Take:
    cues: list  # of (seconds, cue)
    seconds: float
    settings: dict = field(default_factory=dict)


@dataclass
class Recording:
    samples: object  # frames of left and right
    cues: list  # of (seconds, cue), as they really fell: a busy machine makes them late
    stall: float  # the longest

    def between(self, start, end):
        return self.samples[round(start * RATE) : round(end * RATE)]

    def after(self, index, start, end):
        """Counting from a cue."""
        return self.between(self.cues[index][0] + start, self.cues[index][0] + end)


class Played:
    """A game on the virtual clock, played with the commands of `mangyou drive`, that keeps its cues."""

    def __init__(self, home, game=None, changes=(), seed=1, lang="en"):
        self.cues = []
        session = launch.open_session(
            launch.Options(home=home, seed=seed, changes=[f"lang={lang}", *changes])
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


def record(*takes):
    with ThreadPoolExecutor(len(takes)) as pool:
        return list(pool.map(_steadiest, takes))


def _steadiest(take):
    best = _record(take)
    for _ in range(RETAKES if take.seconds < SHORT else 0):
        if best.stall > STALL:
            best = min(best, _record(take), key=lambda recording: recording.stall)
    return best


def _record(take):
    import numpy as np

    with TemporaryDirectory() as name:
        folder = Path(name)
        wave = f"\n[general]\nsample-type = float32\n[wave]\nfile = {folder / 'mix.wav'}\n"
        (folder / "openal.conf").write_text(
            (assets.CONFIG / "openal.conf").read_text("utf-8") + wave, "utf-8"
        )
        done = subprocess.run(
            [sys.executable, "-c", "from tests.recording import perform; perform()", folder],
            input=pickle.dumps(take),
            stdout=subprocess.PIPE,
            env=os.environ | {"ALSOFT_CONF": str(folder / "openal.conf"), "ALSOFT_DRIVERS": "wave"},
            cwd=Path(__file__).parent.parent,
            check=True,
        )
        data = (folder / "mix.wav").read_bytes()
    assert data[HEADER - 8 : HEADER - 4] == b"data" and int.from_bytes(data[24:28], "little") == RATE
    samples = np.frombuffer(data, np.float32, offset=HEADER).reshape(-1, 2)
    times, stall = pickle.loads(done.stdout)
    return Recording(samples, [(when, cue) for when, (_, cue) in zip(times, take.cues, strict=True)], stall)


def perform():
    """The recording's length is the clock. After a stall all that follows is later, and never crowded."""
    from game.desktop.mixer import Mixer

    folder, take = Path(sys.argv[1]), pickle.load(sys.stdin.buffer)
    settings = launch.open_session(launch.Options(home=folder, seed=0)).settings
    for key, value in take.settings.items():
        settings.override(key, value)
    if any(getattr(cue, "rate", 1) != 1 for _, cue in take.cues):
        import game.desktop.stretch  # noqa: F401 (as the game has, by the time anybody hurries)
    mixer = Mixer(settings, Library())
    assert mixer.output.valid

    def position():
        return max(0, (folder / "mix.wav").stat().st_size - HEADER) / FRAME / RATE

    now, last, times, stall = -0.1, position(), [], 0
    for due, cue in [*take.cues, (take.seconds, None)]:
        while now < due:
            began = time.perf_counter()
            time.sleep(STEP)
            mixer.update()
            stall = max(stall, time.perf_counter() - began)
            here = position()
            now, last = now + max(0, min(here - last, 5 * STEP)), here
        if isinstance(cue, Change):
            settings.override(*cue)
        elif cue:
            mixer.play(cue)
        times.append(position())
    mixer.close()
    pickle.dump((times[:-1], stall), sys.stdout.buffer)
