"""The instruments in the top corners, and the notice under the ship."""

import math

from panda3d.core import NodePath

from game.core.base.actions import Action
from game.drawing.coach import Pill
from game.drawing.effects import show
from game.drawing.view import PAUSE, View
from game.drawing.widgets import (
    GOLD,
    INK,
    MUTED,
    RAISED,
    RED,
    WHITE,
    Box,
    Button,
    Colour,
    Label,
    clock_face,
    panel,
    polygon,
)
from game.games.meteors.charge import Charge
from game.games.meteors.props import CYAN, GREEN
from game.games.meteors.scene import Scene

WIDTH, ROW, MARGIN, PAD = 0.7, 0.125, 0.05, 0.035
BAR = WIDTH - 2 * PAD
MOST_SHIPS = 6  # more lives than this are a number


class Meter(Button):
    """The boost or the shield. A click on it uses it."""

    def __init__(
        self, view: View, parent: NodePath, action: Action, box: Box, name: str, tint: Colour
    ) -> None:
        super().__init__(parent, action, box, tint=INK)
        self.action = action
        self._view, self._tint, left = view, tint, box.x - BAR / 2
        Label(self.node, view.text(f"meteors.hint.{name}"), left, box.y + 0.016, 0.05, align="left")
        self._state = Label(self.node, "", left + BAR, box.y + 0.016, 0.05, align="right")
        self._bar = bar(self.node, left, box.y - 0.04, tint)

    def set(self, part: float, state: str, usable: bool) -> None:
        self._bar.set_sx(max(part, 0.001))
        self._bar.set_color(self._tint if usable else MUTED)
        self._state.set(state, self._tint if usable else MUTED)

    def offer(self) -> None:
        self.set(1, self._view.text(self._view.stage.session.input.name(f"{self.action}_key")), True)

    def follow(self, charge: Charge, now: float, left: float) -> None:
        """`left` is the seconds of recharging that remain."""
        if charge.locked:
            self.set(0, self._view.text("meteors.hint.locked"), False)
        elif charge.ready:
            self.offer()
        elif charge.active:
            self.set((charge.ends - now) / charge.numbers.seconds, "", True)
        else:
            self.set(1 - left / (charge.numbers.recharge or 1), str(math.ceil(left)), False)


class Systems:
    """Lives, boost and shield, beside the pause button; and the notice of a jam, under the ship."""

    def __init__(self, view: View, root: NodePath, lives: int, jam: float) -> None:
        top, x = view.half_height - MARGIN, view.half_width - PAUSE - WIDTH / 2
        first, *rows = (Box(x, top - (row + 0.5) * ROW + 0.005, WIDTH, ROW - 0.01) for row in range(3))
        panel(root, first, INK)
        self._words = {name: view.text(f"meteors.hint.{name}") for name in ("lives", "training", "jammed")}
        self._name = Label(root, "", x - BAR / 2, first.y, 0.05, align="left")
        self._number = Label(root, "", x + BAR / 2, first.y, 0.052, GREEN, "right")
        icons, arrow = (
            root.attach_new_node("lives", 1),
            [(0, -0.016), (0.034, -0.034), (0, 0.038), (-0.034, -0.034)],
        )
        self._ships = [polygon(icons, arrow, WHITE) for _ in range(lives if lives <= MOST_SHIPS else 0)]
        for index, ship in enumerate(reversed(self._ships)):
            ship.set_pos(x + BAR / 2 - 0.034 - 0.08 * index, 0, first.y)
        self.meters = [
            Meter(view, root, Action.TAP, rows[0], "boost", GOLD),
            Meter(view, root, Action.DOUBLE, rows[1], "shield", CYAN),
        ]
        self._jam = Pill(view.hud)
        self._jam.move(0, jam)

    def draw(self, lives: int, jammed: bool, training: str = "") -> None:
        """`training` is the time that the training shield has left."""
        self._jam.set(self._words["jammed"] * jammed, INK, RED)
        if training:
            self._name.set(self._words["training"], GREEN)
        else:
            self._name.set(self._words["lives"], RED if lives <= 1 else WHITE)
        self._number.set(training or ("" if self._ships else str(lives)))
        for index, ship in enumerate(self._ships):
            show(ship, not training)
            ship.set_color(RAISED if index >= lives else RED if lives == 1 else WHITE)


class Hud:
    def __init__(self, view: View) -> None:
        self._root = root = view.hud.attach_new_node("instruments")
        top, left = view.half_height - MARGIN, MARGIN + PAD - view.half_width
        panel(root, Box(left + BAR / 2, top - 0.13, WIDTH, 0.26), INK)
        Label(root, view.text("meteors.hint.deflected"), left, top - 0.055, 0.05, MUTED, "left")
        self._count = Label(root, "", left, top - 0.165, 0.14, GOLD, "left")
        self._best = Label(root, "", left + BAR, top - 0.055, 0.05, MUTED, "right")
        self._time = Label(root, "", left + BAR, top - 0.18, 0.08, WHITE, "right")
        self._record, uncounted = view.text("meteors.hint.best"), view.text("meteors.hint.uncounted")
        self._warm_up = Label(root, uncounted, left, top - 0.32, 0.05, GREEN, "left", shadow=True)
        self.systems = Systems(view, root, view.scene.tuning.lives, -0.1)

    def draw(self, scene: Scene, now: float) -> None:
        flight, best, seconds = scene.flight, scene.attempt.best, scene.flight.seconds(now)
        show(self._root, scene.launched)
        show(self._warm_up.node, flight.lives and flight.warming_up)
        self._count.set(str(flight.dodged))
        self._time.set(clock_face(seconds))
        self._best.set(f"{self._record} {best.dodged}" if best else "")
        training = clock_face(max(0, math.ceil(flight.tuning.training - seconds))) * flight.training
        self.systems.draw(flight.lives, bool(flight.lives) and now < flight.jammed_until, training)
        then = now if flight.lives else flight.now
        for meter, charge in zip(self.systems.meters, scene.charges.values(), strict=True):
            meter.follow(charge, then, flight.recharge_left(charge, then))


def bar(parent: NodePath, left: float, y: float, tint: Colour) -> NodePath:
    """In a groove. Scale it in x to fill that."""
    groove, corners = parent.attach_new_node("bar", 1), [(0, 0), (BAR, 0), (BAR, 0.014), (0, 0.014)]
    groove.set_pos(left, 0, y)
    polygon(groove, corners, RAISED)
    return polygon(groove, corners, tint)
