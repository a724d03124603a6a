"""Stream Runner: a panda cub curled into a ball, the river's five places, and what comes down it."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from game.studio.models.kit import Array, Mesh, ball, box, faces, hull, join, lathe, prism, rgb, sheet

Rng = np.random.Generator

TILE = 40  # metres in a stretch of stream, which repeats
FUR, SOOT, FOAM, TIMBER = "#fbf8f0", "#23232b", "#f2fcff", "#7a4f2e"
LANES = (-1.9, 0, 1.9)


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


def land(rng: Rng, across: Sequence[float], heights: Sequence[float], colour: str, rough: ArrayLike) -> Mesh:
    """A stretch of the right bank, whose ends match. `rough` is how far it strays, across and up."""
    strays = rng.uniform(-1, 1, (6, len(across), 2)) * np.asarray(rough)
    grid = [
        [
            (x + dx, row * TILE / 6, z + dz)
            for x, z, (dx, dz) in zip(across, heights, strays[row % 6], strict=True)
        ]
        for row in range(7)
    ]
    return sheet(grid, colour)


def below(level: float, at: Array) -> ArrayLike:
    return at[:, 2] < level


def both_banks(bank: Callable[[Rng], list[Mesh]]) -> dict[str, Mesh]:
    rng = np.random.default_rng(4)
    return sunlit(join([join(bank(rng)).mottled(0.07).scaled(side, 1, 1) for side in (-1, 1)]))


def brook(rng: Rng) -> list[Mesh]:
    across, heights = [3.1, 3.9, 4.6, 7, 11, 18, 44], [-0.2, 0.2, 0.6, 1, 1.8, 3.6, 8]
    bank = [
        land(rng, across, heights, "#6fb04c", (0.25, 0.12)).painted("#d9c78f", lambda at: at[:, 2] < 0.22)
    ]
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
    return bank


def gorge(rng: Rng) -> list[Mesh]:
    across, heights = [3.1, 3.9, 4.9, 5.4, 7, 7.6, 9, 10, 16], [-0.2, 0.3, 0.7, 3.2, 3.7, 6.5, 7.2, 13, 17]
    cliff = land(rng, across, heights, "#b9744e", (0.4, 0.3))
    for colour, level in (("#dba772", 7), ("#7d9a52", 3.9), ("#c98a5a", 3.1), ("#a9a096", 0.8)):
        cliff = cliff.painted(colour, partial(below, level))
    pines = [
        pine(rng.uniform(1.8, 2.8), "#2f7050").moved(6.2, 7 * n + rng.uniform(0, 4), 3.3) for n in range(5)
    ]
    scree = [
        ball(rng.uniform(0.3, 0.7), "#9a9088", 9, 0.25, n).moved(rng.uniform(3.8, 4.6), 6 * n + 2, 0.3)
        for n in range(6)
    ]
    return [cliff, *pines, *scree]


def falls(rng: Rng) -> list[Mesh]:
    """The gorge, with water pouring down its walls."""
    drop = [(4.0, 0), (4.6, 3.5), (6.3, 4.2), (6.8, 7), (8.4, 7.8), (9.2, 13)]
    chute = sheet([[(x + 0.5 - y / 2, y, z) for x, z in drop] for y in (0, 1, 2, 3)], "#c4e6f2").mottled(0.1)
    spray = join([ball(0.5, FOAM, 9, 0.2, n).moved(3.9, n, 0.1) for n in range(4)])
    return [*gorge(rng), *((chute + spray).moved(-0.3, y + rng.uniform(0, 8)) for y in (2, 22))]


def cave(rng: Rng) -> list[Mesh]:
    across, heights = [3.1, 4, 5.6, 6.6, 6.2, 4, -1], [-0.2, 0.35, 0.9, 3, 5.5, 7.4, 8.2]
    parts = [
        land(rng, across, heights, "#5b5a80", (0.35, 0.25)).painted("#6f6c92", lambda at: at[:, 2] < 0.9)
    ]
    for n in range(9):
        y, spike = n * TILE / 9 + rng.uniform(0, 2), lathe([(0.42, 0), (0.2, 0.45), (0, 1)], "#7a76a0", 5)
        parts.append(spike.scaled(1, 1, rng.uniform(1, 2.6)).moved(rng.uniform(4.4, 5.6), y, 0.3))
        parts.append(spike.scaled(1, 1, -rng.uniform(1.2, 2.4)).moved(rng.uniform(1.5, 5), y + 2, 7.7))
    for n in range(5):
        crystal = lathe([(0.1, 0), (0.2, 0.7), (0, 1)], ("#7ff0e0", "#e79bff")[n % 2], 5)
        cluster = join([crystal.scaled(rng.uniform(0.7, 1.2)).turned(y=lean) for lean in (-40, -5, 30)])
        parts.append(cluster.moved(4.1, 8 * n + rng.uniform(0, 5), 0.3))
    return parts


def house(width: float, height: float, colour: str) -> Mesh:
    """Whitewashed, under grey tiles, with its front to the left."""
    eaves = [(x, y, height) for x in (-2.5, 2.5) for y in (-width / 2 - 0.3, width / 2 + 0.3)]
    roof = hull([*eaves, (0, -width / 2, height + 1.3), (0, width / 2, height + 1.3)], "#69727f")
    shutters = [box(0.1, 0.8, 0.8, "#b88a62").moved(-2, y, height - 1) for y in (-1.3, 1.3)]
    gable = box(0.9, 0.1, 0.8, "#b88a62").moved(-0.9, -width / 2, height - 1)
    door = box(0.1, 1, 1.6, "#b5523f").moved(-2, 0, 0.8)
    return join([box(4, width, height, colour).moved(z=height / 2), roof, *shutters, gable, door])


def town(rng: Rng) -> list[Mesh]:
    quay = land(rng, [3.5, 3.6, 5.8, 30], [-0.2, 0.7, 0.7, 0.7], "#8c8a84", (0, 0))
    parts = [quay.painted("#85888c", lambda at: at[:, 2] < 0.6)]
    lantern = box(0.08, 0.08, 2.1, TIMBER).moved(z=1.05) + box(0.6, 0.06, 0.06, TIMBER).moved(-0.26, 0, 2.1)
    lantern += ball(0.26, "#f0483a", 14).moved(-0.5, 0, 1.78)
    for n in range(5):
        walls = str(rng.choice(["#f1ece0", "#e9dfc9", "#efe6da"]))
        parts.append(house(7, rng.uniform(2.8, 4.8), walls).moved(rng.uniform(7.8, 8.4), 8 * n + 4, 0.7))
        parts.append(lantern.moved(4.1, 8 * n + 1, 0.7))
    return [*parts, broadleaf(3, "#f2a7bb", 3).moved(5, rng.uniform(4, 36), 0.7)]


def estuary(rng: Rng) -> list[Mesh]:
    flats = land(
        rng,
        [3.2, 4, 5.4, 7.5, 9.5, 20, 80],
        [-0.2, 0.15, 0.3, 0.15, -0.1, -0.1, -0.1],
        "#ecd6a0",
        (0.4, 0.04),
    )
    parts = [flats.painted("#58b4cc", lambda at: at[:, 0] > 9.5)]
    reed = lathe([(0.05, 0), (0.02, 1.2)], "#a8b455", 3) + lathe([(0.07, 1.1), (0, 1.6)], "#a87c48", 3)
    for n in range(6):
        clump = [reed.scaled(rng.uniform(0.7, 1.2)).turned(*rng.uniform(-16, 16, 2)) for _ in range(5)]
        parts.append(join(clump).moved(rng.uniform(4.4, 6.8), 6.5 * n + rng.uniform(0, 4), 0.15))
    boat = hull(
        [(0, y, 0.7) for y in (-2.4, 2.4)]
        + [(x, y, z) for x in (-0.7, 0.7) for y in (-1.3, 1.3) for z in (0, 0.5)],
        TIMBER,
    )
    sail = hull([(0, 0, 0.8), (0, 0.1, 4.6), (1.9, 0.5, 1), (1.4, 0.4, 3.6)], "#d9603f")
    return [*parts, (boat + sail).moved(rng.uniform(12, 17), rng.uniform(4, 36), -0.1)]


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


def horizon(haze: str, hills: str, sky: str, height: float = 1) -> Mesh:
    """Sky and hills that rise out of the haze. It is drawn unlit."""

    def rising(mesh: Mesh, colour: str, low: float, high: float) -> Mesh:
        part = np.clip((mesh.triangles[..., 2:] - low) / (high - low), 0, 1)
        return Mesh(mesh.triangles, rgb(haze) * (1 - part) + rgb(colour) * part)

    rng = np.random.default_rng(8)
    xs = np.linspace(-300, 300, 25)
    foot, ridge = [(x, 205, 14.0) for x in xs], [(x, 205, 14 + height * rng.uniform(12, 38)) for x in xs]
    above = sheet([ridge, *([(x, 205, z) for x in xs] for z in (90.0, 400.0))], haze)
    return rising(sheet([foot, ridge], haze), hills, 14, 14 + 28 * height) + rising(above, sky, 20, 90)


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
    return flying(parts, [(x, abs(x) * 0.15) for x in LANES])


def flying(parts: dict[str, Mesh], places: Sequence[tuple[float, float]]) -> dict[str, Mesh]:
    """A flock, and its shadow, which the view keeps on the water."""
    flock = {name: join([part.moved(*at) for at in places]).mottled(0.06) for name, part in parts.items()}
    blot = lathe([(1, 0), (0, 0)], "#ffffff", 8).scaled(0.8, 0.45, 1)
    return flock | {"shadow": join([blot.moved(*at) for at in places])}


def bats() -> dict[str, Mesh]:
    ears = lathe([(0.07, 0.1), (0, 0.38)], "#8a5fc0", 4).moved(0.1).mirrored()
    eyes = ball(0.045, "#ffe066", 6).moved(0.08, -0.18, 0.05).mirrored()
    outline = [(0.1, -0.1), (0.3, -0.22), (0.4, -0.05), (0.58, -0.18), (0.72, 0.02), (0.4, 0.3), (0.1, 0.12)]
    wing = prism(outline, 0.04, "#f0c8ff").turned(x=70)
    parts = {"bodies": ball(0.2, "#8a5fc0", 14) + ears + eyes, "wings": wing.mirrored()}
    return flying(parts, [(1.3 * n, 0.7 * (n % 2)) for n in range(-2, 3)])


def rock() -> Mesh:
    boulder = ball(0.85, "#7d7f8a", 18, 0.18, 2).scaled(1, 0.9, 1.2).moved(z=0.4)
    boulder = boulder.painted("#a9adb8", lambda at: at[:, 2] > 0.9) + ball(0.4, "#6c6e78", 9, 0.2).moved(
        0.5, -0.6
    )
    return boulder.mottled(0.1) + lathe([(1.1, 0.02), (0.7, 0.12)], FOAM, 9)


def log() -> Mesh:
    bark = lathe([(0.42, -0.9), (0.46, 0), (0.42, 0.9)], TIMBER, 8)
    ends = lathe([(0, -0.9), (0.42, -0.9)], "#e8c48a", 8) + lathe([(0.42, 0.9), (0, 0.9)], "#e8c48a", 8)
    bough = lathe([(0.14, 0), (0.07, 0.9)], TIMBER, 5) + ball(0.32, "#7cbf4a", 9, 0.2).moved(z=0.95)
    trunk = (bark + ends).turned(y=90, z=25) + bough.turned(y=20).moved(0.1, 0, 0.3)
    return trunk.moved(z=0.22).mottled(0.1) + lathe([(1.1, 0.02), (0.7, 0.08)], FOAM, 9).scaled(1, 0.7, 1)


def frogs() -> Mesh:
    body = ball(0.36, "#8fe03a", 18).scaled(1.1, 1, 0.85).painted("#fff2b0", lambda at: at[:, 1] < -0.2)
    eyes = (ball(0.13, FUR, 9) + ball(0.07, SOOT, 6).moved(0, -0.09, 0.02)).moved(0.18, -0.16, 0.3).mirrored()
    frog = (body + eyes + ball(0.18, "#5cb82e", 8).moved(0.38, 0.05, -0.15).mirrored()).moved(z=0.32)
    return join([(frog + lathe([(0.8, 0.05), (0, 0.06)], "#3fb060", 8)).moved(x) for x in LANES]).mottled(
        0.06
    )


def gate() -> dict[str, Mesh]:
    """A door for each lane. The view leaves one out."""
    planks = [box(1.8, 0.15, 0.4, ("#c8452f", "#a83826")[n % 2]).moved(z=0.2 + 0.4 * n) for n in range(4)]
    posts = [box(0.22, 0.3, 2.3, TIMBER).moved(x, 0, 1.15) for x in (-2.85, -0.95, 0.95, 2.85)]
    frame = join(
        [
            *posts,
            box(7.2, 0.3, 0.22, TIMBER).moved(z=2.3),
            box(0.8, 0.8, 1.7, "#8d8f90").moved(3.35, 0, 0.8).mirrored(),
        ]
    )
    return {"frame": frame.mottled(), **{f"door{n - 1}": join(planks).moved(x) for n, x in enumerate(LANES)}}


def wheel() -> dict[str, Mesh]:
    """A bar to slide under, and a paddle to jump. Only that has wheels, as three in a row would flash."""
    rim = lathe([(0.85, -0.1), (1.1, -0.1), (1.1, 0.1), (0.85, 0.1), (0.85, -0.1)], "#b98050", 10)
    spokes = [box(2.5, 0.14, 0.3, "#d9b27c").turned(z=45 * n) for n in range(4)]
    wheels = join([rim, *spokes]).turned(y=90, z=25).moved(3.2, 0, 0.9).mirrored().mottled()
    posts = box(0.14, 0.14, 1.4, "#b98050").moved(3.1, 0, 0.7).mirrored()
    return {
        "down": box(6.2, 0.16, 0.2, "#e9b04b").moved(z=1.35) + posts,
        "up": box(6.2, 0.16, 0.45, "#e8905a").moved(z=0.22) + wheels,
    }


def wave() -> dict[str, Mesh]:
    """A breaker that is highest on the side that it comes from, under the name of the move for it."""
    xs = np.linspace(-3.2, 3.6, 8)
    crests = [(x, 0.15 + 1.9 * ((x + 3.2) / 6.8) ** 2) for x in xs]
    section = ((-0.7, 0), (-0.1, 0.45), (-0.35, 0.9), (0.2, 1), (1.2, 0))
    swell = sheet([[(x, y, part * top) for x, top in crests] for y, part in section], "#2fb4c8").mottled(0.1)
    foam = [ball(0.16 + 0.2 * top, FOAM, 9, 0.2, n).moved(x, -0.25, top) for n, (x, top) in enumerate(crests)]
    return {"right": join([swell, *foam]), "left": join([swell, *foam]).scaled(-1, 1, 1)}


def fork() -> dict[str, Mesh]:
    """A waterfall one lane wide, and the mouth of a cave that takes the other two."""
    water = [
        box(0.45, 0.1, 3.4, ("#e6f8ff", "#a8dcf0")[n % 2]).moved(0.45 * n - 0.9, 0, 1.7) for n in range(5)
    ]
    spray = [ball(0.4, FOAM, 9, 0.2, n).moved(0.6 * n - 0.9, -0.2, 0.1) for n in range(4)]
    ledge = ball(0.7, "#9a9088", 12, 0.15).scaled(2, 1, 0.8).moved(0, 0.4, 3.5)
    angles = np.linspace(0, np.pi, 9)
    mouth = prism([(2 * np.cos(a), 2.8 * np.sin(a)) for a in angles], 0.1, "#23213a").turned(x=90)
    stones = [
        ball(0.6, "#8a84a0", 9, 0.2, n).moved(2.1 * np.cos(a), 0, 3 * np.sin(a)) for n, a in enumerate(angles)
    ]
    return {"falls": join([*water, *spray, ledge]), "cave": mouth + join(stones).mottled()}


def otter() -> Mesh:
    """Swimming away from the camera."""
    body = ball(0.26, "#8a5a38", 20).scaled(1, 2.3, 0.8)
    head = ball(0.22, "#9a6a44", 18).painted("#f0dcc0", lambda at: at[:, 2] < -0.03)
    head += ball(0.07, "#5a3a24", 6).moved(0.17, -0.06, 0.16).mirrored() + ball(0.05, SOOT, 6).moved(0, 0.23)
    tail = lathe([(0.13, 0), (0, 0.7)], "#6b4428", 5).turned(x=90).moved(0, -0.5)
    return (body + head.moved(0, 0.58, 0.18) + tail).moved(z=0.1).mottled()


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
    **{bank.__name__: partial(both_banks, bank) for bank in (brook, gorge, falls, cave, town, estuary)},
    "water": water,
    "horizon_day": partial(horizon, "#cfe8ee", "#84b3c8", "#6fb7ee"),
    "horizon_dusk": partial(horizon, "#fbdcc0", "#d9a8a8", "#f09a8a", 0.3),
    "ground": arch,
    "air": kingfishers,
    **{each.__name__: each for each in (rock, log, frogs, bats, gate, wheel, wave, fork, otter)},
    "drop": drop,
    "star": star,
    "shield": shield,
    "magnet": magnet,
    "heart": heart,
    "finish": finish,
    "spray": lambda: ball(1, FOAM, 6),
    "disc": lambda: lathe([(1, 0), (0, 0)], "#ffffff", 14),
    "ripple": lambda: lathe([(1, 0), (0.9, 0)], "#ffffff", 28),
    "line": lambda: box(1, 1, 0.02, "#ffffff"),
}
