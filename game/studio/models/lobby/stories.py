"""The stories' posters, and one for any story that a player adds."""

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
from game.studio.models.lobby.scenery import BIRD, CLOUD, SPARKLE, bars, halo, land, ring, skyline, stars

# On the ground at (0, 0), facing right, with her knees drawn up.
SITTING = (
    disc(0.07, 0.88, 0.15, 1.08)
    + disc(-0.1, 1.0, 0.085)
    + stroke(0.09, (0.05, 0.8), (0, 0.62))
    + blob((-0.04, 0.68), (0.12, 0.55), (0.12, 0.25), (0.14, 0.03), (-0.14, 0.02), (-0.19, 0.35))
    + stroke(0.18, (0, 0.1), (0.44, 0.4))
    + stroke(0.12, (0.47, 0.42), (0.7, 0.06))
    + stroke(0.075, (0.7, 0.04), (0.84, 0.035))
    + stroke(0.085, (0.02, 0.56), (0.24, 0.42), (0.42, 0.62))
)
PAGE = poly(*curve((0, 0), (0.4, 0.2), (1, 0.16)), *curve((0.84, 0.62), (0.35, 0.66), (0, 0.46)))


def linxia(canvas: Canvas) -> None:
    canvas.wash("#1d1a4a #7a3578 #f2798a #ffc08a")
    stars(canvas, 30, 0.4, 1)
    canvas.glow(-0.4, -0.1, 1.3, "#ffd0a0a0")
    zun = poly(*curve((0.13, -1), (0.08, 0), (0.1, 0.45)), (0, 0.45), (0, -1)).mirrored().at(-1.15)
    canvas.fill(skyline(-0.5, 0.6, 2)[0] + zun, down("#8a4480 #d8708a", 0.3, -0.7))
    blocks, windows = skyline(-0.72, 0.45, 5)
    canvas.fill(blocks, "#54295f")
    canvas.fill(windows, "#ffcf8a")
    frame = rect(0, -0.9, 4, 0.3) + rect(1.75, 0, 0.6, 2).mirrored()
    canvas.fill(frame + SITTING.at(-0.72, -0.76, 1.25), "#170f2b")
    canvas.glow(-0.2, 0.14, 0.42, "#fff0d0c0")
    canvas.fill(rect(0, 0, 0.09, 0.2, 0.02).at(-0.17, 0.11, 1, -18), "#ffffff")
    for x, y, width, colour in (
        (0.5, 0.08, 0.66, "#fff4ec"),
        (0.85, 0.4, 0.8, "#ffb35c"),
        (0.42, 0.72, 0.56, "#ffd3dc"),
    ):
        left = x - width / 2
        tail = poly((left + 0.03, y), (left - 0.06, y - 0.15), (left + 0.16, y - 0.1))
        canvas.fill(rect(x, y, width, 0.24, 0.1) + tail, colour)
        canvas.fill(bars((0.05, 0.1, 0.15, 0.08, 0.13, 0.06, 0.1), width / 10).at(x, y), "#7a3578")
    canvas.fill(disc(1.24, 0.52, 0.07), "#ff3d4f")


