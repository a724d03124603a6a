"""The decorator that turns a function into a sound."""

from collections.abc import Callable
from dataclasses import dataclass

from game.core.content.manifest import Bus
from game.studio.sounds.kit.signals import Rng, Signal

Maker = Callable[[Rng], Signal]

# Speech, at -18, must stay clear.
USUAL_LUFS = {"effects": -22.0, "interface": -22.0, "music": -28.0, "ambience": -32.0}
NEARLY_DRY = 0.03  # the send of a cue that is located against the clock: a room flattens its approach
CLOSE = 0.4  # of a piece on a board, which is told from its neighbours by its place
OWN_ROOM = 0.0  # of a fanfare with reverb in it, which is never placed


@dataclass(frozen=True)
class Recipe:
    id: str
    make: Maker
    bus: Bus
    loop: float
    takes: int
    lufs: float
    send: float
    layers: tuple[str, ...]
    events: tuple[str, ...]
    every: float
    scored: bool


RECIPES: dict[str, Recipe] = {}


def recipe(
    sound_id: str,
    *,
    bus: Bus = "effects",
    loop: float = 0,
    takes: int = 1,
    lufs: float | None = None,
    send: float = 1.0,
    layers: tuple[str, ...] = (),
    events: tuple[str, ...] = (),
    every: float = 0.0,
    scored: bool = False,
) -> Callable[[Maker], Maker]:
    """Register `<group>.<name>`. `loop` is the loop's length in seconds. Each take gets its own seed.

    `send`, `layers`, `events` and `every` go into the manifest. `scored` is for `band.piece`.
    """

    def register(make: Maker) -> Maker:
        if sound_id in RECIPES:
            raise ValueError(f"{sound_id} has two recipes")
        level = lufs or USUAL_LUFS[bus]
        RECIPES[sound_id] = Recipe(
            sound_id, make, bus, loop, takes, level, send, layers, events, every, scored
        )
        return make

    return register


def bed(
    sound_id: str, seconds: float, events: str, every: float, lufs: float = -32
) -> Callable[[Maker], Maker]:
    """A steady ambience, and the events that come over it: "foley.cough" stands for "foley.event.cough"."""
    ids = tuple(name.replace(".", ".event.") for name in events.split())
    return recipe(sound_id, bus="ambience", loop=seconds, lufs=lufs, events=ids, every=every)


def event(name: str, lufs: float, takes: int = 3) -> Callable[[Maker], Maker]:
    """What a bed names in its events. It is dry, since it is placed in a live room."""
    return recipe(name.replace(".", ".event."), bus="ambience", takes=takes, lufs=lufs)
