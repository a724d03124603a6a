"""Solid arrows on a dark tray. Every frame is worked out from the table's state and the time alone."""

import math
from bisect import bisect_right
from itertools import product

from panda3d.core import LPoint3f, LVector3f, NodePath, TransparencyAttrib

from game.core.base.cells import Cell
from game.core.kit import grid
from game.core.script.stage import Stage
from game.drawing import view
from game.drawing.effects import blend, chase, faded, overshoot, progress, swell
from game.drawing.signpost import Signpost
from game.drawing.view import model
from game.drawing.widgets import GOLD, Colour, colour, polygon
from game.drawing.window import Window
from game.games.arrows import rules
from game.games.arrows.figures import TINTS, Figure, heading, tint_of
from game.games.arrows.hud import Hud, TimedHud
from game.games.arrows.pieces import EMPTY, MIRRORS, WAY
from game.games.arrows.rules import Shot
from game.games.arrows.sparks import Sparks
from game.games.arrows.table import BEYOND, IMPACT, SHOTS_KEPT, Table
from game.games.arrows.tray import BORDER, Tray, place

SKY, SCENERY = colour("#1c2431"), colour("#232d3d")
# The tile under a blocked arrow turns pale, so that the flash shows on an arrow that was red already.
ALARM, PALE = colour("#f00012"), colour("#ffe9e4")

EYE, DEGREES = (0.0, -8.0, 20.0), 20
KICK, HOVER, RIBBON = 0.05, 0.14, 3.5  # in cells: the tray's recoil, the cursor's arrow, and a trail
FLASH, DEAL, PULSE, CHANGE, GLOW, GLIDE = 0.9, 0.25, 0.2, 0.2, 0.9, 0.03  # seconds
SPARKS = {"out": colour("#c8ffd4"), "blocked": colour("#ffb3ad"), "settled": colour("#e8e2d8")}


