"""Questions that are answered by ear, and one that is answered by the clock."""

import io
from contextlib import redirect_stdout

import pytest

from game import launch
from game.terminal.text import Terminal
from tests.games.stories.playing import choose, listen, write
from tests.screen import Screen

DOORS = """
title.en = "Doors"
counters = { right = 0, took = 0 }

[scenes.hall]
next = "minute"
beats = [{ en = "Two doors." }]
where = [{ en = "Which one?" }, { sound = "foley.knock", at = [-2, 0, 0], wait = 1.5 }]
left = { en = "The left door.", add = { right = 1 }, beats = [{ en = "There she is." }] }
right = { en = "The right door.", beats = [{ en = "Brooms." }] }
double = { en = "Stay." }

[scenes.minute]
stopwatch = "took"
beats = [{ en = "Say when a minute has gone, and take all the time that you need over it." }]
tap = { en = "Now.", next = "end" }

[endings.exact]
en = "Exact"
needs = { took = 58 }
unless = { took = 63 }

[endings.out]
en = "Out"
"""


@pytest.fixture
def doors(play, tmp_path):
    def start(*changes, text=DOORS):
        write(tmp_path, text, "doors")
        return play("my-doors", "tutorials=false", *changes)

    return start


def test_it_has_its_own_chime_and_names_only_what_is_not_a_place(doors):
    player = doors()
    heard = listen(player)
    assert heard.sounds[-2:] == ["foley.knock", "ui.where"]
    assert heard.texts[-2:] == ["Which one?", "Enter: Stay."]
    assert (player.look()["asks"], player.look()["options"]) == ("where", ["double", "right", "left"])
    choose(player, "left")
    assert player.look()["asks"] == "choice"


@pytest.mark.parametrize("action", ["tap", "repeat"])
def test_the_sound_can_be_heard_again(doors, action):
    player = doors()
    listen(player)
    heard = choose(player, action)
    assert heard.starting("foley.knock")[0]["at"] == (-2, 0, 0) and player.look()["asks"] == "where"


def test_it_is_untimed_and_a_player_who_waits_is_told_the_answers(doors):
    player = doors()
    listen(player)
    heard = player.do("wait 600")
    assert "Left: The left door." in heard.texts and "foley.knock" in heard.sounds
    assert player.look()["asks"] == "where"


def test_a_wrong_answer_goes_on_with_the_story(doors):
    player = doors()
    listen(player)
    heard = choose(player, "right")
    assert heard.texts[0] == "Brooms." and "ui.invalid" not in heard.sounds


def test_an_answer_need_not_wait_for_the_chime(doors):
    player = doors()
    player.until("foley.knock")
    assert player.do("left").texts == ["There she is."]


def test_the_side_is_put_into_words_only_in_mono(doors):
    player = doors()
    assert not any("left" in text for text in listen(player).texts)
    player.close()
    assert "Knocking, on the left" in listen(doors("audio.mono=true")).texts


def test_a_side_is_the_listeners_own_after_a_turn(doors):
    turned = DOORS.replace('{ en = "Two doors." }', "{ face = 180 }")
    assert "Knocking, on the right" in listen(doors("audio.mono=true", text=turned)).texts


def test_a_side_already_tried_ticks_from_there(doors):
    player = doors()
    listen(player)
    (tick,) = player.do("right", "previous", "listen").starting("ui.taken")
    assert tick["at"][0] > 0


def test_one_switch_hears_it_again_and_answers(doors):
    player = doors("input.scan=true")
    listen(player)
    assert player.do("tap").texts == ["Hear it again"]
    assert "foley.knock" in player.do("tap", "listen").sounds
    player.do("tap")
    player.until("my-doors.hall.left")
    assert "There she is." in player.do("tap").texts


def test_by_eye_the_sound_stays_shown_until_it_is_answered(doors):
    player = doors("view='3d'")
    screen = Screen(player)
    while not player.director.ready:
        player.do("wait 0.2")
        screen.picture.draw()
    player.do("wait 10")
    screen.picture.draw()
    shown = [
        each.node().text for each in screen.view.hud.find_all_matches("**/+TextNode") if not each.is_hidden()
    ]
    screen.window.close()
    assert "Knocking" in shown


@pytest.mark.parametrize(("seconds", "ending"), [(20, "out"), (60, "exact"), (70, "out")])
def test_a_stopwatch_counts_from_the_chime_in_silence(doors, seconds, ending):
    player = doors()
    listen(player)
    choose(player, "left")
    assert player.do(f"wait {seconds}").said == []
    choose(player, "tap")
    assert player.look()["ending"] == ending


def test_in_text_the_side_is_printed_and_the_minute_is_real(tmp_path):
    write(tmp_path, DOORS, "doors")
    changes = ["lang='en'", "tutorials=false", "audio.mono=true"]
    session = launch.open_session(launch.Options(home=tmp_path, seed=1, changes=changes))
    session.input.device = "text"
    with redirect_stdout(io.StringIO()) as printed:
        terminal = Terminal(session, "my-doors", launch.director)
        terminal.enter("l", 1)
        terminal.enter("t", 60)
    terminal.director.close()
    for words in ("Knocking, on the left", "The left door.", "There she is.", "called: Exact"):
        assert words in printed.getvalue()
