"""Boards that are solvable by construction.

The cells are chosen first. They are then taken off one at a time, and each is given a direction in which
no remaining cell lies. Some cell always has one, and that order solves the board. Choosing a way out
through cells that left late makes an arrow wait for them, which is how the depth is steered.
"""

from collections.abc import Iterator
from itertools import product
from random import Random

from game.core.base.cells import Cell
from game.games.arrows.pieces import EMPTY, WAY
from game.games.arrows.rules import STEPS, Difficulty, Rows
from game.games.arrows.tuning import Recipe

ORDER = "^v<>"  # in which the dice are rolled for them, so it is part of every daily board
EFFORT = 7_000  # arrows times size, over all attempts: it bounds the time that an impossible recipe takes
ECHO = 1.5  # in waves, the cost of following an arrow that points the same way; whole rows alike are dull
CHANCE = 1.2  # in waves, how far luck sways each choice


def generate(recipe: Recipe, random: Random) -> Rows:
    """A board with the recipe's waves and at most its free arrows; failing that, the nearest found."""
    attempts = []
    for _ in range(max(1, EFFORT // (recipe.arrows * recipe.size))):
        board, made = _attempt(recipe, random)
        miss = abs(made.waves - recipe.waves) + max(0, made.free - recipe.free)
        if not miss:
            return board
        attempts.append((miss, board))
    return min(attempts)[1]


def _attempt(recipe: Recipe, random: Random) -> tuple[Rows, Difficulty]:
    size = recipe.size
    waiting = set(random.sample(list(product(range(size), repeat=2)), recipe.arrows))
    marks: dict[Cell, str] = {}
    waves: dict[Cell, int] = {}
    exits: dict[tuple[str, int], tuple[Cell, int, float]] = {}  # by direction and line: who, wave and cost

    def survey(arrow: str, line: int) -> None:
        """Walk in from the edge, to the one waiting cell that could leave by it."""
        edge = 0 if arrow in "^<" else size - 1
        start = (edge, line) if arrow in "^v" else (line, edge)
        deepest, last = 0, EMPTY
        exits.pop((arrow, line), None)
        for cell in _inwards(start, arrow, size):
            if cell in waiting:
                exits[arrow, line] = (cell, deepest + 1, ECHO * (last == arrow))
                return
            deepest, last = max(deepest, waves.get(cell, 0)), marks.get(cell, last)

    for arrow, line in product(ORDER, range(size)):
        survey(arrow, line)
    free = depth = 0
    while waiting:
        # Aim to reach the full depth a little early, as the last few cells leave little choice.
        wanted = min(recipe.waves, 1 + recipe.waves * len(marks) / (0.85 * recipe.arrows))
        options = []
        for (arrow, _), (cell, wave, cost) in exits.items():
            spoils = wave > recipe.waves or (wave == 1 and free >= recipe.free)
            stalls = wave <= depth < wanted - 1
            cost += abs(wave - wanted) + CHANCE * random.random() + 2 * stalls + 1000 * spoils
            options.append((cost, cell, arrow, wave))
        _, cell, marks[cell], waves[cell] = min(options)
        free, depth = free + (waves[cell] == 1), max(depth, waves[cell])
        waiting.remove(cell)
        for arrow in ORDER:
            survey(arrow, cell[1] if arrow in "^v" else cell[0])
    board = tuple("".join(marks.get((r, c), EMPTY) for c in range(size)) for r in range(size))
    return board, Difficulty(depth, free)


def _inwards(edge: Cell, arrow: str, size: int) -> Iterator[Cell]:
    """Against the way that `arrow` points."""
    down, across = STEPS[WAY[arrow]]
    return ((edge[0] - down * step, edge[1] - across * step) for step in range(size))
