"""Achievements, each earned by ear and each narrowly missed."""

import pytest

from game.games.meteors.script import LEVELS
from tests.games.meteors.pilots import STRAIGHT_IN, crash, deflect, meteor, take_hit, wait_till
from tests.games.meteors.voyagers import Listener, Pilot
from tests.models import PERFECT


def earned(player):
    return {name.removeprefix("meteors.") for name in player.director.top.profile.facts.achievements}


@pytest.mark.parametrize(
    ("mode", "spare", "wins"), [("Quick", 0.2, True), ("Quick", 0.3, False), ("Classic", 0.2, False)]
)
def test_steel_nerves_takes_the_last_moment_and_a_real_risk(fly, mode, spare, wins):
    player = fly(mode)
    coming = meteor(player)
    wait_till(player, coming.t + coming.warning - spare)
    assert "meteors.deflect" in player.do(coming.side).sounds
    assert earned(player) == ({"nerve"} if wins else set())


def test_the_result_shows_its_score_and_grade_and_announces_what_was_earned(fly):
    player = fly("Ace")
    deflect(player, 25)
    assert any("All Ears" in text for text in crash(player).texts)
    summary = player.director.top.offer.summary
    assert (summary.score, summary.grade) == (25, "meteors.grade.fair")


def test_straight_through_takes_two_in_one_boost(fly):
    player = fly("Quick")
    for _ in range(2):  # one meteor each
        coming = meteor(player)
        wait_till(player, coming.t + coming.warning - 0.1)
        assert "meteors.pass" in player.do("tap", "wait 0.2").sounds
        deflect(player, 8)
    assert "through" not in earned(player)
    while deflect(player, 1)[0].warning > 1:
        pass
    coming = meteor(player)
    wait_till(player, coming.t + coming.warning - 0.1)
    assert player.do("tap", "wait 1.8").sounds.count("meteors.pass") == 2
    assert "through" in earned(player)


@pytest.mark.parametrize("callouts", [True, False])
def test_all_ears_takes_no_call_outs(fly, callouts):
    player = fly("Quick", f"meteors.callouts={str(callouts).lower()}")
    deflect(player, 24)
    assert not earned(player)
    deflect(player, 1)
    assert earned(player) == (set() if callouts else {"ears"})


@pytest.mark.parametrize("hit", [True, False])
def test_not_a_scratch_takes_fifty_before_a_hit(fly, hit):
    player = fly("Quick")
    deflect(player, 49)
    assert not earned(player)
    if hit:
        take_hit(player)
    deflect(player, 1)
    assert earned(player) == (set() if hit else {"unscratched"})


def voyager(play, level):
    profile = play().director.top.profile
    for number in range(1, level):
        profile.reach(LEVELS.counter(number, "stars"), 1)
    return play("meteors", STRAIGHT_IN, level=level)


@pytest.mark.parametrize(("daring", "feats"), [(0, set()), (99, {"streak"})])
def test_perfect_ten_takes_the_top_tick(play, daring, feats):
    player = voyager(play, 1)
    assert Listener(player, PERFECT, daring).fly()["stars"]
    assert earned(player) == feats


@pytest.mark.parametrize("hit", [True, False])
def test_giant_slayer_takes_no_hit(play, hit):
    player = voyager(play, 6)
    if hit:
        player.until("meteors.hit", step=0.5)
        player.events[:] = player.events[-1:]
    assert Listener(player, PERFECT, 0).fly()["stars"]
    assert earned(player) & {"boss", "home"} == (set() if hit else {"boss"})


def test_journeys_end_takes_the_last_mission_won(play):
    player = voyager(play, 30)
    assert not Pilot(player).fly()["stars"] and not earned(player)
    player.do("tap")
    assert Listener(player, PERFECT, 0).fly()["stars"] and "home" in earned(player)
