"""A Single Thought: an empty concert hall, a piano whose top notes have drifted, a radio backstage."""

from functools import partial

import numpy as np

from game.studio.sounds import kit as k

FIRST_SOUR_NOTE = "F#6"  # where the teacher leaves his wedge
SOUR_BEATS = 7  # a second: a wobble that anyone can hear
TUNE = "D4+A4 D5 F#5 A5 | G4+B5 D6 F#6 - | A4+A6 G6 F#6 - | D5+A6 - - -"


def _key(pitch: float, seconds: float, beats: k.Signal | float = 0.2) -> k.Signal:
    """A held piano key whose second string is flat by `beats` hertz, which is how fast the note wobbles."""
    length = seconds + 0.4
    t = k.time(length)
    flat = pitch - k.curve(beats, len(t))
    partials = []
    for n in range(1, 9):
        stretch = n * np.sqrt(1 + 0.0004 * (n * n - 1))
        strings = k.tone(pitch * stretch, length) + 0.85 * k.tone(flat * stretch, length)
        ring = 0.5 * np.exp(-t * 5 * n**0.5) + 0.5 * np.exp(-t * 0.9 * n**0.8)
        partials.append(strings * ring / n**1.4)
    knock = 0.5 * k.burst(np.random.default_rng(round(pitch)), 0.05, 120, 2200)
    return k.fade(k.mix(*partials, knock), 0.002, 0.4)


def _drifted_key(pitch: float, seconds: float) -> k.Signal:
    """Higher than the first sour note, the whole key has sagged as well."""
    first = k.hz(FIRST_SOUR_NOTE)
    if pitch < first:
        return _key(pitch, seconds)
    if pitch == first:
        return _key(pitch, seconds, SOUR_BEATS)
    return _key(pitch * 0.975, seconds, 2.5 * SOUR_BEATS)


def _fiddle(pitch: float, seconds: float) -> k.Signal:
    """A nasal bowed string that slides up into each note."""
    length = seconds + 0.08
    slide = 1 - 0.05 * np.exp(-k.time(length) * 18)
    string = k.tone(pitch * slide * k.lfo(6, length, 0.99, 1.01), length, "saw")
    return k.fade(k.resonate(string, [(700, 2, 1), (1500, 3, 0.8)]), 0.05, 0.1)


@k.recipe("yinian.radio", loop=12.8, lufs=-25)
def radio(rng: k.Rng) -> k.Signal:
    """An opera interlude for fiddle, lute and clapper, on a small radio."""
    score = "A4 - B4 D5 E5 - D5 B4 | A4 F#4 A4 B4 A4 - - . | D5 - E5 F#5 E5 D5 B4 D5 | A4 B4 F#4 E4 D4 - - ."
    lute = k.arpeggio(k.pluck, "D5 A5 B5 D5", "0.1.2.11", 0.4, rng=rng)
    clapper = k.rhythm(rng, lambda _: k.modes([(1050, 0.06, 1), (1720, 0.03, 0.5)]), "X...x.x." * 4, 0.4)
    band = k.mix(k.level(k.play(_fiddle, score, 0.4, rng)), k.level(lute, -7), k.level(clapper, -9))
    speaker = k.mix(k.highpass(k.drive(band, 1.8), 320), 0.05 * k.noise(rng, 12.8, 400, 3000))
    return k.lowpass(speaker, 4500)


@k.recipe("yinian.middle")
def middle(rng: k.Rng) -> k.Signal:
    return _key(k.hz("A4"), 2.5)


@k.recipe("yinian.low")
def low(rng: k.Rng) -> k.Signal:
    return k.play(k.piano, "D2+D3+Eb3", 3.5)


@k.recipe("yinian.sour", lufs=-24)
def sour(rng: k.Rng) -> k.Signal:
    return _drifted_key(k.hz(FIRST_SOUR_NOTE), 2.4)


