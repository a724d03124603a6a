"""Instruments that are bowed or blown, and sound for as long as the note is held."""

from functools import cache

import numpy as np
from scipy.signal import oaconvolve

from game.studio.sounds.band.notes import Note, Spectrum, cycling, drifting, edged, gains_at, hiss
from game.studio.sounds.kit.signals import RATE, Rng, Signal, samples

HARMONICS = np.arange(1.0, 161)
ODD = HARMONICS % 2
VIOLIN = ((150, -10), (280, 2), (500, 2), (1300, -3), (2600, 3), (4500, 1), (8000, -4), (14_000, -16))
CELLO = ((60, -6), (110, 1), (220, 3), (500, 0), (900, -3), (1800, 3), (4000, -1), (12_000, -14))
SNAKESKIN = ((250, -12), (500, -1), (950, 4), (1600, -1), (2400, 2), (4200, 1), (7000, -5), (13_000, -18))


def _intonation(rng: Rng, note: Note, release: float, vibrato: float, slide: float) -> Signal:
    """The pitch from moment to moment: it slides in from the last note, and the vibrato opens late."""
    t = np.arange(samples(note.seconds + release)) / RATE
    turns = np.cumsum(drifting(rng, len(t), 2, 0.06)) * rng.uniform(5, 5.9) / RATE
    shake = vibrato * np.clip(2.2 * t - 0.3, 0, 1) * np.sin(2 * np.pi * turns.astype(np.float32))
    start = note.after / note.pitch if note.after else 0.99
    return np.asarray(
        note.pitch * (drifting(rng, len(t), 14, 0.0009) + shake + (start - 1) * np.exp(-t / slide))
    )


def _pressure(rng: Rng, length: int) -> Signal:
    """A held note grows, and gives way."""
    swell = np.interp(np.arange(length) / length, [0, 0.35, 0.7, 1], [0.75, 1, 0.9, 0.6])
    return np.asarray(swell * drifting(rng, length, 7, 0.035))


