"""A sound right beside one ear. The HRTF was measured over a metre away, and can't bring it so close."""

from collections.abc import Iterator

import numpy as np

from game.desktop.audio.stream import Samples

FAR_GAIN = 0.14  # in the other ear, which the head shades even in the bass
FAR_DELAY, FAR_SMEAR = 0.0005, 0.0006  # seconds: the way round the head, which also takes the treble


def at_ear(samples: Samples, side: int) -> Samples:
    """In stereo, to be played straight to the ears. `side` is -1 for the left and 1 for the right."""
    shade = np.hanning(round(FAR_SMEAR * samples.rate))
    response = np.concatenate([np.zeros(round(FAR_DELAY * samples.rate)), FAR_GAIN * shade / shade.sum()])

    def chunks() -> Iterator[bytes]:
        before = np.zeros(len(response) - 1)
        for chunk in samples.chunks:
            near = np.frombuffer(chunk, np.int16).reshape(-1, samples.channels).mean(axis=1)
            both = np.concatenate([before, near])
            far, before = np.convolve(both, response, "valid"), both[len(near) :]
            yield np.stack([far, near][::side], axis=1).astype(np.int16).tobytes()

    return Samples(chunks(), samples.rate, 2)
