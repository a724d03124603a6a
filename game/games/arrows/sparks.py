"""Bursts of chips on the tray: where an arrow starts, leaves, hits or settles."""

import math

from panda3d.core import LPoint3f, NodePath, TransparencyAttrib

from game.drawing.effects import ease_out, faded
from game.drawing.widgets import WHITE, Colour, polygon

CHIPS, BURSTS, LIFE = 10, 8, 0.45  # in a burst; at once; seconds


class Sparks:
    """Each frame, `begin`, and then `burst` for each that may still be in the air."""

    def __init__(self, parent: NodePath, still: bool) -> None:
        self._bursts = [] if still else [_ring_of_chips(parent) for _ in range(BURSTS)]
        self._free: list[NodePath] = []

    def begin(self) -> None:
        self._free = [*self._bursts]
        for burst in self._free:
            burst.hide()

    def burst(self, at: LPoint3f, tint: Colour, age: float, reach: float) -> None:
        if self._free and 0 <= age < LIFE:
            node, part = self._free.pop(), age / LIFE
            size = reach * (0.25 + 0.75 * ease_out(part))
            node.set_pos_hpr_scale(at, (40 * (at.x + at.y), 0, 0), (size, size, size))
            node.set_color_scale(faded(tint, min(1, 2 * (1 - part))))
            node.show()


def _ring_of_chips(parent: NodePath) -> NodePath:
    """It flies apart by being scaled."""
    node = parent.attach_new_node("burst")
    for n in range(CHIPS):
        far = 0.7 + 0.15 * (n * 2 % 3)
        chip = polygon(node, [(0, far - 0.3), (0.045, far - 0.07), (0, far), (-0.045, far - 0.07)], WHITE)
        chip.set_hpr(math.degrees(math.tau * n / CHIPS), -90, 0)
    node.flatten_strong()
    node.set_transparency(TransparencyAttrib.M_alpha)
    return node
