"""Timing marks. The game raises the last ones by up to a fifth, so they differ by more than pitch."""

from collections.abc import Callable

from game.studio.sounds import kit as k
from game.studio.sounds.kit.recipes import Maker


def tick(name: str, lufs: float = -24) -> Callable[[Maker], Maker]:
    return k.recipe(f"meteors.tick.{name}", lufs=lufs, send=k.NEARLY_DRY)


def struck(rng: k.Rng, partials: list[tuple[float, float]], contact: float) -> k.Signal:
    """From the (frequency, strength) of each. `contact` is the top of the click that opens it."""
    ring = k.decay(k.mix(*(gain * k.tone(pitch, 0.055) for pitch, gain in partials)), db=20)
    return k.mix(ring, 1.2 * k.burst(rng, 0.012, contact / 8, contact))


@tick("level")
def level(rng: k.Rng) -> k.Signal:
    return struck(rng, [(k.hz("D6"), 1), (k.hz("D6") * 2.4, 0.25)], 9000)


@tick("up")
def up(rng: k.Rng) -> k.Signal:
    return struck(rng, [(k.hz("A7"), 1), (5380, 0.5), (8200, 0.4)], 14_000)


@tick("down", -25)
def down(rng: k.Rng) -> k.Signal:
    return struck(rng, [(k.hz("D4"), 1), (470, 0.6), (760, 0.35)], 3500)


@tick("left", -25)
def left(rng: k.Rng) -> k.Signal:
    """One snap, with no pitch."""
    return k.decay(k.drive(k.noise(rng, 0.04, 900, 4500), 4), db=14)


@tick("right")
def right(rng: k.Rng) -> k.Signal:
    """Two reedy pips."""
    pip = k.fade(k.tone(k.hz("A5"), 0.014, [1, 0.7, 0.9, 0.5, 0.4, 0.3, 0.2]), 0.0005, 0.006)
    return k.mix(pip, (0.044, pip))


@tick("ahead")
def ahead(rng: k.Rng) -> k.Signal:
    """A held fifth: the only mark that doesn't die away."""
    return k.fade(k.tone(k.hz("E6"), 0.058, [1, 0, 0.2]) + 0.8 * k.tone(k.hz("B6"), 0.058), 0.002, 0.008)
