"""The stories' sets.

All is built in greys, and the view gives it a story's palette: `solid` is lit and takes the ground's colour,
and `lamps` shine with the glow's. The listener is at the origin, and the middle is left clear for the sounds.
A set turns with the listener, so its walls have only an inner face, and those in the way are not drawn.
"""

import numpy as np

from game.studio.models.kit import Mesh, ball, box, hull, join, lathe, sheet

PALE, MID, DARK, FAINT = "#ffffff", "#b4b4b4", "#707070", "#3c3c3c"
TILE, GROUT = "#a0a0a0", "#949494"
WIDE, DEEP = 5.6, 4.2  # half a floor

Set = dict[str, Mesh]


def block(x: float, y: float, size: tuple[float, float, float], shade: str = MID, z: float = 0) -> Mesh:
    """Standing on height `z`."""
    return box(*size, shade).moved(x, y, z + size[2] / 2)


def table(x: float, y: float, width: float, depth: float, height: float = 0.8) -> Mesh:
    legs = block(width / 2 - 0.1, 0, (0.1, depth - 0.1, height), DARK).mirrored()
    return (legs + block(0, 0, (width, depth, 0.08), PALE, height)).moved(x, y)


def chair() -> Mesh:
    return table(0, 0, 0.62, 0.6, 0.36) + block(0, 0.3, (0.62, 0.07, 0.5), PALE, 0.5)


def around(mesh: Mesh, radius: float, bearings: range) -> Mesh:
    return join([mesh.moved(y=radius).turned(z=bearing) for bearing in bearings])


def panes(columns: int, rows: int, width: float, height: float, seed: int = 0) -> Mesh:
    """An upright grid of lit rectangles, some brighter than others, centred on x and rising from z = 0."""
    shades = np.random.default_rng(seed).choice([PALE, MID, DARK, FAINT], (columns, rows))
    return join(
        [
            upright(width * 0.84, 0, height * 0.8, shade, -0.02).moved(
                (column - (columns - 1) / 2) * width, 0, row * height
            )
            for (column, row), shade in np.ndenumerate(shades)
        ]
    )


def motes(count: int, seed: int) -> Mesh:
    random = np.random.default_rng(seed)
    places = random.uniform((0, 4.5, 0.3, 0.02), (360, 9, 2.5, 0.05), (count, 4))
    return join([ball(size, MID, 6).moved(0, far, z).turned(z=bearing) for bearing, far, z, size in places])


def ground(width: float = 1.0, depth: float = 1.0, shades: tuple[str, str] = (TILE, GROUT)) -> Mesh:
    """A slab of tiles or boards, small enough for a sound's light to pool on them."""
    xs, ys = (
        np.linspace(-half, half, round(2 * half / side) + 1) for half, side in ((WIDE, width), (DEEP, depth))
    )
    tiles = [
        sheet([[(x, y, 0) for x in xs[i : i + 2]] for y in ys[j : j + 2]], shades[(i + j) % 2])
        for i in range(len(xs) - 1)
        for j in range(len(ys) - 1)
    ]
    rim = [(-WIDE, -DEEP), (WIDE, -DEEP), (WIDE, DEEP), (-WIDE, DEEP), (-WIDE, -DEEP)]
    return join(tiles) + sheet([[(x, y, z) for x, y in rim] for z in (-0.35, 0)], FAINT)


def dais(radius: float) -> Mesh:
    """A round floor, in rings."""
    radii = np.linspace(radius, 0, 8)
    rings = [lathe([(radii[n], 0), (radii[n + 1], 0)], (TILE, GROUT)[n % 2], 28) for n in range(7)]
    return join(rings) + lathe([(radius, -0.35), (radius, 0)], FAINT, 28)


def upright(width: float, low: float, high: float, shade: str, y: float = DEEP) -> Mesh:
    """Facing the listener from ahead, and unseen from behind."""
    xs = np.linspace(-width / 2, width / 2, int(width / 1.4) + 2)
    return sheet([[(x, y, z) for x in xs] for z in (low, high)], shade)


def walls(height: float = 2.3) -> Mesh:
    ahead, beside = (
        upright(2 * long, 0, 0.7, DARK, far) + upright(2 * long, 0.7, height, MID, far)
        for long, far in ((WIDE, DEEP), (DEEP, WIDE))
    )
    return ahead + ahead.turned(z=180) + beside.turned(z=90).mirrored()


