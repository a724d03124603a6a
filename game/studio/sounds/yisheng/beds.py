"""The listener's room, and the places where the recordings were made."""

from game.studio.sounds import kit as k
from game.studio.sounds.foley.beds import air, simmer
from game.studio.sounds.foley.events import swelling
from game.studio.sounds.foley.people import airflow


@k.bed("yisheng.desk", 13, "foley.road foley.road foley.tick foley.settle", every=13, lufs=-33)
def desk(rng: k.Rng) -> k.Signal:
    """A lamp, and a road beyond the window."""
    lamp = k.level(k.tone(100, 13, [1, 0.4, 0.25, 0.08]), -20)
    return k.mix(air(rng, 13, 60, 700), lamp, 0.06 * air(rng, 13, 900, 6000, -3))


@k.bed("yisheng.shop", 15, "foley.crockery foley.crockery yisheng.steam foley.road", every=5, lufs=-30)
def shop(rng: k.Rng) -> k.Signal:
    """A stockpot on the boil, and the burner under it."""
    return k.mix(
        simmer(rng, 15, 1000, 180, 750), 0.5 * air(rng, 15, 90, 900, -3), 0.1 * air(rng, 15, 2500, 8000, -2)
    )


@k.event("yisheng.steam", -41)
def steam(rng: k.Rng) -> k.Signal:
    """The lid comes off."""
    seconds = rng.uniform(1.8, 3)
    return swelling(rng, air(rng, seconds, 2000, 8000, -2) + simmer(rng, seconds, 200, 300, 1500))


@k.recipe("yisheng.ward", bus="ambience", loop=28.8, lufs=-30)
def ward(rng: k.Rng) -> k.Signal:
    """One bedside: oxygen through water, slow breathing, and a monitor."""

    def breath() -> k.Signal:
        inward = airflow(rng, k.vary(rng, 1.2, 0.1), [1, 1.15], [0, 0.7, 1, 0])
        return k.mix(0.6 * inward, (1.4, airflow(rng, k.vary(rng, 1.7, 0.1), [0.9, 0.8], [0.2, 1, 0.4, 0])))

    breathing = k.mix(*((28.8 * n / 7 + rng.uniform(0, 0.25), breath()) for n in range(7)))
    pip = k.fade(k.tone(880, 0.09, [1, 0.15, 0.1]), 0.008, 0.03)
    monitor = k.level(k.mix(*((0.3 + 1.2 * n, pip) for n in range(24))), -11)
    oxygen = 0.35 * simmer(rng, 28.8, 1400, 900, 2000)
    return k.mix(oxygen, k.level(breathing, -2), monitor, 0.45 * air(rng, 28.8, 80, 600, -3))
