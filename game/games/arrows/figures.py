"""Each piece as it is drawn."""

from panda3d.core import LPoint3f, LVector3f, NodePath

from game.drawing.effects import show
from game.drawing.view import model
from game.drawing.widgets import Colour, colour, polygon
from game.games.arrows.pieces import KIND, MIRRORS, OPEN, PLAIN, STONES, WALL, WAY

TINTS = (colour("#3fdcf2"), colour("#ffd94f"), colour("#ff6b62"), colour("#5fe07a"))  # for each of the ways
SET_IN, SLAB = 0.8, 0.08  # the size of an arrow that has a kind round it, and the height of a stone's
SHADOW = colour("#171d29")
OUTLINE = [(0, 0.38), (-0.34, 0), (-0.135, 0), (-0.135, -0.35), (0.135, -0.35), (0.135, 0), (0.34, 0)]
SUN = LVector3f(0.25, -0.3, 0)  # how far a shadow lies from under a thing, for each unit of its height


class Figure:
    """A place for one piece, which is built afresh only when its mark changes."""

    def __init__(self, parent: NodePath) -> None:
        self.node, self.mark = parent.attach_new_node("figure"), ""
        self._arrow: NodePath | None = None
        self._shadow = parent.attach_new_node("shadow")
        polygon(self._shadow, OUTLINE, SHADOW).set_p(-90)
        self._shadow.flatten_light()
        self.hide()

    def hide(self) -> None:
        self.node.hide()
        self._shadow.hide()

    def pose(self, mark: str, at: LPoint3f, scale: float, degrees: float, stretch: float = 1) -> None:
        self._become(mark)
        self.tint(tint_of(mark))
        wide, long = scale / stretch**0.5, scale * stretch
        self.node.set_pos_hpr_scale(at, (degrees, 0, 0), (wide, long, scale))
        self.node.show()
        under = LPoint3f(at.x, at.y, 0.004) + SUN * (at.z + 0.2)
        self._shadow.set_pos_hpr_scale(under, (degrees, 0, 0), (wide, long, 1))
        show(self._shadow, mark in {*PLAIN})

    def _become(self, mark: str) -> None:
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

    def tint(self, tint: Colour) -> None:
        if self._arrow:
            self._arrow.set_color_scale(tint)


def tint_of(mark: str) -> Colour:
    return TINTS[WAY.get(mark, 0)]


def heading(mark: str) -> float:
    """In degrees, anticlockwise."""
    if mark in MIRRORS:
        return 45 if mark == MIRRORS[0] else -45
    return -90 * WAY.get(mark, 0)