class View(view.View):
    scene: Table
    hud_kind: type[Hud] = TimedHud

    def __init__(self, window: Window, stage: Stage) -> None:
        super().__init__(window, stage)
        self._still, self._plain = stage.settings["picture.still"], stage.settings["picture.contrast"]
        self.sky = colour("#000000") if self._plain else SKY
        self.aim(EYE, (0, 0, 0), DEGREES)
        self._hud, self._signpost, self._drawn = self.hud_kind(self), Signpost(self), -math.inf
        self._board, self._size = self.world.attach_new_node("board"), 0
        if not self._plain:
            self._scenery()

    def draw(self, now: float) -> None:
        scene = self.scene
        if len(scene.board) != self._size:
            self._build(len(scene.board))
        self._hud.draw()
        self._tray.draw(scene, now)
        self._chips.begin()
        for node in (self._flash, self._blocker, *self._trails):
            node.hide()
        for flyer in self._flyers:
            flyer.hide()
        self._pieces.set_pos(self._recoil(now))
        changes = self._changes(now)
        for cell in self._figures:
            self._rest(cell, now, *changes.get(cell, (rules.at(scene.board, cell), "", 1.0)))
        for flyer, trail, (shot, when) in zip(
            self._flyers, self._trails, reversed(scene.shots), strict=False
        ):
            if shot.end != "blocked":
                self._fly(shot, now - when, flyer, trail)
                self._throw_chips(shot, now - when)
        if scene.shots and (last := scene.shots[-1])[0].end == "blocked":
            self._collide(last[0], now - last[1])
        self._draw_ping(now)
        self._draw_cursor(now)
        self._mark(self._hint, scene.hinted)
        self._drawn = now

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
        return place(self._size, cell, along, way, lift)

    def _on_path(self, shot: Shot, along: float, lift: float = 0) -> tuple[LPoint3f, int]:
        """So many cells from its start, and straight on past its end; with its way there."""
        index = min(int(along), len(shot.path) - 2)
        return self._at(shot.path[index], along - index, shot.way(index), lift), shot.way(index)

    def _scenery(self) -> None:
        flat = self.world.attach_new_node("scenery")
        for row, column in product(range(-5, 6), repeat=2):
            x, y = 0.62 * column + 0.31 * (row % 2), 0.5 * row
            if abs(x) < self.half_width + 0.2 and abs(y) < self.half_height + 0.2:
                arrow, way = model("arrows/arrow", flat), (row * row + 3 * column) % 4
                arrow.set_color(blend(SCENERY, TINTS[way], 0.06), 1)
                arrow.set_pos_hpr_scale(
                    self._ground(x, y) * 1.1 - LPoint3f(EYE) * 0.1,
                    (-90 * way, 0, 0),
                    (1.2, 1.2, 0.05),
                )
        flat.flatten_strong()

    def _build(self, size: int) -> None:
        self._size, board = size, self._board
        board.get_children().detach()
        top, bottom = self._ground(0, self._hud.top).y, self._ground(0, self._hud.bottom).y
        side = min(top - bottom, 2 * self._ground(self._hud.half_room, self._hud.bottom).x)
        board.set_y((top + bottom) / 2)
        board.set_scale(side / (size + 2 * BORDER))
        self._pieces = pieces = board.attach_new_node("pieces")  # which recoil, while clicks stay true
        self._tray, self._chips = Tray(pieces, size, self._plain, self._still), Sparks(pieces, self._still)
        self._figures = {(row, column): Figure(pieces) for row, column in product(range(size), repeat=2)}
        self._flyers = [Figure(pieces) for _ in range(SHOTS_KEPT)]
        self._looks: dict[Cell, object] = {}
        self._sparks = pieces.attach_new_node("sparks")
        self._ping_shown: object = None
        self._flash, self._hint = self._piece("tile", PALE), self._piece("tile", faded(GOLD, 0.3))
        self._cursor, self._blocker = self._piece("ring", colour("#ffffff")), self._piece("ring", ALARM)
        self._trails = [self._trail() for _ in range(SHOTS_KEPT)]
        for node in (self._flash, self._hint, self._cursor, self._blocker, self._sparks, *self._trails):
            node.set_transparency(TransparencyAttrib.M_alpha)

    def _piece(self, name: str, tint: Colour) -> NodePath:
        node = model(f"arrows/{name}", self._pieces)
        node.set_color_scale(tint)
        return node

    def _trail(self) -> NodePath:
        node = self._pieces.attach_new_node("trail")
        polygon(node, [(0, -1), (0.17, 0), (-0.17, 0)], (1, 1, 1, 1)).set_p(-90)
        return node

    # Each frame

    def _mark(self, node: NodePath, cell: Cell | None, lift: float = 0.01) -> None:
        if cell:
            node.set_pos(self._at(cell, lift=lift))
            node.show()
        else:
            node.hide()

    def _draw_cursor(self, now: float) -> None:
        """It glides. A lesson's signpost stands by the cell that is meant."""
        cursor, was = self.scene.cursor, self._cursor.get_pos()
        behind = 0 if self._still else chase(1, 0, now - self._drawn, GLIDE)
        self._mark(self._cursor, cursor.cell if self._choosing else None)
        self._cursor.set_pos(was * behind + LVector3f(self._cursor.get_pos()) * (1 - behind))
        if tip := cursor.tip:
            (x, y), (_, below) = self.centre(tip.cell), self.centre((tip.cell[0] + 1, tip.cell[1]))
            self._signpost.point(x, y, 0.45 * (y - below), tip.press, now)
        else:
            self._signpost.hide()

    @property
    def _choosing(self) -> bool:
        return self.scene.phase in ("play", "tutorial") and bool(rules.arrows(self.scene.board))

    def _recoil(self, now: float) -> LVector3f:
        """The tray kicks back from a launch, and shudders at a hit."""
        if self._still or not self.scene.shots or not (last := self.scene.shots[-1])[0].path[1:]:
            return LVector3f()
        shot, age = last[0], now - last[1]
        if shot.end == "blocked":
            part = progress(age, IMPACT, 1.5 * PULSE)
            push = (1 - part) * math.sin(3 * math.pi * part)
        else:
            push = -0.6 * swell(progress(age, 0, PULSE))
        down, across = rules.STEPS[shot.way(0)]
        return LVector3f(across, -down, 0) * KICK * push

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
        scene, scale, degrees, lift = self.scene, 1.0, heading(mark), 0.0
        if not self._still and mark != EMPTY:
            dealt = progress(now, scene.laid + DEAL * sum(cell) / (2 * self._size), DEAL)
            scale = max(0.01, overshoot(dealt)) if scene.phase != "menu" else 1
            if (heard := scene.cursor.sounded) and heard[0] == cell and now - heard[1] < PULSE:
                scale += 0.14 * swell((now - heard[1]) / PULSE)
            if was and (mark in WAY or mark in MIRRORS):
                degrees += 90 * (1 - overshoot(part))
            elif was:
                scale += 0.2 * swell(part)
            if cell == scene.cursor.cell and mark in WAY and self._choosing:
                lift = HOVER
        if self._looks.get(cell) != (mark, scale, degrees, lift):
            self._looks[cell] = (mark, scale, degrees, lift)
            self._figures[cell].pose(mark, self._at(cell, lift=lift), scale, degrees)

    def _fly(self, shot: Shot, age: float, flyer: Figure, trail: NodePath) -> None:
        """One figure stands for each arrow of a chain in turn."""
        along, last = age / self.scene.pace, len(shot.path) - 1
        part = along / max(last + BEYOND, self._size + BEYOND) if shot.end == "out" else 0
        if part >= 1 or (shot.end == "settled" and along >= last):
            return
        mark = shot.flier(along)
        if self._still:
            flyer.pose(mark, self._at(shot.origin(along)), 1 - part, heading(mark))
            return
        at, way = self._on_path(shot, along, HOVER + 0.25 * min(1, 2 * along) + 0.3 * part)
        flyer.pose(mark, at, min(1 + part / 2, 4 * (1 - part)), -90 * way, 1 + 0.35 * min(1, along))
        bend = max(
            (n for n in range(1, min(int(along) + 1, last)) if shot.way(n) != shot.way(n - 1)), default=0
        )
        trail.set_pos_hpr_scale(at, (-90 * way, 0, 0), (1, max(0.01, min(along - bend, RIBBON)), 1))
        trail.set_color_scale(faded(tint_of(mark), 0.6 * (1 - part)))
        trail.show()

    def _throw_chips(self, shot: Shot, age: float) -> None:
        """Wherever an arrow starts or bounces, and dust where a stone lands."""
        for index, cell in enumerate(shot.path):
            settles = shot.end == "settled" and index == len(shot.path) - 1
            if settles or cell in shot.flown or shot.met(index) in MIRRORS:
                tint = SPARKS["settled"] if settles else tint_of(shot.flier(index))
                self._chips.burst(self._at(cell, lift=0.25), tint, age - index * self.scene.pace, 0.75)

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
        self._figures[cell].pose(mark, at, 1, shake - 90 * way)
        self._figures[cell].tint(blend(tint_of(mark), ALARM, strength))
        self._chips.burst(self._on_path(shot, reach - 0.36, 0.35)[0], GOLD, age - IMPACT, 0.6)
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
