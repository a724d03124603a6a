"""The voyage for the eyes: a run is seen from behind the ship, and a hunt from above, as on a radar."""

import math

from game.core.script.stage import Stage
from game.drawing import view
from game.drawing.coach import Coach
from game.drawing.effects import chase, ease_in_out, faded, mix, progress, show
from game.drawing.view import model
from game.drawing.widgets import GOLD, MUTED, WHITE, colour, polygon
from game.drawing.window import Window
from game.games.meteors.backdrop import BOOSTING, CRUISING, PARKED, Backdrop, Space
from game.games.meteors.craft import LIGHT, Craft, shudder, tremor
from game.games.meteors.props import CYAN, Bursts
from game.games.meteors.voyage.bodies import TINTS, UNIT, Bodies
from game.games.meteors.voyage.field import CENTRE, RADAR, Field, Frame
from game.games.meteors.voyage.hud import Hud
from game.games.meteors.voyage.kinds import TARGETS
from game.games.meteors.voyage.rehearsal import rehearse
from game.games.meteors.voyage.scene import LEG_END, Scene

FOCAL = 2.0  # long, so that what is at the edge keeps its shape
SPACES = (  # of each region
    Space("voyage/belt", "meteors/rock", (0.76, -0.66, 0.42), colour("#ffb060")),
    Space("voyage/canyon", "voyage/icicle", (-0.8, -0.8, 0.55), colour("#b0f0ff")),
    Space("voyage/fog", "voyage/cloud", (0.6, -0.6, 0.24), colour("#a090a0")),
    Space("voyage/wreck", "voyage/girder", (-0.66, -0.62, 0.32), colour("#ff7050")),
    Space("voyage/lighthouse", "voyage/buoy", (0.84, -0.86, 0.6), colour("#ffe890")),
)


class Compass:
    """The heading as it is drawn. Under keys mashed to and fro it lags, as a darting target would flash."""

    def __init__(self, heading: float) -> None:
        self.heading = self._facing = heading
        self.bank = self._turn = self._dither = 0.0

    def follow(self, facing: float, passed: float) -> None:
        self._dither = chase(self._dither, 0, passed, 0.4)
        if turn := _between(self._facing, facing):
            self._dither += turn * self._turn < 0
            self._facing, self._turn = facing, turn
        swing = chase(0, _between(self.heading, facing), passed, 0.055 * max(1, self._dither) ** 2)
        self.heading += swing
        self.bank = chase(self.bank, 0.15 * swing / (passed or 1), passed, 0.08)


def _between(start: float, end: float) -> float:
    return (end - start + 180) % 360 - 180


class View(view.View):
    scene: Scene

    def __init__(self, window: Window, stage: Stage) -> None:
        super().__init__(window, stage)
        self._still, plain = stage.settings["picture.still"], stage.settings["picture.contrast"]
        level = -CENTRE * UNIT
        self.aim((0, -FOCAL * UNIT, level), (0, 0, level), 2 * math.degrees(math.atan(1 / FOCAL)))
        self.light(*LIGHT)
        regions = [self.scene.region] if self.scene.legs else range(len(SPACES))  # Endless goes through all
        self._backdrops = {} if plain else {region: Backdrop(self, SPACES[region]) for region in regions}
        self.ship = Craft(self.world, self._still)
        self._bursts = Bursts(self.world, self.scene.cues.contacts.maxlen or 0)
        self._flat = self.hud.attach_new_node("field", -1)
        self._radar = self._flat.attach_new_node("radar")
        self._dial = model("voyage/radar", self._radar)
        self._dial.set_scale(RADAR)
        self._dial.set_color_scale(faded(MUTED, 0.5))
        angles = [math.radians(self.scene.ship.numbers.cone) * n / 4 for n in range(-4, 5)]
        edge = [((RADAR + 0.12) * math.sin(angle), (RADAR + 0.12) * math.cos(angle)) for angle in angles]
        self.sights = polygon(self._radar, [(0, 0), *edge], WHITE)
        self._wave = model("meteors/ring", self._flat)
        self._wave.set_color_scale(faded(TINTS["wave"], 0.6))
        self._field, self._bodies = Field(self.scene, self.half_width), Bodies(self, self._flat)
        self._instruments, self._coach = Hud(self), Coach(self)
        self.buttons = self._instruments.buttons
        self._drawn, self._tilt, self._compass = stage.now, float(self.scene.hunting), Compass(stage.facing)

    def draw(self, now: float) -> None:
        scene = self.scene
        passed, self._drawn = now - self._drawn, now
        self._compass.follow(self.stage.facing, passed)
        self._tilt = chase(
            self._tilt, scene.hunting or scene.showing in TARGETS, math.inf if self._still else passed, 0.15
        )
        if scene.showing:
            frame = rehearse(self._field, scene.showing, scene.shown_since, now, scene.ship.numbers.turn)
        else:
            frame = self._field.frame(now, self._compass.heading)
        self._draw_ship(now, passed, frame)
        self._draw_space(now, passed, frame)
        self._bodies.draw(frame.sights, 0 if self._still else now)
        self._bursts.draw(frame.blows, now)
        self._instruments.draw(scene, now)
        self._coach.hide()
        if frame.advice:
            action, (x, y), due = frame.advice
            if self._tilt > 0.5:
                self._coach.ask(action, 0, CENTRE - 0.34, due)
            else:
                self._coach.ask_beside(action, x, CENTRE + y, due)

    def _draw_ship(self, now: float, passed: float, frame: Frame) -> None:
        """It banks into a turn, and rolls right over at the end of a leg."""
        scene, ship = self.scene, self.scene.ship
        roll = (
            self._compass.bank
            + shudder(now, scene.jammed_until)
            + 360 * ease_in_out(progress(now, scene.leg_ended, LEG_END))
        )
        self.ship.thrust(passed, 2.3 if ship.boost.active or scene.won else 0.8)
        self.ship.fly(now, frame.blows, mix(18, 80, self._tilt), roll, ship.hull == 1 < ship.whole)
        self.ship.guard(passed, faded(CYAN, 0.9) if ship.shield.active else None)

    def _draw_space(self, now: float, passed: float, frame: Frame) -> None:
        scene = self.scene
        x, _, z = (0, 0, 0) if self._still else tremor(now, frame.blows)
        self.world.set_pos(x, 0, z)
        self._flat.set_pos(x / UNIT, 0, CENTRE + z / UNIT)
        speed = CRUISING if scene.ship.hull and not scene.hunting else PARKED
        for region, backdrop in self._backdrops.items():
            show(backdrop.node, region == scene.region)
            if region == scene.region and not self._still:
                backdrop.draw(
                    passed,
                    BOOSTING if scene.ship.boost.active or scene.won else speed,
                    self.ship.lean,
                    frame.heading,
                )
        show(self._radar, self._tilt > 0.02 and scene.ship.hull and not scene.won)
        self._radar.set_alpha_scale(self._tilt)
        self._dial.set_r(-frame.heading)
        self.sights.set_color_scale(faded(GOLD, 0.3) if frame.aimed else faded(CYAN, 0.14))
        show(self._wave, frame.wave)
        self._wave.set_scale(frame.wave or 1)
