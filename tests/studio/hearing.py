"""The shipped sounds, decoded, and the measures that stand in for ears."""

from functools import lru_cache
from itertools import pairwise

import numpy as np
import soundfile
from scipy.signal import resample_poly

from game.core.content.library import Library
from game.studio import sounds
from game.studio.sounds import kit as k

SHIPPED = Library()
CLIPS = {name: clip for group in sounds.all_groups() for name, clip in SHIPPED.pack(group).sounds.items()}


def named(*starts):
    found = [[sound_id for sound_id in CLIPS if sound_id.startswith(start)] for start in starts]
    assert all(found)
    return [sound_id for ids in found for sound_id in ids]


def at_full_rate(path):
    """Samples by channels."""
    x, rate = soundfile.read(path, always_2d=True, dtype="float32")
    return resample_poly(x, k.RATE, rate, padtype="wrap")


@lru_cache(4)
def decoded(sound_id, take=0):
    return at_full_rate(SHIPPED.sound_file(sound_id, take))


def band_powers(x, bands, seconds):
    """Of each stretch of so many seconds, in each (low, high) band. A band's power is its mean square."""
    size = k.samples(seconds)
    stretches = x.mean(axis=1)[: len(x) // size * size].reshape(-1, size)
    window = np.hanning(size).astype(np.float32)
    power = np.abs(np.fft.rfft(stretches * window)) ** 2 * 2 / (size * (window**2).sum())
    hertz = np.fft.rfftfreq(size, 1 / k.RATE)
    return np.stack([power[:, (hertz >= low) & (hertz < high)].sum(axis=1) for low, high in bands], axis=1)


def steps(low, high, an_octave):
    """Bands of equal musical width."""
    edges = np.geomspace(low, high, round(an_octave * np.log2(high / low)) + 1)
    return list(pairwise(edges))


def db(power):
    return 10 * np.log10(power + 1e-14)


def likeness(one, other):
    """Of two loops of frames by features, at each shift of the second: 1 where they are the same."""
    one, other = (x - x.mean(axis=0) for x in (one, other))
    product = np.fft.rfft(one, axis=0) * np.fft.rfft(other, axis=0).conj()
    return np.fft.irfft(product.sum(axis=1), len(one)) / (np.linalg.norm(one) * np.linalg.norm(other))
