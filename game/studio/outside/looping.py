"""Where to cut a piece that has a beginning and an end, so that it goes round."""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy.ndimage import uniform_filter1d

from game.core.base.faults import BadInput
from game.studio.sounds.kit.mixing import seamless
from game.studio.sounds.kit.signals import RATE, Signal, extend

SECOND = 100  # frames
FRAME = RATE // SECOND
OVERLAP, COMPARED, SEARCHED = 2 * SECOND, 4 * SECOND, 5 * SECOND
FADED = 10 ** (-12 / 10)  # of its usual power: an end that is quieter is a fade, or silence


class Cut(NamedTuple):
    """In samples. The `overlap` after `stop` fades into the start."""

    start: int
    stop: int
    overlap: int

    def looped(self, x: Signal) -> Signal:
        end = self.stop + self.overlap
        kept = extend(x, end)[self.start : end]
        return seamless(kept, (self.stop - self.start) / RATE) if self.overlap else kept


def joins(x: Signal) -> bool:
    """Whether the step from its last sample to its first is no greater than those around it."""
    steps = np.abs(np.diff(np.concatenate([x[-FRAME:], x[:FRAME]]), axis=0))
    join = slice(FRAME - 8, FRAME + 8)  # resampling spreads a step
    return bool(steps[join].max() <= 1.5 * np.delete(steps, join, axis=0).max())


def find_cut(x: Signal, asked: float) -> Cut:
    """A file of the `asked` seconds that already goes round is kept whole."""
    frames = len(x) // FRAME
    power = np.square(x[: frames * FRAME]).reshape(frames, -1).mean(axis=1)
    level = uniform_filter1d(power, SECOND)
    start, stop = np.flatnonzero(level > FADED * np.median(level[level > level.max() / 1e5]))[[0, -1]]
    if (start, stop + 1) == (0, frames) and abs(len(x) / RATE - asked) < 0.005 and joins(x):
        return Cut(0, len(x), 0)
    if stop - start < 2 * COMPARED + SEARCHED:
        raise BadInput(f"it has {(stop - start) / SECOND:.0f} seconds of music, too few to make a loop of")
    # The level is smoothed, so it rises before the first note does.
    start += np.argmax(power[start:] > FADED * level[start + SECOND])
    # The join goes where the attacks fall most as they do at the start, so that the beat carries over it.
    attacks = uniform_filter1d(np.maximum(0, np.diff(np.sqrt(power), prepend=0)), 3)
    first = stop - COMPARED - SEARCHED
    ends = sliding_window_view(attacks[first:stop], COMPARED)
    likeness = ends @ attacks[start : start + COMPARED] / (np.linalg.norm(ends, axis=1) + 1e-12)
    likeness *= np.linspace(0.9, 1, len(likeness))  # of two that are as good, the later wastes less
    return Cut(int(start) * FRAME, int(first + likeness.argmax()) * FRAME, OVERLAP * FRAME)
