"""The spectator view: from behind the ship, whose cockpit is where the listener sits."""

import math

from game.core.audio.routes import scaled
from game.core.base.actions import Action
from game.core.script.stage import Stage
from game.drawing import view
from game.drawing.coach import Coach
from game.drawing.effects import faded, show
from game.drawing.window import Window
from game.games.meteors import props
from game.games.meteors.backdrop import BOOSTING, CRUISING, PARKED, Backdrop, Space
from game.games.meteors.craft import LIGHT, Craft, shudder, tremor
from game.games.meteors.hud import Hud
from game.games.meteors.props import CYAN, GREEN, Blow, Bursts, Rock
from game.games.meteors.rules import Happening
from game.games.meteors.scene import BEARINGS, Scene

EYE, AT = (0, -6.2, 1.5), (0, 6, 0.6)
BELOW = 0.68  # how far down a meteor may start, and be clear of the captions
EDGE = 0.2  # room for its trail at the other edges
UNDER = -0.55  # the ship, where a lesson names a key
NUDGE = 0.55  # of its way, after which a training meteor shows its key
IMPACTS = {
    Happening.DEFLECTED: props.STRIKE,
    Happening.PASSED: props.SLIP,
    Happening.SHIELDED: props.BLOCK,
    Happening.ABSORBED: props.BLOCK._replace(tint=GREEN),
    Happening.HIT: props.HIT,
    Happening.CRASHED: props.CRASH,
}


class View(view.View):
    scene: Scene

    def __init__(self, window: Window, stage: Stage) -> None:
        super().__init__(window, stage)
        self._still = stage.settings["picture.still"]
        self._frame()
        self.light(*LIGHT)
        self._backdrop = None if stage.settings["picture.contrast"] else Backdrop(self, Space())
        self.ship = Craft(self.world, self._still)
        self.rocks = {direction: Rock(self.world) for direction in BEARINGS}
        self._bursts = Bursts(self.world, self.scene.contacts.maxlen or 0)
        self._instruments, self._coach = Hud(self), Coach(self)
        self.buttons = [*self._instruments.systems.meters]
        self._drawn = stage.now

    def draw(self, now: float) -> None:
        scene, flight, ship = self.scene, self.scene.flight, self.ship
        passed, self._drawn = now - self._drawn, now
        blows = [Blow(IMPACTS[kind], when, at) for kind, when, at in scene.contacts]
        boosting, shielded = (each.active and now < each.ends for each in (flight.boost, flight.shield))
        trainee = flight.training and scene.phase != "menu"
        ship.thrust(passed, 2.3 if boosting else 0.8 if scene.launched else 0.3)
        ship.fly(now, blows, 14, shudder(now, flight.jammed_until), flight.lives == 1 < flight.tuning.lives)
        ship.guard(passed, faded(CYAN, 0.9) if shielded else faded(GREEN, 0.3) if trainee else None)
        if not self._still:
            self.world.set_pos(tremor(now, blows))
            if self._backdrop:
                speed = BOOSTING if boosting else CRUISING if scene.launched and flight.lives else PARKED
                self._backdrop.draw(passed, speed, ship.lean)
        meteors = {meteor.direction: meteor for meteor in flight.meteors}
        for direction, rock in self.rocks.items():
            show(rock.node, meteor := meteors.get(direction))
            if meteor:
                rock.draw(scene.place(meteor, now), meteor.nearness(now), 0 if self._still else now)
        self._bursts.draw(blows, now)
        self._instruments.draw(scene, now)
        self._teach(now)

    def _teach(self, now: float) -> None:
        scene, teaching = self.scene, self.scene.phase == "tutorial"
        self._coach.hide()
        for meter, name in zip(self._instruments.systems.meters, scene.charges, strict=True):
            if teaching and self.stage.offer.hints.get(meter.action) == f"meteors.hint.{name}":
                self._coach.ask(meter.action, 0, UNDER)
        for meteor in scene.flight.meteors:
            slow = self.stage.settings["tutorials"] and meteor.nearness(now) > NUDGE
            if meteor.harmless and (teaching or slow):
                self._coach.ask_beside(Action(meteor.direction), *self.project(scene.place(meteor, now)))

    def _frame(self) -> None:
        """Zoom in as far as leaves every meteor in sight from its first sound."""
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
