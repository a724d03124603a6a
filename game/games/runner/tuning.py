"""The shape of config/games/runner.toml, which says what each number means."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import astuple

from game.core.base.faults import Message, Unfit
from game.core.base.tuning import Count, Seconds, Share, Span, Tuned

Amount = Annotated[float, Meta(ge=0, le=1000)]
Speed = Annotated[float, Meta(ge=0.1, le=1000)]
Lives = Annotated[int, Meta(ge=1, le=9999)]


class Gap(Tuned, frozen=True):
    first: Span
    shrink: Amount
    least: Span

    def after(self, time: float) -> float:
        return max(self.least, self.first - self.shrink * time)


class Lead(Tuned, frozen=True):
    distance: Amount
    least: Span


class Odds(Tuned, frozen=True):
    drop: Count
    star: Count
    shield: Count
    magnet: Count
    heart: Count

    def __post_init__(self) -> None:
        if not any(astuple(self)):
            raise Unfit(
                Message("at least one kind of treasure needs odds above 0", "至少要有一种宝物的几率大于 0")
            )


class Stream(Tuned, frozen=True):
    top_speed: Speed
    drop: Count
    star: Count
    perfect: Count
    magnet: Span
    lead: Span
    chance: Share
    reach: Annotated[float, Meta(ge=10, le=120)]
    top_tempo: Annotated[float, Meta(ge=1, le=3)]
    ramp: Span
    gap: Gap
    odds: Odds


class Otter(Tuned, frozen=True):
    chase: Span
    shake: Annotated[int, Meta(ge=1, le=100)]
    theft: Count


class Prices(Tuned, frozen=True):
    coat: Count
    bell: Count
    soap: Count
    paddle: Count


class Descent(Tuned, frozen=True):
    lives: Lives
    speed: Speed
    help_lives: Annotated[int, Meta(ge=0, le=99)]
    help_speed: Annotated[float, Meta(ge=0.1, le=1)]
    prices: Prices


class Lesson(Tuned, frozen=True):
    approach: Span
    tries: Annotated[int, Meta(ge=1)]


class Tuning(Tuned, frozen=True):
    lives: Lives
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
    otter: Otter
    descent: Descent
    lesson: Lesson

    def __post_init__(self) -> None:
        for name, gap in (("gap", self.gap), ("stream.gap", self.stream.gap)):
            if gap.least <= self.window:
                raise Unfit(
                    Message(
                        f"{name}.least ({gap.least}) must be longer than window ({self.window}), "
                        "or one window would have to cover two obstacles",
                        f"{name}.least ({gap.least}) 必须大于 window ({self.window})",
                    )
                )
            if gap.first < max(gap.least, self.lead.least):
                raise Unfit(
                    Message(
                        f"{name}.first ({gap.first}) must be at least {name}.least ({gap.least}) and "
                        f"lead.least ({self.lead.least}), as gaps only shrink and the first obstacle must be "
                        "heard in full",
                        f"{name}.first ({gap.first}) 不能小于 {name}.least 和 lead.least",
                    )
                )
        if min(self.lead.least, self.lesson.approach) <= self.window:
            raise Unfit(
                Message(
                    f"lead.least ({self.lead.least}) and lesson.approach ({self.lesson.approach}) must be "
                    f"longer than window ({self.window}), or the mark would sound before its obstacle",
                    f"lead.least 和 lesson.approach 都必须大于 window ({self.window})",
                )
            )
