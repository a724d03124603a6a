from itertools import pairwise
from random import Random

import pytest

from game import assets
from game.core.base.faults import BadInput
from game.core.base.files import read_toml
from game.games.runner.rules import OBSTACLES, Happening, Kind, Run, Thing
from game.games.runner.tuning import Tuning

TUNING = read_toml(assets.CONFIG / "games" / "runner.toml", Tuning)


def started(mode="classic", seed=0):
    run = Run(TUNING, Random(seed), mode)
    run.start()
    return run


def answer(run, kind):
    run.jump() if kind is Kind.AIR else run.slide()


def course(run):
    while run.running and run.things and run.time < 200:
        thing = run.things[0]
        run.advance(thing.arrives - 0.01)
        answer(run, thing.kind)
        run.advance(thing.arrives)
        yield thing


def test_classic_follows_its_formulas():
    run = started()
    things = list(course(run))
    for before, after in pairwise(things):
        assert after.arrives - before.arrives == pytest.approx(max(0.8, 2 - 0.05 * before.arrives))
    leads = [run.lead(thing) for thing in things]
    assert leads == sorted(leads, reverse=True) and leads[0] > leads[-1] == 0.9
    assert run.advance(99)[-1].outcome is Happening.FINISH
    assert (run.time, run.score, run.lives, run.speed_at(60)) == (60, 1500, 3, 40)


def test_kinds_are_half_and_half():
    kinds = [thing.kind for seed in range(30) for thing in course(started(seed=seed))]
    assert kinds.count(Kind.AIR) / len(kinds) == pytest.approx(0.5, abs=0.04)


def test_set_speed_and_reset():
    run = started()
    run.advance(1)
    run.set_speed(20)
    assert run.distance_at(2) == pytest.approx(10.25 + 20.25)
    assert run.advance(9)[-1].outcome is Happening.CRASH
    run.reset()
    assert (run.score, run.lives, run.speed_at(0), run.advance(9)) == (0, 3, 10, [])


def test_power_ups():
    run = started("stream")
    run.lives = 1
    run.things = [run.things[0]]
    for kind, arrives, lane in (("shield", 0.1, 0), ("star", 0.2, 1), ("magnet", 0.3, 0), ("star", 0.4, 1)):
        run.send(Thing(Kind(kind), arrives, 1, lane))
    run.send(Thing(Kind.HEART, 0.5, 1, -1))
    assert run.advance(2.5)[-1].outcome is Happening.SHIELDED
    assert (run.lives, run.shield, run.score) == (2, False, 26 + 50)


def test_treasure_never_arrives_while_a_press_is_due():
    things = list(course(started("stream")))
    gaps = [b.arrives - a.arrives for a, b in pairwise(things) if a.kind not in OBSTACLES]
    assert len(gaps) > 50 and min(gaps) > TUNING.window


@pytest.mark.parametrize("change", ["gap.least=0.6", "window=0.85"])
def test_a_window_that_would_cover_two_is_refused(play, change):
    with pytest.raises(BadInput, match="cover two obstacles"):
        play("runner", f"runner.{change}")
