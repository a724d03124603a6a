"""What the things in the sky are made of."""

from collections.abc import Callable

import numpy as np

from game.studio.sounds import kit as k
from game.studio.sounds.kit.recipes import Maker

LAP = 3  # seconds in a loop; every rhythm fits it a whole number of times
SPARE = LAP + 1  # of a sound that is made to loop by `seamless`


def incoming(kind: str, lufs: float = -19) -> Callable[[Maker], Maker]:
    return k.recipe(f"meteors.incoming.{kind}", loop=LAP, lufs=lufs, send=k.NEARLY_DRY)


def repeated(times: int, make: Callable[[int], k.Signal]) -> k.Signal:
    """A lap of evenly spaced sounds, each made afresh from its number. The first is at the very start."""
    return k.wrap(k.mix(*((n * LAP / times, make(n)) for n in range(times))), LAP)


def throb(rate: float, floor: float, sharpness: float = 1) -> k.Signal:
    """A lap of gains that begins at its top, so that a sound is plain from its first instant."""
    return np.asarray(floor + (1 - floor) * np.abs(np.cos(np.pi * rate * k.time(LAP))) ** (2 * sharpness))


def skirt(rng: k.Rng, db: float, gains: k.Curve = 1) -> k.Signal:
    """A lap of faint, wide noise. A bare tone can't be located, least of all in height or from behind."""
    return k.level(k.shape(k.noise(rng, LAP, 400, 12_000, -2), gains), db)


def held(x: k.Signal, db: float = 0) -> k.Signal:
    """A lap of a continuous sound that lasts `SPARE`."""
    return k.level(k.seamless(x, LAP), db)


def off_a_wall(rng: k.Rng, x: k.Signal, cutoff: float, flutter: float) -> k.Signal:
    """A lap as an echo brings it back: smeared, dull and fluttering."""
    smear = np.fft.rfft(k.mix(k.decay(k.noise(rng, 0.12), db=20), np.zeros(len(x))))
    lap = np.fft.irfft(np.fft.rfft(x) * smear / np.abs(smear), len(x))
    dull = k.lowpass(k.lowpass(np.tile(lap, 2), cutoff), cutoff)[len(x) :]
    return k.mix(k.level(dull * throb(flutter, 0.15)), skirt(rng, -27, throb(flutter, 0)))


def tinkle(rng: k.Rng, low: float = 2600, high: float = 7500) -> k.Signal:
    pitch = rng.uniform(low, high)
    return k.modes([(pitch, rng.uniform(0.08, 0.2), 1), (pitch * 1.53, 0.06, 0.5)])


def chime(rng: k.Rng, note: str, seconds: float) -> k.Signal:
    """A friend's voice: pure harmonics, and a brush of air to be located by."""
    pitch = k.hz(note)
    ring = k.modes(((pitch * n, seconds / n**0.6, 1 / n**1.6) for n in (1, 2, 3, 4, 6)), 0.004)
    return k.mix(k.level(ring), k.level(k.decay(k.noise(rng, 0.3, 1000, 12_000, -1), 0.004, 26), -14))
