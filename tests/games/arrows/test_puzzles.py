"""The puzzles, as a player meets them."""

import subprocess
import sys
from functools import partial
from itertools import product
from random import Random

import pytest

from game.core.base.actions import Action
from game.core.script.session import Start
from game.desktop.buttons import Buttons
from game.games.arrows.pieces import KINDS
from game.games.arrows.puzzles.lesson import BOARDS
from tests.games.arrows.bots import click, spoil_save
from tests.games.arrows.puzzlers import arrows, moves, shortest, solve_by_ear, solve_by_eye, spoiler
from tests.terminal.test_replay import finish, recorded, replay
from tests.test_each_device import Gamepad, Keyboard, Mouse, Switch

STRAIGHT_IN = "tutorials=false"


@pytest.fixture
def start(start):
    return partial(start, mode="puzzles")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("U>. <.. ..^", ".v. ^.. ..^"),  # a spinner turns only those beside it
        ("U/. 6.. ...", "./. 2.. ..."),  # of any kind, but no mirror
        ("r.d ... <.>", "... ... <.."),
        ("r.< ... ..v", "... ... ..v"),  # back through the cell that the chain has left
        ("r.U ..> ...", "... ..v ..."),
        (">\\. ... ..v", "./. ... ..v"),
        ("6.v ... ...", ".#v ... ..."),
        ("6v. ... ...", "#v. ... ..."),
        ("6./ ... ..v", ".#/ ... ..v"),  # it never gets past the mirror, which stays as it is
        ("6.\\ ... v..", "../ ... v.#"),
        (">_. =.. ..v", ".=. _.. ..v"),
    ],
)
def test_each_piece_does_what_its_rule_says(on, before, after):
    player = on(*before.split())
    click(player, (0, 0))
    assert player.look()["board"] == after.split()


@pytest.mark.parametrize("rows", ["r.d ... <.<", ">=. ... _.v", ">#. ... ..v", ">\\. .^. ..."])
def test_a_blocked_launch_is_counted_and_changes_nothing(on, rows):
    player = on(*rows.split())
    assert player.do("tap", "listen").starting("arrows.shot.blocked")
    assert (player.look()["board"], player.look()["launches"]) == (rows.split(), 1)


def test_a_ping_sounds_each_piece_on_its_path_and_words_follow(on):
    heard = on("r_.\\", "....", "..<D", "....").do("right", "left", "listen")
    names = [sound.removeprefix("arrows.") for sound in heard.sounds[1:]]
    assert " ".join(names) == (
        "arrow.right chain ping gate.open empty mirror.falling empty arrow.down spinner empty ping.clear turn"
    )
    assert heard.texts == [
        "rightward chain, open gate, mirror downward, strikes downward spinner, clear, "
        "turns the one on the left"
    ]


def test_a_launch_says_what_it_has_changed(on):
    player = on("U>.", "...", "6..")
    assert player.do("tap", "listen").texts == ["Now the one on the right is downward.", "2 to go"]
    click(player, (2, 0))
    assert player.do("listen").texts == ["It stops at row 3, column 3.", "one to go"]


FREE = ("r..", "..^", "r.v")  # par 3, with the lower chain striking


@pytest.mark.parametrize(
    ("keys", "stars", "needs"),
    [
        ("0,0 1,2 2,0", 3, None),
        ("0,0 1,2 2,2 2,0", 2, "par"),
        ("2,2 undo 0,0 1,2 2,0", 2, "clean"),
        ("2,2 undo 2,2 0,0 1,2 2,0", 1, "par"),
        ("2,2 undo restart 0,0 1,2 2,0", 3, None),
        ("check 0,0 check 1,2 2,0", 3, None),
        ("hint 0,0 1,2 2,0", 1, "alone"),
        ("hint restart 0,0 1,2 2,0", 1, "alone"),
    ],
)
def test_stars(on, keys, stars, needs):
    player = on(*FREE, par=3)
    for key in keys.split():
        assert player.look()["stars"] is None
        heard = player.do(f"point cell:{key}" if "," in key else f"point {key}", "listen")
    assert (player.look()["phase"], player.look()["stars"]) == ("result", stars)
    assert heard.starting("puzzles.needs").said == ([f"puzzles.needs.{needs}"] if needs else [])


def test_undo_goes_back_to_the_very_start(start):
    player = start(level=60)
    boards = []
    for cell in shortest(player.look()["board"])[:-1]:
        boards.append((player.look()["board"], list(cell)))
        click(player, cell)
    while boards:
        assert player.do("undo").texts[0].startswith("Undone")
        assert (player.look()["board"], player.look()["cursor"]) == boards.pop()
    assert player.do("undo").sounds == ["ui.invalid"]


def test_a_spoilt_board_is_told_only_when_asked_and_at_no_cost(on):
    player = on("U^.<", "....", "...v", "v...")  # turned, the second would face the third
    heard = player.do("tap", "listen", "point cell:3,0", "listen")
    assert not heard.starting("puzzles.play")
    for ask in ("point check", "hint"):
        assert player.do(ask, "listen").texts == ["It can't be solved now. Undo 2 launches."]
    assert player.look()["hints"] == 0
    assert player.do("undo", "undo", "point check", "listen").said[-1] == "puzzles.play.solvable"


