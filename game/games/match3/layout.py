"""Where the board and its panels go, in a window of any shape."""

from game.core.base.cells import Cell
from game.drawing.widgets import Box
from game.games.match3.board import SIZE

RIM, GAP = 0.035, 0.04
CORNER = 0.17  # at the top right, left for the pause button
SIDE, HEAD, FOOT = 0.56, 0.32, 0.17  # the least room for the panels beside, above and below the board


class Layout:
    def __init__(self, half_width: float, half_height: float, caption: float, size: int = SIZE) -> None:
        """`caption` is the height to leave clear along the bottom."""
        tall = 2 * half_height - caption - GAP
        beside = min(tall, 2 * (half_width - SIDE - 2 * GAP))
        stacked = min(2 * (half_width - GAP), tall - HEAD - FOOT - 2 * GAP)
        side, y = max(beside, stacked), (caption - GAP) / 2
        if beside >= stacked:
            self.board = Box(0, y, side, side)
            width = min(half_width - side / 2 - 2 * GAP, 0.6)
            x, top = side / 2 + GAP + width / 2, y + side / 2
            self.cards = [Box(-x, top - HEAD / 2 - n * (HEAD + GAP), width, HEAD) for n in range(3)]
            if x + width / 2 > half_width - CORNER:
                top = min(top, half_height - CORNER)
            self.buttons = [Box(x, top - FOOT / 2 - n * (FOOT + GAP), width, FOOT) for n in range(4)]
        else:
            y -= (HEAD - FOOT) / 2
            self.board = Box(0, y, side, side)
            across = max(side, 1.8)
            top = y + side / 2 + GAP + HEAD
            room = 2 * (half_width - CORNER) if top > half_height - CORNER else across
            self.cards = _row(3, min(across, room), top - HEAD / 2, HEAD)
            self.buttons = _row(4, across, y - side / 2 - GAP - FOOT / 2, FOOT)
        self.size, self.cell = size, (side - 2 * RIM) / size

    def centre(self, row: float, column: float) -> tuple[float, float]:
        middle = (self.size - 1) / 2
        return self.board.x + (column - middle) * self.cell, self.board.y + (middle - row) * self.cell

    def cell_at(self, x: float, y: float) -> Cell | None:
        left, top = self.centre(-0.5, -0.5)
        row, column = int((top - y) // self.cell), int((x - left) // self.cell)
        return (row, column) if 0 <= row < self.size and 0 <= column < self.size else None


def _row(count: int, across: float, y: float, height: float) -> list[Box]:
    step = (across + GAP) / count
    return [Box((n - (count - 1) / 2) * step, y, step - GAP, height) for n in range(count)]
