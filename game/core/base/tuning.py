"""Building blocks for the checked shape of a file in config/games/."""

from typing import Annotated

from msgspec import Meta, Struct

Seconds = Annotated[float, Meta(ge=0, le=3600)]
Span = Annotated[float, Meta(ge=0.01, le=3600)]
Share = Annotated[float, Meta(ge=0, le=1)]
Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Tally = Annotated[int, Meta(ge=0, le=10**15)]  # what play adds up to


class Tuned(Struct, frozen=True, forbid_unknown_fields=True):
    """A table of numbers, all of them required."""
