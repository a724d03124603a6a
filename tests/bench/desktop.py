"""`python -m tests.bench.desktop [PART…] [--games …]`: the real window and sound server, beside pygame.

Sound is timed where it reaches a PulseAudio null sink, and keys from when they are sent to the X server.
"""

import argparse
import ctypes
import json
import shutil
import subprocess
import sys
from contextlib import contextmanager
from itertools import cycle
from random import Random
from statistics import median
from time import perf_counter, sleep

import numpy as np
import psutil

from game import catalog
from game.desktop.app import REST_AFTER
from tests.desk import AUDIBLE, eventually, open_desk

PYGAME = ("-m", "tests.bench.pygame_loop")
FRAME = 1000 / 60
random = Random(0)


def options(*changes):
    return ["--lang", "en", "--seed", "1", *(word for change in changes for word in ("--set", change))]


def silenced(*buses):
    return options("tutorials=false", *(f"volume.{bus}=0" for bus in buses))


def nap():
    """How long one tick's sleep really takes, which shows the stalls that are the machine's own."""
    began = perf_counter()
    sleep(0.002)
    return perf_counter() - began


class Bench:
    def __init__(self, desk, x11, display, games):
        self.desk, self.tape, self.games, self.missed = desk, desk.record(), games, 0
        self._x11, self._display, self._xtest = x11, display, ctypes.CDLL("libXtst.so.6")

    def report(self, what, value, unit, most=None, least=None, note=""):
        met = (most is None or value <= most) and (least is None or value >= least)
        goal = f"at most {most:.1f}" if most is not None else f"at least {least}" if least else ""
        self.missed += not met
        print(f"{what:44}{value:9.1f} {unit:4}{goal:16}{'' if met else 'MISSED':8}{note}", flush=True)

    @contextmanager
    def running(self, *arguments, spied=False, **how):
        shutil.rmtree(self.desk.home, ignore_errors=True)
        self.tape.pieces.clear()
        self.desk.spy_on(*arguments) if spied else self.desk.launch(*arguments, **how)
        yield self.desk.game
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

    def key_delays(self, count):
        """Each press waits for silence, so that the next sound is its answer."""
        delays, keys, end = [], cycle(("Left", "Right")), perf_counter() + count * 0.7
        while len(delays) < 3 or (len(delays) < count and perf_counter() < end):
            sleep(random.uniform(0.02, 0.04))  # in step with no loop
            if np.abs(self.tape.since(perf_counter() - 0.04)).max(initial=0) < AUDIBLE / 2:
                delays.append(self.until_heard(self.press(next(keys))))
            assert perf_counter() < end + 60, "it never fell silent"
        return median(delays), f"{len(delays)} presses, slowest {max(delays):.0f}"

    # The parts

    def keys(self):
        with self.running(program=PYGAME):
            baseline, note = self.key_delays(40)
        self.report("key to sound, pygame", baseline, "ms", note=note)
        for view, most in (("dark", baseline / 2), ("3d", baseline + FRAME)):
            for game in self.games:
                with self.running(game, "--view", view, *silenced("speech", "music", "ambience")):
                    sleep(1)
                    delay, note = self.key_delays(11)
                self.report(f"key to sound, {game}, {view}", delay, "ms", most, note=note)
        with self.running(*silenced("speech", "music")):
            rested = [sleep(REST_AFTER + 0.3) or self.until_heard(self.press("Right")) for _ in range(5)]
        self.report("key to sound, dark lobby, after a rest", median(rested), "ms", note="5 presses")

    def start(self):
        def once(*arguments, **how):
            began = perf_counter()
            with self.running(*arguments, wait=False, **how):
                delay = self.until_heard(began)
                self.desk.find_window()
                return delay

        runs = [
            (once(program=PYGAME), once(*options()), once(*silenced("effects", "music"))) for _ in range(5)
        ]
        baseline, sound, word = map(median, zip(*runs, strict=True))
        self.report("start to first sound, pygame", baseline, "ms")
        self.report("start to first sound", sound, "ms", 1.5 * baseline)
        self.report("start to first word", word, "ms", 3 * baseline)

    def idle(self):
        def measure(*arguments, **how):
            with self.running(*arguments, **how) as program:
                process = psutil.Process(program.pid)
                sleep(REST_AFTER + 1)
                return process.cpu_percent(8), process.memory_info().rss / 1e6

        for name, figures, goals in (
            ("pygame", measure(program=PYGAME), (None, None)),
            ("dark lobby with music", measure(*options()), (10, 200)),
        ):
            self.report(f"idle CPU, {name}", figures[0], "%", goals[0])
            self.report(f"memory, {name}", figures[1], "MB", goals[1])

    def dropouts(self):
        """The engine never falls silent, so a run of zeros is the sound server making up for the game."""
        with self.running("meteors", *options("tutorials=false", "meteors.training=600")):
            busy = self.desk.start(sys.executable, "-c", "while True: pass")
            sleep(2)
            stolen = psutil.cpu_times().steal
            silent = ~self.tape.listen(60).any(axis=1)
            busy.terminate()
        gaps = np.count_nonzero(silent[2:] & silent[1:-1] & ~silent[:-2])
        note = f"the host kept the cores for {psutil.cpu_times().steal - stolen:.1f} s"
        self.report("dropouts in 60 s with one core busy", gaps, "", 0, note=note)

    def stalls(self):
        for game in (game for game in self.games if catalog.GAMES[game].timed):
            with self.running(game, *options("tutorials=false"), spied=True):
                sleep(1)
                began, naps = perf_counter(), []
                while perf_counter() < began + 20:
                    self.press(random.choice(("Left", "Right", "Up", "space")))
                    naps += [nap() for _ in range(180)]
                longest = max(self.desk.noted("stall", began), default=0)
            note = f"a bare loop beside it: {1000 * max(naps):.1f}; the game's counts from 8"
            self.report(f"longest stall, {game}, dark", 1000 * longest, "ms", 20, note=note)

    def switches(self):
        """From the key to the start of its sound in the mixer, or to its picture."""
        for game in self.games:
            with self.running(*options(), spied=True):
                sleep(0.5)
                for _ in range(list(catalog.GAMES).index(game)):
                    self.press("Right")
                    sleep(0.02)  # or X's clients take it for a held key
                sleep(0.2)
                self.report(f"entering {game}", self.until_noted(self.press("Return"), "state", game), "ms")
                pressed = self.press("F2")
                eventually(lambda: self.desk.screenshot()[::20, ::20].any(), "the picture")
                self.report(f"dark to 3D, {game}", 1000 * (perf_counter() - pressed), "ms")
        with self.running("meteors", *options(), spied=True):
            sleep(1)
            self.report("hurrying a line", self.until_noted(self.press("Control_L", [1]), "pace"), "ms")
            self.press("Control_L", [0])
        with self.running(*options(), spied=True):
            sleep(1)
            self.report("cursor move to its word", self.until_noted(self.press("Right"), "say"), "ms")
            for key in ("Escape", "Return", "Left"):  # the settings, which end with the language
                self.until_noted(self.press(key), "say")
            self.report("switching language", self.until_noted(self.press("Return"), "say"), "ms")
            eventually(lambda: '"zh"' in "".join(path.read_text() for path in self.desk.home.glob("*.toml")))

    def drive(self):
        """Twenty minutes of two presses a second, with the program's start."""
        for game in self.games:
            commands = "".join(
                f"{random.choice(('left', 'right', 'up', 'tap'))}\nwait 0.5\n" for _ in range(2400)
            )
            command = [
                sys.executable,
                "-m",
                "game",
                "drive",
                game,
                *options(),
                "--home",
                self.desk.folder / game,
            ]
            began = perf_counter()
            events = subprocess.run(
                command, input=commands.encode(), stdout=subprocess.PIPE, check=True
            ).stdout
            speed = json.loads(events.splitlines()[-1])["t"] / (perf_counter() - began)
            self.report(f"drive, {game}", speed, "×", least=300)


def main():
    parts = ("start", "idle", "keys", "dropouts", "stalls", "switches", "drive")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(parts)}; all without one")
    parser.add_argument("--games", nargs="+", choices=catalog.GAMES, default=list(catalog.GAMES))
    args = parser.parse_args()
    if unknown := set(args.parts) - set(parts):
        parser.error(f"unknown part: {', '.join(unknown)}")
    with open_desk() as desk, desk.x11() as (x11, display):
        bench = Bench(desk, x11, display, args.games)
        for part in args.parts or parts:
            getattr(bench, part)()
    sys.exit(f"Goals missed: {bench.missed}" if bench.missed else 0)


if __name__ == "__main__":
    main()
