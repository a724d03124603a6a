"""One go at a mode: its dice, what made it easier, and the record that it is up against."""

from collections.abc import Sequence
from random import Random
from typing import Generic

from msgspec.structs import replace

from game.core.content.phrases import Speech
from game.core.player.records import R, RecordKey, Records
from game.core.script.stage import Stage

DAILY = "daily"  # begins the name of a mode that is the same for everyone, with records kept by the day


class Attempt(Generic[R]):
    def __init__(self, stage: Stage, save: Records[R], mode: str) -> None:
        self.stage, self.mode, self._save = stage, mode, save
        self.day = stage.session.today() if mode.startswith(DAILY) else None
        self.random = Random(f"{self.day} {stage.game}") if self.day else stage.random
        self.key = RecordKey(mode, day=self.day)
        # Why it sets no record, if it doesn't.
        self.void: Speech | None = "common.result.practice" if stage.practice else None
        self.is_record = False
        self.beaten: R | None = None  # by that record

    @property
    def best(self) -> R | None:
        return self._save.best(self.key)

    @property
    def caveat(self) -> Sequence[Speech]:
        """To say as it begins."""
        return ["common.practice.begins"] if self.stage.practice else []

    def follow_speed(self, slowest: float = 1.0) -> None:
        """For a timed game: it is filed under the slowest speed that it has used."""
        speed = round(100 * min(slowest, self.stage.settings["game.speed"]))
        self.key = replace(self.key, speed=min(speed, self.key.speed))

    def use(self, aid: str) -> None:
        self.key = replace(self.key, aids=self.key.aids | {aid})

    def enter(self, record: R) -> None:
        """Keep a result if it is the best. A game that goes on may enter a better one later."""
        best = self.best
        if not self.void and self._save.enter(self.key, record):
            self.is_record, self.beaten = True, self.beaten if self.is_record else best
            self.stage.save(self._save)
