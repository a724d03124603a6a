"""The pictures in models/lobby/, on the flat layer."""

from functools import cache
from typing import cast

from panda3d.core import (
    GeomNode,
    GeomVertexFormat,
    GeomVertexReader,
    GeomVertexWriter,
    NodePath,
    SamplerState,
    Texture,
    TexturePool,
)

from game import assets
from game.drawing.engine import filename
from game.drawing.widgets import Box, Colour, panel

FOLDER = assets.MODELS / "lobby"
UNTINTED = (1.0, 1.0, 1.0, 1.0)
SUBJECT = 0.61  # how far across an arcade game's poster its subject stands


@cache
def exists(name: str) -> bool:
    """A game that has just been added has no pictures."""
    return (FOLDER / f"{name}.png").exists()


@cache
def _texture(name: str) -> Texture:
    texture = TexturePool.load_texture(filename(FOLDER / f"{name}.png"))
    texture.set_minfilter(SamplerState.FT_linear)
    texture.set_magfilter(SamplerState.FT_linear)
    texture.set_quality_level(Texture.QL_best)  # or the software renderer filters nothing
    texture.set_wrap_u(SamplerState.WM_clamp)
    texture.set_wrap_v(SamplerState.WM_clamp)
    return texture


def picture(
    parent: NodePath, name: str, box: Box, radius: float = 0, focus: float = 0.5, tint: Colour = UNTINTED
) -> NodePath:
    """It fills `box`, and is cropped about the point that is `focus` of the way across it."""
    texture, node = _texture(name), panel(parent, box, tint, radius)
    shape = texture.get_x_size() / texture.get_y_size()
    width = max(box.width, box.height * shape)
    half = box.width / width / 2
    middle = min(max(focus, half), 1 - half)
    vertices = cast(GeomNode, node.node()).modify_geom(0).modify_vertex_data()
    vertices.set_format(GeomVertexFormat.get_v3t2())
    places, corners = GeomVertexWriter(vertices, "texcoord"), GeomVertexReader(vertices, "vertex")
    while not corners.is_at_end():
        x, _, y = corners.get_data3()
        places.set_data2(middle + x / width, 0.5 + y * shape / width)
    node.set_texture(texture)
    return node
