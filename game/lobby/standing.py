"""Where the player stands in each game, read from the saves alone, so that no game has to be imported."""

from collections.abc import Collection
from datetime import date
from functools import cached_property
from typing import Annotated, Any, Literal

from msgspec import Meta

from game import catalog
from game.core.base.tuning import Count, Tally
from game.core.content.phrases import Speech, duration, line
from game.core.kit.levels import Levels
from game.core.player.records import Record, Records
from game.core.script.session import Session


class Figures(Record, frozen=True):
    """Any game's record. Each game fills a few of the fields."""

    dodged: Count = 0
    score: Tally = 0
    points: Tally = 0
    stars: Count = 0
    grade: Literal["S", "A", "B", "C"] | None = None
    level: Count = 0
    seconds: Annotated[float, Meta(ge=0, le=1e9)] = 0

    @property
    def rank(self) -> tuple[float, ...]:
        return self.dodged, self.score, self.points, self.level, self.stars, -self.seconds

    def speech(self, daily: bool = False) -> Speech:
        if self.dodged:
            return line("lobby.standing.dodged", n=self.dodged)
        if self.stars:
            return line("campaign.stars.count", n=self.stars)
        if self.grade:
            return f"arrows.grade.{self.grade}"
        if self.level:
            return duration(self.seconds) if daily else line("lobby.standing.level", n=self.level)
        return line("lobby.standing.points", n=self.score or self.points)


class Glimpse(Records[Figures]):
    """Of a game's save, or a story's."""

    endings: frozenset[str] = frozenset()
    bookmark: Any = None


class Standing:
    def __init__(self, session: Session, game: catalog.Game) -> None:
        self._book, saves = session.book, session.saves("lobby")  # and not those of any practice
        self.game, self.save, self._profile = game, saves.peek(game.id, Glimpse), saves.profile
        self.levels = Levels(game.id, game.campaign) if game.campaign else None
        self.endings = min(len(self.save.endings), game.endings)

    @cached_property
    def stars(self) -> int:
        return self.levels.all_stars(self._profile) if self.levels else 0

    @property
    def played(self) -> bool:
        return self.save != Glimpse()

    @property
    def progress(self) -> float | None:
        if self.levels:
            return self.stars / self.levels.most_stars
        return self.endings / self.game.endings if self.game.endings else None

    def days(self, mode: str) -> Collection[date]:
        """On which a daily challenge was done."""
        return {key.day for key, _ in self.save.records if key.day and key.mode == mode}

    def best(self, mode: str | None = None, day: date | None = None) -> Figures | None:
        """At any speed, and with any aids."""
        found = (each for key, each in self.save.records if key.day == day and mode in (None, key.mode))
        return max(found, key=lambda each: each.rank, default=None)

    def summary(self) -> list[Speech]:
        """Its stars, record or endings."""
        parts: list[Speech] = ["lobby.standing.begun"] if self.save.bookmark else []
        if self.endings:
            parts.append(line("lobby.standing.endings", n=self.endings, count=self.game.endings))
        return [*parts, *self._stars(), *self._record(None)]

    def whereabouts(self) -> list[Speech]:
        """What a visit would go on with."""
        mode, levels = self.save.mode, self.levels
        if not (mode and self._book.find(name := f"{self.game.id}.mode.{mode}")):
            return self.summary()
        if levels and mode == levels.mode:
            number = levels.next(self._profile) or levels.numbers[-1]
            return [name, line("lobby.standing.level", n=number), *self._stars()]
        return [name, *self._record(mode)]

    def _stars(self) -> list[Speech]:
        return [line("campaign.stars.count", n=self.stars)] if self.stars else []

    def _record(self, mode: str | None) -> list[Speech]:
        return [line("lobby.standing.best", figure=best.speech())] if (best := self.best(mode)) else []


def standings(session: Session) -> dict[str, Standing]:
    return {game.id: Standing(session, game) for game in catalog.GAMES.values()}
