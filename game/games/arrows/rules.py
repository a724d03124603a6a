"""A board of arrows, and what launching one does."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from game.core.base.cells import Cell
from game.core.base.faults import Message
from game.games.arrows.pieces import (
    BOUNCES,
    CHAINS,
    EMPTY,
    OPEN,
    PLAIN,
    SHUT,
    SPINNERS,
    STONES,
    SWUNG,
    TURNED,
    WALL,
    WAY,
)

Rows = tuple[str, ...]
Flat = str  # the rows in one string, for speed, with an edge after each and a row of edges at the end

EDGE = "|"
STEPS = ((-1, 0), (0, 1), (1, 0), (0, -1))  # for each of the ways
SIZES = range(2, 10)
PASSABLE = EMPTY + OPEN
GATES_WORKED = str.maketrans(OPEN + SHUT, SHUT + OPEN)


class Shot(NamedTuple):
    """What launching an arrow does, or would do."""

    before: Rows
    after: Rows
    path: Sequence[Cell]  # from the arrow to its blocker, to where it settles, or to just beyond the edge
    flown: Sequence[Cell]  # the arrow, and those that it sets going
    end: Literal["out", "blocked", "settled"]
    blocker: Cell | None  # which may also be what stops a stone

    @property
    def cell(self) -> Cell:
        return self.path[0]

    @property
    def turned(self) -> list[Cell]:
        beside = neighbours(self.flown[-1], len(self.before))
        return [cell for cell in beside if at(self.before, cell) != at(self.after, cell) in WAY]

    def way(self, index: int) -> int:
        """In which it goes on from that cell of its path."""
        (row, column), (to_row, to_column) = self.path[index : index + 2]
        return STEPS.index((to_row - row, to_column - column))

    def origin(self, along: float) -> Cell:
        """Of the arrow that is in the air, so many cells along its path."""
        return [cell for cell in self.flown if self.path.index(cell) <= along][-1]

    def flier(self, along: float) -> str:
        return at(self.before, self.origin(along))

    def met(self, index: int) -> str:
        """What it finds at that cell of its path. Arrows that have flown leave theirs empty."""
        cell = self.path[index]
        if not within(cell, len(self.before)) or (cell in self.flown and self.path.index(cell) < index):
            return EMPTY
        return at(self.before, cell)


class Difficulty(NamedTuple):
    waves: int
    free: int  # arrows that can go at the start


def at(board: Rows, cell: Cell) -> str:
    return board[cell[0]][cell[1]]


def within(cell: Cell, size: int) -> bool:
    return 0 <= cell[0] < size and 0 <= cell[1] < size


def neighbours(cell: Cell, size: int) -> list[Cell]:
    beside = ((cell[0] + down, cell[1] + across) for down, across in STEPS)
    return [each for each in beside if within(each, size)]


def arrows(board: Rows) -> list[Cell]:
    """In reading order."""
    return [(r, c) for r, row in enumerate(board) for c, mark in enumerate(row) if mark in WAY]


def flatten(board: Rows) -> Flat:
    """A step up from the top row gives a negative index, and so finds the edges at the end too."""
    return EDGE.join(board) + EDGE * (len(board) + 2)


def unflatten(flat: Flat) -> Rows:
    return tuple(flat.rstrip(EDGE).split(EDGE))


def fly(flat: Flat, start: int) -> tuple[Flat | None, list[int], list[int], int]:
    """The board after a launch, or None if it is blocked; its path; the arrows flown; and what ended it."""
    width = flat.index(EDGE) + 1
    steps, mark = (-width, 1, width, -1), flat[start]
    way, place, path, flown = WAY[mark], start, [start], [start]
    while True:
        place += steps[way]
        path.append(place)
        met = flat[place]
        if met in PASSABLE or place in flown:
            continue
        if met in BOUNCES:
            way = BOUNCES[met][way]
        elif mark in CHAINS and met in WAY:
            mark, way = met, WAY[met]
            flown.append(place)
        elif met == EDGE or mark in STONES:
            break
        else:
            return None, path, flown, place
    cells = list(flat)
    for each in flown:
        cells[each] = EMPTY
    if mark in STONES:
        while cells[path[-1]] != EMPTY:
            path.pop()
        cells[path[-1]] = WALL
    elif mark in SPINNERS:
        for step in steps:
            beside = flown[-1] + step
            cells[beside] = TURNED.get(cells[beside], cells[beside])
    for each in path:
        if flat[each] in SWUNG:
            cells[each] = SWUNG[flat[each]]
    after = "".join(cells)
    return after.translate(GATES_WORKED) if OPEN in after or SHUT in after else after, path, flown, place


def aim(board: Rows, cell: Cell) -> Shot:
    """What would become of the arrow at `cell`."""
    flat, width = flatten(board), len(board) + 1
    after, places, flown, last = fly(flat, cell[0] * width + cell[1])
    moves, path = {down * width + across: (down, across) for down, across in STEPS}, [cell]
    for before, place in pairwise(places):
        down, across = moves[place - before]
        path.append((path[-1][0] + down, path[-1][1] + across))
    return Shot(
        board,
        unflatten(after) if after else board,
        path,
        [divmod(place, width) for place in flown],
        "settled" if flat[flown[-1]] in STONES else "out" if after else "blocked",
        None if flat[last] == EDGE else divmod(last, width),
    )


def free(board: Rows) -> list[Cell]:
    """The arrows that are not blocked."""
    flat, width = flatten(board), len(board) + 1
    return [(r, c) for r, c in arrows(board) if fly(flat, r * width + c)[0]]


def without(board: Rows, cells: Sequence[Cell]) -> Rows:
    rows = list(board)
    for r, c in cells:
        rows[r] = rows[r][:c] + EMPTY + rows[r][c + 1 :]
    return tuple(rows)


def difficulty(board: Rows) -> Difficulty | None:
    """Of plain arrows; None for a deadlock. Removing one blocks no other, so taking all the free is exact."""
    waves = []
    while wave := free(board):
        waves.append(len(wave))
        board = without(board, wave)
    return None if arrows(board) else Difficulty(len(waves), waves[0] if waves else 0)


def misshapen(board: Rows) -> Message | None:
    if len(board) not in SIZES or any(len(row) != len(board) for row in board):
        least, most = SIZES[0], SIZES[-1]
        return Message(f"must be a square of {least} to {most} rows", f"必须是 {least} 到 {most} 行的正方形")
    return None


def flaw(board: Rows) -> Message | None:
    """Why a board of plain arrows that somebody wrote, or that was saved, can't be played."""
    if why := misshapen(board):
        return why
    if not set("".join(board)) <= {EMPTY, *PLAIN}:
        return Message("may hold only ^ v < > and .", "只能用 ^ v < > 和点号")
    if not arrows(board):
        return Message("has no arrow", "没有箭头")
    if not difficulty(board):
        return Message("can't be solved: some arrows block each other for good", "无解，有些箭头互相挡住了")
    return None
