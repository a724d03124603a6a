"""The arcade games and the lobby are each somewhere, and their music follows the state of play."""

from itertools import groupby

import pytest

from game.core.content.library import Library
from tests.games.arrows.bots import clear, waves
from tests.games.match3.playing import Listener
from tests.games.meteors.pilots import UNTRAINED, crash, fly_by_ear
from tests.games.runner.bot import Bot

STRAIGHT_IN = "tutorials=false"
SHIPPED = Library()


def beds(player):
    """Those that are sounding now."""
    stopped = {event["handle"] for event in player.heard.of("stop")}
    sounding = [event["id"] for event in player.heard.of("sound") if event["handle"] not in stopped]
    return sorted(sound_id for sound_id in sounding if SHIPPED.sound(sound_id).events)


def room(player):
    return player.heard.of("room")[-1]["id"]


def music(player):
    """Each piece so far, with each number of layers that it has had."""
    changes = [(event["id"], event.get("layers", 0)) for event in player.heard.of("music") if event["id"]]
    return [change for change, _ in groupby(changes)]


def layers(piece, *counts):
    assert max(counts) == len(SHIPPED.sound(piece).layers), "one would never be heard"
    return [(piece, count) for count in counts]


@pytest.mark.parametrize(
    ("game", "place", "around"),
    [
        ("meteors", "cockpit", ["foley.hum"]),
        ("runner", "valley", ["runner.bank", "runner.water", "runner.wind"]),
        ("match3", "forest", ["match3.wood"]),
        ("arrows", "study", ["arrows.study"]),
    ],
)
def test_a_game_opens_in_its_own_place(play, game, place, around):
    play(game, STRAIGHT_IN)
    player = play(game)
    player.do("listen")
    assert (player.look()["phase"], room(player), beds(player)) == ("menu", place, around)


@pytest.mark.parametrize("changes", [(), (STRAIGHT_IN,)], ids=["lesson", "play"])
@pytest.mark.parametrize(("game", "around"), [("meteors", []), ("runner", ["runner.water", "runner.wind"])])
def test_no_bird_or_creak_competes_with_what_must_be_placed_against_the_clock(play, game, around, changes):
    player = play(game, *changes)
    player.until(("meteors.incoming", "runner.obstacle"), step=0.5)
    assert beds(player) == around


def test_a_flight_gains_a_layer_after_training_with_speed_and_on_the_last_life(play):
    player = play("meteors", *UNTRAINED, "meteors.training=5", "meteors.ramp=20")
    fly_by_ear(player, 30)
    crash(player)
    assert music(player) == [*layers("meteors.flight", 0, 1, 2, 3), ("meteors.pad", 0)]
    assert beds(player) == ["foley.hum"]


def test_a_run_gains_two_layers_with_speed_and_one_for_the_last_stretch(play):
    player = play("runner", STRAIGHT_IN)
    Bot(player).play()
    assert music(player) == [*layers("runner.run", 0, 1, 2, 3), ("runner.music_bank", 0)]
    player.do("listen")
    assert "runner.bank" in beds(player)


def test_forest_match_picks_up_near_the_target(play):
    player = play("match3", STRAIGHT_IN)
    Listener(player).play_to(2)
    assert music(player) == [("match3.theme", count) for count in (0, 1, 0)]


def test_forest_match_is_at_its_fullest_when_moves_are_few(play):
    player = play("match3", STRAIGHT_IN, "match3.moves.few=99")
    player.do("listen")
    assert music(player)[-1:] == layers("match3.theme", 2)


def test_arrows_gains_a_layer_at_half_way_and_one_for_the_last_two(play):
    player = play("arrows", STRAIGHT_IN)
    while sum(map(len, waves(player.look()["board"]))) < 6:
        clear(player)
        player.do("tap", "listen")
    before = len(music(player))
    clear(player)
    assert music(player)[before - 1 :] == layers("arrows.music", 0, 1, 2, 0)


def test_a_pause_calms_the_music_until_play_goes_on(play):
    player = play("meteors", *UNTRAINED)
    player.do("wait 1", "menu", "wait 1", "menu", "wait 1")
    assert music(player) == [("meteors.flight", 1), ("meteors.pad", 0), ("meteors.flight", 1)]


def test_the_lobbys_place_is_left_for_a_games_and_is_there_on_coming_back(play):
    player = play(None, STRAIGHT_IN)
    player.do("listen", "menu", "listen", "menu", "listen")
    assert (room(player), beds(player), player.heard.sounds.count("foley.room")) == (
        "hall",
        ["foley.room"],
        1,
    )
    player.do("double", "wait 1")
    assert (room(player), beds(player)) == ("cockpit", [])
    player.do("menu", "down", "double", "listen", "wait 1")
    assert (room(player), beds(player), music(player)[-1]) == ("hall", ["foley.room"], ("lobby.theme", 0))
