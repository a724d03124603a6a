"""The pieces on the board, and how they move."""

import math
from typing import Any

from panda3d.core import AlphaTestAttrib, CardMaker, NodePath, PandaNode, SamplerState, TexturePool

from game import assets
from game.core.base.cells import Cell
from game.drawing.engine import filename
from game.drawing.view import model
from game.games.match3.board import ANIMALS, CELLS, GAP, NAMES, STONE
from game.games.match3.layout import Layout
from game.games.match3.scene import Motion, Scene

MODELLED = ANIMALS + STONE  # the Quest's own pieces are only pictures
ON_LEAF = 0.74  # the size of a piece that has a leaf to show under it
STAGGER = 0.3  # the share of a fall by which the last new animal is behind the first
SHADOW, DIMMING = 0.36, 0.15  # how dark a shuffle gets, and the share of it spent getting there


def clearing_size(part: float) -> float:
    """A cleared tile swells a little, then shrinks to nothing."""
    return (1 + 0.7 * part) * (1 - part**2)


def portrait(name: str) -> PandaNode:
    """One unit square."""
    folder = "match3" if name in map(NAMES.get, MODELLED) else "quest"
    texture = TexturePool.load_texture(filename(assets.MODELS / folder / f"{name}.png"))
    texture.set_minfilter(SamplerState.FT_linear_mipmap_nearest)
    maker = CardMaker(name)
    maker.set_frame(-0.5, 0.5, -0.5, 0.5)
    card = NodePath(maker.generate())
    card.set_texture(texture)
    # Its edge is already blended with the board's green, so it can be drawn before the board.
    card.set_attrib(AlphaTestAttrib.make(AlphaTestAttrib.M_greater, 0.3))
    return card.node()


class Tiles:
    """One node a cell, touched only when it changes. It holds a piece's picture, or its model if it turns."""

    def __init__(self, parent: NodePath, layout: Layout, scene: Scene[Any], still: bool, calm: bool) -> None:
        """If `calm`, new pieces swell in their cells, as whole columns sliding in would flicker.

        So do those that fall, after more than a row's worth has gone.
        """
        self._layout, self._still, self._calm = layout, still, calm
        self._looks: dict[tuple[str, bool], PandaNode] = {}
        self._nodes = {cell: parent.attach_new_node("tile") for cell in scene.cells}
        self._leaves = {cell: parent.attach_new_node(portrait("leaf")) for cell in scene.leaves}
        for cell, leaf in self._leaves.items():
            x, z = layout.centre(*cell)
            leaf.set_pos_hpr_scale((x, 0.03, z), (0, 0, 0), (layout.cell,) * 3)
        self._board, self._moved, self._solid = GAP * len(scene.shown.board), set(self._nodes), set[Cell]()
        self._leafy, self._hopping = set(self._leaves), False

    def _look(self, piece: str, solid: bool) -> PandaNode:
        key = piece, solid and piece in MODELLED
        if key not in self._looks:
            name = NAMES[piece]
            self._looks[key] = (
                model(f"match3/{name}", NodePath("shelf")).find("**/+GeomNode").node()
                if key[1]
                else portrait(name)
            )
        return self._looks[key]

    def draw(self, scene: Scene[Any], now: float) -> None:
        board, motion = scene.shown.board, scene.motion
        for cell in self._leafy.difference(scene.leaves):
            self._leaves[cell].hide()
            self._leafy.remove(cell)
            self._moved.add(cell)
        part = (now - motion.start) / motion.seconds
        moving = motion.origins.keys() & self._nodes.keys() if part < 1 else set()
        chosen = scene.selected or (scene.offered and scene.offered.start)
        lifted = {chosen} - moving if chosen else set()
        solid = lifted | moving if motion.kind == "swap" else lifted
        if (board, solid) != (self._board, self._solid):
            for cell, old, new in zip(CELLS, self._board, board, strict=True):
                if old != new or (cell in solid) != (cell in self._solid):
                    holder = self._nodes[cell].node()
                    holder.remove_all_children()
                    holder.add_child(self._look(new, cell in solid))
            self._board, self._solid = board, solid
        for cell in self._moved:
            self._nodes[cell].clear_color_scale()
        for cell in self._moved - moving:
            self._pose(cell, *cell)
        self._hopping = self._calm and sum(row < 0 for row, _ in motion.origins.values()) > self._layout.size
        for cell in moving:
            self._animate(cell, motion, part)
        for cell in lifted:
            self._pose(cell, *cell, 1.08, 0.05, 0 if self._still else 22 * math.sin(5 * now))
        self._moved = moving | lifted

    def _animate(self, cell: Cell, motion: Motion, part: float) -> None:
        (row, column), (from_row, from_column) = cell, motion.origins[cell]
        if motion.kind == "clear":
            self._pose(cell, row, column, clearing_size(part), 0.08)
        elif motion.kind == "grow" or (motion.kind == "fall" and from_row < 0 and self._calm):
            self._pose(cell, row, column, part**2)
        elif motion.kind == "fall" and self._hopping:
            self._pose(cell, from_row if part < 0.5 else row, column, abs(1 - 2 * part))
        elif motion.kind == "shake":
            sway = 0 if self._still else 0.1 * (1 - part) * math.sin(6 * math.pi * part)
            self._pose(cell, row, column + sway, 0.88 if self._still else 1)
        elif motion.kind == "fall":
            late = STAGGER * (column + min(-from_row, 4)) / (self._layout.size + 3) if from_row < 0 else 0
            at = from_row + (row - from_row) * min(1, max(0, part - late) / (1 - STAGGER)) ** 2
            self._pose(cell, at, column, min(1, max(0, at + 1)), 0.06)  # they grow as they come over the rim
        else:
            light = 1.0
            if motion.kind == "shuffle":  # they fly in shadow, or the whole board would flash
                light = max(SHADOW, 1 - (1 - SHADOW) * min(part, 1 - part) / DIMMING)
                part = min(1, max(0, (part - DIMMING) / (1 - 2 * DIMMING)))
            eased = part * part * (3 - 2 * part)
            at_row, at_column = (
                from_row + (row - from_row) * eased,
                from_column + (column - from_column) * eased,
            )
            self._pose(cell, at_row, at_column, 1, 0.1 if cell > (from_row, from_column) else 0.02)
            self._nodes[cell].set_color_scale(light, light, light, 1)

    def _pose(
        self, cell: Cell, row: float, column: float, size: float = 1, lift: float = 0, turn: float = 0
    ) -> None:
        x, z = self._layout.centre(row, column)
        scale = self._layout.cell * max(size, 0.001) * (ON_LEAF if cell in self._leafy else 1)
        self._nodes[cell].set_pos_hpr_scale((x, -lift, z), (turn, 0, 0), (scale, scale, scale))
