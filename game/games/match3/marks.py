"""What is drawn over the tiles: frames for the cursor, selection and hints, sparks and floating scores."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from panda3d.core import LPoint3f, NodePath

from game.core.base.cells import Cell
from game.core.content.phrases import Speech, line
from game.drawing.effects import chase, ease_out, faded, overshoot, progress, show, swell
from game.drawing.widgets import GOLD, INK, PANEL, WHITE, Box, Colour, Label, colour, panel
from game.games.match3.board import index
from game.games.match3.icons import arc, glint
from game.games.match3.layout import Layout
from game.games.match3.scene import Burst, Motion, Scene
from game.games.match3.tiles import clearing_size

TINTS = dict(
    zip(
        "012345", map(colour, ("#8fe865", "#ffe14d", "#c9a6f7", "#8fd0ff", "#ff9cc2", "#6fe8cd")), strict=True
    )
)
HINT = colour("#7df9ff")
SPARKS, SPARK_LIFE, SCORE_LIFE = 8, 0.5, 1.0  # seconds
SPARKLING = 16  # cells at once
SCANNED, GLIDE = 0.15, 0.03  # seconds


class Frame:
    """A rounded outline round a block of cells. It glides from one to the next, `lag` seconds behind."""

    def __init__(self, parent: NodePath, layout: Layout, tint: Colour, weight: float, lag: float = 0) -> None:
        self._layout, self._weight, self._radius, self._lag = (
            layout,
            weight * layout.cell,
            layout.cell / 5,
            lag,
        )
        self._node, self._cells = parent.attach_new_node("frame"), list[Cell]()
        self._bars = [panel(self._node, Box(0, 0, 1, 1), tint, 0) for _ in range(4)]
        self._corners = [
            arc(self._node, self._radius, self._weight, 90 * n, 90 * n + 90, tint) for n in range(4)
        ]
        self._centre, self._drawn = LPoint3f(), 0.0
        self._node.hide()

    def show(self, cells: Sequence[Cell], now: float) -> None:
        if cells and list(cells) != self._cells:
            self._centre = self._shape(cells)
        behind = chase(1, 0, now - self._drawn, self._lag) if self._lag and self._cells else 0
        self._node.set_pos(self._centre + (self._node.get_pos() - self._centre) * behind)
        self._cells, self._drawn = list(cells), now
        show(self._node, cells)

    def _shape(self, cells: Sequence[Cell]) -> LPoint3f:
        """Returns its centre."""
        rows, columns = zip(*cells, strict=True)
        left, top = self._layout.centre(min(rows) - 0.5, min(columns) - 0.5)
        right, bottom = self._layout.centre(max(rows) + 0.5, max(columns) + 0.5)
        radius, weight = self._radius, self._weight
        x, y = (right - left) / 2 - radius, (top - bottom) / 2 - radius
        boxes = [Box(0, side * (y + radius), 2 * x, weight) for side in (-1, 1)]
        boxes += [Box(side * (x + radius), 0, weight, 2 * y) for side in (-1, 1)]
        for bar, box in zip(self._bars, boxes, strict=True):
            bar.set_pos_hpr_scale((box.x, 0, box.y), (0, 0, 0), (box.width, 1, box.height))
        for corner, (across, up) in zip(self._corners, ((x, y), (-x, y), (-x, -y), (x, -y)), strict=True):
            corner.set_pos(across, 0, up)
        return LPoint3f((left + right) / 2, 0, (top + bottom) / 2)


class Marks:
    def __init__(
        self, hud: NodePath, layout: Layout, text: Callable[[Speech], str], still: bool, calm: bool
    ) -> None:
        parent = hud.attach_new_node("marks")
        self._layout, self._text, self._still = layout, text, still
        self._hint, lag = Frame(parent, layout, HINT, 0.08), 0 if still else GLIDE
        self._cursors = [Frame(parent, layout, *stroke, lag) for stroke in ((INK, 0.15), (WHITE, 0.07))]
        self._scanned, self._chosen = Frame(parent, layout, HINT, 0.05), Frame(parent, layout, GOLD, 0.11)
        self._sprays = [_spray(parent, n, calm) for n in range(SPARKLING // 3 if calm else SPARKLING)]
        self._flashes = [panel(parent, Box(0, 0, 1, 1), WHITE, 0.19) for _ in range(0 if calm else SPARKLING)]
        self._scores = [self._score_tag(hud) for _ in range(2)]

    def draw(self, scene: Scene[Any], now: float) -> None:
        cursor, offered, playing = scene.cursor, scene.offered, scene.phase != "result"
        chosen = [scene.selected] if scene.selected else [offered.start, offered.end] if offered else []
        for frame in self._cursors:
            frame.show([cursor.cell] if scene.taking_moves and not chosen else [], now)
        self._chosen.show(chosen, now)
        self._hint.show(scene.hinted, now)
        sounded = cursor.sounded
        self._scanned.show(
            [sounded[0]] if sounded and sounded[0] != cursor.cell and now - sounded[1] < SCANNED else [], now
        )
        self._sparkle(scene.bursts[-1] if scene.bursts else None, now)
        self._flash(scene.motion, now)
        recent = [burst for burst in scene.bursts if now - burst.start < SCORE_LIFE and burst.wave.points]
        self._score(recent if playing else [], now)

    def _score(self, recent: Sequence[Burst], now: float) -> None:
        """The newest first. An older one gives way if the two would overlap."""
        taken: list[Box] = []
        for n, (tag, points, combo, backing) in enumerate(self._scores):
            if n >= len(recent):
                tag.hide()
                continue
            start, wave, _ = recent[-1 - n]
            cells = wave.runs[0].cells if wave.runs else sorted(wave.gone)
            row, column = cells[len(cells) // 2]
            x, y = self._layout.centre(max(row, 2), min(max(column, 1), self._layout.size - 2))
            points.set(f"+{wave.points}")
            combo.set(self._text(line("match3.hud.combo", n=len(wave.runs))) if wave.runs[1:] else "")
            show(backing, len(wave.runs) > 1)
            age = (now - start) / SCORE_LIFE
            y += 0 if self._still else ease_out(age) * self._layout.cell
            tag.set_pos(x, 0, y)
            # It shrinks away, as fading would leave it unreadable over the animals.
            tag.set_scale(min(0.5 + overshoot(progress(age, 0, 0.2)) / 2, 0.5 + 4 * (1 - age)))
            show(tag, not any(box.holds(x, y) for box in taken))
            taken.append(Box(x, y, 0.84, 0.46))

    def _score_tag(self, parent: NodePath) -> tuple[NodePath, Label, Label, NodePath]:
        tag = parent.attach_new_node("score", 1)  # over whatever flies across the board
        panel(tag, Box(0, 0, 0.33, 0.125), PANEL, 0.06)
        backing = panel(tag, Box(0, -0.115, 0.42, 0.09), PANEL, 0.045)
        return tag, Label(tag, size=0.095, tint=GOLD), Label(tag, y=-0.115, size=0.062), backing

    def _flash(self, motion: Motion, now: float) -> None:
        cells = list(motion.origins) if motion.kind == "clear" else []
        part = (now - motion.start) / motion.seconds
        for flash in self._flashes[len(cells) :]:
            flash.hide()
        for flash, cell in zip(self._flashes, cells, strict=False):
            (x, y), size = self._layout.centre(*cell), self._layout.cell * max(0.01, clearing_size(part))
            flash.set_pos_hpr_scale((x, 0, y), (0, 0, 0), (size, 1, size))
            flash.set_alpha_scale(0.92 * swell(part))
            flash.show()

    def _sparkle(self, burst: Burst | None, now: float) -> None:
        age = (now - burst.start) / SPARK_LIFE if burst and not self._still else 1
        lit = [(burst.board[index(cell)], cell) for cell in burst.wave.gone] if burst and age < 1 else []
        for spray in self._sprays[len(lit) :]:
            spray.hide()
        for spray, (piece, cell) in zip(self._sprays, lit, strict=False):
            x, y = self._layout.centre(*cell)
            size = self._layout.cell * (0.35 + 0.9 * math.sqrt(age))
            spray.set_pos_hpr_scale((x, 0, y - 0.1 * age * age), (0, 0, 30 * age), (size, 1, size))
            spray.set_color_scale(faded(TINTS.get(piece, GOLD), min(1, 2.5 * (1 - age))))
            spray.show()


def _spray(parent: NodePath, seed: int, calm: bool) -> NodePath:
    """A ring of sparks, which flies apart by being scaled."""
    spray = parent.attach_new_node("spray")
    for n in range(SPARKS):
        angle, reach = math.tau * n / SPARKS + seed, 0.55 + 0.15 * ((n * 5 + seed) % 4)
        x, y, size = reach * math.cos(angle), reach * math.sin(angle), 0.07 + 0.025 * (n % 3)
        glint(spray, size * (0.8 if calm else 1.5), WHITE).set_pos(x, 0, y)
    if not calm:
        arc(spray, 0.45, 0.035, 0, 360)
    spray.flatten_strong()
    return spray
