"""From level to level and from day to day."""

import json
import subprocess
import sys
from datetime import date

import pytest

from game.games.match3 import board as boards
from game.games.match3.save import Inventory
from tests.games.match3.playing import ONE_MOVE, STUCK, Listener, medians, plant
from tests.player import Player

MOVE = ("next", "tap", "listen")


def standing(player):
    return {key: value for key, value in player.look().items() if key not in ("t", "cursor")}


def test_the_last_move_can_win_and_the_total_carries_on(turns):
    player = turns(moves=1, score=70, banked=100)
    heard, total = player.do(*MOVE), player.look()["total"]
    assert {"match3.level", "ui.achievement"} <= set(heard.sounds) and player.look()["phase"] == "result"
    assert any("First Steps" in text for text in heard.texts)
    player.do("tap")
    assert [player.look()[key] for key in ("level", "target", "moves", "score", "total")] == [
        2,
        88,
        20,
        0,
        total,
    ]


@pytest.mark.parametrize(("mode", "level", "total"), [("classic", 1, 0), ("journey", 40, 500)])
def test_running_out_of_moves(turns, mode, level, total):
    player = turns(number=40, moves=1, banked=500, mode=mode)
    heard = player.do(*MOVE)
    assert "match3.fail" in heard.sounds and "common.result.record" in heard.said
    player.do("tap")
    assert [player.look()[key] for key in ("phase", "level", "score", "total")] == ["play", level, 0, total]


def test_the_fox_is_introduced_before_level_six(turns):
    player = turns(number=5, score=110)
    player.do(*MOVE)
    assert "match3.fox" in player.do("tap", "listen").sounds and "5" in "".join(player.look()["board"])


def test_closing_in_mid_cascade_keeps_the_move(turns, play):
    player = turns()
    player.do(*MOVE)
    settled = standing(player)
    player.close()
    turns().do("next", "tap", "wait 0.15")
    assert standing(play("match3", "tutorials=false")) == settled


def test_modes_keep_their_own_games_and_records(play):
    Listener(play("match3", "tutorials=false")).play_to(3)
    player = play("match3")
    assert player.heard.texts[0].startswith("Classic, level 3. Press Space to continue")
    assert any(
        "highest level 3" in text and "one game" in text for text in player.do("right", "listen").texts
    )
    assert "common.result.no_record" in player.do("down", "listen").said
    player.do("double")
    assert (player.look()["mode"], player.look()["level"]) == ("journey", 1)


def test_giving_up_asks_first(turns):
    player = turns(number=7)
    player.do("double")
    player.choose("Start from")
    player.do("double")
    assert player.look()["level"] == 7
    player.do("double", "double")
    player.choose("Yes")
    assert player.look()["level"] == 1


def test_changed_numbers_earn_nothing_and_leave_the_real_game_alone(turns, play):
    before = standing(turns(number=7))
    assert "ui.achievement" not in play("match3", "tutorials=false", "match3.target.first=1").do(*MOVE).sounds
    player = play("match3", "tutorials=false")
    assert standing(player) == before
    assert sum("not yet" in text for text in player.do("point records", *["down"] * 9).texts) == 8


def test_a_three_day_streak_adds_moves_to_the_next_level_only(play):
    for day, shuffles in (("01", 3), ("02", 6), ("02", 6), ("01", 6), ("03", 9)):
        player = play("match3", "tutorials=false", date=f"2027-05-{day}")
        assert (player.look()["shuffles"], player.look()["moves"]) == (shuffles, 20)
    listener = Listener(player).play_to(2)
    assert player.look()["moves"] == 23 and "match3.level.bonus" in player.heard.said
    listener.play_to(3)
    assert player.look()["moves"] == 20


@pytest.mark.parametrize("wrong", ["2072-05-03", "2001-01-01"])
def test_a_wrong_clock_costs_no_check_in_and_no_streak(play, wrong):
    for day in ("2027-05-01", "2027-05-02", wrong):
        before = play("match3", "tutorials=false", date=day).look()["shuffles"]
    player = play("match3", "tutorials=false", date="2027-05-03")
    assert player.look()["shuffles"] == before + 3
    assert "match3.daily.reward" in player.do("listen").said


def test_each_achievement_is_given_once(turns):
    def earned(number, stones=0):
        player = turns(number=number, score=10**4, board="#" * stones + ONE_MOVE[stones:])
        news = player.do(*MOVE).starting("common.achievement.new").texts
        player.close()
        return len(news)

    assert [earned(1), earned(4, 3), earned(5), earned(6, 4), earned(10, 4), earned(19), earned(20)] == [
        *(1, 0, 1, 1, 1, 0, 1)
    ]


