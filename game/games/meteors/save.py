"""What Blind Flight keeps between visits."""

from typing import Annotated

from msgspec import Meta

from game.core.base.tuning import Count
from game.core.player import records


class Record(records.Record, frozen=True):
    dodged: Count
    seconds: Annotated[float, Meta(ge=0, le=1e7)]

    @property
    def rank(self) -> tuple[float, ...]:
        return self.dodged, self.seconds


class Save(records.Records[Record]):
    upgrades: list[str] = []  # those chosen on the voyage
