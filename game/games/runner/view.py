"""The stream from a chase camera. The runner stays at y = 0, and the world comes to it."""

import math

from panda3d.core import NodePath

from game.core.script.stage import Stage
from game.drawing import view
from game.drawing.effects import show
from game.drawing.view import model
from game.drawing.widgets import GOLD, WHITE, colour
from game.drawing.window import Window
from game.games.runner.hud import Hud
from game.games.runner.kinds import Place
from game.games.runner.panda import LANE, Panda
from game.games.runner.props import METRES, Props
from game.games.runner.scene import Scene
from game.games.runner.scenery import SIGHT, Scenery

CURRENT = 2.5  # metres a second that the water gains on the banks
BANKS = 8.0  # metres a second at most: any faster, and the trees would flash as they pass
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
        gaze = 1.0 - 5.2 * self._hud.raised  # looking lower lifts the runner as far as the buttons
        self.aim((0, -7.5, 5.2 if upright else 4.1), (0, 5, gaze), 54 if upright else 48)
        window.lens.set_far(SIGHT + 16)
        self._drawn, self._here, self._passed = -math.inf, 0.0, 0.0
        self._follow_place()

    def _follow_place(self) -> None:
        if self._scenery and self._place is not self.scene.run.place:
            self._place = self.scene.run.place
            self.sky = self._scenery.enter(self._place)
            self.window.output.set_clear_color(self.sky)

    def draw(self, now: float) -> None:
        run, time = self.scene.run, self.scene.time(now)
        here = run.distance_at(time) * METRES
        self._passed += min(max(0, here - self._here), BANKS * (now - self._drawn))
        self._drawn, self._here = now, here
        self._follow_place()
        if self._scenery:
            self._scenery.draw(*((0, 0) if self._still else (self._passed, here + CURRENT * now)))
        self._panda.draw(now, time, self._passed)
        self._props.draw(now, time)
        self._finish.set_y(run.distance_at(min(run.finish, time + 60)) * METRES - here)
        show(self._finish, self._finish.get_y() < SIGHT and run.finish - time < 60)
        show(self._lanes, run.lanes)
        # Whatever crosses the gold line gets its knock then, and its beat at the white one.
        for line, steps in ((self._mark, 2), (self._beat, 1)):
            line.set_y(y := run.distance_at(time + steps * run.reach.step) * METRES - here)
            line.set_scale(6.8, 0.12 + y * 0.03, 1)
            show(line, run.running)
        self._hud.draw(now, time)


def _line(parent: NodePath, x: float) -> NodePath:
    line = model("runner/line", parent)
    line.set_pos(x, 0, 0.03)
    line.set_light_off()
    return line
