"""The wood round the board. Its birds are slow, low and far off, unlike any of the six calls."""

from game.studio.sounds import kit as k
from game.studio.sounds.foley.beds import air, patter


@k.bed(
    "match3.wood", 13, "foley.leaves foley.leaves foley.dove foley.cuckoo foley.settle", every=11, lufs=-42
)
def wood(rng: k.Rng) -> k.Signal:
    """Air in a high canopy."""
    return k.mix(air(rng, 13, 120, 1800, -3), 0.35 * patter(rng, 13, 16_000, 1800, 7000))
