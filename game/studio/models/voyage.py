"""What the Voyage meets, each about a metre in radius and facing -y; its radar, skies and debris."""

from functools import partial

import numpy as np

from game.studio.models.kit import Mesh, ball, box, hull, join, lathe, prism
from game.studio.models.meteors import DARK, GLASS, PEARL, STEEL, nebula, rock

MINT, FROST, EMBER, ROSE, LILAC, AMBER = "#7ee8b0", "#9fe8ff", "#ff7b72", "#ff9fd0", "#d9ccff", "#ffe9a8"


def around(part: Mesh, count: int, first: float = 0) -> Mesh:
    """Copies like the spokes of a wheel that faces the camera."""
    return join([part.turned(y=first + 360 * n / count) for n in range(count)])


def hoop(radius: float, width: float, colour: str, sides: int = 16) -> Mesh:
    profile = [
        (radius - width, 0),
        (radius, -width),
        (radius + width, 0),
        (radius, width),
        (radius - width, 0),
    ]
    return lathe(profile, colour, sides).turned(x=90)


def spike(start: float, end: float, width: float, colour: str, sides: int = 4) -> Mesh:
    return lathe([(0, start), (width, start + 0.3 * (end - start)), (0, end)], colour, sides)


def eye(radius: float, colour: str, out: float) -> Mesh:
    return (ball(radius, colour, 24) + ball(radius / 2, DARK, 14).moved(y=-0.65 * radius)).moved(y=-out)


def pod() -> Mesh:
    shell = lathe([(0, -1), (0.5, -0.85), (0.68, -0.3), (0.68, 0.3), (0.5, 0.8), (0, 1)], PEARL, 10)
    shell = shell.painted(MINT, lambda at: abs(at[:, 2]) > 0.35)
    fins = hull([(0.6, y, z) for y in (-0.08, 0.08) for z in (-0.7, 0)] + [(1.05, 0, -1)], STEEL).mirrored()
    return shell + fins + ball(0.34, GLASS, 20).moved(0, -0.5, 0.05)


def iron() -> Mesh:
    corners = [(x, y, z) for x in (-0.75, 0.75) for y in (-0.5, 0.5) for z in (-0.5, 0.5)]
    block = hull([np.roll(corner, n) for corner in corners for n in range(3)], "#b9c2d4").mottled(0.18)
    return block + around(box(0.5, 0.5, 0.12, "#6c7893").moved(z=0.78), 4)


def ice() -> Mesh:
    crystals = around(spike(0, 1.15, 0.3, FROST, 5), 6) + spike(-1, 1, 0.35, PEARL, 5).turned(x=90)
    return crystals.mottled(0.15)


def ghost() -> Mesh:
    sheet = lathe([(0, -0.5), (0.75, -0.55), (0.78, 0.3), (0.5, 0.82), (0, 1)], LILAC, 10)
    hem = join([spike(0.3, 1.1, 0.24, LILAC).turned(y=180).moved(x, -0.3) for x in (-0.5, 0, 0.5)])
    return sheet + hem + ball(0.17, DARK, 12).moved(0.28, -0.68, 0.25).mirrored()


def swarm() -> Mesh:
    wasp = ball(0.26, "#d8f06a", 14).scaled(1, 1, 1.4).painted(DARK, lambda at: abs(at[:, 2]) < 0.09)
    wasp += hull([(0.1, 0, 0.1), (0.55, 0.05, 0.35), (0.5, -0.05, 0), (0.2, -0.1, 0)], PEARL).mirrored()
    return around(wasp.moved(z=0.62), 3)


def pair() -> Mesh:
    return ball(0.5, ROSE, 16, 0.15).moved(0.6).mirrored().mottled(0.15) + box(1, 0.12, 0.12, PEARL)


def drone() -> Mesh:
    arm = box(0.16, 0.16, 0.6, STEEL).moved(z=0.5) + hoop(0.24, 0.08, "#ff9440", 8).moved(z=0.85)
    return ball(0.48, "#ff9440", 26) + around(arm, 3) + eye(0.26, PEARL, 0.36)


def drifter() -> Mesh:
    wing = hull([(0.2, -0.2, 0.3), (0.2, -0.2, -0.3), (0.2, 0.2, 0), (1.25, 0, -0.55), (0.9, 0, 0.35)], EMBER)
    return wing.mirrored().mottled(0.15) + ball(0.42, STEEL, 20) + eye(0.24, PEARL, 0.3)


def beacon() -> Mesh:
    cross = around(box(0.24, 0.2, 0.5, PEARL).moved(0, -0.5, 0.2), 4)
    return ball(0.62, "#3fae7c", 40).scaled(1, 0.7, 1) + cross + hoop(0.9, 0.11, MINT)


def shepherd() -> Mesh:
    bones = (
        (0.55, 0, 0.65),
        (0.3, -0.5, 0.45),
        (0.6, 0, -0.1),
        (0.22, -0.45, -0.85),
        (0.22, 0, -1),
        (0.3, 0.5, 0),
    )
    horn = join([ball(0.26 - 0.025 * n, AMBER, 10).moved(z=0.36).turned(y=42 * n - 40) for n in range(7)])
    skull = hull([(x * w, y, z) for x in (-1, 1) for w, y, z in bones], "#ff9440").mottled(0.12)
    return (
        skull + horn.moved(0.72, 0, 0.35).mirrored() + eye(0.15, PEARL, 0.42).moved(0.27, 0, 0.15).mirrored()
    )


