"""The Waiting Room: one wall clock at three speeds, and what happens in a hospital corridor."""

import numpy as np

from game.studio.sounds import kit as k


def escapement(rng: k.Rng, beat: int, weight: float = 1) -> k.Signal:
    """Tick on even beats, tock on odd. More `weight` makes a bigger, lower, longer-ringing clock."""
    pitch = k.vary(rng, 780 if beat % 2 else 960, 0.01) / weight**0.7
    ring = 0.09 * weight**1.4
    case = k.modes([(pitch * 0.41, ring * 1.4, 0.5), (pitch, ring, 1), (pitch * 2.37, ring * 0.6, 0.6)])
    pawl = k.burst(rng, 0.008, 1800, 8000)
    return k.mix(0.35 * pawl, (0.012 * weight, k.mix(case, pawl)))


def ticking(rng: k.Rng, gaps: list[float]) -> k.Signal:
    """A beat before each gap. The longer the gap, the heavier the beat, so pace is heard in a single tick."""
    starts = np.cumsum([0, *gaps[:-1]])
    beats = ((start, escapement(rng, n, gaps[n] ** 0.6)) for n, start in enumerate(starts))
    return k.mix(*beats)


def plastic_click(rng: k.Rng) -> k.Signal:
    pitch = rng.uniform(1500, 3600)
    barrel = k.modes([(pitch, 0.04, 0.7), (pitch * 2.2, 0.025, 0.4), (pitch * 0.45, 0.03, 0.3)])
    return k.mix(barrel, k.burst(rng, 0.006, 2000, 9000))


@k.recipe("houzhen.clock", loop=8, lufs=-29)
def clock(rng: k.Rng) -> k.Signal:
    return ticking(rng, [1.0] * 8)


@k.recipe("houzhen.clock_slow", loop=9.6, lufs=-29)
def clock_slow(rng: k.Rng) -> k.Signal:
    # The spring can be heard straining towards each beat.
    strain = k.shape(k.bandpass(k.noise(rng, 1.2), [350, 800], 9) * k.lfo([14, 30], 1.2), [0, 0.2, 1, 0])
    effort = k.mix(*((1.15 + 2.4 * n, strain) for n in range(4)))
    return k.mix(k.level(ticking(rng, [2.4] * 4)), k.level(effort, -20))


@k.recipe("houzhen.clock_fast", loop=6, lufs=-31)
def clock_fast(rng: k.Rng) -> k.Signal:
    return ticking(rng, [0.3] * 20)


@k.recipe("houzhen.tick", lufs=-27)
def tick(rng: k.Rng) -> k.Signal:
    return escapement(rng, 1, 3)


@k.recipe("houzhen.drag", lufs=-26, takes=3)
def drag(rng: k.Rng) -> k.Signal:
    sag = k.shape(k.lowpass(k.tone([294, 262, 196, 131], 3, "triangle"), [1500, 300]), [0, 1, 0.8, 0])
    return k.mix(k.level(ticking(rng, [0.35, 0.55, 0.85, 1.5])), k.level(sag, -9))


@k.recipe("houzhen.run", lufs=-26, takes=3)
def run(rng: k.Rng) -> k.Signal:
    whirr = k.bandpass(k.noise(rng, 2.2), [500, 2800], 6) * k.lfo([10, 45], 2.2)
    beats = ticking(rng, list(np.geomspace(0.42, 0.06, 12)))
    return k.mix(k.level(beats), k.level(k.shape(whirr, [0, 0.2, 0.6, 1, 0]), -9))


@k.recipe("houzhen.rewind", lufs=-26)
def rewind(rng: k.Rng) -> k.Signal:
    chimes = k.play(k.bell, "F4 A4 C5 E5 G5", 0.22)
    forwards = k.mix(k.level(ticking(rng, list(np.geomspace(0.12, 0.4, 8)))), k.level(chimes, -4))
    return k.reverb(forwards, 1.2, wet=0.6)[: k.samples(2.2)][::-1]


