"""Putting signals together: layers, balance, loops and the stereo image."""

from collections.abc import Callable

import numpy as np
from scipy.ndimage import uniform_filter1d

from game.studio.sounds.kit.signals import Rng, Signal, extend, samples, shape


def mix(*layers: Signal | tuple[float, Signal]) -> Signal:
    """Layers of any lengths, each a signal or (start in seconds, signal). Stereo if any of them is."""
    placed = [(samples(max(0, it[0])), it[1]) if isinstance(it, tuple) else (0, it) for it in layers]
    channels = max(x.ndim for _, x in placed)
    out = np.zeros((max(start + len(x) for start, x in placed), channels))
    for start, x in placed:
        out[start : start + len(x)] += x.reshape(len(x), -1)
    return out if channels == 2 else out[:, 0]


def scatter(rng: Rng, seconds: float, count: int, grain: Callable[[], Signal], db: float = 18) -> Signal:
    """`count` grains at random times, up to `db` quieter: rain, debris, crackle. Tails run past `seconds`."""
    grains = ((rng.uniform(0, seconds), grain() * 10 ** (-rng.uniform(0, db) / 20)) for _ in range(count))
    return mix(np.zeros(samples(seconds)), *grains)


def level(x: Signal, db: float = 0) -> Signal:
    """Scaled so that its strongest 100 ms are at `db`, for balancing unlike layers by number."""
    power = uniform_filter1d((x**2).reshape(len(x), -1).mean(axis=1), samples(0.1), mode="constant")
    return np.asarray(x * 0.3 * 10 ** (db / 20) / np.sqrt(power.max()))


def wrap(x: Signal, seconds: float) -> Signal:
    """Exactly `seconds` long, with what rang on past the end added to the start."""
    length = samples(seconds)
    laps = -(-len(x) // length)
    return np.asarray(extend(x, laps * length).reshape(laps, length, *x.shape[1:]).sum(axis=0))


def seamless(x: Signal, seconds: float) -> Signal:
    """A loop of `seconds` from a somewhat longer continuous sound: the excess fades into the start."""
    length = samples(seconds)
    if len(x) <= length:
        raise ValueError(f"a seamless loop of {seconds} s needs a longer signal than that")
    tail = x[length : 2 * length]
    head = x[: len(tail)]
    likeness = max(-0.5, np.sum(head * tail) / np.sqrt(np.sum(head**2) * np.sum(tail**2) + 1e-20))
    rise = np.sin(np.linspace(0, np.pi / 2, len(tail))) ** 2
    power = np.sqrt(rise**2 + (1 - rise) ** 2 + 2 * likeness * rise * (1 - rise))
    return np.concatenate(
        [shape(head, rise / power) + shape(tail, (1 - rise) / power), x[len(tail) : length]]
    )


def pan(x: Signal, side: float = 0) -> Signal:
    """Mono to stereo, from -1 (left) to 1 (right). For music only."""
    angle = (side + 1) * np.pi / 4
    return np.asarray(np.sqrt(2) * np.outer(x, [np.cos(angle), np.sin(angle)]))


def widen(x: Signal, width: float = 0.5) -> Signal:
    """Mono to a broad stereo image that sums back to the original. For music only."""
    return mix(x, (0.013, width * np.outer(x, [1, -1])))
