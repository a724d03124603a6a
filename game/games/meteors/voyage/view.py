"""The voyage for the eyes: a run is seen from behind the ship, and a hunt from above, as on a radar."""

import math

from game.core.script.stage import Stage
from game.drawing import view
from game.drawing.effects import blend, faded, show
from game.drawing.widgets import RED, WHITE, colour
from game.drawing.window import Window
from game.games.meteors.pacing import between
from game.games.meteors.props import CYAN, Ship, Sky
from game.games.meteors.voyage.field import Field
from game.games.meteors.voyage.hud import Hud
from game.games.meteors.voyage.scene import Scene
from game.games.meteors.voyage.ship import Happening

TINTS = ("#ffd9b0", "#a8e4ff", "#b5b0c8", "#ffb0a0", "#fff2b0")  # of each region's sky
REELING = 0.6  # seconds after a hit


class View(view.View):
    scene: Scene

    def __init__(self, window: Window, stage: Stage) -> None:
        super().__init__(window, stage)
        self._still, plain = stage.settings["picture.still"], stage.settings["picture.contrast"]
        self.aim((0, -19, -1.9), (0, 0, -1.9), 90)
        self.light((0.5, 0.5, 0.6, 1), (0.95, 0.88, 0.78, 1), (0.45, 0.65, -0.6))
        self._backdrop = self.world.attach_new_node("sky")
        self._sky = None if plain else Sky(self._backdrop, window.camera, 1, window.half)
        self.ship = Ship(self.world)
        self.field = Field(self)
        self._instruments = Hud(self)
        self.buttons = self._instruments.buttons
        self._drawn, self._travelled = stage.now, 0.0
        self._tilt, self._heading = float(self.scene.hunting), stage.facing

    def draw(self, now: float) -> None:
        scene, flight = self.scene, self.scene.flight
        passed, self._drawn, hunting = now - self._drawn, now, bool(flight and flight.hunting)
        easing = 1 if self._still else 1 - math.exp(-18 * passed)
        self._tilt = between(self._tilt, scene.hunting, easing)
        self._heading += ((self.stage.facing - self._heading + 180) % 360 - 180) * easing
        boosting, motion = scene.ship.boost.active, 0 if self._still else now
        self._backdrop.set_color_scale(colour(TINTS[scene.region]))
        if self._sky and not self._still:
            self._travelled += passed * (45 if boosting else 26 if flight and not hunting else 3)
            self._sky.draw(self._travelled, 3 if boosting else 1)
        self._draw_ship(now, motion, boosting)
        self.field.draw(now, motion, self._heading)
        self._instruments.draw(scene, now)

    def _draw_ship(self, now: float, motion: float, boosting: bool) -> None:
        ship, scene = self.ship, self.scene
        hits = (now - contact.when for contact in scene.cues.contacts if contact.kind is Happening.HIT)
        reeling = max(0, 1 - min(hits, default=REELING) / REELING)
        show(ship.node, scene.ship.hull)
        ship.node.set_hpr(
            0, between(18, 80, self._tilt), 4 * math.sin(0.7 * motion) + 12 * reeling * math.sin(8 * motion)
        )
        ship.hull.set_color_scale(blend(WHITE, RED, reeling))
        ship.thrust(2.3 if boosting else 0.8)
        show(ship.bubble, scene.ship.shield.active)
        ship.bubble.set_color_scale(faded(CYAN, 0.33))
