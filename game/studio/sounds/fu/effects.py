"""Adrift: a flat's noises, tuned to B, C sharp, E and F sharp, and the cry on A that they are waiting for.

Those four notes hold no semitone or tritone, so the things agree in any combination and at any offset.
Started together, their loops make four bars of a waltz under the lullaby.
"""

from collections.abc import Callable
from functools import partial

import numpy as np

from game.studio.sounds import kit as k

BEAT = 0.8
ROUND = 12 * BEAT
CRY = 440.0
# Without the fifth, seventh, tenth or eleventh harmonic, which would fall outside the key.
HOLLOW = [1, 0.9, 0.6, 0.55, 0, 0.35, 0, 0.22, 0.08, 0, 0, 0.08]


def drip(rng: k.Rng, pitch: float, seconds: float) -> k.Signal:
    bubble = k.decay(k.tone(pitch * (1 - 0.45 * np.exp(-110 * k.time(0.3))), 0.3), 0.004)
    basin = k.modes([(pitch, 1, 0.35), (pitch / 2, 0.6, 0.22), (pitch * 2.67, 0.15, 0.06)])
    return k.mix(bubble, (0.02, basin), 0.25 * k.burst(rng, 0.008, 2000, 9000))


def bowl(rng: k.Rng, pitch: float, seconds: float) -> k.Signal:
    china = k.modes(
        [(pitch, 0.8, 1), (pitch * 1.003, 0.6, 0.4), (pitch * 2.67, 0.3, 0.6), (pitch * 5.34, 0.1, 0.4)]
    )
    clink = k.mix(china, 0.7 * k.burst(rng, 0.006, 3000, 12_000))
    stir = k.shape(k.resonate(k.noise(rng, 0.3), [(pitch, 25, 1), (pitch * 2.67, 20, 0.6)]), [0, 0.6, 1, 0])
    return k.mix(clink, (0.045, 0.25 * clink), (0.08, 0.6 * stir))


def bell(rng: k.Rng, pitch: float, seconds: float) -> k.Signal:
    def strike() -> k.Signal:
        lid = [(1, 1.5, 1), (1.004, 1.3, 0.5), (2.67, 0.7, 0.6), (4.76, 0.25, 0.3)]
        ring = k.modes((pitch * ratio, life, gain) for ratio, life, gain in lid)
        return k.vary(rng, 1, 0.3) * k.mix(ring, 0.9 * k.burst(rng, 0.012, 2500, 10_000))

    # Whole periods apart, so that no strike cancels the ring of the last.
    gap = round(0.042 * pitch) / pitch
    return k.mix(*((start, strike()) for start in np.arange(0, 0.6 * seconds, gap)))


def marble(rng: k.Rng, pitch: float, seconds: float) -> k.Signal:
    def bounce() -> k.Signal:
        glass = k.modes(
            [(pitch, 0.14, 1), (pitch * 2, 0.05, 0.5), (pitch / 4, 0.1, 0.6), (pitch / 8, 0.12, 0.4)]
        )
        return k.drive(k.mix(glass, 0.9 * k.burst(rng, 0.006, 1200, 8000)), 1.8)

    roll = k.shape(k.bandpass(k.noise(rng, 0.9), pitch / 4, 9) * k.lfo([22, 9], 0.9, 0.3), [0, 1, 0.5, 0])
    bounces = ((seconds * (1 - 0.8**n), 0.88**n * bounce()) for n in range(18))
    return k.mix(*bounces, (0.95 * seconds, 0.6 * roll))


def fridge(rng: k.Rng, pitch: float, seconds: float) -> k.Signal:
    t = k.time(seconds)
    spin = 1 - 0.3 * np.exp(-14 * t) - 0.3 * np.exp(-9 * t[::-1])
    motor = k.tone(pitch * spin, seconds, HOLLOW) + 0.25 * k.noise(rng, seconds, 200, 1500, -3)
    relay = k.mix(k.burst(rng, 0.015, 900, 5000), k.thump(pitch, 0.15))
    bottles = (
        (0.085 * n, 0.8**n * k.modes([(pitch * 24, 0.07, 0.3), (pitch * 36, 0.04, 0.15)])) for n in range(8)
    )
    shudder = k.mix(*bottles, k.decay(k.tone(pitch, 0.8, HOLLOW) * k.lfo([13, 7], 0.8), 0.02, 25) * 0.5)
    return k.mix(relay, 0.3 * k.fade(motor, 0.12, 0.25), (seconds - 0.25, shudder))


def cricket(rng: k.Rng, pitch: float, seconds: float) -> k.Signal:
    stroke = k.fade(k.tone([pitch * 1.012, pitch, pitch * 0.988], 0.024, [1, 0.08]), 0.005, 0.012)
    stroke = k.mix(stroke, 0.03 * k.fade(k.tone(pitch, 0.06), 0.005, 0.05))  # the wing rings on
    return k.mix(*((0.036 * n, k.vary(rng, 1, 0.2) * stroke) for n in range(round(seconds * 12))))


