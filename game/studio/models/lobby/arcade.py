"""The four games' posters. Each subject stands right of the centre, as a start screen writes on the left."""

from functools import partial

import numpy as np

from game.studio.models.lobby.paint import (
    Canvas,
    Fade,
    Shape,
    arc,
    blob,
    curve,
    disc,
    down,
    poly,
    rect,
    stroke,
    union,
)
from game.studio.models.lobby.scenery import BIRD, CLOUD, PINE, SPARKLE, halo, land, ring, stars

HULL = poly((0, 1), (0.13, 0.62), (0.22, -0.1), (0.17, -0.6), (0, -0.52))
WING = poly((0.12, 0.3), (0.86, -0.34), (0.9, -0.62), (0.15, -0.42))
ARROW = poly((0, 0.9), (0.72, 0.08), (0.28, 0.08), (0.28, -0.8), (-0.28, -0.8), (-0.28, 0.08), (-0.72, 0.08))
ROUND_ARROW = ARROW + stroke(0.14, *ARROW.outlines[0], ARROW.outlines[0][0])
FUR, SOOT = "#fffaf0", "#1d2233"


def meteors(canvas: Canvas) -> None:
    canvas.wash("#0b0a2e #23145a #5a1f6e")
    canvas.glow(1.5, 0.9, 1.9, "#e0457bb0")
    canvas.glow(-0.6, -1, 1.8, "#1f7fd0a0")
    stars(canvas, 130)
    planet = disc(-1.05, -1.5, 1.2)
    canvas.glow(-1.05, -1.5, 1.7, "#6fe3ff")
    canvas.fill(planet, Fade("#8fe6ff #2c6fd0 #141a55", (-0.5, -0.4), (-1.1, -1.1)))
    for radius in (1.5, 1.7, 1.86):
        canvas.fill(ring(-1.5, -2.5, radius + 0.25, 0.07), "#0b104030", planet)
    for x, y, size in ((-0.75, 0.55, 0.1), (1.6, -0.4, 0.08), (-0.05, 0.8, 0.045), (1.05, 0.42, 0.23)):
        _meteor(canvas, x, y, size)
    halo(canvas, 0.3, -0.18, (0.98, 0.82, 0.68), "#6fe3ff16")
    canvas.fill(ring(0.3, -0.18, 0.68, 0.012), "#9ff0ff90")
    canvas.glow(0.83, 0.25, 0.4, "#fff3c4")
    canvas.fill(stroke(0.04, *arc(0.3, -0.18, 0.68, 8, 70)), "#e6fdff")
    ship = partial(Shape.at, x=0.3, y=-0.18, size=0.56, turn=-42)
    for width, length, colours in ((0.15, 2.6, "#39c6ff #39c6ff00"), (0.07, 1.7, "#ffffff #bff4ff40")):
        flame = poly((0.3 - width, -0.55), (0.3 + width, -0.55), (0.3, -length)).mirrored()
        canvas.fill(ship(flame), Fade(colours, (0.1, -0.4), (-0.6, -1.2)))
    canvas.fill(ship(WING), "#d5def5")
    canvas.fill(ship(WING.flipped()), "#8e9fd4")
    canvas.fill(ship(poly((0.74, -0.2), (0.86, 0.12), (0.95, -0.68), (0.74, -0.58)).mirrored()), "#ff8a4c")
    canvas.fill(ship(rect(0.3, -0.36, 0.2, 0.5, 0.07).mirrored()), "#39447e")
    canvas.fill(ship(HULL), "#ffffff")
    canvas.fill(ship(HULL.flipped()), "#c2cdee")
    canvas.fill(ship(disc(0, 0.25, 0.09, 2.8)), down("#7fe9ff #1c4fa8", 0.05, -0.2))


def _meteor(canvas: Canvas, x: float, y: float, size: float) -> None:
    place = partial(Shape.at, x=x, y=y, size=size, turn=36)
    far = (x + 6 * size, y + 4.4 * size)
    canvas.glow(x, y, 3 * size, "#ff8a4ca0")
    canvas.fill(
        place(poly(*arc(0, 0, 1.25, 80, 280), (9, 0))), Fade("#ffb14c #ff5a4cb0 #ff3d7f00", (x, y), far)
    )
    streaks = union(
        stroke(0.3, (0, side), (end, side * 0.8)) for side, end in ((0.7, 3), (0, 5), (-0.7, 3.8))
    )
    canvas.fill(place(streaks), Fade("#fff3c4 #ffd16600", (x, y), far))
    rock = poly((1, 0.1), (0.6, 0.8), (-0.2, 1), (-0.85, 0.55), (-1, -0.25), (-0.45, -0.92), (0.5, -0.85))
    canvas.fill(place(rock), Fade("#ffcf8a #a8483c #47203f", (x - size, y - size), (x + size, y + size)))
    canvas.fill(place(disc(0.25, 0.3, 0.26) + disc(-0.35, -0.25, 0.18) + disc(0.3, -0.45, 0.13)), "#47203f70")


