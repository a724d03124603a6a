"""The stream and its bank. During a run only the water and the wind swell: anything else could be a cue."""

from game.studio.sounds import kit as k
from game.studio.sounds.foley.beds import air, patter, simmer
from game.studio.sounds.foley.events import swelling
from game.studio.sounds.runner.effects import bubbles


def current(rng: k.Rng, seconds: float) -> k.Signal:
    flow = k.noise(rng, seconds, 450, 2000, -2) * k.wander(rng, seconds, 7, 0.55, 1)
    return k.mix(k.level(flow, -3), k.level(bubbles(rng, seconds, round(90 * seconds), 500, 1400)))


@k.bed("runner.water", 13, "runner.eddy", every=9)
def water(rng: k.Rng) -> k.Signal:
    return current(rng, 13)


@k.event("runner.eddy", -41)
def eddy(rng: k.Rng) -> k.Signal:
    return swelling(rng, current(rng, 3))


@k.bed("runner.wind", 11, "runner.breeze", every=11, lufs=-34)
def wind(rng: k.Rng) -> k.Signal:
    return k.seamless(k.bandpass(k.noise(rng, 12, slope=-3), k.wander(rng, 12, 2, 700, 870), 2), 11)


@k.event("runner.breeze", -41)
def breeze(rng: k.Rng) -> k.Signal:
    return swelling(rng, k.bandpass(k.noise(rng, 3.5, slope=-3), [600, rng.uniform(850, 1150), 650], 3))


@k.bed("runner.bank", 15, "foley.thrush foley.thrush foley.dove foley.plop foley.leaves", every=6, lufs=-38)
def bank(rng: k.Rng) -> k.Signal:
    """Shallows over pebbles, and reeds."""
    brook = k.mix(simmer(rng, 15, 2200, 500, 3200), 0.5 * air(rng, 15, 300, 3000, -2))
    return k.mix(brook, 0.12 * patter(rng, 15, 9000, 3000, 8000))
