"""Over play: the key hints, and a pause button in the corner that every view leaves free."""

from game.core.base.actions import Action
from game.desktop.overlay.base import Overlay
from game.drawing.widgets import WHITE, Box, panel

SIDE, INSET = 0.125, 0.09


class Playing(Overlay):
    def lay_out(self) -> None:
        box = Box(self.half_width - INSET, self.top - INSET, SIDE, SIDE)
        button = self.button(Action.MENU, box)
        for side in (-1, 1):
            panel(button.node, Box(box.x + 0.017 * side, box.y, 0.017, 0.056), WHITE, 0)
