"""Solid arrows on a dark tray. Every frame is worked out from the table's state and the time alone."""

import math
from itertools import product

from panda3d.core import LPoint3f, NodePath, TransparencyAttrib

from game.core.base.cells import Cell
from game.core.kit import grid
from game.core.script.stage import Stage
from game.drawing import view
from game.drawing.effects import blend, faded
from game.drawing.view import model
from game.drawing.widgets import GOLD, Colour, colour, polygon
from game.drawing.window import Window
from game.games.arrows import rules
from game.games.arrows.hud import Hud
from game.games.arrows.rules import Shot
from game.games.arrows.scene import IMPACT, SHOTS_KEPT, Scene

TINTS = {"^": colour("#3fdcf2"), "v": colour("#ff6b62"), "<": colour("#5fe07a"), ">": colour("#ffd94f")}
HEADINGS = {"^": 0, "<": 90, "v": 180, ">": 270}
SKY, TRAY, SCENERY = colour("#1c2431"), colour("#10151e"), colour("#232d3d")
TILES = (colour("#2f3b4f"), colour("#2a3547"))
# The tile under a blocked arrow turns pale, so that the flash shows on an arrow that was red already.
ALARM, PALE = colour("#f00012"), colour("#ffe9e4")

EYE, DEGREES = (0.0, -8.0, 20.0), 20
BORDER = 0.2  # of the tray, in cells
FLASH, DEAL, PULSE = 0.9, 0.25, 0.2  # seconds


