"""Solid arrows on a dark tray. Every frame is worked out from the table's state and the time alone."""

import math
from bisect import bisect_right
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
from game.games.arrows.figures import TINTS, Figure, heading
from game.games.arrows.hud import Hud, TimedHud
from game.games.arrows.pieces import EMPTY, MIRRORS, WAY
from game.games.arrows.rules import Shot
from game.games.arrows.table import BEYOND, IMPACT, SHOTS_KEPT, Table

SKY, TRAY, SCENERY = colour("#1c2431"), colour("#10151e"), colour("#232d3d")
TILES = (colour("#2f3b4f"), colour("#2a3547"))
# The tile under a blocked arrow turns pale, so that the flash shows on an arrow that was red already.
ALARM, PALE = colour("#f00012"), colour("#ffe9e4")

EYE, DEGREES = (0.0, -8.0, 20.0), 20
BORDER = 0.2  # of the tray, in cells
FLASH, DEAL, PULSE, CHANGE, GLOW = 0.9, 0.25, 0.2, 0.2, 0.9  # seconds
SPARKS = {"out": colour("#c8ffd4"), "blocked": colour("#ffb3ad"), "settled": colour("#e8e2d8")}


class View(view.View):
    scene: Table
    hud_kind: type[Hud] = TimedHud

    def __init__(self, window: Window, stage: Stage) -> None:
        super().__init__(window, stage)
        self._still, self._plain = stage.settings["picture.still"], stage.settings["picture.contrast"]
        self.sky = colour("#000000") if self._plain else SKY
        self.aim(EYE, (0, 0, 0), DEGREES)
        self._hud = self.hud_kind(self)
        self._board, self._size = self.world.attach_new_node("board"), 0
        if not self._plain:
            self._scenery()

    def draw(self, now: float) -> None:
        scene = self.scene
        if len(scene.board) != self._size:
            self._build(len(scene.board))
        self._hud.draw()
        for node in (self._flash, self._blocker, *self._trails, *(flyer.node for flyer in self._flyers)):
            node.hide()
        changes = self._changes(now)
        for cell in self._figures:
            self._rest(cell, now, *changes.get(cell, (rules.at(scene.board, cell), "", 1.0)))
        for flyer, trail, (shot, when) in zip(
            self._flyers, self._trails, reversed(scene.shots), strict=False
        ):
            if shot.end != "blocked":
                self._fly(shot, now - when, flyer, trail)
        if scene.shots and (last := scene.shots[-1])[0].end == "blocked":
            self._collide(last[0], now - last[1])
        self._draw_ping(now)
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

    def _at(self, cell: Cell, along: float = 0, way: int = 0, lift: float = 0) -> LPoint3f:
        middle, (down, across) = (self._size - 1) / 2, rules.STEPS[way]
        return LPoint3f(cell[1] - middle + along * across, middle - cell[0] - along * down, lift)

    def _on_path(self, shot: Shot, along: float, lift: float = 0) -> tuple[LPoint3f, int]:
        """So many cells from its start, and straight on past its end; with its way there."""
        index = min(int(along), len(shot.path) - 2)
        return self._at(shot.path[index], along - index, shot.way(index), lift), shot.way(index)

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
        self._figures = {(row, column): Figure(board) for row, column in cells}
        self._flyers = [Figure(board) for _ in range(SHOTS_KEPT)]
        self._looks: dict[Cell, tuple[str, float, float]] = {}
        self._sparks = board.attach_new_node("sparks")
        self._ping_shown: object = None
        self._flash, self._hint = self._piece("tile", PALE), self._piece("tile", faded(GOLD, 0.3))
        self._cursor, self._blocker = self._piece("ring", colour("#ffffff")), self._piece("ring", ALARM)
        self._trails = [self._trail() for _ in range(SHOTS_KEPT)]
        for node in (self._flash, self._hint, self._cursor, self._blocker, self._sparks, *self._trails):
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

    def _changes(self, now: float) -> dict[Cell, tuple[str, str, float]]:
        """The cells that a flight will change, or just has: the mark, the one before, and how far on."""
        changes = {}
        for shot, when in reversed(self.scene.shots):
            if shot.end == "blocked" or now - when > len(shot.path) * self.scene.pace + CHANGE:
                continue
            for cell in self._figures:
                old, new = rules.at(shot.before, cell), rules.at(shot.after, cell)
                if old == new:
                    continue
                # Arrows go and turn as the flight reaches them. All else changes at its end.
                mover = cell if cell in shot.flown else shot.flown[-1] if old in WAY else None
                index = shot.path.index(mover) if mover else len(shot.path) - 1
                part = (now - when - index * self.scene.pace) / CHANGE
                if part < 1:
                    changes[cell] = (old, "", 1.0) if part < 0 else (new, old, part)
        return changes

    def _rest(self, cell: Cell, now: float, mark: str, was: str, part: float) -> None:
        """A piece in its place. It grows as it is dealt, swells as it is heard, and swings as it turns."""
        scene, scale, degrees = self.scene, 1.0, heading(mark)
        if not self._still and mark != EMPTY:
            dealt = (now - scene.laid) / DEAL - sum(cell) / (2 * self._size)
            scale = max(0.01, 1 - (1 - min(1, dealt)) ** 2) if scene.phase != "menu" else 1
            if (heard := scene.cursor.sounded) and heard[0] == cell and now - heard[1] < PULSE:
                scale += 0.14 * math.sin(math.pi * (now - heard[1]) / PULSE)
            if was and (mark in WAY or mark in MIRRORS):
                degrees += 90 * (1 - part) ** 2
            elif was:
                scale += 0.2 * math.sin(math.pi * part)
        if self._looks.get(cell) != (mark, scale, degrees):
            self._looks[cell] = (mark, scale, degrees)
            self._pose(self._figures[cell], mark, self._at(cell), scale, degrees)

    def _pose(self, figure: Figure, mark: str, at: LPoint3f, scale: float, degrees: float) -> None:
        figure.become(mark)
        figure.tint(TINTS[WAY.get(mark, 0)])
        figure.node.set_pos_hpr_scale(at, (degrees, 0, 0), (scale, scale, scale))
        figure.node.show()

    def _fly(self, shot: Shot, age: float, flyer: Figure, trail: NodePath) -> None:
        """One figure stands for each arrow of a chain in turn."""
        along, last = age / self.scene.pace, len(shot.path) - 1
        part = along / max(last + BEYOND, self._size + BEYOND) if shot.end == "out" else 0
        if part >= 1 or (shot.end == "settled" and along >= last):
            return
        cell = [each for each in shot.flown if shot.path.index(each) <= along][-1]
        mark = rules.at(shot.before, cell)
        if self._still:
            self._pose(flyer, mark, self._at(cell), 1 - part, heading(mark))
            return
        at, way = self._on_path(shot, along, 0.3 * min(1, 2 * along) + 0.3 * part)
        self._pose(flyer, mark, at, min(1 + part / 2, 4 * (1 - part)), -90 * way)
        bend = max(
            (n for n in range(1, min(int(along) + 1, last)) if shot.way(n) != shot.way(n - 1)), default=0
        )
        trail.set_pos_hpr_scale(at, (-90 * way, 0, 0), (1, max(0.01, min(along - bend, 2.5)), 1))
        trail.set_color_scale(faded(TINTS[WAY[mark]], 0.55 * (1 - part)))
        trail.show()

    def _collide(self, shot: Shot, age: float) -> None:
        if age >= FLASH:
            return
        cell, mark = shot.cell, rules.at(shot.before, shot.cell)
        reach = shot.path.index(shot.flown[1]) if shot.flown[1:] else len(shot.path) - 1
        after = max(0, age - IMPACT)
        along = (reach - 0.72) * (age / IMPACT if age < IMPACT else max(0, 1 - after / IMPACT))
        shake = 0 if self._still else 14 * math.sin(45 * after) * math.exp(-5 * after)
        strength = min(1, 3 * (1 - age / FLASH))
        at, way = self._on_path(shot, 0 if self._still else along)
        self._looks.pop(cell, None)  # so that the next frame puts it back
        self._pose(self._figures[cell], mark, at, 1, shake - 90 * way)
        self._figures[cell].tint(blend(TINTS[WAY[mark]], ALARM, strength))
        self._mark(self._flash, cell, 0.015)
        self._mark(self._blocker, shot.blocker)
        for each in (self._flash, self._blocker):
            each.set_alpha_scale(strength)

    def _draw_ping(self, now: float) -> None:
        """A row of sparks, which grows as the ping flies and then fades."""
        ping, reached = self.scene.cursor.ping, 0
        if ping and (age := now - ping.times[-1]) < GLOW:
            reached = len(ping.times) if self._still else bisect_right(ping.times, now)
            self._sparks.set_color_scale(faded(SPARKS[ping.shot.end], min(1, 2 * (1 - age / GLOW))))
        if self._ping_shown == (ping, reached):
            return
        self._ping_shown = (ping, reached)
        self._sparks.get_children().detach()
        if ping:
            for thirds in range(2, 3 * (reached - 1) + (ping.shot.end == "settled")):
                model("arrows/spark", self._sparks).set_pos(self._on_path(ping.shot, thirds / 3, 0.3)[0])
