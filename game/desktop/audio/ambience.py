"""Turns one mono bed into a place: copies of it all round, and events from changing places."""

from random import Random
from typing import NamedTuple

from game.core.audio.acoustics import around
from game.core.audio.cues import Sound
from game.core.audio.routes import Place, heard_from
from game.core.content.manifest import SoundClip

# Well to the sides, as whatever is near the middle is the same in both ears. So they turn with the head.
BEARINGS, HEIGHTS = (-85, 95, -95, 85), (0.1, 0.1, -0.1, -0.1)
DETUNE = 1.004  # of every other copy: a steady hum is like itself at any offset, but not at another pitch
SPREAD = 25  # degrees either side of a bed that has a place, such as rain at a window
NEAREST, FURTHEST = 3.0, 9.0  # metres, of an event
DROP_OFF = 0.25  # Panda3D's, in config/panda.prc


class Copy(NamedTuple):
    offset: float  # seconds into the clip
    at: Place
    pitch: float


def copies(clip: SoundClip, at: Place | None, dice: Random) -> list[Copy]:
    """Unevenly far apart in the clip, or each would follow the last as a shorter loop."""
    if at:
        places = [heard_from(at, turn) for turn in (-SPREAD, SPREAD)]
    else:
        places = [around(bearing, 0.9, height) for bearing, height in zip(BEARINGS, HEIGHTS, strict=True)]
    start, apart = dice.random(), 1 / len(places)
    parts = [start + apart * (index + dice.uniform(-0.25, 0.25)) for index in range(len(places))]
    return [Copy(parts[n] % 1 * clip.seconds, place, DETUNE ** (n % 2)) for n, place in enumerate(places)]


class Events:
    def __init__(self, clip: SoundClip, dice: Random, now: float) -> None:
        self._clip, self._dice = clip, dice
        self.due = now + clip.every * dice.uniform(0.2, 1)
        self._bearing, self._last = dice.uniform(0, 360), ""

    def next(self, bed: Sound, now: float) -> Sound:
        """Neither the last one, nor where that was."""
        dice, events = self._dice, self._clip.events
        self.due = now + self._clip.every * dice.uniform(0.4, 1.6)
        self._last = dice.choice([each for each in events if each != self._last] or events)
        gain = bed.gain * 10 ** (dice.uniform(-4, 1) / 20)
        if bed.at:
            at = heard_from(bed.at, dice.uniform(-2, 2) * SPREAD)
        else:
            self._bearing += dice.uniform(60, 300)
            distance = dice.uniform(NEAREST, FURTHEST)
            at = around(self._bearing, distance, dice.uniform(-0.5, 1.5))
            gain *= 1 + DROP_OFF * (distance - 1)  # its level was set against the bed's
        return Sound(self._last, bed.handle, at, gain=gain, wall=bed.wall)