def treadle(rng: k.Rng, pitch: float, seconds: float) -> k.Signal:
    def stitch(n: int) -> k.Signal:
        needle = k.modes([(pitch * (6 if n % 2 else 4), 0.05, 0.35), (pitch * 2, 0.09, 0.4)])
        table = k.modes([(pitch, 0.3, 0.9 if n % 4 == 0 else 0.15)], 0.002)
        return k.mix(needle, table, k.vary(rng, 0.7, 0.3) * k.burst(rng, 0.02, 1200, 5500))

    gap = BEAT / 8
    wheel = 0.08 * k.tone(pitch, seconds, HOLLOW) * k.lfo(2 / BEAT, seconds, 0.4)
    running = k.mix(wheel, *((n * gap, stitch(n)) for n in range(round(seconds / gap))))
    return k.shape(running, [0.6, 1, 1, 0.8, 0.2])


def pigeons(rng: k.Rng, pitch: float, seconds: float) -> k.Signal:
    def whistle() -> k.Signal:
        wingbeat = k.lfo(k.vary(rng, 6.5, 0.2), seconds, 0.55)
        return k.tone(pitch * k.wander(rng, seconds, 1.5, 0.995, 1.005), seconds, [1, 0.1, 0.04]) * wingbeat

    flock = k.mix(whistle(), whistle(), whistle(), 3 * k.bandpass(k.noise(rng, seconds), pitch, 20))
    wings = k.scatter(rng, 0.9, 14, lambda: k.fade(k.burst(rng, 0.07, 400, 3000, -3), 0.008), 9)
    return k.mix(k.fade(flock, 0.35 * seconds, 0.55 * seconds), 1.8 * wings)


def ferry(rng: k.Rng, pitch: float, seconds: float) -> k.Signal:
    horn = k.tone(pitch * (1 - 0.06 * np.exp(-14 * k.time(seconds))), seconds, HOLLOW)
    blast = k.fade(k.lowpass(horn + 0.3 * k.noise(rng, seconds, 200, 1800), 1100), 0.12, 0.35)
    return k.echo(blast, BEAT, 0.22, 2)


def kettle(rng: k.Rng, pitch: float, seconds: float) -> k.Signal:
    rise = 1 - 0.12 * np.exp(-9 * k.time(seconds))
    whistle = k.tone(pitch * rise * k.wander(rng, seconds, 16, 0.995, 1.005), seconds, [1, 0.15, 0.05])
    steam = 0.3 * k.noise(rng, seconds, 2500, 8000) + 2 * k.bandpass(k.noise(rng, seconds), pitch, 14)
    boil = k.scatter(rng, seconds, round(25 * seconds), lambda: _bubble(rng, 250, 700))
    singing = k.shape(whistle * k.wander(rng, seconds, 10, 0.6), [0, 0.45, 0.6, 0.6])
    return k.mix(k.fade(singing + steam, 0.2, 0.5), 0.2 * boil)


def clock(rng: k.Rng, pitch: float, seconds: float) -> k.Signal:
    """A short note is a tick of the escapement, and a held one strikes the gong."""
    case = k.modes([(pitch, 0.09, 0.6), (pitch * 3, 0.03, 0.4)])
    tick = k.mix(case, k.burst(rng, 0.008, 1500, 7000), (0.025, 0.3 * k.burst(rng, 0.006, 2500, 7000)))
    if seconds < 0.75 * BEAT:
        return tick
    rod = [(1, 4, 0.25), (1.004, 3.5, 0.12), (2.67, 2.2, 0.16), (5.34, 1, 0.08), (8, 0.4, 0.04)]
    return k.mix(tick, k.modes(((pitch * ratio, life, gain) for ratio, life, gain in rod), 0.002))


def draught(rng: k.Rng, pitch: float, seconds: float) -> k.Signal:
    gust = [pitch * bend for bend in (0.93, 0.995, 1, 1, 1, 1, 0.995, 0.95)]
    gap = k.bandpass(k.bandpass(k.noise(rng, seconds), gust, 35), gust, 35)
    air = k.noise(rng, seconds, 300, 2500, -3) * k.wander(rng, seconds, 3, 0.4)
    return k.fade(k.mix(k.level(gap), k.level(air, -11)), 0.35 * seconds, 0.5 * seconds)


