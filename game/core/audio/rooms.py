"""The rooms that a listener can be in: config/rooms.toml, checked."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated

from msgspec import Meta

from game import assets
from game.core.base.files import read_toml
from game.core.base.tuning import Share, Tuned


class RoomData(Tuned, frozen=True):
    """config/rooms.toml says what each number means. The bounds are within those of EFX's reverb."""

    decay: Annotated[float, Meta(ge=0.1, le=20)]
    treble_decay: Annotated[float, Meta(ge=0.1, le=2)]
    reach: Annotated[float, Meta(ge=0.5, le=100)]
    size: Annotated[float, Meta(ge=1, le=100)]
    brightness: Share
    diffusion: Share
    early: Share
    murk: Share = 0.0


@cache
def rooms() -> Mapping[str, RoomData]:
    return read_toml(assets.CONFIG / "rooms.toml", dict[str, RoomData])
