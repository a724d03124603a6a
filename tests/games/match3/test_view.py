import json
from itertools import combinations

import numpy as np
import pytest

from game.drawing.widgets import GOLD, Box
from game.games.match3 import hud
from game.games.match3.board import NAMES, put
from game.games.match3.layout import Layout
from tests.desk import eventually
from tests.games.match3.playing import board_with, plant
from tests.test_legibility import LARGE, faint

SHOWN = "view='3d'"


def patch(screen, cell):
    """The pixels of a cell."""
    layout, unit = screen.view.layout, min(screen.window.size) / 2
    x, y = layout.centre(*cell)
    left, top = round(screen.window.size[0] / 2 + x * unit), round(screen.window.size[1] / 2 - y * unit)
    reach = int(layout.cell * unit / 2)
    return screen.pixels()[top - reach : top + reach, left - reach : left + reach].astype(int)


@pytest.mark.parametrize("size", [(640, 360), (480, 854), (500, 500)])
def test_a_drag_or_two_clicks_swap_what_is_drawn_there(turns, watch, size):
    frogs = [(0, 0), (0, 1), (1, 2), (8, 8), (8, 7), (7, 6)]
    player = turns(SHOWN, board=board_with(frog=frogs), number=40)
    screen = watch(player, size)
    centre = screen.view.layout.centre
    red, green, blue = patch(screen, (8, 8)).mean(axis=(0, 1))
    assert green > red + 25 and green > blue + 25
    screen.drag(*centre(1, 2), *centre(0, 2))
    player.do("listen")
    screen.click(*centre(7.4, 6.4))
    screen.click(*centre(8, 6))
    player.do("listen")
    assert player.look()["moves"] == 18


@pytest.mark.parametrize("half", [(1, 1.78), (1, 1.2), (1, 1), (1.33, 1), (1.78, 1), (2.4, 1)])
@pytest.mark.parametrize("caption", [0.25, 0.5])
def test_nothing_overlaps_or_leaves_the_window(half, caption):
    layout = Layout(*half, caption)
    boxes = [layout.board, *layout.cards, *layout.buttons]
    for n, a in enumerate(boxes):
        assert abs(a.x) + a.width / 2 <= half[0]
        assert caption - half[1] - 1e-9 <= a.y - a.height / 2 < a.y + a.height / 2 <= half[1]
        for b in [*boxes[:n], Box(half[0] - 0.08, half[1] - 0.08, 0.16, 0.16)]:  # and the pause button
            assert abs(a.x - b.x) >= (a.width + b.width) / 2 or abs(a.y - b.y) >= (a.height + b.height) / 2


def test_the_selection_has_a_gold_frame(turns, watch):
    screen = watch(player := turns(SHOWN))

    def gold():
        return (np.abs(patch(screen, (4, 4)) - np.multiply(GOLD[:3], 255)).max(axis=2) < 4).sum()

    before = gold()
    player.do("tap")
    assert gold() > before + 40


def test_a_cascade_shows_its_score_and_leaves_the_picture_true(turns, watch):
    player = turns(SHOWN, board=board_with(frog=[(4, 4), (3, 3), (3, 5), (1, 4), (2, 4)]), number=40)
    screen = watch(player)
    nodes = screen.view.world.count_num_descendants() + screen.view.hud.count_num_descendants()
    player.do("tap", "up", "wait 0.2")
    assert {"+20", "COMBO ×2"} <= set(screen.texts())
    for _ in range(40):
        player.do("wait 0.25")
        screen.picture.draw()
    assert screen.view.world.count_num_descendants() + screen.view.hud.count_num_descendants() == nodes
    played = screen.pixels()
    player.do("picture", "wait 0.002")
    screen.picture.draw()
    player.do("picture")
    assert (screen.pixels()[:300] == played[:300]).all()


def test_the_buttons_work_and_shuffle_goes_with_the_stock(turns, watch):
    screen = watch(player := turns(SHOWN))
    for stock in (3, 2, 1):
        screen.click_text(f"Shuffle ×{stock}")
        assert "Shuffled." in screen.texts()
        player.do("listen")
    assert not any(text.startswith("Shuffle ×") for text in screen.texts())
    screen.click_text("Mute")
    assert player.director.session.settings["audio.mute"]
    screen.click_text("Unmute")
    assert not player.director.session.settings["audio.mute"]
    assert screen.click_text("Hint").starting("match3.area")
    screen.click_text("More")
    assert "Board menu" in screen.texts()


@pytest.mark.parametrize(("moves", "red"), [(6, False), (5, True)])
def test_few_moves_are_red(turns, watch, moves, red):
    pixels = watch(turns(SHOWN, "picture.contrast=true", moves=moves), (1280, 720)).pixels()[:, :320]
    assert (np.abs(pixels - np.multiply(hud.RED[:3], 255)).max(axis=2) < 6).any() == red


@pytest.mark.parametrize(("game", "title"), [({"score": 79}, "NEXT LEVEL"), ({"number": 40}, "GAME OVER")])
def test_results_are_shown(turns, watch, game, title):
    screen = watch(player := turns(SHOWN, moves=1, **game))
    player.do("next", "tap", "listen")
    assert title in screen.texts()
    player.do("wait 2")
    red, green, blue = np.moveaxis(screen.pixels()[:40, 200:440], 2, 0)  # above the card
    assert (((red > 170) & (green > 140) & (blue < 130)).mean() > 0.15) == (title == "NEXT LEVEL")


