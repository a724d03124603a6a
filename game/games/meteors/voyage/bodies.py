"""How each kind looks: a shape and a glow of its own, its name, and the ring that times it."""

import math
from typing import NamedTuple

from panda3d.core import NodePath

from game.drawing.coach import Pill
from game.drawing.effects import faded, show
from game.drawing.view import View, model
from game.drawing.widgets import WHITE, Colour, colour
from game.games.meteors.props import sprite
from game.games.meteors.voyage.kinds import TARGETS

Point = tuple[float, float]  # on the flat layer, from the ship

UNIT = 12.0  # metres in one of the flat layer's units, at the ship's distance
GLOWS = {
    "#ff9440": ("rock", "drone", "shepherd"),
    "#7ee8b0": ("pod", "beacon"),
    "#b9c2d4": ("iron", "jailer"),
    "#ffe9a8": ("comet", "winker"),
    "#9fe8ff": ("ice", "shard", "bell"),
    "#8a7f9c": ("echo",),
    "#7aa2ff": ("wave",),
    "#d9ccff": ("ghost", "moth"),
    "#ff7b72": ("dart", "drifter"),
    "#d8f06a": ("swarm",),
    "#ff9fd0": ("pair", "siren"),
    "#c58bff": ("liar",),
}
TINTS = {look: colour(code) for code, looks in GLOWS.items() for look in looks}
TUMBLING = ("rock", "iron", "ice", "shard", "echo", "comet", "pair", "liar")  # the others have a face
ADVICE = {"pod": "spare", "beacon": "spare", "iron": "twice", "wave": "boost"}


class Sight(NamedTuple):
    """One thing or target, as it is to be drawn in this frame."""

    look: str
    at: Point
    was: Point | None = None  # a moment ago, for its tail
    size: float = 1.0  # less, as it appears
    strength: float = 1.0
    wait: float | None = None  # for its ring: from 1, long before the last moment, to 0
    tint: Colour = WHITE  # of the ring
    name: str = ""  # if it is not the look's
    arrow: str = ""  # ahead of the name


def radius(look: str) -> float:
    return 0.125 if look in TARGETS and TARGETS[look].boss else 0.085


class Bodies:
    """A body is built when one more of its sort is needed than ever before, and is then used again."""

    def __init__(self, view: View, flat: NodePath) -> None:
        self._view, self._flat, self._solid = view, flat, view.world.attach_new_node("bodies")
        self._solid.set_scale(UNIT)
        self._shapes = model("voyage/bodies", NodePath("shapes"))
        self._built: dict[tuple[str, str, str], list[Body]] = {}

    def draw(self, sights: list[Sight], spin: float) -> None:
        unused = {key: [*bodies] for key, bodies in self._built.items()}
        for sight in sights:
            key = (sight.look, sight.name, sight.arrow)
            (unused[key].pop() if unused.get(key) else self._build(*key)).draw(sight, spin)
        for bodies in unused.values():
            for body in bodies:
                body.hide()

    def _build(self, look: str, name: str, arrow: str) -> "Body":
        text = self._view.text
        advice = f" · {text(f'meteors.hint.{ADVICE[look]}')}" if look in ADVICE else ""
        body = Body(
            self._flat,
            self._solid,
            self._shapes.find(look),
            arrow + text(f"voyage.name.{name or look}") + advice,
        )
        self._built.setdefault((look, name, arrow), []).append(body)
        return body


class Body:
    """Its shape is in the world, and its ring and name are on the flat layer."""

    def __init__(self, flat: NodePath, world: NodePath, shape: NodePath, name: str) -> None:
        look = shape.name
        self._radius, self._tumbles = radius(look), look in TUMBLING
        self._flat, self._solid = flat.attach_new_node(look), world.attach_new_node(look)
        self._shape, self._aim = shape.copy_to(self._solid), self._solid.attach_new_node("aim")
        glow, self._tail = sprite("glow", self._solid, 1), sprite("tail", self._aim, 1)
        glow.set_scale(2.6)
        for light in (glow, self._tail):
            light.set_y(1.2)  # behind the shape
            light.set_color(faded(TINTS[look], 0.65))
        self._ring = self._flat.attach_new_node("ring")
        self._ring.set_bin("background", 0)  # or it would cross another body's name
        model("meteors/ring", self._ring).set_scale(1.3 * self._radius)
        tag = Pill(self._flat, 0.05)
        tag.node.name = "tag"
        tag.set(name)
        tag.move(0, -1.3 * self._radius - 0.06)

    def hide(self) -> None:
        self._flat.hide()
        self._solid.hide()

    def draw(self, sight: Sight, spin: float) -> None:
        (x, y), strength = sight.at, sight.strength
        for node in (self._flat, self._solid):
            node.show()
            node.set_pos(x, 0, y)
        self._solid.set_scale(self._radius * max(sight.size, 0.01))
        self._solid.set_color_scale(strength, strength, strength, 1)
        if self._tumbles:
            self._shape.set_hpr(30 + 70 * spin, 20 + 45 * spin, 0)
        else:
            self._shape.set_hpr(22 * math.sin(1.7 * spin), 0, 10 * math.sin(2.3 * spin))
        show(self._tail, sight.was)
        if sight.was:
            back = (sight.was[0] - x, sight.was[1] - y)
            length = min(3.2, 0.1 + 2 * math.hypot(*back) / self._radius)
            self._aim.set_r(math.degrees(math.atan2(*back)))
            self._tail.set_scale(1.25, 1, length)
            self._tail.set_z(0.85 * length)
        show(self._ring, sight.wait is not None)
        self._ring.set_scale(1 + 1.6 * (sight.wait or 0) * radius("rock") / self._radius)
        self._ring.set_color_scale(sight.tint)
