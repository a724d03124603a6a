"""The logo, the lobby's own posters and the parts of a medal."""

import numpy as np
from numpy.typing import ArrayLike

from game.studio.models.lobby.arcade import HULL, ROUND_ARROW, WING
from game.studio.models.lobby.paint import (
    Canvas,
    Fade,
    Shape,
    arc,
    curve,
    disc,
    down,
    poly,
    rect,
    star,
    stroke,
    union,
)
from game.studio.models.lobby.scenery import BIRD, CLOUD, PINE, SPARKLE, halo, land, rays, ring, stars
from game.studio.models.lobby.stories import PAGE

NIGHT = "#080b20 #141a48 #3a2c6e #b0587a"
GILT = "#fff0b8 #ffd166 #f0a030"
HEADPHONES = (
    stroke(0.15, (0.76, -0.2), *arc(0, 0.08, 0.76, 0, 180), (-0.76, -0.2))
    + rect(0.74, -0.36, 0.36, 0.72, 0.17).mirrored()
)
SHUT_EYE = stroke(0.1, *arc(0, 0.2, 0.46, 218, 322)) + union(
    stroke(0.08, (0, -0.48), (0, -0.66)).at(0, 0.2, 1, turn) for turn in (-32, 0, 32)
)
# Each character is a list of strokes, in a square from -1 to 1.
MANG = [
    [(-0.04, 0.98), (0.02, 0.76)],
    [(-0.88, 0.7), (0.88, 0.7)],
    [(-0.58, 0.7), (-0.58, 0.32), (0.74, 0.32)],
    [(-0.58, -0.96), (-0.58, -0.02), (0.58, -0.02), (0.58, -0.96)],
    [(-0.58, -0.32), (0.58, -0.32)],
    [(-0.58, -0.61), (0.58, -0.61)],
    [(-0.58, -0.9), (0.58, -0.9)],
]
YOU = [
    [(-0.92, 0.86), (-0.72, 0.68)],
    [(-1.0, 0.3), (-0.8, 0.13)],
    [(-0.96, -0.88), (-0.74, -0.3)],
    [(-0.24, 0.96), (-0.16, 0.68)],
    [(-0.48, 0.58), (0.14, 0.58)],
    [*curve((-0.28, 0.58), (-0.32, -0.3), (-0.56, -0.92))],
    [(-0.28, 0.14), *curve((0.06, 0.14), (0.04, -0.5), (-0.02, -0.86), (-0.2, -0.9))],
    [(0.48, 0.96), (0.32, 0.46)],
    [(0.43, 0.68), (1.0, 0.68)],
    [(0.42, 0.26), (0.9, 0.26), (0.66, -0.02), *curve((0.66, -0.7), (0.62, -0.88), (0.42, -0.91))],
    [(0.3, -0.32), (1.02, -0.32)],
]
MANGYOU: list[list[list[ArrayLike]]] = [
    [[(-0.9, -1), (-0.9, 1), (0, -0.4), (0.9, 1), (0.9, -1)]],
    [[(-0.85, -1), (0, 1), (0.85, -1)], [(-0.55, -0.4), (0.55, -0.4)]],
    [[(-0.75, -1), (-0.75, 1), (0.75, -1), (0.75, 1)]],
    [[*arc(0, 0, 1, 50, 355), (0.2, -0.08)]],
    [[(-0.8, 1), (0, -0.1), (0.8, 1)], [(0, -0.1), (0, -1)]],
    [[*arc(0, 0, 1)]],
    [[(-0.75, 1), *arc(0, -0.25, 0.75, 180, 360), (0.75, 1)]],
]


def logo(canvas: Canvas) -> None:
    """A shut eye in headphones, and the name in both languages."""
    canvas.fill(HEADPHONES.at(-1.2, 0, 0.82), down(GILT, 0.8, -0.7))
    canvas.fill(SHUT_EYE.at(-1.2, 0, 0.82), "#f4f6fb")
    for x, strokes in ((0.3, MANG), (1.38, YOU)):
        canvas.fill(union(stroke(0.17, *each) for each in strokes).at(x, 0.2, 0.47), "#f4f6fb")
    for index, letter in enumerate(MANGYOU):
        word = union(stroke(0.36, *each) for each in letter)
        canvas.fill(word.at(-0.02 + 0.3 * index, -0.53, 0.1), "#ffd166")


def night(canvas: Canvas) -> None:
    """Behind the first question."""
    canvas.wash(NIGHT)
    stars(canvas, 110, -0.3, 2)
    canvas.fill(rect(0, 0.4, 1.8, 0.9), Fade(NIGHT))  # no star may look like a stroke of the logo
    halo(canvas, 0, 0.35, (1.9, 1.5, 1.15, 0.85), "#7f8fff0c")
    canvas.glow(0, -0.65, 1.9, "#ffa070b0", 0.3)
    canvas.fill(land(-0.48, 0.17, 4, 14, smooth=False), down("#3a2c6e #6a3f78", -0.3, -0.8))
    canvas.fill(land(-0.68, 0.08, 2), down("#221c52 #191540", -0.6, -1))
    pines = (
        PINE.at(x, -0.98, 0.22 + 0.13 * x * x + 0.06 * np.sin(17 * x)) for x in np.arange(1.05, 2.1, 0.17)
    )
    canvas.fill(land(-0.86, 0.04, 7) + union(pines).mirrored(), "#0b0f24")


