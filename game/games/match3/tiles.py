"""The pieces on the board, and how they move."""

import math
from typing import Any, NamedTuple

from panda3d.core import AlphaTestAttrib, NodePath, PandaNode

from game.core.base.cells import Cell
from game.drawing.effects import ease_in_out, mix, overshoot, progress, show, swell
from game.drawing.view import model
from game.drawing.widgets import colour
from game.games.match3.board import CELLS, GAP, NAMES
from game.games.match3.layout import Layout
from game.games.match3.portraits import MODELLED, portrait, square
from game.games.match3.scene import Motion, Scene

ON_LEAF = 0.74  # the size of a piece that has a leaf to show under it
SHADOW, DIMMING = 0.36, 0.15  # how dark a shuffle gets, and the share of it spent getting there
DROOPED, FALLING = 0.6, 0.46  # how dark a lost board gets, and a calm fall
DROP, JUMP, SQUASH = 0.5, 0.3, 0.26  # in cells
WAVE, BOUNCE = 0.3, 0.2  # seconds
OVERLAP = 1.01  # so that no crack shows between cells
GROUND = colour("#22553a")  # as in the clear parts of each picture
OPAQUE = AlphaTestAttrib.make(AlphaTestAttrib.M_none, 0)


class Pose(NamedTuple):
    row: float
    column: float
    size: float = 1
    lift: float = 0.01  # towards the eye
    turn: float = 0
    squash: float = 0
    light: float = 1


def clearing_size(part: float) -> float:
    """A cleared tile swells a little, then shrinks to nothing."""
    return (1 + 0.7 * part) * (1 - part**2)