@k.recipe("yinian.steady", lufs=-24)
def steady(rng: k.Rng) -> k.Signal:
    """The sour key's pitch, length and loudness, so that only the wobble tells the two apart."""
    return _key(k.hz(FIRST_SOUR_NOTE), 2.4, 0)


@k.recipe("yinian.pull", lufs=-24)
def pull(rng: k.Rng) -> k.Signal:
    """The sour key struck four times as the lever brings its string up, until the wobble stops."""
    beats = (SOUR_BEATS, 4.5, 2.2, 0.2, 0)
    strikes = (
        (1.4 * n, _key(k.hz(FIRST_SOUR_NOTE), 1.2 if n < 3 else 2, np.array(beats[n : n + 2])))
        for n in range(4)
    )
    pin = ((1.4 * n + 0.8, 0.5 * k.burst(rng, 0.02, 500, 3000)) for n in range(3))
    return k.mix(*strikes, *pin)


@k.recipe("yinian.tune_sour", lufs=-23)
def tune_sour(rng: k.Rng) -> k.Signal:
    return k.play(_drifted_key, TUNE, 0.34, rng)


@k.recipe("yinian.tune_true", lufs=-23)
def tune_true(rng: k.Rng) -> k.Signal:
    return k.play(_key, TUNE, 0.34, rng)


@k.recipe("yinian.fifths")
def fifths(rng: k.Rng) -> k.Signal:
    """The fourths and fifths with which a tuner lays out the middle octave."""
    return k.play(_key, "A3+A4 - A3+E4 A3+E4 - A3+D4 - G3+D4 - -", 0.42, rng)


@k.recipe("yinian.fork", lufs=-24)
def fork(rng: k.Rng) -> k.Signal:
    """Thin in the air, then full and buzzing once its stem is between the teeth."""
    strike = k.modes([(440, 6, 0.3), (2750, 0.5, 0.3), (7700, 0.1, 0.1)])
    bone = k.decay(k.tone(440, 4.5, [1, 0.25, 0.1, 0.05]), 0.15, 30)
    return k.mix(0.4 * k.thump(130, 0.08), strike, (1.2, 0.15 * k.burst(rng, 0.008, 1500, 6000)), (1.2, bone))


@k.recipe("yinian.slippers", takes=2)
def slippers(rng: k.Rng) -> k.Signal:
    """Six dragging steps, one foot heavier than the other."""

    def step(weight: float) -> k.Signal:
        drag = k.shape(k.noise(rng, k.vary(rng, 0.3, 0.2), 400, 3500, slope=-3), [0, 0.3, 0.5, 0])
        heel = k.mix(k.burst(rng, 0.05, 250, 2200), 0.5 * k.thump(k.vary(rng, 95), 0.1))
        return weight * k.mix(drag, (0.27, heel))

    steps = ((0.72 * n + rng.uniform(0, 0.06), step(0.65 if n % 2 else 1)) for n in range(6))
    return k.mix(*steps)


@k.recipe("yinian.abacus", takes=3)
def abacus(rng: k.Rng) -> k.Signal:
    def bead() -> k.Signal:
        wood = k.modes(
            [(k.vary(rng, 1750, 0.15), 0.04, 1), (k.vary(rng, 3100), 0.025, 0.6), (520, 0.05, 0.4)]
        )
        return k.mix(wood, k.burst(rng, 0.005, 1500, 8000))

    return k.mix(k.scatter(rng, 0.85, 13, bead, 8), (1.05, 1.3 * bead()))


@k.recipe("yinian.tear")
def tear(rng: k.Rng) -> k.Signal:
    def rip(seconds: float) -> k.Signal:
        fibres = k.scatter(rng, seconds, 260, partial(k.burst, rng, 0.005, 700, 8000))
        return k.shape(k.mix(fibres, k.bandpass(fibres, [1200, 3200], 2)), [0.3, 1, 0.8, 1, 0])

    return k.mix(rip(0.65), (1, rip(0.4)))