def yinian(canvas: Canvas) -> None:
    canvas.wash("#1a0d14 #4a1e1a #8a4420")
    canvas.glow(0, 0.15, 1.6, "#f2a83cd0")
    halo(canvas, 0, 0.3, (1.25, 0.95, 0.68, 0.44), "#ffe2a01c")
    curtain = poly((2, 1), *curve((1.05, 1), (1.4, 0.3), (1.68, -0.1), (1.6, -1)), (2, -1))
    canvas.fill(curtain.mirrored(), down("#2a0a12 #5a1420", 1, -1))
    judge = disc(0, 0.62, 0.115) + blob(
        (0, 0.5), (0.17, 0.38), (0.23, -0.1), (0, -0.3), (-0.23, -0.1), (-0.17, 0.38)
    )
    seats = ((-1.25, 1.1), (-0.88, 0.92), (-0.55, 0.76), (0.42, 0.66), (0.68, 0.8), (0.98, 0.95), (1.32, 1.1))
    canvas.fill(union(judge.at(x, -0.56, size) for x, size in seats), down("#24100f #3d1a14", 0.2, -0.6))
    fork = stroke(0.085, (-0.15, 0.78), *arc(0, 0.1, 0.15, 180, 360), (0.15, 0.78))
    fork += stroke(0.085, (0, -0.06), (0, -0.46)) + disc(0, -0.47, 0.07)
    canvas.fill(fork.at(0.02, -0.015), "#8a4a14")
    canvas.fill(fork, down("#ffffff #ffeab0 #f2c060", 0.8, -0.5))
    for radius, colour in ((0.34, "#fff3d0e0"), (0.48, "#fff3d080")):
        canvas.fill(stroke(0.026, *arc(0, 0.5, radius, -24, 24)).mirrored(), colour)
    canvas.fill(rect(0, -0.8, 4, 0.48), "#160a0c")

    def key(left: float, right: float, end: float, spread: float) -> Shape:
        return poly((left, -0.62), (right, -0.62), (right * spread, end), (left * spread, end))

    whites = union(key(n * 0.19 + 0.007, n * 0.19 + 0.183, -1, 1.3) for n in range(-11, 11))
    canvas.fill(whites, Fade("#8a5a38 #fff0cc #8a5a38", (-2, 0), (2, 0)))
    blacks = (
        key(n * 0.19 - 0.05, n * 0.19 + 0.05, -0.85, 1.18) for n in range(-10, 11) if n % 7 not in (0, 3)
    )
    canvas.fill(union(blacks), "#160a0c")


def shouye(canvas: Canvas) -> None:
    canvas.wash("#04141f #0c4048 #3fa88a")
    stars(canvas, 40, 0, 3)
    halo(canvas, 0.55, 0.42, (0.85, 0.64), "#bff5dc18")
    canvas.fill(disc(0.55, 0.42, 0.45), down("#f0fff0 #9fe6c4", 0.85, 0))
    canvas.fill(CLOUD.at(1.05, 0.25, 0.9) + CLOUD.at(-1.1, 0.5, 0.8), "#2a7a70c0")
    canvas.fill(skyline(-0.6, 0.6, 7)[0], down("#0f4a4c #24806f", 0, -0.8))
    tower = rect(0, -0.1, 0.84, 1.6) + rect(-0.12, 0.75, 0.4, 0.14) + rect(0, -0.55, 1.7, 0.6)
    canvas.fill(tower + stroke(0.018, (-0.2, 0.8), (-0.2, 0.97)), "#061c24")
    panes = (rect(x, y, 0.1, 0.09) for x in (-0.27, -0.09, 0.09, 0.27) for y in np.arange(-0.12, 0.6, 0.17))
    canvas.fill(union(panes), "#12424a")
    canvas.fill(rect(-0.09, 0.39, 0.1, 0.09), "#ffd166")
    canvas.fill(rect(0, -0.9, 4, 0.3), "#04141a")
    for x, colour in ((-0.55, "#ffc45c"), (0.55, "#6ff0c0")):
        canvas.glow(x, -0.58, 0.5, f"{colour}90")
        canvas.fill(rect(x, -0.56, 0.22, 0.38), colour)
        spill = poly((x - 0.11, -0.75), (x + 0.11, -0.75), (x * 1.6 + 0.35, -1), (x * 1.6 - 0.35, -1))
        canvas.fill(spill, down(f"{colour}b0 {colour}10", -0.75, -1))
    canvas.glow(0, -0.62, 0.42, "#8fe6c8d0")
    guard = disc(0, 0.86, 0.1) + rect(0.02, 0.93, 0.28, 0.05, 0.02) + rect(0, 0.53, 0.3, 0.44, 0.08)
    guard += stroke(0.11, (0.07, 0.35), (0.1, 0)).mirrored() + stroke(0.08, (-0.14, 0.68), (-0.22, 0.38))
    guard += stroke(0.08, (0.12, 0.68), (0.28, 0.6), (0.24, 0.8)) + stroke(0.025, (0.25, 0.8), (0.25, 1.02))
    canvas.fill(guard.at(0, -0.94, 0.58), "#020a0e")


