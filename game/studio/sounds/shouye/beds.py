"""The guard room. Nothing in it knocks or treads, since the player is listening for just that."""

from game.studio.sounds import kit as k
from game.studio.sounds.foley.beds import air
from game.studio.sounds.foley.events import now_and_again, swelling
from game.studio.sounds.foley.materials import grit


@k.bed("shouye.monitors", 13, "shouye.disk shouye.vent", every=12)
def monitors(rng: k.Rng) -> k.Signal:
    """Mains hum, a tired fan, and rain heard through a vent."""
    mains = k.level(k.tone(50, 13, [0.4, 1, 0.2, 0.4, 0.05, 0.15, 0, 0.06]), -10)
    return k.mix(
        mains, air(rng, 13, 150, 1100, -3) * k.lfo(11, 13, 0.85, 1), 0.3 * air(rng, 13, 900, 4500, -3)
    )


@k.event("shouye.disk", -50, takes=5)
def disk(rng: k.Rng) -> k.Signal:
    return now_and_again(rng, [grit(rng, 0.2, 7, 1500, 4500) for _ in range(rng.integers(1, 5))], 0.3)


@k.event("shouye.vent", -43)
def vent(rng: k.Rng) -> k.Signal:
    return swelling(rng, k.noise(rng, rng.uniform(3, 4.5), 700, rng.uniform(2500, 4500), -3))
