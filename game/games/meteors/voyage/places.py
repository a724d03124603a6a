"""Where each thing and target is heard. The view draws the same places."""

import math
from random import Random

from game.core.audio.acoustics import around
from game.core.audio.routes import Place, Route, Waypoint, heard_from, scaled
from game.games.meteors.scene import FAR_GAIN, HULL
from game.games.meteors.voyage.hunt import Target
from game.games.meteors.voyage.sky import Thing

# Degrees: the bearings that a side's things come from, and their heights.
SPREAD = {
    "left": ((-90,), 30, (-15, 15)),
    "right": ((90,), 30, (-15, 15)),
    "up": ((0, 180), 25, (58, 75)),
    "down": ((0, 180), 25, (-75, -58)),
    "ahead": ((0,), 0, (0, 0)),
}
SEATS = {"left": (-0.8, 0.3, 0.0), "right": (0.8, 0.3, 0.0), "aft": (0.25, -1.1, 0.0)}
RANGE, RANGE_GAIN = 6.0, 1.6  # of a target
STEPS = 8  # in a comet's curve
FORWARD: Place = (0.0, 1.0, 0.0)


def aboard(place: Place, heading: float) -> Place:
    """A place that turns with the ship, in the room."""
    return heard_from(place, -heading)


def way(side: str, random: Random) -> Place:
    """One metre towards it."""
    centres, spread, heights = SPREAD[side]
    height = math.radians(random.uniform(*heights))
    return around(
        random.choice(centres) + random.uniform(-spread, spread), math.cos(height), math.sin(height)
    )


def approach(thing: Thing, distance: float, arrives: float, random: Random) -> Route:
    """A comet swings across the front, and is on its last side by the time it is revealed."""
    end = way(thing.side, random)
    start = way(thing.start, random) if thing.kind.curves else end
    seconds, bend = arrives - thing.launched, thing.revealed - thing.launched

    def point(t: float, towards: Place) -> Waypoint:
        part = t / seconds
        far = distance + (HULL - distance) * part
        return Waypoint(
            t, scaled(towards, far / math.hypot(*towards)), FAR_GAIN + (1 - FAR_GAIN) * part, 1 + part / 10
        )

    def swung(part: float) -> Place:
        weights = ((1 - part) ** 2, 2 * part * (1 - part), part**2)
        x, y, z = (
            sum(w * each for w, each in zip(weights, axis, strict=True))
            for axis in zip(start, FORWARD, end, strict=True)
        )
        return x, y, z

    curve = (
        [point(bend * n / STEPS, swung(n / STEPS)) for n in range(1, STEPS + 1)]
        if thing.kind.curves and bend
        else []
    )
    return Route((point(0, start), *curve, point(seconds, end)))


def mirrored(route: Route) -> Route:
    """Off the opposite wall."""
    flipped = (Waypoint(p.t, p.at and (-p.at[0], p.at[1], p.at[2]), p.gain, p.pitch) for p in route.points)
    return Route(tuple(flipped))


def standing(target: Target, now: float) -> Route:
    """From now on."""
    if not target.drift:
        return Route((Waypoint(0, around(target.bearing, RANGE), RANGE_GAIN),))
    times = [n * 15 / abs(target.drift) for n in range(25)]
    return Route(
        tuple(Waypoint(t, around(target.bearing_at(now + t), RANGE), RANGE_GAIN) for t in times), lap=True
    )
