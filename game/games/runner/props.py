"""Whatever comes down the stream, as it is drawn."""

import math
from collections.abc import Iterator

from panda3d.core import NodePath, TransparencyAttrib

from game.drawing.effects import ease_out, show
from game.drawing.view import model
from game.games.runner.kinds import IN_LANES, LANES, TREASURES, Kind, Place, Thing
from game.games.runner.panda import LANE
from game.games.runner.rules import Happening
from game.games.runner.scene import Scene
from game.games.runner.scenery import SIGHT

METRES = 0.6  # in one unit of distance
MOST = 10  # of one kind in sight
FLIGHT = {Kind.AIR: 0.6, Kind.BATS: 2.1}  # metres above the water
TREASURE, GATHERING = 1.25, 0.4  # its scale; seconds
# What each lesson shows while it speaks.
SPECIMENS: dict[str, list[Kind]] = {"risk": [Kind.ROCK, Kind.STAR], **{kind: [kind] for kind in Kind}}


class Props:
    def __init__(self, parent: NodePath, scene: Scene, still: bool) -> None:
        self._scene, self._still = scene, still
        self._pools = {kind: [_build(kind, parent) for _ in range(MOST)] for kind in Kind}
        self._showing: list[NodePath] = []

    def draw(self, now: float, time: float) -> None:
        scene, run = self._scene, self._scene.run
        while self._showing:
            self._showing.pop().hide()
        free, here = {kind: iter(pool) for kind, pool in self._pools.items()}, run.distance_at(time)
        for index, kind in enumerate(SPECIMENS.get(scene.shown, ())):
            lane = 1 if kind is Kind.FORK else run.lane
            self._place(next(free[kind]), Thing(kind, time, 1, lane, origin=lane), 6 + 4 * index, now, time)
        for event, when in scene.events:
            if event.thing and event.outcome is Happening.COLLECTED and now - when < GATHERING:
                self._gather(next(free[event.thing.kind]), (now - when) / GATHERING, now)
        for thing in self._things():
            if (y := (run.distance_at(thing.arrives) - here) * METRES) > SIGHT:
                break
            if y > -5 and (node := next(free[thing.kind], None)):
                self._place(node, thing, y, now, time)

    def _things(self) -> Iterator[Thing]:
        """The nearest first. Beyond a fork, the way that the runner is heading."""
        run = self._scene.run
        for event, _ in () if run.won else self._scene.events:
            if event.thing and event.outcome not in (Happening.COLLECTED, Happening.FORKED):
                yield event.thing
        for thing in run.things if run.running or run.time else ():
            yield thing
            yield from thing.ways.get(thing.way(run.lane), ())

    def _place(self, node: NodePath, thing: Thing, y: float, now: float, time: float) -> None:
        kind, run, x, z = thing.kind, self._scene.run, 0.0, 0.0
        sway = 0 if self._still else math.sin(4 * now + 3 * thing.arrives)
        if kind in TREASURES:
            x, z = thing.lane * LANE, 0.7 + 0.1 * sway
            node.set_h(0 if self._still else now * 140)
            node.set_scale(TREASURE)
            node.find("shadow").show()
            node.find("shadow").set_z((0.05 - z) / TREASURE)
            if thing.arrives < run.magnet_until:
                x += (run.lane * LANE - x) * min(1, max(0, 1 - (thing.arrives - time) * 2))
        elif kind is Kind.GATE:
            for lane in LANES:
                show(node.find(f"**/door{lane}"), lane != thing.lane)
        elif kind in IN_LANES:
            x = thing.lane_at(time) * LANE
            node.set_r(5 * sway * (kind is Kind.LOG))
        elif kind is Kind.FROGS:
            node.set_sz(1 + 0.12 * sway)
        elif kind in FLIGHT:
            node.find("**/wings").set_sz(1 if self._still else 0.8 + 0.6 * math.sin(now * 17))
        elif kind is Kind.FORK:
            node.find(f"**/{Place.FALLS}").set_x(1.15 * LANE * thing.lane)
            node.find(f"**/{Place.CAVE}").set_x(-0.6 * LANE * thing.lane)
        elif kind in (Kind.WHEEL, Kind.WAVE):  # which have a part for each of their moves
            for index, move in enumerate(("up", "down") if kind is Kind.WHEEL else ("right", "left")):
                show(node.find(f"**/{move}"), thing.move == move if thing.move else index == 0)
        self._put(node, x, y, z)

    def _gather(self, node: NodePath, part: float, now: float) -> None:
        """It springs up from the runner, and is gone."""
        node.find("shadow").hide()
        node.set_h(0 if self._still else now * 700)
        node.set_scale(TREASURE * (1.01 - part**3))
        self._put(node, self._scene.run.lane * LANE, 0, 1 + 1.4 * ease_out(part))

    def _put(self, node: NodePath, x: float, y: float, z: float) -> None:
        node.set_pos(x, y, z)
        node.show()
        self._showing.append(node)


def _build(kind: Kind, parent: NodePath) -> NodePath:
    node = model(f"runner/{kind}", parent)
    node.hide()
    if kind in TREASURES:
        shadow = model("runner/disc", node)
        shadow.name = "shadow"
        shadow.set_scale(0.3)
    if kind in FLIGHT:
        for part in ("bodies", "wings"):
            node.find(f"**/{part}").set_z(FLIGHT[kind])
    if shadow := node.find("**/shadow"):
        shadow.set_z(0.05)
        shadow.set_light_off()
        shadow.set_color_scale(0.01, 0.06, 0.16, 0.55)
        shadow.set_transparency(TransparencyAttrib.M_alpha)
    return node
