import subprocess
import sys
from random import Random

import pytest

from game.core.base.actions import Action
from game.core.base.faults import BadInput
from tests.games.arrows.bots import Listener, clear, click, finish, spoil_save, waves

BLOCKED = (1, 1)  # on level 1


def enter(player, mode):
    player.do("double")
    player.choose("Modes")
    player.choose(mode)
    player.do("listen")


def test_a_free_arrow_flies_and_an_empty_cell_costs_nothing(start):
    player = start()
    assert player.do("tap").texts == ["5 to go"]
    assert player.do("tap", "listen").texts == ["empty"]
    assert (player.look()["board"][0], player.look()["mistakes"]) == ("....", 0)


@pytest.mark.parametrize(
    ("cell", "axis", "sign"), [((0, 1), 2, 1), ((2, 1), 2, -1), ((1, 0), 0, -1), ((1, 2), 0, 1)]
)
def test_each_edge_points_outward_and_sounds_that_way(start, cell, axis, sign):
    player = start("arrows.authored=[['.^.', '<.>', '.v.']]")
    while player.look()["cursor"] != list(cell) or not player.heard.starting("arrows.arrow"):
        player.do("next")
    for sound in (player.heard.starting("arrows.arrow")[-1], *player.do("tap").starting("arrows.fly")):
        assert sign * (sound["path"][-1]["at"][axis] - sound["at"][axis]) > 1
    assert player.look()["board"][cell[0]][cell[1]] == "."


def test_a_blocked_arrow_hits_its_blocker_however_far(start):
    player = start("arrows.authored=[['>..^', '....', '....', '....']]")
    heard = player.do("tap", "listen")
    assert heard.starting("arrows.hit")[0]["at"][0] > 1
    assert heard.texts[0] == "Blocked at row 1, column 4."
    assert (player.look()["board"][0], player.look()["mistakes"]) == (">..^", 1)


def test_a_press_during_a_collision_acts_but_a_doubled_one_is_one_mistake(start):
    player = start()
    player.do("down", "tap", "tap", "listen", "tap", "right")
    assert (player.look()["mistakes"], player.look()["cursor"]) == (2, [1, 2])


@pytest.mark.parametrize("closed", [False, True])
def test_the_third_mistake_loses_and_the_level_is_tried_again(start, closed):
    player = start()
    layout = player.look()["board"]
    click(player, (3, 0))
    for phase in ("play", "play", "result"):
        click(player, BLOCKED)
        heard = player.do("listen")
        assert player.look()["phase"] == phase
    assert "arrows.result.lost" in heard.said
    if closed:
        player = start()
    else:
        player.do("tap")
    assert [player.look()[key] for key in ("level", "board", "mistakes")] == [1, layout, 0]


@pytest.mark.parametrize("opener", ["menu", "double"])
def test_restart_restores_layout_and_mistakes_but_not_the_timer(start, opener):
    player = start()
    layout = player.look()["board"]
    player.do("down", "tap", "wait 5", "up", "tap", opener)
    player.choose("Restart")
    view = player.look()
    assert (view["board"], view["mistakes"], int(view["seconds"])) == (layout, 0, 5)


def test_the_timer_stops_for_menus_results_and_unasked_speech(start):
    player = start()
    assert player.look()["seconds"] < 0.1
    player.do("wait 3", "menu", "wait 50", "menu", "double", "wait 50", "menu", "wait 2")
    assert player.look()["seconds"] == pytest.approx(5, abs=0.1)
    player.until("arrows.help.play")
    before = player.look()["seconds"]
    player.do("listen")
    clear(player)
    player.do("wait 50", "listen", "tap", "listen")
    assert (player.look()["level"], player.look()["seconds"]) == (2, pytest.approx(before, abs=0.1))


@pytest.mark.parametrize(("view", "grade"), [("3d", "A"), ("dark", "S")])
def test_dark_play_has_its_own_thresholds(start, view, grade):
    player = start(f"view='{view}'")
    finish(player, idle=120)
    assert (player.look()["level"], player.look()["grade"]) == (7, grade)