def window(x: float, columns: int = 2, shade: str = MID) -> Mesh:
    panes = [((n - (columns - 1) / 2) * 0.62, z) for n in range(columns) for z in (0.85, 1.45)]
    return join([upright(0.55, z, z + 0.53, shade, DEEP - 0.03).moved(x + across) for across, z in panes])


def door(x: float, y: float = DEEP) -> Mesh:
    frame = upright(1.25, 0, 1.95, FAINT, y - 0.02) + upright(1.05, 0, 1.85, PALE, y - 0.04)
    return (frame + upright(0.1, 0.85, 0.95, FAINT, y - 0.06).moved(0.36)).moved(x)


def side_doors() -> Mesh:
    return door(0.3, WIDE).turned(z=90).mirrored()


def strips(*xs: float) -> Mesh:
    """Lights along the top of the wall ahead."""
    return join([upright(1.1, 2.05, 2.17, PALE, DEEP - 0.05).moved(x) for x in xs])


def cartons(x: float, y: float, count: int) -> Mesh:
    stack = [block(0, 0, (0.95 - n * 0.1, 0.8, 0.55), (MID, PALE)[n % 2], n * 0.55) for n in range(count)]
    return join([each.turned(z=(x * 40 + n * 17) % 30 - 15) for n, each in enumerate(stack)]).moved(x, y)


def bed() -> Mesh:
    frame = block(0, 0, (1.4, 2.5, 0.35), DARK) + block(0, 1.25, (1.4, 0.1, 0.95), DARK)
    return frame + block(0, -0.3, (1.46, 1.8, 0.2), MID, 0.3) + block(0, 0.9, (0.9, 0.45, 0.18), PALE, 0.35)


def city(y: float) -> Set:
    towers = list(enumerate(zip(np.arange(-7.2, 8, 2.4), (5, 4, 3, 4, 3, 5, 4), strict=True)))
    solid = join([block(x, y, (2, 1, rows * 0.4 + 3.4), FAINT, -3) for _, (x, rows) in towers])
    lit = join([panes(5, rows, 0.34, 0.4, seed).moved(x, y - 0.52, 0.2) for seed, (x, rows) in towers])
    return {"solid": solid, "lamps": Mesh(lit.triangles, lit.colours * 0.6)}


def void() -> Set:
    stones = around(ball(0.3, MID, 10, 0.25).scaled(1, 1, 0.6), 5, range(10, 370, 30))
    return {"solid": stones + dais(5.8), "lamps": motes(30, 1)}


def room() -> Set:
    """Half a living room: a partition, a bed, a desk, and the city beyond the wall."""
    sides = (upright(2 * DEEP, 0, 2, MID, WIDE)).turned(z=90).mirrored()
    studs = join([block(-WIDE, y, (0.14, 0.1, 2), DARK) for y in (-2.7, -1, 0.7, 2.4, 4.1)])
    desk = table(-0.9, 3.6, 2.4, 0.9) + chair().turned(z=165).moved(-0.7, 2.9)
    desk += block(-1.7, 3.7, (0.05, 0.05, 0.5), DARK, 0.85) + upright(2 * WIDE, 0, 0.8, DARK)
    shade = lathe([(0.3, 0), (0.14, 0.3), (0, 0.3)], PALE).moved(-1.7, 3.7, 1.3)
    things = bed().moved(4.5, 2.7) + cartons(-4.6, 3.4, 3) + cartons(-3.5, 3.5, 1) + desk
    beyond = city(6.6)
    return {
        "solid": ground(1.6, 0.6) + sides + studs + things + beyond["solid"].moved(z=-1),
        "lamps": beyond["lamps"].moved(z=-1) + shade,
    }


