"""The Quest's pieces, rivals and five landscapes, in the manner of Forest Match's own and from its parts."""

from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from game.studio.models.kit import Array, Mesh, ball, join, lathe, sheet
from game.studio.models.match3 import (
    DARK,
    band,
    cheeks,
    chick,
    darker,
    dome,
    eyes,
    facets,
    flat,
    portrait,
    ring,
    rounded,
    smile,
    spot,
    stone,
    tile,
)

GOLD, NIGHT = "#ffcf3f", "#27346e"


def stroke(points: ArrayLike, width: ArrayLike, colour: str, front: float) -> Mesh:
    """A line through points in x and z, of one width or of one for each point."""
    path = np.asarray(points, float)
    along = np.gradient(path, axis=0)
    side = (
        along[:, ::-1] * (-1, 1) / np.linalg.norm(along, axis=1, keepdims=True) * np.reshape(width, (-1, 1))
    )
    return sheet([np.insert(path + side * at, 1, -front, axis=1) for at in (-0.5, 0.5)], colour)


def arc(x: float, z: float, radius: ArrayLike, start: float, end: float, steps: int = 24) -> Array:
    angles = np.radians(np.linspace(start, end, steps))
    return np.asarray(
        np.stack([np.cos(angles), np.sin(angles)], axis=1) * np.reshape(radius, (-1, 1)) + (x, z)
    )


def blade(x: float, z: float, length: float, lean: float, colour: str, front: float) -> Mesh:
    """A pointed leaf or feather that grows from a point, `lean` degrees clockwise from straight up."""
    rise = np.linspace(0, 1, 9)
    spine = np.stack([0 * rise, rise * length], axis=1)
    shape = stroke(spine, 0.5 * length * np.sin(np.pi * rise) ** 0.8 + 1e-4, colour, front)
    vein = darker(stroke(spine[:-1], 0.035 * length, colour, front + 0.002), 0.7)
    return (shape + vein).turned(y=lean).moved(x, 0, z)


