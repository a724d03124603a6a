"""A Single Thought: an empty concert hall, a piano whose top notes have drifted, a radio backstage."""

from functools import partial

import numpy as np

from game.studio.sounds import kit as k

FIRST_SOUR_NOTE = "F#6"  # the nineteenth key from the top, as the story says
SOUR_BEATS = 7  # a second, which Ear counts aloud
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


def _on_stage(x: k.Signal) -> k.Signal:
    return k.reverb(x, 2.4, wet=0.2)


def _fiddle(pitch: float, seconds: float) -> k.Signal:
    """A nasal bowed string that slides up into each note."""
    length = seconds + 0.08
    slide = 1 - 0.05 * np.exp(-k.time(length) * 18)
    string = k.tone(pitch * slide * k.lfo(6, length, 0.99, 1.01), length, "saw")
    return k.fade(k.resonate(string, [(700, 2, 1), (1500, 3, 0.8)]), 0.05, 0.1)


@k.recipe("yinian.hall", bus="ambience", loop=20)
def hall(rng: k.Rng) -> k.Signal:
    """Ventilation in a very large room, and the stage lamps ticking as they cool."""
    air = k.noise(rng, 20, 60, 700, slope=-4) * k.wander(rng, 20, 0.2, 0.7, 1)
    duct = k.noise(rng, 20, 205, 235) * k.wander(rng, 20, 0.3, 0.3, 1)
    ticks = k.scatter(rng, 20, 7, lambda: k.modes([(k.vary(rng, 1900, 0.3), 0.04, 1), (620, 0.06, 0.5)]), 9)
    return k.mix(k.level(air), k.level(duct, -13), k.level(k.reverb(ticks, 2.8, wet=0.9), -14))


@k.recipe("yinian.court", bus="ambience", loop=16)
def court(rng: k.Rng) -> k.Signal:
    """The inside of a piano with its dampers lifted: open strings swelling in turn."""
    strings = (
        k.seamless(k.tone(k.hz(note), 17, [1, 0.4, 0.2, 0.08]), 16) * k.wander(rng, 16, 0.25) ** 2 * gain
        for note, gain in (("D2", 1), ("A2", 0.9), ("D3", 0.6), ("A3", 0.4), ("E4", 0.2), ("A4", 0.1))
    )
    breath = k.noise(rng, 16, 200, 1600, slope=-5) * k.lfo(0.25, 16, 0.3, 1)
    return k.mix(k.level(k.mix(*strings)), k.level(breath, -17))


@k.recipe("yinian.radio", loop=12.8, lufs=-25)
def radio(rng: k.Rng) -> k.Signal:
    """An opera interlude for fiddle, lute and clapper, heard through a door."""
    score = "A4 - B4 D5 E5 - D5 B4 | A4 F#4 A4 B4 A4 - - . | D5 - E5 F#5 E5 D5 B4 D5 | A4 B4 F#4 E4 D4 - - ."
    lute = k.arpeggio(k.pluck, "D5 A5 B5 D5", "0.1.2.11", 0.4, rng=rng)
    clapper = k.rhythm(rng, lambda _: k.modes([(1050, 0.06, 1), (1720, 0.03, 0.5)]), "X...x.x." * 4, 0.4)
    band = k.mix(k.level(k.play(_fiddle, score, 0.4, rng)), k.level(lute, -7), k.level(clapper, -9))
    speaker = k.mix(k.highpass(k.drive(band, 1.8), 320), 0.05 * k.noise(rng, 12.8, 400, 3000))
    return k.reverb(k.lowpass(speaker, 1500), 0.9, wet=0.5)


@k.recipe("yinian.middle")
def middle(rng: k.Rng) -> k.Signal:
    return _on_stage(_key(k.hz("A4"), 2.5))


@k.recipe("yinian.low")
def low(rng: k.Rng) -> k.Signal:
    return _on_stage(k.play(k.piano, "D2+D3+Eb3", 3.5))


@k.recipe("yinian.sour", lufs=-24)
def sour(rng: k.Rng) -> k.Signal:
    return _on_stage(_drifted_key(k.hz(FIRST_SOUR_NOTE), 2.4))