def bell() -> Mesh:
    profile = [(0, -0.6), (1, -0.7), (0.92, -0.5), (0.66, -0.15), (0.58, 0.45), (0.36, 0.8), (0, 0.88)]
    body = lathe(profile, FROST, 12).painted("#4f9fd8", lambda at: abs(at[:, 2] + 0.32) < 0.1).mottled()
    return body + hoop(0.17, 0.06, AMBER, 8).moved(z=1) + ball(0.22, AMBER, 14).moved(z=-0.85)


def moth() -> Mesh:
    fore = prism([(0.1, 0), (0.95, 0.05), (1.3, 0.85), (0.55, 0.7)], 0.08, LILAC).turned(x=90)
    hind = prism([(0.1, -0.05), (0.35, -0.95), (0.8, -0.7), (0.85, -0.1)], 0.08, "#a58fe0").turned(x=90)
    side = (
        fore + hind + eye(0.17, AMBER, 0.08).moved(0.78, 0, 0.42) + spike(0.4, 1.1, 0.05, PEARL).turned(y=18)
    )
    return side.mirrored() + ball(0.2, PEARL, 20).scaled(1, 1, 3)


def jailer() -> Mesh:
    bars = [
        box(0.09, 0.09, 2 * np.sqrt(0.8 - x * x), PEARL).moved(x, -0.55) for x in (-0.6, -0.22, 0.22, 0.6)
    ]
    teeth = around(box(0.26, 0.3, 0.26, STEEL).moved(z=1.05), 8)
    return join([*bars, teeth, hoop(0.88, 0.14, "#b9c2d4").moved(y=-0.3), eye(0.5, EMBER, -0.1)])


def siren() -> Mesh:
    petals = around(spike(0.2, 1.3, 0.26, ROSE), 8) + around(spike(0.2, 1, 0.2, "#c58bff"), 8, 22.5)
    return petals.mottled(0.12) + eye(0.45, PEARL, 0.15)


def bodies() -> dict[str, Mesh]:
    drawn = (
        rock,
        pod,
        iron,
        ice,
        ghost,
        swarm,
        pair,
        drone,
        drifter,
        beacon,
        shepherd,
        bell,
        moth,
        jailer,
        siren,
    )
    return {each.__name__: each() for each in drawn} | {
        "comet": (ball(0.7, AMBER, 24, 0.1) + around(spike(0.3, 1.15, 0.18, PEARL), 5)).mottled(0.12),
        "shard": spike(-1, 1, 0.42, FROST).mottled(0.2),
        "echo": ball(1, "#8a7f9c", 46, 0.2, 3).mottled(0.2),
        "wave": hoop(0.85, 0.12, "#7aa2ff") + hoop(0.42, 0.1, FROST),
        "dart": spike(-1.2, 1.2, 0.28, EMBER) + spike(-0.7, 0.7, 0.2, PEARL).turned(y=90).moved(z=-0.5),
        "liar": (ball(0.68, "#c58bff", 20) + around(spike(0.4, 1.2, 0.16, PEARL), 7)).mottled(0.25),
        "winker": hoop(0.62, 0.14, AMBER) + around(spike(0.6, 1.25, 0.14, AMBER), 4) + eye(0.42, PEARL, 0),
    }


def radar() -> Mesh:
    """Flat, of radius 1, with a mark for each step of a turn."""
    rings = [
        lathe([(r + w, 0), (r - w, 0)], "#ffffff", 64).turned(x=90) for r, w in ((1, 0.006), (0.6, 0.003))
    ]
    return join([*rings, around(box(0.014, 0.001, 0.09, "#ffffff").moved(z=1), 12)])


def girder() -> Mesh:
    rails = box(0.1, 0.1, 2.6, STEEL).moved(0.35).mirrored() + box(0.9, 0.5, 0.7, "#b5705a").moved(z=1)
    braces = [box(0.8, 0.08, 0.08, STEEL).turned(y=35 * (-1) ** n).moved(z=0.5 * n - 1) for n in range(4)]
    return join([rails, *braces]).mottled(0.2)


def icicle() -> Mesh:
    return (spike(-1.8, 1.8, 0.6, FROST, 5) + spike(-0.5, 1.4, 0.4, FROST).turned(y=40)).mottled(0.2)


def cloud() -> Mesh:
    return join([ball(0.7 - 0.12 * abs(n), "#9d98b4", 16, 0.1, n + 2).moved(0.55 * n) for n in range(-2, 3)])


def buoy() -> Mesh:
    return spike(-1, 1, 0.4, AMBER) + hoop(0.75, 0.06, STEEL, 10).turned(x=90)


SKIES = {
    "belt": ("#47220e", "#1f1530", "#38160f", "#2c1a08", "#1a1028"),
    "canyon": ("#0a3550", "#0c2448", "#0a4044", "#0c2038", "#101c44"),
    "fog": ("#2c2a3e", "#242838", "#2c2438", "#22222e", "#20242e"),
    "wreck": ("#480f1a", "#240e22", "#3c1a0c", "#280a12", "#1c0c1c"),
    "lighthouse": ("#123048", "#34280e", "#44300c", "#161c38", "#28180c"),
}
MODELS = {
    **{each.__name__: each for each in (bodies, radar, girder, icicle, cloud, buoy)},
    **{region: partial(nebula, colours) for region, colours in SKIES.items()},
}