def court() -> Set:
    """Columns and candles round a bench that is a keyboard."""
    column = lathe([(0.42, 0), (0.42, 0.2), (0.27, 0.3), (0.23, 2.1), (0.4, 2.3), (0, 2.3)], MID)
    candle = lathe([(0.16, 0), (0.04, 0.1), (0.04, 0.8), (0.1, 0.85), (0, 0.85)], DARK, 6)
    flame = lathe([(0, 0.86), (0.07, 0.96), (0, 1.2)], PALE, 5)
    bench = block(0, 5.5, (4.6, 0.7, 1.5), DARK) + block(0, 4.9, (4.6, 0.7, 0.7), DARK)
    white = join([block(key * 0.2, 4.85, (0.18, 0.55, 0.06), MID, 0.7) for key in range(-10, 11)])
    sharps = [key for key in range(-10, 10) if key % 7 not in (2, 6)]
    black = join([block(key * 0.2 + 0.1, 5, (0.11, 0.33, 0.12), FAINT, 0.72) for key in sharps])
    solid = dais(6.8) + around(column, 6.2, range(32, 120, 21)).mirrored() + bench + black
    candles = range(42, 130, 21)
    return {
        "solid": solid + around(candle, 5.6, candles).mirrored(),
        "lamps": white + around(flame, 5.6, candles).mirrored(),
    }


def tower() -> Set:
    """Monitors ahead, a window behind, and two doors exactly alike, since which is which is the mystery."""
    bank = upright(4.6, 0.8, 2.3, FAINT, DEEP - 0.05) + table(0, 3.6, 5, 0.9)
    pipes = join([block(x, 4.1, (0.14, 0.14, 2.3)) for x in (3.2, 3.55)]).mirrored()
    signs = upright(0.6, 2.02, 2.2, PALE, WIDE - 0.05).moved(0.3).turned(z=90).mirrored()
    screens = panes(8, 2, 0.55, 0.6, 4).moved(0, DEEP - 0.08, 1.02)
    return {
        "solid": ground() + walls() + bank + pipes + side_doors(),
        "lamps": screens + signs + window(0, 6).turned(z=180),
    }


def hall() -> Set:
    """Rows of seats, consulting rooms and the clock."""
    rows = join([chair().turned(z=180).moved(x, y) for x in (3.6, 4.3, 5) for y in (-1.6, 0.2, 2)]).mirrored()
    doors = (-4.4, -2.6, 4.4)
    signs = join([upright(0.5, 2.02, 2.16, MID, DEEP - 0.05).moved(x) for x in doors])
    board, (face, hands) = panes(4, 2, 0.42, 0.3, 2).moved(2.3, DEEP - 0.05, 1.3), clock()
    return {
        "solid": ground() + walls() + rows + join([*map(door, doors)]) + hands,
        "lamps": face + signs + board,
    }


def clock() -> tuple[Mesh, Mesh]:
    """Its face and its hands, on the wall ahead."""
    face = lathe([(0.5, 0), (0.5, 0.06), (0, 0.06)], PALE, 16).turned(x=90)
    hands = [
        box(0.05, 0.03, size, FAINT).moved(z=size / 2).turned(y=tilt) for size, tilt in ((0.4, 0), (0.27, 60))
    ]
    return face.moved(0, DEEP, 1.6), join(hands).moved(0, DEEP - 0.1, 1.6)


def phone() -> Set:
    """A desk seen from very small: the phone with its fifteen recordings, a bowl and a pencil."""
    case = block(0, 0, (5.6, 0.3, 2.3), DARK) + block(0, -0.16, (5.1, 0.04, 1.95), FAINT, 0.18)
    heights = np.random.default_rng(5).uniform(0.3, 1.6, 15)
    bars = [
        block((n - 7) * 0.31, -0.2, (0.14, 0.04, tall), PALE, 1.15 - tall / 2)
        for n, tall in enumerate(heights)
    ]
    bowl = lathe([(0.5, 0), (0.55, 0.15), (1.1, 0.6), (1.2, 1), (1.1, 1), (0.9, 0.55), (0, 0.3)], PALE, 12)
    pencil = (
        lathe([(0, 0), (0.12, 0), (0.12, 2.6), (0, 3.1)], PALE, 6).turned(x=-90, z=-15).moved(4.6, -1.5, 0.12)
    )
    notes = join([block(0, 0, (1.6, 2.1, 0.02), MID, n * 0.03).turned(z=n * 14) for n in range(3)])
    solid = dais(7) + case.turned(x=-20).moved(y=4.4) + bowl.moved(-5.2, 2.6) + pencil + notes.moved(4.8, 3)
    return {"solid": solid, "lamps": join(bars).turned(x=-20).moved(y=4.4) + motes(20, 2)}


