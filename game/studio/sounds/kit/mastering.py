"""From a recipe's raw samples to Ogg Vorbis that starts at once, never clicks and has the right loudness."""

import io
import zlib
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyloudnorm
import soundfile
from scipy.ndimage import minimum_filter1d, uniform_filter1d
from scipy.signal import resample_poly

from game.core.base.files import write_atomically
from game.studio.sounds.kit.effects import bandpass, highpass
from game.studio.sounds.kit.mixing import wrap
from game.studio.sounds.kit.recipes import Recipe
from game.studio.sounds.kit.signals import RATE, Rng, Signal, extend, fade, samples, shape

CEILING = 10 ** (-3 / 20)
MOST_LIMITING = 1.8  # 5 dB; a sound with sharper peaks stays below its target loudness


class Coding(NamedTuple):
    rate: int
    quality: float  # Vorbis's, from 0 to 1


def render(sound: Recipe) -> tuple[int, list[bytes]]:
    """The length in samples, which all takes share, and each take's file."""
    takes = []
    for take in range(sound.takes):
        rng = np.random.default_rng([zlib.crc32(sound.id.encode()), take])
        raw = sound.make(rng)
        if not (np.isfinite(raw).all() and raw.any()):
            raise ValueError(f"{sound.id} is silent, or has samples that are not numbers")
        if raw.ndim > 1 and sound.bus != "music":
            raise ValueError(f"{sound.id} is stereo, but only mono sounds can be placed")
        raw = _recoloured(rng, raw) if take else raw
        takes.append(_looped(raw, sound.loop) if sound.loop else _trimmed(raw))
    length = max(map(len, takes))
    return length, [_mastered(extend(take, length), sound) for take in takes]


def loudness(x: Signal) -> float:
    """In LUFS. A sound shorter than the meter's 400 ms block is measured over one block."""
    return float(pyloudnorm.Meter(RATE).integrated_loudness(extend(x, samples(0.41))))


def seam(x: Signal) -> float:
    """How sharply the wave bends across the loop's join, against the sharpest bend in the 50 ms around it."""
    reach = samples(0.025)
    bends = _magnitude(np.diff(np.concatenate([x[-reach:], x[:reach]]), 2, axis=0))
    join = [reach - 2, reach - 1]
    return float(bends[join].max() / max(np.delete(bends, join).max(), 0.002))


def write_if_changed(path: Path, ogg: bytes) -> None:
    """Every Ogg stream gets a random serial number, so equal sounds are told by their samples."""
    if not (path.exists() and np.array_equal(_decoded(path.read_bytes()), _decoded(ogg))):
        write_atomically(path, ogg)


def _magnitude(x: Signal) -> Signal:
    return np.asarray(np.abs(x) if x.ndim == 1 else np.maximum(*np.abs(x).T))


def _recoloured(rng: Rng, x: Signal) -> Signal:
    """Touched a little differently, by about 3 dB here and there. Pitch and rhythm may carry a meaning."""
    for low in (300, 900, 2700):
        x = x + rng.choice([-0.3, 0.4]) * bandpass(x, low * rng.uniform(1, 3), 1.5)
    return shape(x, [1, *rng.uniform(0.75, 1.25, 4)])


def _trimmed(raw: Signal) -> Signal:
    x = highpass(raw, 25)
    size = _magnitude(x) / np.abs(x).max()
    x = x[np.flatnonzero(size > 0.003)[0] : np.flatnonzero(size > 0.001)[-1] + 1]
    grid = samples(0.01)
    return extend(fade(x, 0.0005, min(0.015, len(x) / RATE / 3)), -(-len(x) // grid) * grid)


def _looped(raw: Signal, seconds: float) -> Signal:
    x = wrap(raw, seconds)
    return highpass(np.concatenate([x[-RATE:], x]), 25)[-len(x) :]  # the lead-in settles the filter


def _mastered(x: Signal, sound: Recipe) -> bytes:
    x = x / np.abs(x).max()
    x = _limited(x * min(10 ** ((sound.lufs - loudness(x)) / 20), MOST_LIMITING * CEILING))
    coding = _coding(sound, len(x) / RATE)
    x = resample_poly(x, coding.rate, RATE, padtype="wrap" if sound.loop else "constant")
    if not sound.loop:
        return _under_ceiling(x, coding)[0]
    # A loop begins on a zero crossing just before its written start, so that its first play doesn't click.
    # Coding noise differs at the two ends and can leave a step, so crossings are tried until one joins well.
    # A score's layers must stay in step, so there the crossing is hardly over a millisecond early.
    tries, reach = {}, samples(0.001 if sound.scored else 0.02)
    for lead in np.argsort(_magnitude(x[::-1][:reach]), kind="stable")[:12]:
        ogg, heard = _under_ceiling(np.roll(x, lead + 1, axis=0), coding)
        tries[ogg] = seam(heard)
        if tries[ogg] <= 1:
            break
    return min(tries, key=tries.__getitem__)


def _coding(sound: Recipe, seconds: float) -> Coding:
    """Short effects are mostly attack, and cheap. What lasts long fills the package."""
    if sound.bus == "ambience":
        return Coding(24_000, 0.1)
    if sound.bus == "music":
        return Coding(32_000, 0.0) if sound.scored else Coding(RATE, 0.3)
    return Coding(RATE, 0.5) if seconds <= 2.3 else Coding(32_000, 0.2)


def _limited(x: Signal) -> Signal:
    """Turned down for a few milliseconds around each peak that would pass the ceiling."""
    reach = samples(0.004)
    allowed = 1 / np.maximum(1, _magnitude(x) / (0.93 * CEILING))
    held = minimum_filter1d(allowed, reach + 1, mode="wrap")
    return shape(x, uniform_filter1d(held, reach + 1, mode="wrap"))


def _under_ceiling(x: Signal, coding: Coding) -> tuple[bytes, Signal]:
    """The file and what it decodes to, which can overshoot."""
    while True:
        ogg = _encoded(x, coding)
        heard = _decoded(ogg)
        if (peak := np.abs(heard).max()) <= CEILING:
            return ogg, heard
        x = x * 0.98 * CEILING / peak


def _encoded(x: Signal, coding: Coding) -> bytes:
    buffer = io.BytesIO()
    rate, quality = coding
    with soundfile.SoundFile(buffer, "w", rate, x.ndim, format="OGG", compression_level=1 - quality) as file:
        for start in range(0, len(x), RATE):  # libsndfile's Vorbis writer can crash on a long buffer
            file.write(x[start : start + RATE])
    return buffer.getvalue()


def _decoded(ogg: bytes) -> Signal:
    return np.asarray(soundfile.read(io.BytesIO(ogg))[0])
