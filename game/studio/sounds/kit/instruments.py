"""An instrument takes a frequency and how long the note is held, and may ring on. Drums take a generator."""

from collections.abc import Callable

import numpy as np

from game.studio.sounds.kit.effects import lowpass
from game.studio.sounds.kit.mixing import mix
from game.studio.sounds.kit.signals import (
    Rng,
    Signal,
    Wave,
    burst,
    decay,
    fade,
    fm,
    lfo,
    modes,
    noise,
    samples,
    thump,
    time,
    tone,
)

Instrument = Callable[[float, float], Signal]


def piano(pitch: float, seconds: float) -> Signal:
    """Soft felt hammers on pairs of stiff strings that beat slowly."""
    ring = 7 * (220 / pitch) ** 0.5
    strings = modes(
        (
            (pitch * n * np.sqrt(1 + 0.0003 * n * n) * detune, ring * life / n**0.6, gain / n**1.5)
            for n in range(1, 10)
            for detune, life, gain in ((1, 1, 0.3), (1.0011, 0.4, 0.4))
        ),
        attack=0.003,
    )
    hammer = 0.06 * burst(np.random.default_rng(round(pitch)), 0.04, 100, 1500)
    return fade(mix(strings, hammer)[: samples(seconds + 0.4)], 0, 0.4)


def epiano(pitch: float, seconds: float) -> Signal:
    length = seconds + 0.4
    body = decay(fm(pitch, length, 1, 0.3 + 1.4 * np.exp(-5 * time(length))), 0.002, min(60, 14 * length))
    return fade(mix(0.8 * body, modes([(pitch, 0.1, 0.1), (pitch * 7, 0.12, 0.06)])), 0, 0.3)


def pluck(pitch: float, seconds: float) -> Signal:
    """A string plucked near its end: guitar, harp or zither by register."""
    string = modes((pitch * n, 3 / n**0.8, 0.8 * np.sin(0.55 * n) / n**1.2) for n in range(1, 17))
    return fade(string[: samples(seconds + 0.3)], 0.001, 0.3)


def marimba(pitch: float, seconds: float) -> Signal:
    ring = min(seconds + 0.4, 1.2 * (330 / pitch) ** 0.5)
    return modes([(pitch, ring, 0.8), (pitch * 3.98, ring / 4, 0.3), (pitch * 9.9, ring / 12, 0.1)], 0.001)


def bell(pitch: float, seconds: float) -> Signal:
    """Small and sweet, like a celesta. It rings for `seconds` and half a second more."""
    partials = ((1, 1, 0.6), (1.003, 0.8, 0.15), (2, 0.6, 0.2), (3.01, 0.35, 0.1), (5.43, 0.15, 0.07))
    return modes((pitch * ratio, (seconds + 0.5) * life, gain) for ratio, life, gain in partials)


def pad(pitch: float, seconds: float, bright: float = 1200) -> Signal:
    """Detuned saws that swell in and overlap the next chord."""
    swell = min(1.5, seconds / 2)
    voices = (tone(pitch * detune, seconds + swell, "saw") for detune in (0.9962, 1, 1.0043))
    staggered = mix(*((0.0037 * n, fade(voice, swell, swell)) for n, voice in enumerate(voices)))
    return 0.4 * lowpass(staggered, bright)


def bass(pitch: float, seconds: float) -> Signal:
    body = lowpass(tone(pitch, seconds, "saw"), pitch * (3 + 7 * np.exp(-18 * time(seconds))), 1.1)
    return fade(0.6 * body + 0.3 * tone(pitch, seconds), 0.004, min(0.08, seconds / 2))


def chip(pitch: float, seconds: float, wave: Wave = "square") -> Signal:
    return 0.7 * decay(lowpass(tone(pitch, seconds, wave), 7000), 0.001, 9)


def flute(pitch: float, seconds: float) -> Signal:
    length = seconds + 0.1
    vibrato = 1 + lfo(5, length, -0.006, 0.006) * np.minimum(1, time(length) / 0.6)
    air = noise(np.random.default_rng(round(pitch)), length, pitch, 4 * pitch, -3)
    return fade(tone(pitch * vibrato, length, [0.7, 0.2, 0.08, 0.02]) + 0.06 * air, 0.06, 0.15)


def kick(rng: Rng) -> Signal:
    return mix(thump(55, 0.4), 0.2 * burst(rng, 0.012, 800, 5000))


def snare(rng: Rng) -> Signal:
    return mix(0.5 * thump(185, 0.14), burst(rng, 0.2, 1000, 9000, -1.5))


def hat(rng: Rng) -> Signal:
    return 0.6 * burst(rng, 0.06, 7000, 15_000)
