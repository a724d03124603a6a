"""What views do from frame to frame: showing and hiding a node, mixing colours, and easing."""

import math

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


def progress(now: float, start: float, seconds: float) -> float:
    """0 until `start`, then rising to 1 over `seconds`. The easings below each take such a part."""
    return min(1.0, max(0.0, (now - start) / seconds))


def mix(start: float, end: float, part: float) -> float:
    return start + (end - start) * part


def ease_out(part: float) -> float:
    return 1 - (1 - part) ** 3


def ease_in_out(part: float) -> float:
    return part * part * (3 - 2 * part)


def overshoot(part: float) -> float:
    """Goes a tenth past 1 and settles, as a thing that pops into place."""
    return 1 + 2.7 * (part - 1) ** 3 + 1.7 * (part - 1) ** 2


def swell(part: float) -> float:
    """From 0 up to 1 and back."""
    return math.sin(math.pi * part)


def chase(value: float, goal: float, elapsed: float, lag: float) -> float:
    """Closes about two thirds of the gap every `lag` seconds, at any frame rate."""
    return mix(goal, value, math.exp(-max(0.0, elapsed) / lag))
