"""What the runner throws up and leaves behind: its wake and scarf, splashes, ripples and confetti."""

import math
from collections.abc import Sequence

from panda3d.core import (
    ColorAttrib,
    Geom,
    GeomNode,
    GeomVertexData,
    GeomVertexFormat,
    GeomVertexWriter,
    LVector3f,
    NodePath,
    TransparencyAttrib,
)

from game.drawing.effects import ease_out, show
from game.drawing.shapes import strips
from game.drawing.view import model
from game.drawing.widgets import Colour, colour

GOLDEN = 2.39996  # radians, which spread any number of droplets evenly
DROPLETS, SCRAPS = 12, 40
CONFETTI = [colour(code) for code in ("#ffd166", "#ff6b8a", "#7ee8b0", "#ffffff", "#c58bff")]


class Ribbon:
    """A strip whose every point follows the one before, so that it bends after a jump or a turn."""

    def __init__(self, parent: NodePath, tints: Sequence[Colour]) -> None:
        vertices = GeomVertexData("ribbon", GeomVertexFormat.get_v3c4(), Geom.UH_dynamic)
        vertices.set_num_rows(2 * len(tints))
        colours = GeomVertexWriter(vertices, "color")
        for tint in tints:
            colours.set_data4(*tint)
            colours.set_data4(*tint)
        self._mesh = GeomNode("ribbon")
        self._mesh.add_geom(strips(vertices))
        self.node = parent.attach_new_node(self._mesh)
        self.node.set_attrib(ColorAttrib.make_vertex())
        self.node.set_two_sided(True)
        self.node.set_light_off()
        self._points = [LVector3f(0) for _ in tints]

    def draw(self, head: LVector3f, catching_up: float, shape: Sequence[tuple[LVector3f, float]]) -> None:
        """`shape` is each point's own offset and half its width. `catching_up` is from 0 to 1."""
        writer = GeomVertexWriter(self._mesh.modify_geom(0).modify_vertex_data(), "vertex")
        self._points[0] = ahead = head
        for point, (offset, width) in zip(self._points, shape, strict=True):
            point += (ahead - point) * catching_up
            ahead = point
            for side in (-width, width):
                writer.set_data3(point + offset + (side, 0, 0))


class Splash:
    """Droplets, and a ring that spreads on the water."""

    def __init__(self, parent: NodePath, ripples: bool = True) -> None:
        self._node = parent.attach_new_node("splash")
        self._node.set_light_off()
        self._drops = [model("runner/spray", self._node) for _ in range(DROPLETS)]
        self._ripple = model("runner/ripple", self._node)
        self._ripple.set_transparency(TransparencyAttrib.M_alpha)
        show(self._ripple, ripples)

    def draw(self, at: tuple[float, float], age: float, size: float, tint: Colour) -> None:
        show(self._node, 0 <= age < 1)
        if not 0 <= age < 1:
            return
        self._node.set_pos(*at, 0.07)
        self._node.set_scale(size)
        self._node.set_color_scale(tint)
        for index, droplet in enumerate(self._drops):
            angle, reach = index * GOLDEN, 0.5 + age * (0.7 + index % 3 * 0.4)
            droplet.set_pos(
                reach * math.cos(angle), reach * math.sin(angle), age * (1 - age) * (3 + index % 4)
            )
            droplet.set_scale(0.1 * (1.05 - age))
        self._ripple.set_scale(0.6 + 0.7 * ease_out(age))
        self._ripple.set_alpha_scale(0.6 * (1 - age))


class Confetti:
    """From the posts of the finish."""

    def __init__(self, parent: NodePath) -> None:
        self._node = parent.attach_new_node("confetti")
        self._node.set_light_off()
        self._scraps = [model("runner/line", self._node) for _ in range(SCRAPS)]
        for index, scrap in enumerate(self._scraps):
            scrap.set_scale(0.13, 0.22, 1)
            scrap.set_color_scale(CONFETTI[index % len(CONFETTI)])

    def draw(self, seconds: float) -> None:
        """Since the finish. They have all sunk within four."""
        show(self._node, 0 < seconds < 4)
        for index, scrap in enumerate(self._scraps if 0 < seconds < 4 else ()):
            side, thrown = (-1) ** index, 1 - math.exp(-5 * seconds)
            across, up = (index * 0.618) % 1, (index * 0.377) % 1
            x = side * (4 - 3.9 * across * thrown) + 0.15 * math.sin(3 * seconds + index)
            scrap.set_pos(x, 2 * math.sin(index * GOLDEN) * thrown, (2.2 + 3.2 * up) * thrown - 1.4 * seconds)
            scrap.set_hpr(index * 50, 300 * seconds + 70 * index, 0)
