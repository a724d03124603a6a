"""A board is a string of 81 pieces, row after row. A smaller one lies in the top left, with gaps round it."""

import re
from collections.abc import Collection, Iterable
from itertools import product
from random import Random
from typing import NamedTuple

from game.core.base.cells import Cell

SIZE = 9
ANIMALS, CHICK, STONE = "012345", "1", "#"
CRACKED, CAGE, VINE, ACORN, FIREFLY, GAP = "+", "c", "v", "a", "f", " "
HAWK, SQUIRREL, HIVE, RAINBOW = "-", "|", "o", "*"
OPEN = "."  # in a frame, which is a board whose animals are yet to be dealt
UNSEEN = "?"  # in a forecast, a piece that has yet to arrive
NAMES = {
    **dict(zip(ANIMALS, ("frog", "chick", "monkey", "elephant", "rabbit", "fox"), strict=True)),
    **{STONE: "stone", CRACKED: "cracked", CAGE: "cage", VINE: "vine", ACORN: "acorn", FIREFLY: "firefly"},
    **{HAWK: "hawk", SQUIRREL: "squirrel", HIVE: "hive", RAINBOW: "rainbow", GAP: "gap"},
}
SPECIALS = HAWK + SQUIRREL + HIVE + RAINBOW  # a swap sets one off, where it stands
LOOSE = ANIMALS + ACORN + FIREFLY  # a swap moves these
FIXED = STONE + CRACKED + CAGE + VINE + GAP  # and all else falls past these

RUN = re.compile(r"(\d)\1{2,}")
MAYBE_RUN = re.compile(r"(\d)(?:\1\1|.{8}\1.{8}\1)")  # quick, but it reads on past the end of a row
SHUFFLES = 50  # tries at arranging animals, before a board is given up

CELLS: list[Cell] = list(product(range(SIZE), range(SIZE)))


class Match(NamedTuple):
    animal: str
    cells: tuple[Cell, ...]


class Swap(NamedTuple):
    """The animal at `start` is the one that goes into the longest of `runs`.

    With no runs, it sets off the special at `start`; and `end` is the same cell, if the other is no matter.
    """

    start: Cell
    end: Cell
    runs: tuple[Match, ...] = ()


def index(cell: Cell) -> int:
    return cell[0] * SIZE + cell[1]


def rows(board: str, size: int = SIZE) -> list[str]:
    return [board[start : start + size] for start in range(0, size * SIZE, SIZE)]


def where(board: str, pieces: Collection[str]) -> list[Cell]:
    return [cell for cell, piece in zip(CELLS, board, strict=True) if piece in pieces]


def distance(a: Cell, b: Cell) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


NEIGHBOURS = {cell: [other for other in CELLS if distance(cell, other) == 1] for cell in CELLS}


def put(board: str, cell: Cell, piece: str) -> str:
    at = index(cell)
    return board[:at] + piece + board[at + 1 :]


def swapped(board: str, a: Cell, b: Cell) -> str:
    return put(put(board, a, board[index(b)]), b, board[index(a)])


def runs(board: str, through: Collection[Cell] = CELLS[:: SIZE + 1]) -> list[Match]:
    """In the rows and columns of the cells `through`. The diagonal has them all."""
    board = board.replace(CAGE, CHICK)
    if not MAYBE_RUN.search(board):
        return []
    lines = [slice(row * SIZE, (row + 1) * SIZE) for row in sorted({row for row, _ in through})]
    lines += [slice(column, None, SIZE) for column in sorted({column for _, column in through})]
    return [
        Match(found[1], tuple(CELLS[line][found.start() : found.end()]))
        for line in lines
        for found in RUN.finditer(board[line])
    ]


def _partners(start: Cell) -> list[tuple[int, int, int]]:
    """Each place that an animal can go from `start`, with a pair of cells that make three in a line there."""
    lines = (
        (end, *((end[0] + down * step, end[1] + across * step) for step in steps))
        for end in NEIGHBOURS[start]
        for down, across in ((0, 1), (1, 0))
        for steps in ((-2, -1), (-1, 1), (1, 2))
    )
    return [
        (index(end), index(a), index(b))
        for end, a, b in lines
        if start not in (a, b) and a in NEIGHBOURS and b in NEIGHBOURS
    ]


_PARTNERS = [_partners(cell) for cell in CELLS]


def swap(board: str, a: Cell, b: Cell) -> Swap | None:
    """What swapping two neighbours comes to, if anything."""
    if board[index(a)] not in SPECIALS and board[index(b)] in SPECIALS:
        a, b = b, a
    first, second = board[index(a)], board[index(b)]
    if first in SPECIALS:
        if second in SPECIALS or (first == RAINBOW and second in ANIMALS):
            return Swap(a, b)
        return Swap(a, a)
    if first in FIXED or second in FIXED:
        return None
    if not (made := tuple(sorted(runs(swapped(board, a, b), (a, b)), key=lambda run: -len(run.cells)))):
        return None
    return Swap(a, b, made) if b in made[0].cells else Swap(b, a, made)


