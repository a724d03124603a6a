"""What never moves: the forest, and the empty board.

Near things are drawn first, as a software renderer's time goes on the pixels that it colours.
"""

from collections.abc import Collection
from itertools import product
from random import Random
from typing import NamedTuple

from panda3d.core import NodePath

from game.core.base.cells import Cell
from game.core.kit.grid import STEPS
from game.drawing.view import model
from game.drawing.widgets import Box, Colour, colour, panel
from game.games.match3.layout import RIM, Layout

FRAME, EDGE = colour("#17402a"), colour("#0e2a1b")
LIP = 0.015  # of the edge that shows under the rim
PETALS = tuple(colour(code) for code in ("#ffffff", "#ffc4da", "#fff0a0", "#dcc8ff"))
HAZE = ((1.1, 1.2, 1.6, 1.0),)
BACK = 2.0  # how far behind the board the forest begins
OVERSIZE = 1.15  # makes up for that distance


class Planting(NamedTuple):
    """Spread across the window, between two heights given as shares of it. The lower, the nearer."""

    model: str
    many: float  # for each unit of the window's half width
    low: float
    top: float
    size: float
    depth: float
    tints: tuple[Colour, ...] = ()


class Landscape(NamedTuple):
    land: str
    sky: Colour  # as at the top of that model
    plantings: tuple[Planting, ...]
    aloft: tuple[Planting, ...] = ()  # one each: `many` is the side, -1 or 1


CLOUDS = (
    Planting("match3/cloud", -1, 0.8, 0.8, 0.22, 1.8),
    Planting("match3/cloud", 1, 0.55, 0.55, 0.22, 1.8),
)
WOOD = Landscape(
    "match3/land",
    colour("#86c9f4"),
    (
        Planting("match3/flower", 12, -0.95, -0.5, 0.075, 0.5, PETALS),
        Planting("match3/tuft", 20, -0.95, -0.45, 0.06, 0.5),
        Planting("match3/pine", 2, -0.48, -0.38, 0.8, 0.6),
        Planting("match3/oak", 3, -0.42, -0.34, 0.62, 0.9),
        Planting("match3/pine", 11, -0.3, -0.22, 0.42, 1.4, HAZE),
    ),
    CLOUDS,
)


def plant_forest(parent: NodePath, landscape: Landscape, layout: Layout, half: tuple[float, float]) -> None:
    root, random = parent.attach_new_node("forest"), Random(7)
    wide, high = half[0] * OVERSIZE, half[1] * OVERSIZE

    def plant(kind: Planting, x: float, height: float, size: float) -> None:
        if not layout.board.holds(x * 1.05, high * height):
            each = model(kind.model, root)
            each.set_pos_hpr_scale(
                (x, BACK + kind.depth + min(height, 0) / 2, high * height), (0, 0, 0), (size,) * 3
            )
            if kind.tints:
                each.set_color_scale(random.choice(kind.tints))

    for kind in landscape.plantings:
        for n in range(count := round(kind.many * half[0])):
            height, x = random.uniform(kind.low, kind.top), wide * (2 * (n + random.random()) / count - 1)
            plant(kind, x, height, kind.size * random.uniform(0.8, 1.2))
    for kind in landscape.aloft:
        plant(kind, kind.many * (half[0] - 0.12), kind.low, kind.size)
    land = model(landscape.land, root)
    land.set_pos(0, BACK + 2.4, 0)
    land.set_scale(1.02 * wide, 1, 1.02 * high)
    root.clear_model_nodes()
    root.flatten_strong()
    root.set_bin("fixed", 1)


def lay_board(parent: NodePath, layout: Layout, cells: Collection[Cell]) -> None:
    """The rim, and the grounds of the cards. Each tile brings its own ground."""
    root, half = parent.attach_new_node("board"), layout.cell / 2
    root.set_two_sided(True)

    def rim(box: Box, radius: float, lipped: bool) -> None:
        panel(root, box, FRAME, radius).set_y(0.05)
        if lipped:
            panel(root, box._replace(y=box.y - LIP), EDGE, radius).set_y(0.06)

    for row, column in cells:
        x, y = layout.centre(row, column)
        open_sides = [step for step in STEPS.values() if (row + step[0], column + step[1]) not in cells]
        for down, across in open_sides:
            reach, shape = half + RIM / 2, (RIM, 2 * half) if across else (2 * half, RIM)
            strip = Box(x + across * reach, y - down * reach, *shape)
            rim(strip, 0, lipped=down == 1)
        for down, across in product((-1, 1), repeat=2):
            if (down, 0) in open_sides and (0, across) in open_sides:
                rim(Box(x + across * half, y - down * half, 2 * RIM, 2 * RIM), RIM, lipped=down == 1)
    for box in layout.cards:  # in front of the tiles, which may fall from behind them
        panel(root, box, FRAME, 0.06).set_y(-0.12)
        panel(root, Box(box.x, box.y - box.height / 2 + 0.045, box.width, 0.12), EDGE, 0.06).set_y(-0.11)
    root.flatten_strong()
    root.set_bin("fixed", 0)
