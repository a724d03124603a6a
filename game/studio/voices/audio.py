"""From the vocoder's samples to a clip: trimming, the speaker's medium, loudness and encoding."""

import io
from collections.abc import Callable
from typing import Literal

import numpy as np
import pyloudnorm
import soundfile
from numpy.typing import NDArray
from scipy import ndimage, signal

Samples = NDArray[np.floating]
Effect = Literal["none", "telephone", "note", "radio", "tape", "pa", "inner", "dream"]

RATE = 24_000
LUFS = -18.0
CEILING = 0.75  # leaves room for the encoder's overshoot


def silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * RATE))


def trim(samples: Samples, floor: float = -40) -> Samples:
    """Cut both ends where they are `floor` dB under the loudest moment, with fades too short to hear."""
    power = ndimage.uniform_filter1d(np.square(samples, dtype=float), RATE // 100)
    sounding = np.flatnonzero(power > power.max() * 10 ** (floor / 10))
    kept = samples[sounding[0] : sounding[-1] + 1]
    ramp = np.arange(len(kept)) / RATE
    return np.asarray(kept * np.minimum(ramp / 0.004, 1) * np.minimum(ramp[::-1] / 0.03, 1))


def band(samples: Samples, low: float, high: float, order: int = 3) -> Samples:
    return np.asarray(
        signal.sosfilt(signal.butter(order, (low, high), "band", fs=RATE, output="sos"), samples)
    )


def overdrive(samples: Samples, drive: float) -> Samples:
    return np.asarray(np.tanh(drive * samples / np.abs(samples).max()))


def reverb(samples: Samples, seconds: float, wet: float, delay: float = 0.02) -> Samples:
    noise = band(np.random.default_rng(0).standard_normal(round(seconds * RATE)), 300, 5000, 1)
    tail = noise * np.geomspace(1, 0.001, len(noise))
    return np.asarray(
        signal.fftconvolve(samples, np.r_[1, silence(delay), wet * tail / np.linalg.norm(tail)])
    )


def wobble(samples: Samples) -> Samples:
    steps = np.arange(len(samples))
    return np.asarray(np.interp(steps + 14 * np.sin(2 * np.pi * 1.3 * steps / RATE), steps, samples))


EFFECTS: dict[Effect, Callable[[Samples], Samples]] = {
    "none": lambda dry: dry,
    "telephone": lambda dry: band(overdrive(band(dry, 300, 3600), 1.3), 250, 3800),
    "note": lambda dry: reverb(band(dry, 220, 6000, 2), 0.15, 0.12, 0.005),
    "radio": lambda dry: band(overdrive(band(dry, 380, 3600, 2), 2.5), 300, 4000),
    "tape": lambda dry: band(overdrive(wobble(dry), 1.5), 140, 5500, 2),
    "pa": lambda dry: reverb(overdrive(band(dry, 350, 5000, 2), 1.5), 0.5, 0.08, 0.05),
    "inner": lambda dry: reverb(dry + 0.5 * band(dry, 90, 400, 1), 0.25, 0.13, 0.008),
    "dream": lambda dry: reverb(dry, 1.0, 0.05, 0.06),
}


def loudness(samples: Samples) -> float:
    """In LUFS. The meter needs 400 ms, so a shorter clip is measured repeated."""
    return float(pyloudnorm.Meter(RATE).integrated_loudness(np.resize(samples, max(len(samples), RATE // 2))))


def level(samples: Samples, lufs: float, ceiling: float) -> Samples:
    """Bring to the standard loudness, easing the gain down around any peak that would pass the ceiling."""
    span = RATE // 100 + 1
    for _ in range(4):  # easing costs a little loudness, which the next round restores
        samples = samples * 10 ** ((lufs - loudness(samples)) / 20)
        room = ceiling / np.maximum(np.abs(samples), ceiling)
        samples = samples * ndimage.uniform_filter1d(ndimage.minimum_filter1d(room, span), span)
    return samples


def encode(samples: Samples, fine: bool = False) -> bytes:
    """At the standard loudness, as Vorbis at its lowest rate, about 30 kbit/s, or at 45 if `fine`."""
    lufs, ceiling, compression = float(LUFS), CEILING, 0.6 if fine else 1.0
    for _ in range(6):  # such rates change peaks and loudness, so what it decodes to is checked
        levelled = level(samples, lufs, ceiling)
        soundfile.write(data := io.BytesIO(), levelled, RATE, format="OGG", compression_level=compression)
        decoded = soundfile.read(io.BytesIO(data.getvalue()))[0]
        if np.abs(decoded).max() >= 0.98:
            ceiling *= 0.85
        elif abs(error := loudness(decoded) - LUFS) > 0.8:
            lufs -= error
        else:
            break
    return data.getvalue()
