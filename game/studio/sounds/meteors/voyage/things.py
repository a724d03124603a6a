"""What comes at the ship in a run. Each has a timbre and a rhythm of its own, so one ear can name it."""

import numpy as np

from game.studio.sounds import kit as k
from game.studio.sounds.foley.materials import friction
from game.studio.sounds.meteors.incoming import embers
from game.studio.sounds.meteors.voyage.parts import (
    LAP,
    SPARE,
    chime,
    held,
    incoming,
    off_a_wall,
    repeated,
    skirt,
    throb,
    tinkle,
)


def tumbling(rng: k.Rng) -> k.Signal:
    rush = k.noise(rng, LAP, 220, 2400, -2) * k.wander(rng, LAP, 35, 0.6, 1)
    grit = k.wrap(embers(rng, LAP, 260, 900, 9000), LAP)
    return k.mix(k.level(rush), skirt(rng, -9), k.level(grit, -8)) * throb(6, 0.3)


@incoming("rock")
def rock(rng: k.Rng) -> k.Signal:
    return tumbling(rng)


@incoming("echo", -20)
def echo(rng: k.Rng) -> k.Signal:
    return off_a_wall(rng, tumbling(rng), 1000, 17)


@incoming("pod")
def pod(rng: k.Rng) -> k.Signal:
    """The falling third that people call each other home with."""
    calls = repeated(4, lambda _: k.mix(chime(rng, "A5", 0.6), (0.18, chime(rng, "F#5", 1.4))))
    return k.mix(k.level(calls), skirt(rng, -24))


@incoming("iron")
def iron(rng: k.Rng) -> k.Signal:
    """A spinning girder, whose high modes flash as it turns."""
    bar = ((1, 0.7), (1.59, 0.5), (2.76, 1), (3.93, 0.6), (5.4, 0.55), (8.93, 0.3), (13.3, 0.16), (18.6, 0.1))
    hum = k.mix(
        *(
            gain * k.tone(round(392 * ratio), LAP) * throb(4, 0.8 / ratio, ratio / 3) * throb(23, 0.75)
            for ratio, gain in bar
        )
    )
    return k.mix(k.level(hum), skirt(rng, -15, throb(4, 0.1, 4)))


@incoming("comet", -20)
def comet(rng: k.Rng) -> k.Signal:
    """Long, smooth, falling strokes."""

    def stroke(_: int) -> k.Signal:
        hiss = k.bandpass(k.noise(rng, 0.95), [7500, 4200, 2800, 2200], 7)
        return k.fade(k.shape(hiss, [1, 1, 0.9, 0.4]), 0.01, 0.25)

    return k.mix(k.level(repeated(4, stroke)), k.level(k.noise(rng, LAP, 5000, 12_000), -7), skirt(rng, -15))


@incoming("ice", -20)
def ice(rng: k.Rng) -> k.Signal:
    """A creak, answered by a spill of splinters."""

    def creak(_: int) -> k.Signal:
        slips = friction(rng, [k.vary(rng, 45), k.vary(rng, 130, 0.15)], 0.24)
        pane = k.resonate(slips, [(1480, 30, 1), (2350, 40, 1), (3720, 40, 0.7), (6100, 20, 0.3)])
        spill = k.scatter(rng, 0.36, 11, lambda: tinkle(rng), 8)
        return k.mix(k.level(k.fade(pane, 0.002, 0.05)), (0.1, k.level(spill, -2)))

    return k.mix(k.level(repeated(6, creak)), skirt(rng, -22))


@incoming("shard", -21)
def shard(rng: k.Rng) -> k.Signal:
    spin = k.lfo(30, LAP, 0.99, 1.01)
    sliver = k.mix(*(gain * k.tone(f * spin, LAP) for f, gain in ((2960, 1), (4440, 0.6), (7130, 0.35))))
    return k.mix(k.level(sliver), skirt(rng, -10)) * throb(30, 0.05, 1.5)


