"""Small flat shapes: strokes, glints, and the signs on the buttons, each about a unit square."""

import math

from panda3d.core import NodePath

from game.drawing.widgets import GOLD, RED, WHITE, Box, Colour, panel, polygon


def arc(
    parent: NodePath, radius: float, weight: float, start: float, end: float, tint: Colour = WHITE
) -> NodePath:
    """A curved stroke round the origin, between two angles in degrees."""
    node, steps = parent.attach_new_node("arc"), math.ceil((end - start) / 20)
    edges = (radius - weight / 2, radius + weight / 2)
    for step in range(steps):
        a, b = (math.radians(start + (end - start) * n / steps) for n in (step, step + 1))
        corners = ((edges[0], a), (edges[1], a), (edges[1], b), (edges[0], b))
        polygon(node, [(reach * math.cos(angle), reach * math.sin(angle)) for reach, angle in corners], tint)
    node.flatten_strong()
    return node


def glint(parent: NodePath, size: float, tint: Colour) -> NodePath:
    """A glint with four points."""
    points = ((size * (0.4 if n % 2 else 1), math.tau * n / 8) for n in range(9))
    return polygon(parent, [(0, 0), *((r * math.cos(a), r * math.sin(a)) for r, a in points)], tint)


def bulb(node: NodePath) -> None:
    panel(node, Box(0, 0.16, 0.68, 0.68), GOLD, 0.34)
    polygon(node, [(-0.26, -0.05), (-0.15, -0.28), (0.15, -0.28), (0.26, -0.05)], GOLD)
    panel(node, Box(0, -0.42, 0.3, 0.16), WHITE, 0.06)


def speaker(node: NodePath, muted: bool) -> None:
    polygon(
        node, [(0, 0.42), (-0.28, 0.17), (-0.52, 0.17), (-0.52, -0.17), (-0.28, -0.17), (0, -0.42)], WHITE
    )
    for side, radius in ((-1, 0.24), (1, 0.48)):
        if muted:
            panel(node, Box(0.34, 0, 0.54, 0.12), RED, 0).set_r(45 * side)
        else:
            arc(node, radius, 0.1, -50, 50)


def list_lines(node: NodePath) -> None:
    for y in (-0.28, 0, 0.28):
        panel(node, Box(0, y, 0.8, 0.13), WHITE, 0.06)


def whirl(node: NodePath) -> None:
    for turn in (0, 180):
        half = node.attach_new_node("half")
        arc(half, 0.36, 0.12, 50, 170)
        polygon(half, [(0.48, 0.06), (0.38, 0.46), (0.08, 0.16)], WHITE)
        half.set_r(turn)
