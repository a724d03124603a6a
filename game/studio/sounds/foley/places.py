"""Weather, rooms and streets."""

import numpy as np

from game.studio.sounds import kit as k
from game.studio.sounds.foley.materials import bubble, grit, indoors, metal, wood


@k.recipe("foley.rain", bus="ambience", loop=12)
def rain(rng: k.Rng) -> k.Signal:
    """Thousands of far drops, hundreds on the sill, and a few into puddles."""

    def drop(low: float, high: float) -> k.Signal:
        pitch = low * (high / low) ** rng.random()
        return k.burst(rng, rng.choice([0.004, 0.008, 0.014]), pitch / 1.6, pitch * 1.6)

    far = k.wrap(k.reverb(k.scatter(rng, 12, 7000, lambda: drop(700, 8000), 26), 0.5, 0.8, 9000), 12)
    near = k.scatter(rng, 12, 380, lambda: drop(600, 5000), 22)
    puddles = k.scatter(rng, 12, 70, lambda: bubble(rng.uniform(1100, 3600)))
    wash = k.level(k.noise(rng, 12, 150, 5000, -3), -10)
    return k.mix(k.level(far) * k.wander(rng, 12, 0.3, 0.75, 1), k.level(near, 3), k.level(puddles, -4), wash)


@k.recipe("foley.wind", bus="ambience", loop=14)
def wind(rng: k.Rng) -> k.Signal:
    """A stronger gust is louder and higher, and whistles round corners."""
    force = k.wander(rng, 16, 0.35) * k.wander(rng, 16, 2.5, 0.85, 1)
    body = k.lowpass(k.noise(rng, 16, 70, 6000, -3), 300 + 1100 * force) * (0.3 + force)
    howls = k.resonate(k.noise(rng, 16), [(330 + 330 * force, 22, 1), (560 + 620 * force, 30, 0.6)])
    return k.seamless(k.level(body) + k.level(howls * (0.1 + force**2), 0), 14)


@k.recipe("foley.room", bus="ambience", loop=8, lufs=-40)
def room(rng: k.Rng) -> k.Signal:
    air = k.noise(rng, 8, 60, 3500, -5) * k.wander(rng, 8, 0.3, 0.85, 1)
    return k.mix(air, 0.3 * k.noise(rng, 8, 180, 240), 0.02 * k.tone(100, 8, [1, 0.4]))


def vehicle(rng: k.Rng, seconds: float, metres: float, pace: float, motor: float) -> k.Signal:
    """Tyres and engine going by at `pace` m/s, `metres` away at the nearest, with the Doppler shift."""
    along = (k.time(seconds) - seconds / 2) * pace
    near = metres / np.hypot(along, metres)
    doppler = 1 / (1 + pace / 343 * along * near / metres)
    engine = k.tone(motor * doppler, seconds, [0.6, 1, 0.5, 0.6, 0.25, 0.3, 0.1, 0.12])
    tyres = k.noise(rng, seconds, 80, 9000, -4) + k.bandpass(k.noise(rng, seconds), 950 * doppler, 1.5) * 2.5
    heard = k.lowpass(tyres + 0.3 * engine, 700 + 6000 * near**2) * near
    return k.fade(heard, seconds / 3, seconds / 2.5)


@k.recipe("foley.city", bus="ambience", loop=15)
def city(rng: k.Rng) -> k.Signal:
    def honk(pitch: float, seconds: float) -> k.Signal:
        return k.level(
            k.fade(k.tone(pitch, seconds, "saw") + k.tone(pitch * 1.24, seconds, "saw"), 0.02, 0.04), -6
        )

    cars = [
        (at, k.level(vehicle(rng, 7, 25, 14, rng.uniform(45, 80)), -rng.uniform(0, 6)))
        for at in (0, 4, 6, 11)
    ]
    street = k.lowpass(k.mix(*cars, (5.2, honk(410, 0.15)), (5.5, honk(410, 0.3))), 1500)
    return k.mix(k.level(k.reverb(street, 2.2, 0.9, 2500)), k.level(k.noise(rng, 15, 50, 1100, -4), -6))