def swaps(board: str) -> list[Swap]:
    """Every swap that makes a run, once each, and then each different thing that a special can do."""
    alike = board.replace(CAGE, CHICK)
    pairs = {
        (min(start, end), max(start, end))
        for start, piece in enumerate(board)
        if piece in ANIMALS
        for end, first, second in _PARTNERS[start]
        if alike[first] == piece == alike[second] and board[end] in LOOSE
    }
    found = [made for low, high in sorted(pairs) if (made := swap(board, CELLS[low], CELLS[high]))]
    for cell in where(board, SPECIALS):
        beside = {other: board[index(other)] for other in NEIGHBOURS[cell]}
        animals = {piece: other for other, piece in beside.items() if piece in ANIMALS}
        ends = [*animals.values()] if board[index(cell)] == RAINBOW and animals else [cell]
        ends += [other for other, piece in beside.items() if piece in SPECIALS and other > cell]
        found += [Swap(cell, end) for end in ends]
    return found


def nearest_first(found: Iterable[Swap], cell: Cell) -> list[Swap]:
    return sorted(found, key=lambda each: sorted((distance(cell, each.start), distance(cell, each.end))))


def chains(board: str, played: Swap) -> bool:
    """Whether pieces that are already on the board will fall into a run."""
    gone = (cell for run in played.runs for cell in run.cells)
    return bool(runs(collapse(swapped(board, played.start, played.end), gone)[0]))


def playable(board: str, pieces: Collection[str] = ANIMALS + STONE) -> bool:
    """Whole, at rest and with a move to make."""
    return len(board) == len(CELLS) and set(board) <= set(pieces) and not runs(board) and bool(swaps(board))


def deal(stones: int, animals: str, random: Random) -> str:
    return filled(_scattered(stones, random), animals, random)


def filled(frame: str, animals: str, random: Random) -> str:
    """If animals alone can't give it a move, a beehive does."""
    for _ in range(SHUFFLES):
        if playable(board := _lay(frame, random.choices(animals, k=2 * len(CELLS))), NAMES):
            return board
    return filled(frame.replace(OPEN, HIVE, 1), animals, random)


def shuffled(board: str, animals: str, random: Random, stones_too: bool = False) -> str:
    """The same animals in new places, or new ones if these can't be arranged."""
    frame = re.sub(r"\d", OPEN, board)
    for _ in range(SHUFFLES):
        if stones_too:
            frame = _scattered(board.count(STONE), random)
        bag = re.findall(r"\d", board)
        random.shuffle(bag)
        if playable(fresh := _lay(frame, bag), NAMES):
            return fresh
    return filled(frame, animals, random)


def _scattered(stones: int, random: Random) -> str:
    places = random.sample(range(len(CELLS)), stones)
    return "".join(STONE if at in places else OPEN for at in range(len(CELLS)))


def _lay(frame: str, bag: list[str]) -> str:
    """Each open cell takes the first animal in the bag that ends no run. It stops short if there is none."""
    board = ""
    for piece, (row, column) in zip(frame, CELLS, strict=True):
        if piece == OPEN:
            behind = [step for step, room in ((1, column), (SIZE, row)) if room >= 2]
            barred = {board[-step] for step in behind if board[-step] == board[-2 * step]}
            if not (piece := next((each for each in bag if each not in barred), "")):
                break
            bag.remove(piece)
        board += piece
    return board


def collapse(
    board: str, gone: Iterable[Cell], animals: str = "", random: Random | None = None
) -> tuple[str, dict[Cell, int]]:
    """Pieces fall past what is fixed into the gaps, and new ones follow, which without dice are unseen.

    Also returns the row that each moved piece came from, which is negative for a new one.
    """
    pieces, cleared, origins = list(board), set(gone), {}
    for column in sorted({column for _, column in cleared}):
        before = board[column::SIZE]
        kept = [
            row for row, piece in enumerate(before) if piece not in FIXED and (row, column) not in cleared
        ]
        places = [row for row, piece in enumerate(before) if piece not in FIXED or (row, column) in cleared]
        for row, origin in zip(places, [*range(len(kept) - len(places), 0), *kept], strict=True):
            if origin != row:
                origins[row, column] = origin
                fallen = before[origin] if origin >= 0 else random.choice(animals) if random else UNSEEN
                pieces[row * SIZE + column] = fallen
    return "".join(pieces), origins
