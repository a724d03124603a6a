"""The decorator that turns a function into a sound."""

from collections.abc import Callable
from dataclasses import dataclass

from game.core.content.manifest import Bus
from game.studio.sounds.kit.signals import Rng, Signal

Maker = Callable[[Rng], Signal]

USUAL_LUFS = {"effects": -22.0, "music": -28.0, "ambience": -32.0}  # speech, at -18, must stay clear


@dataclass(frozen=True)
class Recipe:
    id: str
    make: Maker
    bus: Bus
    loop: float
    takes: int
    lufs: float


RECIPES: dict[str, Recipe] = {}


def recipe(
    sound_id: str, *, bus: Bus = "effects", loop: float = 0, takes: int = 1, lufs: float | None = None
) -> Callable[[Maker], Maker]:
    """Register `<group>.<name>`. `loop` is the loop's length in seconds. Each take gets its own seed."""

    def register(make: Maker) -> Maker:
        if sound_id in RECIPES:
            raise ValueError(f"{sound_id} has two recipes")
        RECIPES[sound_id] = Recipe(sound_id, make, bus, loop, takes, lufs or USUAL_LUFS[bus])
        return make

    return register
