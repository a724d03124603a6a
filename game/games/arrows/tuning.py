"""The shape of config/games/arrows.toml, which says what each number means."""

from datetime import date
from typing import Annotated

from msgspec import Meta

from game.core.base.faults import Message, Unfit
from game.core.base.tuning import Count, Span, Tuned
from game.games.arrows.pieces import MOST_MIRRORS, Kind
from game.games.arrows.rules import SIZES, Rows, flaw

Size = Annotated[int, Meta(ge=SIZES[0], le=SIZES[-1])]
Some = Annotated[int, Meta(ge=1, le=99)]
Share = Annotated[float, Meta(ge=0.1, le=1)]
Patience = Annotated[float, Meta(ge=1, le=3600)]
Limits = tuple[Count, Count, Count]

MOST_ARROWS = 12  # in a puzzle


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


class PuzzleRecipe(Tuned, frozen=True):
    size: Annotated[int, Meta(ge=4, le=6)]
    arrows: Annotated[int, Meta(ge=4, le=MOST_ARROWS)]
    pieces: Annotated[dict[Kind, Annotated[int, Meta(ge=1, le=4)]], Meta(min_length=1)]
    grade: Count
    luck: Annotated[float, Meta(gt=0, le=1)]

    def __post_init__(self) -> None:
        mirrors = self.pieces.get("mirror", 0)
        fixed = mirrors + self.pieces.get("gate", 0)
        special, room = sum(self.pieces.values()) - fixed, self.size**2 * 3 // 4
        if special > self.arrows or self.arrows + fixed > room or mirrors > MOST_MIRRORS:
            raise Unfit(
                Message(
                    f"`pieces` must fit within `arrows` and {room} cells; {MOST_MIRRORS} mirrors at most",
                    f"pieces 里的箭不能多于 arrows，总共不能超过 {room} 格，镜子最多 {MOST_MIRRORS} 面",
                )
            )


class Puzzles(Tuned, frozen=True):
    patience: Patience
    effort: Count
    each_rung: Some
    ladder: Annotated[tuple[PuzzleRecipe, ...], Meta(min_length=1)]

    def daily(self, day: date) -> PuzzleRecipe:
        return self.ladder[day.weekday() % len(self.ladder)]

    def endless(self, level: int) -> PuzzleRecipe:
        """Up the ladder, and then round and round its upper half."""
        rung, upper = (level - 1) // self.each_rung, self.ladder[len(self.ladder) // 2 :]
        return self.ladder[rung] if rung < len(self.ladder) else upper[level % len(upper)]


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
    patience: Patience
    hint_cost: Count
    flight: Span
    authored: tuple[Rows, ...]
    generated: tuple[Recipe, ...]
    grades: Grades
    daily: Recipe
    endless: Endless
    puzzles: Puzzles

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