@pytest.mark.parametrize(("idle", "grade"), [(10, "S"), (20, "A"), (30, "B"), (40, "C")])
def test_the_timer_freezes_and_earns_a_grade(start, idle, grade):
    player = start("arrows.grades.dark=[10, 20, 30]")
    assert "common.result.practice" in finish(player, idle).said
    player.do("wait 30")
    assert (player.look()["grade"], int(player.look()["seconds"])) == (grade, idle)


def test_the_best_time_is_kept_and_each_run_is_new(start):
    assert "common.result.record" in finish(start(), 20).said
    player = start()
    assert "Your best by ear is 20 seconds, grade S." in finish(player, 30).texts
    boards = set()
    for _ in range(2):
        player.do("tap")
        for _ in range(3):
            clear(player)
            player.do("tap")
        boards.add(tuple(player.look()["board"]))
        heard = finish(player)
    assert len(boards) == 2
    assert heard.starting("arrows.result.classic")


def test_a_hint_finds_a_free_arrow_and_is_counted_once(start):
    player = start()
    player.do("down", "hint", "hint", "wait 1", "tap")
    assert player.look()["board"][0] == "....", "a tap plays what is being named"
    player.do("hint", "listen", "tap")
    assert player.look()["mistakes"] == 0
    assert "2 hints used." in finish(player).texts


@pytest.mark.parametrize("view", ["dark", "3d"])
def test_hints_alone_earn_the_lowest_grade(start, view):
    player = start(f"view='{view}'")
    assert "That adds 12 seconds." in player.do("hint", "listen").texts
    while not player.look()["grade"]:
        player.do(*(["hint", "tap"] if player.look()["phase"] == "play" else ["wait 2", "listen", "tap"]))
    assert player.look()["grade"] == "C"


def test_tab_goes_round_every_arrow(start):
    player = start()
    cells = [player.do("next", "look")[-1]["cursor"] for _ in range(6)]
    assert cells == [[1, 1], [1, 3], [2, 2], [3, 0], [3, 3], [0, 1]]
    assert player.do("previous", "listen").texts == ["upward, row 4, column 4"]


def test_a_run_resumes(start):
    player = start()
    for _ in range(4):
        clear(player)
        player.do("tap", "listen")
    click(player, waves(player.look()["board"])[-1][0])
    player.do("hint", "listen", "tap", "next", "wait 4")
    before, after = player.look(), start(seed=2).look()
    assert after | {"t": 0} == before | {"t": 0, "seconds": pytest.approx(before["seconds"], abs=0.01)}


@pytest.mark.parametrize(
    "damage",
    [
        {"level": 99},
        {"level": 0},
        {"board": ["?"]},
        {"board": ["><..", "....", "....", "...."]},
        {"layout": ["><", ".."], "board": ["><", ".."]},
        {"cursor": [9, -1]},
        {"seconds": -1},
        {"mode": "daily"},
    ],
)
def test_a_nonsense_save_starts_afresh(start, tmp_path, damage):
    player = start()
    layout = player.look()["board"]
    player.close()
    spoil_save(tmp_path, "runs", damage)
    view = start().look()
    assert (view["level"], view["board"]) == (1, layout)


def test_an_unsolvable_authored_board_is_refused(start):
    with pytest.raises(BadInput, match="level 1 can't be solved"):
        start("arrows.authored=[['><', '..']]")


def test_the_daily_board_depends_on_the_date_alone(start):
    boards = []
    for seed, date in ((1, "2026-03-14"), (2, "2026-03-14"), (2, "2026-03-15")):
        enter(player := start(seed=seed, date=date), "Daily")
        boards.append(player.look()["board"])
        assert "arrows.result.daily" in clear(player).said
    assert boards[0] == boards[1] != boards[2]


def test_endless_goes_past_seven_and_can_be_begun_again(start):
    enter(player := start(), "Endless")
    for _ in range(8):
        assert "common.result.record" in clear(player).said
        player.do("tap")
    assert (player.look()["level"], len(player.look()["board"])) == (9, 8)
    enter(player, "Endless, from")
    assert player.look()["level"] == 1


@pytest.mark.parametrize("seed", range(3))
def test_a_bot_finishes_by_ear_without_mistake_or_hint(play, seed):
    player = play("arrows", "tutorials=false", seed=seed)
    assert "arrows.result.no_hints" in Listener(player).finish().said
    assert not player.heard.starting("arrows.hit")
    assert (player.look()["level"], player.look()["grade"]) == (7, "S")