@k.recipe("houzhen.peel", lufs=-28)
def peel(rng: k.Rng) -> k.Signal:
    def tear(seconds: float) -> k.Signal:
        pith = k.scatter(rng, seconds, 90, lambda: k.burst(rng, 0.006, 900, 5000))
        return k.shape(k.mix(pith, 0.12 * k.noise(rng, seconds, 1500, 7000, -3)), [0, 1, 0.7, 0.9, 0])

    return k.mix(tear(0.45), (0.65, tear(0.6)), (1.45, tear(0.35)))


@k.recipe("houzhen.bag", takes=2, lufs=-28)
def bag(rng: k.Rng) -> k.Signal:
    rattle = k.lowpass(k.scatter(rng, 0.55, 30, lambda: plastic_click(rng)), 3000)
    canvas = k.shape(k.noise(rng, 0.7, 300, 3000, -3), [0, 1, 0.4, 0])
    return k.mix(k.level(rattle), k.level(canvas, -9))


@k.recipe("houzhen.pens")
def pens(rng: k.Rng) -> k.Signal:
    def bounces() -> k.Signal:
        return k.mix(*((0.4 * (1 - 0.65**n), 0.6**n * plastic_click(rng)) for n in range(5)))

    roll = k.shape(k.noise(rng, 1.5, 1200, 4200) * k.lfo([30, 7], 1.5) ** 4, [0, 1, 0.5, 0.3, 0])
    spill = k.level(k.scatter(rng, 0.7, 23, bounces, 10))
    return k.mix(k.level(k.thump(130, 0.12), -6), (0.08, spill), (0.7, k.level(roll, -9)))


@k.recipe("houzhen.write", lufs=-29)
def write(rng: k.Rng) -> k.Signal:
    def stroke() -> k.Signal:
        nib = k.bandpass(k.noise(rng, rng.uniform(0.07, 0.19)), rng.uniform(1800, 4500, 2), 2)
        return k.mix(k.shape(nib, [0, 1, 0.6, 0]), 0.15 * k.burst(rng, 0.02, 150, 700))

    strokes = ((0.45 + 0.17 * n + rng.uniform(0, 0.06), stroke()) for n in (0, 1, 2, 3, 5, 6, 7, 9, 10))
    return k.mix(0.4 * plastic_click(rng), (0.09, 0.3 * plastic_click(rng)), *strokes)


@k.recipe("houzhen.trolley", lufs=-26)
def trolley(rng: k.Rng) -> k.Signal:
    def vial() -> k.Signal:
        return k.modes([(rng.uniform(2500, 4500), 0.12, 1), (rng.uniform(5500, 7500), 0.06, 0.4)])

    wheels = k.noise(rng, 4.5, 90, 900, -3) * k.lfo(7, 4.5, 0.6, 1)
    castor = k.tone(k.lfo(1.8, 4.5, 1300, 1650), 4.5, [1, 0.4, 0.2]) * k.lfo(1.8, 4.5) ** 8
    cart = k.mix(k.level(wheels), k.level(castor, -12), k.level(k.scatter(rng, 4.4, 45, vial), -7))
    return k.fade(cart, 1.2, 1.5)


@k.recipe("houzhen.siren", lufs=-26)
def siren(rng: k.Rng) -> k.Signal:
    """Two tones that drop in pitch as the ambulance passes."""
    pitch = np.where(k.lfo(0.75, 5.5) > 0.5, 880.0, 660.0) * k.curve([1.03, 1.03, 0.97, 0.96], k.samples(5.5))
    street = k.mix(k.level(k.tone(pitch, 5.5, [1, 0.3, 0.4])), k.level(k.noise(rng, 5.5, 60, 700, -3), -10))
    return k.echo(k.shape(street, [0, 0.6, 1, 0.4, 0]), 0.19)


@k.recipe("houzhen.monitor", loop=6.8, lufs=-28)
def monitor(rng: k.Rng) -> k.Signal:
    pulse = k.fade(k.tone(698, 0.13, [1, 0.15, 0.2]), 0.008, 0.05)
    pulses = k.mix(*((0.85 * n, pulse) for n in range(8)))
    oxygen = k.noise(rng, 6.8, 900, 5000, -2) * k.lfo(2 / 6.8, 6.8, 0.2, 1)
    return k.mix(k.level(pulses), k.level(oxygen, -17))
