"""Telephones, radios and public announcements."""

from game.studio.sounds import kit as k
from game.studio.sounds.foley.materials import grit, metal, rub, wood


def loudspeaker(x: k.Signal) -> k.Signal:
    """A mobile phone's: no bass, and a little strain."""
    return k.lowpass(k.highpass(k.drive(x, 1.2), 420, 0.9), 8000)


def earpiece(x: k.Signal) -> k.Signal:
    return k.lowpass(k.highpass(k.drive(x, 1.1), 300), 3400, 1)


def signal_tone(pitch: float, seconds: float) -> k.Signal:
    return k.fade(k.tone(pitch, seconds, [1, 0.06, 0.08]), 0.005, 0.012)


@k.recipe("foley.ring_marimba", loop=3.36)
def ring_marimba(rng: k.Rng) -> k.Signal:
    tune = k.play(k.marimba, "C5 G5 E5 A5 . G5 C6 . | D5 A5 F5 D6 . C6 G5+E5 .", 0.14)
    return loudspeaker(k.mix(tune, 0.5 * k.play(k.marimba, "C4 . G4 . | D4 . G4 C4", 0.28)))


@k.recipe("foley.ring_old", loop=3.6)
def ring_old(rng: k.Rng) -> k.Signal:
    """A clapper swings between two gongs twenty times a second."""

    def gong(pitch: float) -> k.Signal:
        partials = ((1, 1.5, 0.7), (2.32, 0.9, 1), (3.86, 0.5, 0.6), (5.7, 0.25, 0.3))
        return k.mix(
            k.modes((pitch * r, ring, gain) for r, ring, gain in partials), 0.7 * metal(rng, 2400, 0.015)
        )

    gongs = gong(1013), gong(1247)
    strikes = ((n / 40 + rng.uniform(0, 0.002), gongs[n % 2] * rng.uniform(0.7, 1)) for n in range(52))
    return k.mix(*strikes)


@k.recipe("foley.ring_pop", loop=4)
def ring_pop(rng: k.Rng) -> k.Signal:
    hook = k.play(
        k.chip, "E5 . E5 G5 . A5 - . | C6 . A5 G5 . A5 - . | G5 . G5 E5 . G5 C6 . | B5 - G5 . D5 - . .", 0.125
    )
    stabs = k.arpeggio(k.pluck, "Am F C G", "0.21.21.", 0.125, 4)
    drums = k.mix(
        k.rhythm(rng, k.kick, "X..." * 8, 0.125),
        k.rhythm(rng, k.snare, "....X..." * 4, 0.125),
        k.rhythm(rng, k.hat, "..X." * 8, 0.125),
    )
    return loudspeaker(k.mix(k.level(hook), k.level(stabs, -4), k.level(drums, -2)))


@k.recipe("foley.ring_soft", loop=4.8, lufs=-24)
def ring_soft(rng: k.Rng) -> k.Signal:
    tune = k.play(k.bell, "Ab5 - Eb6 - C6 - - . | Bb5 - F5 - Ab5 - - -", 0.22)
    return loudspeaker(k.reverb(k.mix(tune, 0.25 * k.progression(k.epiano, "Abmaj7 Db6", 1.76, 4)), 1.5, 0.3))


@k.recipe("foley.buzz", loop=2.4, lufs=-24)
def buzz(rng: k.Rng) -> k.Signal:
    """The motor spins up and down, and the case chatters on the table once a turn."""

    def pulse() -> k.Signal:
        turns = k.glide([115, 168, *[174] * 8, 120], k.samples(0.5)) * k.wander(rng, 0.5, 12, 0.99, 1.01)
        table = k.resonate(
            k.tone(turns, 0.5, "saw"), [(180, 3, 1), (360, 5, 1.2), (700, 6, 1.2), (1350, 5, 0.8)]
        )
        chatter = k.noise(rng, 0.5, 900, 4500) * k.lfo(turns, 0.5) ** 6 * k.wander(rng, 0.5, 14)
        return k.fade(table + 0.35 * chatter, 0.03, 0.06)

    return k.mix(pulse(), (0.72, pulse()))