@pytest.mark.parametrize("lang", ["zh", "en"])
def test_the_lesson_follows_the_player_and_is_given_once(play, lang):
    player = play("arrows", lang=lang)
    assert player.do("listen").said[-1] == "arrows.lesson.try"
    steps = {"tap": "move", "right": "launch"}
    for key, advice in (*steps.items(), ("tap", "jump"), ("next", "follow"), ("follow", "launch")):
        assert player.do(key, "listen").said[-1] == f"arrows.lesson.{advice}"
    assert player.do("tap", "listen").said[-1] == "arrows.lesson.back"
    player.do("follow")
    player.do("tap", "next", "tap", "listen")
    assert [player.look()[key] for key in ("phase", "level", "mistakes")] == ["play", 1, 0]
    assert play("arrows").look()["phase"] == "menu"


@pytest.mark.parametrize(
    "mode", ["classic", "endless", "daily", "puzzles", "daily_puzzle", "endless_puzzles"]
)
def test_a_lesson_belongs_to_the_mode_that_was_asked_for(play, mode):
    player = play("arrows", mode=mode)
    player.do("listen")
    assert (player.look()["phase"], player.look()["mode"]) == ("tutorial", mode)


def test_the_lesson_can_be_skipped(play):
    assert play("arrows").do("double", "look")[-1]["phase"] == "play"


def test_it_plays_in_text(tmp_path):
    options = ["--lang", "en", "--home", tmp_path, "--set", "tutorials=false"]
    printed = subprocess.run(
        [sys.executable, "-m", "game", "text", "arrows", *options],
        input="scan\nd t\nu t\nn t n t n t n t n t\nquit\n",
        capture_output=True,
        text=True,
        timeout=60,
    ).stdout
    for expected in ("row 1: empty, upward, empty, empty", "Blocked at row 1, column 2.", "next level"):
        assert expected in printed


@pytest.mark.parametrize(("lang", "terse"), [("zh", "true"), ("en", "false")])
def test_every_random_press_is_answered(play, lang, terse):
    player, random = play("arrows", f"speech.terse={terse}", lang=lang), Random(lang)
    keys = [key for key in Action if key not in (Action.HURRY, Action.MENU)]
    keys += ["tap"] * 6 + ["point restart", "point cell:1,1", "point cell:8,8", "point skip"]
    for _ in range(800):
        if player.look()["game"] != "arrows":
            player = play("arrows", f"speech.terse={terse}", lang=lang)
        key = random.choice(keys)
        assert player.do(key).of("sound"), key
        player.do(random.choice(["listen", "wait 0.05", "wait 1"]))


def test_a_half_cleared_level_resumes_with_what_is_left(start):
    player = start()
    assert "Level 1, with 6 arrows." in player.heard.texts
    click(player, (0, 1))
    assert "Level 1, with 5 arrows to go." in start().heard.texts


@pytest.mark.parametrize("won", [True, False])
def test_status_at_a_result_has_no_count_or_cursor(start, won):
    player = start()
    if won:
        clear(player)
    for _ in range(0 if won else 3):
        click(player, BLOCKED)
        player.do("listen")
    player.do("listen")
    said = " ".join(player.do("status", "listen").texts)
    assert "level 1" in said and "Your time is" in said and "to go" not in said and "row" not in said


def test_the_lessons_help_gives_enter_one_meaning(play):
    player = play("arrows")
    player.do("listen")
    said = player.do("help", "listen").said
    assert "common.lesson.skip" in said and "arrows.help.menu" not in said


def test_the_pause_menu_skips_the_lesson(play):
    player = play("arrows")
    player.do("menu")
    player.choose("Skip the lesson")
    assert player.look()["phase"] == "play"


def test_help_is_short_and_shorter_when_terse(start):
    assert len(start().do("help", "listen").said) == 8
    assert len(start("speech.terse=true").do("help", "listen").said) == 3


def test_printed_help_leaves_out_sounds(start):
    player = start()
    assert "grid.help.sounds" in player.do("help", "listen").said
    player.director.use("text")
    assert "grid.help.sounds" not in player.do("help", "listen").said
