"""`python -m game.studio.panning`: the tables that replace OpenAL's HRTF for speakers and for mono.

Each is an HRTF file whose every response is one sample: a plain gain, with no delay and no colour.
"""

import math
import struct
from collections.abc import Callable

from game import assets

NAME = "Built-In 48000hz.mhr"  # so that it is the one that config/openal.conf asks for
TAPS, AZIMUTHS = 8, (1, 12, 24, 12, 1)  # the format's least taps and rings, from below to above
SPEAKERS_AT = math.radians(30)  # where OpenAL puts a stereo clip's channels


def speakers(rightness: float) -> float:
    pan = max(-1, min(1, rightness / math.sin(SPEAKERS_AT)))
    return math.cos((pan + 1) * math.pi / 4)


LEFT_EAR: dict[str, Callable[[float], float]] = {"speakers": speakers, "mono": lambda _: speakers(0)}


def table(left_ear: Callable[[float], float]) -> bytes:
    """In OpenAL Soft's format MinPHR02: 16 bits, one distance, and the left ear only, to be mirrored."""
    rings = len(AZIMUTHS)
    gains = [
        left_ear(math.sin(math.tau * step / count) * math.sin(math.pi * ring / (rings - 1)))
        for ring, count in enumerate(AZIMUTHS)
        for step in range(count)
    ]
    header = struct.pack("<8sI4BHB", b"MinPHR02", 48_000, 0, 0, TAPS, 1, 1000, rings) + bytes(AZIMUTHS)
    responses = (struct.pack("<h", round(gain * 32767)).ljust(2 * TAPS, b"\0") for gain in gains)
    return header + b"".join(responses) + bytes(len(gains))


if __name__ == "__main__":
    for layout, left_ear in LEFT_EAR.items():
        folder = assets.SOUNDS / "panning" / layout
        folder.mkdir(parents=True, exist_ok=True)
        (folder / NAME).write_bytes(table(left_ear))
