from random import Random

import pytest

from tests.games.meteors.pilots import SIDES, fly_by_cycling, fly_by_ear

PERIODS = [0.1, 0.3, 0.52, 0.75, 1.2]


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


@pytest.mark.parametrize(
    "numbers",
    [(), ("gap.first=0", "gap.slow=0", "gap.overlap=0.3", "slow_meteors=0", "boost.recharge=0", "lives=1")],
)
@pytest.mark.parametrize("mode", ["Classic", "Ace"])
def test_random_play_answers_every_press_and_strands_no_meteors_sound(fly, mode, numbers):
    player, random = fly(mode, "audio.lag=0.3", *(f"meteors.{each}" for each in numbers)), Random(1)
    for _ in range(500):
        player.do(f"wait {random.choice([0.01, 0.3, 1.5])}")
        if player.look()["phase"] == "play":
            assert player.do(random.choice([*SIDES, "tap", "double", "menu", "status"])).sounds
        else:
            player.do("menu" if player.look()["phase"] == "menu" else "tap")
        game = player.director.game
        rushing = [each for each in game.sounding() if each.cue.id.startswith("meteors.incoming")]
        assert len(rushing) == len(game.scene.flight.meteors)
