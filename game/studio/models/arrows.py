"""Arrow after Arrow's pieces, one cell wide. The arrows and tiles are white, and the view tints them.

Their shading is painted on, since under a light the software renderer applies a tint twice.
"""

import math
from collections.abc import Callable
from itertools import pairwise

import numpy as np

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


# The puzzles' pieces. An arrow's kind lies under it or on it, in colours that no direction has.


def shaded(mesh: kit.Mesh) -> kit.Mesh:
    """As if lit from above and a little to the left."""
    a, b, c = mesh.triangles.transpose(1, 0, 2)
    normals = np.cross(b - a, c - a)
    light = normals @ (-0.35, 0.2, 0.915) / np.linalg.norm(normals, axis=1)
    return kit.Mesh(mesh.triangles, mesh.colours * np.clip(0.55 + 0.48 * light, 0.4, 1)[:, None, None])


def spinner() -> kit.Mesh:
    """A pinwheel, whose blades sweep clockwise."""

    def arc(radius: Callable[[float], float]) -> list[tuple[float, float]]:
        angles = ((part, math.radians(80 - 78 * part)) for part in np.linspace(0, 1, 5))
        return [(radius(part) * math.cos(angle), radius(part) * math.sin(angle)) for part, angle in angles]

    outer, inner = arc(lambda part: 0.445), arc(lambda part: 0.25 + 0.17 * part**1.6)
    blade = kit.prism([*inner, *reversed(outer)], 0.05, "#a874e8")
    hub = kit.lathe([(0.44, 0), (0.44, 0.015), (0, 0.015)], "#2e1d52", 24)
    return shaded(kit.join([hub, *(blade.turned(z=90 * quarter) for quarter in range(4))]))


def chain() -> kit.Mesh:
    """A ring of links round the arrow."""
    profile = [(0.07 + 0.03 * math.cos(a), 0.03 * math.sin(a)) for a in np.linspace(-math.pi, math.pi, 4)]
    link = kit.lathe(profile, "#e08a48", 6).scaled(0.8, 1.6, 1)
    links = (link.turned(y=65 * (n % 2)).moved(0.375, 0, 0.06).turned(z=360 / 14 * n) for n in range(14))
    return shaded(kit.join([kit.lathe([(0.37, 0), (0.37, 0.012), (0, 0.012)], "#33200f", 24), *links]))


def stone() -> kit.Mesh:
    """A rough slab, for the arrow to lie on."""
    radii = np.random.default_rng(4).uniform(0.93, 1.04, (2, 11))
    points = [
        (size * radius * math.cos(angle), size * radius * math.sin(angle), z)
        for ring, (size, z) in enumerate(((0.48, 0), (0.39, 0.1)))
        for radius, angle in zip(radii[ring], np.linspace(0, math.tau, 12)[:-1] + 0.3 * ring, strict=True)
    ]
    return shaded(kit.hull(points, "#6f6a66").mottled(0.1))


def wall() -> kit.Mesh:
    """Three courses of blocks."""
    courses = ((-0.28, (-0.42, 0, 0.42)), (0, (-0.42, -0.2, 0.2, 0.42)), (0.28, (-0.42, 0, 0.42)))
    blocks = [
        kit.hull(
            [
                (x, y + side * (0.13 - inset), z)
                for inset, z in ((0, 0), (0, 0.18), (0.03, 0.23))
                for x in (left + 0.01 + inset, right - 0.01 - inset)
                for side in (-1, 1)
            ],
            ("#aaa49c", "#9a948c", "#b5afa6")[(row + index) % 3],
        )
        for row, (y, joints) in enumerate(courses)
        for index, (left, right) in enumerate(pairwise(joints))
    ]
    return shaded(kit.join(blocks))


def mirror() -> kit.Mesh:
    """A two-faced glass on a brass turntable. It lies along x."""
    pane = [(x, y, z) for x in (-0.47, 0.47) for y, z in ((-0.11, 0.04), (0.11, 0.04), (0, 0.24))]
    gleam = [
        (x + lean, y, z)
        for x in (-0.2, -0.08)
        for lean, y, z in ((0, -0.115, 0.04), (0.2, 0.115, 0.04), (0.1, 0, 0.25))
    ]
    table = kit.lathe([(0.3, 0), (0.3, 0.03), (0.26, 0.045), (0, 0.045)], "#6b5730", 20)
    posts = kit.lathe([(0.075, 0), (0.075, 0.22), (0, 0.29)], "#e8c36a", 10).moved(0.49).mirrored()
    glass = kit.hull(pane, "#c4e9ff").painted("#8ec4ea", lambda centres: centres[:, 1] < 0)
    return shaded(table + posts) + glass + kit.hull(gleam, WHITE)


def gate() -> dict[str, kit.Mesh]:
    """Four posts, and the grating that they hold while it is shut."""
    post = kit.lathe([(0.095, 0), (0.095, 0.2), (0.06, 0.26), (0, 0.28)], "#ff9ad0", 6).moved(0.35, 0.35)
    sill = kit.box(0.7, 0.03, 0.02, "#a85c88").moved(0, 0.35, 0.01)
    bars = kit.join(
        [kit.box(0.07, 0.74, 0.06, "#f7c6e2").moved(x, 0, 0.16) for x in (-0.35, -0.12, 0.12, 0.35)]
    )
    return {
        "posts": shaded(kit.join([(post + sill).turned(z=90 * quarter) for quarter in range(4)])),
        "bars": shaded(bars + bars.turned(z=90).moved(z=-0.02)),
    }


def spark() -> kit.Mesh:
    """The ping."""
    return kit.lathe([(0.06, 0), (0.045, 0.02), (0, 0.03)], WHITE, 12)


MODELS: dict[str, Callable[[], kit.Mesh | dict[str, kit.Mesh]]] = {
    build.__name__: build
    for build in (arrow, tile, tray, ring, spinner, chain, stone, wall, mirror, gate, spark)
}
