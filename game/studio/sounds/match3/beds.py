"""The wood round the board, and the Quest's five parts. Birds are slow, low and far off, unlike any call."""

from game.studio.sounds import kit as k
from game.studio.sounds.foley.beds import air, patter, simmer


@k.bed(
    "match3.wood", 13, "foley.leaves foley.leaves foley.dove foley.cuckoo foley.settle", every=11, lufs=-42
)
def wood(rng: k.Rng) -> k.Signal:
    """Air in a high canopy."""
    return k.mix(air(rng, 13, 120, 1800, -3), 0.35 * patter(rng, 13, 16_000, 1800, 7000))


@k.bed("match3.meadow", 6, "foley.gust foley.cuckoo foley.dove", every=11, lufs=-43)
def meadow(rng: k.Rng) -> k.Signal:
    """Wind in long grass."""
    return k.mix(air(rng, 6, 200, 900, -3), 0.4 * air(rng, 6, 3000, 9000, -2))


@k.bed("match3.brook", 6, "foley.leaves foley.dove foley.gutter", every=12, lufs=-41)
def brook(rng: k.Rng) -> k.Signal:
    return k.mix(simmer(rng, 6, 2600, 450, 2600), 0.5 * air(rng, 6, 150, 4000, -3))


@k.bed("match3.oaks", 6, "foley.settle foley.settle foley.leaves foley.gust", every=9, lufs=-42)
def oaks(rng: k.Rng) -> k.Signal:
    """Great boughs, and dry leaves."""
    return k.mix(air(rng, 6, 60, 500, -4), 0.3 * patter(rng, 6, 3500, 900, 4500))


@k.bed("match3.marsh", 6, "foley.plop foley.gutter foley.flurry", every=10, lufs=-43)
def marsh(rng: k.Rng) -> k.Signal:
    """Slow mud, and reeds."""
    return k.mix(simmer(rng, 6, 900, 130, 380), 0.6 * air(rng, 6, 80, 700), 0.2 * air(rng, 6, 1500, 3000, 0))


@k.bed("match3.summit", 6, "foley.gust foley.gust foley.leaves", every=10, lufs=-43)
def summit(rng: k.Rng) -> k.Signal:
    """Thin night air, and crickets far below."""
    crickets = k.mix(
        *(air(rng, 6, pitch, 1.06 * pitch, 0) * k.lfo(rate, 6) for pitch, rate in ((4300, 29), (5100, 37)))
    )
    return k.mix(air(rng, 6, 250, 1100, -2), 0.22 * crickets)