def badge(ground: str, *parts: Mesh) -> Mesh:
    """A special: dark, in a gold sunburst, where every animal's tile is pale."""
    rays = ring(48) * (0.46 + 0.025 * (-1) ** (np.arange(48) // 2))[:, None]
    return tile(rays, GOLD, spot((0, -0.01, 0.015), 0.405, 0.395, ground, 36), *parts)


def pointers() -> Mesh:
    """To left and right."""
    head = np.array([(0.36, -0.11), (0.5, 0.01), (0.36, 0.13)])
    return (
        flat(head, "#ffffff", 0.34) + flat((head - (0.41, 0.01)) * 1.45 + (0.405, 0.01), DARK, 0.33)
    ).mirrored()


# Pieces


def hawk() -> Mesh:
    brown = "#b9722f"
    wing = join([blade(0.06, -0.08, 0.36 - 0.03 * n, 42 + 22 * n, brown, 0.02 - 0.004 * n) for n in range(4)])
    return badge(
        NIGHT,
        wing.mirrored(),
        *(blade(0, -0.14, 0.24, lean, "#f3e3c3", 0.01 + lean / 9e4) for lean in (158, 180, 202)),
        dome((0, 0.04, -0.08), 0.12, 0.16, "#8c5220"),
        dome((0, 0.13, 0.13), 0.165, 0.15, "#fffaf0"),
        eyes(0.075, 0.15, 0.03),
        flat([(0.02, 0.17), (0.13, 0.205), (0.13, 0.228), (0.02, 0.195)], DARK, 0.335).mirrored(),
        flat([(0, -0.03), (0.055, 0.09), (0, 0.135), (-0.055, 0.09)], "#ffb000", 0.32),
        pointers(),
    )


def squirrel() -> Mesh:
    red, cream = "#e2762e", "#ffe9c8"
    return badge(
        "#14594e",
        stroke(
            arc(0.17, 0.02, np.linspace(0.2, 0.09, 24), -110, 150),
            np.hanning(28)[2:-2] * 0.15 + 0.05,
            "#f59a4a",
            0.01,
        ),
        dome((-0.07, 0.03, -0.17), 0.15, 0.16, red),
        spot((-0.07, 0.14, -0.2), 0.08, 0.1, cream),
        join(
            [
                blade(0.09, 0.13, 0.2, 18, "#b8521a", 0.04).mirrored(),
                dome((0, 0.15, 0.05), 0.185, 0.155, red),
                spot((0, 0.27, -0.02), 0.1, 0.06, cream),
                eyes(0.085, 0.075, 0.03),
                spot((0, 0.3, 0.005), 0.025, 0.018, DARK),
                flat([(-0.022, -0.1), (0.022, -0.1), (0.022, -0.045), (-0.022, -0.045)], "#ffffff", 0.3),
            ]
        ).moved(-0.07),
        pointers().turned(y=90),
    )


def bee() -> Mesh:
    wings = spot((0.025, 0.28, 0.06), 0.035, 0.045, "#e8f6ff").mirrored()
    stripes = spot((0.022, 0.36, 0), 0.011, 0.042, DARK).mirrored()
    return join([wings, dome((0, 0.3, 0), 0.065, 0.045, "#ffe14d"), stripes])


def hive() -> Mesh:
    coils = ((-0.2, 0.25), (-0.08, 0.275), (0.04, 0.255), (0.15, 0.2), (0.245, 0.115))
    return badge(
        "#5b2a6b",
        *(dome((0, 0.02 + 0.02 * n, z), wide, 0.08, "#ffb52e") for n, (z, wide) in enumerate(coils)),
        spot((0, 0.25, -0.14), 0.07, 0.08, "#4a2408"),
        bee().turned(y=20).moved(-0.29, 0, 0.2),
        bee().turned(y=-25).moved(0.27, 0, -0.24),
    )


def rainbow() -> Mesh:
    colours = ("#ff5a5a", "#ff9f2e", "#ffe94d", "#5ed65e", "#4db4ff", "#a97dff")
    bows = [
        stroke(arc(0, -0.1, 0.345 - 0.043 * n, 0, 180), 0.045, tint, 0.02) for n, tint in enumerate(colours)
    ]
    puffs = [
        dome((x, 0.05 + x / 9, z), 0.085, 0.07, "#ffffff")
        for x, z in ((0.14, -0.15), (0.3, -0.13), (0.22, -0.17))
    ]
    return badge(NIGHT, *bows, join(puffs).mirrored())


def cracked() -> Mesh:
    splits = (
        [(0.06, 0.4), (-0.05, 0.22), (0.07, 0.08), (-0.06, -0.08), (0.05, -0.22), (-0.02, -0.4)],
        [(0.07, 0.08), (0.2, 0.04), (0.26, -0.08), (0.41, -0.1)],
        [(-0.06, -0.08), (-0.2, -0.02), (-0.28, -0.13), (-0.4, -0.1)],
    )
    edges = [stroke(split, 0.095, "#f2efe4", 0.4) for split in splits]
    return join([stone(), *edges, *(stroke(split, 0.055, "#17120f", 0.41) for split in splits)])


def cage() -> Mesh:
    iron = "#39424f"
    bars = [[(x, -0.44), (x, 0.15), (0.8 * x, 0.32), (0.3 * x, 0.43)] for x in (-0.4, -0.21, 0, 0.21, 0.4)]
    hoops = [[(-0.45, z), (0.45, z)] for z in (-0.42, 0.19)]
    return join(
        [
            chick().scaled(0.86).moved(z=-0.03),
            *(stroke(bar, 0.062, iron, 0.4) + stroke(bar, 0.024, "#d5dde8", 0.41) for bar in bars),
            *(stroke(hoop, 0.085, iron, 0.42) + stroke(hoop, 0.035, "#d5dde8", 0.43) for hoop in hoops),
            dome((0, 0.44, 0.42), 0.11, 0.055, "#aab4c2"),
        ]
    )


def vine() -> Mesh:
    coil = arc(0, 0, np.linspace(0.4, 0.05, 70), -60, 660, 70)
    thorns = [blade(x, z, 0.13, 90 - np.degrees(np.arctan2(z, x)), "#f0d9ff", 0.01) for x, z in coil[2:44:5]]
    sprigs = [
        blade(0.2 * x, 0.2 * z, 0.33, 90 - np.degrees(np.arctan2(z, x)), "#6fcf4a", 0.005)
        for x, z in ring(4, 45)
    ]
    stem = stroke(coil, np.linspace(0.115, 0.05, 70), "#b257d6", 0.03) + stroke(coil, 0.022, "#e3b1f5", 0.04)
    return tile(rounded(ring(4, 45) * 0.68, 0.12), "#351545", *thorns, *sprigs, stem)


def acorn() -> Mesh:
    scales = [
        spot((x, 0.36, z), 0.035, 0.025, "#a8763e")
        for z, n in ((0.13, 6), (0.21, 5), (0.28, 3))
        for x in (np.arange(n) - (n - 1) / 2) * 0.105
    ]
    return join(
        [
            blade(0.02, 0.33, 0.36, 72, "#8fdc5a", 0.01),
            stroke([(0, 0.3), (-0.02, 0.4), (-0.08, 0.47)], 0.07, "#8a5a2b", 0.02),
            flat([(-0.09, -0.38), (0, -0.49), (0.09, -0.38)], "#c9822f", 0.01),
            dome((0, 0.02, -0.08), 0.29, 0.34, "#f0a94a"),
            dome((0, 0.22, 0.19), 0.36, 0.16, "#7a4a21"),
            *scales,
            spot((-0.14, 0.25, -0.1), 0.035, 0.09, "#ffe3ae"),
        ]
    )


def firefly() -> Mesh:
    glows = ((0.3, "#3f5a55"), (0.245, "#86a04a"))
    return tile(
        ring(36) * 0.47,
        "#16204a",
        *(spot((0, 0.001 * n, -0.13), radius, radius, tint, 30) for n, (radius, tint) in enumerate(glows)),
        spot((0, 0.01, -0.14), 0.17, 0.19, "#f6ff6b", 28),
        spot((0, 0.012, -0.16), 0.09, 0.1, "#ffffff"),
        blade(0.05, 0.1, 0.36, 100, "#cfeaff", 0.02).mirrored(),
        stroke([(0.04, 0.26), (0.08, 0.36), (0.16, 0.39)], 0.022, "#ffd9ab", 0.02).mirrored(),
        dome((0, 0.04, 0.15), 0.15, 0.135, "#f0703c"),
        eyes(0.06, 0.165, 0.028),
        smile(0.085, 0.04, 0.015),
    )


def leaf() -> Mesh:
    """A heap that fills its cell, as an animal stands on the middle of it."""
    tints = ("#ffb02e", "#e8541e", "#ffd54a", "#f07f1f")
    heap = [blade(0, 0, 0.5 if n % 2 else 0.68, 45 * n + 45, tints[n % 4], 0.004 * n) for n in range(8)]
    return join([flat(rounded(ring(4, 45) * 0.69, 0.1), "#a8480f", -0.01), *heap])


def special() -> Mesh:
    """For a goal of any specials."""
    return badge(NIGHT, flat(ring(10, 90) * np.tile([0.36, 0.15], 5)[:, None], "#fff3b0", 0.02))


# Rivals


def medal(ground: str, *parts: Mesh) -> Mesh:
    return tile(ring(48) * 0.48, "#6b2f1d", spot((0, -0.01, 0.015), 0.44, 0.43, ground, 48), *parts)


def magpie() -> Mesh:
    ink = "#2c3350"
    return medal(
        "#ffe7a8",
        *(blade(0.1, -0.15, 0.42, lean, "#2f7fd0", 0.005 + lean / 9e4) for lean in (48, 68)),
        dome((0, 0.02, -0.2), 0.24, 0.2, ink),
        spot((0, 0.15, -0.25), 0.14, 0.13, "#ffffff"),
        dome((0, 0.14, 0.1), 0.23, 0.22, ink),
        spot((0.1, 0.3, 0.14), 0.068, 0.074, "#ffffff").mirrored(),
        eyes(0.09, 0.135, 0.036),
        flat([(0, -0.1), (0.065, 0.04), (0, 0.08), (-0.065, 0.04)], "#9aa3b8", 0.32),
    )


def otter() -> Mesh:
    fur = "#9a6238"
    whiskers = [stroke([(0.13, -0.08), (0.36, z)], 0.012, "#fffaf0", 0.31) for z in (-0.02, -0.1, -0.18)]
    return medal(
        "#b5e6f5",
        dome((0.25, 0.01, 0.19), 0.07, 0.07, fur).mirrored(),
        dome((0, 0.04, 0), 0.32, 0.27, fur),
        dome((0, 0.2, -0.11), 0.21, 0.13, "#f7e2c4", edged=False),
        eyes(0.14, 0.07, 0.038),
        spot((0, 0.32, -0.03), 0.06, 0.042, DARK),
        smile(-0.15, 0.09, 0.04),
        join(whiskers).mirrored(),
    )


def boar() -> Mesh:
    hide = "#6f5546"
    return medal(
        "#ffd9a0",
        blade(0.16, 0.14, 0.28, 35, "#4d392e", 0.01).mirrored(),
        *(blade(0, 0.2, 0.22, lean, "#33251e", 0.015 + lean / 9e4) for lean in (-22, 0, 22)),
        dome((0, 0.04, -0.03), 0.31, 0.29, hide),
        stroke(
            [(0.12, -0.21), (0.23, -0.16), (0.27, -0.02)], [0.07, 0.06, 0.005], "#fffaf0", 0.24
        ).mirrored(),
        dome((0, 0.25, -0.13), 0.14, 0.105, "#eba49a"),
        spot((0.05, 0.33, -0.13), 0.024, 0.036, DARK).mirrored(),
        spot((0.13, 0.3, 0.07), 0.052, 0.056, "#ffffff").mirrored(),
        eyes(0.125, 0.065, 0.032),
    )


def heron() -> Mesh:
    return medal(
        "#7fb8a8",
        *(blade(0.16, 0.2, 0.26, lean, "#dfe8f0", 0.005 + lean / 9e4) for lean in (75, 100, 125)),
        dome((0.08, 0.02, -0.29), 0.2, 0.1, "#ffffff"),
        stroke(
            [(0.1, -0.28), (0.02, -0.16), (0.05, -0.04), (0.13, 0.05), (0.11, 0.16)], 0.12, "#f4f7fa", 0.1
        ),
        dome((0.06, 0.12, 0.18), 0.15, 0.125, "#ffffff"),
        flat([(-0.42, 0.09), (-0.04, 0.11), (-0.05, 0.21)], "#ffb000", 0.24),
        spot((0.03, 0.3, 0.2), 0.045, 0.045, "#ffe14d"),
        spot((0.025, 0.32, 0.2), 0.026, 0.03, DARK),
    )


def owl() -> Mesh:
    plumes = "#8a6a4f"
    return medal(
        "#34407e",
        blade(0.15, 0.15, 0.28, 30, "#5f4734", 0.01).mirrored(),
        dome((0, 0.04, -0.04), 0.32, 0.32, plumes),
        spot((0.13, 0.25, 0.04), 0.15, 0.15, "#f3e3c3", 28).mirrored(),
        spot((0.13, 0.27, 0.04), 0.095, 0.095, "#ffb81f", 28).mirrored(),
        eyes(0.125, 0.04, 0.05),
        cheeks(0.22, -0.07),
        flat([(0, -0.16), (0.05, -0.04), (0, 0.01), (-0.05, -0.04)], "#e8791a", 0.32),
        *(
            stroke([(x - 0.04, -0.21), (x, -0.26), (x + 0.04, -0.21)], 0.02, "#f3e3c3", 0.25)
            for x in (-0.11, 0, 0.11)
        ),
    )


# Landscapes: each is from -1 to 1 across, like the wood's `land`


def brook() -> Mesh:
    return join(
        [
            band(-1, -0.82, "#3f8f4a", "#5fb35a", 0.03, 2).moved(y=-0.4),
            band(-0.9, -0.52, "#2f8fcf", "#a5e6f7", 0.03, 2.6).moved(y=-0.3),
            band(-0.6, -0.3, "#57a85a", "#8ed07a", 0.02, 1).moved(y=-0.2),
            band(-0.35, 0.05, "#5f9c8c", "#94c4bd", 0.14, 5).moved(y=-0.1),
            band(-0.2, 0.5, "#eefaf4", "#9adcf0"),
        ]
    )


def oaks() -> Mesh:
    return join(
        [
            band(-1, -0.3, "#8a5a26", "#d9a441", 0.02, 4).moved(y=-0.2),
            band(-0.35, -0.08, "#cf8f4e", "#eab87a", 0.06, 1).moved(y=-0.1),
            band(-0.2, 0.5, "#fff1c9", "#f7c98b"),
        ]
    )


def marsh() -> Mesh:
    return join(
        [
            band(-1, -0.88, "#33512f", "#47683a", 0.04, 0).moved(y=-0.4),
            band(-0.95, -0.42, "#2f5a58", "#8fb5a6", 0.01, 3).moved(y=-0.3),
            band(-0.5, -0.28, "#5a7d58", "#a3bba0", 0.03, 2).moved(y=-0.2),
            band(-0.35, 0.6, "#dfe6dc", "#8f9bb0"),
        ]
    )


def summit() -> Mesh:
    return join(
        [
            band(-1, -0.42, "#1c3a44", "#3c6a70", 0.07, 1.6).moved(y=-0.2),
            band(-0.55, -0.2, "#27346e", "#56609f", 0.13, 4).moved(y=-0.1),
            band(-0.4, 0.5, "#7a6cb5", "#131a45"),
        ]
    )


def old_oak() -> Mesh:
    """An old oak, in autumn."""
    crowns = ((0, 0.78, 0.3, "#f0982a"), (-0.28, 0.6, 0.24, "#d9631e"), (0.28, 0.62, 0.25, "#f5bd38"))
    boughs = [
        ball(size, tint, 24, 0.06, seed).moved(x, 0, z) for seed, (x, z, size, tint) in enumerate(crowns)
    ]
    trunk = lathe([(0.14, 0), (0.08, 0.12), (0.07, 0.6)], "#6b4423", 6)
    return facets(join([trunk, *boughs]).mottled(0.06)).scaled(1, 0.2, 1)


def willow() -> Mesh:
    sweeps = [
        arc(side * reach, 0.5, [reach] * 10, 90 + 90 * side, 90 - 90 * side, 10)
        for side in (-1, 1)
        for reach in (0.1, 0.17, 0.24)
    ]
    fronds = [np.vstack([sweep * (1, 1.6) - (0, 0.25), (sweep[-1, 0], 0.2)]) for sweep in sweeps]
    trunk = stroke([(0.03, 0), (-0.02, 0.3), (0, 0.62)], [0.13, 0.08, 0.05], "#4a4034", 0)
    tints = ("#6f9460", "#587d52", "#7fa56c")
    return join(
        [trunk, *(stroke(frond, 0.085, tints[n % 3], 0.002 * (n + 1)) for n, frond in enumerate(fronds))]
    )


def reed() -> Mesh:
    stems = [
        stroke([(0, 0), (x / 3, 0.5), (x, z)], [0.05, 0.04, 0.01], "#6f9a45", 0)
        for x, z in ((-0.3, 0.8), (0, 1.2), (0.3, 0.7))
    ]
    return join([*stems, spot((0, 0.01, 0.95), 0.055, 0.17, "#6b4423", 8)])


def lily() -> Mesh:
    petals = [blade(0, 0.05, 0.55, lean, "#ffd0e4", 0.02 + lean / 9e4) for lean in (-50, 0, 50)]
    return join([spot((0, 0, 0), 1, 0.3, "#4f9a55", 12), *petals])


def toadstool() -> Mesh:
    dots = [
        spot((x, 0.02, z), 0.09, 0.07, "#fffaf0", 6) for x, z in ((-0.28, 0.68), (0.05, 0.85), (0.3, 0.66))
    ]
    cap = flat(arc(0, 0.52, 0.52, 0, 180, 9), "#e0402e", 0.01)
    return join([stroke([(0, 0), (0, 0.6)], [0.32, 0.22], "#f7ecd4", 0), cap, *dots])


def disc() -> Mesh:
    """White, to be tinted: the sun, the moon or a far firefly."""
    return spot((0, 0, 0), 1, 1, "#ffffff", 24)


def star() -> Mesh:
    return flat(ring(8) * np.tile([1, 0.3], 4)[:, None], "#fff8d9")


PICTURES = (
    *(hawk, squirrel, hive, rainbow, cracked, cage, vine, acorn, firefly, leaf, special),
    *(magpie, otter, boar, heron, owl),
)
MODELS = {
    make.__name__: make
    for make in (brook, oaks, marsh, summit, old_oak, willow, reed, lily, toadstool, disc, star)
}
IMAGES = {make.__name__: partial(portrait, make) for make in PICTURES}
