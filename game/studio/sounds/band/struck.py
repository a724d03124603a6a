"""Instruments that are struck or plucked, and then ring."""

import numpy as np

from game.studio.sounds.band.notes import Note, Spectrum, edged, gains_at, hiss, ringing
from game.studio.sounds.kit.signals import RATE, Rng, Signal, samples


def _touched(rng: Rng, x: Signal, amount: float, seconds: float, low: float, high: float) -> Signal:
    """With the noise of the hammer, nail or pick."""
    span = min(len(x), samples(seconds))
    x[:span] += amount * np.abs(x).max() * hiss(rng, span, low, high) * np.logspace(0, -2.5, span)
    return x


def _course(
    note: Note, place: float, ring: float, treble: float, body: Spectrum, damp: float, stiff: float = 0.00002
) -> Signal:
    """A string set going at `place` along it. Middle C rings for `ring` seconds, and 4 kHz for `treble`.

    It swings in two planes, slightly apart in pitch: one gives the quick first fall, the other the long song.
    """
    n = np.arange(1.0, 90)
    hertz = note.pitch * n * np.sqrt(1 + stiff * (n * n - 1))
    life = ring * (262 / note.pitch) ** 0.5
    rings = 1 / (1 / life + (hertz / 4000) ** 1.4 / treble)
    grain = 1 + 0.3 * np.sin(23 * np.log(hertz)) * np.sin(9 * np.log(hertz))  # of the soundboard
    softness = np.maximum(1, hertz / 900) ** (1.1 * (note.force - 0.75))
    gains = (0.08 + np.abs(np.sin(np.pi * place * n))) / n * gains_at(hertz, body) * grain * softness
    x = ringing(
        np.append(hertz, hertz * 1.0007),
        np.append(rings * 0.35, rings),
        np.append(gains, 0.55 * gains),
        min(note.seconds + damp, 0.9 * life),
    )
    return edged(x, 0.0015, damp)


def grand(rng: Rng, note: Note) -> Signal:
    board = ((50, -10), (130, -2), (500, 0), (2500, 2), (5000, -1), (10_000, -12))
    x = _course(note, 0.123, 11, 3.2, board, 0.3, 0.0003 * max(0.4, note.pitch / 262) ** 1.3)
    return _touched(rng, _touched(rng, x, 0.16, 0.07, 80, 900), 0.1 * note.force, 0.03, 2000, 9000)


def guitar(rng: Rng, note: Note) -> Signal:
    """Steel strings, picked with the fingers."""
    box = ((70, -8), (105, 2), (150, -2), (210, 3), (320, -2), (430, 1), (900, -3), (3000, 3), (9000, 2))
    return _touched(rng, _course(note, rng.uniform(0.14, 0.2), 5, 1.5, box, 0.15), 0.2, 0.015, 1500, 9000)


def harp(rng: Rng, note: Note) -> Signal:
    box = ((80, -3), (250, 2), (1200, -2), (4000, -2), (10_000, -8))
    return _touched(rng, _course(note, rng.uniform(0.3, 0.42), 6, 0.9, box, 1.2), 0.08, 0.02, 1500, 9000)


def zheng(rng: Rng, note: Note) -> Signal:
    """The left hand presses up into a note from the one below, and shakes a long one."""
    box = ((90, -5), (300, 1), (900, 0), (2800, 3), (6000, 3), (12_000, -4))
    x = _touched(rng, _course(note, rng.uniform(0.1, 0.14), 6, 1.7, box, 0.7), 0.25, 0.012, 2500, 12_000)
    t = np.arange(len(x)) / RATE
    speed = 1 + (note.seconds > 0.6) * 0.007 * np.clip(3 * t - 0.8, 0, 1) * np.sin(2 * np.pi * 5.2 * t)
    if 0.88 < note.after / note.pitch < 1 and note.seconds > 0.5:
        speed -= (1 - note.after / note.pitch) / (1 + (t / 0.09) ** 4)
    return edged(np.interp(np.cumsum(speed), np.arange(len(x)), x), 0, 0.1)


def dulcimer(rng: Rng, note: Note) -> Signal:
    """A yangqin: bamboo beaters on undamped wire."""
    box = ((150, -8), (500, 0), (2000, 1), (5000, 3), (12_000, -3))
    return _touched(rng, _course(note, 0.11, 4, 2, box, 1, 0.00012), 0.2, 0.012, 1500, 9000)


def pizzicato(rng: Rng, note: Note) -> Signal:
    box = ((100, -6), (280, 3), (480, 2), (1200, -4), (2600, 1), (8000, -9))
    return _touched(rng, _course(note, 0.27, 1.1, 0.25, box, 0.25), 0.12, 0.02, 600, 6000)


def upright(rng: Rng, note: Note) -> Signal:
    """A double bass, with enough growl to be heard on earbuds."""
    box = ((40, -8), (100, 1), (200, 2), (700, -2), (2000, -8), (6000, -20))
    return _touched(rng, _course(note, 0.22, 1.8, 0.2, box, 0.1), 0.08, 0.03, 600, 6000)


def sequencer(rng: Rng, note: Note) -> Signal:
    """A synthesiser's two saws, through a filter that snaps shut."""
    n = np.arange(1.0, 120)
    hertz = note.pitch * np.append(n * 0.998, n * 1.002)
    rings = 1 / (0.8 + hertz / (500 + 1500 * note.force))
    return edged(ringing(hertz, rings, 1 / np.append(n, n) ** 0.85, note.seconds + 0.08), 0.003, 0.08)


def _bar(rng: Rng, note: Note, ring: float, modes: list[tuple[float, float, float]], click: float) -> Signal:
    """From the (ratio, share of the ring, strength) of each mode."""
    ratios, lives, gains = np.transpose(modes)
    life = ring * (523 / note.pitch) ** 0.4
    x = ringing(note.pitch * ratios, life * lives, gains * ratios ** (note.force - 0.7), 0.8 * life)
    return edged(_touched(rng, x, click, 0.01, 2500, 12_000), 0.001, 0.2 * life)


def musicbox(rng: Rng, note: Note) -> Signal:
    return _bar(
        rng, note, 3, [(1, 1, 1), (1.002, 0.7, 0.3), (2, 0.4, 0.12), (6.27, 0.3, 0.5), (17.5, 0.08, 0.3)], 0.3
    )


def celesta(rng: Rng, note: Note) -> Signal:
    return _bar(
        rng, note, 2.6, [(1, 1, 1), (2, 0.5, 0.2), (4, 0.4, 0.3), (5.4, 0.2, 0.2), (8.9, 0.12, 0.2)], 0.1
    )


def kalimba(rng: Rng, note: Note) -> Signal:
    return _bar(rng, note, 1.3, [(1, 1, 1), (2, 0.3, 0.1), (5.9, 0.22, 0.45), (14.2, 0.08, 0.3)], 0.2)


def vibes(rng: Rng, note: Note) -> Signal:
    x = _bar(rng, note, 4, [(1, 1, 1), (4, 0.45, 0.45), (10, 0.15, 0.25), (17.9, 0.05, 0.1)], 0.05)
    return np.asarray(x * (1 + 0.25 * np.cos(2 * np.pi * 4.2 * np.arange(len(x)) / RATE)))