# Each thing's loudness in orbit, its part in the round, and what it plays as it drifts by, in half beats.
THINGS: dict[Callable[[k.Rng, float, float], k.Signal], tuple[float, str, str]] = {
    drip: (
        -26,
        "E6 . . . . . | . . C#6 . . . | B5 . . . . . | . . . . B5 .",
        "E6 . B5 . . C#6 . B5 . E6 . . B5",
    ),
    bowl: (-27, ". . C#6 . C#6 . | . . . . . . | . . C#6 C#6 C#6 . | . . . . . .", "C#6 C#6 C#6 . " * 3),
    bell: (
        -28,
        ". . . . . . | F#6 F#6 . . . . | . . . . . . | . . . . . .",
        "F#6 F#6 - . . . . F#6 F#6 - . .",
    ),
    marble: (-27, ". . . . . . | . . . . . . | . . . . . . | B6 - - - - .", "B6 - - - - . . B6 - - - -"),
    fridge: (-27, ". . . . . . | . . . . . . | . . . . . . | E2 - - - - - - - - -", "E2" + " -" * 11),
    cricket: (-31, ". F#7 . F#7 . . | . . . . . . | . . . . . . | . F#7 . F#7 . .", "F#7 F#7 F#7 - . " * 3),
    treadle: (
        -27,
        ". . . . . . | F#3 - - - - - | . . . . . . | . . . . . .",
        "F#3 - - - - - . F#3 - - - - -",
    ),
    pigeons: (-28, ". . . . . . | F#5+C#6 - - - - - | - - - . . . | . . . . . .", "F#5+C#6" + " -" * 15),
    ferry: (
        -26,
        ". . . . . . | . . . . . . | B2+F#3 - - - . . | . . . . . .",
        "B2+F#3 - - - - - . . B2+F#3 - -",
    ),
    kettle: (-31, ". . . . . . | . . . . . . | . . . . E6 - | - - - - . .", "E6" + " -" * 13),
    clock: (
        -28,
        "C#4 - F#5 . B4 . | F#5 . B4 . F#5 . | B4 . F#5 . B4 . | F#5 . B4 . F#5 .",
        "F#5 B4 " * 4 + "C#4 - F#5 B4 C#4 -",
    ),
    draught: (
        -27,
        "C#5 - - - - - | . . . . . . | B4 - - - - - | . . . . . .",
        "C#5 - - - - - - B4 - - - - - - -",
    ),
}


def _catchable(thing: Callable[[k.Rng, float, float], k.Signal]) -> None:
    lufs, part, passing = THINGS[thing]

    def perform(score: str, rng: k.Rng) -> k.Signal:
        return k.play(partial(thing, rng), score, BEAT / 2)

    k.recipe(f"fu.{thing.__name__}", loop=round(ROUND, 3), lufs=lufs)(lambda rng: perform(part, rng))
    k.recipe(f"fu.{thing.__name__}_by", lufs=lufs + 5)(lambda rng: perform(passing, rng))


for _thing in THINGS:
    _catchable(_thing)


def _bubble(rng: k.Rng, low: float, high: float) -> k.Signal:
    pitch = rng.uniform(low, high)
    return k.decay(k.tone([pitch, pitch * 1.5], rng.uniform(0.04, 0.1)), 0.003, 40)


def wash(rng: k.Rng, seconds: float) -> k.Signal:
    water = k.lowpass(k.noise(rng, seconds, 120, 6000, -3), [400, 2200, 1200, 500])
    bubbles = k.scatter(rng, seconds, round(22 * seconds), lambda: _bubble(rng, 350, 1500))
    return k.shape(k.mix(water * k.wander(rng, seconds, 7, 0.5), 0.14 * bubbles), [0, 1, 0.6, 0.2, 0])


@k.recipe("fu.swell", lufs=-25, takes=3)
def swell(rng: k.Rng) -> k.Signal:
    return wash(rng, 4.5)


@k.recipe("fu.scoop", takes=3, lufs=-25)
def scoop(rng: k.Rng) -> k.Signal:
    runoff = k.shape(k.scatter(rng, 1.2, 14, lambda: _bubble(rng, 800, 2200), 10), [1, 0.15])
    return k.reverb(k.mix(wash(rng, 0.55), (0.25, 0.25 * runoff)), 0.9, 0.25)


@k.recipe("fu.dive", lufs=-24)
def dive(rng: k.Rng) -> k.Signal:
    bubbles = k.shape(k.scatter(rng, 3.5, 110, lambda: _bubble(rng, 200, 900)), [1, 0.6, 0])
    return k.reverb(k.lowpass(k.mix(wash(rng, 2), (0.4, 0.5 * bubbles)), [6000, 900, 400]), 2, 0.4, 2000)


