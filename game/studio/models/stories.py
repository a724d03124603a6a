"""The stories' sets, and the figures in them.

All is built in greys, and the view gives it a story's palette: `solid` is lit and takes the ground's colour,
and `lamps` shine with the glow's. The listener is at the origin, and the middle is left clear for the sounds.
"""

import numpy as np

from game.studio.models.kit import Mesh, ball, box, hull, join, lathe, sheet

PALE, MID, DARK, FAINT = "#ffffff", "#b4b4b4", "#707070", "#3c3c3c"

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
            block(
                (column - (columns - 1) / 2) * width,
                0,
                (width * 0.84, 0.04, height * 0.8),
                shade,
                row * height,
            )
            for (column, row), shade in np.ndenumerate(shades)
        ]
    )


def motes(count: int, seed: int) -> Mesh:
    random = np.random.default_rng(seed)
    places = random.uniform((0, 4.5, 0.3, 0.02), (360, 9, 2.5, 0.05), (count, 4))
    return join([ball(size, MID, 6).moved(0, far, z).turned(z=bearing) for bearing, far, z, size in places])


def figure() -> Mesh:
    body = lathe([(0, 0), (0.3, 0), (0.33, 0.2), (0.24, 0.62), (0.27, 0.8), (0.08, 0.92)], MID, 9)
    return body + ball(0.2, PALE, 30).moved(z=1.1)


def listener() -> Mesh:
    """With headphones, which show where the ears are."""
    band = join([box(0.11, 0.07, 0.04, FAINT).moved(z=0.23).turned(y=tilt) for tilt in range(-75, 76, 25)])
    return figure() + (band + ball(0.09, FAINT, 14).moved(0.22).mirrored()).moved(z=1.1)


def void() -> Set:
    stones = around(ball(0.3, MID, 10, 0.25).scaled(1, 1, 0.6), 5, range(10, 370, 30))
    return {"solid": stones, "lamps": motes(60, 1)}


def room() -> Set:
    """Half a living room: a partition, a bed, a desk, and the city beyond the wall."""
    walls = block(0, 4.3, (9.6, 0.15, 1.1), DARK) + block(-4.7, 1.2, (0.15, 6.2, 1.9))
    studs = join([block(-4.6, y, (0.08, 0.1, 1.9), DARK) for y in (-1.8, -0.3, 1.2, 2.7)])
    bed = block(0, 0, (1.5, 2.9, 0.35), DARK) + block(0, -0.35, (1.56, 2.1, 0.2), MID, 0.3)
    bed += block(0, 1.05, (0.9, 0.5, 0.18), PALE, 0.35)
    boxes = block(-3.7, 3.5, (1, 0.9, 0.7)) + block(0, 0, (0.7, 0.6, 0.5), PALE, 0.7).turned(z=20).moved(
        -3.7, 3.5
    )
    desk = table(-0.9, 3.6, 2.4, 0.9) + chair().turned(z=165).moved(-0.7, 2.8)
    desk += block(-1.7, 3.7, (0.05, 0.05, 0.5), DARK, 0.85)
    towers = [
        (-8, 8, 5),
        (-5.2, 7.5, 4),
        (-2.4, 8, 3),
        (0.5, 7.4, 4),
        (3.2, 8, 3),
        (6, 7.2, 5),
        (8.6, 7.8, 4),
    ]
    city = join([block(x, y, (2, 1, rows * 0.4 + 0.4), FAINT) for x, y, rows in towers])
    lit = [
        panes(5, rows, 0.34, 0.4, seed).moved(x, y - 0.52, 0.2) for seed, (x, y, rows) in enumerate(towers)
    ]
    shade = lathe([(0.3, 0), (0.14, 0.3), (0, 0.3)], PALE).moved(-1.7, 3.7, 1.3)
    dimmed = join(lit)
    dimmed = Mesh(dimmed.triangles, dimmed.colours * 0.45)
    return {"solid": walls + studs + bed.moved(4, 2.3) + boxes + desk + city, "lamps": dimmed + shade}


