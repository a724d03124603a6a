"""Achievements, each earned by ear and each narrowly missed."""

import pytest

from game.games.runner.descent import LEVELS
from tests.games.runner.bot import Bot, Listener, until_sounding

STRAIGHT = "tutorials=false"


def earned(player):
    return {name.removeprefix("runner.") for name in player.director.top.profile.facts.achievements}


def descending(play, level):
    profile = play().director.top.profile
    for number in range(1, level):
        profile.reach(LEVELS.counter(number, "stars"), 1)
    return play("runner", STRAIGHT, level=level)


def slip(listener):
    player = listener.player
    player.until("runner.hit")
    listener.read, listener.due = len(player.events), {}


@pytest.mark.parametrize("hit", [True, False])
def test_bone_dry_takes_a_classic_win_with_no_hit(play, hit):
    bot = Bot(player := play("runner", STRAIGHT), reaction=(0.4, 0.45))
    if hit:
        player.do("wait 1.6")
        bot.read = len(player.events)
    assert bot.finish()["lives"] == 3 - hit
    summary = player.director.top.offer.summary
    assert (summary.won, summary.score) == (True, 1500)
    assert earned(player) == (set() if hit else {"dry"})


def test_metronome_takes_twelve_in_a_row(play):
    listener = Listener(player := play("runner", STRAIGHT))
    for _ in range(12):
        assert not earned(player)
        until_sounding(listener, "runner.clear")
    assert earned(player) == {"beat"}


def test_slippery_customer_takes_shaking_off_the_otter(play):
    listener = Listener(player := descending(play, 6))
    slip(listener)
    until_sounding(listener, "runner.clear")
    assert not earned(player)
    until_sounding(listener, "runner.shaken")
    assert earned(player) == {"otter"}


def test_the_other_way_takes_both_and_every_last_drop_the_richer(play):
    for way, feats in (("cave", set()), ("cave", set()), ("falls", {"ways", "hoard"})):
        Listener(player := descending(play, 8), way=way).finish()
        assert earned(player) - {"beat"} == feats


def test_a_stage_with_one_lane_is_no_hoard(play):
    assert Listener(player := descending(play, 1)).finish()["treasure"] == 100
    assert "hoard" not in earned(player)


def test_the_long_run_takes_the_estuary_in_stream(play):
    listener = Listener(player := play("runner", STRAIGHT, mode="stream"))
    until_sounding(listener, "runner.obstacle.wheel")  # in the town, the place before
    assert "estuary" not in earned(player)
    until_sounding(listener, "runner.obstacle.wave")
    assert "estuary" in earned(player)


def test_salt_water_takes_the_last_stage_won(play):
    player = descending(play, 20)
    player.until("runner.crash", step=1)
    assert not earned(player)
    Listener(player := descending(play, 20)).finish()
    assert earned(player) & {"sea", "estuary"} == {"sea"}
