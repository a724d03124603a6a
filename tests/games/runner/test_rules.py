from itertools import pairwise

import pytest

from game.core.base.faults import BadInput
from game.games.runner.kinds import OBSTACLES, TREASURES, Kind, Thing
from game.games.runner.rules import Happening
from tests.games.runner.solver import STAGES, solve, solved, started, ways


def test_classic_follows_its_formulas():
    run = started()
    things = list(solve(run))
    for before, after in pairwise(things):
        assert after.arrives - before.arrives == pytest.approx(max(0.8, 2 - 0.05 * before.arrives))
    leads = [run.lead(thing) for thing in things]
    assert leads == sorted(leads, reverse=True) and leads[0] > leads[-1] >= 0.9
    assert run.won
    assert (run.time, run.score, run.lives, run.speed_at(60)) == (60, 1500, 3, 40)


def test_kinds_are_half_and_half():
    kinds = [thing.kind for seed in range(30) for thing in solve(started(seed=seed))]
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
    run.things = [run.obstacle]
    for kind, arrives, lane in (("shield", 0.1, 0), ("star", 0.2, 1), ("magnet", 0.3, 0), ("star", 0.4, 1)):
        run.send(Thing(Kind(kind), arrives, 1, lane))
    run.send(Thing(Kind.HEART, 0.5, 1, -1))
    assert run.advance(3.3)[-1].outcome is Happening.SHIELDED
    assert (run.lives, run.shield, run.score) == (2, False, 35 + 50)


def test_treasure_never_arrives_while_a_press_is_due():
    things = list(solve(started("stream")))
    gaps = [b.mark - a.arrives for a, b in pairwise(things) if a.kind in TREASURES and b.move]
    assert len(gaps) > 50 and min(gaps) > 0.2


@pytest.mark.parametrize("change", ["gap.least=0.6", "window=0.85"])
def test_a_window_that_would_cover_two_is_refused(play, change):
    with pytest.raises(BadInput, match="cover two obstacles"):
        play("runner", f"runner.{change}")


@pytest.mark.parametrize("stage", STAGES)
def test_a_stage_can_be_passed_with_three_stars_and_lasts_one_or_two_minutes(stage):
    """`python -m tests.bench.descent solver` tries 1,000 seeds."""
    for seed in range(40):
        richest, *others = (solved("descent", seed, stage, way) for way in ways(stage))
        assert all(run.won and not run.timing.misses and 60 <= run.time <= 120 for run in (richest, *others))
        assert richest.treasure >= STAGES[stage].treasure and richest.timing.percent >= STAGES[stage].timing
        assert all(run.treasure < richest.treasure for run in others)


def test_ten_minutes_of_stream_can_be_passed_either_way():
    for seed in range(20):
        assert not solved("stream", seed, way=("falls", "cave")[seed % 2]).timing.misses


def test_the_solver_fails_a_course_that_gives_no_time():
    run = started("descent", stage=3)
    run.things = [Thing(Kind.GATE, 2, 2, -1), Thing(Kind.GATE, 2.5, 0.5, 1)]
    assert [*solve(run)] and [miss.thing.lane for miss in run.timing.misses][:1] == [1]


def test_each_kind_is_met_in_a_leg_where_it_is_the_only_new_one():
    met = set()
    for level in STAGES.values():
        for leg in level.legs:
            new = {*leg.things, *leg.gifts, *["fork"] * leg.fork, *["star"] * bool(leg.stars)} - met
            assert new <= set(leg.meet) and len(new & set(OBSTACLES)) <= 1
            met |= set(leg.meet)
    assert met >= set(Kind) and len(OBSTACLES) == 9


def test_stream_has_every_kind_and_keeps_getting_harder():
    runs = (solve(started("stream", seed), seconds=900) for seed in range(10))
    things = [thing for run in runs for thing in run if thing.kind in OBSTACLES]
    spans = [[each for each in things if start < each.arrives < start + 225] for start in range(0, 900, 225)]
    assert {thing.kind for thing in spans[0]} == set(OBSTACLES)
    for earlier, later in pairwise(spans):
        assert later[0].step < earlier[0].step and len(later) > len(earlier)


def test_what_the_player_does_changes_no_course():
    def course(way):
        things = solve(started("daily", 5), way, 400)
        return [(thing.arrives, thing.lane) for thing in things if thing.ways]

    assert course("falls") == course("cave") != []


def test_a_rhythm_costs_one_life():
    run = started("descent", stage=7)
    run.advance(run.obstacle.arrives + 2)
    assert (run.lives, [miss.thing.kind for miss in run.timing.misses]) == (run.tuning.lives - 1, ["frogs"])
