"""A level, through the actions that a player has."""

from random import Random

import pytest

from game.core.base.actions import GESTURES, Action
from game.core.kit import grid
from game.games.match3 import board as boards
from tests.games.match3.playing import ONE_MOVE, STUCK, board_with

TWO_MOVES = board_with(frog=[(3, 3), (3, 5), (4, 4)], fox=[(8, 0), (8, 1), (8, 3), (7, 2)])


def board(player):
    return "".join(player.look()["board"])


def test_a_cell_is_its_call_and_then_its_name(turns):
    call, name = turns().do("right", "listen")
    assert (call["id"], name["text"]) == ("match3.stone", "stone")
    assert call["at"] == pytest.approx(grid.place((4, 5), 9), abs=1e-4)
    assert name["t"] > call["t"]


def test_names_can_be_switched_off(turns):
    heard = turns("match3.names=false").do("right", "listen")
    assert (heard.sounds, heard.texts) == (["match3.stone"], [])


def test_select_and_a_direction_swap_and_the_cursor_stays(turns):
    player = turns()
    assert player.do("tap").texts == ["frog, selected"]
    heard, view = player.do("up", "listen"), player.look()
    puff, clear, land = heard.of("sound")[:3]
    assert (puff["id"], clear["id"], clear["at"]) == ("match3.swap", "match3.clear", grid.place((3, 4), 9))
    assert (clear["t"] - puff["t"], land["t"] - clear["t"]) == pytest.approx((0.1, 0.18 + 0.34))
    assert (view["moves"], view["cursor"]) == (19, [4, 4])
    assert heard.texts[0].endswith(f"plus {view['score']}")


def test_a_second_tap_deselects(turns):
    player = turns()
    player.do("tap", "tap", "up", "listen")
    assert (player.look()["cursor"], board(player)) == ([3, 4], ONE_MOVE)


@pytest.mark.parametrize(
    ("commands", "sound"),
    [
        (["tap", "left"], "match3.back"),
        (["tap", "right"], "match3.refused"),
        (["right", "tap"], "match3.refused"),
        (["point cell:4,5:up"], "match3.refused"),
        (["point cell:0,0", "up"], "ui.edge"),
        (["point cell:9,9"], "ui.invalid"),
    ],
)
def test_what_makes_no_run_is_heard_and_free(turns, commands, sound):
    player = turns()
    assert sound in player.do(*commands, "listen").sounds
    assert (player.look()["moves"], board(player)) == (20, ONE_MOVE)


def test_tab_goes_through_every_swap_nearest_first_and_tap_plays_it(turns):
    player = turns(board=TWO_MOVES)
    heard = player.do("next", "next", "next", "next", "previous", "previous")
    assert heard.texts == ["3 frogs", "4 foxes", "3 foxes", "3 frogs", "3 foxes", "4 foxes"]
    assert player.do("wait 3").texts == ["row 8, column 3, swap down"]
    player.do("tap", "listen")
    assert player.look()["score"] >= 20 and "5" not in board(player)


def test_moving_away_withdraws_the_offer(turns):
    player = turns()
    player.do("next", "left", "tap", "listen")
    assert board(player) == ONE_MOVE


def test_hints_come_in_steps_and_a_tap_plays_the_swap_that_is_being_named(turns):
    player = turns(board=TWO_MOVES)
    assert player.do("hint", "hint", "hint").texts == [
        "Try the bottom left.",
        "fox, row 8, column 3",
        "row 8, column 3, swap down, 4 foxes",
    ]
    player.do("wait 1", "tap", "listen")
    assert player.look()["moves"] == 19


@pytest.mark.parametrize(
    ("entry", "answer"),
    [
        ("Next possible", "3 frogs"),
        ("Hint", "Try the bottom left."),
        ("How many", "3 possible swaps"),
        ("Where", "frog, row 5, column 5"),
        ("Status", "level 1, target 80, 20 moves left"),
        ("Achievements", "Achievements and records"),
    ],
)
def test_the_board_menu_reaches_everything(turns, entry, answer):
    player = turns(board=TWO_MOVES)
    player.do("double")
    assert player.choose(entry).texts[0] == answer


def test_the_shuffle_item_moves_stones_costs_no_move_and_runs_out(turns):
    player = turns()
    for left in (2, 1, 0):
        before = board(player)
        assert "match3.shuffle.used" in player.do("point shuffle", "listen").said
        assert board(player).index("#") != before.index("#") and boards.playable(board(player))
        assert (player.look()["shuffles"], player.look()["moves"]) == (left, 20)
    before = board(player)
    assert player.do("point shuffle").said == ["match3.shuffle.none"] and board(player) == before


