"""Forest Match's figures: `python -m tests.bench.match3`."""

from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import thread_time

from game.games.match3 import board as boards
from game.games.match3.rules import Level
from tests.games.match3.playing import TUNING, Listener, medians
from tests.player import Player

SEEDS = 20


def report(name, seconds):
    usual, slow = median(seconds) * 1000, quantiles(seconds, n=100)[-1] * 1000
    print(f"{name}: median {usual:.2f} ms, 99th percentile {slow:.2f} ms")


def rules():
    random, times = Random(0), []
    for number in [1, 12] * 100:
        level = Level.deal(TUNING, number, random)
        swaps = boards.swaps(level.board)
        while swaps and level.moves:
            swap, start = random.choice(swaps), thread_time()
            level.swap(TUNING, swap.start, swap.end, random)
            swaps = boards.swaps(level.board)
            times.append(thread_time() - start)
    report("Resolve a move and list all swaps", times)


def bot(home, lang):
    listeners = []
    for seed in range(SEEDS):
        player = Player(home / f"{lang}{seed}", "match3", lang, seed, changes=["tutorials=false"])
        listeners.append(Listener(player).play_to(14))
        player.close()
    reached, (presses, seconds) = sum(each.level == 14 for each in listeners), medians(listeners)
    print(
        f"{lang} bot: level 14 on {reached}/{SEEDS} seeds; median {presses} presses, {seconds:.1f} s a move"
    )


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        rules()
        for lang in ("zh", "en"):
            bot(Path(folder), lang)
