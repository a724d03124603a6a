"""The shape of config/games/arrows.toml, which says what each number means."""

from typing import Annotated

from msgspec import Meta

from game.core.tuning import Count, Numbers, Span
from game.games.arrows.rules import SIZES, Rows, flaw

Size = Annotated[int, Meta(ge=SIZES[0], le=SIZES[-1])]
Some = Annotated[int, Meta(ge=1, le=99)]
Share = Annotated[float, Meta(ge=0.1, le=1)]
Limits = tuple[Count, Count, Count]


class Recipe(Numbers, frozen=True):
    size: Size
    arrows: Some
    waves: Some
    free: Some

    def __post_init__(self) -> None:
        if not self.waves <= self.arrows <= self.size**2:
            raise ValueError("`arrows` must be at least `waves`, and fit on the board")


class Endless(Numbers, frozen=True):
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


class Grades(Numbers, frozen=True):
    picture: Limits
    dark: Limits

    def __post_init__(self) -> None:
        if any(list(limits) != sorted(limits) for limits in (self.picture, self.dark)):
            raise ValueError("the times for S, A and B must be in rising order")


class Tuning(Numbers, frozen=True):
    mistakes: Annotated[int, Meta(ge=1, le=9)]
    patience: Annotated[float, Meta(ge=1, le=3600)]
    flight: Span
    authored: tuple[Rows, ...]
    generated: tuple[Recipe, ...]
    grades: Grades
    daily: Recipe
    endless: Endless

    def __post_init__(self) -> None:
        if not self.levels:
            raise ValueError("`authored` and `generated` hold no level")
        for number, board in enumerate(self.authored, 1):
            if why := flaw(board):
                raise ValueError(f"authored level {number} {why}")

    @property
    def levels(self) -> int:
        return len(self.authored) + len(self.generated)
