"""Runs a program on a private desk, presses its keys, and times what is heard."""

import ctypes
import shutil
from contextlib import contextmanager
from itertools import cycle
from random import Random
from statistics import median
from time import perf_counter, sleep

import numpy as np

from tests.desk import AUDIBLE, eventually
from tests.games.stories.playing import write

SETTLED = 0.1  # seconds after a host's pause, by when the sound server is back in step
random = Random(0)


class Rig:
    def __init__(self, host, desk, x11, display):
        self.host, self.desk, self.tape, self.missed = host, desk, desk.record(), 0
        self._x11, self._display, self._xtest = x11, display, ctypes.CDLL("libXtst.so.6")

    def report(self, what, value, unit, most=None, least=None, note=""):
        met = (most is None or value <= most) and (least is None or value >= least)
        goal = f"at most {most:.1f}" if most is not None else f"at least {least}" if least else ""
        self.missed += not met
        print(f"{what:44}{value:9.1f} {unit:4}{goal:16}{'' if met else 'MISSED':8}{note}", flush=True)

    @contextmanager
    def running(self, *arguments, spied=False, story="", **how):
        shutil.rmtree(self.desk.home, ignore_errors=True)
        if story:
            self.desk.home.mkdir()
            write(self.desk.home, story)
        self.tape.pieces.clear()
        self.desk.spy_on(*arguments) if spied else self.desk.launch(*arguments, **how)
        try:
            yield self.desk.game
        finally:  # a dead game is the likeliest cause of any other failure
            assert self.desk.game.poll() is None and "Traceback" not in self.desk.terminal, self.desk.terminal
        self.desk.game.terminate()
        self.desk.game.wait()
        sleep(0.15)

    def press(self, key, downs=(1, 0)):
        """Without starting xdotool, which takes longer than what is being timed. Returns when."""
        symbol = ctypes.c_ulong(self._x11.XStringToKeysym(key.encode()))
        code = self._x11.XKeysymToKeycode(self._display, symbol) & 0xFF
        for down in downs:
            self._xtest.XTestFakeKeyEvent(self._display, code, down, ctypes.c_ulong(0))
        sent = perf_counter()
        self._x11.XFlush(self._display)
        return sent

    def until_heard(self, start):
        return 1000 * (eventually(lambda: self.tape.onset(start), "a sound") - start)

    def until_noted(self, start, kind, prefix=""):
        def found():
            return [when for when, what in self.desk.notes(kind, start) if (what or "").startswith(prefix)]

        return 1000 * (eventually(found, f"{kind} {prefix}")[0] - start)

    def key_delays(self, count, keys=("Left", "Right"), rest=0.0):
        """Each press waits for silence, so the next sound is its answer. A host's pause voids it."""
        delays, keys, end = [], cycle(keys), perf_counter() + count * (rest + 20)
        while len(delays) < count:
            sleep(rest + random.uniform(0.02, 0.04))  # in step with no loop
            if np.abs(self.tape.since(perf_counter() - 0.04)).max(initial=0) < AUDIBLE / 2:
                delay = self.until_heard(pressed := self.press(next(keys)))
                if not self.host.paused(pressed - SETTLED, pressed + delay / 1000):
                    delays.append(delay)
            assert perf_counter() < end, "it never fell silent"
        return median(delays), f"{count} presses, slowest {max(delays):.0f}"

    def gaps(self, seconds):
        """When each run of zeros arrived in a sound that never falls silent: the server making up for it."""
        began = perf_counter()
        sleep(seconds)
        pieces = [(when, data) for when, data in self.tape.pieces if when >= began]
        arrived = np.repeat([when for when, _ in pieces], [len(data) // 8 for _, data in pieces])
        samples = np.frombuffer(b"".join(data for _, data in pieces), np.float32).reshape(-1, 2)
        silent = ~samples.any(axis=1)
        assert silent.mean() < 0.5, "nothing was playing"
        return arrived[2:][silent[2:] & silent[1:-1] & ~silent[:-2]]
