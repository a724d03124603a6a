import json
import time
from itertools import combinations

import pytest

from game.core.kit import grid
from game.games.arrows.pieces import MARKS
from tests.desk import desk, eventually  # noqa: F401
from tests.games.arrows.bots import finish
from tests.games.arrows.puzzlers import shortest, solve_by_eye


@pytest.fixture
def player(play):
    return play("arrows", "tutorials=false", "view='3d'")


def pixel(screen, x, y):
    width, height = screen.window.size
    unit = min(width, height) / 2
    return round(width / 2 + x * unit), round(height / 2 - y * unit)


def colour_at(screen, x, y):
    across, down = pixel(screen, x, y)
    return [int(part) for part in screen.pixels()[down, across]]


@pytest.mark.parametrize("size", [(480, 854), (600, 600), (1280, 540)])
def test_clicks_land_on_what_is_drawn_at_any_size(player, watch, size):
    screen = watch(player, size)
    player.do("listen")
    bright = {(0, 1): [0, 1, 1], (3, 0): [1, 0, 0], (2, 2): [0, 1, 0], (1, 3): [1, 1, 0]}
    for (row, column), channels in bright.items():
        at = screen.view.centre((row, column))
        assert [part > 160 for part in colour_at(screen, *at)] == channels
        screen.click(*at)
        assert player.look()["board"][row][column] == "."
    (x, y), (next_x, _) = screen.view.centre((1, 1)), screen.view.centre((1, 2))
    for part, column in ((0.47, 1), (0.53, 2)):
        screen.click(x + part * (next_x - x), y)
        assert player.look()["cursor"] == [1, column]


def test_a_whole_run_by_clicks_with_a_loss_and_a_restart(player, watch):
    screen, layout = watch(player), player.look()["board"]

    def launch(_, cell):
        screen.click(*screen.view.centre(cell))

    launch(player, (3, 0))
    screen.click_text("Restart")
    assert player.look()["board"] == layout
    for _ in range(3):
        launch(player, (1, 1))
        player.do("listen")
    assert {"Level lost", "Mistakes: 3 / 3"} <= set(screen.texts())
    screen.click_text("Again")
    finish(player, 70, launch)
    assert any(text.startswith("Grade ") and "01:1" in text for text in screen.texts())


def test_the_key_hints_can_be_clicked(player, watch):
    watch(player).click_text("Next arrow")
    assert player.look()["cursor"] == [1, 1]


def test_a_red_arrow_flashes_visibly_when_blocked(play, watch):
    player = play("arrows", "tutorials=false", "view='3d'", "arrows.authored=[['v.', '>.']]")
    screen = watch(player)
    player.do("listen")
    before = screen.pixels().astype(int)
    player.do("tap", "wait 0.4")
    (left, top), (right, _) = (pixel(screen, *screen.view.centre((0, column))) for column in (0, 1))
    reach = (right - left) // 3
    change = abs(screen.pixels() - before)[top - reach : top + reach, left - reach : left + reach]
    assert (change.max(axis=2) > 60).mean() > 0.8


@pytest.mark.desktop
def test_real_clicks_in_a_window(desk, player, watch):  # noqa: F811
    screen = watch(player, (1280, 720))  # the same layout, to find the cells
    desk.spy_on("arrows", "--lang", "en", "--view", "3d", "--set", "tutorials=false")
    path = desk.home / "saves" / "arrows.json"

    def saved(key):
        runs = json.loads(path.read_text())["data"]["runs"] if path.exists() else []
        return runs[-1][key] if runs else None

    def drawn(cell):
        across, down = pixel(screen, *screen.view.centre(cell))
        return [part > 160 for part in desk.screenshot()[down, across]]

    def click(x, y, target):
        """The pointer stays where it is until the game has seen the click."""
        since = time.perf_counter()
        desk.click(*pixel(screen, x, y))
        eventually(lambda: f"click {target}" in desk.noted("input", since), f"the click on {target}")

    def launch(cell):
        click(*screen.view.centre(cell), grid.target(cell))

    eventually(lambda: desk.noted("state")[-1] == "arrows play" and saved("board"), "the level")
    eventually(lambda: (drawn((0, 1)), drawn((3, 0))) == ([0, 1, 1], [1, 0, 0]), "the board")
    launch((1, 1))
    eventually(lambda: saved("mistakes") == 1, "the mistake")
    click(*screen.view.buttons[0].box[:2], "restart")
    eventually(lambda: saved("mistakes") == 0, "the restart")
    for cell in ((0, 1), (1, 1), (1, 3), (2, 2), (3, 0), (3, 3)):
        launch(cell)
    eventually(lambda: saved("board") == ["...."] * 4, "the empty board")


