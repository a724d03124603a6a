"""The five bosses. They are heard for minutes, so no two of their strokes are quite alike."""

import numpy as np

from game.studio.sounds import kit as k
from game.studio.sounds.foley.materials import friction, metal
from game.studio.sounds.meteors.ship import hull
from game.studio.sounds.meteors.voyage.parts import (
    LAP,
    SPARE,
    held,
    incoming,
    off_a_wall,
    repeated,
    skirt,
    throb,
)


@incoming("shepherd", -18)
def shepherd(rng: k.Rng) -> k.Signal:
    """A heavy clank and a light one, over a chugging engine."""

    def clanks(_: int) -> k.Signal:
        heavy = k.mix(hull(rng, 175, 0.5), 0.5 * k.thump(82, 0.2), 0.4 * metal(rng, 700, 0.12))
        return k.mix(heavy, (0.25, 0.55 * metal(rng, 520, 0.25)))

    engine = held(k.lowpass(k.tone(55, SPARE, "saw"), 700, 2)) + skirt(rng, -9)
    return k.mix(k.level(repeated(4, clanks)), k.level(engine * throb(8, 0.1, 2), -5))


def tolling(rng: k.Rng) -> k.Signal:
    """A church bell's partials on B, each split so that it beats, with frost above."""
    partials = ((0.5, 0.5), (1, 0.8), (1.19, 0.7), (1.5, 0.4), (2, 1), (3, 0.7), (4.1, 0.6), (5.4, 0.5))
    frost = ((6.8, 0.45), (8.3, 0.4), (11.2, 0.35), (14.6, 0.3), (19.1, 0.25), (25.3, 0.2))

    def toll(_: int) -> k.Signal:
        ring = k.modes(
            (247 * ratio + apart, 5 / ratio**0.35, k.vary(rng, gain, 0.15) * share)
            for ratio, gain in (*partials, *frost)
            for apart, share in ((0, 1), (1.7 * ratio**0.5, 0.4))
        )
        return k.mix(k.level(ring), k.level(k.burst(rng, 1.4, 2500, 12_000), -11))

    return repeated(2, toll)


@incoming("bell", -18)
def bell(rng: k.Rng) -> k.Signal:
    return k.mix(k.level(tolling(rng)), skirt(rng, -24))


@incoming("bell_echo", -20)
def bell_echo(rng: k.Rng) -> k.Signal:
    return off_a_wall(rng, tolling(rng), 900, 11)


@incoming("moth")
def moth(rng: k.Rng) -> k.Signal:
    def wingbeat(_: int) -> k.Signal:
        air = k.lowpass(k.noise(rng, 0.26, 120, 9000, -2), [k.vary(rng, 2200), 800, 350, 220], 2)
        dust = k.noise(rng, 0.26, 4000, 11_000) * k.lfo(55, 0.26, 0.3, 1)
        stroke = k.mix(k.level(air), k.level(k.decay(dust, db=20), -15), 0.2 * k.thump(95, 0.24))
        return k.fade(k.shape(stroke, [0.8, 1, 0.5, 0.15, 0]), 0.015)

    return repeated(10, wingbeat)


@incoming("jailer")
def jailer(rng: k.Rng) -> k.Signal:
    """The winch's pawl keeps time, and the chain rattles as it likes."""
    pawl = repeated(33, lambda _: metal(rng, 880, 0.05))
    chain = repeated(
        6, lambda _: k.scatter(rng, 0.3, 14, lambda: metal(rng, rng.uniform(1700, 2500), 0.07), 9)
    )
    slips = friction(rng, k.lfo(1, SPARE, 62, 84), SPARE)
    grind = k.resonate(slips, [(310, 9, 1), (560, 10, 1), (1050, 8, 0.4)])
    return k.mix(k.level(pawl, -2), k.level(chain, -2), held(grind, -1))


@incoming("siren")
def siren(rng: k.Rng) -> k.Signal:
    """A soprano's "ah", sighing round three notes."""
    phrase = ("B4", "B4", "B4", "D5", "D5", "C#5", "B4", "B4")
    notes = np.repeat([k.hz(note) for note in phrase], k.samples(0.5))
    line = notes[0] + k.lowpass(notes - notes[0], 5)
    pitch = line * k.lfo(17 / 3, SPARE, 0.978, 1.022) * k.wander(rng, SPARE, 12, 0.997, 1.003)
    folds = k.tone(pitch, SPARE, "saw") + 0.1 * k.noise(rng, SPARE, 800, 10_000)
    vowel = k.resonate(folds, [(520, 3, 0.5), (1000, 5, 1.3), (1400, 6, 0.5), (3000, 9, 1.5), (3900, 9, 0.9)])
    return k.mix(held(vowel), skirt(rng, -18)) * k.lfo(2 / LAP, LAP, 0.75, 1)
