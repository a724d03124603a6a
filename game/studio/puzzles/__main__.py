"""Has the game's own generator look for a board with each idea, and writes the levels' files."""

import argparse
from collections.abc import Iterator
from functools import partial
from itertools import islice
from random import Random

from game import assets
from game.games.arrows import rules
from game.games.arrows.pieces import SWUNG, TURNED
from game.games.arrows.puzzles.generator import Made, generate
from game.games.arrows.puzzles.solver import SPOILT, Solver, at_once
from game.games.arrows.rules import Rows
from game.games.arrows.tuning import PuzzleRecipe
from game.studio.puzzles.ideas import IDEAS, Idea
from game.studio.puzzles.solution import Solution

FOLDER = assets.CONFIG / "campaigns" / "puzzles"
EFFORT, TRIES = 150_000, 5  # steps of the solver in one search, and searches for a level
LUCK = {2: 0.5, 3: 0.25, 4: 0.1, 5: 0.05, 6: 0.02}  # the most, by grade, in the first twenty
LATER_LUCK = {3: 0.07, 4: 0.015, 5: 0.006}
LEAST_LUCK = 0.004
NO_IDEA = 4  # how far a board without its idea misses
CROWDED = 11  # pieces, from which a board has five rows


def recipe_for(number: int, idea: Idea) -> PuzzleRecipe:
    count = idea.arrows + idea.pieces.get("mirror", 0) + idea.pieces.get("gate", 0)
    luck = idea.luck or (LUCK if number <= 20 else LATER_LUCK).get(idea.grade, LEAST_LUCK)
    return PuzzleRecipe(4 + (count >= CROWDED), idea.arrows, idea.pieces, idea.grade, luck)


def by_rote(board: Rows) -> int | None:
    """The launches taken by always launching the first free arrow; None if that gets stuck."""
    launches = 0
    while free := rules.free(board):
        board, launches = rules.aim(board, free[0]).after, launches + 1
    return None if rules.arrows(board) else launches


def rotations(board: Rows) -> Iterator[Rows]:
    """They are the same puzzle, in another reading order."""
    for _ in range(4):
        yield board
        columns = zip(*reversed(board), strict=True)
        board = tuple("".join((TURNED | SWUNG).get(mark, mark) for mark in column) for column in columns)


def fault(idea: Idea, recipe: PuzzleRecipe, board: Rows, solver: Solver) -> float:
    verdict, first = at_once(solver.solve(board)), Solution(next(solver.solutions(board)))
    unused = ("spinner" in idea.pieces and not first.turns) + ("chain" in idea.pieces and not first.strikes)
    miss = max(0, verdict.grade - idea.grade) / 2 + unused + (SPOILT not in solver.known.values())
    if not idea.shown_by(first):
        return miss + NO_IDEA
    # There may be thousands of solutions, so all are tried only on a board that is otherwise good.
    tried = islice(solver.solutions(board), 1, 4 if miss or verdict.luck > recipe.luck else None)
    return miss + (not all(idea.shown_by(Solution(shots)) for shots in tried))


def search(number: int, idea: Idea) -> Made | None:
    recipe, random = recipe_for(number, idea), Random(idea.shown_by.__name__)
    for _ in range(TRIES):
        made = at_once(generate(recipe, random, EFFORT, partial(fault, idea, recipe)))
        for board in () if made.miss else rotations(made.board):
            if by_rote(board) != made.verdict.par:
                return made._replace(board=board)
    return None


def write(number: int, idea: Idea, made: Made) -> None:
    lines = [
        f"# {idea.shown_by.__doc__}",
        f'idea = "{idea.shown_by.__name__}"',
        f"par = {made.verdict.par}",
        f"grade = {made.verdict.grade}",
        "board = [",
        *(f"    '{row}'," for row in made.board),
        "]\n",
    ]
    (FOLDER / f"{number:02}.toml").write_text("\n".join(lines), "utf-8")


def main() -> None:
    numbers = range(1, len(IDEAS) + 1)
    parser = argparse.ArgumentParser(prog="python -m game.studio.puzzles", description=__doc__)
    parser.add_argument("levels", nargs="*", type=int, metavar="LEVEL", help="all without one")
    levels = parser.parse_args().levels or numbers
    if not set(levels) <= set(numbers):
        parser.error(f"the levels are 1 to {len(IDEAS)}")
    for number in levels:
        idea = IDEAS[number - 1]
        if made := search(number, idea):
            write(number, idea, made)
        outcome = f"luck {made.verdict.luck:.4f}" if made else "no board was found, so its file is unchanged"
        print(f"{number} {idea.shown_by.__name__}: {outcome}", flush=True)


if __name__ == "__main__":
    main()