def runner(canvas: Canvas) -> None:
    canvas.wash("#2b8fd8 #8fdcf0 #ffeec2 #ffd9a0 #ffd9a0")
    halo(canvas, 0.45, 0.2, (1.15, 0.9, 0.68), "#fffbe028")
    for x, y, size in ((-1.1, 0.66, 0.8), (1.55, 0.72, 0.6)):
        canvas.fill(CLOUD.at(x, y, size), "#ffffffc0")
    canvas.fill(land(0.16, 0.32, 4, 12, smooth=False), down("#6fa9d6 #cfeae6", 0.45, -0.2))
    canvas.fill(land(-0.06, 0.17, 8, 15, smooth=False), down("#4a9db0 #a9dfc6", 0.1, -0.35))
    canvas.fill(land(-0.24, 0.06, 2), down("#6cc47c #2c8f62", -0.2, -1))
    left = curve((0.1, -0.22), (-0.3, -0.36), (-0.1, -0.55), (-0.75, -0.8), (-1.1, -1.05))
    right = curve((1.75, -1.05), (1.35, -0.72), (0.95, -0.5), (0.2, -0.35), (0.25, -0.22))
    canvas.fill(stroke(0.05, *left[4:]) + stroke(0.05, *right[:-4]), "#f3dfa2")
    river = poly(*left, *right)
    canvas.fill(river, down("#c9f6ff #3fb7ea #1672c4", -0.22, -1))
    ripples = (
        (0.15, -0.5, 0.25),
        (0.85, -0.66, 0.3),
        (-0.35, -0.88, 0.35),
        (1.05, -0.9, 0.4),
        (0.4, -0.95, 0.2),
    )
    canvas.fill(union(rect(x, y, long, 0.018, 0.009) for x, y, long in ripples), "#ffffff90", river)
    far = [
        (x, -0.3, 0.26 + 0.07 * np.sin(x * 23)) for x in (*np.arange(-2, -0.45, 0.14), *np.arange(1, 2, 0.14))
    ]
    canvas.fill(union(PINE.at(*each) for each in far), "#2f9478")
    middle = ((-1.0, -0.62, 0.62), (-1.35, -0.66, 0.8), (1.4, -0.55, 0.6))
    canvas.fill(union(PINE.at(*each) for each in middle), down("#23866a #14604f", 0.1, -0.7))
    near = ((-1.75, -1.05, 1.55), (1.85, -1, 1.4))
    canvas.fill(union(PINE.at(*each) for each in near), down("#12604f #0a3838", 0.4, -1))
    canvas.fill(disc(0.45, -0.78, 0.36, 0.14), "#0d4f9a60")
    for x, y, size in ((-0.1, -0.6, 0.035), (-0.2, -0.48, 0.024), (0.04, -0.52, 0.02), (-0.28, -0.64, 0.022)):
        canvas.fill(disc(x, y, size), "#ffffff")
    _panda(canvas)
    bird = partial(Shape.at, x=1.12, y=-0.46, size=0.2, turn=8)
    canvas.fill(bird(poly((-0.6, 0.22), (-1.35, 0.05), (-0.6, -0.02))), SOOT)
    canvas.fill(bird(disc(0.1, -0.08, 0.6, 0.55)), "#ff8a3c")
    back = disc(-0.42, 0.15, 0.3) + poly(
        (-0.3, 0.1), (0.25, 1.05), (0.8, 1.15), (0.5, 0.2), (1.2, 0), (0.4, -0.08)
    )
    canvas.fill(bird(back), "#1450c8")
    canvas.fill(bird(disc(-0.5, 0.2, 0.07)), FUR)
    canvas.fill(BIRD.at(-0.55, 0.55, 0.07) + BIRD.at(-0.35, 0.68, 0.05, 10), "#1f5f9a")


