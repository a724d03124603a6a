"""Runs a program on a private desk, presses its keys, and times what is heard."""

import ctypes
import shutil
from contextlib import contextmanager
from itertools import cycle
from random import Random
from time import perf_counter, sleep

import numpy as np

from tests.desk import AUDIBLE, eventually
from tests.games.stories.playing import write

random = Random(0)


class Rig:
    def __init__(self, desk, x11, display):
        self.desk, self.tape, self.missed = desk, desk.record(), 0
        self._x11, self._display, self._xtest = x11, display, ctypes.CDLL("libXtst.so.6")

    def report(self, what, value, unit, most=None, least=None, note=""):
        met = (most is None or value <= most) and (least is None or value >= least)
        goal = f"at most {most:.1f}" if most is not None else f"at least {least}" if least else ""
        self.missed += not met
        print(f"{what:44}{value:9.1f} {unit:4}{goal:16}{'' if met else 'MISSED':8}{note}", flush=True)

    def report_delays(self, what, delays, most=None):
        note = f"{len(delays)} presses, nine in ten within {np.percentile(delays, 90):.1f}"
        self.report(what, np.median(delays), "ms", most, note=f"{note}, slowest {max(delays):.0f}")
        return np.median(delays)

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
        """Each press waits for silence, so the next sound is its answer. Every press counts."""
        delays, keys, end = [], cycle(keys), perf_counter() + count * (rest + 20)
        while len(delays) < count:
            sleep(rest + random.uniform(0.02, 0.04))  # in step with no loop
            if np.abs(self.tape.since(perf_counter() - 0.04)).max(initial=0) < AUDIBLE / 2:
                delays.append(self.until_heard(self.press(next(keys))))
            assert perf_counter() < end, "it never fell silent"
        return delays

    def gaps(self, seconds):
        """The runs of zeros in a sound that never falls silent: the server making up for what came late."""
        began = perf_counter()
        sleep(seconds)
        silent = ~self.tape.since(began).any(axis=1)
        assert silent.mean() < 0.5, "nothing was playing"
        return np.sum(silent[2:] & silent[1:-1] & ~silent[:-2])
