"""WAV, MP3, Ogg and FLAC as the mixer takes them: a piece at a time, at one rate, and evenly loud."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from game.core.base.faults import BadInput, Message

Frames = NDArray[np.float32]

RATES, MOST_CHANNELS, LONGEST = range(4_000, 384_001), 8, 3 * 3600
CHUNK = 0.25  # seconds
BLOCK, MOST_BLOCKS = 0.4, 64  # BS.1770's seconds; a longer file is measured at so many places along it
MOST_GAIN = 30.0  # dB, so that the hiss of an empty take stays hiss
KNEE = 0.7  # above which peaks are rounded off
DAMAGED = Message(
    "damaged, or yet to be converted to WAV, MP3, Ogg or FLAC",
    "文件损坏了，或者还没有转换成 WAV、MP3、Ogg、FLAC 格式",
)
EMPTY = Message("there is no sound in it", "里面没有声音")
UNUSUAL = Message(
    "past the limits of 4 to 384 kHz, 8 channels and 3 hours",
    "超出了限制：采样率 4 到 384 kHz，最多 8 个声道、3 个小时",
)


@contextmanager
def _opened(path: Path) -> Iterator[soundfile.SoundFile]:
    try:
        with soundfile.SoundFile(path) as file:
            if file.frames <= 0:
                raise BadInput(EMPTY)
            if file.samplerate not in RATES or file.channels > MOST_CHANNELS:
                raise BadInput(UNUSUAL)
            if file.frames > LONGEST * file.samplerate:
                raise BadInput(DAMAGED if file.frames >= 2**62 else UNUSUAL)  # libsndfile's "unknown"
            yield file
    except (soundfile.SoundFileError, UnicodeEncodeError):  # the second, of a path in another encoding
        raise BadInput(DAMAGED) from None


def _read(file: soundfile.SoundFile, seconds: float, channels: int) -> Frames:
    frames = file.read(round(seconds * file.samplerate), "float32", always_2d=True)
    frames = np.nan_to_num(frames).clip(-100, 100)  # a file of floats can hold anything
    if file.channels != channels:
        frames = frames.mean(axis=1, keepdims=True).repeat(channels, axis=1)
    return np.asarray(frames)


def seconds(path: Path) -> float:
    with _opened(path) as file:
        return float(file.frames / file.samplerate)


def loudness(path: Path, channels: int) -> float:
    """In LUFS, by ITU-R BS.1770, with its K-weighting applied to each block's spectrum."""
    with _opened(path) as file:
        size = round(BLOCK * file.samplerate) // 4  # the blocks overlap by three quarters
        hertz = np.fft.rfftfreq(size, 1 / file.samplerate)
        shelf, cut = (hertz / 1682) ** 4, (hertz / 38) ** 2
        weights = (1 + 2.51 * shelf) / (1 + shelf) * (cut / (1 + cut)) ** 2 * 2 / size**2
        quarters = []
        for start in range(0, file.frames, max(4 * size, file.frames // MOST_BLOCKS)):
            if start != file.tell():
                file.seek(start)
            for _ in range(4):
                spectrum = np.fft.rfft(_read(file, size / file.samplerate, channels), size, axis=0)
                quarters.append((weights @ abs(spectrum) ** 2).sum() / channels)
    powers = np.convolve(quarters, [0.25] * 4, "valid")
    heard = np.array([power for power in powers if power > 1e-7] or [1e-7])  # its gates: -70, then -10 LU
    return -0.691 + 10 * math.log10(heard[heard >= heard.mean() / 10].mean())


def chunks(path: Path, rate: int, channels: int, gain: float, offset: float, loop: bool) -> Iterator[bytes]:
    """`gain` is in dB."""
    factor = 10 ** (min(gain, MOST_GAIN) / 20)
    with _opened(path) as file:
        resampler = soxr.ResampleStream(file.samplerate, rate, channels)
        start, any_read = round(offset * file.samplerate), False
        if start := start % file.frames if loop else min(start, file.frames):
            file.seek(start)
        while len(frames := _read(file, CHUNK, channels)) or (loop and (any_read or start)):
            if not (any_read := bool(len(frames))):
                start = file.seek(0)
            elif len(ready := resampler.resample_chunk(frames)):
                yield _samples(ready * factor)
        if len(ready := resampler.resample_chunk(frames, last=True)):
            yield _samples(ready * factor)


def _samples(frames: Frames) -> bytes:
    within = frames.clip(-KNEE, KNEE)
    rounded = within + (1 - KNEE) * np.tanh((frames - within) / (1 - KNEE))
    return bytes((rounded * 32_767).astype(np.int16).tobytes())
