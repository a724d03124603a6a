"""A note, and the quick ways of making one that all instruments share."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from game.studio.sounds.kit.signals import RATE, Rng, Signal, noise, samples

TOP = 14_000  # Hz; the codec keeps nothing above it


class Note(NamedTuple):
    pitch: float  # Hz
    seconds: float  # for which it is held
    force: float  # from 0 to 1. It sets the tone; the player sets the loudness
    after: float = 0  # the pitch that it is slurred from, if any


Voice = Callable[[Rng, Note], Signal]
Spectrum = Sequence[tuple[float, float]]  # (Hz, dB), with straight lines between on a scale of octaves


def gains_at(hertz: Signal, spectrum: Spectrum) -> Signal:
    points, decibels = np.transpose(spectrum)
    return np.asarray(10 ** (np.interp(np.log(np.maximum(hertz, 1)), np.log(points), decibels) / 20))


def ringing(hertz: Signal, rings: Signal, gains: Signal, seconds: float) -> Signal:
    """Like `modes`, for hundreds of them: each is a power series, so their sum is one product of matrices."""
    heard = hertz < TOP
    poles = ((2j * np.pi * hertz - np.log(1000) / rings) / RATE)[heard]
    length, block = samples(seconds), 512
    starts = gains[heard] * np.exp(np.outer(np.arange(0, length, block), poles))
    runs = np.exp(np.outer(poles, np.arange(block)))
    return np.asarray((starts.real @ runs.imag + starts.imag @ runs.real).ravel()[:length])


def cycling(hertz: Signal, harmonics: Signal) -> Signal:
    """A wave of these harmonics at a moving pitch."""
    size = 1 << 15
    kept = harmonics[: max(1, int(TOP / hertz[len(hertz) // 2]))]
    cycle = np.fft.irfft(np.append(0, -0.5j * size * kept), size)
    return np.asarray(cycle[np.cumsum(hertz * (size / RATE)).astype(np.int64) & (size - 1)])


def drifting(rng: Rng, length: int, rate: float, depth: float) -> Signal:
    """Round 1, by about `depth`: no hand or breath is steady."""
    points = 1 + depth * rng.standard_normal(int(length / RATE * rate) + 3)
    return np.asarray(np.interp(np.arange(length) * (rate / RATE), np.arange(len(points)), points))


def hiss(rng: Rng, length: int, low: float, high: float) -> Signal:
    return np.take(_stock(low, high), rng.integers(RATE) + np.arange(length), mode="wrap")


def edged(x: Signal, attack: float, release: float) -> Signal:
    """Like `fade`, in place and touching only the ends."""
    for end, seconds in ((x, attack), (x[::-1], release)):
        span = min(len(x), samples(seconds))
        end[:span].T[...] *= np.sin(np.linspace(0, np.pi / 2, span)) ** 2
    return x


@cache
def _stock(low: float, high: float) -> Signal:
    return noise(np.random.default_rng(0), 4, low, high, -1.5)
