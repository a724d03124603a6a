"""How a sound is drawn: a glow where it is, and echoes that spread over the floor beneath it."""

import math
from collections.abc import Sequence

from panda3d.core import (
    ColorAttrib,
    Geom,
    GeomNode,
    GeomVertexData,
    GeomVertexFormat,
    GeomVertexWriter,
    LPoint3f,
    NodePath,
    RenderState,
    TransparencyAttrib,
)

from game.drawing.effects import ease_out, faded, show
from game.drawing.shapes import strips
from game.drawing.widgets import Colour, polygon

SIDES = 40
RAYS = 20
Point = tuple[float, float]


def disc(parent: NodePath, rings: Sequence[tuple[float, Colour]]) -> NodePath:
    """Upright, and shading from each (radius, colour) to the next."""
    vertices = GeomVertexData("disc", GeomVertexFormat.get_v3c4(), Geom.UH_static)
    places, colours = GeomVertexWriter(vertices, "vertex"), GeomVertexWriter(vertices, "color")
    for index in range(len(rings) - 1):
        for side in range(SIDES + 1):
            for radius, tint in rings[index : index + 2]:
                angle = math.tau * side / SIDES
                places.add_data3(radius * math.cos(angle), 0, radius * math.sin(angle))
                colours.add_data4(*tint)
    node = GeomNode("disc")
    node.add_geom(strips(vertices, len(rings) - 1), RenderState.make(ColorAttrib.make_vertex()))
    return parent.attach_new_node(node)


def white(alpha: float) -> Colour:
    return (1, 1, 1, alpha)


def lay_flat(node: NodePath) -> NodePath:
    """On the floor, unlit and translucent."""
    node.set_p(-90)
    node.set_light_off()
    node.set_two_sided(True)
    node.set_depth_write(False)
    node.set_transparency(TransparencyAttrib.M_alpha)
    return node


class Thread:
    """A thin line between two points of the flat layer."""

    def __init__(self, parent: NodePath) -> None:
        self.node = polygon(parent, [(-0.002, 0), (0.002, 0), (0.002, 1), (-0.002, 1)], white(0.45))

    def join(self, start: Point, end: Point) -> None:
        across, up = end[0] - start[0], end[1] - start[1]
        self.node.set_pos(start[0], 0, start[1])
        self.node.set_r(math.degrees(math.atan2(across, up)))
        self.node.set_sz(max(math.hypot(across, up), 0.001))


class Glow:
    def __init__(self, hud: NodePath, world: NodePath) -> None:
        self.node = hud.attach_new_node("glow")
        self._thread = Thread(self.node)
        self._light = disc(self.node, [(0, white(1)), (0.2, white(1)), (0.26, white(0.4)), (1, white(0))])
        self._floor = lay_flat(world.attach_new_node("echoes"))
        self._ring = disc(self._floor, [(0.94, white(0)), (0.985, white(0.9)), (1, white(0))])
        self._rays = self._floor.attach_new_node("rays")
        for ray in range(RAYS):
            tip = 1 - ray % 2 * 0.14
            streak = polygon(self._rays, [(0, tip - 0.3), (0.011, tip), (-0.011, tip)], white(0.9))
            streak.set_r(360 * ray / RAYS)
        self._rays.flatten_strong()
        self.hide()

    def hide(self) -> None:
        self.node.hide()
        self._floor.hide()

    def shine(self, at: Point, foot: Point, size: float, tint: Colour) -> None:
        self.node.show()
        self.node.set_pos(at[0], 0, at[1])
        self.node.set_color_scale(tint)
        self._thread.join((0, 0), (foot[0] - at[0], foot[1] - at[1]))
        self._light.set_scale(size)

    def echo(self, at: LPoint3f, tint: Colour, reach: float, waves: float | None) -> None:
        """`waves` counts those that have spread. With None, a small ring stands still."""
        self._floor.show()
        self._floor.set_pos(at.x, at.y, 0.04)
        self._floor.set_color_scale(faded(tint, tint[3] * 0.9))
        show(self._rays, waves is not None)
        if waves is None:
            self._ring.set_scale(0.5)
            self._ring.set_alpha_scale(1)
            return
        for node, part in ((self._rays, waves % 1), (self._ring, max(0, waves - 0.35) % 1)):
            node.set_scale(0.3 + reach * (part + ease_out(part)) / 2)
            node.set_alpha_scale(min(8 * part, 1 - part))
