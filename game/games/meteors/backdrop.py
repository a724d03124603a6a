"""Space: a nebula and a planet that keep their places, and stars and debris that stream past."""

import math
from random import Random
from typing import NamedTuple

from panda3d.core import LineSegs, NodePath, RescaleNormalAttrib

from game.drawing.effects import chase
from game.drawing.view import View, model
from game.drawing.widgets import Colour, colour
from game.games.meteors.props import luminous, sprite, thickness

DEPTH = 90.0  # metres after which what streams past repeats
PARKED, CRUISING, BOOSTING = 3.0, 26.0, 60.0  # metres a second
DEBRIS, DIM = 12, (0.22, 0.23, 0.3, 1)  # too dark to be taken for anything that matters


class Space(NamedTuple):
    nebula: str = "meteors/nebula"
    debris: str = "meteors/rock"
    planet: tuple[float, float, float] = (0.74, -0.62, 0.42)  # shares of the half width and height; radius
    tint: Colour = colour("#6db0ff")  # of the planet


class Backdrop:
    def __init__(self, view: View, space: Space) -> None:
        self.node, random = view.world.attach_new_node("backdrop"), Random(7)
        self.node.set_attrib(RescaleNormalAttrib.make(RescaleNormalAttrib.M_normalize))  # debris is scaled
        far = self.node.attach_new_node("far")  # in the units of the flat layer
        far.set_pos_hpr(view.window.camera, (0, 400, 0), (0, 0, 0))
        far.set_scale(400 / view.window.lens.get_focal_length())
        far.set_light_off()
        far.set_depth_test(False)
        far.set_depth_write(False)
        self._far = far.attach_new_node("leaning")
        nebula, planet = model(space.nebula, self._far), sprite("planet", self._far)
        nebula.set_scale(1.08 * max(view.window.half))
        self._stars = self._far.attach_new_node(_stars(random, math.hypot(*view.window.half)).create())
        x, y, radius = space.planet
        planet.set_pos(x * view.half_width, 0, y * view.half_height)
        planet.set_scale(radius)
        planet.set_color_scale(space.tint)
        for order, layer in enumerate((nebula, self._stars, planet)):
            layer.set_bin("background", order)
        self._streaks = luminous(self.node.attach_new_node(_streaks(random).create()))
        self._debris = [self._scatter(space.debris, index, random) for index in range(DEBRIS)]
        self._travelled, self._speed = 0.0, PARKED
        self.draw(0, PARKED, 0)

    def draw(self, passed: float, speed: float, lean: float, heading: float = 0) -> None:
        """`passed` is seconds since the last frame. `lean` and `heading` are the ship's, in degrees."""
        self._speed = chase(self._speed, speed, passed, 0.25)
        self._travelled += passed * self._speed
        self._far.set_r(max(-3, min(3, -lean / 10)))
        self._stars.set_r(-heading)
        self._streaks.set_sy(stretch := 1 + 3 * max(0, self._speed / CRUISING - 1) / 2)
        self._streaks.set_y(-(self._travelled % DEPTH) * stretch)
        self._streaks.set_color_scale(light := min(1, self._speed / CRUISING), light, light, light)
        for index, (node, size) in enumerate(self._debris):
            ahead = (index / DEBRIS - self._travelled / (4 * DEPTH)) % 1
            node.set_y(1.3 * DEPTH * ahead - 20)
            node.set_scale(size * min(1, 4 * (1.001 - ahead)))  # it grows out of nothing
            node.set_hpr(47 * index + self._travelled, 0, 83 * index + 0.6 * self._travelled)

    def _scatter(self, name: str, index: int, random: Random) -> tuple[NodePath, float]:
        """Towards the corners, as everything that matters comes from the four sides."""
        node = model(name, self.node)
        angle, radius = (
            math.radians(45 + 90 * index + random.uniform(-22, 4) * (-1) ** index),
            random.uniform(26, 42),
        )
        node.set_pos(radius * math.cos(angle), 0, radius * math.sin(angle))
        node.set_color_scale(DIM)
        return node, random.uniform(1.2, 2.6)


def _stars(random: Random, reach: float) -> LineSegs:
    stars = LineSegs()
    stars.set_thickness(thickness(2))
    for _ in range(500):
        light = 0.2 + 0.7 * random.random() ** 3
        stars.set_color(light * random.uniform(0.75, 1), light * 0.9, light, 1)
        stars.move_to(random.uniform(-reach, reach), 0, random.uniform(-reach, reach))
    return stars


def _streaks(random: Random) -> LineSegs:
    streaks = LineSegs()
    streaks.set_thickness(thickness(1))
    for _ in range(70):
        angle, radius, y = random.uniform(0, math.tau), random.uniform(9, 40), random.uniform(0, DEPTH)
        for lap in (-DEPTH, 0, DEPTH):
            streaks.set_color(0.7, 0.8, 1, 0.55)
            streaks.move_to(radius * math.cos(angle), y + lap, radius * math.sin(angle))
            streaks.set_color(0.7, 0.8, 1, 0)
            streaks.draw_to(radius * math.cos(angle), y + lap + 4, radius * math.sin(angle))
    return streaks
