import pytest
from pytest import approx

from tests.games.meteors.pilots import (
    STRAIGHT_IN,
    UNTRAINED,
    deflect,
    incoming,
    meteor,
    take_hit,
    wait_till,
)


@pytest.fixture
def player(play):
    return play("meteors", *UNTRAINED)


def test_down_deflects_a_meteor_from_below_and_pauses_only_after_the_guard(player):
    meteor(player, "down")
    assert "meteors.deflect" in player.do("down").sounds
    player.do("wait 0.79", "down")
    assert player.look()["phase"] == "play"
    player.do("wait 0.02", "down")
    assert player.look()["phase"] == "menu"


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_down_by_mistake_is_a_wrong_strike(player, device):
    meteor(player, "left")
    assert "meteors.lockout" in player.do(f"device {device}", "wait 1", "down").sounds
    assert player.look()["phase"] == "play"


@pytest.mark.parametrize(
    "stop", [("menu", "menu"), ("help", "listen"), ("status", "listen"), ("history", "menu")]
)
@pytest.mark.parametrize(("times", "counts"), [(3, True), (4, False)])
def test_a_flight_paused_too_often_before_an_impact_sets_no_record(fly, stop, times, counts):
    player = fly("Ace")
    deflect(player, 2)
    for _ in range(times):
        meteor(player)
        player.do(*stop)
    player.do("wait 120", "listen")
    assert ("common.result.record" in player.heard.said) is counts
    assert ("meteors.flight.paused" in player.heard.said) is not counts


def test_down_just_after_a_hit_does_not_pause(player):
    take_hit(player)
    player.do("wait 0.7", "down")
    assert player.look()["phase"] == "play"


@pytest.mark.parametrize("how", [("device pointer", "down"), ("menu",), ("pause",)])
def test_three_slow_meteors_follow_a_pause_and_add_nothing(player, how):
    deflect(player, 20)
    assert meteor(player, "left").warning < 3.5
    player.do(*how)
    before = player.look()
    assert not incoming(player.do("wait 30"))
    assert "meteors.flight.resume" in player.do("double").said
    assert [each.warning for each in deflect(player, 3)] == [4, 4, 4]
    assert player.look() == approx(before | {"phase": "play", "t": player.now}, abs=0.005)
    assert deflect(player, 1)[0].warning < 3.5
    assert player.look()["dodged"] == before["dodged"] + 1


def test_in_training_the_slow_meteors_count(play):
    player = play("meteors", STRAIGHT_IN)
    player.do("menu", "wait 30", "double")
    deflect(player, 3)
    assert player.look()["dodged"] == 3 and player.look()["seconds"] == approx(player.now - 30, abs=0.01)


def test_unplugging_just_before_impact_costs_no_life(player):
    wait_till(player, meteor(player).t + 3.9)
    player.director.interrupt()
    player.do("listen", "double", "wait 2")
    assert (player.look()["phase"], player.look()["lives"]) == ("play", 3)


def test_a_pause_does_not_undo_a_fatal_wrong_swipe(player):
    coming = meteor(player)
    wait_till(player, coming.t + 3.7)
    player.do(coming.wrong, "menu", "double", coming.side, "wait 0.4")
    assert player.look()["lives"] == 2


def test_a_pause_does_not_recharge_the_shield(player):
    player.do("double")
    take_hit(player)
    player.do("menu", "double")
    deflect(player, 3)
    assert player.do("double").texts == ["Shield in 15 seconds."]


def test_the_menu_gives_the_key_points_and_the_way_out(player):
    sound = player.until("meteors.incoming")
    assert sound["handle"] in [event["handle"] for event in player.do("menu").of("stop")]
    player.choose("Hear the key points")
    assert {"meteors.help.abilities", "common.help.settings"} <= set(player.do("listen").said)
    heard = player.choose("Back to the lobby")
    assert heard.said == ["meteors.flight.leaving"] and heard.of("music")[-1]["id"] is None
    assert player.look()["game"] == "meteors"
    assert not incoming(player.do("tap")) and player.look()["game"] == "lobby"
