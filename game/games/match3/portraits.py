"""Each piece as a flat picture."""

from panda3d.core import AlphaTestAttrib, CardMaker, NodePath, PandaNode, SamplerState, TexturePool

from game import assets
from game.drawing.engine import filename
from game.games.match3.board import ANIMALS, NAMES, STONE

MODELLED = ANIMALS + STONE  # the Quest's own pieces are only pictures
CUT_OUT = AlphaTestAttrib.make(AlphaTestAttrib.M_greater, 0.3)


def portrait(name: str) -> PandaNode:
    """One unit square."""
    folder = "match3" if name in map(NAMES.get, MODELLED) else "quest"
    texture = TexturePool.load_texture(filename(assets.MODELS / folder / f"{name}.png"))
    texture.set_minfilter(SamplerState.FT_linear_mipmap_nearest)
    texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    card = NodePath(square(name))
    card.set_texture(texture)
    card.set_attrib(CUT_OUT)  # its edge is already blended with the board's green, so no blending is needed
    return card.node()


def picture(parent: NodePath, name: str, x: float = 0, y: float = 0, size: float = 1) -> NodePath:
    """For the flat layer."""
    node = parent.attach_new_node(portrait(name))
    node.set_pos_hpr_scale((x, 0, y), (0, 0, 0), (size,) * 3)
    return node


def square(name: str) -> PandaNode:
    maker = CardMaker(name)
    maker.set_frame(-0.5, 0.5, -0.5, 0.5)
    return maker.generate()
