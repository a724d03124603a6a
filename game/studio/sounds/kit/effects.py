"""Filters and spaces. Filters keep a signal's length; `echo` and `reverb` add their tails."""

from collections.abc import Iterable
from typing import Literal

import numpy as np
from scipy.signal import lfilter, oaconvolve

from game.studio.sounds.kit.mixing import mix
from game.studio.sounds.kit.signals import RATE, Curve, Signal, decay, glide, noise


def lowpass(x: Signal, cutoff: Curve, q: float = 0.707) -> Signal:
    return _biquad(x, cutoff, q, "low")


def highpass(x: Signal, cutoff: Curve, q: float = 0.707) -> Signal:
    return _biquad(x, cutoff, q, "high")


def bandpass(x: Signal, centre: Curve, q: float = 1.5) -> Signal:
    """A `q` of 1 is broad, 5 a vowel, 30 a whistle."""
    return _biquad(x, centre, q, "band")


def resonate(x: Signal, peaks: Iterable[tuple[Curve, float, float]]) -> Signal:
    """Through a body or a throat, given the (frequency, q, strength) of each resonance."""
    return mix(*(gain * bandpass(x, centre, q) for centre, q, gain in peaks))


def drive(x: Signal, amount: float = 3) -> Signal:
    """Saturation: 1 is warm, 10 is torn."""
    return np.asarray(np.tanh(amount * x / np.abs(x).max()))


def speed(x: Signal, factor: Curve) -> Signal:
    """A mono signal played faster or slower, like tape. A falling curve is a Doppler pass."""
    position = np.cumsum(glide(factor, round(len(x) / np.mean(glide(factor, 1000)))))
    return np.asarray(np.interp(position - position[0], np.arange(len(x)), x, right=0))


def echo(x: Signal, delay: float, feedback: float = 0.35, repeats: int = 4) -> Signal:
    dull = lowpass(x, 3500)
    return mix(x, *((n * delay, feedback**n * dull) for n in range(1, repeats + 1)))


def reverb(x: Signal, seconds: float = 0.6, wet: float = 0.2, bright: float = 6000) -> Signal:
    """0.3 s is a furnished room, 1 a stairwell, 3 a hall. Stereo in gives a wide stereo tail."""
    if x.ndim == 1:
        return mix(x, (0.008, wet * oaconvolve(x, _room(0, seconds, bright))))
    sides = [oaconvolve(0.7 * x[:, n] + 0.3 * x[:, 1 - n], _room(n, seconds, bright)) for n in (0, 1)]
    return mix(x, (0.015, wet * np.stack(sides, axis=1)))


def _room(seed: int, seconds: float, bright: float) -> Signal:
    """An impulse response whose highs die first, at about unit gain in the middle of the range."""
    rng = np.random.default_rng(seed)
    bands = ((100, bright / 5, 1, 0.6), (bright / 5, bright / 2, 0.75, 0.7), (bright / 2, bright, 0.45, 0.7))
    tail = mix(
        *(gain * decay(noise(rng, seconds * life, low, high), 0.004) for low, high, life, gain in bands)
    )
    return np.asarray(tail / np.sqrt(np.sum(tail**2) * RATE / 2 / bright))


def _biquad(x: Signal, frequency: Curve, q: float, kind: Literal["low", "high", "band"]) -> Signal:
    """A two-pole filter, retuned every millisecond if its frequency moves."""
    block = 48 if np.ndim(frequency) else len(x)
    w = 2 * np.pi * np.minimum(glide(frequency, -(-len(x) // block)), 0.45 * RATE) / RATE
    cos, alpha = np.cos(w), np.sin(w) / (2 * q)
    zeros = {
        "low": np.outer((1 - cos) / 2, [1, 2, 1]),
        "high": np.outer((1 + cos) / 2, [1, -2, 1]),
        "band": np.outer(alpha, [1, 0, -1]),
    }[kind]
    poles = np.stack([1 + alpha, -2 * cos, 1 - alpha], axis=1)
    out, state = np.empty(x.shape), np.zeros((2, *x.shape[1:]))
    for start, b, a in zip(range(0, len(x), block), zeros, poles, strict=True):
        out[start : start + block], state = lfilter(b, a, x[start : start + block], axis=0, zi=state)
    return out