@k.recipe("fu.file", lufs=-25)
def file(rng: k.Rng) -> k.Signal:
    """Three strokes, a fourth, and a flick of the brass to hear how it is coming on."""

    def stroke(seconds: float) -> k.Signal:
        teeth = k.noise(rng, seconds, 1500, 9000) * k.lfo([70, 150, 110], seconds, 0.2)
        return k.shape(k.resonate(teeth, [([2600, 3300], 3, 1), (5200, 5, 0.7)]), [0, 1, 0.9, 0.6, 0])

    strokes = ((start, stroke(k.vary(rng, 0.3, 0.15))) for start in (0, 0.48, 0.96, 1.75))
    return k.mix(*strokes, (2.5, 0.12 * k.pluck(k.hz("E5"), 0.5)))


def _wail(rng: k.Rng, seconds: float, rough: float) -> k.Signal:
    """One breath of a newborn's "waah". With `rough` at 0 it holds its pitch."""
    bends = np.array([-0.2, 0.03, 0.02, 0, 0, 0, -0.01, -0.04, -0.25])
    pitch = CRY * (
        1 + rough * (k.curve(bends, k.samples(seconds)) + k.wander(rng, seconds, 22, -0.025, 0.025))
    )
    throat = k.tone(pitch, seconds, "saw") * k.wander(rng, seconds, 55, 1 - 0.6 * rough)
    mouth = k.resonate(
        throat, [([600, 1150, 1250, 1200, 800], 3, 1), ([1700, 2700, 2900, 2500], 5, 0.8), (CRY, 2, 0.3)]
    )
    return k.fade(mouth, 0.06, 0.15)


def _gasp(rng: k.Rng) -> k.Signal:
    return 0.12 * k.shape(k.bandpass(k.noise(rng, 0.18), [1500, 2300], 4), [0, 1, 0])


@k.recipe("fu.cry", lufs=-24)
def cry(rng: k.Rng) -> k.Signal:
    breaths = ((0, 0.25), (0.4, 0.3), (1, 1.1), (2.45, 0.8), (3.6, 1.3))
    wails = ((start, k.mix(_wail(rng, held, 1), (held + 0.08, _gasp(rng)))) for start, held in breaths)
    return k.lowpass(k.mix(*wails), 3800)


def harmonica(pitch: float, seconds: float) -> k.Signal:
    """Two reeds a little apart, opening and closing in cupped hands."""
    length = seconds + 0.12
    partials = [1, 0.55, 0.65, 0.35, 0.2, 0.22, 0.08, 0.1, 0.05]
    reeds = k.tone(pitch - 1, length, partials) + 0.4 * k.tone(pitch + 2.2, length, partials)
    breath = 0.1 * k.noise(np.random.default_rng(round(pitch)), length, 900, 5000)
    cupped = k.lowpass(reeds + breath, [1300, 3200, 2600, 1400])
    return k.fade(k.shape(cupped, [0.8, 1, 0.85, 0.55]), 0.07, 0.2)


@k.recipe("fu.settle", lufs=-24)
def settle(rng: k.Rng) -> k.Signal:
    """The cry steadies, breath by breath, into a reed."""
    breaths = ((0, 0.9, 1), (1.3, 1.2, 0.6), (2.9, 2, 0.15))
    wails = ((start, k.level(_wail(rng, held, rough), 3 * rough - 3)) for start, held, rough in breaths)
    return k.mix(*wails, (3.8, k.level(k.fade(harmonica(CRY, 4), 1, 2), -2)))


TUNE = """A4 - - | A4 - F#4 | B4 - A4 | E4 - - | C#5 - E5 | C#5 - A4 | B4 C#5 F#4 | E4 - . |
          E5 - F#5 | C#5 - A4 | F#4 A4 B4 | C#5 - B4 | A4 - - - - -"""
ROCKING = "A2 E3 C#4 | F#2 C#3 A3 | B2 F#3 B3 | E2 B2 E3 | " * 3 + "A2 E3 A3 - - -"


def _lullaby(tune: str, rocking: str) -> k.Signal:
    layers = k.level(k.play(harmonica, tune, BEAT)), k.level(k.play(k.piano, rocking, BEAT), -6)
    return k.reverb(k.mix(*layers), 2.4, 0.3)


@k.recipe("fu.lullaby", lufs=-23)
def lullaby(rng: k.Rng) -> k.Signal:
    return _lullaby(TUNE, ROCKING)


@k.recipe("fu.lullaby_open", lufs=-23)
def lullaby_open(rng: k.Rng) -> k.Signal:
    """A hole wherever the tune has an A. The bass takes F sharp instead, and so keeps the first downbeat."""
    return _lullaby(TUNE.replace("A4", "."), ROCKING.replace("A", "F#"))


@k.recipe("fu.home", lufs=-25)
def home(rng: k.Rng) -> k.Signal:
    tune = k.level(k.play(harmonica, "C#5 B4 A4 - - -", BEAT))
    return k.reverb(k.mix(tune, k.level(k.play(k.piano, ". . A2+E3+C#4 - - - -", BEAT), -5)), 3, 0.35)
