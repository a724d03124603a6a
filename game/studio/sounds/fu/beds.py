"""The sea, from above and from below."""

from game.studio.sounds import kit as k
from game.studio.sounds.foley.beds import air, simmer
from game.studio.sounds.foley.events import swelling
from game.studio.sounds.fu.effects import wash


@k.bed("fu.sea", 15, "fu.lap fu.lap fu.slop", every=2.6, lufs=-34)
def sea(rng: k.Rng) -> k.Signal:
    """Flat calm. The small water that slaps the edge of the mat comes as events."""
    ripples = k.level(k.noise(rng, 15, 300, 2500, -3) * k.wander(rng, 15, 5, 0.4, 1), -7)
    return k.mix(air(rng, 15, 70, 700), ripples, 0.2 * simmer(rng, 15, 500, 350, 1500))


@k.event("fu.lap", -33, takes=7)
def lap(rng: k.Rng) -> k.Signal:
    return wash(rng, rng.uniform(1.5, 2.8))


@k.event("fu.slop", -37, takes=5)
def slop(rng: k.Rng) -> k.Signal:
    return k.lowpass(
        k.mix(wash(rng, rng.uniform(0.5, 0.9)), (rng.uniform(0.4, 0.8), 0.6 * wash(rng, 0.8))), 1100
    )


@k.bed("fu.deep", 11, "fu.bubbles", every=3.5, lufs=-31)
def deep(rng: k.Rng) -> k.Signal:
    return k.mix(air(rng, 11, 50, 280, -3), 0.12 * simmer(rng, 11, 300, 150, 450))


@k.event("fu.bubbles", -37, takes=6)
def bubbles(rng: k.Rng) -> k.Signal:
    return swelling(rng, simmer(rng, rng.uniform(0.8, 2.2), int(rng.integers(6, 25)), 180, 600))
