"""The corridor, the hot-water boiler, and the pool that is remembered."""

from game.studio.sounds import kit as k
from game.studio.sounds.foley.beds import air, simmer
from game.studio.sounds.foley.birds import whistle
from game.studio.sounds.foley.events import now_and_again
from game.studio.sounds.foley.materials import metal
from game.studio.sounds.foley.throat import Pose, across_a_hall, babble, phrase, utter


@k.bed(
    "houzhen.hall",
    27,
    "houzhen.squeak houzhen.seat houzhen.printer foley.cough foley.talk foley.steps",
    7,
    -33,
)
def hall(rng: k.Rng) -> k.Signal:
    return k.mix(across_a_hall(k.lowpass(babble(rng, 27, 7), 2000), 1.8, 1.1), 0.45 * air(rng, 27, 70, 2500))


@k.event("houzhen.squeak", -46, takes=4)
def squeak(rng: k.Rng) -> k.Signal:
    """Rubber soles on a polished floor."""
    pitches = rng.uniform(1400, 2300, rng.integers(1, 4))
    return now_and_again(
        rng, [whistle([p, 1.3 * p, 1.2 * p], k.vary(rng, 0.08, 0.3), [1, 0.3]) for p in pitches], 0.5
    )


@k.event("houzhen.seat", -43, takes=4)
def seat(rng: k.Rng) -> k.Signal:
    """Somebody shifts on a row of steel chairs."""
    frame = [k.lowpass(metal(rng, rng.uniform(240, 420), 0.3), 1500) for _ in range(rng.integers(1, 4))]
    return now_and_again(rng, frame, 0.15)


@k.event("houzhen.printer", -46)
def printer(rng: k.Rng) -> k.Signal:
    lengths = rng.uniform(0.12, 0.3, rng.integers(3, 7))
    rows = [
        k.fade(k.bandpass(k.tone(k.vary(rng, 180), held, "saw"), 2200, 2), 0.02, 0.03) for held in lengths
    ]
    return now_and_again(rng, rows, 0.33)


@k.bed("houzhen.boiler", 11, "foley.plop foley.plop foley.tick", every=4)
def boiler(rng: k.Rng) -> k.Signal:
    return k.mix(simmer(rng, 11, 700, 180, 650), 0.2 * air(rng, 11, 2500, 6500, 0))


@k.bed("houzhen.pool", 17, "houzhen.splash " * 4 + "houzhen.child houzhen.child houzhen.whistle", 3, -31)
def pool(rng: k.Rng) -> k.Signal:
    lapping = k.level(k.noise(rng, 17, 150, 2500, -3) * k.wander(rng, 17, 4, 0.6, 1))
    water = k.mix(lapping, 0.5 * simmer(rng, 17, 700, 500, 2200))
    return across_a_hall(k.mix(water, 0.8 * babble(rng, 17, 5, 340)), 3, 1)


@k.event("houzhen.splash", -34, takes=5)
def splash(rng: k.Rng) -> k.Signal:
    seconds = rng.uniform(0.4, 1.1)
    drops = k.shape(simmer(rng, seconds, 30, 600, 2400), [0, 1, 0.5, 0])
    return k.mix(
        k.level(k.fade(k.burst(rng, seconds, 300, rng.uniform(3000, 7000), -2), 0.03)), (0.1, 0.5 * drops)
    )


@k.event("houzhen.child", -38, takes=4)
def child(rng: k.Rng) -> k.Signal:
    return utter(rng, [*phrase(rng, int(rng.integers(1, 4)), 0.5), Pose(0.05)], rng.uniform(380, 480))


@k.event("houzhen.whistle", -44)
def lifeguard(rng: k.Rng) -> k.Signal:
    lengths = rng.uniform(0.15, 0.5, rng.integers(1, 3))
    blasts = [k.fade(k.tone(2700 * k.lfo(32, held, 0.97, 1.03), held), 0.03, 0.08) for held in lengths]
    return now_and_again(rng, blasts, 0.6)
