"""Weather, rooms and streets. A bed has nothing to remember it by; whatever could be is one of its events."""

from game.studio.sounds import kit as k
from game.studio.sounds.foley.materials import bubble, grit
from game.studio.sounds.foley.throat import across_a_hall, babble


def air(rng: k.Rng, seconds: float, low: float, high: float, slope: float = -4) -> k.Signal:
    """Even noise that barely breathes."""
    return k.level(k.noise(rng, seconds, low, high, slope) * k.wander(rng, seconds, 0.6, 0.85, 1))


def patter(rng: k.Rng, seconds: float, count: int, low: float, high: float) -> k.Signal:
    """A loop of small impacts, too many to tell apart: rain, foam, leaves."""
    pitches = low * (high / low) ** rng.random(60)
    drops = [k.burst(rng, rng.choice([0.004, 0.008, 0.014]), pitch / 1.6, pitch * 1.6) for pitch in pitches]
    return k.level(k.wrap(k.scatter(rng, seconds, count, lambda: drops[rng.integers(60)], 20), seconds))


def simmer(rng: k.Rng, seconds: float, count: int, low: float, high: float) -> k.Signal:
    """A loop of bubbles: a pot or a brook."""
    bubbles = [k.fade(bubble(pitch), 0.002, 0) for pitch in low * (high / low) ** rng.random(200)]
    return k.level(k.wrap(k.scatter(rng, seconds, count, lambda: bubbles[rng.integers(200)], 16), seconds))


@k.bed("foley.rain", 17, "foley.gutter foley.gutter foley.plop foley.flurry", every=4)
def rain(rng: k.Rng) -> k.Signal:
    """Thousands of far drops, hundreds nearer, and some into puddles."""
    far, near = patter(rng, 17, 22_000, 700, 8000), patter(rng, 17, 1500, 600, 5000)
    return k.mix(far, 0.8 * near, 0.25 * simmer(rng, 17, 400, 1400, 4000), 0.45 * air(rng, 17, 150, 5000, -3))


@k.bed("foley.wind", 15, "foley.gust foley.gust foley.leaves", every=6, lufs=-33)
def wind(rng: k.Rng) -> k.Signal:
    force = k.wander(rng, 16, 1.3, 0.35, 0.65)
    body = k.lowpass(k.noise(rng, 16, 70, 6000, -3), 300 + 1100 * force) * (0.6 + force)
    return k.mix(
        k.level(k.seamless(body, 15)), 0.35 * air(rng, 15, 420, 620, 0), 0.08 * air(rng, 15, 2000, 8000)
    )


@k.bed("foley.room", 11, "foley.tick foley.settle foley.road", every=16, lufs=-40)
def room(rng: k.Rng) -> k.Signal:
    return k.mix(air(rng, 11, 60, 3500, -5), 0.25 * air(rng, 11, 170, 250, 0))


@k.bed(
    "foley.city", 13, "foley.car foley.car foley.car foley.horn foley.bicycle foley.steps", every=5, lufs=-34
)
def city(rng: k.Rng) -> k.Signal:
    """The engines of a whole district, and its tyres."""
    return k.mix(air(rng, 13, 50, 1100), 0.4 * air(rng, 13, 600, 1500, -2), 0.07 * air(rng, 13, 1500, 7000))


@k.bed("foley.hum", 7, "foley.flicker foley.tick", every=14, lufs=-36)
def hum(rng: k.Rng) -> k.Signal:
    """Fifty-hertz mains: the ballast hums at twice that, and the tube spits on each peak."""
    ballast = k.tone(100, 7, [1, 0.7, 0.45, 0.15, 0.2, 0.06, 0.08, 0.03, 0.04]) * k.wander(rng, 7, 2, 0.93, 1)
    spit = k.noise(rng, 7, 2000, 7000) * k.lfo(100, 7) ** 8 * k.wander(rng, 7, 9, 0.7, 1)
    return k.mix(0.22 * ballast, 0.25 * spit, 0.9 * k.noise(rng, 7, 80, 900, -3))


@k.bed(
    "foley.crowd", 29, "foley.talk foley.talk foley.laugh foley.cough foley.crockery foley.steps", every=4.5
)
def crowd(rng: k.Rng) -> k.Signal:
    return k.mix(across_a_hall(babble(rng, 29, 12), 1.1, 0.8), 0.15 * air(rng, 29, 70, 1500))


@k.bed("foley.waves", 13, "foley.wave " * 7 + "foley.gull", every=4.5, lufs=-36)
def waves(rng: k.Rng) -> k.Signal:
    """The surf further along the shore. The waves that break here are events."""
    return k.mix(air(rng, 13, 60, 1400, -3), 0.25 * patter(rng, 13, 14_000, 1500, 8000))


@k.recipe("foley.drip", bus="ambience", loop=41, lufs=-34)
def drip(rng: k.Rng) -> k.Signal:
    """One tap. It is nearly regular, which leaves no rhythm to learn."""

    def drop() -> k.Signal:
        plop = rng.uniform(0.7, 1) * bubble(k.vary(rng, 1050, 0.12))
        return k.mix(0.4 * k.burst(rng, 0.005, 1500, 9000), (0.014, plop), (0.05, 0.08 * grit(rng, 0.08, 3)))

    return k.mix(*((41 * n / 28 + rng.uniform(0.05, 0.2), drop()) for n in range(28)))
