"""Faster or slower speech at the same pitch, by waveform-similarity overlap-add (WSOLA)."""

from collections.abc import Iterable, Iterator
from itertools import chain

import numpy as np

HOP = 360  # samples; 15 ms of 24 kHz speech
SEARCH = 200  # either way, which covers one period of the lowest voice
WINDOW = np.hanning(2 * HOP + 1)[:-1].astype(np.float32)


def stretch(chunks: Iterable[bytes], rate: float) -> Iterator[bytes]:
    """16-bit mono in and out, a chunk at a time, so that no line is long enough to stall a tick."""
    waiting, tail = np.zeros(SEARCH, np.float32), np.zeros(HOP, np.float32)
    position, natural = float(SEARCH), None
    reach = SEARCH + 2 * HOP
    for chunk in chain(chunks, [bytes(2 * reach)]):
        waiting = np.concatenate([waiting, np.frombuffer(chunk, np.int16)], dtype=np.float32)
        out = []
        while (start := int(position)) + reach <= len(waiting):
            if natural is not None:
                # Of the frames near the one that is due, take the most like what would have come next.
                likeness = np.correlate(waiting[start - SEARCH : start + SEARCH + HOP], natural)
                start += int(likeness.argmax()) - SEARCH
            frame = waiting[start : start + 2 * HOP] * WINDOW
            out.append(tail + frame[:HOP])
            tail, natural = frame[HOP:], waiting[start + HOP : start + 2 * HOP]
            position += HOP * rate
        used = min(int(position) - SEARCH, len(waiting))
        waiting, position = waiting[used:], position - used
        if out:
            yield np.concatenate(out).astype(np.int16).tobytes()
