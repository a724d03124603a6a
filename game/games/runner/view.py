"""The stream from a chase camera. The runner stays at y = 0, and the world comes to it."""

import math

from panda3d.core import Fog, NodePath, ShadeModelAttrib

from game.core.script.stage import Stage
from game.drawing import view
from game.drawing.view import model
from game.drawing.widgets import GOLD, WHITE, colour
from game.drawing.window import Window
from game.games.runner.hud import Hud
from game.games.runner.panda import LANE, Panda
from game.games.runner.rules import AHEAD, OBSTACLES, Happening, Kind, Run
from game.games.runner.scene import Scene

METRES = 0.6  # in one unit of distance
TILE, TILES, BEHIND = 40, 3, 10  # metres in a stretch of stream; how many; how far they reach back
SIGHT = 76  # metres at which the fog is solid
CLEAR = 28  # metres from the camera with no fog
CURRENT = 2.5  # metres a second that the water gains on the banks
BANKS = 8.0  # metres a second at most: any faster, and the trees would flash as they pass
HEIGHTS = {Kind.GROUND: 0.0, Kind.AIR: 0.42}
HAZE, NIGHT = colour("#cfe8ee"), colour("#04060b")


class View(view.View):
    scene: Scene

    def __init__(self, window: Window, stage: Stage) -> None:
        super().__init__(window, stage)
        self._still, plain = stage.settings["picture.still"], stage.settings["picture.contrast"]
        self.sky = NIGHT if plain else HAZE
        self.light((0.62, 0.64, 0.68, 1), (0.58, 0.53, 0.42, 1), (0.45, 0.6, -0.75))
        self._fogged = self.world.attach_new_node("fogged")
        self._banks, self._water = (self._fogged.attach_new_node(name) for name in ("banks", "water"))
        self._slices: list[tuple[NodePath, NodePath, float]] = []  # with its layer and its far end
        if not plain:
            self._scenery()
        self._pools = {
            kind: [model(f"runner/{kind}", self._fogged) for _ in range(AHEAD + 1)] for kind in Kind
        }
        self._wings = [flock.find("**/wings") for flock in self._pools[Kind.AIR]]
        self._finish = model("runner/finish", self._fogged)
        self._mark, self._lanes = self._line(self.world, 0), self._fogged.attach_new_node("lanes")
        for side in (-1, 1):
            self._line(self._lanes, side * LANE / 2).set_scale(0.04, 2 * SIGHT, 1)
        self._panda = Panda(self.world, self.scene, self._still)
        self._hud = Hud(self)
        self.buttons, self.floor = self._hud.buttons, self._hud.floor
        upright = self.half_height > self.half_width
        gaze = 1.0 - 5.2 * self._hud.raised  # looking lower lifts the runner as far as the buttons
        self.aim((0, -7.5, 5.2 if upright else 4.1), (0, 5, gaze), 54 if upright else 48)
        window.lens.set_far(SIGHT + 16)
        self._drawn, self._here, self._passed = -math.inf, 0.0, 0.0

    def _scenery(self) -> None:
        fog = Fog("haze")
        fog.set_color(HAZE)
        fog.set_linear_range(CLEAR, SIGHT + 7)
        self._fogged.set_fog(fog)
        for index in range(TILES):
            model("runner/banks", self._banks).set_y(index * TILE)
            model("runner/water", self._water).set_y(index * TILE)
        self._fogged.set_attrib(ShadeModelAttrib.make(ShadeModelAttrib.M_flat))
        for layer in (self._banks, self._water):
            for part in layer.find_all_matches("**/slice*"):
                if bounds := part.get_tight_bounds(layer):
                    self._slices.append((part, layer, bounds[1].y))
        horizon = model("runner/horizon", self.world)
        horizon.set_scale(0.38)  # to just inside the far plane
        horizon.set_bin("fixed", 0)  # last, so that only what shows of it is painted
        for node in (self._banks, self._water, horizon):
            node.set_light_off()  # their light is baked in

    def _line(self, parent: NodePath, x: float) -> NodePath:
        line = model("runner/line", parent)
        line.set_pos(x, 0, 0.03)
        line.set_light_off()
        return line

    def draw(self, now: float) -> None:
        run, time = self.scene.run, self.scene.time(now)
        here = run.distance_at(time) * METRES
        self._passed += min(max(0, here - self._here), BANKS * (now - self._drawn))
        self._drawn, self._here = now, here
        self._panda.draw(now, time, self._passed)
        self._banks.set_y(-BEHIND - (0 if self._still else self._passed % TILE))
        self._water.set_y(-BEHIND - (0 if self._still else (here + CURRENT * now) % TILE))
        for part, layer, end in self._slices:  # a software renderer pays for fog even where there is none
            part.set_fog_off() if layer.get_y() + end + 7.5 < CLEAR else part.clear_fog()
        self._things(run, time, now, here)
        _place(
            self._finish,
            0,
            run.distance_at(min(run.finish, time + 60)) * METRES - here,
            0,
            run.finish - time < 60,
        )
        _place(self._lanes, 0, 0, 0, self.scene.lanes)
        # Whatever crosses this line is one window away, which is when the mark sounds.
        coming = next((thing for thing in run.things if thing.kind in OBSTACLES), None)
        due = coming if coming and run.running and coming.arrives - time <= run.tuning.window else None
        _place(self._mark, 0, run.distance_at(time + run.tuning.window) * METRES - here, 0.03, run.running)
        self._mark.set_scale(6.8, (0.14 + self._mark.get_y() * 0.03) * (2 if due else 1), 1)
        self._mark.set_color_scale(WHITE if due else GOLD)
        self._hud.draw(now, time, due.kind if due else None)

    def _things(self, run: Run, time: float, now: float, here: float) -> None:
        free = {kind: list(pool) for kind, pool in self._pools.items()}
        passed = [
            event.thing
            for event, _ in self.scene.events
            if event.thing and event.outcome is not Happening.COLLECTED
        ]
        for thing in (*passed, *(run.things if run.running else ())):
            y = run.distance_at(thing.arrives) * METRES - here
            if -5 < y < SIGHT and free[thing.kind]:
                node, x = free[thing.kind].pop(), thing.lane * LANE
                if thing.kind not in OBSTACLES:
                    node.set_h(0 if self._still else now * 140)
                    node.set_scale(1.25)
                    if thing.arrives < run.magnet_until:
                        x += (run.lane * LANE - x) * min(1, max(0, 1 - (thing.arrives - time) * 2))
                _place(node, x, y, HEIGHTS.get(thing.kind, 0.7))
        if self.scene.shown:
            _place(free[self.scene.shown].pop(), run.lane * LANE, 2, 1.8)
        for pool in free.values():
            for node in pool:
                node.hide()
        for wings in self._wings:
            wings.set_sz(1 if self._still else 0.8 + 0.6 * math.sin(now * 17))


def _place(node: NodePath, x: float, y: float, z: float, shown: bool = True) -> None:
    if shown and y < SIGHT:
        node.set_pos(x, y, z)
        node.show()
    else:
        node.hide()