def _panda(canvas: Canvas) -> None:
    place = partial(Shape.at, x=0.42, y=0.05, size=0.62, turn=-8)
    canvas.fill(place(stroke(0.27, (0.1, -0.45), (0.5, -0.5), (0.58, -0.78))), SOOT)
    canvas.fill(place(stroke(0.23, (0.2, 0.05), (0.62, -0.08), (0.86, 0.1))), SOOT)
    tail = poly(
        *curve((0, 0.3), (-0.45, 0.5), (-0.8, 0.42), (-1.25, 0.66)),
        (-1.1, 0.42),
        *curve((-1.28, 0.3), (-0.85, 0.2), (-0.45, 0.28), (0, 0.12)),
    )
    canvas.fill(place(tail), "#e8402f")
    canvas.fill(
        place(disc(-0.52, -0.36, 0.12) + disc(-0.03, -0.2, 0.48, 1.05)), down(f"{FUR} #cdd8e8", 0, -0.45)
    )
    canvas.fill(place(stroke(0.29, (-0.2, -0.52), (-0.48, -0.78), (-0.8, -0.72))), SOOT)
    canvas.fill(place(stroke(0.25, (0.1, 0.1), (-0.42, 0.04), (-0.66, -0.12))), SOOT)
    canvas.fill(place(stroke(0.17, *curve((-0.18, 0.26), (0.15, 0.08), (0.5, 0.18)))), "#ff5340")
    canvas.fill(place(disc(-0.14, 0.92, 0.16) + disc(0.52, 0.93, 0.15)), SOOT)
    canvas.fill(place(disc(0.2, 0.56, 0.48, 0.86)), down(f"#ffffff {FUR} #e3e6ee", 0.65, 0.1))
    patch = disc(0, 0, 0.1, 1.35)
    canvas.fill(place(patch.at(0.1, 0.58, 1, -25) + patch.at(0.47, 0.58, 0.9, 25)), SOOT)
    canvas.fill(place(disc(0.13, 0.61, 0.038) + disc(0.47, 0.61, 0.035)), "#ffffff")
    canvas.fill(place(disc(0.31, 0.44, 0.06, 0.7) + stroke(0.028, *arc(0.3, 0.4, 0.1, 215, 325))), SOOT)
    canvas.fill(place(disc(-0.04, 0.4, 0.07, 0.6)), "#ff9a9a90")


def match3(canvas: Canvas) -> None:
    canvas.wash("#1c7a5c #7fcf6a #f2f5a0")
    canvas.glow(0.4, 0.3, 1.7, "#fffbc0d0")
    dice = np.random.default_rng(3)
    for count, width, colours in ((13, 0.05, "#3f9f6a70 #9fd87a50"), (7, 0.12, "#1f7a58b0 #5fb868a0")):
        across = np.linspace(-1.9, 1.9, count) + dice.uniform(-0.12, 0.12, count)
        trunk = rect(0, 0, width, 2.2) + stroke(width / 2, (0, 0.35), (0.25, 0.8))
        canvas.fill(
            union((trunk if n % 2 else trunk.flipped()).at(x) for n, x in enumerate(across)), Fade(colours)
        )
    for top, colour in ((0.98, "#238a5a"), (1.14, "#11573f")):
        crowns = (disc(x, top - 0.06 * x * x, dice.uniform(0.2, 0.32)) for x in np.arange(-2, 2.2, 0.3))
        canvas.fill(union(crowns), colour)
    canvas.fill(land(-0.55, 0.1, 5), down("#8fd460 #3f9f52", -0.45, -1))
    canvas.fill(land(-0.8, 0.1, 9, 6), down("#2f8f4e #14603f", -0.7, -1))
    for x, y in dice.uniform((-1.9, -0.95), (1.9, -0.75), (16, 2)):
        canvas.fill(union(disc(0, 0.027, 0.02).at(x, y, 1, 72 * petal) for petal in range(5)), "#fff1f4")
        canvas.fill(disc(x, y, 0.014), "#ffc53d")
    for paint, x, y, size, turn, tile in (
        (_frog, -0.34, -0.17, 0.36, 11, "#e4ffd0 #a5e67e"),
        (_rabbit, 1.1, -0.17, 0.36, -11, "#ffd3e4 #ff8fb8"),
        (_chick, 0.38, 0.04, 0.44, 0, "#fffbe0 #ffe08a"),
    ):
        square = rect(0, 0, 2, 2, 0.45)
        canvas.fill(square.at(x, y - 0.06, size * 1.06, turn), "#0c4a3570")
        canvas.fill(square.at(x, y, size * 1.06, turn), "#ffffff")
        canvas.fill(square.at(x, y, size * 0.98, turn), down(tile, y + size, y - size))
        for shape, colour in paint():
            canvas.fill(shape.at(x, y, size, turn), colour)
    for sparkle in (
        (-0.22, 0.47, 0.13),
        (0.98, 0.5, 0.16),
        (1.25, 0.38, 0.07),
        (0.02, -0.6, 0.08),
        (0.8, -0.6, 0.06),
    ):
        canvas.fill(SPARKLE.at(*sparkle), "#ffffff")


