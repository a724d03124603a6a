"""A run through one mode's levels."""

from bisect import bisect_left
from datetime import date
from random import Random
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from game.core.base.cells import Cell
from game.core.base.tuning import Count
from game.games.arrows import rules
from game.games.arrows.generator import generate
from game.games.arrows.pieces import EMPTY
from game.games.arrows.rules import Rows, Shot
from game.games.arrows.tuning import Grades, Tuning

Sense = Literal["dark", "picture"]
Grade = Literal["S", "A", "B", "C"]
Elapsed = Annotated[float, Meta(ge=0, le=1e9)]

GRADES: tuple[Grade, ...] = get_args(Grade)


class Progress(Struct):
    mode: str = "classic"
    level: Count = 0
    layout: Rows = ()  # as the level began
    board: Rows = ()
    cursor: Cell = (0, 0)
    mistakes: Count = 0
    hints: Count = 0
    seconds: Elapsed = 0.0
    seen: Count = 0  # arrows that flew with the picture on
    unseen: Count = 0
    day: date | None = None

    @property
    def left(self) -> int:
        return len(rules.arrows(self.board))

    @property
    def sense(self) -> Sense:
        """How most of it was played, which decides the thresholds and the record that it is held to."""
        return "picture" if self.seen > self.unseen else "dark"

    @property
    def begun(self) -> bool:
        return self.level > 1 or self.seconds > 0 or self.board != self.layout

    def is_last(self, tuning: Tuning) -> bool:
        return self.mode == "daily" or (self.mode == "classic" and self.level >= tuning.levels)

    def advance(self, tuning: Tuning, random: Random) -> None:
        self.level += 1
        if self.mode == "daily":
            self.layout = generate(tuning.daily, random)
        elif self.mode == "endless":
            self.layout = generate(tuning.endless.recipe(self.level), random)
        elif self.level <= len(tuning.authored):
            self.layout = tuning.authored[self.level - 1]
        else:
            self.layout = generate(tuning.generated[self.level - len(tuning.authored) - 1], random)
        self.restart()

    def restart(self) -> None:
        """The timer and the hints belong to the run, and go on."""
        self.board, self.mistakes, self.cursor = self.layout, 0, rules.arrows(self.layout)[0]

    def launch(self, shot: Shot, seen: bool) -> None:
        if shot.end == "blocked":
            self.mistakes += 1
        else:
            self.board = shot.after
            self.seen, self.unseen = self.seen + seen, self.unseen + (not seen)

    def grade(self, grades: Grades) -> Grade:
        """By the whole seconds that the timer shows."""
        return GRADES[bisect_left(getattr(grades, self.sense), int(self.seconds))]

    def playable(self, tuning: Tuning) -> bool:
        """Whether a saved run makes sense, under today's numbers."""
        if rules.flaw(self.layout) or list(map(len, self.board)) != list(map(len, self.layout)):
            return False
        pairs = zip("".join(self.board), "".join(self.layout), strict=True)
        return (
            all(mark in (laid, EMPTY) for mark, laid in pairs)
            and all(0 <= index < len(self.layout) for index in self.cursor)
            and self.level >= 1
            and bool(self.left or not self.is_last(tuning))
            and (self.mode != "classic" or self.level <= tuning.levels)
        )


def stopwatch(seconds: float) -> str:
    return "{:02}:{:02}".format(*divmod(int(seconds), 60))
