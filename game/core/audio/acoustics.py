"""How distance, walls and a room change a sound. Its loudness over distance is Panda3D's."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.core.audio.rooms import RoomData
from game.core.audio.routes import Place

AT_EAR = 0.3  # metres: nearer than this, a sound is held to the head
UNPLACED = 0.5  # metres: how far away the room takes a sound that has no place
WETTEST = 5.0  # reverberation over direct sound, beyond which no direction is left
AIR_DB, MOST_AIR_DB = 0.45, 10.0  # of treble lost in each metre: more than real air takes, to be heard
WALL_GAIN, WALL_TREBLE, MURK_TREBLE = 0.5, 0.02, 0.05  # at a `wall` or `murk` of 1


class Paths(NamedTuple):
    """The gains by which a source reaches the ears."""

    direct: float = 1.0
    sends: tuple[float, ...] = (0.0, 0.0)  # to each room that is sounding
    treble: float = 1.0  # at 5 kHz, on all of them


def paths(
    distance: float, wall: float, send: float, rooms: Sequence[RoomData | None], shares: Sequence[float]
) -> Paths:
    """`shares` says how much of each room is heard, as one fades into the next.

    What a room gives back is taken from the direct sound, so a sound is as loud in a room as out of it.
    """
    heard = list(zip(rooms, shares, strict=True))
    carried = send * distance * (1 + wall) if distance > AT_EAR else 0
    wet = [min(WETTEST, carried / room.reach) * math.sqrt(share) if room else 0 for room, share in heard]
    direct = WALL_GAIN**wall / math.hypot(1, *wet)
    air = min(MOST_AIR_DB, AIR_DB * max(0, distance - 1))
    murk = sum(room.murk * share for room, share in heard if room) if carried else 0
    treble = (10 ** (-air / 20) * MURK_TREBLE**murk) ** min(1, send) * WALL_TREBLE**wall
    return Paths(direct, tuple(direct * each for each in wet), treble)


def ear_of(place: Place) -> int:
    """-1 or 1 for a place that is right beside the left or the right ear; else 0."""
    distance = math.hypot(*place)
    return 0 if distance > AT_EAR or abs(place[0]) <= distance / 2 else 1 if place[0] > 0 else -1


def around(degrees: float, distance: float, height: float = 0.0) -> Place:
    """Clockwise from the front."""
    return (distance * math.sin(math.radians(degrees)), distance * math.cos(math.radians(degrees)), height)
