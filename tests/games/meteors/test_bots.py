import pytest

from tests.games.meteors.pilots import fly_by_cycling, fly_by_ear

PERIODS = [0.1, 0.3, 0.52, 0.75]


@pytest.mark.parametrize("mode", ["Classic", "Ace"])
def test_a_listener_who_reacts_in_450_ms_survives_five_minutes(fly, mode):
    player = fly(mode, "meteors.callouts=false")
    fly_by_ear(player, 301)
    assert player.look()["lives"] == 3 and player.look()["seconds"] > 300


def test_an_idle_player_crashes(fly):
    player = fly("Classic")
    player.do("wait 90")
    assert (player.look()["phase"], player.look()["lives"]) == ("result", 0)


@pytest.mark.parametrize("period", PERIODS)
@pytest.mark.parametrize("mode", ["Classic", "Ace"])
def test_cycling_through_the_directions_crashes(fly, mode, period):
    player = fly(mode)
    fly_by_cycling(player, period)
    assert player.look()["lives"] == 0


def test_cycling_slowly_enough_to_open_the_menu_scores_nothing(fly):
    player = fly("Quick")
    fly_by_cycling(player, 1.2)
    assert player.look()["dodged"] <= 1 and player.look()["seconds"] < 10