def sea() -> Set:
    """A sleeping mat on the tide, among drowned roofs."""
    random = np.random.default_rng(3)
    grid = np.array([[(x, y, -0.3) for x in np.linspace(-22, 22, 29)] for y in np.linspace(-9, 17, 19)])
    water = sheet(grid + random.uniform(-1, 1, grid.shape) * (0.45, 0.45, 0.16), MID)
    distance = np.linalg.norm(water.triangles.mean(axis=1), axis=1)[:, None, None]
    water = Mesh(water.triangles, water.colours * np.clip(1.1 - distance / 16, 0.4, 1)).mottled()
    mat = join([block(0, y * 0.22, (1.2, 0.2, 0.1), PALE, -0.1) for y in range(-3, 4)])
    roof = hull(
        [(x, y, -0.3) for x in (-1.1, 1.1) for y in (-0.8, 0.8)] + [(-0.9, 0, 0.7), (0.9, 0, 0.7)], DARK
    )
    roof += block(0.5, 0.2, (0.25, 0.25, 1))
    roofs = join(
        [roof.turned(z=tilt).moved(x, y) for x, y, tilt in ((-6, 5, 25), (6.5, 3.5, -30), (-2, 7, -8))]
    )
    ripples = [
        block(3 + random.uniform(-0.3, 0.3), 7 - n * 0.42, (1.3 - n * 0.14, 0.09, 0.02), DARK)
        for n in range(7)
    ]
    return {"solid": water + mat + roofs, "lamps": join(ripples) + motes(45, 3)}


def stage() -> Set:
    """A concert platform after hours: a grand piano, curtains and footlights."""
    outline = [(-1.5, -0.6), (1.2, -0.6), (1.7, -0.2), (1.5, 0.3), (0.2, 0.5), (-0.5, 0.9), (-1.5, 0.9)]
    case = hull([(x, y, z) for x, y in outline for z in (0.6, 1)], DARK)
    lid = hull([(x, y, 1 + (0.9 - y) * 0.55 + z) for x, y in outline for z in (0, 0.04)], PALE)
    legs = join([block(x, y, (0.12, 0.12, 0.6), FAINT) for x, y in ((-1.3, -0.4), (1.3, -0.2), (-1.3, 0.7))])
    folds = [(x, DEEP - 0.25 * (n % 2)) for n, x in enumerate(np.linspace(-WIDE, WIDE, 33))]
    curtain = sheet([[(x, y, z) for x, y in folds] for z in (0, 2.8)], MID)
    footlights = join([ball(0.09, PALE, 8).moved(WIDE - 0.2, y, 0.08) for y in np.linspace(-3.6, 3.6, 7)])
    keys = block(-1.62, 0.15, (0.25, 1.4, 0.05), MID, 0.8).moved(0.3, 4.7)
    piano = (case + lid + legs).moved(0.3, 4.7)
    return {
        "solid": (ground(1.6, 0.6).scaled(1, 1.2, 1) + curtain.moved(y=0.8)).moved(y=0.9) + piano,
        "lamps": footlights.mirrored() + keys,
    }


def street() -> Set:
    posts = [(-4.8, 3), (4.8, 3), (-4.8, -2), (4.8, -2)]
    poles = join([block(x, y, (0.09, 0.09, 2.1), FAINT) for x, y in posts])
    crown = ball(0.8, MID, 16, 0.15).moved(z=1.6) + block(0, 0, (0.18, 0.18, 1.1), FAINT)
    beyond = city(6.2)
    return {
        "solid": ground(1.4, 0.8) + poles + crown.moved(-2.9, 3.6) + crown.moved(3.1, 3.7) + beyond["solid"],
        "lamps": join([ball(0.2, PALE, 14).moved(x, y, 2.2) for x, y in posts]) + beyond["lamps"],
    }


def station() -> Set:
    pillars = join([block(4.7, y, (0.6, 0.6, 2.4), PALE) for y in (-2.4, 0.4, 3.2)]).mirrored()
    boards, (face, hands) = panes(6, 4, 0.4, 0.24, 6).moved(2.3, DEEP - 0.05, 1.1).mirrored(), clock()
    return {"solid": ground(1.4, 1.4) + walls() + pillars + hands, "lamps": boards + face}