@pytest.mark.parametrize("size", [(480, 854), (854, 480)])
def test_a_puzzle_by_clicks_with_an_undo(play, watch, size):
    player = play("arrows", "tutorials=false", "view='3d'", mode="puzzles")
    screen, layout = watch(player, size), player.look()["board"]

    def launch(_, cell):
        screen.click(*screen.view.centre(cell))

    launch(player, shortest(layout)[0])
    assert {"Puzzle 1", "Face to face", "Launches: 1 · Par 4", "★★★"} <= set(screen.texts())
    screen.click_text("Undo")
    assert player.look()["board"] == layout and "★★☆" in screen.texts()
    solve_by_eye(player, launch)
    assert "Level complete" in screen.texts()


def test_every_piece_looks_unlike_every_other_even_without_colour(play, watch):
    player = play("arrows", "tutorials=false", "view='3d'", "picture.still=true", mode="puzzles")
    screen, looks = watch(player), {}
    (left, top), (right, _) = (pixel(screen, *screen.view.centre((1, column))) for column in (1, 2))
    reach = (right - left) // 2
    for mark in sorted(MARKS):
        player.director.game.scene.puzzle.layout = ("^...", f".{mark}..", "....", "....")
        player.do("wait 0.01")
        looks[mark] = screen.pixels()[top - reach : top + reach, left - reach : left + reach].mean(axis=2)
    for one, other in combinations(looks, 2):
        assert (abs(looks[one] - looks[other]) > 30).mean() > 0.05, (one, other)


@pytest.mark.parametrize("size", [(480, 854), (600, 600), (640, 480), (854, 480)])
def test_a_yellow_timer_is_under_restart_and_clear_of_the_pause_button(player, watch, size):
    screen = watch(player, size)
    (x, y), (restart_x, restart_y) = screen.place_of("00:00"), screen.place_of("Restart")
    across, down = pixel(screen, x, y)
    red, green, blue = screen.pixels()[down - 10 : down + 10, across - 30 : across + 30].max(axis=(0, 1))
    assert abs(x - restart_x) < 0.02 and y < restart_y and red > green > 190 > 130 > blue
    box, (right, top) = screen.view.buttons[0].box, screen.window.half
    assert box.x + box.width / 2 < right - 0.16 or box.y + box.height / 2 < top - 0.16


@pytest.mark.parametrize("where", [{}, {"level": 60}])
def test_the_signs_alone_lead_through_the_lessons(play, watch, where):
    keys = {"Space": "tap", "Tab": "next", "PgDn": "follow", "→ Right": "right"}
    screen = watch(player := play("arrows", "view='3d'", **where))
    for _ in range(60):
        player.do("listen", "wait 2", "listen")
        if player.look()["phase"] != "tutorial":
            break
        labels = [label for label in screen.labels() if screen.view.hud.is_ancestor_of(label)]
        player.do(*(keys[text] for label in labels if (text := label.node().get_wtext()) in keys))
    assert player.look()["phase"] == "play" and player.heard.starting("arrows.win")


def test_a_ping_is_seen_along_its_path(play, watch):
    player = play("arrows", "tutorials=false", "view='3d'", "arrows.authored=[['>..', '...', '...']]")
    screen = watch(player)
    player.do("listen")
    before = screen.pixels().astype(int)
    (left, top), (right, _) = (pixel(screen, *screen.view.centre((0, column))) for column in (1, 2))
    for command, seen in (("next", False), ("wait 0.5", True), ("wait 2", False)):
        player.do(command)
        assert (abs(screen.pixels() - before)[top - 15 : top + 15, left:right].max() > 100) == seen
