"""Reading an audio file that was made elsewhere."""

import hashlib
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray
from scipy.signal import resample_poly

from game.core.base.faults import BadInput
from game.core.base.files import file_error

SUFFIXES = (".wav", ".mp3", ".ogg", ".flac")
RATES = range(8000, 192_001)
SHORTEST = 0.05  # seconds
SILENT = 0.001  # a peak of -60 dBFS


class Doubt(BadInput):
    """A fault that a person who has listened may overrule."""

    def __str__(self) -> str:
        return f"{super().__str__()}. If it is right, take it in with --anyway"


def file_digest(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()[:16]
    except OSError as error:
        raise BadInput(file_error(error)) from None


def read_recording(path: Path, rate: int, longest: float, mono: bool) -> NDArray[np.float64]:
    """At `rate`, with an axis for channels only if it stays stereo. Its faults leave the file to be named."""
    try:
        with soundfile.SoundFile(path) as file:
            if file.samplerate not in RATES:
                raise BadInput(f"its rate is {file.samplerate} Hz, not from {RATES[0]} to {RATES[-1]}")
            if file.channels > 2:
                raise BadInput(f"it has {file.channels} channels; save it as mono or stereo")
            samples = file.read(round(longest * file.samplerate) + 1, always_2d=True)
    except soundfile.LibsndfileError:  # whose words mislead: it says that a damaged MP3 does not exist
        raise BadInput("it is damaged, or is not audio") from None
    if len(samples) > longest * file.samplerate:
        raise BadInput(f"it is longer than {longest} seconds")
    if not np.isfinite(samples).all():
        raise BadInput("it is damaged: some samples are not numbers")
    if mono or file.channels == 1:
        samples = samples.mean(axis=1)
    if len(samples) < SHORTEST * file.samplerate or np.ptp(samples, axis=0).max() < 2 * SILENT:
        raise BadInput(
            "it is silent" + (", or its two channels cancel" if mono and file.channels > 1 else "")
        )
    samples -= samples.mean(axis=0)
    return np.asarray(resample_poly(samples, rate, file.samplerate, padtype="constant" if mono else "wrap"))
