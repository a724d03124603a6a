"""The daily challenges in one list, and the streak."""

import datetime
import shutil

import pytest

from tests.games.arrows.bots import clear
from tests.games.arrows.puzzlers import solve_by_eye
from tests.games.match3.questers import Listener
from tests.games.meteors.pilots import deflect
from tests.lobby.test_coming_back import card, greeting
from tests.player import CARDS
from tests.terminal.test_command_line import run
from tests.test_arcade import LEAVE, STRAIGHT_IN
from tests.test_each_device import any_hand  # noqa: F401 (a fixture)
from tests.test_migrations import FIXTURES


def do_daily(play, day):
    player = play(None, STRAIGHT_IN, date=f"2026-03-{day:02}")
    player.do("click today", "click arrows:daily")
    clear(player)
    player.do("down", "listen")
    return player


def tally(play, day):
    player = play(date=f"2026-03-{day:02}")
    return player.director.session.book.text(card(player, "today").detail[0])


def earned(player):
    return {name for name in player.director.game.profile.facts.achievements if name.startswith("lobby.")}


def test_a_challenge_starts_in_a_press_and_comes_back_to_the_list(play, any_hand):  # noqa: F811
    play("meteors").do("double")
    player = play()
    hand = any_hand(player)
    player.do("listen")
    hand.choose("Today")
    hand.choose("Blind Flight, Daily")
    assert player.look().items() >= {"game": "meteors", "mode": "daily", "phase": "play"}.items()
    player.until("meteors.crash", step=0.5)
    player.do("listen")
    hand.do("down")
    assert player.director.top.offer.entries[0].target == "meteors:daily"


def test_it_says_which_are_done_and_moves_on_to_one_that_is_not(play):
    player = play(None, STRAIGHT_IN)
    assert player.do("click today", "listen").texts[:-1] == [
        "0 of 5 done",
        "Blind Flight, Daily flight, 1 of 5",
        "not done yet",
    ]
    assert player.heard.said[-1] == "meteors.about.daily"
    player.do("double")
    deflect(player, 2)
    assert player.do(*LEAVE).texts[-4:-2] == [
        "1 of 5 done, first day of a streak",
        "Stream Runner, Daily run, 2 of 5",
    ]
    assert player.do("up", "listen").texts[-1] == "done, 2 meteors"
    assert greeting(play(date="2026-03-15"))[2] == "0 of 5 done, first day of a streak"


@pytest.mark.parametrize(
    "target", ["meteors:daily", "runner:daily", "match3:daily", "arrows:daily", "arrows:daily_puzzle"]
)
def test_a_newcomer_is_taught_first(play, target):
    player = play()
    player.do("click today", f"click {target}", "wait 1")
    assert player.look()["phase"] == "tutorial"


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_the_ways_out_of_a_challenge_name_the_list_that_they_lead_to(play, lang):
    player = play(None, STRAIGHT_IN, lang=lang)
    player.do("click today", "click meteors:daily")
    player.until("meteors.crash", step=0.5)
    heard = player.do("wait 60", "menu", "down", "listen", "double", "listen")
    words = " ".join(heard.texts)
    assert "common.result.today" in heard.said and "lobby" not in words and "大厅" not in words
    assert player.director.top.offer.entries[0].target == "meteors:daily"
    player.do("menu", "click meteors")
    assert "meteors.flight.leaving" in player.do(*LEAVE).said


def test_turning_to_another_mode_leads_back_to_the_lobby_as_is_said(play):
    player = play(None, STRAIGHT_IN)
    player.do("click today", "click arrows:daily")
    clear(player)
    player.do("wait 3", "right", "click classic", "listen")
    assert player.do(*LEAVE).texts[-2:] == ["You're in the lobby.", f"Arrow after Arrow, 4 of {CARDS}"]
    assert greeting(play())[1].startswith("Arrow after Arrow")


@pytest.mark.parametrize(
    ("target", "status"),
    [("today", ["Today", "0 of 5 done"]), ("honours", ["Achievements", "0 of 40 earned"])],
)
def test_status_and_help_are_true_of_the_list_that_is_open(play, target, status):
    player = play()
    player.do(f"click {target}", "listen")
    assert player.do("status", "listen").texts == status
    helped = " ".join(player.do("help", "listen").texts)
    assert helped.count("Escape") == 1 and "F5" in helped
    assert "lobby.games.count" in player.do("menu", "listen", "status", "listen").said


def test_a_daily_leaves_the_game_in_the_mode_that_it_was_in(play):
    solve_by_eye(play("arrows", STRAIGHT_IN, mode="puzzles"))
    do_daily(play, 14)
    assert play("arrows", STRAIGHT_IN).look()["mode"] == "puzzles"


def test_a_streak_lasts_until_a_day_is_missed_and_the_longest_is_kept(play):
    assert not [earned(do_daily(play, day)) for day in (1, 3, 4)][-1]
    player = do_daily(play, 5)
    assert "Achievement: Three Days Running." in player.heard.texts
    assert [tally(play, day) for day in (5, 6, 7)] == [
        "1 of 5 done, 3 days in a row",
        "0 of 5 done, 3 days in a row",
        "0 of 5 done",
    ]
    assert do_daily(play, 7).heard.texts[-5:-3] == [
        "1 of 5 done, first day of a streak",
        "longest streak 3 days",
    ]


def test_a_wrong_clock_neither_breaks_a_streak_nor_counts_a_day_twice(play):
    for day in (10, 11, 10, 2, 28):
        do_daily(play, day)
    assert tally(play, 10).endswith("2 days in a row")
    do_daily(play, 12)
    assert tally(play, 12).endswith("3 days in a row")


def test_a_challenge_belongs_to_the_day_that_it_was_begun_on(play):
    player = play(None, STRAIGHT_IN)
    clock = [datetime.date(2026, 3, 14)]
    player.director.session.today = lambda: clock[0]
    player.do("click today", "click arrows:daily")
    clock[0] = datetime.date(2026, 3, 15)
    clear(player)
    assert "0 of 5 done, first day of a streak" in player.do("down", "listen").texts
    player.do("click arrows:daily")
    clear(player)
    assert "1 of 5 done, 2 days in a row" in player.do("down", "listen").texts
    clock[0] = datetime.date(2026, 3, 16)
    assert player.do("up", "listen").texts[-2] == "not done yet"


def test_all_five_make_a_full_day(play):
    player = play(None, STRAIGHT_IN, "match3.focus=true", date="2026-03-16")
    player.do("click today")
    for target, win in {
        "meteors:daily": lambda: deflect(player, 1),
        "runner:daily": lambda: player.do("wait 5"),
        "match3:daily": lambda: Listener(player).play(),
        "arrows:daily": lambda: clear(player),
        "arrows:daily_puzzle": lambda: (player.do("wait 5", "listen"), solve_by_eye(player)),
    }.items():
        assert not earned(player)
        player.do(f"click {target}")
        win()
        player.do("menu", "click lobby", "listen")
    assert "Achievement: A Full Day." in player.heard.texts


def test_dailies_from_the_earlier_release_count(play, tmp_path):
    shutil.copytree(FIXTURES / "seasoned", tmp_path, dirs_exist_ok=True)
    assert tally(play, 14).startswith("3 of 5 done")


def test_text_has_only_the_untimed_ones(tmp_path):
    typed = "d d x\nd\nd\nd\nm\nd x\nx\nquit"
    output = run("text", "--lang", "en", "--home", tmp_path, text=typed).stdout.decode()
    assert "Arrow after Arrow, Today's puzzle, 3 of 3" in output and "Daily flight" not in output
    assert ", not yet" in output
