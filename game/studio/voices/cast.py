"""Who speaks in which voice, as config/cast.toml fixes it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game import assets
from game.core.base.files import convert, read_table
from game.studio.voices.audio import Effect

Blend = dict[str, Annotated[float, Meta(gt=0)]]  # stock voices and their weights
Model = Literal["quantised", "full"]


class Voice(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    blend: Annotated[Blend, Meta(min_length=1)]
    timbre: Blend = {}  # replaces the blend's timbre and keeps its way of speaking
    speed: Annotated[float, Meta(ge=0.5, le=2)] = 1.0
    pitch: Annotated[float, Meta(ge=70, le=400)] | None = None  # Hz at the middle of the voice
    lilt: Annotated[float, Meta(ge=0.3, le=2)] = 1.0  # how far the pitch moves
    size: Annotated[float, Meta(ge=0.8, le=1.2)] = 1.0  # of the throat: under 1 is younger
    model: Model = "quantised"  # the full one is slower, and is better in Chinese only


class Role(Struct, frozen=True, forbid_unknown_fields=True):
    about: str
    zh: Voice
    en: Voice
    effect: Effect = "none"


def read_cast() -> dict[str, Role]:
    """By `who`: "guide", or "linxia.mum" for a story's speaker."""
    path = assets.CONFIG / "cast.toml"
    return {who: convert(role, Role, f"{path.name}: {who}") for who, role in read_table(path).items()}
