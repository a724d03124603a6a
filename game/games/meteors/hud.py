"""The instruments in the top corners, and the notice under the ship."""

import math

from panda3d.core import NodePath

from game.core.base.actions import Action, Click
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
    Colour,
    Label,
    panel,
    polygon,
)
from game.games.meteors.charge import Charge
from game.games.meteors.props import CYAN, GREEN
from game.games.meteors.scene import Scene

WIDTH, ROW, MARGIN, PAD = 0.7, 0.125, 0.05, 0.035
BAR = WIDTH - 2 * PAD
MOST_SHIPS = 5  # more lives than this are a number


class Meter(Button):
    """The boost or the shield. A click on it uses it."""

    def __init__(self, parent: NodePath, action: Action, box: Box, name: str, tint: Colour) -> None:
        super().__init__(parent, action, box, tint=INK)
        self._tint, left = tint, box.x - BAR / 2
        Label(self.node, name, left, box.y + 0.016, 0.05, align="left")
        self._state = Label(self.node, "", left + BAR, box.y + 0.016, 0.05, align="right")
        bars = self.node.attach_new_node("bars", 1)
        bars.set_pos(left, 0, box.y - 0.04)
        corners = [(0, 0), (BAR, 0), (BAR, 0.014), (0, 0.014)]
        polygon(bars, corners, RAISED)
        self._bar = polygon(bars, corners, tint)

    def set(self, part: float, state: str, usable: bool) -> None:
        self._bar.set_sx(max(part, 0.001))
        self._bar.set_color(self._tint if usable else MUTED)
        self._state.set(state, self._tint if usable else MUTED)

    def follow(self, charge: Charge, now: float, left: float, key: str) -> None:
        """`left` is the seconds of recharging that remain, and `key` names what uses it."""
        if charge.ready:
            self.set(1, key, True)
        elif charge.active:
            self.set((charge.ends - now) / charge.numbers.seconds, "", True)
        else:
            self.set(1 - left / (charge.numbers.recharge or 1), str(math.ceil(left)), False)


class Hud:
    def __init__(self, view: View) -> None:
        self._view, self._root = view, view.hud.attach_new_node("instruments")
        root, top, x = self._root, view.half_height - MARGIN, view.half_width - MARGIN - WIDTH / 2
        names = ("deflected", "training", "lives", "jammed", "uncounted", "locked", "best", "boost", "shield")
        self._words = words = {name: view.text(f"meteors.hint.{name}") for name in names}
        left, right = -x - BAR / 2, -x + BAR / 2
        panel(root, Box(-x, top - 0.13, WIDTH, 0.26), INK)
        Label(root, words["deflected"], left, top - 0.055, 0.05, MUTED, "left")
        self._count = Label(root, "", left, top - 0.165, 0.14, GOLD, "left")
        self._best = Label(root, "", right, top - 0.055, 0.05, MUTED, "right")
        self._time = Label(root, "", right, top - 0.18, 0.08, WHITE, "right")
        first, *rows = (Box(x, top - (row + 0.5) * ROW + 0.005, WIDTH, ROW - 0.01) for row in range(3))
        panel(root, first, INK)
        self._hull = Label(root, "", x - BAR / 2, first.y, 0.05, align="left")
        self._number = Label(root, "", x + BAR / 2, first.y, 0.052, GREEN, "right")
        lives, icons = view.scene.tuning.lives, root.attach_new_node("lives", 1)
        arrow = [(0, -0.016), (0.034, -0.034), (0, 0.038), (-0.034, -0.034)]
        self._ships = [polygon(icons, arrow, WHITE) for _ in range(lives if lives <= MOST_SHIPS else 0)]
        for index, ship in enumerate(reversed(self._ships)):
            ship.set_pos(x + BAR / 2 - 0.034 - 0.085 * index, 0, first.y)
        self.meters = [
            Meter(root, Action.TAP, rows[0], words["boost"], GOLD),
            Meter(root, Action.DOUBLE, rows[1], words["shield"], CYAN),
        ]
        self._jam = Button(view.hud, Click("jam"), Box(0, -0.1, 0.36, 0.1), tint=RED)
        self._jam.label.set(words["jammed"], INK)
        self._warm_up = Label(root, words["uncounted"], left, top - 0.32, 0.05, GREEN, "left", shadow=True)

    def draw(self, scene: Scene, now: float) -> None:
        flight, words, best = scene.flight, self._words, scene.attempt.best
        show(self._root, scene.launched)
        show(self._jam.node, flight.lives and now < flight.jammed_until)
        show(self._warm_up.node, flight.lives and flight.warming_up)
        seconds = flight.seconds(now)
        self._count.set(str(flight.dodged))
        self._time.set(clock_face(seconds))
        self._best.set(f"{words['best']} {best.dodged}" if best else "")
        if flight.training:
            self._hull.set(words["training"], GREEN)
            self._number.set(clock_face(max(0, math.ceil(flight.tuning.training - seconds))))
        else:
            self._hull.set(words["lives"], RED if flight.lives <= 1 else WHITE)
            self._number.set("" if self._ships else str(flight.lives))
        for index, ship in enumerate(self._ships):
            show(ship, not flight.training)
            ship.set_color(RAISED if index >= flight.lives else RED if flight.lives == 1 else WHITE)
        for meter, charge in zip(self.meters, (flight.boost, flight.shield), strict=True):
            if charge.locked:
                meter.set(0, words["locked"], False)
            else:
                then = now if flight.lives else flight.now
                meter.follow(charge, then, flight.recharge_left(charge, then), key_name(self._view, meter))


def key_name(view: View, meter: Meter) -> str:
    return view.text(view.stage.session.input.name(f"{meter.target}_key"))


def clock_face(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"
