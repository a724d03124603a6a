"""Arrow after Arrow's pieces, one cell wide. They are white, and the view tints them.

Their shading is painted on, since under a light the software renderer applies a tint twice.
"""

import math

from game.studio.models import kit

WHITE, SIDE = "#ffffff", "#858585"


def bevelled(foot: list[tuple[float, float]], top: list[tuple[float, float]], height: float) -> kit.Mesh:
    """Straight walls round `foot`, and then a slope in to the smaller outline `top`."""
    rings = [(foot, 0.0), (foot, 0.65 * height), (top, height)]
    walls = kit.sheet([[(x, y, z) for x, y in (*ring, ring[0])] for ring, z in rings], SIDE)
    solid = kit.prism(top, height, WHITE)
    lid = (solid.triangles[:, :, 2] == height).all(axis=1)
    slopes = walls.painted("#c8c8c8", lambda centres: centres[:, 2] > 0.65 * height)
    return slopes + kit.Mesh(solid.triangles[lid], solid.colours[lid])


def outline(tail: float, shaft: float, neck: float, wing: float, tip: float) -> list[tuple[float, float]]:
    right = [(shaft, -tail), (shaft, neck), (wing, neck)]
    return [*right, (0, tip), *((-x, y) for x, y in reversed(right))]


def arrow() -> kit.Mesh:
    """It points along y."""
    return bevelled(outline(0.35, 0.135, -0.01, 0.34, 0.38), outline(0.31, 0.095, 0.03, 0.25, 0.32), 0.2)


def rounded(half: float, radius: float) -> list[tuple[float, float]]:
    return [
        (side * (half - radius) + radius * math.cos(angle), end * (half - radius) + radius * math.sin(angle))
        for quarter, (side, end) in enumerate(((1, 1), (-1, 1), (-1, -1), (1, -1)))
        for angle in (math.pi / 2 * (quarter + step / 3) for step in range(4))
    ]


def tile() -> kit.Mesh:
    """Its face is at z = 0."""
    return bevelled(rounded(0.47, 0.1), rounded(0.45, 0.09), 0.07).moved(z=-0.07)


def tray() -> kit.Mesh:
    """Scaled across to the board's size."""
    return bevelled(rounded(0.5, 0.04), rounded(0.492, 0.036), 0.3).moved(z=-0.37)


def ring() -> kit.Mesh:
    """A frame round a tile."""
    rings = (rounded(0.505, 0.13), rounded(0.445, 0.08))
    return kit.sheet([[(x, y, 0.012) for x, y in (*each, each[0])] for each in rings], WHITE)


MODELS = {"arrow": arrow, "tile": tile, "tray": tray, "ring": ring}
