"""The ship as it is drawn: it banks into a strike, recoils, reels, trails vapour and breaks up."""

import math
from collections.abc import Sequence

from panda3d.core import LineSegs, LPoint3f, LVector3f, NodePath, TransformState

from game.drawing.effects import blend, chase, ease_out, faded, progress, show
from game.drawing.view import model
from game.drawing.widgets import RED, WHITE, Colour
from game.games.meteors.props import CRASH, CYAN, FIRE, Blow, luminous, sprite, thickness

LIGHT = (0.5, 0.5, 0.6, 1), (0.95, 0.88, 0.78, 1), (0.45, 0.65, -0.6)  # ambient, sun, and its direction
TAIL = -1.55  # where its nozzles are
WING_TIP = LPoint3f(2.3, -1.4, 0)
VAPOUR, SPARKS = 8, 6  # points in a wing's trail; and from a ship on its last life
PEAK, REELING, BREAKING = 0.09, 0.7, 1.5  # seconds: to the end of a recoil; after a hit; after the crash
PIECES = {"body": (0.4, 5, -1.2), "left": (-5, 1, 1.4), "right": (5, 0, -0.6)}  # and where each is thrown


class Craft:
    def __init__(self, world: NodePath, still: bool) -> None:
        self._still, self._power, self._shield = still, 0.0, 0.0
        self.node = world.attach_new_node("ship")
        self._frame = self.node.attach_new_node("frame")
        self._hull = model("meteors/ship", self._frame)
        self._pieces = {self._hull.find(name): LVector3f(*way) for name, way in PIECES.items()}
        self._engines = self._frame.attach_new_node("engines")
        self._flames = self._hull.find("flames")
        self._flames.reparent_to(self._engines)
        self._flames.set_y(TAIL)
        self._flames.set_light_off()
        self._glows = [sprite("glow", self._engines, 2) for _ in range(2)]
        for glow, x in zip(self._glows, (-0.52, 0.52), strict=True):
            glow.set_pos(x, TAIL - 0.3, 0.04)
            glow.set_color_scale(faded(CYAN, 0.8))
        self._fire = self._frame.attach_new_node("fire")
        self._fire.set_color_scale(FIRE)
        self._sparks = [sprite("glow", self._fire, 3) for _ in range(SPARKS)]
        self._bubble = sprite("bubble", self.node, 3)
        self._bubble.set_depth_test(False)
        self._vapour = _vapour()
        self._trails = luminous(self.node.attach_new_node(self._vapour.create(True)), 1)

    @property
    def lean(self) -> float:
        return self._frame.get_r()

    def fly(
        self, now: float, blows: Sequence[Blow], pitch: float, roll: float = 0, failing: bool = False
    ) -> None:
        """`roll` is its own, besides what the blows add. A ship that is `failing` burns."""
        crashed = min(
            (progress(now, blow.when, BREAKING) for blow in blows if blow.impact is CRASH), default=None
        )
        reeling = max((_reeling(now, blow) for blow in blows), default=0)
        show(self.node, crashed != 1)
        show(self._engines, crashed is None)
        show(self._trails, crashed is None and not self._still)
        show(self._fire, failing and crashed is None)
        self._hull.set_color_scale(blend(WHITE, RED, reeling))
        self._break_up(crashed or 0)
        self._frame.set_transform(self._pose(now, blows, pitch, roll))
        for index in range(VAPOUR):
            then, behind = (
                self._pose(now - 0.03 * index, blows, pitch, roll).get_mat(),
                0.3 * index * self._power**0.5,
            )
            for side, first in ((-1, 0), (1, VAPOUR)):
                tip = LPoint3f(side * WING_TIP.x, WING_TIP.y - behind, 0)
                self._vapour.set_vertex(first + index, then.xform_point(tip))
        for index, spark in enumerate(self._sparks if failing else ()):
            age = (index / SPARKS + (0 if self._still else 1.5 * now)) % 1
            spark.set_pos(-1.1 + 0.3 * age * math.sin(5 * index), -0.9 - 1.6 * age, 0.2 + 0.7 * age)
            spark.set_scale(0.5 * (1.02 - age))

    def thrust(self, passed: float, power: float) -> None:
        """`passed` is seconds since the last frame."""
        self._power = chase(self._power, power, passed, 0.11) if self._power and not self._still else power
        self._flames.set_sy(self._power)
        for glow in self._glows:
            glow.set_scale(0.4 + 0.4 * self._power)

    def guard(self, passed: float, shield: Colour | None) -> None:
        self._shield = bool(shield) if self._still else chase(self._shield, bool(shield), passed, 0.07)
        show(self._bubble, self._shield > 0.05)
        self._bubble.set_scale(size := 2.2 + 0.9 * self._shield, 1, 0.72 * size)
        self._bubble.set_pos(self._frame.get_pos())
        self._bubble.set_alpha_scale(self._shield)
        if shield:
            self._bubble.set_color(shield)

    def _pose(self, now: float, blows: Sequence[Blow], pitch: float, roll: float) -> TransformState:
        if self._still:
            return TransformState.make_hpr((0, pitch, 0))
        at = LVector3f(0.1 * math.sin(0.7 * now - 1.5), 0, 0.07 * math.sin(1.3 * now))
        at.y = 0.7 * max(0, self._power - 1)
        turn = LVector3f(0, pitch, roll + 4 * math.sin(0.7 * now))
        for blow in blows:
            way, age = LVector3f(*blow.at).normalized(), max(0, now - blow.when)
            kick = age / PEAK * math.exp(1 - age / PEAK)
            at -= way * blow.impact.shove * kick
            if blow.impact.fired:
                turn += LVector3f(-14 * way.x, 16 * way.z, 26 * way.x) * kick
            turn.z += 15 * _reeling(now, blow) * math.sin(11 * age) * (-1 if way.x > 0 else 1)
        return TransformState.make_pos_hpr(at, turn)

    def _break_up(self, part: float) -> None:
        thrown = ease_out(part)
        for piece, way in self._pieces.items():
            piece.set_pos_hpr_scale(way * thrown, way * 55 * thrown, LVector3f(1.001 - part**4))


def tremor(now: float, blows: Sequence[Blow]) -> tuple[float, float, float]:
    """Metres by which a hit shakes the picture."""
    force = 0.14 * max((_reeling(now, blow) for blow in blows), default=0) ** 2
    return force * math.sin(37 * now), 0, force * math.cos(29 * now)


def shudder(now: float, jammed_until: float) -> float:
    """Degrees of roll, while the ship is jammed."""
    return 5 * math.sin(30 * now) * (now < jammed_until)


def _reeling(now: float, blow: Blow) -> float:
    return blow.impact.hurts * (1 - progress(now, blow.when, REELING))


def _vapour() -> LineSegs:
    lines = LineSegs()
    lines.set_thickness(thickness(3))
    for _ in range(2):
        for index in range(VAPOUR):
            lines.set_color(0.3, 0.55, 0.75, 0.9 * (1 - index / (VAPOUR - 1)))
            (lines.draw_to if index else lines.move_to)(0, -index, 0)
    return lines
