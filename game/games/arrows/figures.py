"""Each piece as it is drawn."""

from panda3d.core import NodePath

from game.drawing.view import model
from game.drawing.widgets import Colour, colour
from game.games.arrows.pieces import KIND, MIRRORS, OPEN, STONES, WALL, WAY

TINTS = (colour("#3fdcf2"), colour("#ffd94f"), colour("#ff6b62"), colour("#5fe07a"))  # for each of the ways
SET_IN, SLAB = 0.8, 0.08  # the size of an arrow that has a kind round it, and the height of a stone's


class Figure:
    """A place for one piece, which is built afresh only when its mark changes."""

    def __init__(self, parent: NodePath) -> None:
        self.node, self.mark = parent.attach_new_node("figure"), ""
        self._arrow: NodePath | None = None

    def become(self, mark: str) -> None:
        if mark == self.mark:
            return
        self.node.get_children().detach()
        self.mark, self._arrow = mark, None
        if mark in KIND or mark == WALL:
            body = model(f"arrows/{KIND.get(mark, 'wall')}", self.node)
            if mark == OPEN:
                body.find("**/bars").hide()
        if mark in WAY:
            self._arrow = model("arrows/arrow", self.node)
            self._arrow.set_scale(SET_IN if mark in KIND else 1)
            self._arrow.set_z(SLAB * (mark in STONES))
            self.tint(TINTS[WAY[mark]])

    def tint(self, tint: Colour) -> None:
        if self._arrow:
            self._arrow.set_color_scale(tint)


def heading(mark: str) -> float:
    """In degrees, anticlockwise."""
    if mark in MIRRORS:
        return 45 if mark == MIRRORS[0] else -45
    return -90 * WAY.get(mark, 0)
