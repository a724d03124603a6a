"""One puzzle as far as it has been played."""

from datetime import date

from msgspec import Struct

from game.core.base.cells import Cell
from game.core.base.tuning import Count
from game.games.arrows import rules
from game.games.arrows.puzzles.level import flaw
from game.games.arrows.rules import Rows, Shot


class Launch(Struct, frozen=True, array_like=True):
    cell: Cell
    after: Rows


class Puzzle(Struct):
    mode: str
    level: Count
    day: date | None
    layout: Rows
    par: Count
    launches: list[Launch] = []  # blocked ones too
    cursor: Cell = (0, 0)
    undone: bool = False
    hints: Count = 0

    @property
    def key(self) -> tuple[str, int, date | None]:
        return self.mode, self.level, self.day

    @property
    def boards(self) -> list[Rows]:
        """From the layout to now."""
        return [self.layout, *(launch.after for launch in self.launches)]

    @property
    def board(self) -> Rows:
        return self.launches[-1].after if self.launches else self.layout

    @property
    def left(self) -> int:
        return len(rules.arrows(self.board))

    @property
    def stars(self) -> int:
        """Were it solved now."""
        return 1 if self.hints else 1 + (len(self.launches) <= self.par) + (not self.undone)

    def launch(self, shot: Shot) -> None:
        self.launches.append(Launch(shot.cell, shot.after))

    def undo(self) -> Cell:
        self.undone = True
        return self.launches.pop().cell

    def restart(self) -> None:
        """A clean try, but what the hints gave away stays known."""
        self.launches, self.undone, self.cursor = [], False, rules.arrows(self.layout)[0]

    @property
    def playable(self) -> bool:
        """Whether a saved one makes sense."""
        return (
            not flaw(self.layout)
            and rules.within(self.cursor, len(self.layout))
            and all(
                launch.cell in rules.arrows(board) and rules.aim(board, launch.cell).after == launch.after
                for board, launch in zip(self.boards, self.launches, strict=False)
            )
            and bool(self.left)
        )
