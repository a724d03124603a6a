"""Reading a board by ear: the ping, following it, and the survey."""

import shutil
from pathlib import Path

from game.desktop.buttons import Buttons
from tests.games.arrows.bots import Listener, finish
from tests.games.arrows.puzzlers import rebuilt
from tests.models import MODELS

CHAIN = "arrows.authored=[['>..v', '....', '...<', '^...']]"  # the first waits for the second, and so on
NINE = "arrows.endless.first_size=9"


def press(player, key):
    buttons = Buttons(player.director)
    for down in (True, False):
        buttons.change("keyboard", key, down)


def test_a_ping_ticks_over_empty_cells_and_knocks_at_the_blocker(start):
    heard = start(CHAIN).do("right", "left", "listen")
    assert heard.sounds[1:] == [
        "arrows.arrow.right",
        "arrows.ping",
        *["arrows.empty"] * 2,
        "arrows.ping.knock",
    ]
    ping, *_, knock = heard.starting("arrows.ping")
    assert ping["at"][0] < -1 and ping["path"][-1]["at"] == knock["at"] and knock["at"][0] > 1


def test_a_free_arrows_ping_leaves_the_board_and_changes_nothing(start):
    player = start(CHAIN)
    before = player.look()["board"]
    chime = player.do("next", "next", "listen").starting("arrows.ping")[-1]
    assert chime["id"] == "arrows.ping.clear" and chime["at"][0] < -3
    assert (player.look()["board"], player.look()["mistakes"]) == (before, 0)


def test_a_ping_across_the_largest_board_takes_about_half_a_second(start):
    player = start(f"arrows.authored=[{['>........', *['.' * 9] * 8]}]")
    heard = player.do("next", "listen").of("sound")
    assert heard.sounds.count("arrows.empty") == 8 and heard[-1]["t"] - heard[0]["t"] < 0.55


def test_the_next_press_ends_a_ping(start):
    player = start(CHAIN)
    thread = player.do("right", "left", "wait 0.15").starting("arrows.ping")[0]
    heard = player.do("down", "listen")
    assert thread["handle"] in [event["handle"] for event in heard.of("stop")]
    assert not heard.starting("arrows.ping")


def test_a_chain_is_followed_to_its_end_and_back(start):
    player = start(CHAIN)
    keys = ["follow"] * 3 + ["back"] * 3
    cells = [player.do(key, "look")[-1]["cursor"] for key in keys]
    assert cells == [[0, 3], [2, 3], [2, 3], [0, 3], [0, 0], [0, 0]]
    assert player.heard.sounds[-1] == "ui.edge"


def test_follow_and_tap_are_enough_to_clear_a_board(start):
    player = start(CHAIN)
    player.do("follow", "follow", *["tap", "follow"] * 3, "tap", "listen")
    assert (player.look()["phase"], player.look()["mistakes"]) == ("result", 0)


def test_the_board_menu_has_it_all_for_a_pointer(start):
    player = start(CHAIN)
    for entry, answer in (
        ("Where it would go", "blocked at row 1, column 4"),
        ("Go to the blocker", "downward, row 1, column 4"),
        ("Retrace", "rightward, row 1, column 1"),
    ):
        player.do("double")
        player.choose(entry)
        assert player.do("listen").texts == [answer]


def test_in_text_a_ping_and_a_survey_are_words(start):
    player = start(CHAIN)
    player.director.use("text")
    assert player.do("next", "listen").texts == ["downward, row 1, column 4, blocked at row 3, column 4"]
    assert player.do("follow", "listen").texts == ["leftward, row 3, column 4, clear"]
    assert player.do("survey", "listen").texts[0] == "row 1: rightward, empty, empty, downward"


def test_a_survey_gives_a_whole_board_in_a_few_seconds(start):
    player = start("arrows.authored=[['^^^^', '<<>>', '<<>>', 'vvvv']]")
    heard = player.do("survey", "listen").of("sound")
    assert list(rebuilt(heard)) == player.look()["board"] and heard[-1]["t"] - heard[0]["t"] < 4.5


def test_a_model_listener_clears_classic_in_three_minutes(start):
    player = start()
    Listener(player, MODELS["median"]).finish()
    assert player.look()["level"] == 7 and player.look()["seconds"] <= 180


def test_and_the_largest_board_in_six(start):
    player = start(NINE, "arrows.endless.first_waves=40", mode="endless")
    while not Listener(player, MODELS["median"], round(player.now)).level().starting("arrows.win"):
        player.do("tap")
    assert len(player.look()["board"]) == 9 and player.look()["seconds"] <= 360


def test_a_record_from_before_the_ping_stays_beside_the_new_one(start, tmp_path):
    shutil.copytree(Path(__file__).parents[2] / "fixtures/format1/seasoned", tmp_path, dirs_exist_ok=True)
    player = start(mode="classic")
    assert "common.result.record" in finish(player, 30).said, "though it is slower"
    said = " ".join(player.do("right", "listen").texts)
    assert "Your best by ear is 30 seconds" in said and "before the ping, your best by ear is 20" in said


def test_one_who_had_the_lesson_before_the_ping_is_told_of_it_once(play, tmp_path):
    shutil.copytree(Path(__file__).parents[2] / "fixtures/format1/seasoned", tmp_path, dirs_exist_ok=True)
    told = ["arrows.help.follow" in play("arrows").do("tap", "listen").said for _ in range(2)]
    assert told == [True, False]


def test_the_new_keys_give_way_to_a_players_own(start, tmp_path):
    (tmp_path / "keys.toml").write_text('[keyboard]\nnext = ["page_up"]\n')
    player = start(CHAIN)
    for key, cell in (("page_down", [0, 3]), ("page_up", [2, 3])):
        press(player, key)
        assert player.look()["cursor"] == cell
    assert not player.heard.starting("common.fault")
