"""The lobby remembers, and says where the player stands."""

import shutil
import subprocess
import sys

import pytest

from game import catalog
from game.core.kit.attempt import DAILY
from tests.desk import ROOT
from tests.games.arrows.puzzlers import solve_by_eye
from tests.games.meteors.pilots import deflect
from tests.games.stories.playing import EXAMPLE, choose, listen, ours, write
from tests.player import CARDS
from tests.test_arcade import LEAVE, STRAIGHT_IN, files
from tests.test_each_device import any_hand  # noqa: F401 (a fixture)
from tests.test_migrations import FIXTURES


def greeting(player):
    player.do("listen")
    return player.heard.texts


def card(player, target):
    return next(entry for entry in player.director.top.offer.entries if entry.target == target)


def note(player, target):
    return player.director.session.book.text(card(player, target).note)


def finish_story(player):
    listen(player)
    while (view := player.look())["phase"] != "result":
        choose(player, view["options"][0])


@pytest.mark.parametrize("game", catalog.GAMES.values(), ids=catalog.GAMES)
def test_the_catalog_agrees_with_each_game(game):
    assert [*game.dailies] == [mode for mode in game.modes if mode.startswith(DAILY)]
    assert game.campaign == (game.levels.mode if game.levels else "")
    assert game.endings == (len(ours(game.id).endings) if game.folder == catalog.STORIES else 0)
    assert not (game.levels and {*game.levels.unlocks} & {*game.dailies}), "Today would pass over the lock"


@pytest.mark.parametrize("lang", ["zh", "en"])
@pytest.mark.parametrize("game", ["runner", "arrows", "fu"])
def test_the_last_game_is_named_within_two_seconds(play, game, lang):
    play("match3")
    play(game)
    player = play(lang=lang)
    greeting(player)
    named = player.heard.starting("common.menu")[0]
    assert named["t"] < 2 and named["text"].startswith(
        player.director.session.book.text(f"{game}.lobby.title")
    )


def test_one_confirm_goes_on_with_a_campaign(play, any_hand):  # noqa: F811
    solve_by_eye(play("arrows", STRAIGHT_IN, mode="puzzles"))
    player = play()
    assert greeting(player)[:3] == [
        "Welcome back.",
        f"Arrow after Arrow, 4 of {CARDS}",
        "Puzzles, level 2, 3 stars",
    ]
    assert card(player, "arrows").progress == 3 / 180
    any_hand(player).choose("Arrow after Arrow")
    assert player.look().items() >= {"game": "arrows", "level": 2}.items()
    assert player.look()["phase"] != "menu"


def test_one_who_browses_first_gets_the_opening_prompt(play):
    deflect(play("meteors", STRAIGHT_IN, mode="quick"), 2)
    player = play()
    assert "Quick, best 2 meteors" in greeting(player)
    assert player.do("down", "up", "listen").texts[2] == "best 2 meteors"
    player.do("double")
    assert (player.look()["game"], player.look()["phase"]) == ("meteors", "menu")


def test_the_keys_are_told_only_to_a_new_or_silent_player(play):
    told = []
    for _ in range(3):
        play("meteors")
        greeting(player := play())
        told.append("lobby.games.how" in player.heard.said)
    assert told == [True, True, False]
    assert player.until("lobby.games.how", limit=15)


def test_a_story_says_its_endings_and_whether_it_is_under_way(play):
    finish_story(play("fu"))
    listen(player := play("linxia"))
    choose(player, "tap")
    player = play()
    assert greeting(player)[2] == "under way"
    assert (note(player, "fu"), card(player, "fu").progress) == ("1 of 5 endings", 0.2)
    assert "story.resume.back" in player.do("double", "listen").said


def test_so_does_a_story_of_the_players_own(play, tmp_path):
    path = write(tmp_path, EXAMPLE)
    finish_story(play("my-knock"))
    assert greeting(play())[2].startswith("1 of ")
    path.write_text("broken = [")
    greeting(player := play())
    assert "lobby.games.broken" in player.heard.said
    path.unlink()
    assert f"Blind Flight, 1 of {CARDS}" in greeting(play())


def test_a_group_is_named_on_crossing_into_it(play):
    player = play()
    groups = [player.do("down", "listen").starting("lobby.group").texts for _ in range(CARDS)]
    assert {place + 2: said for place, said in enumerate(groups) if said} == {
        7: ["Stories"],
        CARDS + 1: ["Games"],
    }


def test_saves_of_the_earlier_release_are_read_and_left_as_they_are(play, tmp_path):
    shutil.copytree(FIXTURES / "home", tmp_path, dirs_exist_ok=True)
    before = files(tmp_path)
    player = play(lang=None)
    assert greeting(player) == ["Welcome back.", f"Lin Xia, 7 of {CARDS}", "under way, 1 of 7 endings"]
    assert [note(player, game) for game in ("meteors", "runner", "match3")] == [
        "best 12 meteors",
        "best 309 points",
        "best 145 points",
    ]
    player.close()
    assert files(tmp_path).items() >= before.items()


@pytest.mark.parametrize(
    "text", ["", '{"format":2,"data":{"records":7}}', '{"format":99}', '{"format":2,"data":{"mode":"?"}}']
)
def test_a_save_that_the_lobby_cannot_read_is_left_to_its_game(play, tmp_path, text):
    play("meteors").close()
    (path := tmp_path / "saves" / "meteors.json").write_text(text)
    greeting(player := play())
    player.close()
    assert not player.heard.starting(("common.save", "common.fault")) and path.read_text() == text


def test_practice_is_not_the_last_game(play):
    play("runner")
    play("arrows", level=40)
    assert greeting(play())[1].startswith("Stream Runner")


def test_coming_back_from_a_game_tells_its_new_record_when_it_is_next_reached(play):
    deflect(player := play("meteors", STRAIGHT_IN), 1)
    player.do(*LEAVE)
    assert note(player, "meteors") == "best 1 meteor"


def test_the_first_word_waits_for_no_game_and_no_story(play, tmp_path):
    solve_by_eye(play("arrows", STRAIGHT_IN, mode="puzzles"))
    play("fu").close()
    program = f"""
import pathlib, sys
from tests.player import Player
assert Player(pathlib.Path({str(tmp_path)!r})).heard.said == ["common.pause.back"]
assert not [name for name in sys.modules if name.startswith(("game.games.", "game.storybook.story"))]
"""
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)


def test_the_list_of_modes_shows_each_record(play, watch):
    deflect(play("meteors", STRAIGHT_IN, mode="quick"), 2)
    player = play("meteors", "view='3d'")
    player.do("right", "wait 1")
    texts = watch(player).texts()
    assert "★ 0 / 90" in texts and any(text.startswith("Your record is 2 meteors") for text in texts)
