"""Arrow after Arrow: solvability, timings, and the simulated play behind the grade thresholds.

python -m tests.bench.arrows [boards] [grades] [frames]
"""

import math
import sys
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, thread_time

from game import assets
from game.core.base.files import read_toml
from game.games.arrows.generator import generate
from game.games.arrows.tuning import Tuning
from tests.games.arrows.bots import Listener, blockers, click, waves
from tests.player import Player

SEEDS, RUNS = 10_000, 9
TUNING = read_toml(assets.CONFIG / "games" / "arrows.toml", Tuning)
# The paces are assumptions, not measurements of people. Seconds to check an arrow, and to click it:
BY_EYE = {"S": (0.25, 0.45), "A": (0.45, 0.7), "B": (0.8, 1.0)}
# Seconds a key, seconds of thought before a launch, and whether its line is scanned again first:
BY_EAR = {"S": (0.3, 1.5, False), "A": (0.4, 2.5, True), "B": (0.6, 5.0, True)}


@contextmanager
def playing(seed, *changes):
    with TemporaryDirectory() as home:
        player = Player(Path(home), "arrows", seed=seed, changes=["tutorials=false", *changes])
        try:
            yield player
        finally:
            player.close()


def boards():
    unsolvable = off_recipe = count = 0
    for seed in range(SEEDS):
        random = Random(seed)
        for recipe in (*TUNING.generated, TUNING.daily, TUNING.endless.recipe(1 + seed % 20)):
            found, count = waves(generate(recipe, random)), count + 1
            unsolvable += found is None
            if found and recipe in TUNING.generated:
                off_recipe += len(found) != recipe.waves or len(found[0]) > recipe.free
    print(f"{count} boards, {SEEDS} seeds: {unsolvable} unsolvable, {off_recipe} of Classic's off recipe")
    for level in (11, 15, 40):
        recipe, times, depths = TUNING.endless.recipe(level), [], []
        for seed in range(100):
            start = thread_time()
            board = generate(recipe, Random(seed))
            times.append(1000 * (thread_time() - start))
            depths.append(len(waves(board)))
        print(f"{recipe}: median {median(times):.1f} ms, most {max(times):.1f} ms of CPU;", end=" ")
        print(f"{min(depths)} to {max(depths)} waves")


def by_eye(player, random, check, reach):
    """Checks arrows, the nearest to the last launch first, until one is free."""
    last = (0, 0)
    while not (view := player.look())["grade"]:
        if view["phase"] == "result":
            player.do("listen", "tap", "listen")
            continue
        in_way = blockers(view["board"])
        order = sorted(in_way, key=lambda cell: math.dist(cell, last) + 2 * random.random())
        checked, last = next((n, cell) for n, cell in enumerate(order, 1) if not in_way[cell])
        player.do(f"wait {(checked * check + reach) * random.lognormvariate(0, 0.3):.3f}")
        click(player, last)


def by_ear(player, random, press, think, recheck):
    Listener(player, press, lambda: think * random.lognormvariate(0, 0.3), recheck).finish()


def grades():
    for sense, view, play, paces in (("picture", "3d", by_eye, BY_EYE), ("dark", "dark", by_ear, BY_EAR)):
        medians = []
        for pace in paces.values():
            times = []
            for seed in range(RUNS):
                with playing(seed, f"view='{view}'") as player:
                    player.do(*["listen"] * (play is by_eye))
                    play(player, Random(seed), *pace)
                    times.append(player.look()["seconds"])
            medians.append(median(times))
        limits = [10 * math.ceil(1.1 * each / 10) for each in medians]
        print(f"{sense} = {limits}, from medians of {[round(each) for each in medians]} s")


def frames():
    from tests.screen import Screen

    for size in (4, 9):
        with playing(1, "view='3d'", f"arrows.endless.first_size={size}") as player:
            player.do("point modes")
            player.choose("Endless")
            screen, python, whole, nodes = Screen(player, (1280, 720)), [], [], set()
            for cell in [cell for wave in waves(player.look()["board"]) for cell in wave][:10]:
                click(player, cell)
                for _ in range(10):
                    player.do("wait 0.034")
                    start, wall = thread_time(), perf_counter()
                    screen.picture.draw()
                    whole.append((thread_time() - start, perf_counter() - wall))
                    start = thread_time()
                    screen.picture.view.draw(player.director.game.now)
                    python.append(thread_time() - start)
                    nodes.add(screen.window.world.count_num_descendants())
            cpu, wall = (1000 * median(each) for each in zip(*whole, strict=True))
            print(f"{size}×{size}, software renderer: {cpu:.1f} ms of CPU a frame ({wall:.1f} ms in all),")
            print(f"  {1000 * median(python):.2f} ms of it the view's Python; node counts {sorted(nodes)}")
            screen.window.close()


if __name__ == "__main__":
    for name in sys.argv[1:] or ("boards", "grades", "frames"):
        {"boards": boards, "grades": grades, "frames": frames}[name]()
