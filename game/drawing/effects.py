"""What views do from frame to frame: showing and hiding a node, and mixing colours."""

from panda3d.core import NodePath

from game.drawing.widgets import Colour


def show(node: NodePath, shown: object) -> None:
    if shown:
        node.show()
    else:
        node.hide()


def faded(tint: Colour, alpha: float) -> Colour:
    return (*tint[:3], alpha)


def blend(start: Colour, end: Colour, part: float) -> Colour:
    red, green, blue, alpha = (a + (b - a) * part for a, b in zip(start, end, strict=True))
    return red, green, blue, alpha
