"""The stream from a chase camera. The runner stays at y = 0, and the world comes to it."""

import math

from panda3d.core import LPoint3f, LVector3f, NodePath

from game.core.script.stage import Stage
from game.drawing import view
from game.drawing.effects import chase, faded, progress, show
from game.drawing.view import model
from game.drawing.widgets import GOLD, WHITE, Box, colour, panel
from game.drawing.window import Window
from game.games.runner.hud import Hud
from game.games.runner.kinds import Place
from game.games.runner.panda import LANE, Panda
from game.games.runner.props import METRES, Props
from game.games.runner.scene import Scene
from game.games.runner.scenery import LOOKS, SIGHT, Scenery

CURRENT = 2.5  # metres a second that the water gains on the banks
BANKS = 8.0  # metres a second at most: any faster, and the trees would flash as they pass
FASTEST = 24.0  # metres a second, at which the camera is widest
MIST = 0.3  # seconds either side of a change of place
NIGHT = colour("#04060b")


class View(view.View):
    scene: Scene

    def __init__(self, window: Window, stage: Stage) -> None:
        super().__init__(window, stage)
        self._still, self.sky = stage.settings["picture.still"], NIGHT
        self.light((0.62, 0.64, 0.68, 1), (0.58, 0.53, 0.42, 1), (0.45, 0.6, -0.75))
        fogged = self.world.attach_new_node("fogged")
        self._scenery = None if stage.settings["picture.contrast"] else Scenery(self.world, fogged)
        self._place: Place | None = None
        self._props = Props(fogged, self.scene, self._still)
        self._finish, self._lanes = model("runner/finish", fogged), fogged.attach_new_node("lanes")
        self._mark, self._beat = _line(self.world, 0), _line(self.world, 0)
        self._mark.set_color_scale(GOLD)
        self._beat.set_color_scale(WHITE)
        for side in (-1, 1):
            _line(self._lanes, side * LANE / 2).set_scale(0.04, 2 * SIGHT, 1)
        self._panda = Panda(self.world, self.scene, self._still)
        self._hud = Hud(self)
        self.buttons, self.floor = self._hud.buttons, self._hud.floor
        upright = self.half_height > self.half_width
        self._eye = LPoint3f(0, -7.5, 5.2 if upright else 4.1)
        self._gaze = LPoint3f(0, 5, 1.0 - 5.2 * self._hud.raised)  # looking lower lifts the runner clear
        self.aim((*self._eye,), (*self._gaze,), 54 if upright else 48)
        window.lens.set_far(SIGHT + 16)
        self._focal = window.lens.get_focal_length()
        self._mist = panel(self.hud.attach_new_node("mist", -2), Box(0, 0, 100, 100), WHITE, 0)
        self._drawn, self._entered = stage.now, -math.inf
        self._speed = self._passed = self._flowed = 0.0  # metres: a second; of the banks; of the water
        self._lean = LVector3f(0)  # the camera's: across, up, and its widening with speed
        self._follow_place(stage.now)

    def draw(self, now: float) -> None:
        run, time = self.scene.run, self.scene.time(now)
        passed, self._drawn, here = now - self._drawn, now, run.distance_at(time) * METRES
        flowing = run.running and now >= self.scene.clock.since
        self._speed = chase(
            self._speed, run.speed_at(time) * METRES * self.scene.clock.rate * flowing, passed, 0.1
        )
        self._passed += min(self._speed, BANKS) * passed
        self._flowed += (self._speed + CURRENT) * passed
        self._follow_place(now)
        if self._scenery:
            self._scenery.draw(*((0, 0) if self._still else (self._passed, self._flowed)))
        self._panda.draw(now, time, self._passed)
        self._props.draw(now, time)
        if not self._still:
            self._follow_runner(now, passed)
        self._finish.set_y(run.distance_at(min(run.finish, time + 60)) * METRES - here)
        show(self._finish, self._finish.get_y() < SIGHT and run.finish - time < 60)
        show(self._lanes, run.lanes)
        # Whatever crosses the gold line gets its knock then, and its beat at the white one.
        for line, steps in ((self._mark, 2), (self._beat, 1)):
            line.set_y(y := run.distance_at(time + steps * run.reach.step) * METRES - here)
            line.set_scale(6.8, 0.12 + y * 0.03, 1)
            show(line, run.running)
        self._hud.draw(now, time)

    def _follow_place(self, now: float) -> None:
        """One place gives way to the next behind a mist, where the stream is empty."""
        run = self.scene.run
        if self._scenery and self._place is not run.place:
            self._entered = now if self._place and run.running else -math.inf
            self._place, self.sky = run.place, self._scenery.enter(run.place)
            self.window.output.set_clear_color(self.sky)
        when, place = run.next_place
        coming = self._scenery and run.running and place is not run.place
        rising = progress(self.scene.time(now), when - MIST, MIST) if coming else 0
        thickness = max(rising, 1 - progress(now, self._entered, MIST))
        show(self._mist, thickness)
        self._mist.set_color(faded(LOOKS[place].haze if rising else self.sky, 0.9 * thickness))

    def _follow_runner(self, now: float, passed: float) -> None:
        """The camera lags behind a turn or a jump, widens with speed, and is shaken by a hit."""
        panda, camera = self._panda, self.window.camera
        x, jump, slide = panda.posture
        wanted = LVector3f(0.22 * x, 0.2 * jump - 0.1 * slide, min(1, self._speed / FASTEST))
        self._lean += (wanted - self._lean) * chase(0, 1, passed, 0.25)
        across, up, rush = self._lean
        shake = LVector3f(math.sin(37 * now), 0, math.cos(29 * now)) * 0.05 * panda.stumble**2
        camera.set_pos(self._eye + LVector3f(across, 0.7 * rush, up) + shake)
        camera.look_at(self._gaze + LVector3f(0.8 * across, 0, 0.7 * up))
        camera.set_r(2.5 * (wanted.x - across))
        self.window.lens.set_focal_length(self._focal * (1 - 0.1 * rush))


def _line(parent: NodePath, x: float) -> NodePath:
    line = model("runner/line", parent)
    line.set_pos(x, 0, 0.03)
    line.set_light_off()
    return line
