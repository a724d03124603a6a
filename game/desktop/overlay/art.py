"""The pictures in models/lobby/, on the flat layer."""

from functools import cache, lru_cache
from typing import Final, cast

from panda3d.core import (
    GeomNode,
    GeomVertexFormat,
    GeomVertexReader,
    GeomVertexWriter,
    NodePath,
    SamplerState,
    Texture,
    TexturePool,
    TransparencyAttrib,
)

from game import assets
from game.drawing.engine import filename
from game.drawing.widgets import Box, Colour, panel

FOLDER = assets.MODELS / "lobby"
SOLID: Final = TransparencyAttrib.M_none  # for large areas, as blending them is slow without a GPU
UNTINTED = (1.0, 1.0, 1.0, 1.0)
SUBJECT = 0.61  # how far across an arcade game's poster its subject stands


@cache
def exists(name: str) -> bool:
    """A game that has just been added has no pictures."""
    return (FOLDER / f"{name}.png").exists()


def _texture(name: str) -> Texture:
    texture = TexturePool.load_texture(filename(FOLDER / f"{name}.png"))
    sampler = SamplerState()
    sampler.minfilter, sampler.magfilter = sampler.FT_linear_mipmap_nearest, sampler.FT_linear
    sampler.wrap_u = sampler.wrap_v = sampler.WM_clamp
    sampler.lod_bias = -0.5  # so that the copy which is drawn is never smaller than its place
    texture.set_default_sampler(sampler)
    texture.set_quality_level(Texture.QL_best)  # or the software renderer filters nothing
    return texture


def picture(
    parent: NodePath, name: str, box: Box, radius: float = 0, focus: float = 0.5, tint: Colour = UNTINTED
) -> NodePath:
    """It fills `box`, and is cropped about the point that is `focus` of the way across it."""
    node = _cut_out(name, box._replace(x=0, y=0), radius, focus).copy_to(parent, -1)
    node.set_pos(box.x, 0, box.y)
    node.set_color(tint)
    return node


@lru_cache(128)  # as a screen is built again at each move of the cursor
def _cut_out(name: str, box: Box, radius: float, focus: float) -> NodePath:
    texture, node = _texture(name), panel(NodePath("cut"), box, UNTINTED, radius)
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
