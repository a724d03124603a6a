"""Arrow after Arrow: solvability, timings, the simulated play behind the grades, and the puzzles.

python -m tests.bench.arrows [boards] [grades] [listeners] [sixty] [ticks] [frames]
"""

import gc
import math
import sys
from collections import Counter
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, thread_time

from game import assets
from game.core.base.files import read_toml
from game.games.arrows import rules
from game.games.arrows.generator import generate
from game.games.arrows.puzzles import generator as puzzles
from game.games.arrows.puzzles.level import Level
from game.games.arrows.puzzles.scene import STEPS_A_TICK
from game.games.arrows.puzzles.script import LEVELS
from game.games.arrows.puzzles.solver import Solver, at_once
from game.games.arrows.tuning import Tuning
from tests.games.arrows.bots import Listener, blockers, click, waves
from tests.models import MODELS
from tests.player import Player

SEEDS, RUNS = 10_000, 9
TUNING = read_toml(assets.CONFIG / "games" / "arrows.toml", Tuning)
# The paces are assumptions, not measurements of people. Seconds to check an arrow, and to click it:
BY_EYE = {"S": (0.25, 0.45), "A": (0.45, 0.7), "B": (0.8, 1.0)}
# A model player, and its seconds of thought before a launch:
BY_EAR = {"S": (MODELS["expert"], 0.0), "A": (MODELS["median"], 0.5), "B": (MODELS["novice"], 2.0)}


@contextmanager
def playing(seed, *changes, **start):
    with TemporaryDirectory() as home:
        player = Player(Path(home), "arrows", seed=seed, changes=["tutorials=false", *changes], **start)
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


def by_ear(player, random, model, think):
    Listener(player, model, random.random(), think).finish()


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


def listeners():
    for name, model in MODELS.items():
        classic, largest = [], []
        for seed in range(RUNS):
            with playing(seed) as player:
                Listener(player, model, seed).finish()
                classic.append(player.look()["seconds"])
            deepest = ("arrows.endless.first_size=9", "arrows.endless.first_waves=40")
            with playing(seed, *deepest, mode="endless") as player:
                listener = Listener(player, model, seed)
                while not listener.level().starting("arrows.win"):
                    player.do("tap")
                largest.append(player.look()["seconds"])
        for what, times in (("Classic", classic), ("9×9", largest)):
            print(f"{name}, {what}: median {median(times):.0f} s, most {max(times):.0f} s")


def sixty():
    levels = [LEVELS.read(number, Level) for number in LEVELS.numbers]
    lucks = [at_once(Solver().solve(level.board)).luck for level in levels]
    for start in range(0, len(levels), 12):
        chapter, luck = levels[start : start + 12], lucks[start : start + 12]
        counts, grades = [len(rules.arrows(each.board)) for each in chapter], [each.grade for each in chapter]
        print(f"from {start + 1}: {min(counts)}-{max(counts)} arrows, grades {grades},", end=" ")
        print(f"luck {luck[0]:.1%} at first and {median(luck):.1%} in the median")
    chances = [1.0, 0.0, 0.0]  # of three stars on exactly none, one and two of the last forty
    for luck in lucks[20:]:
        chances = [
            now * (1 - luck) + fewer * luck for fewer, now in zip([0, *chances], chances, strict=False)
        ]
    print(f"any free arrow, last forty: {sum(lucks[20:]):.2f} expected; over two: {1 - sum(chances):.1%}")


def sliced(work, costs):
    """Do it as the game would, counting each tick's CPU in tenths of a millisecond. Gives its ticks too."""
    ticks = 0
    while True:
        start, ticks = thread_time(), ticks + 1
        try:
            for _ in range(STEPS_A_TICK):
                next(work)
        except StopIteration as done:
            return done.value, ticks
        finally:
            costs[math.ceil(10_000 * (thread_time() - start))] += 1


def ticks():
    """A board from each seed, up the ladder in turn, and its first hint, which is the hardest."""
    gc.freeze()  # as the program does
    costs, ladder, waits, missed, lucks = Counter(), TUNING.puzzles.ladder, {"board": [], "hint": []}, 0, []
    for seed in range(SEEDS):
        work = puzzles.generate(ladder[seed % len(ladder)], Random(seed), TUNING.puzzles.effort)
        made, making = sliced(work, costs)
        verdict, hinting = sliced(Solver().solve(made.board), costs)
        assert verdict.par and verdict.grade > 1
        missed += bool(made.miss)
        lucks.append(verdict.luck)
        waits["board"].append(2 * making)
        waits["hint"].append(2 * hinting)
    waits["hint on one of the sixty"] = [
        2 * sliced(Solver().solve(LEVELS.read(number, Level).board), costs)[1] for number in LEVELS.numbers
    ]
    print(f"{SEEDS} boards, all solvable, and none in any order; {missed} short of the recipe")
    print(f"luck: median {median(lucks):.1%}, most {max(lucks):.1%}")
    over = sum(count for tenths, count in costs.items() if tenths > 20)
    usual, most = median(costs.elements()) / 10, max(costs) / 10
    print(f"{costs.total()} ticks: median {usual} ms of CPU, most {most} ms; {over} over 2 ms")
    for what, each in waits.items():
        print(f"a {what} arrives in {median(each):.0f} ms of play, and {max(each)} at most")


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
    benches = {each.__name__: each for each in (boards, grades, listeners, sixty, ticks, frames)}
    for name in sys.argv[1:] or benches:
        benches[name]()
