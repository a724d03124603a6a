"""Her half of a living room, and the station."""

from game.studio.sounds import kit as k
from game.studio.sounds.foley.beds import air, simmer
from game.studio.sounds.foley.events import swelling
from game.studio.sounds.foley.throat import across_a_hall, babble, phrase, utter


@k.bed("linxia.flat", 13, "linxia.gurgle foley.tick foley.road foley.road foley.settle", every=11, lufs=-33)
def flat(rng: k.Rng) -> k.Signal:
    """The shared fridge, water in the radiator, and a ring road with no window to come in by."""
    fridge = k.level(k.tone(50, 13, [0.3, 1, 0.35, 0.3, 0.1, 0.12]), -13)
    return k.mix(air(rng, 13, 60, 520), fridge, 0.1 * air(rng, 13, 900, 2600, -3))


@k.event("linxia.gurgle", -45, takes=4)
def gurgle(rng: k.Rng) -> k.Signal:
    return swelling(rng, simmer(rng, rng.uniform(0.8, 1.8), 22, 400, 1200))


@k.bed(
    "linxia.station",
    23,
    "linxia.suitcase linxia.suitcase linxia.tannoy foley.steps foley.talk foley.cough",
    5,
    -29,
)
def station(rng: k.Rng) -> k.Signal:
    """A concourse before dawn, and voices too far off to follow."""
    return k.mix(across_a_hall(babble(rng, 23, 9), 2.8, 1.3), 0.4 * air(rng, 23, 70, 700))


@k.event("linxia.suitcase", -36)
def suitcase(rng: k.Rng) -> k.Signal:
    gap = rng.uniform(0.13, 0.2)
    tiles = k.mix(*((gap * n, k.burst(rng, 0.04, 400, 2800)) for n in range(24)))
    return swelling(rng, k.mix(tiles, 0.15 * k.noise(rng, gap * 24, 200, 900)))


@k.event("linxia.tannoy", -39)
def tannoy(rng: k.Rng) -> k.Signal:
    """A chime and an announcement, from one horn after another down the hall."""
    words = k.level(utter(rng, phrase(rng, 11, 0.85), 235))
    horn = k.bandpass(k.mix(k.level(k.play(k.bell, "F4 A4 C5 F5 -", 0.35)), (1.9, words)), 1000, 0.8)
    return k.echo(horn, 0.16, 0.55)