def test_midnight_in_the_middle_of_a_level_checks_in(turns):
    player = turns(inventory=Inventory(check_ins=[(date(2026, 3, 14), 1)]))
    player.director.session.today = lambda: date(2026, 3, 15)
    assert "match3.daily.checked" in player.do("left", "listen").said and player.look()["shuffles"] == 3


@pytest.mark.parametrize(
    "game",
    [
        {"board": ""},
        {"board": "x" * 81},
        {"board": "0" * 81},
        {"board": STUCK},
        {"moves": 0},
        {"moves": -4},
        {"number": 10**9},
        {"mode": "?"},
        {"score": 10**15},
    ],
)
def test_a_nonsense_save_still_opens_on_a_board_that_plays(turns, game):
    player = turns(**game)
    assert boards.playable("".join(player.look()["board"]))
    assert "match3.clear" in player.do(*MOVE).sounds


@pytest.mark.parametrize("lang", ["zh", "en"])
def test_the_lesson_waits_for_the_player_and_leads_into_level_one(play, lang):
    player = play("match3", lang=lang)
    steps = ("listen", "down", "up", "right", "tap", "up", "next")
    asked = [player.do(step, "listen").said[-1].removeprefix("match3.lesson.") for step in steps]
    assert asked == ["find", "lost", "find", "select", "swap", "next", "play"]
    assert player.look()["phase"] == "tutorial"
    player.do("tap", "listen")
    assert [player.look()[key] for key in ("phase", "moves", "score")] == ["play", 20, 0]
    assert play("match3").look()["phase"] == "menu"


def test_the_lesson_can_be_skipped_early_or_late(play):
    player = play("match3")
    player.do("double")
    assert player.look()["phase"] == "play"
    player = play("match3")
    player.do("up", "listen", "menu")
    player.choose("Skip the lesson")
    assert player.look()["phase"] == "play"


def test_a_bot_that_only_listens_gets_far_and_fast(tmp_path):
    players = [
        Player(tmp_path / str(seed), "match3", ("zh", "en")[seed % 2], seed, changes=["tutorials=false"])
        for seed in range(8)
    ]
    listeners = [Listener(player).play_to(14) for player in players]
    presses, seconds = medians(listeners)
    assert sum(each.level == 14 for each in listeners) > 4 and presses <= 5 and seconds <= 6
    for player in players:
        player.close()


def test_it_plays_in_a_terminal(tmp_path):
    plant(tmp_path)
    options = ["--lang", "en", "--home", tmp_path, "--set", "tutorials=false", "--set", "match3.names=false"]
    command = [sys.executable, "-m", "game", "text", "match3", *options]
    shown = subprocess.run(
        command, input="r\nscan\nn\nt\n", capture_output=True, text=True, check=True
    ).stdout
    for words in ("stone, row 5, column 6", "row 5: chick", "3 frogs, row 5, column 5, swap up", "plus "):
        assert words in shown
    saved = json.loads((tmp_path / "saves" / "match3.json").read_text())
    assert saved["data"]["games"]["classic"]["level"]["moves"] == 19


def advice(player, *steps):
    return [player.do(step, "listen").said[-1].removeprefix("match3.lesson.") for step in steps]


def test_the_lesson_says_to_put_the_wrong_animal_down(play):
    assert advice(play("match3"), "listen", "tap", "tap") == ["find", "put_down", "find"]


def test_the_lesson_does_not_teach_tab_to_a_player_who_has_used_it(play):
    assert advice(play("match3"), "listen", "right", "tap", "right", "next", "tap")[-2:] == ["play", "again"]


def test_status_in_the_lesson_has_no_target_or_moves(play):
    player = play("match3")
    assert player.do("status").said == ["match3.lesson.status"]
    said = player.do("listen", "status", "listen").texts[-3:]
    assert "no target" in said[0] and said[1] == "chick, row 5, column 4" and "frog next door" in said[2]


@pytest.mark.parametrize("moment", ["match3.frog", "match3.piece.chick", "match3.help.goal"])
def test_the_pause_menu_skips_the_lessons_opening(play, moment):
    player = play("match3")
    player.until(moment)
    player.do("menu")
    player.choose("Skip the lesson")
    assert player.look()["phase"] == "play"


def test_the_printed_lesson_offers_a_skip_that_lasts_and_leaves_out_sounds(tmp_path):
    command = [sys.executable, "-m", "game", "text", "match3", "--lang", "en", "--home", tmp_path]
    shown = subprocess.run(command, input="?\nx\n", capture_output=True, text=True, check=True).stdout
    assert (
        "To skip the lesson, type double" in shown and "level 1, target 80" in shown and "sound" not in shown
    )