def test_a_dead_end_is_told_and_the_third_brings_an_offer_of_help(on):
    player = on("U^<", "...", "...")
    said = [player.do("tap", "listen", "undo").starting("puzzles.play").said for _ in range(3)]
    assert said == [["puzzles.play.stuck"]] * 2 + [["puzzles.play.stuck", "puzzles.play.offer"]]


def test_the_check_tells_when_par_has_gone(on):
    assert on(*FREE, par=3).do("point cell:2,2", "point check", "listen").said[-1] == "puzzles.play.over"


def test_hints_alone_solve_the_last_at_par_even_if_pressed_at_once(start):
    player = start(level=60)
    player.do(*["hint", "tap"] * player.look()["par"], "listen")
    view = player.look()
    assert (view["stars"], view["launches"]) == (1, view["par"])


@pytest.mark.parametrize("mode", ["puzzles", "daily_puzzle", "endless_puzzles"])
def test_leaving_in_the_middle_loses_nothing(start, mode):
    player = start(mode=mode)
    layout = player.look()["board"]
    player.do("hint", "listen", "tap", "hint", "listen", "tap", "undo", "next")
    before, player = player.look(), start(mode=mode, seed=2)
    assert player.look() | {"t": 0} == before | {"t": 0}
    assert player.do("undo", "look")[-1]["board"] == layout


def test_each_level_keeps_its_own_place_and_a_visit_opens_on_the_last(start, play):
    player = start()
    solve_by_eye(player)
    player.do("tap", "listen", "hint", "listen", "tap", "double")
    second = player.look()["board"]
    player.choose("Level list")
    player.choose("Puzzle 1")
    player.do("hint", "listen", "tap")
    assert play("arrows").heard.texts[0].startswith("Puzzle 1, Face to face")
    assert start(level=2).look()["board"] == second


@pytest.mark.parametrize(
    "damage",
    [{"cursor": [9, 9]}, {"layout": ["?"]}, {"launches": [[[7, 7], ["."]]]}, {"launches": [[[0, 0], []]]}],
)
def test_a_nonsense_save_starts_the_board_afresh(start, tmp_path, damage):
    player = start()
    layout = player.look()["board"]
    player.close()
    spoil_save(tmp_path, "puzzles", damage)
    assert start().look()["board"] == layout


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (">x ..", "`x`, which is no piece"),
        ("#. ..", "1 to 12 arrows"),
        (">// //. ...", "3 mirrors"),
        (">", "square"),
    ],
)
def test_a_faulty_level_is_refused_with_its_file_and_cause(on, rows, cause):
    said = " ".join(on(*rows.split()).heard.texts)
    assert "01.toml" in said and cause in said


def test_so_is_one_that_cannot_be_solved_when_a_hint_finds_that_out(on):
    assert "can't be solved" in " ".join(on("><", "..").do("hint", "listen").texts)


def test_a_locked_level_is_practice(start):
    player = start(level=30)
    assert "common.practice.begins" in player.heard.said
    assert "common.result.practice" in solve_by_eye(player).said
    assert start().look()["level"] == 1


@pytest.mark.parametrize(("level", "kind"), list(zip(range(1, 60, 12), KINDS, strict=True)))
def test_a_new_piece_is_heard_alone_and_named_before_its_chapter(play, level, kind):
    player = play("arrows", mode="puzzles", level=level)
    while not player.do("listen").starting(f"puzzles.rule.{kind}"):
        player.do("double")
    sound = player.heard.starting(f"arrows.{kind}")[0]
    before = player.heard.of("say", "sound")
    named, _, following = before[before.index(sound) - 1 : before.index(sound) + 2]
    assert kind in named["text"] and named["t"] + named["seconds"] <= sound["t"] + 0.01 < following["t"] - 0.5
    assert player.look()["phase"] == "tutorial"
    solve_by_eye(player)
    assert (player.look()["phase"], player.look()["level"]) == ("play", level)


@pytest.mark.parametrize("kind", BOARDS)
def test_a_lessons_board_cannot_be_spoilt(kind):
    boards = [BOARDS[kind]]
    for board in boards:
        assert moves(board) or not arrows(board)
        boards += moves(board).values()


def test_lessons_are_given_once_unless_asked_for(play):
    player = play("arrows", mode="puzzles")
    player.do("double", "double", "listen")
    assert player.look()["phase"] == "play"
    assert play("arrows").do("tap", "look")[-1]["phase"] == "play"
    assert play("arrows").do("up", "look")[-1]["phase"] == "tutorial"


