"""Achievements and statistics, in the lobby."""

import pytest

from game.core.content.lines import read_lines
from game.lobby.honours import GROUPS
from tests.games.arrows.puzzlers import solve_by_eye
from tests.games.match3 import questers
from tests.games.meteors import voyagers
from tests.games.meteors.pilots import deflect
from tests.games.runner.bot import Listener
from tests.lobby.test_coming_back import finish_story
from tests.lobby.test_today import do_daily, earned
from tests.models import PERFECT
from tests.test_arcade import LEAVE, STRAIGHT_IN
from tests.test_each_device import any_hand  # noqa: F401 (a fixture)

NAMES = [name for group in GROUPS for name in read_lines(group) if name.startswith(f"{group}.achievement.")]


@pytest.mark.parametrize("lang", ["zh", "en"])
def test_each_is_listed_under_its_game_with_how_to_earn_it(play, lang):
    player = play(lang=lang)
    heard = player.do("click honours", "listen", "double", "listen", *["down", "listen"] * (len(NAMES) - 1))
    assert [said for said in heard.said if ".feat." in said] == [
        name.replace(".achievement.", ".feat.") for name in NAMES
    ]


def test_a_games_own_are_a_choice_away(play, any_hand):  # noqa: F811
    player = play()
    hand = any_hand(player)
    player.do("listen")
    hand.choose("Achievements")
    hand.choose("The collection")
    assert player.heard.texts[-2] == "Best of Both, not yet"
    hand.do("menu", "menu")
    assert player.director.top.offer.layout == "cards"


def test_a_record_and_an_ending_are_announced_once_in_the_lobby(play):
    deflect(player := play("meteors", STRAIGHT_IN), 1)
    player.do(*LEAVE)
    assert not earned(player)
    player.do("click fu")
    finish_story(player)
    heard = player.do("down", "listen")
    assert "Achievement: Best of Both." in heard.texts and "ui.achievement" in heard.sounds
    assert not player.do("click meteors", *LEAVE).starting("common.achievement")
    heard = player.do("click honours", "click lobby", "listen")
    assert heard.texts[-2] == "Best of Both, earned"
    assert [medal.value for medal in player.director.top.offer.entries[-4:]] == [True, False, False, False]


def test_a_level_of_each_campaign_makes_an_all_rounder(play):
    for game, win in {
        "arrows": solve_by_eye,
        "match3": lambda player: questers.Listener(player).play(),
        "runner": lambda player: Listener(player).finish(),
        "meteors": lambda player: voyagers.Listener(player, PERFECT, 0).fly(),
    }.items():
        win(player := play(game, STRAIGHT_IN, "match3.focus=true", level=1))
        player.do("listen", *LEAVE)
        assert earned(player) == ({"lobby.campaigns"} if game == "meteors" else set())


def test_the_statistics_add_up(play):
    solve_by_eye(play("arrows", STRAIGHT_IN, mode="puzzles"))
    finish_story(play("fu"))
    for day in (1, 2, 4):
        player = do_daily(play, day)
    player.do("menu", "click honours")
    assert [player.do("up", "listen").texts[-1] for _ in range(4)] == ["2", "3", "1 of 36", "3 of 510"]
