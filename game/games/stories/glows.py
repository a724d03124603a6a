"""How a source of sound is drawn: a glow with a ripple, a thread down to the floor, and a name."""

import math
from collections.abc import Sequence

from panda3d.core import (
    ColorAttrib,
    Geom,
    GeomNode,
    GeomTristrips,
    GeomVertexData,
    GeomVertexFormat,
    GeomVertexWriter,
    NodePath,
    RenderState,
)

from game.drawing.widgets import INK, Box, Colour, Label, panel, polygon

SIDES = 32
NAME_SIZE = 0.052
NAME_HEIGHT = 0.094


def disc(parent: NodePath, rings: Sequence[tuple[float, Colour]]) -> NodePath:
    """Upright, and shading from each (radius, colour) to the next."""
    vertices = GeomVertexData("disc", GeomVertexFormat.get_v3c4(), Geom.UH_static)
    places, colours = GeomVertexWriter(vertices, "vertex"), GeomVertexWriter(vertices, "color")
    strips = GeomTristrips(Geom.UH_static)
    for index in range(len(rings) - 1):
        for side in range(SIDES + 1):
            for radius, tint in rings[index : index + 2]:
                angle = math.tau * side / SIDES
                places.add_data3(radius * math.cos(angle), 0, radius * math.sin(angle))
                colours.add_data4(*tint)
        strips.add_next_vertices(2 * (SIDES + 1))
        strips.close_primitive()
    geom, node = Geom(vertices), GeomNode("disc")
    geom.add_primitive(strips)
    node.add_geom(geom, RenderState.make(ColorAttrib.make_vertex()))
    return parent.attach_new_node(node)


def white(alpha: float) -> Colour:
    return (1, 1, 1, alpha)


class Name:
    """Text on a dark tag, so that it can be read against any set."""

    def __init__(self, parent: NodePath, scale: float) -> None:
        self.node, self.height = parent.attach_new_node("name"), NAME_HEIGHT * scale
        self._tag = panel(self.node, Box(0, 0, 0.4, self.height), INK, 0.015)
        self._label = Label(self.node, y=0.004 * scale, size=NAME_SIZE * scale)
        self.node.hide()

    def write(self, text: str, tint: Colour) -> float:
        """Returns its width."""
        self._label.set(text, tint)
        width = self._label.width + 0.04
        self._tag.set_sx(width / 0.4)
        return width


class Glow:
    def __init__(self, parent: NodePath) -> None:
        self.node = parent.attach_new_node("glow")
        self._thread = polygon(self.node, [(-0.002, 0), (0.002, 0), (0.002, 1), (-0.002, 1)], white(0.4))
        self._foot = disc(self.node, [(0, white(0.45)), (0.07, white(0))])
        self._light = disc(self.node, [(0, white(1)), (0.16, white(1)), (0.24, white(0.45)), (1, white(0))])
        self._ripple = disc(self.node, [(0.88, white(0)), (0.96, white(0.8)), (1, white(0))])
        self._foot.set_sz(0.5)
        self.node.hide()

    def shine(
        self, at: tuple[float, float], foot: tuple[float, float], size: float, tint: Colour, ripple: float
    ) -> None:
        """`ripple` goes from 0 to 1 as it spreads."""
        across, up = foot[0] - at[0], foot[1] - at[1]
        self.node.show()
        self.node.set_pos(at[0], 0, at[1])
        self.node.set_color_scale(tint)
        self._foot.set_pos(across, 0, up)
        self._thread.set_r(math.degrees(math.atan2(across, up)))
        self._thread.set_sz(max(math.hypot(across, up), 0.001))
        self._light.set_scale(size)
        self._ripple.set_scale(size * (0.3 + ripple))
        self._ripple.set_alpha_scale(1 - ripple)
