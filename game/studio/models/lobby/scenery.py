"""What several pictures have in them."""

import numpy as np

from game.studio.models.lobby.paint import Canvas, Shape, arc, curve, disc, poly, rect, star, stroke, union

SPARKLE = star(4, 0.24)
PINE = rect(0, 0, 0.06, 0.4) + union(
    poly((-half, low), (half, low), (0, low + 0.42))
    for half, low in ((0.27, 0.12), (0.21, 0.35), (0.15, 0.58))
)
BIRD = poly(*curve((0, 0.1), (0.4, 0.45), (1, 0.4)), *curve((1, 0.4), (0.45, 0.25), (0, -0.2))).mirrored()
CLOUD = rect(0, 0, 1, 0.14, 0.07) + disc(-0.13, 0.1, 0.16) + disc(0.13, 0.06, 0.125)


def stars(canvas: Canvas, count: int, lowest: float = -1, seed: int = 0) -> None:
    dice = np.random.default_rng(seed)
    for index, (x, y, size) in enumerate(dice.uniform((-2, lowest, 0.004), (2, 1, 0.011), (count, 3))):
        if index % 12:
            canvas.fill(disc(x, y, size), "#ffffffa0")
        else:
            canvas.fill(SPARKLE.at(x, y, 4 * size), "#ffffffe0")


def land(height: float, swell: float, seed: int, steps: int = 7, smooth: bool = True) -> Shape:
    """Hills or waves from side to side, or else peaks."""
    dice = np.random.default_rng(seed)
    across = np.linspace(-2.2, 2.2, steps) + dice.uniform(-1, 1, steps) / steps
    tops = [(x, height + swell * (-1) ** n * dice.uniform(0.3, 1)) for n, x in enumerate(across)]
    return poly(*(curve(*tops) if smooth else tops), (2.2, -1.1), (-2.2, -1.1))


def skyline(ground: float, tallest: float, seed: int) -> tuple[Shape, Shape]:
    """The buildings, and their lit windows."""
    dice = np.random.default_rng(seed)
    blocks, lit = [], []
    for x in np.arange(-2, 2.1, 0.23):
        top = ground + tallest * dice.uniform(0.3, 1)
        blocks.append(rect(x, top - 1, dice.uniform(0.19, 0.27), 2))
        panes = [(x + side, y) for side in (-0.055, 0, 0.055) for y in np.arange(top - 0.07, -1, -0.085)]
        lit += [rect(*pane, 0.026, 0.036) for pane in panes if dice.random() < 0.2]
    return union(blocks), union(lit)


def ring(x: float, y: float, radius: float, width: float) -> Shape:
    return stroke(width, *arc(x, y, radius))


def halo(canvas: Canvas, x: float, y: float, radii: tuple[float, ...], colour: str) -> None:
    """Discs within discs: sound, as every picture here draws it."""
    for radius in radii:
        canvas.fill(disc(x, y, radius), colour)


def rays(count: int) -> Shape:
    return union(poly((0, 0), *arc(0, 0, 4, at, at + 180 / count)) for at in np.arange(0, 360, 360 / count))


def bars(heights: tuple[float, ...], pitch: float) -> Shape:
    """A sound wave."""
    middle, width = (len(heights) - 1) / 2, 0.56 * pitch
    return union(rect((n - middle) * pitch, 0, width, high, width / 2) for n, high in enumerate(heights))