def test_a_stuck_board_is_shuffled_and_says_so(turns, monkeypatch):
    player = turns()
    monkeypatch.setattr(boards, "collapse", lambda *_: (STUCK, {}))
    heard = player.do("next", "tap", "listen")
    assert "match3.shuffle" in heard.sounds and heard.said[-1] == "match3.shuffle.stuck"
    assert sorted(board(player)) == sorted(STUCK) and boards.playable(board(player))


def test_a_cascade_rises_in_pitch_and_has_one_summary(turns):
    player = turns(board=board_with(frog=[(3, 3), (3, 5), (4, 4)], fox=[(2, 3), (3, 1), (3, 2)]), number=40)
    heard = player.do("tap", "up", "listen")
    pitches = list({each["t"]: each["pitch"] for each in heard.starting("match3.clear")}.values())
    assert len(pitches) > 1 and pitches == sorted(set(pitches))
    assert len(heard.texts) == 2 and f"plus {player.look()['score']}" in heard.texts[1]


def test_a_combo_is_heard_and_counted(turns):
    heard = turns(board=board_with(frog=[(4, 4), (3, 3), (3, 5), (1, 4), (2, 4)]), number=40).do(
        "tap", "up", "listen"
    )
    assert "match3.combo" in heard.sounds and heard.texts[1].startswith("combo 2")


def test_presses_during_a_cascade_are_answered_and_carried_out_after_it(turns):
    player = turns()
    player.do("tap", "up")
    assert player.do("left", "left", "down").sounds == ["ui.skip"] * 3
    assert any("plus" in text for text in player.do("listen").texts)
    assert (player.look()["cursor"], player.look()["moves"]) == ([5, 2], 19)


def test_a_held_swap_is_played_if_its_animals_are_still_there(turns):
    player = turns(board=TWO_MOVES, number=40)
    player.do("tap", "up", "point cell:7,2:down", "listen")
    assert player.look()["moves"] == 18


def test_a_held_swap_is_refused_if_they_are_not(turns):
    player = turns()
    heard = player.do("tap", "up", "point cell:3,3", "down", "listen")
    assert "match3.move.changed" in heard.said
    assert (player.look()["moves"], player.look()["cursor"]) == (19, [3, 3])


def test_a_held_tap_never_plays_a_swap_that_was_not_heard(turns):
    player = turns(board=TWO_MOVES)
    heard = player.do("next", "tap", "next", "tap", "listen")
    assert player.look()["moves"] == 19 and heard.said[-1] == "match3.move.confirm"
    player.do("tap", "listen")
    assert player.look()["moves"] == 18


def test_every_fifth_move_says_how_things_stand(turns):
    player = turns(moves=16, number=40)
    summary, view = player.do("next", "tap", "listen").texts[1], player.look()
    assert summary.endswith(f"{view['target'] - view['score']} to go, 15 moves left")


def test_few_moves_are_always_told(turns):
    heard = turns("speech.terse=true", moves=5, number=40).do("next", "tap", "listen")
    assert "match3.low" in heard.sounds and heard.texts[1].endswith("4 moves left")


@pytest.mark.parametrize(("lang", "tutorials"), [("zh", "true"), ("en", "false")])
def test_random_play_is_always_answered_and_keeps_the_board_whole(play, lang, tutorials):
    player, random = (
        play("match3", f"tutorials={tutorials}", "match3.moves.first=12", lang=lang),
        Random(lang),
    )
    keys = [*GESTURES, "tap", "tap", "next", "next", "scan", "hint", "previous", "status", "repeat"]
    for _ in range(2500):
        cell = f"point cell:{random.randrange(9)},{random.randrange(9)}"
        command = random.choice([*keys, cell, f"{cell}:{random.choice(list(grid.STEPS))}"])
        if command == Action.DOWN and player.look()["phase"] in ("result", "menu"):
            continue
        assert player.do(command).sounds, command
        player.do(f"wait {random.choice([0, 0.1, 0.5])}")
        assert len(board(player)) == len(player.look()["board"]) ** 2
    assert "match3.level" in player.heard.sounds


@pytest.mark.parametrize("held", [["next"], ["next", "next"], ["next", "tap"], ["hint"], ["point cell:0,0"]])
def test_the_score_comes_before_the_answer_to_a_held_press(turns, held):
    player = turns(board=TWO_MOVES, number=40)
    player.do("next", "tap", "wait 0.3")
    score, answer, *_ = player.do(*held, "listen").of("say")
    assert "plus" in score["text"] and "plus" not in answer["text"]
    assert answer["t"] == pytest.approx(score["t"] + score["seconds"], abs=0.003)


def test_a_held_tabs_place_is_still_said(turns):
    heard = turns(board=TWO_MOVES, number=40).do("next", "tap", "next", "wait 8")
    assert heard.texts[-1].startswith("row ")


def test_help_is_short_and_shorter_when_terse(turns):
    assert len(turns().do("help", "listen").said) == 7
    assert len(turns("speech.terse=true").do("help", "listen").said) == 3
