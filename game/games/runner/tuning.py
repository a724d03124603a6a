"""The shape of config/games/runner.toml, which says what each number means."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import astuple

from game.core.tuning import Count, Numbers, Seconds, Span

Amount = Annotated[float, Meta(ge=0, le=1000)]
Speed = Annotated[float, Meta(ge=0.1, le=1000)]
Share = Annotated[float, Meta(ge=0, le=1)]


class Gap(Numbers, frozen=True):
    first: Span
    shrink: Amount
    least: Span

    def after(self, time: float) -> float:
        return max(self.least, self.first - self.shrink * time)


class Lead(Numbers, frozen=True):
    distance: Amount
    least: Span


class Odds(Numbers, frozen=True):
    drop: Count
    star: Count
    shield: Count
    magnet: Count
    heart: Count

    def __post_init__(self) -> None:
        if not any(astuple(self)):
            raise ValueError("at least one kind of treasure needs odds above 0")


class Stream(Numbers, frozen=True):
    top_speed: Speed
    drop: Count
    star: Count
    magnet: Span
    lead: Span
    chance: Share
    gap: Gap
    odds: Odds


class Lesson(Numbers, frozen=True):
    approach: Span
    tries: Annotated[int, Meta(ge=1)]


class Tuning(Numbers, frozen=True):
    lives: Annotated[int, Meta(ge=1, le=9999)]
    speed: Speed
    acceleration: Amount
    points: Amount
    duration: Span
    window: Span
    air: Share
    stretch: Seconds
    resume: Seconds
    music: tuple[Amount, Amount]
    gap: Gap
    lead: Lead
    stream: Stream
    lesson: Lesson

    def __post_init__(self) -> None:
        for name, gap in (("gap", self.gap), ("stream.gap", self.stream.gap)):
            if gap.least <= self.window:
                raise ValueError(
                    f"{name}.least ({gap.least}) must be longer than window ({self.window}), "
                    "or one window would have to cover two obstacles"
                )
            if gap.first < max(gap.least, self.lead.least):
                raise ValueError(
                    f"{name}.first ({gap.first}) must be at least {name}.least ({gap.least}) and lead.least "
                    f"({self.lead.least}), as gaps only shrink and the first obstacle must be heard in full"
                )
        if min(self.lead.least, self.lesson.approach) <= self.window:
            raise ValueError(
                f"lead.least ({self.lead.least}) and lesson.approach ({self.lesson.approach}) must be longer "
                f"than window ({self.window}), or the mark would sound before its obstacle"
            )
