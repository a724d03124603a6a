"""The Waiting Room: one wall clock at three speeds, a hospital corridor and a clockwork waltz."""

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
    return k.reverb(k.mix(*beats), 0.9, wet=0.22)


def plastic_click(rng: k.Rng) -> k.Signal:
    pitch = rng.uniform(1500, 3600)
    barrel = k.modes([(pitch, 0.04, 0.7), (pitch * 2.2, 0.025, 0.4), (pitch * 0.45, 0.03, 0.3)])
    return k.mix(barrel, k.burst(rng, 0.006, 2000, 9000))


def bubble(rng: k.Rng, low: float, high: float) -> k.Signal:
    pitch = rng.uniform(low, high)
    return k.decay(k.tone([pitch, pitch * 1.6], rng.uniform(0.03, 0.09)), 0.003, 35)


def murmur(rng: k.Rng, seconds: float, pitch: float) -> k.Signal:
    """Someone talking too far away to be understood."""
    voice = k.tone(pitch * k.wander(rng, seconds, 2.5, 0.8, 1.25), seconds, "saw")
    vowels = [(k.wander(rng, seconds, 5, 300, 850), 4, 1), (k.wander(rng, seconds, 4, 900, 2200), 5, 0.5)]
    phrases = np.clip(k.wander(rng, seconds, 0.4, -1, 1.2), 0, 1)
    return k.resonate(voice, vowels) * k.wander(rng, seconds, 6) ** 2 * phrases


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
    return k.reverb(escapement(rng, 1, 3), 2.5, wet=0.45)


@k.recipe("houzhen.drag", lufs=-26)
def drag(rng: k.Rng) -> k.Signal:
    sag = k.shape(k.lowpass(k.tone([294, 262, 196, 131], 3, "triangle"), [1500, 300]), [0, 1, 0.8, 0])
    return k.mix(k.level(ticking(rng, [0.35, 0.55, 0.85, 1.5])), k.level(k.reverb(sag, 1.2), -9))


@k.recipe("houzhen.run", lufs=-26)
def run(rng: k.Rng) -> k.Signal:
    whirr = k.bandpass(k.noise(rng, 2.2), [500, 2800], 6) * k.lfo([10, 45], 2.2)
    beats = ticking(rng, list(np.geomspace(0.42, 0.06, 12)))
    return k.mix(k.level(beats), k.level(k.shape(whirr, [0, 0.2, 0.6, 1, 0]), -9))


@k.recipe("houzhen.rewind", lufs=-26)
def rewind(rng: k.Rng) -> k.Signal:
    chimes = k.play(k.bell, "F4 A4 C5 E5 G5", 0.22)
    forwards = k.mix(k.level(ticking(rng, list(np.geomspace(0.12, 0.4, 8)))), k.level(chimes, -4))
    return k.reverb(k.reverb(forwards, 1.2, wet=0.6)[: k.samples(2.2)][::-1], 1)


@k.recipe("houzhen.hall", bus="ambience", loop=24)
def hall(rng: k.Rng) -> k.Signal:
    def squeak() -> k.Signal:
        pitch = rng.uniform(1500, 2300)
        return k.fade(k.tone([pitch, pitch * 1.3, pitch * 1.2], 0.09, [1, 0.3]), 0.02, 0.04)

    def seat() -> k.Signal:
        return k.modes([(k.vary(rng, 310, 0.2), 0.3, 1), (k.vary(rng, 870, 0.2), 0.2, 0.5)], 0.004)

    talk = k.lowpass(k.mix(*(murmur(rng, 25, pitch) for pitch in (98, 112, 130, 175, 196, 215, 240))), 1700)
    printer = k.fade(k.bandpass(k.tone(180, 1.6, "saw"), 2200, 2) * k.lfo(4, 1.6) ** 2, 0.05, 0.1)
    events = k.mix(
        k.level(k.scatter(rng, 24, 7, squeak), -17),
        k.level(k.scatter(rng, 24, 6, seat), -10),
        (14, k.level(printer, -17)),
    )
    return k.mix(
        k.reverb(k.mix(k.level(k.seamless(talk, 24)), events), 2, wet=0.9, bright=4000),
        k.level(k.noise(rng, 24, 70, 2500, -4), -9),
        k.level(k.tone(100, 24, [1, 0.5, 0.3, 0.1]), -24),
    )


