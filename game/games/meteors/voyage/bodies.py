"""How each kind looks: a colour and an outline of its own, and its name."""

import math
from itertools import pairwise

from panda3d.core import NodePath

from game.drawing.effects import faded, show
from game.drawing.widgets import WHITE, Box, Colour, Label, colour, panel, polygon
from game.games.meteors.props import luminous, sprite

# Its colour, its corners, and how far in every other corner is drawn.
LOOKS = {
    "rock": ("#ff9440", 9, 0.82),
    "pod": ("#7ee8b0", 24, 1.0),
    "iron": ("#b9c2d4", 4, 1.0),
    "comet": ("#ffe9a8", 16, 0.5),
    "ice": ("#9fe8ff", 6, 1.0),
    "shard": ("#9fe8ff", 4, 0.4),
    "echo": ("#8a7f9c", 9, 0.82),
    "wave": ("#7aa2ff", 32, 0.88),
    "ghost": ("#d9ccff", 12, 0.8),
    "dart": ("#ff7b72", 6, 0.3),
    "swarm": ("#d8f06a", 10, 0.45),
    "pair": ("#ff9fd0", 5, 1.0),
    "liar": ("#c58bff", 14, 0.62),
    "drone": ("#ff9440", 3, 1.0),
    "drifter": ("#ff7b72", 8, 0.45),
    "winker": ("#ffe9a8", 8, 0.3),
    "beacon": ("#7ee8b0", 24, 1.0),
    "shepherd": ("#ff9440", 12, 0.72),
    "bell": ("#9fe8ff", 8, 1.0),
    "moth": ("#d9ccff", 8, 0.4),
    "jailer": ("#b9c2d4", 16, 0.78),
    "siren": ("#ff9fd0", 20, 0.55),
}


def ring(parent: NodePath, radius: float, width: float, tint: Colour) -> NodePath:
    node = parent.attach_new_node("ring")
    turns = [(math.sin(math.tau * n / 48), math.cos(math.tau * n / 48)) for n in range(49)]
    for (x1, y1), (x2, y2) in pairwise(turns):
        inner, outer = radius - width / 2, radius + width / 2
        polygon(
            node,
            [
                (x1 * inner, y1 * inner),
                (x1 * outer, y1 * outer),
                (x2 * outer, y2 * outer),
                (x2 * inner, y2 * inner),
            ],
            WHITE,
        )
    node.clear_color()
    node.flatten_strong()
    node.set_color_scale(tint)
    return luminous(node, 4)


class Body:
    """On the flat layer, in a ring that closes on it at its last moment."""

    def __init__(self, parent: NodePath, look: str, name: str, radius: float) -> None:
        code, corners, dent = LOOKS[look]
        self.node, tint = parent.attach_new_node(look), colour(code)
        self._glow = sprite("glow", self.node, 1)
        self._glow.set_scale(2.6 * radius)
        self._glow.set_color(faded(tint, 0.55))
        reaches = [(math.tau * n / corners, radius * (dent if n % 2 else 1)) for n in range(corners)]
        outline = [(reach * math.sin(angle), reach * math.cos(angle)) for angle, reach in reaches]
        self._shape = luminous(polygon(self.node, [(0, 0), *outline, outline[0]], tint), 2)
        self._ring = ring(self.node, 1.25 * radius, 0.005, WHITE)
        tag, y = self.node.attach_new_node("tag"), -1.25 * radius - 0.06
        label = Label(tag, name, 0, y, 0.052)
        panel(tag, Box(0, y, label.width + 0.04, 0.07)).set_bin("fixed", 7)
        label.node.set_bin("fixed", 8)

    def draw(
        self,
        at: tuple[float, float],
        spin: float,
        strength: float = 1,
        wait: float | None = None,
        tint: Colour = WHITE,
    ) -> None:
        """`wait` is from 1, long before the last moment, to 0."""
        self.node.set_pos(at[0], 0, at[1])
        for part in (self._glow, self._shape):
            part.set_alpha_scale(strength)
        self._shape.set_r(40 * spin)
        show(self._ring, wait is not None)
        self._ring.set_scale(1 + 1.6 * (wait or 0))
        self._ring.set_color_scale(tint)
