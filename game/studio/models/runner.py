"""Stream Runner: a panda cub curled into a ball, the stream and its banks, and what comes down it."""

import numpy as np

from game.studio.models.kit import Mesh, ball, box, faces, hull, join, lathe, prism, rgb, sheet

TILE = 40  # metres in a stretch of stream, which repeats
HAZE = "#cfe8ee"
FUR, SOOT = "#fbf8f0", "#23232b"


def panda() -> Mesh:
    """It rolls about x. The red scarf and the dark limbs show that it does."""
    body = ball(0.55, FUR, 110).painted(SOOT, lambda at: abs(at[:, 2] - 0.05) < 0.15)
    head = (
        ball(0.34, FUR, 50)
        + ball(0.13, SOOT, 14).moved(0.25, -0.05, 0.25).mirrored()
        + ball(0.09, SOOT, 12).moved(0.14, 0.26, 0.07).mirrored()
        + ball(0.05, SOOT, 8).moved(0, 0.34, -0.05)
    )
    scarf = lathe([(0.36, -0.06), (0.45, 0), (0.36, 0.07)], "#e8483c", 10).moved(z=0.37)
    paws = ball(0.18, SOOT, 16).moved(0.4, 0.3, 0.08) + ball(0.2, SOOT, 16).moved(0.3, 0.2, -0.4)
    tail = ball(0.12, FUR, 12).moved(0, -0.45, -0.32)
    return body + head.moved(0, 0.08, 0.5).scaled(0.92) + scarf + paws.mirrored() + tail


def pine(height: float, colour: str) -> Mesh:
    tiers = [
        lathe([(radius, base), (0, base + 0.45)], colour, 6)
        for base, radius in ((0.2, 0.3), (0.4, 0.23), (0.6, 0.16))
    ]
    return join([lathe([(0.05, -0.1), (0.04, 0.25)], "#6b4a32", 4), *tiers]).scaled(height)


def broadleaf(height: float, colour: str, seed: int) -> Mesh:
    crown = ball(0.34, colour, 14, 0.15, seed).moved(z=0.66) + ball(0.22, colour, 9).moved(0.22, 0.05, 0.5)
    return (lathe([(0.06, -0.1), (0.035, 0.5)], "#7a5638", 4) + crown).scaled(height)


def sunlit(mesh: Mesh) -> dict[str, Mesh]:
    """Scenery is most of a frame's cost. So its light is baked in, what faces away from the runner is left
    out, and it comes in slices, nearest facet first, that can be culled and that hide what is drawn later."""
    corners = mesh.triangles
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)
    light = (0.62, 0.64, 0.68) + np.clip(normals @ (-0.42, -0.57, 0.71), 0, 1)[:, None] * (0.58, 0.53, 0.42)
    colours = np.clip(mesh.colours * light[:, None], 0, 1)
    order = np.argsort(corners[..., 1].mean(axis=1))
    slices = np.array_split(order[normals[order, 1] < 0.9], 5)
    return {f"slice{n}": Mesh(corners[each], colours[each]) for n, each in enumerate(slices)}