@cache
def _body(spectrum: Spectrum) -> Signal:
    """A wooden box's crowded resonances. Vibrato sweeps each harmonic across them, so it shimmers."""
    length = 2048
    knock = 0.035 * np.random.default_rng(3).standard_normal(length) * np.logspace(0, -3, length)
    knock[128] += 1
    hertz = np.linspace(0, RATE / 2, length // 2 + 1)
    return np.fft.irfft(np.fft.rfft(knock) * gains_at(hertz, spectrum))


def _bow(rng: Rng, note: Note, pitch: Signal) -> Signal:
    saw = cycling(pitch, 1 / HARMONICS * np.maximum(1, HARMONICS * note.pitch / 1200) ** (note.force - 0.85))
    return np.asarray((saw + 0.05 * hiss(rng, len(saw), 1500, 9000) * (1 + saw)) * _pressure(rng, len(saw)))


def _solo(rng: Rng, note: Note, body: Spectrum, vibrato: float, slide: float) -> Signal:
    string = _bow(rng, note, _intonation(rng, note, 0.12, vibrato, slide))
    return np.asarray(oaconvolve(edged(string, 0.05 if note.after else 0.12, 0.16), _body(body)))


def violin(rng: Rng, note: Note) -> Signal:
    return _solo(rng, note, VIOLIN, 0.009, 0.012)


def cello(rng: Rng, note: Note) -> Signal:
    return _solo(rng, note, CELLO, 0.008, 0.016)


def erhu(rng: Rng, note: Note) -> Signal:
    return _solo(rng, note, SNAKESKIN, 0.014, 0.04)


def strings(rng: Rng, note: Note) -> Signal:
    """Four desks from left to right, none quite in tune with the next."""
    swell = min(0.9, note.seconds / 2)
    a, b, c, d = (
        _bow(rng, note, _intonation(rng, note._replace(after=0), swell, 0.004, 0.03) * tuning)
        for tuning in rng.permutation([0.9968, 0.9991, 1.001, 1.0031])
    )
    desks = edged(np.stack([a + 0.8 * b + 0.4 * c, d + 0.8 * c + 0.4 * b], axis=1), swell, 1.4 * swell)
    body = _body(VIOLIN if note.pitch > 240 else CELLO)
    return np.asarray(oaconvolve(desks.astype(np.float32), body[:, None].astype(np.float32), axes=0))


def _blown(
    rng: Rng, note: Note, harmonics: Signal, breath: float, vibrato: float, attack: float = 0.06
) -> Signal:
    """More pressure brings in the upper harmonics. The breath comes in puffs, one to each cycle."""
    pitch = _intonation(rng, note, 0.08, vibrato, 0.01)
    pressure = edged(_pressure(rng, len(pitch)), 0.035 if note.after else attack, 0.11)
    core, edge = cycling(pitch, harmonics / HARMONICS), cycling(pitch, harmonics * (1 - 1 / HARMONICS))
    tongue = 1 + (0.7 if note.after else 2.5) * np.exp(-np.arange(len(pitch)) / samples(0.04))
    air = breath * hiss(rng, len(pitch), 1500, 9000) * (1 + 0.6 * core) * tongue
    tremble = 1 + 14 * np.clip(pitch / note.pitch - 1, -0.01, 0.01)
    return np.asarray((core + edge * pressure * (0.5 + note.force) + air) * pressure * tremble)


def _bore(note: Note, spectrum: Spectrum, even: float = 1) -> Signal:
    strengths = gains_at(note.pitch * HARMONICS, spectrum) * (ODD + even * (1 - ODD)) / HARMONICS
    return np.asarray(strengths / strengths.max())


def dizi(rng: Rng, note: Note) -> Signal:
    """A bamboo flute, whose membrane buzzes."""
    return _blown(
        rng, note, _bore(note, ((600, 0), (2500, -8), (5500, -5), (12_000, -16)), 0.65), 0.14, 0.007
    )


def xiao(rng: Rng, note: Note) -> Signal:
    """The low, end-blown flute: nearly as much air as tone."""
    return _blown(rng, note, _bore(note, ((400, 0), (1500, -7), (5000, -20)), 0.6), 0.2, 0.006, 0.14)


def clarinet(rng: Rng, note: Note) -> Signal:
    return _blown(
        rng, note, _bore(note, ((300, 0), (1500, 2), (4000, -4), (10_000, -22)), 0.15), 0.05, 0.0015
    )


def bassoon(rng: Rng, note: Note) -> Signal:
    bell = ((70, -16), (480, 6), (800, -3), (1200, 2), (3000, -9), (8000, -26))
    return _blown(rng, note, _bore(note, bell), 0.03, 0.002, 0.03)


def horn(rng: Rng, note: Note) -> Signal:
    return _blown(rng, note, _bore(note, ((120, -6), (450, 4), (1500, -4), (6000, -22))), 0.02, 0.001, 0.12)


def reeds(rng: Rng, note: Note) -> Signal:
    """A sheng or a harmonium: free reeds, in pairs that beat."""
    harmonics = _bore(note, ((200, -3), (900, 1), (2500, -3), (5000, -2), (12_000, -12)), 0.6)
    pair = (note._replace(pitch=note.pitch + apart, after=note.pitch + apart) for apart in (-0.5, 0.7))
    near, far = (_blown(rng, reed, harmonics, 0.03, 0) for reed in pair)
    return edged(near + 0.5 * far, min(0.5, note.seconds / 4), min(0.4, note.seconds / 4))


def glass(rng: Rng, note: Note) -> Signal:
    """A wet finger going round a rim."""
    t = np.arange(samples(note.seconds + 1.2)) / RATE
    rim = cycling(
        note.pitch * drifting(rng, len(t), 3, 0.0004), np.array([1, 0.22, 0.12, 0.1, 0, 0.07, 0, 0.06])
    )
    turning = 1 + 0.25 * np.sin(2 * np.pi * rng.uniform(1.2, 2.2) * t)
    return edged((rim + 0.05 * hiss(rng, len(t), 5000, 12_000)) * turning, min(0.9, note.seconds / 2), 1.5)


def analog(rng: Rng, note: Note) -> Signal:
    """A synthesiser's pad: a saw to each side and one between, opening and closing."""
    swell = min(1.2, note.seconds / 2)
    length = samples(note.seconds + swell)
    opening = np.sin(np.linspace(0, np.pi, length)) ** 2 * note.force
    dark = gains_at(note.pitch * HARMONICS, ((500, 0), (4000, -30))) / HARMONICS
    left, middle, right = (
        cycling(pitch, dark) + opening * cycling(pitch, 1 / HARMONICS - dark)
        for pitch in (note.pitch * tuning * drifting(rng, length, 1, 0.001) for tuning in (0.996, 1, 1.004))
    )
    return edged(np.stack([left + 0.7 * middle, right + 0.7 * middle], axis=1), swell, 1.3 * swell)


def lead(rng: Rng, note: Note) -> Signal:
    """A synthesiser's solo voice, which glides."""
    pitch = _intonation(rng, note, 0.15, 0.005, 0.025)
    wave = _bore(note, ((600, 0), (6000, -4), (14_000, -14)), 0.5)
    return edged(
        (cycling(pitch, wave) + 0.5 * cycling(pitch * 1.005, wave)) * _pressure(rng, len(pitch)), 0.04, 0.2
    )
