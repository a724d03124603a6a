"""A board of arrows, and what launching one does."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core.base.cells import Cell
from game.core.base.faults import Message

Rows = tuple[str, ...]

EMPTY = "."
STEPS = {"^": (-1, 0), "v": (1, 0), "<": (0, -1), ">": (0, 1)}
SIZES = range(2, 10)


class Shot(NamedTuple):
    cell: Cell
    arrow: str
    blocker: Cell | None  # None: it flew off


class Difficulty(NamedTuple):
    waves: int
    free: int  # arrows that can go at the start


def arrows(board: Rows) -> list[Cell]:
    """In reading order."""
    return [(r, c) for r, row in enumerate(board) for c, mark in enumerate(row) if mark != EMPTY]


def ahead(cell: Cell, arrow: str, size: int) -> Iterator[Cell]:
    """The cells between an arrow and the edge it points at, the nearest first."""
    (row, column), (down, across) = cell, STEPS[arrow]
    while 0 <= (row := row + down) < size and 0 <= (column := column + across) < size:
        yield row, column


def aim(board: Rows, cell: Cell) -> Shot:
    """What would become of the arrow at `cell`."""
    arrow = board[cell[0]][cell[1]]
    in_the_way = ((r, c) for r, c in ahead(cell, arrow, len(board)) if board[r][c] != EMPTY)
    return Shot(cell, arrow, next(in_the_way, None))


def free(board: Rows) -> list[Cell]:
    return [cell for cell in arrows(board) if aim(board, cell).blocker is None]


def without(board: Rows, cells: Sequence[Cell]) -> Rows:
    rows = list(board)
    for r, c in cells:
        rows[r] = rows[r][:c] + EMPTY + rows[r][c + 1 :]
    return tuple(rows)


def difficulty(board: Rows) -> Difficulty | None:
    """None for a deadlock. Removing an arrow never blocks another, so taking all that are free is exact."""
    waves = []
    while wave := free(board):
        waves.append(len(wave))
        board = without(board, wave)
    return None if arrows(board) else Difficulty(len(waves), waves[0] if waves else 0)


def flaw(board: Rows) -> Message | None:
    """Why a board that somebody wrote, or that was saved, can't be played."""
    if len(board) not in SIZES or any(len(row) != len(board) for row in board):
        least, most = SIZES[0], SIZES[-1]
        return Message(f"must be a square of {least} to {most} rows", f"必须是 {least} 到 {most} 行的正方形")
    if not set("".join(board)) <= {EMPTY, *STEPS}:
        return Message("may hold only ^ v < > and .", "只能用 ^ v < > 和点号")
    if not arrows(board):
        return Message("has no arrow", "没有箭头")
    if not difficulty(board):
        return Message("can't be solved: some arrows block each other for good", "无解，有些箭头互相挡住了")
    return None
