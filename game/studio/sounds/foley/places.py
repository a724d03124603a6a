"""Weather, traffic and other things that pass."""

import numpy as np

from game.studio.sounds import kit as k
from game.studio.sounds.foley.materials import metal, wood


def vehicle(rng: k.Rng, seconds: float, metres: float, pace: float, motor: float) -> k.Signal:
    """Tyres and engine going by at `pace` m/s, `metres` away at the nearest, with the Doppler shift."""
    along = (k.time(seconds) - seconds / 2) * pace
    near = metres / np.hypot(along, metres)
    doppler = 1 / (1 + pace / 343 * along * near / metres)
    engine = k.tone(motor * doppler, seconds, [0.6, 1, 0.5, 0.6, 0.25, 0.3, 0.1, 0.12])
    tyres = k.noise(rng, seconds, 80, 9000, -4) + k.bandpass(k.noise(rng, seconds), 950 * doppler, 1.5) * 2.5
    heard = k.lowpass(tyres + 0.3 * engine, 700 + 6000 * near**2) * near
    return k.fade(heard, seconds / 3, seconds / 2.5)


@k.recipe("foley.clock", bus="ambience", loop=6, lufs=-38)
def clock(rng: k.Rng) -> k.Signal:
    def escapement(pitch: float) -> k.Signal:
        return k.mix(
            0.25 * metal(rng, 2 * pitch, 0.02),
            (0.018, metal(rng, pitch, 0.05)),
            (0.018, wood(rng, pitch / 3.5, 0.08)),
        )

    return k.mix(*((second, escapement(1500 if second % 2 else 1950)) for second in range(6)))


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
    return k.shape(
        k.lowpass(whole, [400, 2500, 7000, 6000, 1800, 350]), [0, 0.25, 0.8, 1, 1, 0.7, 0.25, 0.07, 0]
    )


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
    return k.mix(
        call(sparrow, 0.08, 3, 0.19),
        (0.8, 0.7 * call(whistle, 0.26, 2, 0.36)),
        (1.5, 0.35 * call(trill, 0.035, 13, 0.055)),
        (2.4, 0.8 * call(sparrow, 0.07, 2, 0.16)),
        (2.9, 0.6 * call([3300, 2400, 2500], 0.3, 1, 0.3)),
        (3.4, 0.4 * call(sparrow, 0.08, 4, 0.17)),
    )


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
    return k.mix(k.level(bronze), 0.4 * wood(rng, 110, 0.2, 900))


@k.recipe("foley.whoosh", takes=2)
def whoosh(rng: k.Rng) -> k.Signal:
    peak = k.vary(rng, 1700, 0.2)
    air = k.resonate(
        k.noise(rng, 0.7, slope=-2), [([300, peak, 350], 1.5, 1), ([500, peak * 1.6, 600], 7, 0.6)]
    )
    return k.shape(air, [0.02, 0.15, 0.6, 1, 0.45, 0.12, 0])
