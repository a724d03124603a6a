"""Forest Match's tiles, scenery and icon.

Everything faces -y and is only ever seen from the front, so backs are left off and light is painted on.
Each piece is also rendered to a picture, which stands in for it at rest: a software renderer can't draw
81 of the models thirty times a second.
"""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from game.studio.models.kit import Array, Mesh, ball, faces, join, lathe, rgb, sheet

SUN = np.array([-0.4, -0.7, 0.6]) / np.linalg.norm([-0.4, -0.7, 0.6])
PIXELS, FINE = 256, 3  # of a picture, and samples along each pixel
SKY = "#86c9f4"
DARK, BLUSH = "#2b1d1a", "#ff9aa8"
Spot = tuple[float, float, float]  # right, towards the viewer, up


def lit(mesh: Mesh, normals: Array) -> Mesh:
    return Mesh(mesh.triangles, np.clip(mesh.colours * (0.76 + 0.32 * normals @ SUN)[..., None], 0, 1))


def facets(mesh: Mesh) -> Mesh:
    """Flat-shaded, without the faces that look away."""
    a, b, c = mesh.triangles.transpose(1, 0, 2)
    normals = np.cross(b - a, c - a)
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)
    seen = normals[:, 1] < 0.3
    return lit(Mesh(mesh.triangles[seen], mesh.colours[seen]), normals[seen, None])


def darker(mesh: Mesh, factor: float) -> Mesh:
    return Mesh(mesh.triangles, mesh.colours * factor)


def flat(outline: ArrayLike, colour: str, front: float = 0) -> Mesh:
    """A fan over an anticlockwise outline in x and z, all of it in sight of its middle."""
    points = np.insert(np.asarray(outline, float), 1, -front, axis=1)
    middle = np.broadcast_to(points.mean(axis=0), points.shape)
    return faces(np.stack([middle, points, np.roll(points, -1, axis=0)], axis=1), colour)


def ring(sides: int, turn: float = 0) -> Array:
    angles = np.radians(turn) + np.arange(sides) * 2 * np.pi / sides
    return np.stack([np.cos(angles), np.sin(angles)], axis=1)


def spot(at: Spot, wide: float, high: float, colour: str, sides: int = 18) -> Mesh:
    return flat(ring(sides) * (wide, high) + (at[0], at[2]), colour, at[1])


def dome(at: Spot, wide: float, high: float, colour: str, lean: float = 0, edged: bool = True) -> Mesh:
    """The front of an ellipsoid, smoothly lit, with a dark edge to part it from what is behind."""
    sides, lats = (28 if wide > 0.2 else 18), (0, 20, 40, 65, 90)
    profile = [(np.cos(lat), np.sin(lat)) for lat in np.radians(lats)]
    half = lathe(profile, colour, sides).turned(x=90)
    mesh = lit(half, half.triangles).scaled(wide, 0.6 * min(wide, high), high)
    if edged:
        mesh += darker(spot((0, -0.002, 0), wide + 0.018, high + 0.018, colour, sides), 0.42)
    return mesh.turned(y=lean).moved(at[0], -at[1], at[2])


def eyes(x: float, z: float, size: float = 0.045) -> Mesh:
    pupils = spot((x, 0.32, z), size, size * 1.2, DARK).mirrored()
    glints = [
        spot((side * x - 0.3 * size, 0.33, z + 0.45 * size), 0.4 * size, 0.4 * size, "#ffffff")
        for side in (-1, 1)
    ]
    return join([pupils, *glints])


def cheeks(x: float, z: float) -> Mesh:
    return spot((x, 0.3, z), 0.052, 0.035, BLUSH).mirrored()


def smile(z: float, wide: float, sag: float) -> Mesh:
    across = np.linspace(-1, 1, 10)
    edges = [[(wide * x, -0.32, z + sag * x * x + lift) for x in across] for lift in (-0.014, 0.014)]
    return sheet(edges, DARK)


def rounded(corners: ArrayLike, cut: float) -> Array:
    """Each corner becomes a short curve, beginning `cut` of the way along its sides."""
    here = np.asarray(corners, float)
    before, after = (here + cut * (np.roll(here, step, axis=0) - here) for step in (1, -1))
    curve = [(1 - t) ** 2 * before + 2 * t * (1 - t) * here + t**2 * after for t in (0, 0.33, 0.67, 1)]
    return np.stack(curve, axis=1).reshape(-1, 2)