@incoming("wave", -18)
def wave(rng: k.Rng) -> k.Signal:
    """The only noise with no flutter in it: one long swell, on a deep chord."""
    swell = k.curve([0.7, 0.95, 1, 0.8, 0.7, 0.95, 1, 0.8, 0.7], k.samples(LAP))
    chord = k.mix(*(k.tone(pitch, SPARE, "saw") for pitch in (73, 73.7, 110, 110.7)))
    roar = k.mix(k.level(k.noise(rng, LAP, 70, 420, -1)), held(k.lowpass(chord, 500), -2))
    return k.mix(roar * swell, skirt(rng, -12, swell**4))


@incoming("ghost", -17)
def ghost(rng: k.Rng) -> k.Signal:
    """Low enough to come through the hull, and breathy, so that its side comes with it."""

    def moan(_: int) -> k.Signal:
        pitch = k.glide([k.vary(rng, 470, 0.02), 640, 660, 560, 440], k.samples(1.2))
        hollow = k.resonate(k.noise(rng, 1.2), [(pitch, 16, 1), (3 * pitch, 18, 0.2), (5 * pitch, 14, 0.07)])
        voice = k.tone(pitch * k.lfo(5, 1.2, 0.985, 1.015), 1.2, [1, 0, 0.15])
        return k.fade(k.shape(k.level(hollow) + k.level(voice, -3), [1, 1, 0.9, 0.7, 0.4]), 0.015, 0.25)

    breath = k.level(k.noise(rng, LAP, 300, 1300), -11)
    return k.mix(k.level(repeated(3, moan)), breath, skirt(rng, -19))


@incoming("dart")
def dart(rng: k.Rng) -> k.Signal:
    def zip_up(_: int) -> k.Signal:
        pitches = [700, 1500, k.vary(rng, 3600, 0.03)]
        air = k.bandpass(k.noise(rng, 0.14), [2 * pitch for pitch in pitches], 2)
        return k.fade(k.level(k.tone(pitches, 0.14, [1, 0.4, 0.2])) + k.level(air, -4), 0.004, 0.03)

    return repeated(15, zip_up)


@k.recipe("meteors.incoming.swarm", lufs=-19, send=k.NEARLY_DRY)
def swarm(rng: k.Rng) -> k.Signal:
    def insect(pitch: float) -> k.Signal:
        line = k.glide([pitch * 0.93, pitch * 1.05, pitch], k.samples(0.25))
        return k.tone(line * k.wander(rng, 0.25, 40, 0.98, 1.02), 0.25, "saw")

    wings = k.resonate(insect(233) + 0.5 * insect(247), [(700, 2, 0.3), (2300, 2.5, 1), (5200, 2, 0.8)])
    return k.fade(wings, 0.004, 0.04)


@incoming("pair")
def pair(rng: k.Rng) -> k.Signal:
    """Each wire is doubled a little out of tune, and twangs like a jaw harp."""

    def twang(n: int) -> k.Signal:
        pitch, slack = (165, 220)[n % 2], 1 + 0.05 * np.exp(-30 * k.time(0.4))
        wire = k.tone(pitch * slack, 0.4, "saw") + k.tone((pitch + 4) * slack, 0.4, "saw")
        mouth = k.bandpass(wire, [3400, 1300, 900, 800, 700], 4) + 0.08 * wire
        return k.mix(k.level(k.decay(mouth, 0.001, 30)), k.level(k.burst(rng, 0.02, 1500, 11_000), -14))

    return repeated(24, twang)


@incoming("liar", -20)
def liar(rng: k.Rng) -> k.Signal:
    """Static that cuts in and out, like someone keying a radio."""
    keyed = np.repeat([float(mark) for mark in "1101001110" + "1011010110" * 2 + "1110010110" * 3], 2400)
    gate = k.lowpass(np.tile(keyed, 2), 150)[len(keyed) :]
    static = k.drive(k.noise(rng, LAP, 1300, 3300) * k.wander(rng, LAP, 160, 0, 1) ** 2, 5)
    carrier = k.tone(k.wander(rng, SPARE, 5, 1650, 2050), SPARE)
    pops = k.wrap(embers(rng, LAP, 120, 1500, 10_000), LAP)
    return k.mix(k.mix(k.level(static), held(carrier, -11)) * gate, k.level(pops, -10))
