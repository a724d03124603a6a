"""A cursor on a square board, and the ways of reading that board by ear.

A game describes each cell as a `Piece`, waits with `Cursor.input`, and offers what it gets to `Cursor.obey`.
"""

import math
from collections import deque
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from game.core.audio.routes import Place, Route
from game.core.base import clock
from game.core.base.actions import DIRECTIONS, Action, Click, Command, Input
from game.core.base.cells import Cell
from game.core.content.phrases import Speech, joined, line
from game.core.kit.menu import Menu, chosen, entries_for
from game.core.script.narrator import Skip
from game.core.script.stage import Stage
from game.core.script.waits import WaitKind

STEPS = {Action.UP: (-1, 0), Action.DOWN: (1, 0), Action.LEFT: (0, -1), Action.RIGHT: (0, 1)}
READINGS = ("position", "neighbours", "row", "column", "scan_row", "scan_column")
ACCEPT = frozenset({*DIRECTIONS, Action.SCAN})  # what `obey` takes, besides the readings

SCALE = (-7, -5, -3, -2, 0, 2, 4, 5, 7)  # semitones, a major scale: rows can be counted like notes
SWEEP = math.radians(75)  # of the outer columns from straight ahead, so that none is behind
DISTANCE, HEIGHT = 2.0, 0.6  # metres
SCAN_STEP = 0.12  # seconds a cell
RUN = 3  # this many alike in a line are counted instead of repeated


class Piece(NamedTuple):
    """What a cell holds, as it is heard. An empty cell has one too."""

    name: Speech
    sound: str
    route: Route | None = None  # if the sound moves; otherwise it comes from the cell's place
    gain: float = 1.0


def target(cell: Cell) -> str:
    """What a view calls a cell, for clicks."""
    return f"cell:{cell[0]},{cell[1]}"


def position(cell: Cell) -> Speech:
    return joined(row_name(cell), column_name(cell))


def row_name(cell: Cell) -> str:
    return f"grid.row.n{cell[0] + 1}"


def column_name(cell: Cell) -> str:
    return f"grid.column.n{cell[1] + 1}"


def place(cell: Cell, size: int) -> Place:
    """The columns stand in an arc before the listener."""
    down, across = (2 * index / (size - 1) - 1 for index in cell)
    return (DISTANCE * math.sin(across * SWEEP), DISTANCE * math.cos(across * SWEEP), -HEIGHT * down)


