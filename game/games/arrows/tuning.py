"""The shape of config/games/arrows.toml, which says what each number means."""

from typing import Annotated

from msgspec import Meta

from game.core.base.faults import Message, Unfit
from game.core.base.tuning import Count, Span, Tuned
from game.games.arrows.rules import SIZES, Rows, flaw

Size = Annotated[int, Meta(ge=SIZES[0], le=SIZES[-1])]
Some = Annotated[int, Meta(ge=1, le=99)]
Share = Annotated[float, Meta(ge=0.1, le=1)]
Limits = tuple[Count, Count, Count]


class Recipe(Tuned, frozen=True):
    size: Size
    arrows: Some
    waves: Some
    free: Some

    def __post_init__(self) -> None:
        if not self.waves <= self.arrows <= self.size**2:
            raise Unfit(
                Message(
                    "`arrows` must be at least `waves`, and fit on the board",
                    "arrows 不能小于 waves，也不能超过棋盘的格数",
                )
            )


class Endless(Tuned, frozen=True):
    first_size: Size
    last_size: Size
    levels_a_size: Some
    fill: Share
    first_waves: Some
    more_waves: Count
    deepest: Share
    free: Some

    def recipe(self, level: int) -> Recipe:
        size = min(self.last_size, self.first_size + (level - 1) // self.levels_a_size)
        arrows = max(1, round(self.fill * size**2))
        waves = min(self.first_waves + self.more_waves * (level - 1), max(1, round(self.deepest * arrows)))
        return Recipe(size, arrows, waves, self.free)


class Grades(Tuned, frozen=True):
    picture: Limits
    dark: Limits

    def __post_init__(self) -> None:
        if any(list(limits) != sorted(limits) for limits in (self.picture, self.dark)):
            raise Unfit(
                Message("the times for S, A and B must be in rising order", "S、A、B 的时间必须从小到大")
            )


class Tuning(Tuned, frozen=True):
    mistakes: Annotated[int, Meta(ge=1, le=9)]
    patience: Annotated[float, Meta(ge=1, le=3600)]
    hint_cost: Count
    flight: Span
    authored: tuple[Rows, ...]
    generated: tuple[Recipe, ...]
    grades: Grades
    daily: Recipe
    endless: Endless

    def __post_init__(self) -> None:
        if not self.levels:
            raise Unfit(
                Message("`authored` and `generated` hold no level", "authored 和 generated 里一关也没有")
            )
        for number, board in enumerate(self.authored, 1):
            if why := flaw(board):
                raise Unfit(Message(f"authored level {number} ", f"authored 的第 {number} 关").then(why))

    @property
    def levels(self) -> int:
        return len(self.authored) + len(self.generated)