def banks() -> dict[str, Mesh]:
    rng = np.random.default_rng(4)
    across, heights = np.array([3.1, 3.9, 4.6, 7, 11, 18, 44]), np.array([-0.2, 0.2, 0.6, 1, 1.8, 3.6, 8])
    parts = []
    for side in (-1, 1):
        rough = rng.uniform(-1, 1, (6, len(across), 2)) * [0.25, 0.12]
        grid = [
            [
                (x + dx, row * TILE / 6, z + dz)
                for x, z, (dx, dz) in zip(across, heights, rough[row % 6], strict=True)
            ]
            for row in range(7)
        ]
        bank = [sheet(grid, "#6fb04c").painted("#d9c78f", lambda at: at[:, 2] < 0.22)]
        for index in range(12):
            x, seed = rng.uniform(5.6, 9) if index % 2 else rng.uniform(9, 15), int(rng.integers(999))
            height = rng.uniform(3.2, 5.2)
            leaves = str(rng.choice(["#58a845", "#7cbf4a", "#7cbf4a", "#e9a23b", "#f2a7bb"]))
            tree = broadleaf(height * 0.85, leaves, seed) if index % 3 == 0 else pine(height, "#2f8455")
            bank.append(tree.turned(z=seed).moved(x, index * TILE / 12, np.interp(x, across, heights)))
        for seed in range(3):
            rock = ball(rng.uniform(0.25, 0.55), "#9aa3a8", 9, 0.25, seed)
            bank.append(rock.moved(rng.uniform(3.5, 4.3), rng.uniform(0, TILE), 0.15))
            bush = ball(rng.uniform(0.35, 0.6), "#4c9a45", 9, 0.2, seed)
            bank.append(bush.moved(rng.uniform(4.8, 6), rng.uniform(0, TILE), 0.85))
        parts.append(join(bank).mottled(0.07).scaled(side, 1, 1))
    return sunlit(join(parts))


def water() -> dict[str, Mesh]:
    rng = np.random.default_rng(2)
    rough = rng.uniform(-1, 1, (12, 7, 3)) * [0.3, 0.5, 0.05]
    grid = [[(x * 1.35 - 4.05, y * TILE / 12, -0.06) + rough[y % 12, x] for x in range(7)] for y in range(13)]
    surface = sheet(grid, "#2f9fd0").painted("#4fbbd8", lambda at: abs(at[:, 0]) > 2.6).mottled(0.05)
    streak = faces([[(0, -1, 0), (0.04, 0, 0), (0, 1, 0)], [(0, -1, 0), (0, 1, 0), (-0.04, 0, 0)]], "#c9f0fa")
    foam = [
        streak.scaled(1, rng.uniform(0.3, 0.9), 1).moved(rng.uniform(-3.2, 3.2), rng.uniform(0, TILE), 0.01)
        for _ in range(28)
    ]
    return sunlit(join([surface, *foam]))


def horizon() -> Mesh:
    """Sky and hills that rise out of the haze. It is drawn unlit."""

    def rising(mesh: Mesh, colour: str, low: float, high: float) -> Mesh:
        part = np.clip((mesh.triangles[..., 2:] - low) / (high - low), 0, 1)
        return Mesh(mesh.triangles, rgb(HAZE) * (1 - part) + rgb(colour) * part)

    rng = np.random.default_rng(8)
    xs = np.linspace(-300, 300, 25)
    foot, ridge = [(x, 205, 14.0) for x in xs], [(x, 205, rng.uniform(26, 52)) for x in xs]
    hills = sheet([foot, ridge], HAZE)
    sky = sheet([ridge, *([(x, 205, z) for x in xs] for z in (90.0, 400.0))], HAZE)
    return rising(hills, "#84b3c8", 14, 42) + rising(sky, "#6fb7ee", 20, 90)


def arch() -> Mesh:
    """Low and wide, on feet that stand in the stream."""
    angles = np.linspace(0, np.pi, 12)
    rings = [
        [
            (wide * np.cos(a), y, high * np.sin(a) ** 0.55 - 0.1)
            for wide, high in ((2.9, 1.05), (3.6, 1.75))
            for y in (-0.35, 0.35)
        ]
        for a in angles.clip(0, np.pi - 1e-9)
    ]
    stones = [
        hull(rings[n] + rings[n + 1], "#f0c060" if n == 5 else ("#a2693f", "#b98050")[n % 2])
        for n in range(11)
    ]
    foot = ball(0.62, "#8a6a50", 12, 0.15).moved(3.25, 0, 0.05).mirrored()
    moss = ball(0.3, "#5fa848", 9, 0.2).scaled(1.6, 1.2, 0.5).moved(2.1, 0, 1.45).mirrored()
    return join([*stones, foot, moss]).mottled(0.06)