def pitch(cell: Cell, size: int) -> float:
    """The top row is the highest."""
    return 2 ** (SCALE[(len(SCALE) + size) // 2 - 1 - cell[0]] / 12)


def towards(start: Cell, goal: Cell) -> Action:
    """The direction that brings a cursor nearest."""
    return min(
        STEPS, key=lambda way: math.dist(goal, [a + b for a, b in zip(start, STEPS[way], strict=True)])
    )


class Tip(NamedTuple):
    """What a lesson points at, for the eye, and the press that it asks for."""

    cell: Cell
    press: Action | None = None


class Cursor:
    """`size` is 2 to 9. `lead` is the seconds that a cell's sound has to itself before its name, and
    `names` the setting, if any, that switches those names off."""

    def __init__(
        self, stage: Stage, size: int, describe: Callable[[Cell], Piece], lead: float = 0.0, names: str = ""
    ) -> None:
        self.size, self.cell = size, (0, 0)
        self.sounded: tuple[Cell, float] | None = None  # the last cell heard and when, for views
        self.tip: Tip | None = None
        self._stage, self._describe, self._lead, self._names = stage, describe, lead, names
        self._later: deque[tuple[float, Callable[[], None]]] = deque()
        self._row_scanned = False
        self._chosen: Command | None = None

    def beside(self, cell: Cell, direction: Action) -> Cell | None:
        row, column = cell[0] + STEPS[direction][0], cell[1] + STEPS[direction][1]
        return (row, column) if 0 <= row < self.size and 0 <= column < self.size else None

    def clicked(self, given: Input | None) -> Cell | None:
        """The cell that `given` is a click on, if it is one."""
        if not isinstance(given, Click):
            return None
        cells = ((row, column) for row in range(self.size) for column in range(self.size))
        return next((cell for cell in cells if target(cell) == given.target), None)

    # Waiting and answering

    async def input(
        self, accept: Collection[Input] = (), timeout: float | None = None, prompt: Sequence[Speech] = ()
    ) -> Input | None:
        """`Stage.input` for a board: it takes `ACCEPT` and clicks too, and makes no gesture sound.

        A scan plays on while it waits, and any input ends the scan.
        """
        stage, given = self._stage, None
        end = math.inf if timeout is None else stage.now + timeout
        while given is None and end - stage.now >= clock.seconds(1):
            due = min(end, self._later[0][0]) if self._later else end
            wait = None if due == math.inf else due - stage.now
            kind = WaitKind.ANIMATION if self._later else WaitKind.INPUT
            given = await stage.input({*ACCEPT, *accept}, wait, kind, clicks=True, quiet=True, prompt=prompt)
            while given is None and self._later and self._later[0][0] - stage.now < clock.seconds(1):
                self._later.popleft()[1]()
        if given is not None:
            self._later.clear()
            self._row_scanned &= given is Action.SCAN
        return given

    def obey(self, given: Input | None) -> bool:
        """Carry out a direction, `scan` or one of the readings. False for anything else."""
        if isinstance(given, Action) and given in STEPS:
            self.move(given)
        elif given is Action.SCAN:  # the row, and if asked again the column
            self.scan(across=not self._row_scanned)
            self._row_scanned = not self._row_scanned
        elif isinstance(given, Click) and given.target in READINGS:
            self._read(given.target)
        else:
            return False
        return True

    async def menu(self, first: Mapping[Command, Speech], last: Mapping[Command, Speech]) -> Command | None:
        """What `double` opens: the readings, between a game's own entries. The choice is not yet obeyed.

        It opens on the last choice, so that asking the same again takes two presses.
        """
        options = entries_for({**first, **{Click(name): f"grid.menu.{name}" for name in READINGS}, **last})
        index = next((n for n, command in enumerate(options) if command == self._chosen), 0)
        self._stage.sound("ui.open")
        target = await Menu("grid.menu.title", [*options.values()], index).choose(self._stage)
        if target is None:
            self._stage.sound("ui.close")
            self.announce(position(self.cell))
            return None
        self._stage.narrator.hush()
        self._chosen = chosen(options, target)
        return self._chosen

    # Moving

    def move(self, direction: Action) -> None:
        if not (cell := self.beside(self.cell, direction)):
            return self.bump()
        self.cell = cell
        if self.printed:
            return self.announce(position(cell))
        if self._stage.settings["audio.mono"] and STEPS[direction][1]:  # the place can't give the column
            return self.announce(column_name(cell))
        return self.announce()

    def bump(self) -> None:
        self._stage.narrator.hush()
        self._stage.sound("ui.edge", place(self.cell, self.size))
        self._stage.rumble("invalid")

    def jump(self, cell: Cell, *more: Speech) -> None:
        """Go straight to a cell, and say what and where it is."""
        self.cell = cell
        self.announce(position(cell), *more)

    def announce(self, *more: Speech) -> None:
        """The cursor's cell: its sound, then its name unless names are off, then `more`."""
        named = self.printed or not self._names or self._stage.settings[self._names]
        speech = [*([self._describe(self.cell).name] if named else []), *more]
        self.sound(self.cell)
        self._stage.narrator.hush()
        self._later.clear()
        if speech:
            self._after(self._lead, partial(self._add, joined(*speech) if speech[1:] else speech[0]))

    def play(self, steps: Iterable[tuple[float, Callable[[], None]]]) -> None:
        """Take each step so many seconds from now, in place of those still to come. Any input ends it."""
        self._later.clear()
        for seconds, step in steps:
            self._after(seconds, step)

    def then_say(self, speech: Speech) -> None:
        """Speak after whatever the last press has set going. The next press cuts it."""
        self._after(self._later[-1][0] - self._stage.now if self._later else 0, partial(self._add, speech))

    def _add(self, speech: Speech) -> None:
        self._stage.narrator.add([speech], Skip.ACTS)

    def sound(self, cell: Cell) -> None:
        piece, self.sounded = self._describe(cell), (cell, self._stage.now)
        self._stage.sound(
            piece.sound, piece.route or place(cell, self.size), piece.gain, pitch(cell, self.size)
        )

    # Reading

    def here(self) -> Speech:
        return joined(self._describe(self.cell).name, position(self.cell))

    def neighbours(self) -> list[Speech]:
        cells = {direction: self.beside(self.cell, direction) for direction in STEPS}
        return [
            line(f"grid.beside.{direction}", name=self._describe(cell).name if cell else "grid.read.edge")
            for direction, cell in cells.items()
        ]

    def reading(self, across: bool) -> Speech:
        """The cursor's row from the left, or its column from the top."""
        names: list[Speech] = []
        for name, run in groupby(self._describe(cell).name for cell in self._line(across)):
            count = len(list(run))
            names += [line("grid.read.run", name=name, n=count)] if count >= RUN else [name] * count
        return line("grid.read.line", which=(row_name if across else column_name)(self.cell), names=names)

    def scan(self, across: bool) -> None:
        """Each cell's sound in turn. Where sounds can't be heard, their names instead."""
        if self.printed:
            return self._stage.read_out(self.reading(across))
        self._stage.narrator.hush()
        return self.sweep(self._line(across))

    def sweep(self, cells: Sequence[Cell], step: float = SCAN_STEP) -> None:
        self.play((index * step, partial(self.sound, cell)) for index, cell in enumerate(cells))

    def _read(self, what: str) -> None:
        if what.startswith("scan"):
            return self.scan(across=what == "scan_row")
        self._stage.sound("ui.cursor", place(self.cell, self.size))
        if what == "position":
            return self._stage.say(self.here())
        if what == "neighbours":
            return self._stage.read_out(joined(*self.neighbours()))
        return self._stage.read_out(self.reading(across=what == "row"))

    def _line(self, across: bool) -> list[Cell]:
        row, column = self.cell
        return [(row, index) if across else (index, column) for index in range(self.size)]

    def _after(self, seconds: float, then: Callable[[], None]) -> None:
        if seconds:
            self._later.append((self._stage.now + seconds, then))
        else:
            then()

    @property
    def printed(self) -> bool:
        """In `mangyou text`, which prints speech and plays nothing."""
        return self._stage.session.input.device == "text"

    def by_ear(self, *speech: Speech) -> Sequence[Speech]:
        """Lines about sounds, which are left out where none is played."""
        return () if self.printed else speech
