"""The voyage's balance, by model players: python -m tests.bench.voyage [SEEDS]"""

import sys
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from tests.games.meteors.voyagers import DARING, Listener, Masher, Pilot, Reflex, voyage
from tests.models import MODELS, PERFECT
from tests.player import Player

REGIONS = [range(first, first + 6) for first in range(1, 31, 6)]
ROUTINES = {
    "idle": Pilot,
    "masher": Masher,
    "reflex": lambda player, seed: Reflex(player, MODELS["expert"], 0, seed),
}


def played(seed, fly, **start):
    """Its result and minutes. Every other seed is in Chinese, and every other pair in mono."""
    mono, lang = seed % 4 > 1, ("en", "zh")[seed % 2]
    with TemporaryDirectory() as home:
        player = Player(
            Path(home), "meteors", lang, seed, changes=[f"audio.mono={str(mono).lower()}"], **start
        )
        if player.look()["phase"] == "menu":
            player.do("tap")
        result = fly(player, seed, mono)
        player.close()
        return result, player.now / 60


def whole_voyage(name, seeds):
    def fly(player, seed, mono):
        return voyage(Listener(player, MODELS[name], DARING[name], seed, mono))

    runs, minutes = zip(*(played(seed, fly, mode="voyage") for seed in seeds), strict=True)
    totals = [sum(map(len, tries.values())) for tries in runs]
    most = [max(len(tries.get(number, ())) for tries in runs for number in region) for region in REGIONS]
    print(f"{name}: finished {sum(bool(tries.get(30, [0])[-1]) for tries in runs)} of {len(seeds)}")
    print(f"  tries in all: median {median(totals):.0f}, most {max(totals)}; {median(minutes):.0f} minutes")
    print(f"  most tries at one mission, by region: {most}")
    best = mean(stars[0] == 3 for tries in runs for stars in tries.values())
    print(f"  three stars at the first try: {best:.0%}")


def routine(name, seeds):
    def fly(player, seed, mono):
        return ROUTINES[name](player, seed).fly()["stars"]

    stars = [played(seed, fly, level=level)[0] for level in range(4, 31) for seed in seeds]
    print(
        f"{name}: of {len(stars)} flights, {sum(map(bool, stars))} won and {stars.count(3)} had three stars"
    )


def endless(name, model, seeds):
    def fly(player, seed, mono):
        return Listener(player, model, 0, seed, mono).fly()["leg"]

    legs, minutes = zip(*(played(seed, fly, mode="endless") for seed in seeds), strict=True)
    print(f"endless, {name}: falls in leg {median(legs):.0f}, after {median(minutes):.0f} minutes")


def main(seeds):
    for name in MODELS:
        whole_voyage(name, seeds)
    for name in ROUTINES:
        routine(name, seeds)
    for name, model in {**MODELS, "perfect": PERFECT}.items():
        endless(name, model, seeds)


if __name__ == "__main__":
    main(range(int(sys.argv[1]) if sys.argv[1:] else 20))
