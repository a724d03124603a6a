"""Percussion. It is played like any other voice, and takes only the force from its note."""

import numpy as np

from game.studio.sounds.band.notes import Note, cycling, edged, hiss, ringing
from game.studio.sounds.kit.signals import RATE, Rng, Signal, samples

SKIN = np.array([1, 1.59, 2.14, 2.3, 2.65, 2.92, 3.16, 3.5, 4.06, 4.6])  # the modes of a round membrane


def _rustle(rng: Rng, seconds: float, low: float, high: float, attack: float) -> Signal:
    length = samples(seconds)
    return edged(hiss(rng, length, low, high) * np.logspace(0, -2, length), attack, seconds / 4)


def _skin(rng: Rng, note: Note, pitch: float, ring: float, slap: float) -> Signal:
    """A harder blow wakes more of the upper modes."""
    gains = rng.uniform(0.6, 1, len(SKIN)) / SKIN ** (2.6 - 1.5 * note.force)
    x = ringing(pitch * SKIN, ring / SKIN, gains, ring)
    hand = slap * note.force * _rustle(rng, 0.05, 600, 6000, 0.001)
    x[: len(hand)] += hand
    return edged(x, 0.001, ring / 4)


def bassdrum(rng: Rng, note: Note) -> Signal:
    t = np.arange(samples(0.3)) / RATE
    weight = cycling(52 + 70 * np.exp(-35 * t), np.array([1, 0.3, 0.08])) * np.exp(-14 * t)
    return edged(weight + 0.15 * hiss(rng, len(t), 1500, 9000) * np.exp(-220 * t), 0.001, 0.08)


def taiko(rng: Rng, note: Note) -> Signal:
    return _skin(rng, note, 73.4, 0.9, 0.7)


def tom(rng: Rng, note: Note) -> Signal:
    return _skin(rng, note, 110, 0.45, 0.8)


def framedrum(rng: Rng, note: Note) -> Signal:
    return _skin(rng, note, 98, 0.5, 0.5)


def shaker(rng: Rng, note: Note) -> Signal:
    return _rustle(rng, 0.09 + 0.06 * note.force, 5500, 13_000, 0.02)


def brush(rng: Rng, note: Note) -> Signal:
    return _rustle(rng, 0.15 + 0.2 * note.force, 1500, 9000, 0.012)


def _bronze(rng: Rng, low: float, seconds: float) -> Signal:
    hertz = low * (14_000 / low) ** rng.random(140)
    return ringing(hertz, seconds * rng.uniform(0.5, 1.3, 140), rng.normal(size=140) / 12, seconds)


def hihat(rng: Rng, note: Note) -> Signal:
    seconds = 0.2 if note.force > 0.7 else 0.07
    return edged(_bronze(rng, 7000, seconds) + _rustle(rng, seconds, 8000, 14_000, 0.001), 0.001, 0.02)


def jingles(rng: Rng, note: Note) -> Signal:
    return edged(_bronze(rng, 5000, 0.35), 0.008, 0.1)


def cymbal(rng: Rng, note: Note) -> Signal:
    """Rolled with soft sticks: it grows while the note is held, and then rings away."""
    t = np.arange(samples(note.seconds + 2.5)) / RATE
    swell = np.where(t < note.seconds, (t / note.seconds) ** 3, np.exp(2.2 * (note.seconds - t)))
    sides = [hiss(rng, len(t), 3500, 12_000) * swell for _ in range(2)]
    return edged(np.stack(sides, axis=1), 0.1, 0.5)


def escapement(rng: Rng, note: Note) -> Signal:
    """A watch, held to the ear."""
    hertz = np.array([2100, 3400, 5200, 7900]) * (0.8 + 0.3 * note.force) * rng.uniform(0.98, 1.02, 4)
    return edged(ringing(hertz, np.full(4, 0.035), np.array([0.6, 0.7, 1, 0.8]), 0.04), 0.0005, 0.01)
