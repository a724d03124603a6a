"""Blind Flight's ship, rocks, fire and sky."""

from collections.abc import Sequence

import numpy as np

from game.studio.models import kit as k

PEARL, STEEL, DARK, ORANGE, GLASS = "#e9eef7", "#8493ad", "#323b52", "#ff8a4c", "#46d9ff"
NOZZLES, TAIL = 0.52, -1.55  # how far out, and how far back


def along(profile: list[tuple[float, float]], colour: str, sides: int = 8) -> k.Mesh:
    """(radius, y) pairs from the back, turned round y."""
    return k.lathe(profile, colour, sides).turned(x=-90)


def both_sides(points: list[tuple[float, float, float]]) -> list[tuple[float, float, float]]:
    return [(side * x, y, z) for x, y, z in points for side in (-1, 1)]


def slab(outline: list[tuple[float, float, float]], thickness: float, colour: str) -> k.Mesh:
    return k.hull([(x, y, z + side * thickness / 2) for x, y, z in outline for side in (-1, 1)], colour)


def glowing(mesh: k.Mesh, back: str, front: str) -> k.Mesh:
    """Shaded smoothly from one colour to the other along y."""
    y = mesh.triangles[..., 1:2]
    return k.Mesh(mesh.triangles, k.rgb(back) + (k.rgb(front) - k.rgb(back)) * (y - y.min()) / np.ptp(y))


def ship() -> dict[str, k.Mesh]:
    """In the pieces that a crash leaves."""
    ribs = [(0.05, 2.7, 0), (0.3, 1.2, 0.17), (0.42, 0.9, -0.08), (0.28, -0.4, 0.36), (0.58, -0.5, 0)]
    body = k.hull(both_sides([*ribs, (0.25, -0.4, -0.3), (0.2, -1.35, 0.22), (0.25, -1.35, -0.15)]), PEARL)
    canopy = k.hull(
        both_sides([(0.08, 1.3, 0.16), (0.25, 0.3, 0.26), (0.12, 0.3, 0.6), (0.16, -0.6, 0.36)]), GLASS
    )
    wing = slab([(0.4, 0.9, 0), (0.4, -1.1, 0), (1.75, -1.2, -0.14), (1.75, -0.35, -0.14)], 0.11, PEARL)
    stripe = slab(
        [(1.75, -0.35, -0.14), (1.75, -1.2, -0.14), (2.3, -1.4, -0.02), (2.3, -0.95, -0.02)], 0.1, ORANGE
    )
    flap = slab(
        [(0.85, -0.8, 0), (0.85, -1.25, -0.02), (1.65, -1.3, -0.1), (1.65, -0.95, -0.08)], 0.06, STEEL
    )
    gun = along([(0, -1.2), (0.09, -1.1), (0.09, 0), (0.04, 0.1), (0.03, 0.9), (0, 0.95)], DARK, 6)
    pod = along(
        [(0, -1.45), (0.22, TAIL), (0.3, -1.4), (0.33, -1), (0.31, -0.3), (0.15, 0.3), (0, 0.35)], STEEL
    )
    pod = pod.painted(DARK, lambda centres: centres[:, 1] < -1.35)
    fin = k.hull(
        [(0.5, -0.3, 0.3), (0.45, -1.25, 0.3), (0.6, -1.25, 0.3), (0.95, -1.55, 1.05), (0.95, -1.2, 1.05)],
        ORANGE,
    )
    side = wing + stripe + flap + gun.moved(1.75, 0, -0.08) + pod.moved(NOZZLES, 0, 0.04) + fin
    flame = glowing(along([(0, -1), (0.17, -0.3), (0.21, 0)], GLASS), "#f2fdff", "#2b8cff")
    return {
        "body": body.mottled(0.04) + canopy,
        "left": side.mottled(0.04).scaled(-1, 1, 1),
        "right": side.mottled(0.04),
        "flames": flame.moved(NOZZLES, 0, 0.04).mirrored(),
    }


def rock() -> k.Mesh:
    stone = k.ball(1, "#c4ad98", 46, 0.2, 3).mottled(0.25)
    return stone.painted("#ff9a3c", lambda centres: np.random.default_rng(5).random(len(centres)) < 0.16)


def trail() -> k.Mesh:
    """Tongues of fire behind a rock that flies along y."""
    tongue = glowing(along([(0, -1), (0.5, -0.3), (0.9, 0)], ORANGE, 7), "#b3261e", "#ffe9a8")
    licks = [tongue.scaled(0.35, 0.5 + n % 3 * 0.14, 0.35).moved(0.75).turned(y=72 * n) for n in range(5)]
    return k.join([tongue, *licks])


