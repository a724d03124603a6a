"""A board is a string of 81 pieces, row after row: `0` to `5` for the animals and `#` for a stone."""

import re
from collections.abc import Collection, Iterable
from itertools import product
from random import Random
from typing import NamedTuple

from game.core.base.cells import Cell

SIZE = 9
ANIMALS, STONE = "012345", "#"
NAMES = dict(zip("012345#", ("frog", "chick", "monkey", "elephant", "rabbit", "fox", "stone"), strict=True))
RUN = re.compile(r"(\d)\1{2,}")
SHUFFLES = 50  # tries at rearranging the same animals, before new ones are dealt

CELLS: list[Cell] = list(product(range(SIZE), range(SIZE)))


class Match(NamedTuple):
    animal: str
    cells: tuple[Cell, ...]


class Swap(NamedTuple):
    """The animal at `start` is the one that goes into the longest of `runs`."""

    start: Cell
    end: Cell
    runs: tuple[Match, ...]


def index(cell: Cell) -> int:
    return cell[0] * SIZE + cell[1]


def rows(board: str) -> list[str]:
    return [board[start : start + SIZE] for start in range(0, len(board), SIZE)]


def distance(a: Cell, b: Cell) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def swapped(board: str, a: Cell, b: Cell) -> str:
    low, high = sorted((index(a), index(b)))
    return board[:low] + board[high] + board[low + 1 : high] + board[low] + board[high + 1 :]


def runs(board: str, through: Collection[Cell] = CELLS[:: SIZE + 1]) -> list[Match]:
    """In the rows and columns of the cells `through`. The diagonal has them all."""
    lines = [slice(row * SIZE, (row + 1) * SIZE) for row in sorted({row for row, _ in through})]
    lines += [slice(column, None, SIZE) for column in sorted({column for _, column in through})]
    return [
        Match(found[1], tuple(CELLS[line][found.start() : found.end()]))
        for line in lines
        for found in RUN.finditer(board[line])
    ]


def _partners(end: Cell, start: Cell) -> list[tuple[int, int]]:
    """The pairs of cells that make three in a line with an animal that has come to `end` from `start`."""
    pairs = (
        [(end[0] + down * step, end[1] + across * step) for step in steps]
        for down, across in ((0, 1), (1, 0))
        for steps in ((-2, -1), (-1, 1), (1, 2))
    )
    return [
        (index(a), index(b)) for a, b in pairs if start not in (a, b) and 0 <= min(a + b) <= max(a + b) < SIZE
    ]


_STEPS = [
    (index(start), index(end), _partners(end, start))
    for start in CELLS
    for end in ((start[0] + down, start[1] + across) for down, across in ((-1, 0), (0, -1), (0, 1), (1, 0)))
    if 0 <= min(end) <= max(end) < SIZE
]


def swaps(board: str) -> list[Swap]:
    """Every swap that makes a run, once each."""
    pairs = {
        (min(start, end), max(start, end))
        for start, end, partners in _STEPS
        for first, second in partners
        if board[start] == board[first] == board[second] != STONE != board[end]
    }
    found = []
    for a, b in ((CELLS[low], CELLS[high]) for low, high in sorted(pairs)):
        made = tuple(sorted(runs(swapped(board, a, b), (a, b)), key=lambda run: -len(run.cells)))
        found.append(Swap(a, b, made) if b in made[0].cells else Swap(b, a, made))
    return found


def playable(board: str) -> bool:
    """Whole, at rest and with a move to make."""
    return len(board) == len(CELLS) and set(board) <= set(NAMES) and not runs(board) and bool(swaps(board))


def deal(stones: int, animals: str, random: Random) -> str:
    return _deal_round(random.sample(range(len(CELLS)), stones), animals, random)


def shuffled(board: str, animals: str, random: Random, stones_too: bool = False) -> str:
    """The same pieces in new places."""
    stones = [at for at, piece in enumerate(board) if piece == STONE]
    for _ in range(SHUFFLES):
        if stones_too:
            stones = random.sample(range(len(CELLS)), len(stones))
        bag = list(board.replace(STONE, ""))
        random.shuffle(bag)
        if playable(fresh := _lay(stones, bag)):
            return fresh
    return _deal_round(stones, animals, random)


def _deal_round(stones: Collection[int], animals: str, random: Random) -> str:
    while not playable(board := _lay(stones, random.choices(animals, k=2 * len(CELLS)))):
        pass
    return board


def _lay(stones: Collection[int], bag: list[str]) -> str:
    """Each cell takes the first animal in the bag that makes no run. It stops short if there is none."""
    board = ""
    for at, (row, column) in enumerate(CELLS):
        behind = [step for step, room in ((1, column), (SIZE, row)) if room >= 2]
        barred = {board[-step] for step in behind if board[-step] == board[-2 * step]}
        if at in stones:
            board += STONE
        elif animal := next((each for each in bag if each not in barred), ""):
            bag.remove(animal)
            board += animal
        else:
            break
    return board


def collapse(board: str, gone: Iterable[Cell], animals: str, random: Random) -> tuple[str, dict[Cell, int]]:
    """Animals fall past stones into the gaps, and new ones follow.

    Also returns the row that each moved piece came from, which is negative for a new one.
    """
    pieces, cleared, origins = list(board), set(gone), {}
    for column in sorted({column for _, column in cleared}):
        places = [row for row in range(SIZE) if board[index((row, column))] != STONE]
        kept = [row for row in places if (row, column) not in cleared]
        for row, origin in zip(places, [*range(len(kept) - len(places), 0), *kept], strict=True):
            if origin != row:
                origins[row, column] = origin
                fallen = random.choice(animals) if origin < 0 else board[index((origin, column))]
                pieces[index((row, column))] = fallen
    return "".join(pieces), origins