@k.recipe("foley.hum", bus="ambience", loop=6, lufs=-36)
def hum(rng: k.Rng) -> k.Signal:
    """Fifty-hertz mains: the ballast hums at twice that, and the tube spits on each peak."""
    ballast = k.tone(100, 6, [1, 0.7, 0.45, 0.15, 0.2, 0.06, 0.08, 0.03, 0.04]) * k.wander(rng, 6, 1, 0.85, 1)
    spit = k.noise(rng, 6, 2000, 7000) * k.lfo(100, 6) ** 8 * k.wander(rng, 6, 3, 0.4, 1)
    return k.mix(ballast, 0.25 * spit, 0.3 * k.noise(rng, 6, 80, 900, -3))


@k.recipe("foley.clock", bus="ambience", loop=6, lufs=-38)
def clock(rng: k.Rng) -> k.Signal:
    def escapement(pitch: float) -> k.Signal:
        return k.mix(
            0.25 * metal(rng, 2 * pitch, 0.02),
            (0.018, metal(rng, pitch, 0.05)),
            (0.018, wood(rng, pitch / 3.5, 0.08)),
        )

    return indoors(*((second, escapement(1500 if second % 2 else 1950)) for second in range(6)))


def talker(rng: k.Rng, seconds: float) -> k.Signal:
    """Speech without words: a wandering pitch through wandering vowels, in syllables and phrases."""
    pitch = rng.uniform(95, 230) * k.wander(rng, seconds, 3, 0.8, 1.25)
    cords = k.tone(pitch, seconds, "saw") + 0.25 * k.noise(rng, seconds, 200, 4000)
    vowels = [(k.wander(rng, seconds, 5, 280, 850), 4, 1), (k.wander(rng, seconds, 5, 900, 2300), 6, 0.7)]
    syllables = np.clip(k.wander(rng, seconds, 6, -0.7, 1.6), 0, 1)
    phrases = np.clip(k.wander(rng, seconds, 0.6, -1, 3), 0, 1)
    return k.level(k.resonate(cords, vowels) * syllables * phrases, -rng.uniform(0, 7))


@k.recipe("foley.crowd", bus="ambience", loop=12)
def crowd(rng: k.Rng) -> k.Signal:
    voices = k.seamless(k.lowpass(k.mix(*(talker(rng, 13) for _ in range(16))), 2200), 12)
    clatter = k.scatter(rng, 12, 5, lambda: metal(rng, rng.uniform(1800, 3000), 0.2))
    return k.reverb(k.mix(k.level(voices), k.level(clatter, -22)), 1.3, 1.1, 3500)


@k.recipe("foley.waves", bus="ambience", loop=15)
def waves(rng: k.Rng) -> k.Signal:
    def wave(seconds: float) -> k.Signal:
        water = k.lowpass(k.noise(rng, seconds, 70, 12_000, -3), [300, 700, 4500, 3000, 2000, 1200, 700])
        churn = k.shape(water * k.wander(rng, seconds, 9, 0.7, 1), [0, 0.3, 1, 0.55, 0.25, 0.1, 0])
        foam = k.shape(grit(rng, seconds * 0.65, 1800, 2000, 9000), [0, 1, 0.6, 0.25, 0])
        return k.mix(k.level(churn), (seconds * 0.33, 0.3 * foam))

    return k.mix(wave(10), (7, 0.75 * wave(9)), k.level(k.noise(rng, 15, 60, 900, -3), -13))


@k.recipe("foley.drip", bus="ambience", loop=9, lufs=-34)
def drip(rng: k.Rng) -> k.Signal:
    def drop() -> k.Signal:
        return k.mix(
            0.4 * k.burst(rng, 0.005, 1500, 9000),
            (0.014, rng.uniform(0.6, 1) * bubble(k.vary(rng, 1050, 0.25))),
        )

    return k.reverb(k.mix(*((at, drop()) for at in (0, 1.45, 3.05, 4.4, 4.62, 6.1, 7.55))), 1.2, 0.35)


@k.recipe("foley.thunder")
def thunder(rng: k.Rng) -> k.Signal:
    """Each kink of the bolt arrives by itself, the further ones later and duller."""
    arrivals = 3.5 * rng.random(70) ** 2
    claps = (
        (
            at,
            k.burst(rng, 0.12 + at / 2, 40, 220 + 4500 * np.exp(-4 * at), -3)
            * rng.uniform(0.2, 1)
            / (1 + at / 2),
        )
        for at in arrivals
    )
    roll = k.shape(
        k.noise(rng, 6, 45, 260, -2) * k.wander(rng, 6, 4, 0.2, 1), [0, 1, 0.8, 0.5, 0.25, 0.08, 0]
    )
    return k.reverb(k.mix(k.level(k.mix(*claps)), k.level(roll, -2)), 2.5, 0.6, 2500)