def kitchen() -> Set:
    counter = block(-1.5, 3.7, (6, 1, 0.8), MID) + block(-1.5, 3.7, (6.1, 1.1, 0.08), PALE, 0.8)
    pot = lathe([(0.4, 0), (0.45, 0.5), (0.1, 0.62), (0, 0.72)], DARK, 10)
    things = (
        pot.moved(-3, 3.7, 0.88) + pot.scaled(0.6).moved(-2, 3.6, 0.88) + block(2.6, 3.6, (1.2, 1, 1.9), PALE)
    )
    eating = table(4.4, 0.8, 1.4, 1.6) + chair().moved(4.4, 2)
    return {
        "solid": ground(0.8, 0.8) + walls() + counter + things + eating,
        "lamps": window(0, 3) + strips(-3),
    }


def bare() -> Set:
    return {"solid": ground(1.6, 0.6) + walls() + door(3.8) + cartons(-4.5, 3.2, 2), "lamps": window(-0.5, 4)}


def office() -> Set:
    desk = table(0, 0, 2.2, 0.9) + chair().turned(z=180).moved(y=-0.7)
    screen = block(0, 0.1, (0.8, 0.05, 0.5), MID, 0.95)
    places = ((-3.8, 3.3), (3.8, 3.3), (-4.3, -1.5), (4.3, -1.5))
    return {
        "solid": ground() + walls() + join([desk.moved(*at) for at in places]),
        "lamps": join([screen.moved(*at) for at in places]) + window(0, 6, DARK),
    }


def ward() -> Set:
    beds = (bed().moved(4.4, 2.8) + block(3.3, 3.6, (0.05, 0.05, 1.7), PALE)).mirrored()
    drips = block(3.3, 3.5, (0.22, 0.1, 0.35), MID, 1.35).mirrored()
    return {"solid": ground() + walls() + beds, "lamps": window(0, 5) + drips + strips(-4.4, 4.4)}


def corridor() -> Set:
    doors = join([door(x) for x in (-4.2, -1.4, 1.4, 4.2)])
    return {
        "solid": ground(1.4, 0.7) + walls() + doors + doors.turned(z=180) + side_doors(),
        "lamps": strips(-2.8, 0, 2.8) + strips(-2.8, 0, 2.8).turned(z=180),
    }


def stairwell() -> Set:
    steps = join(
        [block(n * 0.6 - 2.4, 3.5, (0.6, 1.4, 0.2 * n + 0.2), (MID, PALE)[n % 2]) for n in range(10)]
    )
    posts = join([block(n * 1.2 - 2.4, 2.85, (0.06, 0.06, 0.7), FAINT, 0.4 * n + 0.2) for n in range(5)])
    rail = box(5.3, 0.08, 0.08, FAINT).turned(y=-18.4).moved(0, 2.85, 1.7)
    return {"solid": ground() + walls() + steps + posts + rail + door(-4.3), "lamps": strips(-4.3, -1.5)}


def basement() -> Set:
    stacks = [(-4.8, 3.4, 3), (-3.6, 3.5, 2), (-4.9, 1.6, 2), (-4.9, -2, 3), (-1, 3.6, 3)]
    pipes = join([block(0, DEEP - 0.1, (2 * WIDE, 0.14, 0.14), PALE, z) for z in (1.6, 1.85)])
    boxes = join([cartons(*stack) for stack in stacks]).mirrored()
    return {"solid": ground(1.4, 1.4) + walls() + pipes + boxes, "lamps": strips(-2.3, 2.3)}


def carriage() -> Set:
    seat = block(0, 0, (0.8, 1.7, 0.45), PALE) + block(0.4, 0, (0.2, 1.7, 1.2), MID)
    seats = join([seat.moved(x, y) for x in (2.4, 4.8) for y in (3.2, -3.2)]).mirrored()
    return {
        "solid": ground(1.4, 0.7) + walls() + seats,
        "lamps": join([window(x, 3) for x in (-3.5, 0, 3.5)]),
    }


def weather() -> Set:
    """Rain beyond the floor's edge, which repeats every 6 units of height so that it can fall for ever."""
    drops = np.random.default_rng(7).uniform((0, 7, -3), (360, 10, 3), (90, 3))
    streak = lathe([(0.012, 0), (0, 0.7)], PALE, 3)
    rain = join([streak.moved(0, far, z).turned(z=bearing) for bearing, far, z in drops])
    return {"rain": rain + rain.moved(z=6), "motes": motes(30, 8)}


SETS = (void, room, court, tower, hall, phone, sea, stage, street, station, kitchen, bare, office, ward)
MODELS = {build.__name__: build for build in (*SETS, corridor, stairwell, basement, carriage, weather)}
