"""A board's lesson, for the eye: a golden tag that points at a cell and names the press."""

import math

from game.core.base.actions import Action
from game.drawing.coach import Pill, with_arrow
from game.drawing.view import View
from game.drawing.widgets import GOLD, INK, polygon

TAIL = 0.07
BOB, BOB_RATE = 0.012, 5.0  # radians a second
LOW = -0.25  # under this, there are captions below


class Signpost:
    def __init__(self, view: View) -> None:
        self._view, self._node = view, view.hud.attach_new_node("signpost")
        self._bob = 0 if view.stage.settings["picture.still"] else BOB
        self._tail = self._node.attach_new_node("tail")
        for tint, more in ((INK, 0.012), (GOLD, 0)):
            half = 0.7 * TAIL + 2 * more
            polygon(self._tail, [(0, -2 * more), (half, TAIL + more), (-half, TAIL + more)], tint)
        self._pill = Pill(self._node, 0.066)
        self.hide()

    def hide(self) -> None:
        self._node.hide()

    def point(self, x: float, y: float, reach: float, press: Action | None, now: float) -> None:
        """At a thing that extends `reach` from its centre: from below, if there is room."""
        view, pill, side = self._view, self._pill, -1 if y > LOW else 1
        key = view.stage.session.input.name(f"{press}_key") if press else None
        pill.set(with_arrow(press, view.text(key)) if press and key else "", INK, GOLD)
        room = view.half_width - pill.width / 2
        pill.move(min(room, max(-room, x)) - x, side * (0.8 * TAIL + pill.height / 2))
        self._tail.set_r(90 - 90 * side)
        self._tail.set_scale(1 if press else 1.6)
        self._node.set_pos(x, 0, y + side * (reach + self._bob * math.sin(BOB_RATE * now)))
        self._node.show()
