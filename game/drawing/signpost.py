"""A board's lesson, for the eye: a golden tag that points at a cell and names the press."""

import math

from game.core.base.actions import Action
from game.drawing.effects import show
from game.drawing.view import View
from game.drawing.widgets import GOLD, INK, Box, Label, panel, polygon

ARROWS = {Action.UP: "↑ ", Action.DOWN: "↓ ", Action.LEFT: "← ", Action.RIGHT: "→ "}
HEIGHT, TAIL, EDGE = 0.115, 0.06, 0.009
BOB, BOB_RATE = 0.012, 5.0  # radians a second


class Signpost:
    def __init__(self, view: View) -> None:
        self._view, self._node = view, view.hud.attach_new_node("signpost")
        self._bob = 0 if view.stage.settings["picture.still"] else BOB
        self._written: tuple[str, int] | None = None
        self.hide()

    def hide(self) -> None:
        self._node.hide()

    def point(self, x: float, y: float, reach: float, press: Action | None, now: float) -> None:
        """At a thing that extends `reach` from its centre: from below, unless it is low on the screen."""
        view, side = self._view, -1 if y > -0.25 else 1
        key = view.text(view.stage.session.input.name(f"{press}_key")) if press else ""
        words = (ARROWS.get(press, "") if press else "") + key
        if (words, side) != self._written:
            self._written = (words, side)
            self._write(words, side)
        self._node.set_pos(x, 0, y + side * (reach + self._bob * math.sin(BOB_RATE * now)))
        self._node.show()

    def _write(self, words: str, side: int) -> None:
        """Its point is at the origin."""
        self._node.get_children().detach()
        middle, tail = side * (TAIL + HEIGHT / 2 - EDGE), TAIL if words else 2 * TAIL
        width = Label(self._node, words, 0, middle, 0.066, INK).width + 0.09
        for tint, more in ((INK, EDGE), (GOLD, 0)):
            half, base = 0.7 * tail + 2 * more, side * (tail + more)
            polygon(self._node, [(0, -side * 2 * more), (half, base), (-half, base)], tint)
            show(panel(self._node, Box(0, middle, width + 2 * more, HEIGHT + 2 * more), tint, 0.04), words)
