"""One way to par, with the questions that ideas ask about it."""

from collections import Counter
from collections.abc import Callable
from functools import cached_property

from game.core.base.cells import Cell
from game.games.arrows import rules
from game.games.arrows.pieces import KIND, MIRRORS, OPEN, WAY, Kind
from game.games.arrows.rules import Shot


class Solution:
    """An arrow stays in its cell until it flies, so the cell is its name."""

    def __init__(self, shots: list[Shot]) -> None:
        self.shots, self.board = shots, shots[0].before
        self.when = {cell: turn for turn, shot in enumerate(shots) for cell in shot.flown}
        self.turns = Counter(cell for shot in shots for cell in shot.turned)
        self.strikes = [shot for shot in shots if shot.flown[1:]]
        self.stones = [shot for shot in shots if shot.end == "settled"]

    @cached_property
    def opening(self) -> dict[Cell, Shot]:
        """What each arrow would do if it went first."""
        return {cell: rules.aim(self.board, cell) for cell in self.when}

    @cached_property
    def free(self) -> list[Cell]:
        return [cell for cell, shot in self.opening.items() if shot.end != "blocked"]

    def kind(self, cell: Cell) -> Kind | None:
        return KIND.get(rules.at(self.board, cell))

    def shot(self, cell: Cell) -> Shot:
        return self.shots[self.when[cell]]

    def beside(self, cell: Cell) -> list[Cell]:
        return [each for each in rules.neighbours(cell, len(self.board)) if each in self.when]

    def facing(self, cell: Cell) -> bool:
        """Whether it and another arrow block each other at the start."""
        other = self.opening[cell].blocker
        return other in self.opening and self.opening[other].blocker == cell

    def busiest(self, passed: Callable[[Shot], list[Cell]]) -> int:
        """The most launches that pass any one mirror, or gate."""
        return max(Counter(cell for shot in self.shots for cell in set(passed(shot))).values(), default=0)

    def entries(self, passed: Callable[[Shot], list[Cell]]) -> set[tuple[Cell, int]]:
        """Each mirror, or gate, with each way that an arrow comes into it."""
        return {(cell, shot.way(shot.path.index(cell) - 1)) for shot in self.shots for cell in passed(shot)}


def bends(shot: Shot) -> list[Cell]:
    return [cell for index, cell in enumerate(shot.path) if shot.met(index) in MIRRORS]


def gates(shot: Shot) -> list[Cell]:
    return [cell for index, cell in enumerate(shot.path) if shot.met(index) == OPEN]


def before_the_strike(shot: Shot, cells: list[Cell]) -> bool:
    return any(shot.path.index(cell) < shot.path.index(shot.flown[-1]) for cell in cells)


def swerve(shot: Shot) -> int:
    """Quarter turns between its first step and its last."""
    return (shot.way(len(shot.path) - 2) - shot.way(0)) % 4


def moves(stone: Shot) -> bool:
    return stone.path[-1] != stone.flown[-1]


def stopper(shot: Shot) -> str:
    return rules.at(shot.before, shot.blocker) if shot.blocker else ""


def is_arrow(mark: str) -> bool:
    return mark in WAY
