"""Sources of sound, and the envelopes that shape them."""

from collections.abc import Iterable, Sequence
from typing import Literal

import numpy as np
from numpy.typing import NDArray

RATE = 48_000

Signal = NDArray[np.float64]  # (samples,) or, in stereo, (samples, 2)
Curve = float | Sequence[float] | Signal
Rng = np.random.Generator
Wave = Literal["sine", "triangle", "saw", "square"]


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def time(seconds: float) -> Signal:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def curve(values: Curve, length: int) -> Signal:
    """The values spread evenly over `length` samples, with straight lines between."""
    points = np.atleast_1d(np.asarray(values, dtype=np.float64))
    return np.asarray(np.interp(np.linspace(0, len(points) - 1, length), np.arange(len(points)), points))


def glide(pitches: Curve, length: int) -> Signal:
    """Like `curve`, but even in pitch."""
    return np.exp(curve(np.log(pitches), length))


def extend(x: Signal, length: int) -> Signal:
    """With silence added, up to at least `length` samples."""
    return np.concatenate([x, np.zeros((max(0, length - len(x)), *x.shape[1:]))])


def vary(rng: Rng, value: float, spread: float = 0.06) -> float:
    return value * rng.uniform(1 - spread, 1 + spread)


def tone(pitch: Curve, seconds: float, wave: Wave | Sequence[float] = "sine") -> Signal:
    """An oscillator without aliasing. `wave` is a name, or the strength of each harmonic."""
    frequency = glide(pitch, samples(seconds))
    if isinstance(wave, str):
        n = np.arange(1, 129)
        odd = n % 2
        named = {"sine": [1], "saw": 0.6 / n, "square": odd / n, "triangle": 0.8 * odd * (2 - n % 4) / n**2}
        strengths = np.asarray(named[wave], dtype=np.float64)
    else:
        strengths = np.asarray(wave, dtype=np.float64)
    strengths = strengths[: max(1, int(20_000 / frequency.max()))]
    cycle = np.fft.irfft(np.concatenate([[0], -4096j * strengths]), 8192)
    phase = (np.cumsum(frequency) - frequency[0]) / RATE % 1
    return np.asarray(np.interp(phase * 8192, np.arange(8193), np.append(cycle, cycle[0])))


def fm(pitch: Curve, seconds: float, ratio: float, index: Curve) -> Signal:
    """Whole ratios sound like reeds and keys, others like metal. A falling index mellows like a strike."""
    phase = 2 * np.pi * np.cumsum(glide(pitch, samples(seconds))) / RATE
    return np.asarray(np.sin(phase + curve(index, len(phase)) * np.sin(ratio * phase)))


def noise(rng: Rng, seconds: float, low: float = 20, high: float = 20_000, slope: float = 0) -> Signal:
    """A band of noise that loops, peaking near 1. `slope` is in dB an octave: -3 is pink, -6 brown."""
    length = samples(seconds)
    f = np.maximum(np.fft.rfftfreq(length, 1 / RATE), 1e-3)
    gain = f ** (slope / 6.02) / np.sqrt((1 + (low / f) ** 6) * (1 + (f / high) ** 6))
    x = np.fft.irfft(np.fft.rfft(rng.standard_normal(length)) * gain, length)
    return np.asarray(0.3 * x / x.std())


def wander(rng: Rng, seconds: float, rate: float, low: float = 0, high: float = 1) -> Signal:
    """A smooth random curve from `low` to `high` that turns about `rate` times a second, and loops."""
    count = max(1, round(rate * seconds))
    x = np.fft.irfft(np.append(0, rng.normal(size=count) + 1j * rng.normal(size=count)), samples(seconds))
    return np.asarray(low + (high - low) * (x - x.min()) / np.ptp(x))


def lfo(rate: Curve, seconds: float, low: float = 0, high: float = 1) -> Signal:
    """A regular swing, for tremolo or vibrato. It loops if it fits a whole number of times."""
    return low + (high - low) * (1 + tone(rate, seconds)) / 2


def shape(x: Signal, gains: Curve) -> Signal:
    """`shape(x, [0, 1, 0.3, 0])` swells over the first third and then dies away."""
    return np.asarray((x.T * curve(gains, len(x))).T)


def fade(x: Signal, attack: float = 0.002, release: float = 0.02) -> Signal:
    t = np.arange(len(x)) / RATE
    ramps = (np.minimum(1, edge / max(span, 1e-9)) for edge, span in ((t, attack), (t[::-1], release)))
    rise, fall = (np.sin(np.pi / 2 * ramp) ** 2 for ramp in ramps)
    return shape(x, rise * fall)


def decay(x: Signal, attack: float = 0.0005, db: float = 60) -> Signal:
    """Struck: falls by `db` over its length, and ends in silence."""
    return fade(shape(x, np.logspace(0, -db / 20, len(x))), attack, len(x) / RATE / 8)


def modes(partials: Iterable[tuple[float, float, float]], attack: float = 0.0005) -> Signal:
    """A struck object, from the (frequency, seconds of ring, strength) of each way it vibrates."""
    rings = [
        gain * decay(np.sin(2 * np.pi * f * time(ring)), attack) for f, ring, gain in partials if f < 2e4
    ]
    length = max(map(len, rings))
    return np.asarray(sum(extend(ring, length) for ring in rings))


def burst(rng: Rng, seconds: float, low: float = 20, high: float = 20_000, slope: float = 0) -> Signal:
    """Noise that starts hard and dies away: a click at 5 ms, a scuff at 100 ms, a blast at 2 s."""
    return decay(noise(rng, seconds, low, high, slope), 0.0003, 45)


def thump(pitch: float, seconds: float) -> Signal:
    """The weight of an impact: a tone that drops to `pitch`, with harmonics that earbuds can play."""
    return decay(tone(pitch * (1 + 1.2 * np.exp(-time(seconds) * 12 / seconds)), seconds, [1, 0.3, 0.12]))
