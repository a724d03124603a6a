"""Which runs make a special, and what each special and each pair of them reaches."""

from collections.abc import Collection, Sequence

from game.core.base.cells import Cell
from game.games.match3 import board as boards
from game.games.match3.board import (
    ANIMALS,
    CELLS,
    HAWK,
    HIVE,
    NAMES,
    RAINBOW,
    SIZE,
    SQUIRREL,
    Match,
    Swap,
)
from game.games.match3.rules import Blast

SWARM = 2  # steps from a hive that its bees go; twice as far from a pair


def made(runs: Sequence[Match], moved: Collection[Cell], allowed: Collection[str]) -> dict[Cell, str]:
    """Runs that meet make one between them, where they meet. Any other is where an animal was moved to."""
    found, used = {}, set[Cell]()
    for run in sorted(runs, key=lambda run: -len(run.cells)):
        joint = [cell for other in runs if other is not run for cell in other.cells if cell in run.cells]
        line = HAWK if run.cells[0][0] == run.cells[1][0] else SQUIRREL
        earned = ((RAINBOW, len(run.cells) >= 5), (HIVE, joint), (line, len(run.cells) >= 4))
        piece = next((piece for piece, due in earned if due and NAMES[piece] in allowed), "")
        if piece and used.isdisjoint(run.cells):
            cell = [*joint, *(cell for cell in run.cells if cell in moved), run.cells[len(run.cells) // 2]][0]
            found[cell] = piece
            used.update(run.cells)
    return found


def blast(board: str, piece: str, cell: Cell, animal: str = "", reach: int = SWARM) -> Blast:
    """A rainbow that is given no animal takes the commonest."""
    if piece == HAWK:
        cells = CELLS[cell[0] * SIZE : (cell[0] + 1) * SIZE]
    elif piece == SQUIRREL:
        cells = CELLS[cell[1] :: SIZE]
    elif piece == HIVE:
        row, column = cell
        cells = [(down, across) for down, across in CELLS if abs(down - row) + abs(across - column) <= reach]
    else:
        cells = [cell, *boards.where(board, animal or max(ANIMALS, key=board.count))]
    return Blast(piece, cell, cells)


def set_off(board: str, swap: Swap) -> list[Blast]:
    """A pair goes off at the swap's end."""
    cell, pair = swap.end, [board[boards.index(each)] for each in (swap.start, swap.end)]
    if swap.start == cell or pair[1] in ANIMALS:
        return [blast(board, pair[0], swap.start, pair[1] if pair[1] in ANIMALS else "")]
    if pair == [RAINBOW, RAINBOW]:
        return [Blast(RAINBOW, cell, CELLS)]
    if RAINBOW in pair:  # each animal that it takes goes off as the other would
        pair.remove(RAINBOW)
        rainbow = blast(board, RAINBOW, cell)
        return [rainbow, *(blast(board, pair[0], each) for each in rainbow.cells)]
    if pair == [HIVE, HIVE]:
        return [blast(board, HIVE, cell, reach=2 * SWARM)]
    steps = (0, -1, 1) if HIVE in pair else (0,)  # a cross, three wide with a hive
    return [
        blast(board, piece, origin)
        for step in steps
        for piece, origin in ((HAWK, (cell[0] + step, cell[1])), (SQUIRREL, (cell[0], cell[1] + step)))
        if origin in boards.NEIGHBOURS
    ]
