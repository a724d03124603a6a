"""A lesson for the eyes: which control to use, beside what calls for it, and when."""

from panda3d.core import NodePath

from game.core.base.actions import Action
from game.drawing.effects import show
from game.drawing.view import View
from game.drawing.widgets import GOLD, INK, WHITE, Box, Colour, Label, panel

CLEAR = 0.26  # of a thing and its ring
ARROWS = {Action.LEFT: "←", Action.RIGHT: "→", Action.UP: "↑", Action.DOWN: "↓"}


def with_arrow(action: Action, name: str) -> str:
    return f"{ARROWS[action]} {name}" if action in ARROWS else name


class Pill:
    """A few words on a solid panel that fits them. With none, it is hidden."""

    def __init__(self, parent: NodePath, size: float = 0.06) -> None:
        self.node, self.width, self.height = parent.attach_new_node("pill"), 0.0, 1.8 * size
        self._label, self._text = Label(self.node, size=size), ""
        self._face = self.node.attach_new_node("face")
        self.node.hide()

    def set(self, text: str, tint: Colour = WHITE, ground: Colour = INK) -> None:
        self._label.set(text, tint)
        if text and text != self._text:
            self._text, self.width = text, self._label.width + 0.7 * self.height
            self._face.remove_node()
            self._face = panel(self.node, Box(0, 0, self.width, self.height), ground, self.height / 2)
        self._face.set_color(ground)
        show(self.node, text)

    def move(self, x: float, y: float) -> None:
        self.node.set_pos(x, 0, y)


class Coach:
    """It names the control for the device in use, and turns gold when it is time."""

    def __init__(self, view: View) -> None:
        self._view, self._pill = view, Pill(view.hud, 0.075)
        self._groove = panel(self._pill.node, Box(0, -self._pill.height / 2 - 0.03, 1, 0.044), INK, 0)
        self._wait = panel(self._groove, Box(0, 0, 0.96, 0.024), GOLD, 0)

    def hide(self) -> None:
        self._pill.set("")

    def ask(
        self, action: Action, x: float, y: float, due: bool = True, wait: float | None = None, side: int = 0
    ) -> None:
        """`wait`, from 1 to 0, is a bar that closes at the best moment. `side` puts it left or right of x."""
        view, pill = self._view, self._pill
        name = view.text(view.stage.session.input.name(action))
        pill.set(with_arrow(action, name[0].upper() + name[1:]), *((INK, GOLD) if due else (WHITE, INK)))
        room = view.half_width - pill.width / 2 - 0.03
        pill.move(min(room, max(-room, x + side * pill.width / 2)), y)
        show(self._groove, wait is not None)
        self._groove.set_sx(0.85 * pill.width)
        self._wait.set_sx(min(1, max(wait or 0, 0.001)))

    def ask_beside(self, action: Action, x: float, y: float, due: bool = True) -> None:
        """Out of the way of a thing at this point that is coming from the action's side."""
        if action in (Action.UP, Action.DOWN):
            self.ask(action, x + CLEAR, y, due, side=1)
        else:
            self.ask(action, x, y + CLEAR + 0.04, due)