@k.recipe("houzhen.boiler", bus="ambience", loop=8)
def boiler(rng: k.Rng) -> k.Signal:
    simmer = k.scatter(rng, 8, 160, lambda: bubble(rng, 180, 650))
    steam = k.noise(rng, 8, 2500, 6500) * k.wander(rng, 8, 0.6, 0.4, 1)
    drips = k.mix(*((start, bubble(rng, 1100, 1400)) for start in (1.1, 3.8, 6.3)))
    return k.reverb(k.mix(k.level(simmer), k.level(steam, -13), k.level(drips, -3)), 0.5)


@k.recipe("houzhen.pool", bus="ambience", loop=14, lufs=-30)
def pool(rng: k.Rng) -> k.Signal:
    def splash() -> k.Signal:
        drops = k.scatter(rng, 0.5, 14, lambda: bubble(rng, 600, 2200))
        return k.mix(k.fade(k.burst(rng, 0.6, 300, 6000, -2), 0.03), 0.3 * drops)

    lapping = k.noise(rng, 14, 150, 1200, -3) * k.wander(rng, 14, 1.2, 0.2, 1)
    children = k.seamless(k.mix(*(murmur(rng, 15, pitch) for pitch in (310, 360, 420))), 14)
    whistle = k.fade(k.tone(2700 * k.lfo(32, 0.5, 0.97, 1.03), 0.5), 0.03, 0.1)
    water = k.mix(k.level(lapping, -5), k.level(k.scatter(rng, 14, 18, splash, 10)))
    return k.reverb(k.mix(water, k.level(children, -7), (1.2, k.level(whistle, -13))), 3, wet=0.9)


@k.recipe("houzhen.peel", lufs=-28)
def peel(rng: k.Rng) -> k.Signal:
    def tear(seconds: float) -> k.Signal:
        pith = k.scatter(rng, seconds, 90, lambda: k.burst(rng, 0.006, 900, 5000))
        return k.shape(k.mix(pith, 0.12 * k.noise(rng, seconds, 1500, 7000, -3)), [0, 1, 0.7, 0.9, 0])

    return k.reverb(k.mix(tear(0.45), (0.65, tear(0.6)), (1.45, tear(0.35))), 0.4, wet=0.1)


@k.recipe("houzhen.bag", takes=2, lufs=-28)
def bag(rng: k.Rng) -> k.Signal:
    rattle = k.lowpass(k.scatter(rng, 0.55, 30, lambda: plastic_click(rng)), 3000)
    canvas = k.shape(k.noise(rng, 0.7, 300, 3000, -3), [0, 1, 0.4, 0])
    return k.reverb(k.mix(k.level(rattle), k.level(canvas, -9)), 0.5)


@k.recipe("houzhen.pens")
def pens(rng: k.Rng) -> k.Signal:
    def bounces() -> k.Signal:
        return k.mix(*((0.4 * (1 - 0.65**n), 0.6**n * plastic_click(rng)) for n in range(5)))

    roll = k.shape(k.noise(rng, 1.5, 1200, 4200) * k.lfo([30, 7], 1.5) ** 4, [0, 1, 0.5, 0.3, 0])
    spill = k.level(k.scatter(rng, 0.7, 23, bounces, 10))
    return k.reverb(k.mix(k.level(k.thump(130, 0.12), -6), (0.08, spill), (0.7, k.level(roll, -9))), 1)


