"""The voyage's instruments, in the top corners, and the buttons that fly it."""

import math

from game.core.base.actions import Action
from game.drawing.coach import Pill
from game.drawing.effects import show
from game.drawing.view import View
from game.drawing.widgets import GOLD, INK, MUTED, WHITE, Box, Button, Label, panel
from game.games.meteors.hud import BAR, MARGIN, PAD, WIDTH, Meter, Systems, bar
from game.games.meteors.props import CYAN
from game.games.meteors.voyage.scene import Scene


class Hud:
    def __init__(self, view: View) -> None:
        scene: Scene = view.scene
        self._words = words = {
            name: view.text(f"meteors.hint.{name}") for name in ("perfect", "streak", "turn", "watch")
        }
        root = view.hud.attach_new_node("instruments")
        top, left = view.half_height - MARGIN, MARGIN + PAD - view.half_width
        panel(root, Box(left + BAR / 2, top - 0.185, WIDTH, 0.37), INK)
        Label(root, "", left, top - 0.055, 0.05, MUTED, "left").fit(view.text(scene.title), BAR)
        self._score = Label(root, "", left, top - 0.155, 0.11, GOLD, "left")
        self._streak = Label(root, "", left + BAR, top - 0.165, 0.05, CYAN, "right")
        self._perfect = Label(root, "", left, top - 0.265, 0.05, WHITE, "left")
        self._progress = bar(root, left, top - 0.34, GOLD)
        self._systems = Systems(view, root, scene.ship.whole, -0.3)
        self._boost, self._shield = self._systems.meters
        self._gun = Meter(view, root, Action.TAP, self._boost.box, "fire", GOLD)
        edge, y = view.half_width - MARGIN - 0.2, -0.42
        self._turns = [
            Button(root, Action.LEFT, Box(-edge, y, 0.4, 0.16), f"← {words['turn']}", INK),
            Button(root, Action.RIGHT, Box(edge, y, 0.4, 0.16), f"{words['turn']} →", INK),
        ]
        self._watch = Pill(root)
        self._watch.move(0, top - (0.05 if view.half_width > 1.2 else 0.46))
        self.buttons = [self._boost, self._gun, self._shield, *self._turns]

    def draw(self, scene: Scene, now: float) -> None:
        ship, flight, words = scene.ship, scene.flight, self._words
        hunting = bool(flight and flight.hunting)
        self._score.set(str(ship.score))
        self._streak.set(f"{words['streak']} {ship.streak}" if ship.streak > 1 else "")
        self._perfect.set(f"{words['perfect']} {ship.perfect}" + (f" / {scene.goal}" if scene.goal else ""))
        flown = flight.progress if flight else scene.won
        self._progress.set_sx(max((scene.leg + flown) / scene.legs if scene.legs else flown, 0.001))
        self._systems.draw(ship.hull, now < scene.jammed_until)
        self._watch.set(words["watch"] * bool(scene.showing), CYAN)
        show(self._boost.node, not hunting)
        for button in (self._gun, *self._turns):
            show(button.node, hunting)
        for meter, charge in ((self._boost, ship.boost), (self._shield, ship.shield)):
            meter.follow(charge, now, max(0, charge.recharged - now))
        if flight and (wait := flight.hunt.loaded - now) < math.inf:
            self._gun.set(1 - wait / flight.hunt.reload, "", False)
        else:
            self._gun.offer()