class View(view.View):
    scene: Scene

    def __init__(self, window: Window, stage: Stage) -> None:
        super().__init__(window, stage)
        self._still, self._plain = stage.settings["picture.still"], stage.settings["picture.contrast"]
        self.sky = colour("#000000") if self._plain else SKY
        self.aim(EYE, (0, 0, 0), DEGREES)
        self._hud = Hud(self)
        self._board, self._size = self.world.attach_new_node("board"), 0
        if not self._plain:
            self._scenery()

    def draw(self, now: float) -> None:
        scene = self.scene
        if len(scene.run.board) != self._size:
            self._build(len(scene.run.board))
        self._hud.draw()
        for node in (self._flash, self._blocker, *self._trails):
            node.hide()
        for cell, node in self._arrows.items():
            self._rest(node, cell, now)
        for trail, (shot, when) in zip(self._trails, reversed(scene.shots), strict=False):
            if not shot.blocker:
                self._fly(shot, (now - when) / scene.tuning.flight, trail)
        if scene.shots and (last := scene.shots[-1])[0].blocker:
            self._collide(last[0], now - last[1])
        self._mark(self._cursor, scene.cursor.cell if scene.phase in ("play", "tutorial") else None)
        self._mark(self._hint, scene.hinted)

    def target(self, x: float, y: float) -> str | None:
        at = self._board.get_relative_point(self.world, self._ground(x, y))
        row, column = math.floor(self._size / 2 - at.y), math.floor(self._size / 2 + at.x)
        if 0 <= row < self._size and 0 <= column < self._size:
            return grid.target((row, column))
        # A near miss must not be a tap, which would launch the cursor's arrow.
        return "tray" if max(abs(at.x), abs(at.y)) < self._size / 2 + 1 else None

    def centre(self, cell: Cell) -> tuple[float, float]:
        """Where a cell is on the flat layer."""
        at = self.world.get_relative_point(self._board, self._at(cell))
        return self.project((at.x, at.y, at.z))

    # Laying out

    def _ground(self, x: float, y: float) -> LPoint3f:
        start, ahead = self.ray(x, y)
        return LPoint3f(start - ahead * (start.z / ahead.z))

    def _at(self, cell: Cell, along: float = 0, arrow: str = "^", lift: float = 0) -> LPoint3f:
        middle, (down, across) = (self._size - 1) / 2, rules.STEPS[arrow]
        return LPoint3f(cell[1] - middle + along * across, middle - cell[0] - along * down, lift)

    def _scenery(self) -> None:
        flat = self.world.attach_new_node("scenery")
        for row, column in product(range(-5, 6), repeat=2):
            x, y = 0.62 * column + 0.31 * (row % 2), 0.5 * row
            if abs(x) < self.half_width + 0.2 and abs(y) < self.half_height + 0.2:
                arrow = model("arrows/arrow", flat)
                arrow.set_pos_hpr_scale(
                    self._ground(x, y) * 1.1 - LPoint3f(EYE) * 0.1,
                    (90 * (row * row + 3 * column), 0, 0),
                    (1.2, 1.2, 0.05),
                )
        flat.set_color(SCENERY, 1)
        flat.flatten_strong()

    def _build(self, size: int) -> None:
        self._size, board = size, self._board
        board.get_children().detach()
        top, bottom = self._ground(0, self._hud.top).y, self._ground(0, self._hud.bottom).y
        side = min(top - bottom, 2 * self._ground(self._hud.half_room, self._hud.bottom).x)
        board.set_y((top + bottom) / 2)
        board.set_scale(side / (size + 2 * BORDER))
        tray = self._piece("tray", TRAY)
        tray.set_scale(size + 2 * BORDER, size + 2 * BORDER, 1)
        tiles, cells = board.attach_new_node("tiles"), list(product(range(size), repeat=2))
        for row, column in cells:
            tile = model("arrows/tile", tiles)
            tile.set_pos(self._at((row, column)))
            tile.set_color_scale(colour("#1a1a1a") if self._plain else TILES[(row + column) % 2])
        tiles.flatten_strong()
        self._arrows = {(row, column): model("arrows/arrow", board) for row, column in cells}
        self._looks: dict[Cell, tuple[str, float]] = {}
        self._flash, self._hint = self._piece("tile", PALE), self._piece("tile", faded(GOLD, 0.3))
        self._cursor, self._blocker = self._piece("ring", colour("#ffffff")), self._piece("ring", ALARM)
        self._trails = [self._trail() for _ in range(SHOTS_KEPT)]
        for node in (self._flash, self._hint, self._cursor, self._blocker, *self._trails):
            node.set_transparency(TransparencyAttrib.M_alpha)

    def _piece(self, name: str, tint: Colour) -> NodePath:
        node = model(f"arrows/{name}", self._board)
        node.set_color_scale(tint)
        return node

    def _trail(self) -> NodePath:
        node = self._board.attach_new_node("trail")
        polygon(node, [(0, -1), (0.12, 0), (-0.12, 0)], (1, 1, 1, 1)).set_p(-90)
        return node

    # Each frame

    def _mark(self, node: NodePath, cell: Cell | None, lift: float = 0.01) -> None:
        if cell:
            node.set_pos(self._at(cell, lift=lift))
            node.show()
        else:
            node.hide()

    def _rest(self, node: NodePath, cell: Cell, now: float) -> None:
        """An arrow in its place. It grows as it is dealt, and swells as it is heard."""
        scene, scale = self.scene, 1.0
        mark = scene.run.board[cell[0]][cell[1]]
        if not self._still and mark != rules.EMPTY:
            dealt = (now - scene.laid) / DEAL - sum(cell) / (2 * self._size)
            scale = max(0.01, 1 - (1 - min(1, dealt)) ** 2) if scene.phase != "menu" else 1
            if (heard := scene.cursor.sounded) and heard[0] == cell and now - heard[1] < PULSE:
                scale += 0.14 * math.sin(math.pi * (now - heard[1]) / PULSE)
        if self._looks.get(cell) == (mark, scale):
            return
        self._looks[cell] = (mark, scale)
        if mark == rules.EMPTY:
            node.hide()
        else:
            self._pose(node, mark, self._at(cell), scale, TINTS[mark])

    def _pose(self, node: NodePath, arrow: str, at: LPoint3f, scale: float, tint: Colour) -> None:
        node.set_pos_hpr_scale(at, (HEADINGS[arrow], 0, 0), (scale, scale, scale))
        node.set_color_scale(tint)
        node.show()

    def _animated(self, cell: Cell) -> NodePath:
        self._looks.pop(cell, None)  # so that the next frame puts it back
        return self._arrows[cell]

    def _fly(self, shot: Shot, part: float, trail: NodePath) -> None:
        if part >= 1:
            return
        cell, arrow, _ = shot
        along = 0 if self._still else (self._size + 4) * part * (0.4 + 0.6 * part)
        scale = 1 - part if self._still else min(1 + part / 2, 4 * (1 - part))
        at = self._at(cell, along, arrow, 0.05 + 0.06 * along)
        self._pose(self._animated(cell), arrow, at, scale, TINTS[arrow])
        if along:
            self._pose(trail, arrow, at, 1, faded(TINTS[arrow], 0.55 * (1 - part)))
            trail.set_sy(min(along, 2.5))

    def _collide(self, shot: Shot, age: float) -> None:
        cell, arrow, blocker = shot
        if age >= FLASH or not blocker:
            return
        gap, after = math.dist(cell, blocker) - 0.72, max(0, age - IMPACT)
        along = gap * (age / IMPACT if age < IMPACT else max(0, 1 - after / IMPACT))
        shake = 14 * math.sin(45 * after) * math.exp(-5 * after)
        strength = min(1, 3 * (1 - age / FLASH))
        tint = blend(TINTS[arrow], ALARM, strength)
        node = self._animated(cell)
        self._pose(node, arrow, self._at(cell, 0 if self._still else along, arrow), 1, tint)
        if not self._still:
            node.set_h(HEADINGS[arrow] + shake)
        self._mark(self._flash, cell, 0.015)
        self._mark(self._blocker, blocker)
        for each in (self._flash, self._blocker):
            each.set_alpha_scale(strength)
