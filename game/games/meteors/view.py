"""The spectator view: from behind the ship, whose cockpit is where the listener sits."""

import math

from game.core.audio.routes import scaled
from game.core.script.stage import Stage
from game.drawing import view
from game.drawing.effects import blend, faded, show
from game.drawing.widgets import RED, WHITE
from game.drawing.window import Window
from game.games.meteors.hud import Hud
from game.games.meteors.pacing import between
from game.games.meteors.props import CYAN, GREEN, Burst, Rock, Ship, Sky
from game.games.meteors.rules import Happening
from game.games.meteors.scene import BEARINGS, Scene

EYE, AT = (0, -6.2, 1.5), (0, 6, 0.6)
BELOW = 0.68  # how far down a meteor may start, and be clear of the captions
EDGE = 0.2  # room for its trail at the other edges
PARKED, CRUISING, BOOSTING = 3.0, 26.0, 45.0  # metres a second at which the stars pass
REELING = 0.7  # seconds after a hit


class View(view.View):
    scene: Scene

    def __init__(self, window: Window, stage: Stage) -> None:
        super().__init__(window, stage)
        self._still = stage.settings["picture.still"]
        focal = self._frame()
        self.light((0.5, 0.5, 0.6, 1), (0.95, 0.88, 0.78, 1), (0.45, 0.65, -0.6))
        plain = stage.settings["picture.contrast"]
        self._sky = None if plain else Sky(self.world, window.camera, focal, window.half)
        self.ship = Ship(self.world)
        self.rocks = {direction: Rock(self.world) for direction in BEARINGS}
        self._bursts = [Burst(self.world) for _ in range(self.scene.contacts.maxlen or 0)]
        self._instruments = Hud(self)
        self.buttons = [*self._instruments.meters]
        self._drawn, self._travelled, self._surge = stage.now, 0.0, 0.0

    def draw(self, now: float) -> None:
        scene, flight = self.scene, self.scene.flight
        passed, self._drawn = now - self._drawn, now
        boosting = flight.boost.active and now < flight.boost.ends
        self._surge = between(self._surge, boosting, 1 - math.exp(-9 * passed))
        motion = 0 if self._still else now
        if self._sky and not self._still:
            flying = scene.launched and flight.lives
            self._travelled += passed * between(CRUISING if flying else PARKED, BOOSTING, self._surge)
            self._sky.draw(self._travelled, 1 + 2 * self._surge)
        self._draw_ship(now, motion)
        meteors = {meteor.direction: meteor for meteor in flight.meteors}
        for direction, rock in self.rocks.items():
            show(rock.node, meteor := meteors.get(direction))
            if meteor:
                rock.draw(scene.place(meteor, now), meteor.nearness(now), motion)
        for index, burst in enumerate(self._bursts):
            if index < len(scene.contacts):
                burst.draw(scene.contacts[index], now)
            else:
                burst.node.hide()
        self._instruments.draw(scene, now)

    def _frame(self) -> float:
        """Zoom in as far as leaves every meteor in sight from its first sound. Returns the focal length."""
        self.aim(EYE, AT, 90)
        starts = {
            side: self.project(scaled(way, self.scene.tuning.distance)) for side, way in BEARINGS.items()
        }
        focal = min(
            (self.half_width - EDGE) / starts["right"][0],
            (self.half_height - EDGE) / starts["up"][1],
            (self.half_height - 1 + BELOW) / -starts["down"][1],
            1.2,
        )
        self.aim(EYE, AT, 2 * math.degrees(math.atan(1 / focal)))
        return focal

    def _draw_ship(self, now: float, motion: float) -> None:
        scene, flight, ship = self.scene, self.scene.flight, self.ship
        hits = (now - contact.when for contact in scene.contacts if contact.kind is Happening.HIT)
        reeling = max(0, 1 - min(hits, default=REELING) / REELING)
        show(ship.node, flight.lives)
        ship.node.set_z(0.06 * math.sin(1.3 * motion))
        ship.node.set_hpr(0, 14, 4 * math.sin(0.7 * motion) + 12 * reeling * math.sin(8 * motion))
        ship.hull.set_color_scale(blend(WHITE, RED, reeling))
        ship.thrust((0.8 if scene.launched else 0.3) + 1.5 * self._surge + 0.04 * math.sin(11 * motion))
        shielded = flight.shield.active and now < flight.shield.ends
        show(ship.bubble, shielded or (flight.training and scene.phase != "menu"))
        ship.bubble.set_color_scale(faded(CYAN, 0.33) if shielded else faded(GREEN, 0.09))
