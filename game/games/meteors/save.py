"""What Blind Flight keeps between visits, and which record a flight is up against."""

import math
from datetime import date
from typing import Annotated

from msgspec import Meta, Struct

from game.core.base.tuning import Count
from game.core.script.stage import Stage
from game.games.meteors.rules import MODES

Tally = Annotated[int, Meta(ge=0)]


class Record(Struct, frozen=True):
    dodged: Count
    seconds: Annotated[float, Meta(ge=0, le=1e7)]
    day: date | None = None  # of a Daily flight


class Save(Struct):
    drilled: bool = False
    flights: Tally = 0
    explained: Tally = 0
    records: dict[str, Record] = {}


class Contest:
    """A mode, on a day if it is the Daily, under the easiest settings that the flight has used."""

    def __init__(self, stage: Stage, save: Save, mode: str) -> None:
        self.mode = mode
        self._stage, self._save = stage, save
        self._day = stage.session.today() if mode == "daily" else None
        self._name, self._slowest, self._called = mode, math.inf, False
        self.follow_settings()

    @property
    def name(self) -> str:
        return self._name if self._called or MODES[self.mode].ace else f"{self._name} without call-outs"

    @property
    def best(self) -> Record | None:
        record = self._save.records.get(self.name)
        return record if record and record.day == self._day else None

    def follow_settings(self) -> None:
        settings = self._stage.settings
        self._called |= settings["meteors.callouts"]
        if settings["game.speed"] < self._slowest:
            self._name, self._slowest = self._stage.record_name(self.mode), settings["game.speed"]

    def enter(self, dodged: int, seconds: float) -> bool:
        """Keep a flight if it is the best: by deflections, then by time. Says whether it was."""
        best, seconds = self.best, round(seconds, 3)
        wins = dodged > 0 and (not best or (dodged, seconds) > (best.dodged, best.seconds))
        if wins := wins and self._stage.sets_records:
            self._save.records[self.name] = Record(dodged, seconds, self._day)
        return wins