def shards() -> k.Mesh:
    """Scaling it up throws them apart."""
    rng = np.random.default_rng(2)
    ways = rng.normal(size=(26, 3))
    places = ways / np.linalg.norm(ways, axis=1, keepdims=True) * rng.uniform(0.35, 1, (26, 1))
    pieces = (k.ball(rng.uniform(0.04, 0.1), "#ffffff", 5, 0.4, n).moved(*at) for n, at in enumerate(places))
    return k.join(list(pieces)).mottled(0.35)


def beam() -> k.Mesh:
    """From the origin to y = 1."""
    return along([(0, 0), (1, 0.25), (0.6, 0.9), (0, 1)], "#ffffff", 6)


def ring() -> k.Mesh:
    """It faces the camera."""
    return k.lathe([(1, 0), (0.95, 0)], "#ffffff", 48).turned(x=90)


def nebula(tints: Sequence[str] = ("#2a1450", "#0c1f46", "#06303f", "#200c2a", "#101238")) -> k.Mesh:
    """A backdrop from -1 to 1 in x and z, coloured by its corners so that it needs no texture."""
    steps = np.linspace(-1, 1, 21)
    mesh = k.sheet([[(x, 0, z) for x in steps] for z in steps], "#04060e")
    x, z, colours = mesh.triangles[..., 0:1], mesh.triangles[..., 2:3], mesh.colours.copy()
    clouds = [(-0.45, 0.2, 0.3), (0.1, 0, 0.26), (0.55, -0.25, 0.3), (-0.2, 0.6, 0.3), (0.2, -0.7, 0.3)]
    for (across, up, size), colour in zip(clouds, tints, strict=True):
        wisps = 0.8 + 0.2 * np.sin(13 * x + 5 * np.sin(9 * z)) * np.cos(11 * z - 4 * x)
        colours += k.rgb(colour) * wisps * np.exp(-((x - across) ** 2 + (z - up) ** 2) / size**2)
    return k.Mesh(mesh.triangles, colours)


def _square(pixels: int) -> tuple[k.Array, k.Array]:
    x, y = np.meshgrid(np.linspace(-1, 1, pixels), np.linspace(1, -1, pixels))
    return x, y


def glow() -> k.Array:
    alpha = np.clip(1 - np.hypot(*_square(64)), 0, 1) ** 1.8
    return np.dstack([np.ones((64, 64, 3)), alpha])


def bubble() -> k.Array:
    """Clear in the middle and bright at the rim."""
    radius = np.hypot(*_square(128))
    return np.dstack([np.ones((128, 128, 3)), (0.2 + 0.8 * radius**7) * np.clip((1 - radius) * 30, 0, 1)])


def tail() -> k.Array:
    """Widest and brightest at the bottom, and gone by the top."""
    x, y = _square(64)
    left = (1 - y) / 2
    alpha = (
        np.clip(1 - (x / (0.15 + 0.85 * left)) ** 2, 0, 1) ** 2 * left**1.3 * np.clip((1 - left) * 12, 0, 1)
    )
    return np.dstack([np.ones((64, 64, 3)), alpha])


def planet() -> k.Array:
    """A banded giant, lit from the upper left, with a thin atmosphere. It is grey, for a view to tint."""
    x, y = (axis / 0.9 for axis in _square(256))
    radius = np.hypot(x, y)
    depth = np.sqrt(np.clip(1 - radius**2, 0, 1))
    latitude = 0.9 * y + 0.35 * x + 0.2 * depth
    bands = (0.5 + 0.3 * np.sin(11 * latitude + np.sin(5 * x) / 2) + 0.2 * np.sin(29 * latitude))[..., None]
    sun = np.clip(-0.7 * x + 0.55 * y + 0.35 * depth, 0, 1)[..., None]
    ground = (k.rgb("#808080") * (1 - bands) + k.rgb("#d0d0d0") * bands) * (0.1 + 0.8 * sun)
    air = np.exp(-(((radius - 1) / 0.045) ** 2))[..., None] * (0.12 + sun)
    solid = np.clip((1 - radius) * 100, 0, 1)[..., None]
    return np.dstack([ground * solid + (0.5 * air * solid + 1 - solid), solid + 0.5 * air])


MODELS = {each.__name__: each for each in (ship, rock, trail, shards, beam, ring, nebula)}
IMAGES = {each.__name__: each for each in (glow, bubble, tail, planet)}