class Tiles:
    """One node a cell, touched only when it changes. It holds a piece's picture, or its model if it turns.

    At rest a picture is opaque and is its own ground, which saves a software renderer a quarter of a frame.
    """

    def __init__(self, parent: NodePath, layout: Layout, scene: Scene[Any], still: bool, calm: bool) -> None:
        """If `calm`, pieces go and fall in shadow, as columns of large, bright ones would flicker."""
        self._layout, self._still, self._fall_light = layout, still, FALLING if calm else 1
        self._looks: dict[tuple[str, bool], PandaNode] = {}
        self._nodes = {cell: parent.attach_new_node("tile") for cell in scene.cells}
        self._grounds = {cell: self._lay(parent, square("ground"), cell, 0.04) for cell in scene.cells}
        for ground in self._grounds.values():
            ground.set_color(GROUND)
        self._leaves = {cell: self._lay(parent, portrait("leaf"), cell, 0.03) for cell in scene.leaves}
        # Out of sight. Mesa stalls when it first meets an opaque picture, which is best over before play.
        self._lay(parent, portrait("frog"), scene.middle, 0.045).set_attrib(OPAQUE, 1)
        self._board, self._solid = GAP * len(scene.shown.board), set[Cell]()
        self._poses: dict[Cell, Pose] = {}

    def _lay(self, parent: NodePath, card: PandaNode, cell: Cell, depth: float) -> NodePath:
        node, (x, z) = parent.attach_new_node(card), self._layout.centre(*cell)
        node.set_pos_hpr_scale((x, depth, z), (0, 0, 0), (OVERLAP * self._layout.cell,) * 3)
        return node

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
        board, chosen = scene.shown.board, scene.selected or (scene.offered and scene.offered.start)
        poses = self._ceremony(scene, now)
        if chosen:
            poses[chosen] = Pose(*chosen, 1.12, 0.05, 0 if self._still else 22 * math.sin(5 * now))
        poses |= self._bouncing(scene, now) | self._moving(scene.motion, now)
        solid = {chosen} if chosen and poses[chosen].light == 1 else set()
        if (board, solid) != (self._board, self._solid):
            for cell, old, new in zip(CELLS, self._board, board, strict=True):
                if old != new or (cell in solid) != (cell in self._solid):
                    holder = self._nodes[cell].node()
                    holder.remove_all_children()
                    holder.add_child(self._look(new, cell in solid))
            self._board, self._solid = board, solid
        leaves, spotlit = scene.leaves, scene.featured or scene.stranger
        for cell in self._nodes:
            pose = poses.get(cell) or Pose(*cell)
            if cell in leaves:
                pose = pose._replace(size=ON_LEAF * pose.size)
            if spotlit and cell not in scene.featured:
                pose = pose._replace(light=SHADOW)
            if pose != self._poses.get(cell):
                self._place(cell, pose, cell in leaves)

    def _place(self, cell: Cell, pose: Pose, leafy: bool) -> None:
        self._poses[cell], node = pose, self._nodes[cell]
        resting = pose._replace(light=1) == Pose(*cell)
        x, z = self._layout.centre(pose.row + pose.squash / 2, pose.column)
        size = self._layout.cell * (OVERLAP if resting else max(pose.size, 0.001))
        scale = (size * (1 + pose.squash / 2), size, size * (1 - pose.squash))
        node.set_pos_hpr_scale((x, 0 if resting else -pose.lift, z), (pose.turn, 0, 0), scale)
        if resting:
            node.set_attrib(OPAQUE, 1)
        else:
            node.clear_attrib(AlphaTestAttrib.get_class_type())
        show(self._grounds[cell], not resting)
        for each in (node, *([self._leaves[cell]] if leafy else [])):
            if pose.light < 1:  # not by a scale, which takes a light, for which Mesa would stall
                each.set_color(pose.light, pose.light, pose.light, 1)
            else:
                each.clear_color()
        if cell in self._leaves:
            show(self._leaves[cell], leafy)

    def _ceremony(self, scene: Scene[Any], now: float) -> dict[Cell, Pose]:
        """They pop up as a level is dealt, nod when a lesson names them, and jump or droop at its end."""
        if self._still or scene.phase == "menu":
            return {}
        if scene.ended and scene.phase == "result":
            won, since = scene.ended
            wave = self._wave(now, since)
            if won:
                return {c: Pose(c[0] - JUMP * swell(part), c[1]) for c, part in wave.items() if 0 < part < 1}
            return {c: Pose(*c, light=mix(1, DROOPED, part)) for c, part in wave.items()}
        if now < scene.laid + 2 * WAVE:
            return {
                c: Pose(*c, overshoot(part)) for c, part in self._wave(now, scene.laid).items() if part < 1
            }
        part = 1 if scene.lesson else progress(now, scene.featured_since, WAVE)
        return {cell: Pose(*cell, 1 + 0.2 * swell(part)) for cell in scene.featured if part < 1}

    def _wave(self, now: float, start: float) -> dict[Cell, float]:
        """How far on each cell is, in something that sweeps from the top left."""
        delay = WAVE / (2 * self._layout.size)
        return {cell: progress(now, start + delay * sum(cell), WAVE) for cell in self._nodes}

    def _bouncing(self, scene: Scene[Any], now: float) -> dict[Cell, Pose]:
        fall = scene.landed
        part = (now - fall.start - fall.seconds) / BOUNCE
        if not 0 <= part < 1:
            return {}
        squash = 0 if self._still else SQUASH * (1 - part) * math.sin(math.tau * part)
        light = mix(self._fall_light, 1, part * (scene.motion.kind != "clear"))  # not if more is to fall
        return {cell: Pose(*cell, squash=squash, light=light) for cell in fall.origins}

    def _moving(self, motion: Motion, now: float) -> dict[Cell, Pose]:
        part = progress(now, motion.start, motion.seconds)
        # What a blast will take goes dark at once, so that its lane shows.
        struck = {cell: Pose(*cell, light=self._fall_light) for each in motion.blasts for cell in each.cells}
        return struck | {cell: self._animate(cell, motion, part) for cell in motion.origins if part < 1}

    def _animate(self, cell: Cell, motion: Motion, part: float) -> Pose:
        (row, column), origin = cell, motion.origins[cell]
        if motion.kind == "clear":
            return Pose(row, column, clearing_size(part), 0.08, light=self._fall_light)
        if motion.kind == "grow":
            return Pose(row, column, overshoot(part))
        if motion.kind == "shake":
            sway = 0 if self._still else 0.1 * (1 - part) * math.sin(6 * math.pi * part)
            return Pose(row, column + sway, 0.88 if self._still else 1)
        if motion.kind == "fall":
            # New ones start higher than their turn, so that they are seen to drop in over the rim.
            at = mix(origin[0] - DROP * (origin[0] < 0), row, part**2)
            return Pose(at, column, progress(at, -1.5 - DROP, DROP), 0.06, light=self._fall_light)
        size, light, ahead = 1.0, 1.0, cell > origin
        if motion.kind == "shuffle":  # they fly in shadow, or the whole board would flash
            light = max(SHADOW, 1 - (1 - SHADOW) * min(part, 1 - part) / DIMMING)
            part = progress(part, DIMMING, 1 - 2 * DIMMING)
        else:  # one passes over the other
            size += (0.2 if ahead else -0.2) * swell(part)
        at_row, at_column = (mix(a, b, ease_in_out(part)) for a, b in zip(origin, cell, strict=True))
        return Pose(at_row, at_column, size, 0.1 if ahead else 0.02, light=light)
