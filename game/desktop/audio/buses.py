"""What each kind of sound has in common."""

from typing import NamedTuple

from game.core.content.manifest import Bus


class Mix(NamedTuple):
    volume: str  # the setting
    send: float  # how much of it a room takes up
    ducked: float  # its gain under speech
    rank: int  # when sources run out, the lowest go first


BUSES: dict[Bus, Mix] = {
    "speech": Mix("volume.speech", 0.6, 1.0, 4),  # drier than life, as words must be understood
    "interface": Mix("volume.effects", 0.0, 0.8, 3),
    "music": Mix("volume.music", 1.0, 0.45, 2),  # only when it has a place, as a radio has
    "effects": Mix("volume.effects", 1.0, 0.8, 1),
    "ambience": Mix("volume.ambience", 1.0, 0.6, 0),
}
