"""The empty hall, and the court inside her head."""

from game.studio.sounds import kit as k
from game.studio.sounds.foley.beds import air


@k.bed("yinian.hall", 13, "foley.tick foley.tick foley.settle foley.road", every=10, lufs=-33)
def hall(rng: k.Rng) -> k.Signal:
    """Ventilation in a very large room. The stage lamps tick as they cool."""
    return k.mix(air(rng, 13, 60, 700), 0.2 * air(rng, 13, 195, 245, 0), 0.03 * air(rng, 13, 1500, 7000))


@k.bed("yinian.court", 11, "yinian.root yinian.fifth yinian.ninth", every=3.5, lufs=-38)
def court(rng: k.Rng) -> k.Signal:
    """The inside of a piano with its dampers lifted. The case breathes, and open strings swell in turn."""
    return k.mix(air(rng, 11, 65, 240, -2), 0.4 * air(rng, 11, 200, 1600, -5))


def sympathy(rng: k.Rng, notes: str) -> k.Signal:
    """Nobody struck them, so each partial comes and goes by itself."""
    partials = (
        k.tone(k.hz(note) * n, 7) * k.wander(rng, 7, 0.4) ** 2 / n**1.3
        for note in notes.split()
        for n in range(1, 9)
    )
    return k.fade(k.mix(*partials), 2.8, 3.6)


@k.event("yinian.root", -33)
def root(rng: k.Rng) -> k.Signal:
    return sympathy(rng, "D2 D3")


@k.event("yinian.fifth", -34)
def fifth(rng: k.Rng) -> k.Signal:
    return sympathy(rng, "A2 A3")


@k.event("yinian.ninth", -39)
def ninth(rng: k.Rng) -> k.Signal:
    return sympathy(rng, "E4 A4")