@k.recipe("houzhen.write", lufs=-29)
def write(rng: k.Rng) -> k.Signal:
    def stroke() -> k.Signal:
        nib = k.bandpass(k.noise(rng, rng.uniform(0.07, 0.19)), rng.uniform(1800, 4500, 2), 2)
        return k.mix(k.shape(nib, [0, 1, 0.6, 0]), 0.15 * k.burst(rng, 0.02, 150, 700))

    strokes = ((0.45 + 0.17 * n + rng.uniform(0, 0.06), stroke()) for n in (0, 1, 2, 3, 5, 6, 7, 9, 10))
    return k.reverb(k.mix(0.4 * plastic_click(rng), (0.09, 0.3 * plastic_click(rng)), *strokes), 0.3, wet=0.1)


@k.recipe("houzhen.trolley", lufs=-26)
def trolley(rng: k.Rng) -> k.Signal:
    def vial() -> k.Signal:
        return k.modes([(rng.uniform(2500, 4500), 0.12, 1), (rng.uniform(5500, 7500), 0.06, 0.4)])

    wheels = k.noise(rng, 4.5, 90, 900, -3) * k.lfo(7, 4.5, 0.6, 1)
    castor = k.tone(k.lfo(1.8, 4.5, 1300, 1650), 4.5, [1, 0.4, 0.2]) * k.lfo(1.8, 4.5) ** 8
    cart = k.mix(k.level(wheels), k.level(castor, -12), k.level(k.scatter(rng, 4.4, 45, vial), -7))
    return k.reverb(k.fade(cart, 1.2, 1.5), 1.2, wet=0.3)


@k.recipe("houzhen.siren", lufs=-26)
def siren(rng: k.Rng) -> k.Signal:
    """Two tones, dulled by a window, that drop in pitch as the ambulance passes."""
    pitch = np.where(k.lfo(0.75, 5.5) > 0.5, 880.0, 660.0) * k.curve([1.03, 1.03, 0.97, 0.96], k.samples(5.5))
    street = k.mix(k.level(k.tone(pitch, 5.5, [1, 0.3, 0.4])), k.level(k.noise(rng, 5.5, 60, 700, -3), -10))
    return k.reverb(k.echo(k.shape(k.lowpass(street, 1800), [0, 0.6, 1, 0.4, 0]), 0.19), 1.4, wet=0.5)


@k.recipe("houzhen.monitor", loop=6.8, lufs=-28)
def monitor(rng: k.Rng) -> k.Signal:
    pulse = k.fade(k.tone(698, 0.13, [1, 0.15, 0.2]), 0.008, 0.05)
    pulses = k.mix(*((0.85 * n, pulse) for n in range(8)))
    oxygen = k.noise(rng, 6.8, 900, 5000, -2) * k.lfo(2 / 6.8, 6.8, 0.2, 1)
    return k.reverb(k.mix(k.level(pulses), k.level(oxygen, -17)), 0.6)


@k.recipe("houzhen.music_waltz", bus="music", loop=32)
def music_waltz(rng: k.Rng) -> k.Signal:
    """Sixteen bars in F, each two of the clock's seconds long."""
    step = 2 / 3
    chords = "Fmaj7 Am7 Bbmaj7 C6 Dm7 Am7 Gm7 C7sus4 Fmaj7 A7 Dm7 F7 Bbmaj7 Bbm6 Gm7 C7"
    melody = (
        "A4 - C5 | E5 - C5 | D5 - A4 | G4 - . | F4 A4 D5 | C5 - E4 | F4 G4 Bb4 | G4 - . |"
        "A4 - C5 | E5 - C#5 | F5 E5 D5 | C5 - Eb5 | D5 - F5 | Db5 - Bb4 | A4 - F4 | G4 - ."
    )
    band = k.mix(
        k.pan(k.level(k.play(k.piano, melody, step, rng)), 0.1),
        k.pan(k.level(k.play(k.bell, melody, step), -13), 0.5),
        k.pan(k.level(k.arpeggio(k.piano, chords, "0--", step, 2, rng), -6), -0.2),
        k.pan(k.level(k.arpeggio(k.pluck, chords, ".12", step, 3, rng), -9), -0.5),
        k.widen(k.level(k.progression(k.pad, chords, 2), -17)),
    )
    return k.reverb(band, 2.2, wet=0.35)
