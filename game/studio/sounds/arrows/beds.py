"""A scholar's study, with a brazier and a garden outside. Nothing in it whistles, knocks or rings."""

from game.studio.sounds import kit as k
from game.studio.sounds.foley.beds import air, patter, simmer
from game.studio.sounds.foley.events import swelling
from game.studio.sounds.foley.materials import grit, rub


@k.bed("arrows.study", 13, "arrows.page arrows.embers arrows.tea foley.leaves foley.dove", every=13, lufs=-43)
def study(rng: k.Rng) -> k.Signal:
    """Fine rain on bamboo, through a paper window."""
    return k.mix(air(rng, 13, 80, 900), 0.45 * patter(rng, 13, 9000, 700, 3500))


@k.event("arrows.page", -47)
def page(rng: k.Rng) -> k.Signal:
    seconds = rng.uniform(0.7, 1.3)
    return swelling(
        rng, k.mix(rub(rng, seconds, 900, 6000, rng.random(6)), 0.6 * grit(rng, seconds, 50, 900, 6000))
    )


@k.event("arrows.embers", -49)
def embers(rng: k.Rng) -> k.Signal:
    return grit(rng, rng.uniform(1, 2.5), int(rng.integers(6, 20)), 900, 6000)


@k.event("arrows.tea", -47)
def tea(rng: k.Rng) -> k.Signal:
    """The kettle stirs on the brazier."""
    return swelling(rng, simmer(rng, rng.uniform(2.5, 3.5), 160, 250, 1100))
