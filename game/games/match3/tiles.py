"""The pieces on the board, and how they move."""

import math

from panda3d.core import NodePath

from game.desktop.view import model
from game.games.match3.board import CELLS, NAMES, SIZE, Cell, index
from game.games.match3.forest import Forest, Motion
from game.games.match3.layout import Layout

STAGGER = 0.3  # the share of a fall by which the last new animal is behind the first


class Tiles:
    """One node a cell. Only those that are changing are touched."""

    def __init__(self, parent: NodePath, layout: Layout, still: bool) -> None:
        self._layout, self._still = layout, still
        shelf = NodePath("shelf")
        self._models = {
            piece: model(f"match3/{name}", shelf).find("**/+GeomNode") for piece, name in NAMES.items()
        }
        self._nodes = {cell: parent.attach_new_node("tile") for cell in CELLS}
        self._board, self._moved = " " * len(CELLS), set(CELLS)

    def draw(self, forest: Forest, now: float) -> None:
        board, motion = forest.shown.board, forest.motion
        if board != self._board:
            for cell, old, new in zip(CELLS, self._board, board, strict=True):
                if old != new:
                    self._nodes[cell].node().remove_all_children()
                    self._nodes[cell].node().add_child(self._models[new].node())
            self._board = board
        part = (now - motion.start) / motion.seconds
        moving = set(motion.origins) if part < 1 else set()
        lifted = {forest.selected} - moving if forest.selected else set()
        for cell in self._moved - moving - lifted:
            self._nodes[cell].clear_color_scale()
            self._pose(cell, *cell)
        for cell in moving:
            self._animate(cell, motion, part)
        for cell in lifted:
            self._pose(cell, *cell, 1.08, 0.03, 0 if self._still else 22 * math.sin(5 * now))
        self._moved = moving | lifted

    def _animate(self, cell: Cell, motion: Motion, part: float) -> None:
        (row, column), (from_row, from_column) = cell, motion.origins[cell]
        self._nodes[cell].clear_color_scale()
        if motion.kind == "clear":
            glow = 1 + 1.5 * math.sin(math.pi * part)
            self._nodes[cell].set_color_scale(glow, glow, glow, 1)
            self._pose(cell, row, column, (1 + 1.2 * part) * (1 - part**2), 0.03)
        elif motion.kind == "shake":
            sway = 0 if self._still else 0.1 * (1 - part) * math.sin(6 * math.pi * part)
            self._pose(cell, row, column + sway, 0.88 if self._still else 1)
        elif motion.kind == "fall":
            late = STAGGER * (column + min(-from_row, 4)) / (SIZE + 3) if from_row < 0 else 0
            at = from_row + (row - from_row) * min(1, max(0, part - late) / (1 - STAGGER)) ** 2
            self._pose(cell, at, column, min(1, max(0, at + 1)), 0.06)  # they grow as they come over the rim
        else:
            eased = part * part * (3 - 2 * part)
            at_row, at_column = (
                from_row + (row - from_row) * eased,
                from_column + (column - from_column) * eased,
            )
            self._pose(cell, at_row, at_column, 1, 0.08 * (index(cell) > index((from_row, from_column))))

    def _pose(
        self, cell: Cell, row: float, column: float, size: float = 1, lift: float = 0, turn: float = 0
    ) -> None:
        x, z = self._layout.centre(row, column)
        scale = self._layout.cell * max(size, 0.001)
        self._nodes[cell].set_pos_hpr_scale((x, -lift, z), (turn, 0, 0), (scale, scale, scale))