def today(canvas: Canvas) -> None:
    canvas.wash("#e8506a #ff9a5c #ffe08a")
    canvas.fill(rays(14).at(0, -0.3), "#ffffff1c")
    halo(canvas, 0, -0.2, (1.05, 0.85), "#fff6c040")
    canvas.fill(disc(0, -0.2, 0.66), down("#fffef0 #ffe070", 0.45, -0.5))
    canvas.fill(CLOUD.at(-1.05, 0.42, 0.75) + CLOUD.at(1.15, 0.15, 0.6), "#fff0e0d0")
    canvas.fill(BIRD.at(0.75, 0.62, 0.12, 10) + BIRD.at(1.02, 0.74, 0.08), "#8a2850")
    canvas.fill(land(-0.42, 0.16, 8, 11, smooth=False), down("#d8506a #f08a6a", -0.25, -0.8))
    peak = poly((-1.5, -1), (-0.55, -0.5), (-0.35, -0.56), (0, -0.26), (0.5, -0.62), (0.7, -0.56), (1.6, -1))
    flag = stroke(0.03, (0, -0.28), (0, 0.26)) + poly((0, 0.27), (0.36, 0.14), (0, 0))
    canvas.fill(peak + flag + land(-0.85, 0.06, 2), down("#8a2850 #4a1844", 0, -1))


def honours(canvas: Canvas) -> None:
    canvas.wash("#3a1458 #7a1f62 #a82f5c")
    canvas.fill(rays(14).at(0, 0.1), "#ffffff10")
    canvas.glow(0, 0.15, 1.3, "#ffb060b0")
    leaf = poly(*curve((0, 0), (0.06, 0.12), (0, 0.27)), *curve((0, 0.27), (-0.06, 0.12), (0, 0)))
    sprig = leaf.at(0.95, 0, 1, -40) + leaf.at(0.95, 0, 0.9, 35)
    laurel = union(sprig.at(0, 0.1, 1, turn) for turn in range(-58, 25, 14))
    canvas.fill(laurel.mirrored(), down("#ffe08a #d8862c", 0.7, -0.8))
    handle = stroke(0.07, *curve((0.4, 0.52), (0.64, 0.5), (0.6, 0.2), (0.28, 0)))
    canvas.fill(handle.mirrored(), "#e8982c")
    half = poly(
        (0, 0.68), *curve((0.46, 0.68), (0.38, 0.12), (0.08, -0.2), (0.08, -0.4), (0.26, -0.54)), (0, -0.54)
    )
    canvas.fill(half.mirrored() + rect(0, 0.68, 1.02, 0.08, 0.04), down(GILT, 0.8, -0.5))
    canvas.fill(half, "#c06a1030")
    canvas.fill(star(5, 0.45).at(0, 0.28, 0.22), "#fffdf0")
    canvas.fill(rect(0, -0.66, 0.72, 0.26, 0.04), "#2a0f3a")
    canvas.fill(rect(0, -0.66, 0.36, 0.08, 0.02), "#ffd166")
    canvas.fill(
        SPARKLE.at(-0.42, 0.7, 0.16) + SPARKLE.at(1.3, 0.66, 0.09) + SPARKLE.at(-1.3, 0.3, 0.07), "#ffffff"
    )


def medal(edge: Shape, canvas: Canvas) -> None:
    """In greys, to be tinted."""
    canvas.fill(edge.at(0, -0.04, 0.94), "#707070")
    canvas.fill(edge.at(0, 0.02, 0.94), down("#ffffff #f0f0f0 #b0b0b0", 0.9, -0.9))
    canvas.fill(ring(0, 0, 0.64, 0.09), down("#888888 #ffffff", 0.7, -0.7))


def enamel(canvas: Canvas) -> None:
    """A medal's centre, to be tinted."""
    canvas.fill(disc(0, 0, 0.62), down("#e0e0e0 #707070", 0.6, -0.6))


def sign(shape: Shape, canvas: Canvas) -> None:
    canvas.fill(shape.at(size=0.42), "#ffffff")


EDGES = [
    disc(0, 0, 0.95),
    disc(0, 0, 0.85) + union(disc(0, 0.8, 0.2).at(turn=turn) for turn in range(0, 360, 30)),
    star(3, 1),
    star(8, 0.8),
    star(20, 0.88),
]
PAW = disc(0, -0.38, 0.52, 0.82) + (disc(0.28, 0.5, 0.22, 1.3) + disc(0.74, 0.08, 0.2, 1.25)).mirrored()
SIGNS = {
    "meteors": (HULL + WING).mirrored().at(0, -0.05, 1.1),
    "runner": PAW,
    "match3": PINE.at(0, -0.8, 1.9) + PINE.at(0.62, -0.72, 1.2).mirrored(),
    "arrows": ROUND_ARROW.at(turn=-45),
    "story": PAGE.at(0.06).mirrored().at(0, -0.15) + PAGE.at(0.06).mirrored().at(0, -0.55),
    "lobby": HEADPHONES + SHUT_EYE,
    "locked": rect(0, -0.3, 1.3, 0.95, 0.16) + stroke(0.2, (0.38, 0), *arc(0, 0.4, 0.38, 0, 180), (-0.38, 0)),
}