@k.recipe("yinian.pull", lufs=-24)
def pull(rng: k.Rng) -> k.Signal:
    """The sour key struck four times as the lever brings its string up, until the wobble stops."""
    beats = (SOUR_BEATS, 4.5, 2.2, 0.2, 0)
    strikes = (
        (1.4 * n, _key(k.hz(FIRST_SOUR_NOTE), 1.2 if n < 3 else 2, np.array(beats[n : n + 2])))
        for n in range(4)
    )
    pin = ((1.4 * n + 0.8, 0.5 * k.burst(rng, 0.02, 500, 3000)) for n in range(3))
    return _on_stage(k.mix(*strikes, *pin))


@k.recipe("yinian.tune_sour", lufs=-23)
def tune_sour(rng: k.Rng) -> k.Signal:
    return _on_stage(k.play(_drifted_key, TUNE, 0.34, rng))


@k.recipe("yinian.tune_true", lufs=-23)
def tune_true(rng: k.Rng) -> k.Signal:
    return _on_stage(k.play(_key, TUNE, 0.34, rng))


@k.recipe("yinian.fifths")
def fifths(rng: k.Rng) -> k.Signal:
    """The fourths and fifths with which a tuner lays out the middle octave."""
    return _on_stage(k.play(_key, "A3+A4 - A3+E4 A3+E4 - A3+D4 - G3+D4 - -", 0.42, rng))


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
    return k.reverb(k.mix(*steps), 1, wet=0.35)


@k.recipe("yinian.abacus", takes=3)
def abacus(rng: k.Rng) -> k.Signal:
    def bead() -> k.Signal:
        wood = k.modes(
            [(k.vary(rng, 1750, 0.15), 0.04, 1), (k.vary(rng, 3100), 0.025, 0.6), (520, 0.05, 0.4)]
        )
        return k.mix(wood, k.burst(rng, 0.005, 1500, 8000))

    return k.reverb(k.mix(k.scatter(rng, 0.85, 13, bead, 8), (1.05, 1.3 * bead())), 0.5)


@k.recipe("yinian.tear")
def tear(rng: k.Rng) -> k.Signal:
    def rip(seconds: float) -> k.Signal:
        fibres = k.scatter(rng, seconds, 260, partial(k.burst, rng, 0.005, 700, 8000))
        return k.shape(k.mix(fibres, k.bandpass(fibres, [1200, 3200], 2)), [0.3, 1, 0.8, 1, 0])

    return _on_stage(k.mix(rip(0.65), (1, rip(0.4))))


@k.recipe("yinian.music_court", bus="music", loop=32)
def music_court(rng: k.Rng) -> k.Signal:
    """A ground bass that steps down and never settles, kept within the notes he can still hear."""
    chords = "Dm Dm/C Bbmaj7 A7sus4 Gm Dm/F Em7b5 A7"
    ground = k.arpeggio(k.piano, chords, "0-2-1-2-", 0.5, octave=2, rng=rng)
    tune = k.play(
        k.piano,
        "A4 - - . | F4 - E4 . | D4 - - F4 | E4 - - . | Bb4 - - . | A4 - F4 . | G4 - - D4 | C#4 - - .",
        1,
        rng,
    )
    bed = k.widen(k.progression(k.pad, chords, 4))
    layers = k.mix(k.level(k.pan(ground, -0.3), -3), k.level(k.pan(tune, 0.25)), k.level(bed, -14))
    return k.reverb(layers, 3, wet=0.4)


@k.recipe("yinian.music_hands", bus="music", loop=24)
def music_hands(rng: k.Rng) -> k.Signal:
    """A duet: his half on the left, hers on the right and up among the mended keys."""
    his = k.arpeggio(k.piano, "D G A D Bm G A7sus4 D", "0-2132", 0.5, rng=rng)
    hers = k.play(
        k.piano,
        "D5 F#5 A5 | B5 D6 F#6 | A6 G6 E6 | F#6 - - | D6 F#6 B6 | A6 G6 D6 | E6 - G6 | F#6 - -",
        1,
        rng,
    )
    return k.reverb(k.mix(k.level(k.pan(his, -0.5)), k.level(k.pan(hers, 0.5), -3)), 2.6, wet=0.35)