@k.recipe("foley.message", lufs=-23, takes=3)
def message(rng: k.Rng) -> k.Signal:
    return loudspeaker(k.mix(k.play(k.marimba, "G5 E6", 0.11), (0.11, 0.4 * k.bell(k.hz("C6"), 0.2))))


@k.recipe("foley.send", lufs=-25, takes=3)
def send(rng: k.Rng) -> k.Signal:
    air = k.shape(k.bandpass(k.noise(rng, 0.3), [600, 1500, 5500], 4), [0.15, 0.8, 1, 0])
    return loudspeaker(k.mix(k.level(air), (0.18, 0.3 * k.decay(k.tone([700, 1500], 0.1), 0.01, 25))))


@k.recipe("foley.pickup", lufs=-27, takes=3)
def pickup(rng: k.Rng) -> k.Signal:
    line = k.mix(0.07 * rub(rng, 0.5, 300, 3400, [1, 0.8, 0.6, 0]), 0.15 * grit(rng, 0.15, 9, 500, 3400))
    return earpiece(k.mix(0.6 * wood(rng, 520, 0.03), (0.06, wood(rng, 340, 0.05)), (0.07, line)))


@k.recipe("foley.hangup", lufs=-25, takes=3)
def hangup(rng: k.Rng) -> k.Signal:
    """A click, then the busy tone of a Chinese exchange: 450 Hz, 0.35 s on and 0.35 s off."""
    tones = ((0.3 + 0.7 * n, 0.3 * signal_tone(450, 0.35)) for n in range(2))
    return earpiece(k.mix(0.35 * wood(rng, 300, 0.05), (0.04, 0.2 * wood(rng, 480, 0.03)), *tones))


@k.recipe("foley.dial", lufs=-25)
def dial(rng: k.Rng) -> k.Signal:
    return earpiece(k.mix(signal_tone(450, 1), 0.02 * rub(rng, 1.3, 300, 3400, [1, 1, 1, 0])))


@k.recipe("foley.static", lufs=-25, takes=3)
def static(rng: k.Rng) -> k.Signal:
    hiss = k.noise(rng, 0.42, 500, 4500) * k.wander(rng, 0.42, 45, 0.4, 1)
    carrier = 0.08 * k.tone(k.wander(rng, 0.42, 6, 1100, 2300), 0.42)
    squelch = k.fade(k.shape(hiss + carrier, [1, 0.5, 0.45, 0.5, 1.2]), 0.002, 0.006)
    return earpiece(
        k.mix(
            0.4 * wood(rng, 700, 0.02), squelch, 0.3 * grit(rng, 0.4, 25), (0.42, 0.2 * wood(rng, 500, 0.02))
        )
    )


@k.recipe("foley.beep", lufs=-25)
def beep(rng: k.Rng) -> k.Signal:
    return k.fade(k.tone(1320, 0.16, [1, 0.1, 0.22, 0.03, 0.06]), 0.003, 0.02)


@k.recipe("foley.chime", takes=3)
def chime(rng: k.Rng) -> k.Signal:
    bars = k.mix(k.bell(k.hz("E5"), 1.3), (0.55, k.bell(k.hz("C5"), 1.8)))
    return k.echo(earpiece(bars), 0.13, 0.25, 2)


@k.recipe("foley.lift", lufs=-23)
def lift(rng: k.Rng) -> k.Signal:
    travel = [0, 0.7, 1, 1, 0.6, 0.15]
    motor = k.level(k.shape(k.lowpass(k.tone([70, 125, 130, 125, 60], 1.7, "saw"), 700), travel), -6)
    doors = k.mix(rub(rng, 1.7, 110, 1800, travel) * k.lfo([6, 15, 7], 1.7, 0.7, 1), motor)
    stop = k.mix(wood(rng, 95, 0.2, 600), 0.3 * metal(rng, 430, 0.25))
    ding = k.level(k.bell(k.hz("B5"), 1.4))
    return k.mix(ding, (0.75, 0.1 * metal(rng, 620, 0.12)), (0.8, 0.3 * doors), (2.45, 0.35 * stop))