def tile(outline: Array, colour: str, *parts: Mesh) -> Mesh:
    lip = darker(flat(outline - (0, 0.02), colour, -0.04), 0.66)
    return join([*parts, flat(outline * (1, 0.97) + (0, 0.018), colour, -0.02), lip])


def frog() -> Mesh:
    green = "#5cc83c"
    return tile(
        rounded(ring(4, 45) * 0.635, 0.27),
        "#d3f5b5",
        dome((0, 0.04, -0.07), 0.36, 0.25, green),
        dome((0.18, 0.02, 0.18), 0.135, 0.135, green).mirrored(),
        spot((0.18, 0.28, 0.19), 0.092, 0.092, "#ffffff").mirrored(),
        eyes(0.175, 0.185, 0.05),
        cheeks(0.25, -0.09),
        smile(-0.15, 0.17, 0.08),
    )


def chick() -> Mesh:
    yellow = "#ffd21f"
    return tile(
        ring(36) * 0.465,
        "#fff5c2",
        *(dome((lean / 420, 0.01, 0.3), 0.04, 0.09, yellow, lean) for lean in (-35, 0, 35)),
        dome((0.3, 0.02, -0.12), 0.07, 0.12, "#f7b500", 35).mirrored(),
        dome((0, 0.04, -0.04), 0.3, 0.3, yellow),
        eyes(0.125, 0.03),
        cheeks(0.2, -0.09),
        flat([(-0.085, -0.07), (0, -0.16), (0.085, -0.07), (0, -0.01)], "#f2640f", 0.32),
    )


def monkey() -> Mesh:
    brown, skin = "#9c5a2b", "#ffd9ab"
    return tile(
        rounded(ring(6) * (0.5, 0.52), 0.16),
        "#e6d5fa",
        dome((0.32, 0.02, 0), 0.1, 0.11, brown).mirrored(),
        spot((0.335, 0.1, 0), 0.052, 0.062, skin).mirrored(),
        dome((0, 0.04, 0.01), 0.29, 0.3, brown),
        spot((0.095, 0.24, 0.05), 0.12, 0.135, skin).mirrored(),
        dome((0, 0.22, -0.115), 0.21, 0.14, skin, edged=False),
        eyes(0.095, 0.055),
        spot((0.025, 0.32, -0.06), 0.014, 0.014, DARK).mirrored(),
        smile(-0.17, 0.1, 0.05),
    )


def elephant() -> Mesh:
    blue = "#7fa6dc"
    spine = [
        (0, 0, 0.075),
        (0, -0.14, 0.068),
        (0.015, -0.26, 0.06),
        (0.08, -0.335, 0.05),
        (0.17, -0.32, 0.042),
    ]
    return tile(
        rounded([(-0.46, 0.45), (-0.46, -0.22), (0, -0.5), (0.46, -0.22), (0.46, 0.45)], 0.2),
        "#d2efff",
        dome((0.26, 0.01, 0.1), 0.165, 0.235, blue, 12).mirrored(),
        spot((0.3, 0.12, 0.1), 0.085, 0.15, "#f7bfd0").mirrored(),
        dome((0, 0.13, 0.08), 0.235, 0.245, blue),
        flat([(0.09, -0.09), (0.19, -0.24), (0.16, -0.06)], "#ffffff", 0.27).mirrored(),
        trunk(spine, blue),
        eyes(0.115, 0.11, 0.04),
    )


def trunk(spine: Sequence[tuple[float, float, float]], colour: str) -> Mesh:
    """Through (x, z, radius): bright along its ridge and dark at its sides."""
    path = np.array(spine)
    along = np.gradient(path[:, :2], axis=0)
    side = along[:, ::-1] * (-1, 1) / np.linalg.norm(along, axis=1, keepdims=True) * path[:, 2:]
    bands = [
        darker(sheet([np.insert(path[:, :2] + side * at, 1, -0.3, axis=1) for at in edges], colour), shade)
        for *edges, shade in ((-1.2, -0.9, 0.5), (-0.9, 0.3, 1.04), (0.3, 0.9, 0.9), (0.9, 1.2, 0.5))
    ]
    return join(bands)


