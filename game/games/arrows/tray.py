"""The tray and its tiles, which take the colour of what stands on them and light up as it passes."""

import math
from itertools import product

from panda3d.core import LPoint3f, NodePath

from game.core.base.cells import Cell
from game.drawing.effects import blend, progress, swell
from game.drawing.view import model
from game.drawing.widgets import Colour, colour
from game.games.arrows import rules
from game.games.arrows.figures import TINTS, tint_of
from game.games.arrows.pieces import WAY
from game.games.arrows.table import Table

TRAY, PLAIN = colour("#10151e"), colour("#1a1a1a")
TILES = (colour("#2f3b4f"), colour("#2a3547"))
BORDER = 0.2  # in cells
STAIN, GLOW = 0.1, 0.3  # how much of an arrow's colour a tile takes; any more would flash
AFTERGLOW, RIPPLE = 0.7, 0.45  # seconds


def place(size: int, cell: Cell, along: float = 0, way: int = 0, lift: float = 0) -> LPoint3f:
    """On a tray of that size, a cell's centre, or so far from it in one of the ways."""
    middle, (down, across) = (size - 1) / 2, rules.STEPS[way]
    return LPoint3f(cell[1] - middle + along * across, middle - cell[0] - along * down, lift)


class Tray:
    def __init__(self, parent: NodePath, size: int, plain: bool, still: bool) -> None:
        self._size, self._plain, self._still = size, plain, still
        self._tiles = {
            (row, column): model("arrows/tile", parent) for row, column in product(range(size), repeat=2)
        }
        self._looks: dict[Cell, tuple[Colour, float]] = {}
        tray = model("arrows/tray", parent)
        tray.set_color_scale(TRAY)
        tray.set_scale(size + 2 * BORDER, size + 2 * BORDER, 1)

    def draw(self, table: Table, now: float) -> None:
        glows = self._afterglow(table, now) | self._ripple(table, now)
        for cell, tile in self._tiles.items():
            tint, mark = TILES[sum(cell) % 2], rules.at(table.board, cell)
            light, strength, rise = glows.get(cell, (tint, 0, 0))
            tint = blend(tint, tint_of(mark), STAIN * (mark in WAY))
            look = (PLAIN if self._plain else blend(tint, light, strength), 0 if self._still else rise)
            if look != self._looks.get(cell):
                self._looks[cell] = look
                tile.set_color_scale(look[0])
                tile.set_pos(place(self._size, cell, lift=look[1]))

    def _afterglow(self, table: Table, now: float) -> dict[Cell, tuple[Colour, float, float]]:
        """Along each flight. The tile that it started from is pressed down by the launch."""
        glows = {}
        for shot, when in table.shots:
            for index, cell in enumerate(() if shot.end == "blocked" else shot.path):
                part = (now - when - index * table.pace) / AFTERGLOW
                if 0 <= part < 1:
                    dip = -0.05 * swell(min(1, 2 * part)) * (cell in shot.flown)
                    glows[cell] = (tint_of(shot.flier(index)), GLOW * (1 - part), dip)
        return glows

    def _ripple(self, table: Table, now: float) -> dict[Cell, tuple[Colour, float, float]]:
        """Rings of the four colours, out from the last arrow of a board."""
        if rules.arrows(table.board) or not table.shots:
            return {}
        (shot, when), glows = table.shots[-1], {}
        for cell in self._tiles:
            far = math.dist(cell, shot.cell)
            part = progress(now, when + 0.1 + 0.3 * far / self._size, RIPPLE)
            if part:
                glows[cell] = (TINTS[round(far) % len(TINTS)], 0.5 * min(1, 2 * part), 0.25 * swell(part))
        return glows