def houzhen(canvas: Canvas) -> None:
    canvas.wash("#4f93b8 #a9d6e5 #e2f3f2")
    halo(canvas, 0, 0.28, (1.3, 1.02, 0.78), "#ffffff22")
    canvas.fill(disc(0.03, 0.25, 0.6), "#2c5f8a40")
    canvas.fill(disc(0, 0.28, 0.6), "#1f4468")
    canvas.fill(disc(0, 0.28, 0.54), down("#ffffff #dcecf2", 0.8, -0.3))
    ticks = union(rect(0, 0.46, 0.025, 0.08, 0.01).at(0, 0.28, 1, 30 * hour) for hour in range(12))
    canvas.fill(poly((0, 0.28), *arc(0, 0.28, 0.4, 90, 30)), "#ff8f7a70")
    canvas.fill(ticks + stroke(0.04, (0, 0.66), (0, 0.28), (-0.22, 0.41)), "#1f4468")
    canvas.fill(disc(0, 0.28, 0.045), "#f2604c")
    canvas.fill(rect(0, -0.93, 4, 0.2), down("#5f9ab8 #3a6f94", -0.83, -1))
    chair = rect(0, -0.46, 0.36, 0.3, 0.07) + rect(0, -0.66, 0.4, 0.07, 0.03)
    canvas.fill(stroke(0.03, (1.4, -0.86), (1.4, -0.71), (0, -0.71)).mirrored(), "#1f4468")
    canvas.fill(union(chair.at(0.46 * seat) for seat in range(-3, 4)), "#3f86b0")
    sitter = (
        disc(0, 0.56, 0.115)
        + rect(0, 0.21, 0.32, 0.46, 0.12)
        + stroke(0.1, (0.07, 0), (0.06, -0.22)).mirrored()
    )
    canvas.fill(sitter.at(-0.92, -0.64), "#f2604c")
    hat = rect(0, 0.65, 0.36, 0.035, 0.015) + rect(0, 0.74, 0.2, 0.18, 0.02)
    cane = stroke(0.025, (0.26, -0.2), *arc(0.21, 0.2, 0.05, 0, 180))
    canvas.fill((sitter + hat + cane).at(0.92, -0.62, 1.12), "#16304f")
    canvas.fill(poly((0, 0), (0.06, 0.1), (-0.06, 0.1), (0, 0)).at(0.92, -0.38), "#ffd166")
    canvas.fill(poly((0, 0), (0.06, -0.1), (-0.06, -0.1)).at(0.92, -0.38), "#ffd166")


def yisheng(canvas: Canvas) -> None:
    canvas.wash("#16262e #4a4a48 #d08a54 #ffd28a")
    canvas.glow(-0.3, -0.2, 1.5, "#ffd28ab0")
    canvas.fill(land(-0.55, 0.1, 3), down("#a8683f #6a4432", -0.45, -0.9))
    canvas.fill(land(-0.8, 0.07, 6, 6), "#1d2224")
    phone = partial(Shape.at, x=-0.45, y=-0.08, turn=9)
    canvas.fill(phone(rect(0, 0, 0.86, 1.56, 0.13)), "#12181c")
    canvas.fill(phone(rect(0, 0.02, 0.74, 1.26, 0.04)), down("#fff3d6 #ffc070", 0.6, -0.7))
    canvas.fill(phone(rect(0, 0.71, 0.2, 0.025, 0.012) + ring(0, -0.69, 0.04, 0.012)), "#4a5558")
    canvas.fill(phone(bars((0.1, 0.24, 0.46, 0.3, 0.58, 0.34, 0.16), 0.088)), "#8a4424")
    canvas.fill(phone(rect(0.17, 0.53, 0.22, 0.11, 0.02) + rect(0.29, 0.53, 0.03, 0.05)), "#5a3420")
    canvas.fill(phone(rect(0.17, 0.53, 0.19, 0.08, 0.01)), "#fff3d6")
    canvas.fill(phone(rect(0.105, 0.53, 0.045, 0.064)), "#e8402f")
    canvas.fill(phone(disc(0, -0.45, 0.085)), "#e8402f")
    for x, y in curve((0.05, 0), (0.45, 0), (0.85, 0.2), (1.2, 0.65))[::3]:
        canvas.fill(disc(x, y - 0.12, 0.012), "#fff3d6b0")
    flock = (
        (0.24, 0.12, 0.11, 5),
        (0.55, 0.22, 0.17, 20),
        (0.92, 0.5, 0.27, 24),
        (0.42, 0.6, 0.12, -8),
        (1.25, 0.12, 0.13, 10),
    )
    canvas.fill(union(BIRD.at(*each) for each in flock), "#fff6e0")


