"""Feet, breath, hearts and clothes."""

from collections.abc import Callable

from game.studio.sounds import kit as k
from game.studio.sounds.foley.materials import friction, grit, rub, wood


def shoe(rng: k.Rng) -> k.Signal:
    """The heel strikes, the sole slaps down, and the toe scuffs off."""
    heel = k.mix(wood(rng, k.vary(rng, 230, 0.1), 0.06, 2800), k.level(k.burst(rng, 0.05, 700, 6000, -3), -3))
    toe = k.mix(wood(rng, k.vary(rng, 330, 0.1), 0.045, 1800), 0.4 * grit(rng, 0.04, 10))
    scuff = rub(rng, 0.12, 900, 5000, [0, 1, 0.3, 0])
    return k.mix(
        heel, k.level(k.thump(85, 0.1), -4), (k.vary(rng, 0.095, 0.15), 0.42 * toe), (0.13, 0.07 * scuff)
    )


def slipper(rng: k.Rng) -> k.Signal:
    def pad(high: float) -> k.Signal:
        return k.level(k.decay(k.noise(rng, 0.14, 70, k.vary(rng, high, 0.15), -2), 0.008, 40))

    return k.mix(
        pad(380),
        (k.vary(rng, 0.12, 0.15), 0.5 * pad(600)),
        (0.03, 0.13 * rub(rng, 0.28, 600, 4000, [0, 1, 0.4, 0.6, 0])),
    )


def tread(rng: k.Rng) -> k.Signal:
    """On stairs the ball of the foot slides on first, and the weight follows."""
    weight = k.mix(wood(rng, k.vary(rng, 105, 0.1), 0.16, 800), 0.5 * wood(rng, k.vary(rng, 290), 0.05))
    return k.mix(
        0.22 * rub(rng, 0.08, 900, 6000, [0.3, 1, 0]), (0.045, weight), (0.05, 0.15 * grit(rng, 0.06, 12))
    )


def walk(rng: k.Rng, foot: Callable[[k.Rng], k.Signal], count: int, stride: float) -> k.Signal:
    """Nobody's two feet fall quite alike."""
    falls = (
        (n * stride + rng.uniform(0, 0.03), foot(rng) * k.vary(rng, 0.8 if n % 2 else 1, 0.12))
        for n in range(count)
    )
    return k.mix(*falls)


@k.recipe("foley.step", takes=4, lufs=-25)
def step(rng: k.Rng) -> k.Signal:
    return k.drive(shoe(rng), 2)


@k.recipe("foley.steps", lufs=-24, takes=3)
def steps(rng: k.Rng) -> k.Signal:
    return k.drive(walk(rng, shoe, 6, 0.52), 2.5)


@k.recipe("foley.steps_soft", lufs=-28, takes=3)
def steps_soft(rng: k.Rng) -> k.Signal:
    return walk(rng, slipper, 5, 0.64)


@k.recipe("foley.steps_stairs", lufs=-24, takes=3)
def steps_stairs(rng: k.Rng) -> k.Signal:
    return walk(rng, tread, 8, 0.41)


def airflow(rng: k.Rng, seconds: float, opening: list[float], gains: list[float]) -> k.Signal:
    """Turbulence through the throat's resonances, which `opening` scales."""
    formants = ((620, 3.5, 0.8), (1250, 5, 1), (2550, 7, 0.55), (3700, 6, 0.25))
    turbulence = k.noise(rng, seconds, 200, 7000, -1.5) * k.wander(rng, seconds, 25, 0.85, 1)
    throat = k.resonate(turbulence, [([f * o for o in opening], q, gain) for f, q, gain in formants])
    return k.level(k.fade(k.shape(k.lowpass(throat, 5000), gains), 0.05, 0.1))


@k.recipe("foley.breath", lufs=-27, takes=3)
def breath(rng: k.Rng) -> k.Signal:
    inward = airflow(rng, k.vary(rng, 1), [1.1, 1.3], [0.1, 0.6, 1, 0.8, 0])
    return k.mix(0.6 * inward, (1.2, airflow(rng, 1.4, [0.98, 0.85], [0.3, 1, 0.7, 0.4, 0.15, 0])))


@k.recipe("foley.sigh", lufs=-26)
def sigh(rng: k.Rng) -> k.Signal:
    outward = airflow(rng, 1.7, [1.15, 0.95, 0.8, 0.72], [0.6, 1, 0.6, 0.35, 0.2, 0.08, 0])
    chest = k.level(k.fade(k.decay(k.noise(rng, 1, 140, 420), db=30), 0.1), -10)
    return k.mix(0.4 * airflow(rng, 0.6, [1.1, 1.4], [0.1, 0.7, 1, 0]), (0.75, outward), (0.75, chest))


def lub_dub(rng: k.Rng) -> k.Signal:
    def valve(pitch: float, seconds: float) -> k.Signal:
        return k.fade(k.mix(k.thump(pitch, seconds), 0.4 * k.burst(rng, seconds / 2, 80, 300)), 0.006)

    return k.lowpass(k.drive(k.mix(valve(60, 0.3), (0.27, 0.6 * valve(78, 0.2))), 2.5), 420)


@k.recipe("foley.beat", lufs=-24)
def beat(rng: k.Rng) -> k.Signal:
    return lub_dub(rng)


@k.recipe("foley.heartbeat", bus="ambience", loop=6.8, lufs=-29)
def heartbeat(rng: k.Rng) -> k.Signal:
    return k.mix(*((n * 0.85, k.vary(rng, 1, 0.1) * lub_dub(rng)) for n in range(8)))


@k.recipe("foley.cloth", lufs=-28, takes=3)
def cloth(rng: k.Rng) -> k.Signal:
    strokes = [0.1, 1, 0.4, 0.15, rng.uniform(0.5, 1), 0.6, 0.15, 0]
    weave = k.shape(k.bandpass(friction(rng, [300, 900, 250, 700, 200], 1.1, 0.5), 2800, 0.8), strokes)
    return k.mix(rub(rng, 1.1, 350, 6000, strokes), k.level(weave, -8), 0.4 * rub(rng, 1.1, 90, 350, strokes))
