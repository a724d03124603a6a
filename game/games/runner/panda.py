"""The runner as it is drawn: it rolls, banks, jumps, lands, slides, stumbles, falls in and celebrates."""

import math
from collections import deque

from panda3d.core import LVector3f, NodePath, TransparencyAttrib

from game.drawing.effects import chase, ease_out, faded, progress, show, swell
from game.drawing.view import model
from game.drawing.widgets import GOLD, WHITE, colour
from game.games.runner.kinds import JUMP
from game.games.runner.rules import Happening
from game.games.runner.scene import Scene
from game.games.runner.spray import Confetti, Ribbon, Splash

LANE = 1.9  # metres
RADIUS, LEAP, GLIDE = 0.55, 1.45, 3.5  # metres; the last is beyond the finish
STEER, STUMBLE, SPLASH, LANDING, SQUASH = 0.12, 0.55, 0.55, 0.14, 0.2  # seconds
ENDING = 0.6  # seconds of a fall or a finish, which is as long as a result's card waits
MASHED, SLUGGISH, NIMBLE = 0.5, 0.5, 0.015  # seconds: for three presses; how it lags then, and otherwise
LINKS = 8  # in the scarf and in each side of the wake
SCARF, MINT = colour("#e8483c"), colour("#99ffcc")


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
        self._scarf = Ribbon(world, [SCARF] * LINKS)
        foam = [faded(WHITE, 0.6 * (1 - link / (LINKS - 1))) for link in range(LINKS)]
        self._wake = {side: Ribbon(world, foam) for side in (-1, 1)}
        for node in (self._shadow, self._bubble, *(each.node for each in self._wake.values())):
            node.set_transparency(TransparencyAttrib.M_alpha)
        self._splash, self._chime, self._confetti = (
            Splash(world),
            Splash(world, ripples=False),
            Confetti(world),
        )
        self._otter = model("runner/otter", self._root)
        self._moves: object = None
        self._presses = deque([-math.inf] * 3, maxlen=3)
        self._landed, self._drawn = -math.inf, -math.inf
        self.posture = LVector3f(0)  # across, in metres; and its jump and its slide, each from 0 to 1
        self.bank = self.stumble = 0.0  # degrees; and from 1, as it is hit, to 0

    def draw(self, now: float, time: float, rolled: float) -> None:
        scene, run = self._scene, self._scene.run
        passed, self._drawn = now - self._drawn, now
        x, jump, slide = self._follow(now, time, passed)
        self.stumble = 1 - progress(now, scene.last(Happening.HIT), STUMBLE)
        fallen, finished = (scene.last(each) for each in (Happening.CRASH, Happening.FINISH))
        fall, cheer = (progress(now, when, ENDING) * (when > -math.inf) for when in (fallen, finished))
        # It stretches as it leaves the water, and is squashed as it lands.
        squash = swell(progress(now, self._landed, SQUASH)) - 2 * jump * (1 - jump)
        height, lurch = (
            (1 - 0.55 * slide) * (1 - 0.3 * squash),
            self.stumble * math.sin(self.stumble * math.tau),
        )
        bob = 0 if self._still or run.running else 0.04 * math.sin(2.5 * now)
        y = GLIDE * ease_out(cheer) - 0.9 * swell(self.stumble) * (not fall) - 1.2 * ease_out(fall)
        z = RADIUS * height + LEAP * (jump + swell(cheer)) + 0.9 * swell(min(1, 1.6 * fall)) - 0.55 * fall**2
        self._root.set_pos(x, y, 0)
        self._pose.set_pos_hpr_scale(
            (0.25 * lurch, 0, z + bob),
            (-self.bank / 2, 0, self.bank + 40 * lurch + 380 * ease_out(fall)),
            (1 + 0.25 * slide + 0.25 * squash, 1 + 0.5 * slide, height),
        )
        self._pose.set_color_scale(1, 1 - 0.6 * self.stumble, 1 - 0.6 * self.stumble, 1)
        # Slower than true rolling, which would strobe. At rest it faces the player.
        facing = 180 * (ease_out(cheer) if cheer else 1)
        self._body.set_hpr((0, -80 if slide > 0.05 else -rolled * 20, 0) if run.running else (facing, 15, 0))
        self._shadow.set_scale(0.7 - 0.25 * jump + 0.2 * slide)
        show(self._bubble, run.shield)
        self._draw_otter(now, time)
        self._draw_trails(now, passed, LVector3f(x, y, z))
        self._draw_splashes(now, (x, y), fallen + ENDING * 0.55, finished + ENDING)
        self._confetti.draw(now - finished)

    def _follow(self, now: float, time: float, passed: float) -> LVector3f:
        """Under mashed keys it lags, as black and white darting to and fro would flash."""
        run, (lane, when) = self._scene.run, self._scene.steered
        wanted = LVector3f(LANE * (lane + (run.lane - lane) * progress(now, when, STEER)), 0, 0)
        if run.press and run.running:
            # It must look clear of the obstacle for the whole window, so the curve has a flat top.
            part = progress(time, run.press.time, 2 * run.reach.step + LANDING)
            wanted[1 if run.press.move is JUMP else 2] = 1 - abs(2 * part - 1) ** 4
        if (moves := (self._scene.steered, run.press)) != self._moves:
            self._moves = moves
            self._presses.append(now)
        before, lag = self.posture, SLUGGISH if now - self._presses[0] < MASHED else NIMBLE
        self.posture = before + (wanted - before) * chase(0, 1, passed, lag)
        if before.y > 0.2 >= self.posture.y:
            self._landed = now
        self.bank = chase(self.bank, 3.2 * (self.posture.x - before.x) / (passed or 1), passed, 0.08)
        return self.posture

    def _draw_otter(self, now: float, time: float) -> None:
        run, named = self._scene.run, self._scene.shown == "otter"
        show(self._otter, named or (run.chase and run.running))
        behind = (run.chase.until - time) / run.tuning.otter.chase if run.chase else 0.3
        self._otter.set_pos(-0.7 - 0.5 * behind - 0.3 * self.posture.x, -1 - 1.2 * behind, 0)
        self._otter.set_h(-15 + (0 if self._still else 8 * math.sin(now * 7)))

    def _draw_trails(self, now: float, passed: float, at: LVector3f) -> None:
        moving, (_, jump, slide) = self._scene.run.running and not self._still, self.posture
        catching_up, links = chase(0, 1, passed, 0.035), range(LINKS)
        show(self._scarf.node, moving)
        flutter = [math.sin(13 * now - 1.1 * n) * 0.022 * n for n in links]
        tail = [
            (
                LVector3f(0.11 * n + flutter[n], -0.35 - 0.2 * n, 0.25 + 0.06 * n + flutter[n]),
                0.11 - 0.007 * n,
            )
            for n in links
        ]
        self._scarf.draw(at, catching_up, tail)
        for side, wake in self._wake.items():
            show(wake.node, moving)
            spread, width = 0.11 + 0.08 * slide, max(0, 1 - 3 * jump) * (1 + slide)
            foam = [
                (
                    LVector3f(side * (0.4 + spread * n) + flutter[n] / 4, 0.3 - 0.45 * n, 0.04),
                    width * (0.05 + 0.02 * n),
                )
                for n in links
            ]
            wake.draw(LVector3f(at.x, at.y, 0), catching_up, foam)

    def _draw_splashes(self, now: float, at: tuple[float, float], sunk: float, cheered: float) -> None:
        """The latest that has begun, and a golden one for treasure or a press on the beat."""
        scene = self._scene
        splashes = [
            (self._landed, 1, WHITE),
            (scene.last(Happening.HIT), 1, WHITE),
            (scene.last(Happening.SHIELDED), 1.4, MINT),
            (sunk, 1.9, WHITE),
            (cheered, 1, WHITE),
        ]
        when, size, tint = max(each for each in splashes if each[0] <= now)
        self._splash.draw(at, (now - when) / SPLASH, size, tint)
        self._chime.draw(at, (now - max(scene.chimed, scene.last(Happening.COLLECTED))) / SPLASH, 0.85, GOLD)
