"""Flat shapes whose edges are smooth on any renderer. Each costs a little more than a plain polygon."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import cast

from panda3d.core import (
    Geom,
    GeomNode,
    GeomTristrips,
    GeomVertexData,
    GeomVertexFormat,
    GeomVertexWriter,
    NodePath,
    RenderState,
    SamplerState,
    Texture,
    TextureAttrib,
)

from game.drawing.widgets import Box, Colour, Label, polygon, rounded

Corners = Sequence[tuple[float, float]]


@cache
def _fading() -> RenderState:
    """A texture and not vertex colours, so that the fringe follows `set_color`."""
    ramp = Texture("fringe")
    ramp.setup_2d_texture(64, 1, Texture.T_unsigned_byte, Texture.F_rgba)
    ramp.set_ram_image(bytes(part for step in range(64) for part in (255, 255, 255, 255 - step * 255 // 63)))
    ramp.set_wrap_u(SamplerState.WM_clamp)
    ramp.set_minfilter(SamplerState.FT_linear)
    ramp.set_magfilter(SamplerState.FT_linear)
    return RenderState.make(TextureAttrib.make(ramp))


def _fringe(corners: Corners, width: float) -> Geom:
    """A band round the outside of a shape, which fades away from it."""
    vertices = GeomVertexData("fringe", GeomVertexFormat.get_v3t2(), Geom.UH_static)
    place, fade = GeomVertexWriter(vertices, "vertex"), GeomVertexWriter(vertices, "texcoord")
    points = [complex(*corner) for corner in corners]
    for index in (*range(len(points)), 0):
        before, point, after = points[index - 1], points[index], points[(index + 1) % len(points)]
        outwards = -1j * _unit(_unit(point - before) + _unit(after - point))
        for part, at in ((0.01, point), (0.99, point + outwards * width)):
            place.add_data3(at.real, 0, at.imag)
            fade.add_data2(part, 0.5)
    return strips(vertices)


def strips(vertices: GeomVertexData, count: int = 1) -> Geom:
    """So many strips of triangles, which share the vertices out evenly."""
    triangles, geom = GeomTristrips(Geom.UH_static), Geom(vertices)
    for _ in range(count):
        triangles.add_next_vertices(vertices.get_num_rows() // count)
        triangles.close_primitive()
    geom.add_primitive(triangles)
    return geom


def smooth(parent: NodePath, corners: Corners, tint: Colour, x: float = 0, y: float = 0) -> NodePath:
    """`corners` go anticlockwise round (0, 0), which sees them all."""
    path = polygon(parent, [(0, 0), *corners, corners[0]], tint)
    cast(GeomNode, path.node()).add_geom(_fringe(corners, 1 / Label.pixels_per_unit), _fading())
    path.set_pos(x, 0, y)
    return path


def halo(parent: NodePath, box: Box, tint: Colour, radius: float, spread: float) -> NodePath:
    """Light or shadow round a `slab`. It is hollow, as every pixel that is covered costs."""
    node = GeomNode("halo")
    node.add_geom(_fringe(rounded(box.width, box.height, radius), spread), _fading())
    path = parent.attach_new_node(node, -1)
    path.set_color(tint)
    path.set_pos(box.x, 0, box.y)
    return path


def beam(parent: NodePath, start: float, end: float, degrees: float, tint: Colour) -> NodePath:
    """A ray of light upwards from (0, 0), between two distances, which widens and fades."""
    vertices = GeomVertexData("beam", GeomVertexFormat.get_v3t2(), Geom.UH_static)
    place, fade = GeomVertexWriter(vertices, "vertex"), GeomVertexWriter(vertices, "texcoord")
    for (part, far), side in product(((0.01, start), (0.99, end)), (-1, 1)):
        place.add_data3(side * far * math.tan(math.radians(degrees / 2)), 0, far)
        fade.add_data2(part, 0.5)
    node = GeomNode("beam")
    node.add_geom(strips(vertices), _fading())
    path = parent.attach_new_node(node, -1)
    path.set_color(tint)
    return path


def slab(parent: NodePath, box: Box, tint: Colour, radius: float = 0.03) -> NodePath:
    """A smooth `panel`."""
    return smooth(parent, rounded(box.width, box.height, radius), tint, box.x, box.y)


def disc(parent: NodePath, x: float, y: float, radius: float, tint: Colour) -> NodePath:
    return smooth(parent, _around([radius] * (20 if radius < 0.05 else 40)), tint, x, y)


def star(
    parent: NodePath, x: float, y: float, radius: float, tint: Colour, points: int = 5, waist: float = 0.5
) -> NodePath:
    return smooth(parent, _around([radius, radius * waist] * points), tint, x, y)


def _around(radii: Sequence[float]) -> Corners:
    step = math.tau / len(radii)
    return [(-radius * math.sin(n * step), radius * math.cos(n * step)) for n, radius in enumerate(radii)]


def _unit(vector: complex) -> complex:
    return vector / abs(vector) if abs(vector) > 1e-9 else 0
