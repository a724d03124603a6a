"""First launch: the logo, and a large button for each language."""

from collections.abc import Collection

from game.core.base.actions import Action
from game.desktop.overlay import art
from game.desktop.overlay.base import Overlay
from game.drawing.widgets import GOLD, INK, Box, Label

SIDES = {Action.LEFT: (-1, "←"), Action.RIGHT: (1, "→")}


class Languages(Overlay):
    def backdrop(self) -> None:
        window = Box(0, 0, 2 * self.half_width, 2 * self.top)
        art.picture(self.root, "night_large", window).set_transparency(art.SOLID)

    def own_hints(self) -> Collection[Action]:
        return SIDES

    def lay_out(self) -> None:
        middle = (self.top + self.bottom) / 2
        art.picture(self.root, "logo_large", Box(0, middle + 0.33, 1.6, 0.8))
        for action, (side, arrow) in SIDES.items():
            box = Box(0.46 * side, middle - 0.38, 0.84, 0.3)
            button = self.button(action, box, GOLD).node
            Label(button, self.book.text(self.offer.hints[action]), box.x - 0.04 * side, box.y, 0.125, INK)
            Label(button, arrow, box.x + 0.32 * side, box.y, 0.09, INK)
