"""Levels, moves and scoring."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from random import Random
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from game.core.base.cells import Cell
from game.core.base.tuning import Tally
from game.games.match3 import board as boards
from game.games.match3.board import ANIMALS, STONE, Match
from game.games.match3.tuning import Tuning

Number = Annotated[int, Meta(ge=1, le=10**15)]
Standing = Literal["won", "lost", "stuck", "open"]


def target(tuning: Tuning, level: int) -> int:
    goal = tuning.target
    if (level - 1) * math.log(goal.growth) > math.log(goal.most):  # long before the power would overflow
        return goal.most
    return min(goal.most, round(goal.first * goal.growth ** (level - 1)))


def moves(tuning: Tuning, level: int) -> int:
    return max(tuning.moves.least, tuning.moves.first - (level - 1) // tuning.moves.levels_per_loss)


def animals(tuning: Tuning, level: int) -> str:
    return ANIMALS if level >= tuning.fox_level else ANIMALS[:-1]


def points(tuning: Tuning, runs: Iterable[Match]) -> int:
    return sum(tuning.points.runs[min(len(run.cells), 5) - 3] for run in runs)


class Blast(NamedTuple):
    """A special going off."""

    piece: str
    origin: Cell
    cells: Sequence[Cell]


class Wave(NamedTuple):
    """What is cleared together, and the fall that follows. Only the Quest's have more than runs."""

    runs: list[Match]
    points: int
    gone: Collection[Cell]
    after: str
    origins: dict[Cell, int]  # the row that each piece which moved came from
    blasts: Sequence[Blast] = ()
    made: Mapping[Cell, str] = {}  # specials, where they were before the fall
    gains: Mapping[str, Sequence[Cell]] = {}  # by the names that goals have


class Position(Struct):
    """A level as it stands, in any mode."""

    number: Number
    board: str
    moves: Tally
    score: Tally = 0


class Level(Position):
    @classmethod
    def deal(cls, tuning: Tuning, number: int, random: Random) -> "Level":
        stones = random.randint(0, min(number - 1, tuning.most_stones))
        return cls(number, boards.deal(stones, animals(tuning, number), random), moves(tuning, number))

    @property
    def stones(self) -> int:
        return self.board.count(STONE)

    def swap(self, tuning: Tuning, a: Cell, b: Cell, random: Random) -> list[Wave]:
        """Play a swap to its end. One that makes no run has no waves, and changes nothing."""
        if boards.distance(a, b) != 1 or STONE in (self.board[boards.index(cell)] for cell in (a, b)):
            return []
        board, waves = boards.swapped(self.board, a, b), list[Wave]()
        while runs := boards.runs(board):
            gone = {cell for run in runs for cell in run.cells}
            board, origins = boards.collapse(board, gone, animals(tuning, self.number), random)
            worth = points(tuning, runs) + (tuning.points.wave if waves else 0)
            waves.append(Wave(runs, worth, gone, board, origins))
        if waves:
            self.board, self.moves = board, self.moves - 1
            self.score += sum(wave.points for wave in waves)
        return waves

    def outcome(self, tuning: Tuning) -> Standing:
        if self.score >= target(tuning, self.number):
            return "won"
        if not self.moves:
            return "lost"
        return "open" if boards.swaps(self.board) else "stuck"

    def shuffle(self, tuning: Tuning, random: Random, stones_too: bool = False) -> None:
        self.board = boards.shuffled(self.board, animals(tuning, self.number), random, stones_too)
