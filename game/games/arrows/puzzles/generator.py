"""Makes a puzzle by scattering a recipe's pieces, and keeping each small change that is no worse."""

import math
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from game.core.base.cells import Cell
from game.games.arrows import rules
from game.games.arrows.pieces import EMPTY, KIND, KINDS, PLAIN, SPINNERS, WAY
from game.games.arrows.puzzles.solver import Solver, Verdict, Work
from game.games.arrows.rules import Rows
from game.games.arrows.tuning import PuzzleRecipe

Fault = Callable[[Rows, Solver], float]  # how far a solved board is from some further wish; 0 if it meets it

SHUFFLE = 0.5  # the share of changes that move a piece as well as turning it
DRAWS = 3  # of places for a piece; more would huddle them together
ANY_ORDER = 10  # how far a board misses, if it has no wrong launch
JUDGING = 6  # steps of the solver that take as long as making a board and judging its solution


class Made(NamedTuple):
    miss: float  # 0 if it is all that was asked for
    board: Rows
    verdict: Verdict


def generate(recipe: PuzzleRecipe, random: Random, effort: int, fault: Fault | None = None) -> Work[Made]:
    """A board that meets the recipe; or, after `effort` steps, the nearest on which the order matters."""
    best = latest = None
    stale, patience = 0, 2 * math.isqrt(effort)  # changes that bring no gain, before it begins again
    while not best or (best.miss and effort > 0) or best.verdict.grade <= 1:
        if not latest or latest.miss == math.inf or stale > patience:
            latest, board = None, _scattered(recipe, random)
        else:
            board = _changed(latest.board, random)
        solver = Solver()
        verdict = yield from solver.solve(board)
        yield from [None] * JUDGING
        made = Made(_miss(recipe, board, verdict, solver, fault), board, verdict)
        effort -= len(solver.known) + JUDGING
        stale = 0 if not latest or made.miss < latest.miss else stale + 1
        latest = made if not latest or made.miss <= latest.miss else latest
        best = made if not best or made.miss < best.miss else best
    return best


def _miss(recipe: PuzzleRecipe, board: Rows, verdict: Verdict, solver: Solver, fault: Fault | None) -> float:
    if verdict.par is None:
        return math.inf
    too_easy = max(0, math.log(verdict.luck / recipe.luck)) + max(0, recipe.grade - verdict.grade) / 2
    return (
        too_easy
        + ANY_ORDER * (verdict.grade == 1)
        + len(idle(board, solver))
        + (fault(board, solver) if fault else 0)
    )


def idle(board: Rows, solver: Solver) -> list[Cell]:
    """What is only noise: a mirror or gate that the solution never passes, or a spinner that stands alone."""
    passed = {cell for shot in next(solver.solutions(board)) for cell in shot.path}
    return [
        (row, column)
        for row, marks in enumerate(board)
        for column, mark in enumerate(marks)
        if (mark in KIND and (row, column) not in passed)
        or (
            mark in SPINNERS
            and not any(rules.at(board, cell) in WAY for cell in rules.neighbours((row, column), len(board)))
        )
    ]


def _scattered(recipe: PuzzleRecipe, random: Random) -> Rows:
    pieces = [random.choice(KINDS[kind]) for kind, count in recipe.pieces.items() for _ in range(count)]
    pieces += random.choices(PLAIN, k=recipe.arrows - sum(mark in WAY for mark in pieces))
    marks = [EMPTY] * recipe.size**2
    for piece in pieces:
        marks[_somewhere(marks, random, vacant=True)] = piece
    return _rows(marks)


def _changed(board: Rows, random: Random) -> Rows:
    marks = list("".join(board))
    place = random.choice([place for place, mark in enumerate(marks) if mark != EMPTY])
    alike = KINDS[KIND[marks[place]]] if marks[place] in KIND else PLAIN
    if random.random() < SHUFFLE:
        other = _somewhere(marks, random, vacant=False)
        marks[place], marks[other] = marks[other], random.choice(alike)
    else:
        marks[place] = random.choice(alike.replace(marks[place], ""))
    return _rows(marks)


def _somewhere(marks: list[str], random: Random, vacant: bool) -> int:
    """Of a few places drawn, the nearest to the spinners and to the middle, where pieces meet."""
    size = math.isqrt(len(marks))
    hubs = [divmod(place, size) for place, mark in enumerate(marks) if mark in SPINNERS]
    hub = random.choice([*hubs, ((size - 1) / 2, (size - 1) / 2)])
    places = [place for place, mark in enumerate(marks) if mark == EMPTY or not vacant]
    return min(random.choices(places, k=DRAWS), key=lambda place: math.dist(divmod(place, size), hub))


def _rows(marks: list[str]) -> Rows:
    size = math.isqrt(len(marks))
    return tuple("".join(marks[start : start + size]) for start in range(0, len(marks), size))
