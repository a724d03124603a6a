"""Proves a board, finds its par, grades it and gives its hints, by trying every order of launches.

Each launch that flies removes an arrow, so no board comes round again, and each is worked out only once.

A board's grade is how far ahead one must think. An arrow that could fly now, but would cost par, has to
wait, and to see why, one must look as far as its proper turn. The grade is the longest such look, in
launches, on the easiest way to par.
"""

import math
from collections.abc import Generator, Iterator, Mapping
from typing import NamedTuple, TypeVar

from game.core.base.cells import Cell
from game.games.arrows.pieces import WAY
from game.games.arrows.rules import EDGE, Flat, Rows, Shot, aim, flatten, fly

T = TypeVar("T")
Work = Generator[None, None, T]  # it pauses after every small step, so that a caller can spread it over ticks


class Verdict(NamedTuple):
    par: int | None  # the fewest launches that clear it; None if none do
    grade: int
    luck: float  # the chance of par, for one who launches any arrow that is not blocked
    best: tuple[int, ...]  # the launches that keep to par, the easiest first
    turns: Mapping[int, int]  # for each arrow, the earliest launch at which it can go without losing par


CLEARED, SPOILT = Verdict(0, 0, 1.0, (), {}), Verdict(None, 0, 0.0, (), {})


class Solver:
    def __init__(self) -> None:
        self.known: dict[Flat, Verdict] = {}

    def solve(self, board: Rows) -> Work[Verdict]:
        flat = flatten(board)
        places = [place for place, mark in enumerate(flat) if mark in WAY]
        return self.known.get(flat) or (yield from self._explore(flat, places))

    def best(self, board: Rows) -> list[Cell]:
        """Of a board that has been solved, or that follows from one."""
        flat = flatten(board)
        return [divmod(place, flat.index(EDGE) + 1) for place in self.known[flat].best]

    def solutions(self, board: Rows) -> Iterator[list[Shot]]:
        """Every way to par, likewise. The first is the one that the hints give."""
        if self.known[flatten(board)] is CLEARED:
            yield []
        for cell in self.best(board):
            shot = aim(board, cell)
            yield from ([shot, *rest] for rest in self.solutions(shot.after))

    def _explore(self, flat: Flat, places: list[int]) -> Work[Verdict]:
        """`places` are those of its arrows."""
        yield
        known, outcomes = self.known, []
        for place in places:
            after, _, flown, _ = fly(flat, place)
            if after and after not in known:
                yield from self._explore(after, [each for each in places if each not in flown])
            if after:
                outcomes.append((flown, known[after]))
        known[flat] = verdict = _judged(outcomes) if places else CLEARED
        return verdict


def _judged(outcomes: list[tuple[list[int], Verdict]]) -> Verdict:
    """A board, from the arrows that each launch would take and what it would leave."""
    if not (pars := [after.par for _, after in outcomes if after.par is not None]):
        return SPOILT
    par, right, wrong, luck = min(pars), [], [], 0.0
    turns: dict[int, int] = {}
    for flown, after in outcomes:
        if after.par != par:
            wrong.append(flown[0])
            continue
        right.append((after.grade, flown[0]))
        luck += after.luck / len(outcomes)
        for place, turn in after.turns.items():
            if turn < turns.get(place, math.inf):
                turns[place] = turn + 1
        turns |= dict.fromkeys(flown, 1)
    right.sort()
    grade = max(1, right[0][0], *(turns[place] for place in wrong))
    return Verdict(par + 1, grade, luck, tuple(place for _, place in right), turns)


def at_once(work: Work[T]) -> T:
    """For tools and tests, which have no tick to keep."""
    try:
        while True:
            next(work)
    except StopIteration as done:
        result: T = done.value
        return result