def rabbit() -> Mesh:
    petals = ring(64) * (0.41 + 0.065 * np.abs(np.cos(np.arange(64) * np.pi / 8)))[:, None]
    return tile(
        petals,
        "#ffc4da",
        dome((0.125, 0.02, 0.21), 0.08, 0.22, "#ffffff", 10).mirrored(),
        spot((0, 0.1, 0), 0.036, 0.15, "#ff8fae").turned(y=10).moved(0.128, 0, 0.23).mirrored(),
        dome((0, 0.1, -0.13), 0.28, 0.235, "#ffffff"),
        eyes(0.12, -0.09, 0.04),
        cheeks(0.19, -0.19),
        flat([(-0.04, -0.15), (0, -0.195), (0.04, -0.15)], "#e8507a", 0.32),
        smile(-0.245, 0.06, 0.025),
    )


def fox() -> Mesh:
    orange = "#ff7a1f"
    head = rounded([(0, -0.37), (0.41, -0.04), (0.22, 0.22), (-0.22, 0.22), (-0.41, -0.04)], 0.15)
    return tile(
        rounded([(0, -0.52), (0.53, -0.04), (0.35, 0.45), (-0.35, 0.45), (-0.53, -0.04)], 0.2),
        "#c2f3e8",
        flat([(0.04, 0.18), (0.32, 0.05), (0.3, 0.42)], "#b3470c", 0.02).mirrored(),
        flat([(0.13, 0.19), (0.27, 0.13), (0.27, 0.33)], "#fff1de", 0.03).mirrored(),
        darker(flat(head * 1.06, orange, 0.04), 0.45),
        flat(head, "#fffaf0", 0.05),
        flat(
            [(0, 0.225), (0, -0.29), (0.11, -0.09), (0.375, -0.01), (0.22, 0.205)], "#ee6812", 0.06
        ).mirrored(),
        dome((0, 0.07, 0.06), 0.255, 0.16, orange, edged=False),
        eyes(0.135, 0.02, 0.04),
        spot((0, 0.3, -0.27), 0.055, 0.042, DARK),
    )


def stone() -> Mesh:
    rock = ball(0.45, "#9a9ea3", 46, 0.09, seed=4).scaled(1, 0.6, 0.92)
    mossy = rock.painted("#6fa83a", lambda at: at[:, 2] + 0.09 * np.sin(11 * at[:, 0]) > 0.14)
    return facets(mossy.mottled(0.09)) + spot((0, -0.02, -0.3), 0.45, 0.16, "#12301c")


def pine() -> Mesh:
    tiers = [
        lathe([(0.34 - 0.08 * n, 0.14 + 0.22 * n), (0, 0.56 + 0.22 * n)], "#3c9a5f", 7) for n in range(3)
    ]
    return facets(join([lathe([(0.05, 0), (0.04, 0.2)], "#7a5230", 5), *tiers]).mottled(0.05)).scaled(
        1, 0.2, 1
    )


def oak() -> Mesh:
    crowns = [(0, 0.7, 0.3), (-0.22, 0.52, 0.22), (0.22, 0.54, 0.23)]
    leaves = [
        ball(size, "#6cc24a", 22, 0.05, seed).moved(x, 0, z) for seed, (x, z, size) in enumerate(crowns)
    ]
    return facets(join([lathe([(0.07, 0), (0.045, 0.5)], "#86592f", 5), *leaves]).mottled(0.05)).scaled(
        1, 0.2, 1
    )


def tuft() -> Mesh:
    blades = [(-0.6, 0.7, "#3d9440"), (0.6, 0.75, "#3d9440"), (-0.2, 1, "#4aa648"), (0.25, 0.9, "#358a3a")]
    return join(
        [faces([[(x / 3 - 0.14, 0, 0), (x / 3 + 0.14, 0, 0), (x, 0, z)]], tint) for x, z, tint in blades]
    )


def flower() -> Mesh:
    petals = [spot((x, 0.01, 1 + z), 0.2, 0.2, "#ffffff", 6) for x, z in ring(5, 90) * 0.27]
    stem = flat([(-0.04, 0), (0.04, 0), (0.04, 1), (-0.04, 1)], "#2f7d36")
    return join([stem, *petals, spot((0, 0.02, 1), 0.16, 0.16, "#ffc21f", 6)])