def fu(canvas: Canvas) -> None:
    canvas.wash("#141042 #4a35a0 #c79cf0 #c79cf0")
    stars(canvas, 70, 0, 5)
    halo(canvas, 0, 0.12, (1.05, 0.8), "#f0e0ff1c")
    canvas.fill(disc(0, 0.12, 0.58), down("#fffbea #f0d0f5", 0.7, -0.4))
    block = partial(Shape.at, x=-1.25, y=-0.25, turn=7)
    canvas.fill(block(rect(0, 0, 0.5, 0.9) + poly((-0.31, 0.45), (0.31, 0.45), (0, 0.65))), "#372a80")
    canvas.fill(block(union(rect(x, y, 0.1, 0.13) for x in (-0.11, 0.11) for y in (0.06, 0.29))), "#8f7ad8")
    canvas.fill(land(-0.36, 0.025, 1, 14), down("#5a62c8 #1a3a78", -0.35, -0.9))
    glints = ((-0.6, 1), (-0.68, 0.7), (-0.76, 0.45))
    canvas.fill(union(rect(0, y, long, 0.025, 0.012) for y, long in glints), "#f0e0ff90")
    orbit = partial(Shape.at, x=0, y=-0.05, turn=10)
    canvas.fill(orbit(stroke(0.012, *arc(0, 0, 1.1, squash=0.3))), "#bff0e4b0")
    bed = (
        rect(0, 0, 1.05, 0.13, 0.04) + rect(-0.52, 0.12, 0.06, 0.44, 0.03) + rect(0.52, 0.06, 0.06, 0.3, 0.03)
    )
    sleeper = disc(-0.2, 0.6, 0.1) + stroke(0.2, (-0.18, 0.38), (-0.14, 0.12))
    sleeper += stroke(0.06, (-0.14, 0.42), (0.06, 0.48), (0.26, 0.66))
    quilt = blob((-0.1, 0.14), (0.14, 0.24), (0.42, 0.12), (0.15, 0)) + disc(-0.39, 0.1, 0.11, 0.6)
    canvas.fill((bed + sleeper + quilt).at(0, -0.44, 1, -3), "#150f3a")
    canvas.fill(land(-0.86, 0.06, 4, 11), down("#1d4f80 #0d2450", -0.8, -1))
    lights = (
        (5, "#7ff5d8"),
        (62, "#ffd166"),
        (140, "#ff9ec0"),
        (195, "#7ff5d8"),
        (235, "#ffd166"),
        (312, "#ff9ec0"),
    )
    for angle, colour in lights:
        x, y = orbit(poly(*arc(0, 0, 1.1, angle, angle, 0.3))).outlines[0][0]
        canvas.glow(x, y, 0.26, colour)
        canvas.fill(ring(x, y, 0.1, 0.012), colour)
        canvas.fill(disc(x, y, 0.05), "#ffffff")


def own(canvas: Canvas) -> None:
    canvas.wash("#17233f #2f4f78 #5f8fae")
    stars(canvas, 40, -0.2, 8)
    canvas.glow(0, -0.1, 1.3, "#ffe6b0a0")
    halo(canvas, 0, -0.2, (1.3, 1, 0.72), "#ffffff10")
    canvas.fill(PAGE.mirrored().at(0, -0.9, 1.1), "#17233f")
    canvas.fill(PAGE.at(0, -0.8), Fade("#d8c4a0 #fffaf0 #fffaf0", (0, 0), (0.9, 0)))
    canvas.fill(PAGE.flipped().at(0, -0.8), Fade("#c0a884 #f5ead4 #f5ead4", (0, 0), (-0.9, 0)))
    rows = (stroke(0.02, *curve((0.14, y), (0.42, y + 0.11), (0.78, y + 0.1))) for y in (-0.6, -0.5, -0.4))
    canvas.fill(union(rows).mirrored(), "#a8906c")
    wave = bars((0.12, 0.3, 0.56, 0.36, 0.8, 0.46, 0.62, 0.28, 0.12), 0.14)
    canvas.fill(wave.at(0, 0.36), down("#ffffff #ffd166", 0.7, 0))
    canvas.fill(SPARKLE.at(0.85, 0.55, 0.11) + SPARKLE.at(-0.8, 0.25, 0.08), "#fff3d0")