@pytest.mark.desktop
def test_a_real_mouse_drags_and_clicks(desk):
    def level():
        try:
            return json.loads((desk.home / "saves" / "match3.json").read_text())["data"]["games"]["classic"][
                "level"
            ]
        except FileNotFoundError:
            return {}

    def pixel(cell):
        x, y = Layout(1280 / 720, 1, 0.25).centre(*cell)
        return round(640 + 360 * x), round(360 - 360 * y)

    plant(desk.home, board_with(frog=[(0, 0), (0, 1), (1, 2), (8, 8), (8, 7), (7, 6)]), number=40)
    desk.launch("match3", "--lang", "en", "--view", "3d", "--seed", "1", "--set", "tutorials=false")
    eventually(lambda: desk.screenshot().mean() > 60, "the forest")
    # Slowly, as on a loaded machine one frame may outlast a quick drag.
    move, rest = ("mousemove", "--window", desk.window), ("sleep", 1)
    desk.run(
        "xdotool", *move, *pixel((1, 2)), "mousedown", 1, *rest, *move, *pixel((0, 2)), *rest, "mouseup", 1
    )
    eventually(lambda: level().get("moves") == 19, "the drag")
    desk.click(*pixel((7, 6)))
    desk.run("xdotool", *rest)
    desk.click(*pixel((8, 6)))
    eventually(lambda: level().get("moves") == 18, "the clicks")
    assert desk.close_window() == 0


def test_the_lesson_leaves_room_for_its_captions_and_gives_it_back(play, watch):
    screen = watch(player := play("match3", SHOWN))
    board = screen.view.layout.board
    words = next(label for label in screen.labels() if label.node().get_wtext() == player.heard.texts[-1])
    assert words.get_tight_bounds(screen.window.flat)[1].z < board.y - board.height / 2
    player.do("double", "listen")
    assert screen.view.layout.board.height > board.height
    assert screen.click_text("Hint").starting("match3.area")


def test_new_animals_drop_in_over_the_rim(turns, watch):
    screen = watch(player := turns(SHOWN))
    x, y = screen.pixel(*screen.view.layout.centre(-0.58, 4))
    rim = [screen.pixels()[y, x].sum()]
    player.do("tap", "up")
    for _ in range(20):
        player.do("wait 0.03")
        rim.append(screen.pixels()[y, x].sum())
    assert max(rim) > rim[0] + 150


def test_the_lesson_points_at_the_frog_and_names_each_press(play, watch):
    screen = watch(player := play("match3", SHOWN))
    for key, sign in (("wait 0.1", "→ Right"), ("right", "Space"), ("tap", "↑ Up")):
        player.do("listen", key, "listen")
        (x, y), (frog_x, frog_y) = screen.place_of(sign), screen.view.layout.centre(4, 4)
        assert abs(x - frog_x) < 0.03 and 0 < frog_y - y < 0.25
        assert patch(screen, (3, 3)).mean() > 2 * patch(screen, (0, 4)).mean()  # only these frogs are lit
    player.do("double", "listen")
    assert "↑ Up" not in screen.texts() and patch(screen, (0, 4)).mean() > 100


def test_the_quests_lesson_shows_a_special_that_is_yet_to_be_made(play, watch):
    screen = watch(player := play("match3", SHOWN, level=12))
    before = patch(screen, (3, 3))
    while not player.heard.starting("quest.meet.hawk"):
        player.do("wait 0.5")
    assert np.abs(patch(screen, (3, 3)) - before).mean() > 40 and patch(screen, (0, 0)).mean() < 70


def in_quest(play, level, *changes, **options):
    player = play("match3", "tutorials=false", SHOWN, *changes, level=level, **options)
    player.do("listen")
    return player


@pytest.mark.parametrize(
    ("level", "size", "lang", "changes"),
    [
        (8, (854, 480), "en", ()),
        (23, (480, 854), "zh", ()),
        (35, (854, 480), "en", LARGE),
        (47, (480, 854), "en", ()),
        (60, (854, 480), "zh", ()),
    ],
)
def test_each_part_of_the_quest_shows_its_goals_legibly(play, watch, level, size, lang, changes):
    screen = watch(player := in_quest(play, level, *changes, lang=lang), size)
    for count in player.look()["goals"].values():
        assert {str(count), f"0/{count}"} & set(screen.texts())
    for commands in (["next", "wait 0.7"], ["tap", "wait 0.3"], ["wait 0.4"]):
        player.do(*commands)
        assert not faint(screen)


def test_every_piece_of_the_quest_and_a_leaf_looks_unlike_the_others(play, watch):
    screen = watch(player := in_quest(play, 21), (854, 480))
    scene, looks = player.director.game.scene, []
    for piece, cell in [*((piece, (0, 0)) for piece in NAMES if piece != " "), ("0", (1, 1))]:
        scene.shown.board = put(scene.shown.board, cell, piece)
        player.do("wait 0.01")
        looks.append(patch(screen, cell))
    assert min(np.abs(one - other).mean() for one, other in combinations(looks, 2)) > 8


def test_a_drag_sets_off_a_special_and_a_gap_takes_no_click(play, watch):
    screen = watch(player := in_quest(play, 8))
    centre = screen.view.layout.centre
    assert screen.picture.target(*centre(0, 0)) is None
    heard = screen.drag(*centre(2, 2), *centre(3, 2))
    assert {"match3.blast.hawk", "match3.blast.squirrel"} <= set(heard.sounds)
    player.do("listen")
    played = screen.pixels()
    for _ in range(2):
        player.do("wait 0.5", "picture", "wait 0.5")
        screen.picture.draw()
    assert (screen.pixels()[:300] == played[:300]).mean() > 0.995
