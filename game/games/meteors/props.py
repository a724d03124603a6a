"""The rocks and bursts of both views. Each is built once, then shown, moved or hidden."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from panda3d.core import CardMaker, NodePath, TexturePool, TransparencyAttrib

from game import assets
from game.core.audio.routes import Place
from game.drawing.effects import blend, ease_out, faded, mix, show
from game.drawing.engine import filename
from game.drawing.view import model
from game.drawing.widgets import GOLD, RED, Colour, Label, colour

CYAN, GREEN, FIRE = colour("#6fe3ff"), colour("#7ee8b0"), colour("#ff9440")
BEAM = 0.22  # seconds


class Impact(NamedTuple):
    """How one kind of ending looks."""

    tint: Colour
    metres: float
    seconds: float
    shove: float = 0.0  # metres by which it throws the ship back
    fired: bool = False  # by the ship, along a beam
    hurts: bool = False


STRIKE, SLIP = Impact(CYAN, 3.4, 0.55, 0.35, fired=True), Impact(GOLD, 3.0, 0.45)
BLOCK, HIT = Impact(CYAN, 3.4, 0.7, 0.5), Impact(FIRE, 3.8, 0.9, 0.9, hurts=True)
CRASH = Impact(FIRE, 6.0, 1.4, hurts=True)


class Blow(NamedTuple):
    impact: Impact
    when: float
    at: Place  # from the ship


def thickness(pixels: float) -> float:
    """Of a line that is to look the same in any window as it does in one 720 high."""
    return max(1, round(pixels * Label.pixels_per_unit / 360))


def luminous(node: NodePath, order: int = 0) -> NodePath:
    """Unlit and see-through, and drawn after what is solid."""
    node.set_light_off()
    node.set_transparency(TransparencyAttrib.M_alpha)
    node.set_depth_write(False)
    node.set_bin("fixed", order)
    return node


def sprite(name: str, parent: NodePath, order: int = 0) -> NodePath:
    card = CardMaker(name)
    card.set_frame(-1, 1, -1, 1)
    node = luminous(parent.attach_new_node(card.generate()), order)
    node.set_texture(TexturePool.load_texture(filename(assets.MODELS / "meteors" / f"{name}.png")))
    return node


class Rock:
    """A meteor, in a ring that tightens and reddens as its alarm quickens."""

    def __init__(self, world: NodePath) -> None:
        self.node = world.attach_new_node("meteor")
        self._stone = model("meteors/rock", self.node)
        self._trail = luminous(model("meteors/trail", self.node), 4)
        self._trail.set_alpha_scale(0.7)
        glow, self._ring = sprite("glow", self.node, 4), luminous(model("meteors/ring", self.node), 5)
        glow.set_scale(3.2)
        glow.set_color_scale(FIRE)
        self._stone.set_bin("fixed", 5)
        self.node.set_depth_test(False)  # the ship must not hide one that comes from below

    def draw(self, at: Place, nearness: float, spin: float) -> None:
        self.node.set_pos(at)
        self.node.set_scale(mix(1.1, 0.65, nearness))
        self._stone.set_hpr(70 * spin, 110 * spin, 0)
        self._trail.look_at(self.node.get_parent(), (0, 0, 0))
        self._trail.set_sy(5.5 + 3 * nearness + 0.4 * math.sin(9 * spin))
        self._ring.set_scale(mix(2.3, 1.3, nearness))
        self._ring.set_color_scale(blend(GOLD, RED, nearness))


class Bursts:
    """How the last few things ended."""

    def __init__(self, world: NodePath, most: int) -> None:
        self._bursts = [Burst(world) for _ in range(most)]

    def draw(self, blows: Sequence[Blow], now: float) -> None:
        live = [blow for blow in blows if now - blow.when < blow.impact.seconds]
        for index, burst in enumerate(self._bursts, 1):
            show(burst.node, index <= len(live))
            if index <= len(live):
                burst.draw(live[-index], now)


class Burst:
    """A flash, a shock ring and shards, with a beam if the ship struck it."""

    def __init__(self, world: NodePath) -> None:
        self.node = world.attach_new_node("burst")
        self._cloud = self.node.attach_new_node("cloud")
        self._shards = luminous(model("meteors/shards", self._cloud), 6)
        self._shards.set_sy(0.2)  # or some would fly into the camera
        self._ring = luminous(model("meteors/ring", self._cloud), 6)
        self._glow, self._core = sprite("glow", self._cloud, 6), sprite("glow", self._cloud, 7)
        self._core.set_color_scale_off()  # white hot, whatever the burst's colour
        self._beam = luminous(model("meteors/beam", self.node), 5)
        self.node.set_depth_test(False)

    def draw(self, blow: Blow, now: float) -> None:
        impact, seconds = blow.impact, now - blow.when
        age = seconds / impact.seconds
        self.node.set_color_scale(faded(impact.tint, 1 - age**2))
        self._cloud.set_pos((0, 0, 0) if impact is CRASH else blow.at)
        self._cloud.set_scale(impact.metres * mix(0.25, 1, ease_out(age)))
        self._glow.set_scale(1.3 * (1 - age) + 0.01)
        self._core.set_scale(1.1 * (1 - age) ** 2 + 0.01)
        self._ring.set_scale(0.8 + 0.3 * age)
        self._ring.set_alpha_scale((1 - age) ** 2)
        self._shards.set_r(blow.when * 97 % 360)
        show(self._beam, impact.fired and seconds < BEAM)
        if impact.fired and seconds < BEAM:
            self._beam.look_at(*blow.at)
            self._beam.set_scale(width := 0.2 * (1.01 - seconds / BEAM), math.hypot(*blow.at), width)
