"""The things in the spectator view. Each is built once, then shown, moved or hidden."""

import math
from random import Random

from panda3d.core import CardMaker, LineSegs, LVector3f, NodePath, TexturePool, TransparencyAttrib

from game import assets
from game.core.audio.routes import Place
from game.drawing.effects import blend, faded, show
from game.drawing.engine import filename
from game.drawing.view import model
from game.drawing.widgets import GOLD, RED, Label, colour
from game.games.meteors.pacing import between
from game.games.meteors.rules import Happening
from game.games.meteors.scene import Contact

CYAN, GREEN, FIRE = colour("#6fe3ff"), colour("#7ee8b0"), colour("#ff9440")
BURSTS = {  # colour, metres and seconds
    Happening.DEFLECTED: (CYAN, 3.4, 0.55),
    Happening.PASSED: (GOLD, 3.0, 0.45),
    Happening.SHIELDED: (CYAN, 3.4, 0.7),
    Happening.ABSORBED: (GREEN, 3.4, 0.7),
    Happening.HIT: (FIRE, 3.8, 0.9),
    Happening.CRASHED: (FIRE, 5.5, 2.4),
}
TAIL = -1.55  # where the ship's nozzles are
DEPTH = 90.0  # metres after which the streaming stars repeat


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


class Sky:
    """A backdrop fixed to the camera, and nearer stars that stream past."""

    def __init__(self, world: NodePath, camera: NodePath, focal: float, half: tuple[float, float]) -> None:
        random, (width, height) = Random(7), half
        backdrop = world.attach_new_node("backdrop")  # in the units of the flat layer
        backdrop.set_pos_hpr(camera, (0, 400, 0), (0, 0, 0))
        backdrop.set_scale(400 / focal)
        backdrop.set_light_off()
        backdrop.set_depth_test(False)
        backdrop.set_depth_write(False)
        nebula, far, near = model("meteors/nebula", backdrop), LineSegs(), LineSegs()
        nebula.set_scale(max(half))
        far.set_thickness(thickness(2))
        near.set_thickness(thickness(1))
        for _ in range(260):
            light = 0.2 + 0.7 * random.random() ** 3
            far.set_color(light * random.uniform(0.75, 1), light * 0.9, light, 1)
            far.move_to(random.uniform(-width, width), 0, random.uniform(-height, height))
        stars, planet = backdrop.attach_new_node(far.create()), sprite("planet", backdrop)
        planet.set_pos(0.74 * width, 0, -0.62 * height)
        planet.set_scale(0.42)
        for order, layer in enumerate((nebula, stars, planet)):
            layer.set_bin("background", order)
        for _ in range(110):
            angle, radius, y = random.uniform(0, math.tau), random.uniform(7, 40), random.uniform(0, DEPTH)
            for lap in (-DEPTH, 0, DEPTH):
                near.set_color(0.7, 0.8, 1, 0.6)
                near.move_to(radius * math.cos(angle), y + lap, radius * math.sin(angle))
                near.set_color(0.7, 0.8, 1, 0)
                near.draw_to(radius * math.cos(angle), y + lap + 2.5, radius * math.sin(angle))
        self.streaks = luminous(world.attach_new_node(near.create()))

    def draw(self, travelled: float, stretch: float) -> None:
        self.streaks.set_sy(stretch)
        self.streaks.set_y(-(travelled % DEPTH) * stretch)


class Ship:
    def __init__(self, world: NodePath) -> None:
        self.node = model("meteors/ship", world)
        self.hull, self._flames = self.node.find("hull"), self.node.find("flames")
        self._flames.set_y(TAIL)
        self._flames.set_light_off()
        self._glows = [sprite("glow", self.node, 2) for _ in range(2)]
        for glow, x in zip(self._glows, (-0.52, 0.52), strict=True):
            glow.set_pos(x, TAIL - 0.3, 0.04)
            glow.set_color_scale(faded(CYAN, 0.8))
        self.bubble = luminous(model("meteors/bubble", self.node), 3)
        self.bubble.set_scale(2.75, 3, 1.9)

    def thrust(self, power: float) -> None:
        self._flames.set_sy(power)
        for glow in self._glows:
            glow.set_scale(0.4 + 0.4 * power)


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
        self.node.set_scale(between(1.1, 0.65, nearness))
        self._stone.set_hpr(70 * spin, 110 * spin, 0)
        self._trail.look_at(self.node.get_parent(), (0, 0, 0))
        self._trail.set_sy(5.5 + 0.4 * math.sin(9 * spin))
        self._ring.set_scale(between(2.3, 1.3, nearness))
        self._ring.set_color_scale(blend(GOLD, RED, nearness))


class Burst:
    """How a meteor ended: a flash, a shock ring and shards, with a beam if it was deflected."""

    def __init__(self, world: NodePath) -> None:
        self.node = world.attach_new_node("burst")
        self._cloud = self.node.attach_new_node("cloud")
        self._shards = luminous(model("meteors/shards", self._cloud), 6)
        luminous(model("meteors/ring", self._cloud), 6).set_scale(0.8)
        sprite("glow", self._cloud, 6).set_scale(1.3)
        self._core = sprite("glow", self._cloud, 7)
        self._core.set_color_scale_off()  # white hot, whatever the burst's colour
        self.node.set_depth_test(False)
        line = LineSegs()
        line.set_thickness(thickness(4))
        line.move_to(0, 0, 0)
        line.draw_to(0, 1, 0)
        self._beam = luminous(self.node.attach_new_node(line.create()), 5)

    def draw(self, contact: Contact, now: float) -> None:
        tint, metres, seconds = BURSTS[contact.kind]
        age = (now - contact.when) / seconds
        show(self.node, age < 1)
        if age >= 1:
            return
        at = LVector3f(0) if contact.kind is Happening.CRASHED else LVector3f(*contact.at)
        self.node.set_color_scale(faded(tint, 1 - age**2))
        self._cloud.set_pos(at)
        self._cloud.set_scale(metres * (1 - 0.75 * (1 - age) ** 3))
        self._core.set_scale(1.1 * (1 - age) ** 2 + 0.01)
        self._shards.set_r(contact.when * 97 % 360)
        show(self._beam, contact.kind is Happening.DEFLECTED and age < 0.5)
        self._beam.look_at(*contact.at)
        self._beam.set_sy(math.hypot(*contact.at))
