"""The runner as it is drawn: rolling, jumping, sliding and stumbling, with its spray and the otter."""

import math
from collections import deque

from panda3d.core import LVector3f, NodePath, TransparencyAttrib

from game.drawing.effects import show
from game.drawing.view import model
from game.games.runner.kinds import JUMP
from game.games.runner.rules import Happening
from game.games.runner.scene import Scene

LANE = 1.9  # metres
RADIUS = 0.55
STEER, STUMBLE, SPLASH, LANDING = 0.12, 0.55, 0.55, 0.14  # seconds
MASHED, SLUGGISH, NIMBLE = 0.5, 0.5, 0.015  # seconds: for three presses; how it lags then, and otherwise
DROPLETS = 9
GOLDEN = 2.39996  # radians, which spread any number of droplets evenly
SPLASH_TINTS = {Happening.COLLECTED: (1, 0.85, 0.3, 1), Happening.SHIELDED: (0.6, 1, 0.8, 1)}


class Panda:
    def __init__(self, world: NodePath, scene: Scene, still: bool) -> None:
        self._scene, self._still = scene, still
        self._root = world.attach_new_node("runner")
        self._pose = self._root.attach_new_node("pose")
        self._body = model("runner/panda", self._pose)
        self._shadow, self._bubble = model("runner/disc", self._root), model("runner/shield", self._pose)
        self._shadow.set_color_scale(0.02, 0.15, 0.3, 0.4)
        self._shadow.set_z(0.06)
        self._bubble.set_alpha_scale(0.35)
        self._bubble.set_scale(2.1)
        for node in (self._shadow, self._bubble):
            node.set_transparency(TransparencyAttrib.M_alpha)
        self._wake, self._splash = (self._root.attach_new_node(name) for name in ("wake", "splash"))
        self._trail, self._burst = (
            [model("runner/spray", parent) for _ in range(DROPLETS)] for parent in (self._wake, self._splash)
        )
        self._wake.set_light_off()
        self._splash.set_light_off()
        self._otter = model("runner/otter", self._root)
        self._moves: object = None
        self._presses = deque([-math.inf] * 3, maxlen=3)
        self._posture, self._drawn = LVector3f(0), -math.inf

    def draw(self, now: float, time: float, rolled: float) -> None:
        scene, run = self._scene, self._scene.run
        lane, when = scene.steered
        x = LANE * (lane + (run.lane - lane) * min(1, (now - when) / STEER))
        jump = slide = 0.0
        splashed, tint = -math.inf, (1.0, 1.0, 1.0, 1.0)
        if run.press and run.running:
            # It must look clear of the obstacle for the whole window, so the curve has a flat top.
            seconds = 2 * run.reach.step + LANDING
            part = (time - run.press.time) / seconds
            held = max(0, 1 - abs(2 * min(part, 1) - 1) ** 4)
            jump, slide = (held, 0) if run.press.move is JUMP else (0, held)
            if run.press.move is JUMP:
                splashed = now - (part % 1 if part < 2 else part) * seconds
        x, jump, slide = self._follow(LVector3f(x, jump, slide), now)
        self._root.set_x(x)
        stumble = sunk = 0.0
        for event, when in scene.events:
            if event.outcome is Happening.HIT:
                stumble = max(0, 1 - (now - when) / STUMBLE)
            if event.outcome is Happening.CRASH:
                sunk = min(1, (now - when) / STUMBLE)
            if event.outcome in (Happening.HIT, *SPLASH_TINTS) and when > splashed:
                splashed, tint = when, SPLASH_TINTS.get(event.outcome, (1, 1, 1, 1))
        height = 1 - 0.55 * slide
        lurch = math.sin(stumble * 2 * math.pi) * stumble
        self._pose.set_pos_hpr_scale(
            (0.25 * lurch, -0.9 * math.sin(math.pi * stumble), RADIUS * height + 1.45 * jump - 0.3 * sunk),
            (0, 0, 40 * lurch + 40 * sunk),
            (1 + 0.25 * slide, 1 + 0.5 * slide, height),
        )
        self._pose.set_color_scale(1, 1 - 0.6 * stumble, 1 - 0.6 * stumble, 1)
        # Slower than true rolling, which would strobe. At rest it faces the player.
        self._body.set_hpr((0, -80 if slide else -rolled * 20, 0) if run.running else (180, 15, 0))
        self._shadow.set_scale(0.7 - 0.25 * jump + 0.2 * slide)
        show(self._bubble, run.shield)
        show(self._otter, run.chase and run.running)
        if run.chase:
            behind = (run.chase.until - time) / run.tuning.otter.chase
            self._otter.set_pos(-0.5 - 0.5 * behind - 0.3 * x, -1 - 1.2 * behind, 0)
            self._otter.set_h(-15 + (0 if self._still else 8 * math.sin(now * 7)))
        self._draw_wake(now, 0 if jump > 0.05 or self._still or not run.running else 1 + 0.8 * slide)
        self._draw_splash((now - splashed) / SPLASH, tint)

    def _follow(self, posture: LVector3f, now: float) -> LVector3f:
        """Under mashed keys it lags, as black and white darting to and fro would flash."""
        if (moves := (self._scene.steered, self._scene.run.press)) != self._moves:
            self._moves = moves
            self._presses.append(now)
        lag = SLUGGISH if now - self._presses[0] < MASHED else NIMBLE
        self._posture += (posture - self._posture) * (1 - math.exp((self._drawn - now) / lag))
        self._drawn = now
        return self._posture

    def _draw_wake(self, now: float, size: float) -> None:
        if not size:
            return self._wake.hide()
        for index, droplet in enumerate(self._trail):
            age, spread = (now * 2.4 + index / DROPLETS) % 1, math.sin(index * GOLDEN)
            side = math.copysign(0.4, spread) + spread * age * size
            droplet.set_pos(side, 0.1 - 2.2 * age, 1.6 * age * (1 - age) * size)
            droplet.set_scale(0.08 * size * (1.05 - age))
        return self._wake.show()

    def _draw_splash(self, age: float, tint: tuple[float, float, float, float]) -> None:
        if not 0 <= age < 1:
            return self._splash.hide()
        for index, droplet in enumerate(self._burst):
            angle, reach = index * GOLDEN, 0.5 + age * (0.7 + index % 3 * 0.4)
            rise = age * (1 - age) * (3 + index % 4)
            droplet.set_pos(reach * math.cos(angle), reach * math.sin(angle) - age, rise)
            droplet.set_scale(0.1 * (1.05 - age))
        self._splash.set_color_scale(tint)
        return self._splash.show()
