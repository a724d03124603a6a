"""The voyage's instruments, in the top corners, and the buttons that fly it."""

import math

from game.core.base.actions import Action
from game.drawing.effects import show
from game.drawing.view import View
from game.drawing.widgets import (
    GOLD,
    INK,
    MUTED,
    RAISED,
    RED,
    WHITE,
    Box,
    Button,
    Label,
    Plate,
    panel,
    polygon,
)
from game.games.meteors.hud import BAR, MARGIN, ROW, WIDTH, Meter, key_name
from game.games.meteors.props import CYAN
from game.games.meteors.voyage.scene import Scene

NAMES = ("perfect", "streak", "lives", "jammed", "boost", "shield", "fire", "turn")


class Hud:
    def __init__(self, view: View) -> None:
        scene: Scene = view.scene
        self._view, self._words = view, {name: view.text(f"meteors.hint.{name}") for name in NAMES}
        root, words = view.hud.attach_new_node("instruments"), self._words
        top, x = view.half_height - MARGIN, view.half_width - MARGIN - WIDTH / 2
        left, right = -x - BAR / 2, -x + BAR / 2
        panel(root, Box(-x, top - 0.185, WIDTH, 0.37), INK)
        Label(root, "", left, top - 0.055, 0.05, MUTED, "left").fit(view.text(scene.title), BAR)
        self._score = Label(root, "", left, top - 0.155, 0.11, GOLD, "left")
        self._streak = Label(root, "", right, top - 0.165, 0.05, CYAN, "right")
        self._perfect = Label(root, "", left, top - 0.265, 0.05, WHITE, "left")
        bars, corners = root.attach_new_node("progress", 1), [(0, 0), (BAR, 0), (BAR, 0.014), (0, 0.014)]
        bars.set_pos(left, 0, top - 0.34)
        polygon(bars, corners, RAISED)
        self._progress = polygon(bars, corners, GOLD)
        first, *rows = (Box(x, top - (row + 0.5) * ROW + 0.005, WIDTH, ROW - 0.01) for row in range(3))
        panel(root, first, INK)
        self._lives = Label(root, words["lives"], x - BAR / 2, first.y, 0.05, align="left")
        self._hull = Label(root, "", x + BAR / 2, first.y, 0.06, align="right")
        self._boost = Meter(root, Action.TAP, rows[0], words["boost"], GOLD)
        self._gun = Meter(root, Action.TAP, rows[0], words["fire"], GOLD)
        self._shield = Meter(root, Action.DOUBLE, rows[1], words["shield"], CYAN)
        self._jam = Plate(root, Box(0, -0.3, 0.36, 0.1), tint=RED)
        self._jam.label.set(words["jammed"], INK)
        edge, y = view.half_width - MARGIN - 0.2, -0.42
        self._turns = [
            Button(root, Action.LEFT, Box(-edge, y, 0.4, 0.16), f"← {words['turn']}", INK),
            Button(root, Action.RIGHT, Box(edge, y, 0.4, 0.16), f"{words['turn']} →", INK),
        ]
        self.buttons = [self._boost, self._gun, self._shield, *self._turns]

    def draw(self, scene: Scene, now: float) -> None:
        ship, flight, words = scene.ship, scene.flight, self._words
        hunting = bool(flight and flight.hunting)
        self._score.set(str(ship.score))
        self._streak.set(f"{words['streak']} {ship.streak}" if ship.streak > 1 else "")
        self._perfect.set(f"{words['perfect']} {ship.perfect}" + (f" / {scene.goal}" if scene.goal else ""))
        flown = (
            (scene.leg + (flight.progress if flight else scene.won)) / scene.legs
            if scene.legs
            else flight and flight.progress
        )
        self._progress.set_sx(max(flown or 0, 0.001))
        self._hull.set(f"{ship.hull} / {ship.whole}", RED if ship.hull <= 1 else WHITE)
        show(self._boost.node, not hunting)
        for button in (self._gun, *self._turns):
            show(button.node, hunting)
        show(self._jam.node, flight and now < flight.sky.jammed_until)
        for meter, charge in ((self._boost, ship.boost), (self._shield, ship.shield)):
            meter.follow(charge, now, max(0, charge.recharged - now), key_name(self._view, meter))
        if flight and (wait := flight.hunt.loaded - now) < math.inf:
            self._gun.set(1 - wait / flight.hunt.reload, "", False)
        else:
            self._gun.set(1, key_name(self._view, self._gun), True)
