"""How wood, metal and water sound when something happens to them."""

import numpy as np

from game.studio.sounds import kit as k


def wood(rng: k.Rng, lowest: float, ring: float = 0.16, hardness: float = 2500) -> k.Signal:
    """A struck panel: close modes that die fast, the high ones first. `hardness` is the striker's, in Hz."""
    pitches = [lowest * (1 + 0.62 * n**1.15) * rng.uniform(0.96, 1.04) for n in range(22)]
    panel = k.modes(
        (
            f,
            ring * (lowest / f) ** 0.45,
            rng.choice([-1, 1]) * rng.uniform(0.4, 1) / (1 + (f / hardness) ** 2),
        )
        for f in pitches
    )
    return k.level(k.mix(panel, 1.5 * k.burst(rng, 0.012, lowest, 2 * hardness, -2)))


def metal(rng: k.Rng, lowest: float, ring: float = 0.08) -> k.Signal:
    """A small steel part: the modes of a free bar, and the click of contact."""
    bar = k.modes(
        (k.vary(rng, lowest * ratio, 0.03), ring / ratio**0.4, rng.uniform(0.4, 1))
        for ratio in (1, 1.52, 2.76, 3.9, 5.4)
    )
    return k.level(k.mix(bar, 2.5 * k.burst(rng, 0.006, 1200, 11_000)))


def bubble(pitch: float) -> k.Signal:
    """Air trapped in water. Small ones are high and brief, and all rise in pitch as they surface."""
    return k.decay(k.tone([pitch, 1.5 * pitch], 0.01 + 55 / pitch), db=50)


def friction(rng: k.Rng, slips: k.Curve, seconds: float, jitter: float = 0.08) -> k.Signal:
    """Stick and slip: a train of tiny jerks, `slips` a second, to be sent through a body's resonances."""
    rate = k.glide(slips, k.samples(seconds)) * k.wander(rng, seconds, 25, 1 - jitter, 1 + jitter)
    jerks = np.diff(np.floor(np.cumsum(rate) / k.RATE), prepend=0)
    return np.asarray(jerks * k.wander(rng, seconds, 40, 0.4, 1))


def rub(rng: k.Rng, seconds: float, low: float, high: float, gains: k.Curve) -> k.Signal:
    """One surface sliding over another."""
    grain = k.noise(rng, seconds, low, high, -2) * k.wander(rng, seconds, 70, 0.3, 1)
    return k.level(k.fade(k.shape(grain, gains)))


def grit(rng: k.Rng, seconds: float, count: int, low: float = 1500, high: float = 9000) -> k.Signal:
    return k.level(
        k.scatter(rng, seconds, count, lambda: k.burst(rng, rng.uniform(0.002, 0.008), low, high), 24)
    )