@k.recipe("foley.car")
def car(rng: k.Rng) -> k.Signal:
    return vehicle(rng, 5, 6, 15, 72)


@k.recipe("foley.train")
def train(rng: k.Rng) -> k.Signal:
    """Six carriages: at each coupling, two bogies of two axles cross the same rail joint."""
    axles = [0.9 + 0.95 * carriage + lag for carriage in range(6) for lag in (0, 0.11, 0.33, 0.44)]
    clacks = k.mix(*((at, k.mix(wood(rng, 95, 0.2, 900), 0.3 * metal(rng, 520, 0.12))) for at in axles))
    rumble = k.noise(rng, 8, 50, 7000, -4) * k.wander(rng, 8, 14, 0.7, 1)
    motors = k.tone([660, 660, 650, 590, 570, 570], 8, [1, 0.4, 0.3]) * k.wander(rng, 8, 5, 0.5, 1)
    rails = k.bandpass(k.noise(rng, 8), [2900, 2900, 2550, 2500], 35)
    whole = k.mix(k.level(rumble), k.level(clacks, 1), k.level(motors, -14), k.level(rails, -16))
    passing = k.shape(
        k.lowpass(whole, [400, 2500, 7000, 6000, 1800, 350]), [0, 0.25, 0.8, 1, 1, 0.7, 0.25, 0.07, 0]
    )
    return k.reverb(passing, 1.6, 0.5, 4000)


@k.recipe("foley.birds", lufs=-26)
def birds(rng: k.Rng) -> k.Signal:
    def call(contour: k.Curve, seconds: float, repeats: int, gap: float) -> k.Signal:
        def note() -> k.Signal:
            pitch = (
                k.glide(contour, k.samples(seconds)) * k.vary(rng, 1, 0.03) * k.lfo(70, seconds, 0.98, 1.02)
            )
            return k.fade(k.tone(pitch, seconds, [1, 0.08]), seconds / 3, seconds / 2) * rng.uniform(0.6, 1)

        return k.mix(*((n * gap + rng.uniform(0, gap / 8), note()) for n in range(repeats)))

    sparrow, whistle, trill = [3300, 5200, 4300, 3200], [2100, 2900, 2700, 3400], [5800, 3900]
    chorus = k.mix(
        call(sparrow, 0.08, 3, 0.19),
        (0.8, 0.7 * call(whistle, 0.26, 2, 0.36)),
        (1.5, 0.35 * call(trill, 0.035, 13, 0.055)),
        (2.4, 0.8 * call(sparrow, 0.07, 2, 0.16)),
        (2.9, 0.6 * call([3300, 2400, 2500], 0.3, 1, 0.3)),
        (3.4, 0.4 * call(sparrow, 0.08, 4, 0.17)),
    )
    return k.reverb(chorus, 1.3, 0.25, 10_000)


@k.recipe("foley.bell")
def temple_bell(rng: k.Rng) -> k.Signal:
    """Cast bronze is never quite round, so every mode is a pair that beats."""
    partials = (
        (1, 9, 0.7),
        (2.02, 7, 1),
        (2.74, 6, 0.7),
        (3.9, 4, 0.5),
        (5.3, 3, 0.35),
        (6.9, 2, 0.25),
        (9.1, 1.2, 0.15),
        (12.4, 0.7, 0.1),
    )
    bronze = k.modes(
        (
            (131 * ratio + beat, ring, gain * share)
            for ratio, ring, gain in partials
            for beat, share in ((0, 1), (rng.uniform(0.8, 2.6), 0.5))
        ),
        attack=0.003,
    )
    return k.reverb(k.mix(k.level(bronze), 0.4 * wood(rng, 110, 0.2, 900)), 2, 0.25)


@k.recipe("foley.whoosh", takes=2)
def whoosh(rng: k.Rng) -> k.Signal:
    peak = k.vary(rng, 1700, 0.2)
    air = k.resonate(
        k.noise(rng, 0.7, slope=-2), [([300, peak, 350], 1.5, 1), ([500, peak * 1.6, 600], 7, 0.6)]
    )
    return k.reverb(k.shape(air, [0.02, 0.15, 0.6, 1, 0.45, 0.12, 0]), 0.5)
