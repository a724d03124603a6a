"""Stream Runner's balance: python -m tests.bench.descent [PART] [SEEDS]"""

import sys
from contextlib import contextmanager
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from tests.games.runner.bot import Listener, descend
from tests.games.runner.solver import STAGES, solved, ways
from tests.games.runner.test_river_sounds import misnamed
from tests.models import MODELS, PERFECT
from tests.player import Player

PLACES = [range(first, first + 4) for first in range(1, 21, 4)]


@contextmanager
def playing(seed, **start):
    """Every other seed is in Chinese, and every other pair in mono."""
    changes = ["tutorials=false", f"audio.mono={str(seed % 4 > 1).lower()}"]
    with TemporaryDirectory() as home:
        player = Player(Path(home), "runner", ("en", "zh")[seed % 2], seed, changes=changes, **start)
        yield player
        player.close()


def solver(seeds=1000):
    for stage, level in STAGES.items():
        runs = {way: [solved("descent", seed, stage, way) for seed in range(seeds)] for way in ways(stage)}
        every, richest = [run for each in runs.values() for run in each], runs["falls"]
        clean = sum(run.won and not run.timing.misses for run in every)
        print(
            f"stage {stage}: {clean} of {len(every)} clean;",
            f"{min(run.time for run in every):.0f} to {max(run.time for run in every):.0f} s;",
            f"treasure at least {min(run.treasure for run in richest)}% (goal {level.treasure})",
        )
    for mode in ("classic", "stream"):
        runs = (solved(mode, seed, way=("falls", "cave")[seed % 2]) for seed in range(seeds))
        print(f"{mode}: {sum(not run.timing.misses for run in runs)} of {seeds} clean")


def classic(seeds=300):
    for name, model in MODELS.items():
        with playing(0) as player:
            listener, results = Listener(player, model, steers=False), []
            for _ in range(seeds):
                results.append(listener.finish())
                player.events[:], listener.read = player.events[-1:], 0
                player.do("listen", "tap")
        seconds = [result["seconds"] for result in results]
        print(
            f"classic, {name}: lasts {median(seconds):.1f} s (mean {mean(seconds):.1f}),",
            f"wins {mean(result['lives'] > 0 for result in results):.0%}",
        )


def descent(seeds=12):
    for name, model in MODELS.items():
        runs, minutes = [], []
        for seed in range(seeds):
            with playing(seed, mode="descent") as player:
                runs.append(descend(Listener(player, model, seed, "cave" if name == "novice" else "falls")))
                minutes.append(player.now / 60)
        totals = [sum(map(len, tries.values())) for tries in runs]
        print(f"{name}: finished {sum(bool(tries.get(20, [0])[-1]) for tries in runs)} of {seeds}")
        print(
            f"  tries in all: median {median(totals):.0f}, most {max(totals)}; {median(minutes):.0f} minutes"
        )
        print(
            "  most tries, by stage:", [max(len(tries.get(stage, ())) for tries in runs) for stage in STAGES]
        )
        firsts = [
            [tries[stage][0] for tries in runs for stage in place if stage in tries] for place in PLACES
        ]
        print("  won at the first try, by place:", *(f"{mean(map(bool, each)):.0%}" for each in firsts))
        print("  three stars at it, by place:", *(f"{each.count(3) / len(each):.0%}" for each in firsts))
        print(f"  and in all: {mean(stars == 3 for each in firsts for stars in each):.0%}")


def first_stages(seeds=50):
    def tries(seed):
        with playing(seed, mode="descent") as player:
            return descend(Listener(player, MODELS["novice"], seed), last=4)

    runs = [tries(seed) for seed in range(seeds)]
    print(
        "novice, stages 1 to 4, won within two tries:",
        [sum(len(run[n]) <= 2 for run in runs) for n in PLACES[0]],
    )
    print(f"  all four: {sum(max(map(len, run.values())) <= 2 for run in runs)} of {seeds}")


def routines(seeds=5):
    """Jump and slide alone, without a slip."""

    def stars(seed, level):
        with playing(seed, level=level) as player:
            return Listener(player, PERFECT, steers=False).finish()["stars"]

    earned = [stars(seed, level) for level in range(5, 21) for seed in range(seeds)]
    print(f"no steering: of {len(earned)} runs, {sum(map(bool, earned))} won, {earned.count(3)} with 3 stars")


def stream(seeds=20):
    def seconds(seed, model):
        with playing(seed, mode="stream") as player:
            return Listener(player, model, seed).finish()["seconds"]

    for name, model in MODELS.items():
        print(f"stream, {name}: lasts {median(seconds(seed, model) for seed in range(seeds)):.0f} s")


def classifier(rounds=2):
    for mono in (False, True):
        wrong, total = misnamed(mono, rounds)
        print(f"kind and lane, {'mono' if mono else 'stereo'}: {total - len(wrong)} of {total}", wrong)


if __name__ == "__main__":
    parts = {
        part.__name__: part for part in (solver, classic, first_stages, descent, routines, stream, classifier)
    }
    for part in sys.argv[1:2] or parts:
        parts[part](*map(int, sys.argv[2:]))
