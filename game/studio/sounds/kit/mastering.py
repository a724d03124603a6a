"""From a recipe's raw samples to Ogg Vorbis that starts at once, never clicks and has the right loudness."""

import io
import zlib
from pathlib import Path

import numpy as np
import pyloudnorm
import soundfile

from game.core.files import write_atomically
from game.studio.sounds.kit.effects import highpass
from game.studio.sounds.kit.mixing import wrap
from game.studio.sounds.kit.recipes import Recipe
from game.studio.sounds.kit.signals import RATE, Signal, extend, fade, samples

CEILING = 10 ** (-3 / 20)


def render(sound: Recipe) -> tuple[int, list[bytes]]:
    """The length in samples, which all takes share, and each take's file."""
    takes = []
    for take in range(sound.takes):
        raw = sound.make(np.random.default_rng([zlib.crc32(sound.id.encode()), take]))
        if not (np.isfinite(raw).all() and raw.any()):
            raise ValueError(f"{sound.id} is silent, or has samples that are not numbers")
        if raw.ndim > 1 and sound.bus != "music":
            raise ValueError(f"{sound.id} is stereo, but only mono sounds can be placed")
        takes.append(_looped(raw, sound.loop) if sound.loop else _trimmed(raw))
    length = max(map(len, takes))
    return length, [_mastered(extend(take, length), sound) for take in takes]


def loudness(x: Signal) -> float:
    """In LUFS. A sound shorter than the meter's 400 ms block is measured over one block."""
    return float(pyloudnorm.Meter(RATE).integrated_loudness(extend(x, samples(0.41))))


def write_if_changed(path: Path, ogg: bytes) -> None:
    """Every Ogg stream gets a random serial number, so equal sounds are told by their samples."""
    if not (path.exists() and np.array_equal(_decoded(path.read_bytes()), _decoded(ogg))):
        write_atomically(path, ogg)


def _magnitude(x: Signal) -> Signal:
    return np.asarray(np.abs(x).reshape(len(x), -1).max(axis=1))


def _trimmed(raw: Signal) -> Signal:
    x = highpass(raw, 25)
    size = _magnitude(x) / np.abs(x).max()
    x = x[np.flatnonzero(size > 0.003)[0] : np.flatnonzero(size > 0.001)[-1] + 1]
    grid = samples(0.01)
    return extend(fade(x, 0.0005, min(0.015, len(x) / RATE / 3)), -(-len(x) // grid) * grid)


def _looped(raw: Signal, seconds: float) -> Signal:
    x = wrap(raw, seconds)
    x = highpass(np.concatenate([x[-RATE:], x]), 25)[-len(x) :]  # the lead-in settles the filter
    # Begin on a zero crossing just before the written start, so that the first play doesn't click either.
    before = _magnitude(x)[::-1][: samples(0.02)]
    return np.roll(x, 1 + int(np.argmax(before <= max(before.min(), 0.002 * np.abs(x).max()))), axis=0)


def _mastered(x: Signal, sound: Recipe) -> bytes:
    x = x / np.abs(x).max()
    gain = min(10 ** ((sound.lufs - loudness(x)) / 20), CEILING)
    while True:
        ogg = _encoded(x * gain, quality=0.5 if sound.bus == "effects" else 0.3)
        peak = np.abs(_decoded(ogg)).max()
        if peak <= CEILING:
            return ogg
        gain *= 0.98 * CEILING / peak  # lossy coding overshoots


def _encoded(x: Signal, quality: float) -> bytes:
    buffer = io.BytesIO()
    with soundfile.SoundFile(buffer, "w", RATE, x.ndim, format="OGG", compression_level=1 - quality) as file:
        for start in range(0, len(x), RATE):  # libsndfile's Vorbis writer can crash on a long buffer
            file.write(x[start : start + RATE])
    return buffer.getvalue()


def _decoded(ogg: bytes) -> Signal:
    return np.asarray(soundfile.read(io.BytesIO(ogg))[0])