def court() -> Set:
    """Columns and candles round a bench that is a keyboard."""
    column = lathe([(0.42, 0), (0.42, 0.2), (0.27, 0.3), (0.23, 2.1), (0.4, 2.3), (0, 2.3)], MID)
    candle = lathe([(0.16, 0), (0.04, 0.1), (0.04, 0.8), (0.1, 0.85), (0, 0.85)], DARK, 6)
    flame = lathe([(0, 0.86), (0.07, 0.96), (0, 1.2)], PALE, 5)
    bench = block(0, 5.5, (4.6, 0.7, 1.5), DARK) + block(0, 4.9, (4.6, 0.7, 0.7), DARK)
    white = join([block(key * 0.2, 4.85, (0.18, 0.55, 0.06), MID, 0.7) for key in range(-10, 11)])
    sharps = [key for key in range(-10, 10) if key % 7 not in (2, 6)]
    black = join([block(key * 0.2 + 0.1, 5, (0.11, 0.33, 0.12), FAINT, 0.72) for key in sharps])
    solid = around(column, 6.2, range(32, 120, 21)).mirrored() + bench + black
    candles = range(42, 130, 21)
    return {
        "solid": solid + around(candle, 5.6, candles).mirrored(),
        "lamps": white + around(flame, 5.6, candles).mirrored(),
    }


def tower() -> Set:
    """A wall of monitors, and two doors exactly alike, since which is which is the mystery."""
    wall = block(0, 4.6, (10.4, 0.2, 2.4), DARK) + block(0, 4.3, (4.5, 0.4, 1.5), FAINT, 0.8)
    pipes = join([block(x, 4.4, (0.14, 0.14, 2.4)) for x in (3.2, 3.55)]).mirrored()
    side = block(5.1, 3, (0.2, 3.2, 2.4), DARK) + block(5.1, -1, (0.2, 1.6, 2.4), DARK)
    door = block(5.1, 0.6, (0.12, 1.5, 2), PALE) + block(5.1, 0.6, (0.2, 1.6, 0.4), DARK, 2)
    desk = table(0, 3.5, 5, 1) + block(0, 3.4, (1.1, 0.35, 0.05), FAINT, 0.88)
    signs = block(4.95, 0.6, (0.1, 0.6, 0.2), PALE, 2.1).mirrored()
    screens = panes(5, 3, 0.85, 0.46, 4).moved(0, 4.08, 0.92)
    return {"solid": wall + pipes + (side + door).mirrored() + desk, "lamps": screens + signs}


def hall() -> Set:
    """Rows of seats, consulting rooms and the clock."""
    seats = [(x, y) for x in (3, 3.75, 4.5, 5.25) for y in (-1.6, 0.2, 2)]
    rows = join([chair().turned(z=180).moved(x, y) for x, y in seats]).mirrored()
    wall = block(0, 5, (15, 0.2, 2.5)) + block(0, 4.85, (15, 0.1, 0.7), DARK)
    doors = (-5.4, -3.4, -1.4, 5.4)
    wall += join([block(x, 4.75, (1, 0.12, 1.8), PALE) for x in doors])
    face = lathe([(0.5, 0), (0.5, 0.06), (0, 0.06)], PALE, 16).turned(x=90).moved(0.5, 4.85, 1.75)
    hands = [
        box(0.05, 0.03, size, FAINT).moved(z=size / 2).turned(y=tilt) for size, tilt in ((0.4, 0), (0.27, 60))
    ]
    signs = join([block(x, 4.8, (0.5, 0.1, 0.14), MID, 1.95) for x in doors])
    board = panes(4, 2, 0.42, 0.3, 2).moved(2.9, 4.85, 1.45)
    return {"solid": rows + wall + join(hands).moved(0.5, 4.75, 1.75), "lamps": face + signs + board}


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
    solid = case.turned(x=-20).moved(y=4.4) + bowl.moved(-5.2, 2.8) + pencil + notes.moved(5.3, 3.2)
    return {"solid": solid, "lamps": join(bars).turned(x=-20).moved(y=4.4) + motes(20, 2)}


def sea() -> Set:
    """A sleeping mat on the tide, among drowned roofs."""
    random = np.random.default_rng(3)
    grid = np.array([[(x, y, -0.3) for x in np.linspace(-22, 22, 29)] for y in np.linspace(-9, 17, 19)])
    water = sheet(grid + random.uniform(-1, 1, grid.shape) * (0.45, 0.45, 0.16), MID)
    distance = np.linalg.norm(water.triangles.mean(axis=1), axis=1)[:, None, None]
    water = Mesh(water.triangles, water.colours * np.clip(1 - distance / 14, 0.3, 1)).mottled()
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


MODELS = {build.__name__: build for build in (figure, listener, void, room, court, tower, hall, phone, sea)}