def cloud() -> Mesh:
    puffs = [(-0.55, 0, 0.4, 0.2), (0, 0.12, 0.48, 0.33), (0.55, 0, 0.42, 0.21), (0, -0.04, 0.7, 0.18)]
    return join([spot((x, 0, z), wide, high, "#ffffff", 14) for x, z, wide, high in puffs])


def band(low: float, high: float, below: str, above: str, wave: float = 0, phase: float = 0) -> Mesh:
    """From -1 to 1 across, shading upwards, with a rolling top."""
    across = np.linspace(-1, 1, 17 if wave else 2)
    top = [(x, 0, high + wave * np.sin(6 * x + phase)) for x in across]
    mesh = sheet([[(x, 0, low) for x in across], top], below)
    return Mesh(mesh.triangles, np.where(mesh.triangles[..., 2:] > low, rgb(above), rgb(below)))


def land() -> Mesh:
    """From -1 to 1 across: grass up to z = -0.3, hills, and haze that ends in the colour of the sky."""
    return join(
        [
            band(-1, -0.3, "#4aa545", "#9bdc68", 0.02, 1).moved(y=-0.2),
            band(-0.35, -0.12, "#7cc47c", "#9ad6a4", 0.06, 3).moved(y=-0.1),
            band(-0.2, 0.3, "#e4f7e8", SKY),
        ]
    )


def icon() -> Array:
    trees = [pine().scaled(1.5).moved(x, 0.5, z) for x, z in ((-0.85, -0.45), (0.85, -0.45), (0, -0.4))]
    corners = zip((frog, chick, rabbit, fox), ring(4, 135) * 0.66, strict=True)
    tiles = [make().scaled(0.82).moved(x, 0, z) for make, (x, z) in corners]
    picture = _render(
        join(
            [
                band(0, 1, SKY, SKY).moved(y=3),
                land().moved(y=2),
                *trees,
                *tiles,
                stone().scaled(0.62).moved(y=-0.5),
            ]
        )
    )
    x, z = np.abs(np.meshgrid(*[np.linspace(-1, 1, len(picture))] * 2))
    picture[..., 3] = np.hypot(np.maximum(x - 0.7, 0), np.maximum(z - 0.7, 0)) <= 0.3
    return _smoothed(picture)


def portrait(make: Callable[[], Mesh]) -> Array:
    """A piece as it looks at rest, filling one cell."""
    return _smoothed(_render(make().scaled(2)))


def _smoothed(picture: Array) -> Array:
    return np.asarray(picture.reshape(PIXELS, FINE, PIXELS, FINE, 4).mean(axis=(1, 3)))


def _render(mesh: Mesh) -> Array:
    """Straight on, from -1 to 1. Where it is clear it has the board's colour, so that edges blend cleanly."""
    size = PIXELS * FINE
    picture, depth = np.tile(rgb("#22553a"), (size, size, 1)), np.full((size, size), np.inf)
    for corners, colours in zip(mesh.triangles, mesh.colours, strict=True):
        pixels = (corners[:, ::2] * (1, -1) + 1) * size / 2
        frame = np.vstack([pixels.T, np.ones(3)])
        if np.linalg.det(frame) > -1e-6:  # it faces away
            continue
        (left, top), (right, bottom) = np.clip([pixels.min(axis=0), pixels.max(axis=0) + 1], 0, size).astype(
            int
        )
        y, x = np.mgrid[top:bottom, left:right].reshape(2, -1)
        weights = np.linalg.solve(frame, np.stack([x + 0.5, y + 0.5, np.ones(len(x))])).T
        away = weights @ corners[:, 1]
        seen = (weights >= -1e-9).all(axis=1) & (away < depth[y, x])
        picture[y[seen], x[seen]], depth[y[seen], x[seen]] = weights[seen] @ colours, away[seen]
    return np.dstack([picture, np.isfinite(depth)])


PIECES = (frog, chick, monkey, elephant, rabbit, fox, stone)
MODELS = {make.__name__: make for make in (*PIECES, pine, oak, tuft, flower, cloud, land)}
IMAGES = {"icon": icon, **{make.__name__: partial(portrait, make) for make in PIECES}}
