"""The stories' speakers: one body, whose `clothes` the view colours, many heads, and a few devices.

All face the spectator, along -y.
"""

from game.studio.models.kit import Mesh, ball, box, join, lathe

WHITE, SHADE, SKIN, BLACK, BROWN, GREY = "#ffffff", "#c4c4c4", "#f0c9a4", "#2b2630", "#5c3d2e", "#d8d8de"
HEAD = 1.17  # its centre's height


def hair(colour: str, length: float = 0.0) -> Mesh:
    """A cap of it, tipped back from the face."""
    dome = lathe([(0.27, -length), (0.285, 0.04), (0.23, 0.19), (0.12, 0.27), (0, 0.29)], colour, 10)
    return dome.turned(x=-32).moved(0, 0.02, HEAD)


def tuft(radius: float, colour: str, x: float, y: float, z: float) -> Mesh:
    return ball(radius, colour, 12).moved(x, y, HEAD + z)


def brimmed(colour: str, brim: float, crown: float) -> Mesh:
    profile = [(0, 0), (brim, 0), (brim, 0.03), (0.22, 0.04), (0.21, crown), (0, crown)]
    return lathe(profile, colour, 10).turned(x=-14).moved(0, 0.03, HEAD + 0.15)


def spectacles() -> Mesh:
    rim = lathe([(0.1, 0), (0.07, 0.01)], BLACK, 8).turned(x=75)
    return rim.moved(0.1, -0.265, HEAD + 0.05).mirrored()


def heads() -> dict[str, Mesh]:
    spike = lathe([(0.09, 0.2), (0, 0.42)], BROWN, 4)
    curl = ball(0.12, BROWN, 10).moved(y=0.04, z=0.25)
    band = join([box(0.14, 0.09, 0.05, BLACK).moved(z=0.31).turned(y=tilt) for tilt in range(-75, 76, 25)])
    peak = box(0.36, 0.26, 0.04, "#35507a").moved(0, -0.27, HEAD + 0.17)
    tie = box(0.2, 0.03, 0.3, WHITE).moved(0, -0.24, 0.72) + box(0.08, 0.03, 0.34, "#c0392b").moved(
        0, -0.27, 0.68
    )
    return {
        "bob": hair(BLACK, 0.1)
        + ball(0.14, BLACK, 12).scaled(0.8, 1.3, 1.7).moved(0.23, 0.04, HEAD - 0.1).mirrored(),
        "ponytail": hair(BLACK) + tuft(0.11, BLACK, 0.2, 0.2, 0.2) + tuft(0.13, BLACK, 0.33, 0.2, 0.0),
        "bun": hair(GREY) + tuft(0.15, GREY, 0, 0.1, 0.34),
        "curls": hair(BROWN) + join([curl.turned(y=tilt) for tilt in range(-100, 101, 33)]).moved(z=HEAD),
        "girl": hair(BLACK)
        + (tuft(0.14, BLACK, 0.36, 0, 0.1) + tuft(0.07, "#e84a5f", 0.26, -0.08, 0.16)).mirrored(),
        "spiky": hair(BROWN) + join([spike.turned(y=tilt) for tilt in range(-50, 51, 25)]).moved(z=HEAD),
        "cap": hair("#35507a") + peak,
        "tie": hair(BLACK) + tie,
        "glasses": hair(GREY) + spectacles(),
        "beard": tuft(0.18, GREY, 0, -0.15, -0.2) + tuft(0.1, GREY, 0.22, 0.05, 0.03).mirrored(),
        "hat": brimmed(BLACK, 0.36, 0.3) + tuft(0.11, SKIN, 0.28, 0, 0).mirrored(),
        "listener": hair(BROWN, 0.08) + band.moved(z=HEAD) + tuft(0.12, "#ffd166", 0.29, 0, 0).mirrored(),
    }


def devices() -> dict[str, Mesh]:
    grille = join([box(0.3, 0.02, 0.035, BLACK).moved(0, -0.11, z) for z in (0.12, 0.2, 0.28)])
    radio = box(0.44, 0.2, 0.66, SHADE).moved(z=0.33) + box(0.3, 0.02, 0.14, WHITE).moved(0, -0.11, 0.5)
    horn = lathe([(0, 0), (0.12, 0), (0.14, 0.2), (0.4, 0.5)], SHADE, 10)
    horn += lathe([(0.4, 0.5), (0.33, 0.5)], WHITE, 10) + lathe([(0.33, 0.5), (0, 0.25)], "#555555", 10)
    return {
        "phone": box(0.5, 0.06, 0.9, "#555555").moved(z=0.45)
        + box(0.42, 0.02, 0.76, WHITE).moved(0, -0.035, 0.46),
        "radio": radio + grille + box(0.06, 0.06, 0.34, SHADE).moved(0.14, 0, 0.8),
        "loudspeaker": horn.moved(z=-0.25).scaled(1, 1, 1.5).turned(x=65, z=50).moved(z=0.42),
    }


def figures() -> dict[str, Mesh]:
    coat = lathe([(0, 0.22), (0.31, 0.22), (0.25, 0.6), (0.25, 0.82), (0.08, 0.96)], WHITE, 10)
    arms = (
        lathe([(0, -0.46), (0.07, -0.45), (0.085, 0), (0, 0.06)], SHADE, 6).turned(y=-14).moved(0.26, 0, 0.82)
    )
    limbs = box(0.14, 0.2, 0.24, BLACK).moved(0.12, -0.02, 0.12) + ball(0.07, SKIN, 8).moved(0.38, 0, 0.33)
    eyes = ball(0.035, BLACK, 8).moved(0.1, -0.225, HEAD + 0.04)
    skin = ball(0.255, SKIN, 60).moved(z=HEAD) + (limbs + eyes).mirrored()
    return {"clothes": coat + arms.mirrored(), "skin": skin, **heads(), **devices()}


MODELS = {"figures": figures}
