"""`python -m tests.bench.terminal`: `text` and `drive` through real pipes, in each mode and language."""

import json
import subprocess
import sys
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from game import catalog
from game.core.content.lines import LANGS
from tests.games.stories.playing import chain, write
from tests.modes import ENDS

OWN = {"long": chain(160, 100), "limit": chain(10_000, 5)}  # ten times our size, and the most scenes allowed
random = Random(0)


def command(front_end, game, mode, level, lang, home):
    home.mkdir()
    if game in OWN:
        write(home, OWN[game], game)
    options = ("--lang", lang, "--seed", "1", "--set", "tutorials=false", "--home", home)
    start = [f"--mode={mode}"] * bool(mode) + [f"--level={level}"] * bool(level)
    return [sys.executable, "-X", "utf8", "-m", "game", front_end, game, *start, *options]


def text(game, *where):
    """To the last line of each answer, which is found by typing an unknown command after it."""

    def answer(typed, began):
        program.stdin.write(f"{typed}xyzzy\n")
        program.stdin.flush()
        next(line for line in program.stdout if "xyzzy" in line)
        return 1000 * (perf_counter() - began)

    began, pipes = perf_counter(), {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command("text", game, *where), **pipes) as program:
        start = answer("", began)
        moves = [answer(f"{random.choice('ttlrun')}\n", perf_counter()) for _ in range(300)]
        program.communicate()
    return f"text: start {start:4.0f} ms, answer {median(moves):4.1f} ms, slowest {max(moves):3.0f} ms"


def drive(game, *where):
    """Twenty minutes of two presses a second, with the program's start."""
    presses = "".join(f"{random.choice(('left', 'right', 'up', 'tap'))}\nwait 0.5\n" for _ in range(2400))
    arguments, began = command("drive", game, *where), perf_counter()
    events = subprocess.run(arguments, input=presses.encode(), stdout=subprocess.PIPE, check=True).stdout
    return f"drive: {json.loads(events.splitlines()[-1])['t'] / (perf_counter() - began):4.0f}× real time"


if __name__ == "__main__":
    for game, mode, level in (*ENDS, *((name, "", 0) for name in OWN)):
        for lang in LANGS:
            with TemporaryDirectory() as folder:
                front_ends = (drive, text) if game in OWN or not catalog.GAMES[game].timed else (drive,)
                figures = [run(game, mode, level, lang, Path(folder) / run.__name__) for run in front_ends]
            print(f"{game:8}{mode:16}{level or '':3} {lang}", *figures, sep="   ", flush=True)
