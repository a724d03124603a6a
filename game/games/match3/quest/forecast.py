"""What a swap is sure to do, as far as anyone who looks at the board can tell."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from game.core.base.cells import Cell
from game.games.match3 import board as boards
from game.games.match3.board import ACORN, ANIMALS, NAMES, Swap
from game.games.match3.quest import waves

WAVES = 2  # a third could be spoilt by pieces that have yet to arrive
SMALL = {*(NAMES[piece] for piece in ANIMALS), "leaf"}  # goals that come by the handful
TOWARDS = {"crack": "stone", "drop": "acorn"}  # gains that only bring a goal nearer
PRIZE = 3  # steps that one is worth


class Forecast(NamedTuple):
    swap: Swap
    made: tuple[str, ...]
    gains: Mapping[str, int]
    chain: bool  # pieces that are already on the board fall into a run
    after: str  # with new pieces unseen

    def progress(self, wanted: Mapping[str, int]) -> tuple[int, int]:
        """Prizes, such as a stone broken, and steps, such as a stone cracked or a frog gathered."""
        prizes = steps = 0
        for gain, count in self.gains.items():
            if gain in TOWARDS:
                steps += count * bool(wanted.get(TOWARDS[gain]))
            elif gain in SMALL:
                steps += min(count, wanted.get(gain, 0))
            else:
                prizes += min(count, wanted.get(gain, 0))
        return prizes, steps

    def worth(self, wanted: Mapping[str, int]) -> int:
        prizes, steps = self.progress(wanted)
        return PRIZE * prizes + steps

    def matters(self, wanted: Mapping[str, int]) -> bool:
        """It touches a goal or a special."""
        return bool(self.made or not self.swap.runs or self.worth(wanted))

    def wins(self, wanted: Mapping[str, int]) -> bool:
        return all(self.gains.get(goal, 0) >= count for goal, count in wanted.items())


def forecast(board: str, leaves: Collection[Cell], makes: Collection[str], swap: Swap) -> Forecast:
    after, made, gains, chain = board, list[str](), dict[str, int](), False
    for number in range(WAVES):
        if not (wave := waves.wave(after, leaves, makes, None if number else swap)):
            break
        after, chain = wave.after, bool(number and wave.runs)
        made += wave.made.values()
        for gain, cells in wave.gains.items():
            gains[gain] = gains.get(gain, 0) + len(cells)
        if "leaf" in wave.gains:
            leaves = set(leaves).difference(wave.gains["leaf"])
    if ACORN in board and "acorn" not in gains and (drop := _heights(board) - _heights(after)) > 0:
        gains["drop"] = drop
    return Forecast(swap, tuple(made), gains, chain, after)


def _heights(board: str) -> int:
    return sum(waves.height(board, cell) for cell in boards.where(board, ACORN))