def _eyes(x: float, y: float) -> list[tuple[Shape, str]]:
    return [
        (disc(x, y, 0.11, 1.15).mirrored(), SOOT),
        (disc(x + 0.03, y + 0.05, 0.04) + disc(0.03 - x, y + 0.05, 0.04), FUR),
    ]


def _frog() -> list[tuple[Shape, str]]:
    return [
        (disc(0, -0.17, 0.8, 0.7) + disc(0.4, 0.36, 0.3).mirrored(), "#3fae49"),
        (disc(0.4, 0.37, 0.2).mirrored(), FUR),
        *_eyes(0.39, 0.36),
        (stroke(0.06, *arc(0, 0.15, 0.55, 225, 315)), "#17552b"),
        (disc(0.56, -0.15, 0.11, 0.7).mirrored(), "#ffb0a0"),
    ]


def _rabbit() -> list[tuple[Shape, str]]:
    return [
        (disc(0, -0.3, 0.64, 0.82) + disc(0, 0, 0.18, 2.4).at(0.3, 0.44, 1, -10).mirrored(), "#ffffff"),
        (disc(0, 0, 0.085, 3.3).at(0.31, 0.47, 1, -10).mirrored(), "#ff9ec0"),
        *_eyes(0.26, -0.22),
        (disc(0, -0.42, 0.08, 0.7), "#f0608f"),
        (disc(0.43, -0.46, 0.1, 0.7).mirrored(), "#ffc4d6"),
    ]


def _chick() -> list[tuple[Shape, str]]:
    tuft = union(disc(0, 0.16, 0.08, 2.4).at(0, 0.5, 1, turn) for turn in (-35, 0, 35))
    return [
        (disc(0, -0.12, 0.73, 0.95) + tuft, "#f5a400"),
        (disc(0, -0.06, 0.69, 0.92), "#ffc82e"),
        *_eyes(0.28, 0.04),
        (blob((-0.19, -0.18), (0, -0.08), (0.19, -0.18), (0, -0.36)), "#f2601f"),
        (disc(0.47, -0.22, 0.12, 0.7).mirrored(), "#ff9a5c"),
    ]


def arrows(canvas: Canvas) -> None:
    canvas.wash("#123a63 #0e2244 #0a1430")
    canvas.glow(0.9, 0.5, 1.9, "#1fa8b8b0")
    board = partial(Shape.at, x=0.2, y=-0.3, size=0.56, turn=24)
    for column in range(-4, 5):
        for row in range(-3, 4):
            alpha = int(70 * np.exp(-(column**2 + 2 * row**2) / 9))
            canvas.fill(board(rect(column, row, 0.9, 0.9, 0.14)), f"#a9d8ff{alpha + 4:02x}")
    for column, row, turn, face, side in (
        (-1, 1, 0, "#45dcf0", "#1682a8"),
        (0, -1, 180, "#ff7b72", "#b03648"),
        (-2, -0, 0, "#b79cff", "#6a4fc0"),
        (1, -1, -90, "#6fe38a", "#23935a"),
        (0, 1, 90, "#ff9ec0", "#b84a80"),
        (2, -1, 180, "#45dcf0", "#1682a8"),
    ):
        piece = board(ROUND_ARROW.at(column, row, 0.38, turn))
        canvas.fill(piece.at(0, -0.04), side)
        canvas.fill(piece, face)
    canvas.glow(0.95, 0.1, 1, "#ffd95a70")
    canvas.fill(board(rect(-0.2, 0, 2.6, 0.5)), Fade("#ffd95a00 #ffd95ad0", (-0.5, -0.6), (0.7, -0.08)))
    speed = stroke(0.035, (-0.4, 0.38), (0.9, 0.38)) + stroke(0.035, (0, -0.38), (1, -0.38))
    canvas.fill(board(speed), Fade("#ffffff00 #ffffff", (-0.1, -0.4), (0.7, -0.08)))
    flying = board(ROUND_ARROW.at(1.35, 0.05, 0.92, -90))
    canvas.fill(flying.at(0.02, -0.07), "#c2761a")
    canvas.fill(flying, down("#fff6c0 #ffd95a #ffb52e", 0.45, -0.3))
    for sparkle in ((1.42, 0.5, 0.11), (1.1, 0.66, 0.06), (1.55, 0.16, 0.05)):
        canvas.fill(SPARKLE.at(*sparkle), "#fffbe0")
