"""One wave of a move: what its runs and blasts strike, and what falls. Play and forecasts both use it."""

from collections.abc import Collection
from random import Random

from game.core.base.cells import Cell
from game.games.match3 import board as boards
from game.games.match3.board import (
    ACORN,
    ANIMALS,
    CAGE,
    CRACKED,
    FIREFLY,
    GAP,
    NAMES,
    NEIGHBOURS,
    SIZE,
    SPECIALS,
    STONE,
    VINE,
    Swap,
)
from game.games.match3.quest import specials
from game.games.match3.rules import Blast, Wave

# What striking each piece gains. A stone only cracks, and the rest go.
GAINS = {
    **{piece: NAMES[piece] for piece in (*ANIMALS, CAGE, VINE, FIREFLY)},
    **{STONE: "crack", CRACKED: "stone"},
    **dict.fromkeys(SPECIALS, "special"),
}
JOLTED = STONE + CRACKED + VINE + FIREFLY  # by a run beside them


def height(board: str, cell: Cell) -> int:
    """Above the ground, which is the lowest cell that its column has."""
    return len(board[cell[1] :: SIZE].rstrip(GAP)) - 1 - cell[0]


def wave(
    board: str,
    leaves: Collection[Cell],
    makes: Collection[str],
    swap: Swap | None = None,
    animals: str = "",
    random: Random | None = None,
) -> Wave | None:
    """A move's first wave is given its swap. None if the board is at rest. Points are left to the caller."""
    moved = (swap.start, swap.end) if swap else ()
    if swap and swap.runs:
        board = boards.swapped(board, *moved)
    runs = list(swap.runs) if swap else boards.runs(board)
    blasts = _chained(board, specials.set_off(board, swap), moved) if swap and not runs else []
    landed = (
        [cell for cell in boards.where(board, ACORN) if not height(board, cell)] if ACORN in board else []
    )
    if not (runs or blasts or landed):
        return None
    lined = {cell for run in runs for cell in run.cells}
    covered = lined.union(moved if blasts else (), *(blast.cells for blast in blasts))
    jolted = {
        near for cell in lined for near in NEIGHBOURS[cell] if board[near[0] * SIZE + near[1]] in JOLTED
    }
    gains: dict[str, list[Cell]] = {"acorn": landed} if landed else {}
    for cell in sorted(covered | jolted):
        if gain := GAINS.get(board[cell[0] * SIZE + cell[1]]):
            gains.setdefault(gain, []).append(cell)
    made = specials.made(runs, moved, makes)
    gone = {cell for gain, cells in gains.items() if gain != "crack" for cell in cells}
    for cell, piece in (*made.items(), *((cell, CRACKED) for cell in gains.get("crack", ()))):
        board = boards.put(board, cell, piece)
    if swept := sorted(covered.intersection(leaves)):
        gains["leaf"] = swept
    after, origins = boards.collapse(board, gone.difference(made), animals, random)
    return Wave(runs, 0, gone, after, origins, blasts, made, gains)


def _chained(board: str, blasts: list[Blast], spent: Collection[Cell]) -> list[Blast]:
    """A special that is in the way of a blast goes off too."""
    waiting = set(boards.where(board, SPECIALS)).difference(spent)
    for blast in blasts:  # which grows
        for cell in sorted(waiting.intersection(blast.cells)):
            waiting.remove(cell)
            blasts.append(specials.blast(board, board[boards.index(cell)], cell))
    return blasts