def kingfishers() -> dict[str, Mesh]:
    """Three abreast, flying at the runner. The wings flap by being scaled in z."""
    body = ball(0.27, "#1560d8", 26).scaled(1, 1.6, 1).painted("#ff8a2a", lambda at: at[:, 2] < 0.1)
    head = ball(0.21, "#1560d8", 20).painted("#ffffff", lambda at: at[:, 2] < -0.06).moved(0, -0.4, 0.2)
    beak = lathe([(0.06, 0), (0, 0.45)], "#2a2020", 4).turned(x=100).moved(0, -0.55, 0.2)
    eyes = ball(0.04, SOOT, 6).moved(0.11, -0.56, 0.26).mirrored()
    tail = hull([(0, 0.3, 0), (0, 0.3, 0.1), (0.2, 0.8, 0.2), (-0.2, 0.8, 0.2)], "#0f47a8")
    wing = hull(
        [(0.15, -0.25, 0.1), (0.15, 0.25, 0.1), (0.15, 0, -0.1), (0.55, -0.2, 0.32), (0.92, 0.2, 0.26)],
        "#ff7a1f",
    )
    parts = {"bodies": body + head + beak + eyes + tail, "wings": wing.mirrored()}
    return {
        name: join([part.moved(x, abs(x) * 0.15) for x in (-1.9, 0, 1.9)]).mottled(0.06)
        for name, part in parts.items()
    }


def drop() -> Mesh:
    return lathe([(0, -0.35), (0.24, -0.26), (0.32, -0.05), (0.2, 0.22), (0, 0.55)], "#e6fdff").mottled()


def star() -> Mesh:
    turns = np.arange(10) * np.pi / 5
    outline = [(-r * np.sin(a), r * np.cos(a)) for a, r in zip(turns, (0.55, 0.25) * 5, strict=True)]
    return prism(outline, 0.16, "#ffd83a").moved(z=-0.08).turned(x=90)


def shield() -> Mesh:
    return ball(0.42, "#b6ffd9", 44).mottled(0.1)


def magnet() -> Mesh:
    rings = [
        lathe([(r * 0.6, z - 0.07), (r, z), (r * 0.6, z + 0.07), (0, z)], "#c58bff").moved(0.06 * (-1) ** n)
        for n, (r, z) in enumerate(((0.14, -0.35), (0.25, -0.15), (0.37, 0.07), (0.5, 0.3)))
    ]
    return join(rings).mottled()


def heart() -> Mesh:
    petal = hull([(0, 0, -0.2), (0.3, 0.16, 0), (0.3, -0.16, 0), (0.2, 0, 0.05), (0.52, 0, 0.3)], "#ff8fb8")
    return join(
        [*(petal.turned(z=60 * n) for n in range(6)), ball(0.14, "#ffe066", 10).moved(z=0.1)]
    ).mottled()


def finish() -> Mesh:
    checks = [
        box(0.6, 0.08, 0.4, (FUR, SOOT)[(x + z) % 2]).moved(0.6 * x - 3.6, 0, 4.9 + 0.4 * z)
        for x in range(13)
        for z in range(2)
    ]
    return join([*checks, lathe([(0.14, 0), (0.1, 5.7), (0, 5.9)], "#e8483c", 6).moved(4).mirrored()])


MODELS = {
    "panda": panda,
    "banks": banks,
    "water": water,
    "horizon": horizon,
    "ground": arch,
    "air": kingfishers,
    "drop": drop,
    "star": star,
    "shield": shield,
    "magnet": magnet,
    "heart": heart,
    "finish": finish,
    "spray": lambda: ball(1, "#f2fcff", 6),
    "disc": lambda: lathe([(1, 0), (0, 0)], "#ffffff", 14),
    "line": lambda: box(1, 1, 0.02, "#ffffff"),
}