def test_the_daily_puzzle_depends_on_the_date_alone_and_keeps_its_stars(start, play):
    boards = []
    for seed, date in ((1, "2026-03-14"), (2, "2026-03-14"), (2, "2026-03-15")):
        player = start(mode="daily_puzzle", seed=seed, date=date)
        boards.append(solve_by_ear(player))
        assert player.look()["stars"] == 3
    assert boards[0] == boards[1] != boards[2]
    for date, standing in (("2026-03-14", "3 stars"), ("2026-03-16", "No record yet.")):
        player = play("arrows", date=date)
        assert player.do("right", "up", "up", "listen").texts[-1] == standing


def test_the_endless_puzzles_climb_through_every_piece(start):
    player, boards = start(mode="endless_puzzles"), set()
    for level in range(1, 24):
        assert player.look()["level"] == level
        boards.add("".join(player.look()["board"]))
        solve_by_eye(player)
        assert player.look()["stars"] == 3
        player.do("tap", "listen")
    assert len(boards) == 23 and all(set(marks) & set("".join(boards)) for marks in KINDS.values())
    assert "23 solved, 69 stars" in player.do("point modes", "up", "listen").texts


def test_a_board_is_made_alike_at_any_frame_rate_and_in_a_replay(tmp_path):
    director, cues = recorded(tmp_path / "home", tmp_path / "run", "arrows", start=Start("endless_puzzles"))
    chance = Random(1)
    for action in [Action.DOUBLE] * 9 + chance.choices(
        [Action.HINT, Action.TAP, Action.NEXT, Action.UNDO], k=90
    ):
        director.gesture(
            action if director.top.phase == "tutorial" or action is not Action.DOUBLE else Action.NEXT
        )
        director.advance(chance.choice([1, 3, 400]))
    heard = finish(director, cues)
    assert any(getattr(cue, "id", "") == "puzzles.play.hint" for _, cue in heard)
    for frame in (1, 8, 301):
        assert replay(tmp_path / "run", tmp_path / str(frame), frame)[: len(heard)] == heard


@pytest.mark.parametrize("device", [Keyboard, Mouse, Gamepad, Switch])
def test_each_device_can_spoil_a_board_undo_and_solve_it(start, device):
    player = start()
    hand, layout = device(player), player.look()["board"]
    for cell in (wrong := spoiler(layout)):
        hand.go_to(*cell)
        hand.do("tap")
    for _ in wrong:
        hand.do("double")
        hand.choose("Undo")
    for cell in shortest(layout):
        hand.go_to(*cell)
        hand.do("tap")
    assert player.look()["stars"] == 2


def test_one_switch_is_offered_the_blocker_and_undo_without_the_menu(on):
    player = on(">.v", "...", "...")
    hand = Switch(player)
    for action, board in (("follow", ">.v"), ("tap", ">.."), ("undo", ">.v")):
        hand.do(action)
        assert (player.look()["cursor"], player.look()["board"][0]) == ([0, 2], board)


@pytest.mark.parametrize(("lang", "won"), [("en", "Won, with one star."), ("zh", "过关，一颗星。")])
def test_it_plays_in_text(tmp_path, lang, won):
    options = ["--lang", lang, "--home", tmp_path, "--mode", "puzzles", "--set", STRAIGHT_IN]
    printed = subprocess.run(
        [sys.executable, "-m", "game", "text", "arrows", *options],
        input="a\nf b\nhint t z\n" + "hint t\n" * 4 + "quit\n",
        capture_output=True,
        encoding="utf-8",
        timeout=60,
    ).stdout
    assert won in printed and ("spinner" if lang == "en" else "旋风箭") in printed


@pytest.mark.parametrize(("lang", "mode", "level"), [("zh", "puzzles", 60), ("en", "endless_puzzles", 0)])
def test_every_random_press_is_answered(play, lang, mode, level):
    player, random = play("arrows", lang=lang, mode=mode, level=level), Random(lang)
    keys = [key for key in Action if key not in (Action.HURRY, Action.MENU, Action.DOWN)]
    keys += ["tap", "next"] * 5 + ["point restart", "point check", "point path", "point cell:1,1"]
    for _ in range(600):
        key = random.choice(keys)
        assert player.do(key, "wait 2").of("sound"), key
        player.do(random.choice(["listen", "wait 0.05"]))


def test_one_who_began_with_a_puzzle_still_gets_classics_lesson(play):
    play("arrows", mode="daily_puzzle").do("listen", "double")
    assert play("arrows", mode="classic").do("tap", "look")[-1]["phase"] == "tutorial"


def test_a_thinker_is_hardly_interrupted(start):
    assert start().do("wait 85").said == ["puzzles.play.offer"]


@pytest.mark.parametrize(
    ("device", "keys"),
    [
        ("keyboard", "page_down page_up page_down space delete"),
        ("gamepad", "rstick lstick rstick face_a back"),
    ],
)
def test_the_blocker_the_way_back_and_undo_each_take_one_press(on, device, keys):
    player, seen = on(">.v", "...", "..."), []
    for key, down in product(keys.split(), (True, False)):
        Buttons(player.director).change(device, key, down)
        seen += [(player.look()["cursor"][1], player.look()["launches"])] * down
    assert seen == [(2, 0), (0, 0), (2, 0), (2, 1), (2, 0)]
