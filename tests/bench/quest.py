"""The Quest's figures. `python -m tests.bench.quest [passes] [seconds] [ticks] [dailies]`."""

import sys
from datetime import date, timedelta
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from time import thread_time

from game.core.base.actions import Action
from game.games.match3.quest.level import PART, PARTS
from game.games.match3.quest.script import DAILIES
from tests.bench.match3 import report
from tests.games.match3 import questers
from tests.games.match3.playing import TUNING
from tests.games.match3.questers import LEVELS, Listener, level_of, passes, played
from tests.player import Player

FIRST_SEED = 1000  # the levels were tuned on those under 100
SEEDS = {questers.planner: 50, questers.listener: 100, questers.first_for_the_goal: 50, questers.first: 50}
BY_EAR = ("tutorials=false", "match3.focus=true")


def table(home):
    rates = {}
    for number in LEVELS.numbers:
        rates[number] = [passes(bot, number, range(FIRST_SEED, FIRST_SEED + n)) for bot, n in SEEDS.items()]
        print(number, *level_of(number).name, *(f"{rate:.0%}" for rate in rates[number]), flush=True)
    groups = {name: range(PART * n + 1, PART * (n + 1) + 1) for n, name in enumerate(PARTS)}
    print("mean (least to most) for", *(bot.__name__ for bot in SEEDS))
    for name, numbers in {**groups, "first five": range(1, 6), "last twenty": range(41, 61)}.items():
        columns = zip(*map(rates.get, numbers), strict=True)
        print(name, *(f"| {mean(each):.0%} ({min(each):.0%}-{max(each):.0%})" for each in columns))


def seconds(home):
    for lang, patient in (("zh", False), ("en", False), ("zh", True), ("en", True)):
        heard = {}
        for number in LEVELS.numbers:
            for seed in range(FIRST_SEED, FIRST_SEED + (5 if level_of(number).rival else 1)):
                player = Player(
                    home / f"{lang}{patient}{number}{seed}",
                    "match3",
                    lang,
                    seed,
                    changes=BY_EAR,
                    level=number,
                )
                heard.setdefault(number, []).append(Listener(player, patient).play())
                player.close()
        levels = {number: mean(n for each in games for n in each.seconds) for number, games in heard.items()}
        slowest, games = max(levels, key=levels.get), [each for games in heard.values() for each in games]
        moves, figures = (
            [n for each in games for n in getattr(each, name)] for name in ("seconds", "weighing")
        )
        print(
            f"{lang}, {'every word' if patient else 'figures'}: a move {mean(levels.values()):.1f} s,"
            f" {levels[slowest]:.1f} s in level {slowest}, {mean(n > 8 for n in moves):.0%} over 8 s;"
            f" a swap weighed in {median(figures):.2f} s, {max(figures):.2f} s at most"
        )


def ticks(home):
    """On the widest boards. A key's time runs to its first sound."""
    times = {
        "A tick while swaps are weighed": [],
        "Tab": [],
        "Space": [],
        "An arrow": [],
        "A move's whole tick": [],
    }
    for number in (46, 52, 53, 54, 56, 58, 59, 60):
        player = Player(home / f"ticks{number}", "match3", changes=BY_EAR, level=number)
        director, output, heard = player.director, player.director.output, []
        player.do("listen")
        send = output.send
        output.send = lambda *cue, heard=heard, send=send: (heard.append(thread_time()), send(*cue))
        while player.look()["phase"] == "play":
            for name, key in (("An arrow", Action.LEFT), ("Tab", Action.NEXT), ("Space", Action.TAP)):
                heard.clear()
                start = thread_time()
                director.press(key)
                times[name].append(heard[0] - start)
            times["A move's whole tick"].append(thread_time() - start)
            director.release(Action.TAP)
            for _ in range(40):
                start = thread_time()
                director.advance(1)
                times["A tick while swaps are weighed"].append(thread_time() - start)
            player.do("listen")
        player.close()
    for name, each in times.items():
        report(f"{name} ({len(each)}, longest {1000 * max(each):.2f} ms)", each)


def dailies(home):
    """A day has one deal, so each bot has one go."""
    days = [date(2027, 1, 1) + timedelta(n) for n in range(120)]
    wins = [
        [
            not any(
                played(
                    bot, DAILIES[day.toordinal() % len(DAILIES)], day, TUNING.quest.daily_moves
                ).wanted.values()
            )
            for bot in SEEDS
        ]
        for day in days
    ]
    print(
        f"Of {len(days)} days:",
        *(f"{bot.__name__} {sum(each)}," for bot, each in zip(SEEDS, zip(*wins, strict=True), strict=True)),
        f"any {sum(map(any, wins))}",
    )


if __name__ == "__main__":
    parts = {"passes": table, "seconds": seconds, "ticks": ticks, "dailies": dailies}
    with TemporaryDirectory() as folder:
        for name in sys.argv[1:] or parts:
            parts[name](Path(folder))
