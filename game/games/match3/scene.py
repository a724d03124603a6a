"""The scene: the board as it looks and sounds at this moment, which trails the rules during a cascade."""

from collections import deque
from collections.abc import Collection, Mapping, Sequence
from typing import Generic, Literal, NamedTuple, TypeVar

from msgspec.structs import replace

from game.core.audio.routes import Place
from game.core.base.actions import Action, Click, Command
from game.core.base.cells import Cell
from game.core.content.phrases import Speech, joined, line
from game.core.kit import grid
from game.core.script import scene
from game.core.script.scene import Sample
from game.core.script.waits import WaitKind
from game.games.match3 import board as boards
from game.games.match3 import words
from game.games.match3.board import GAP, NAMES, SIZE, Swap
from game.games.match3.career import Career
from game.games.match3.rules import Blast, Position, Wave

P = TypeVar("P", bound=Position)

NAME_AFTER = 0.14  # seconds that an animal's call has to itself
NAMES_SETTING = "match3.names"
FANFARE = 0.6  # seconds that the horn, or the fall, has before the result is spoken
EVENTS = ("select", "swap", "back", "clear", "combo", "refused", "shuffle", "low", "level", "fail")
CONTROLS = ("match3.help.swap", "match3.help.next", "match3.help.menu")
SHUFFLE = Click("shuffle")


class Motion(NamedTuple):
    """How the pieces of `Scene.shown` are getting to their cells."""

    kind: Literal["rest", "swap", "blast", "clear", "fall", "grow", "shake", "shuffle"] = "rest"
    start: float = 0.0
    seconds: float = 1.0
    origins: Mapping[Cell, Cell] = {}  # for each piece that takes part
    blasts: Sequence[Blast] = ()


class Burst(NamedTuple):
    start: float
    wave: Wave
    board: str  # that it was cleared from


class Scene(scene.Scene, Generic[P]):
    """Classic and the Quest each add their figures, and what they say of them."""

    daily = False  # the same for everyone, so no item may be used

    def __init__(self, career: Career, position: P, size: int = SIZE) -> None:
        self.stage, self.career, self.tuning, self.size = career.stage, career, career.tuning, size
        self.cursor = grid.Cursor(self.stage, size, self.describe, NAME_AFTER, NAMES_SETTING)
        self.cursor.cell = self.middle = (size // 2, size // 2)
        self.bursts: deque[Burst] = deque(maxlen=3)
        self.toast: tuple[Speech, float] | None = None  # and since when
        self.lesson: Speech | None = None  # the step that is being taught
        self.set_out(position)

    def set_out(self, position: P) -> None:
        self.shown, self.motion = replace(position), Motion()
        self.selected: Cell | None = None
        self.offered: Swap | None = None  # announced, so that a tap plays it
        self.hinted: Sequence[Cell] = ()
        self.laid = self.stage.now
        self.landed = Motion()  # the last fall, whose pieces bounce when it is over
        self.ended: tuple[bool, float] | None = None  # whether it was won, and when
        self.feature()

    def feature(self, cells: Collection[Cell] = (), stranger: str | None = None) -> None:
        """Put what a lesson speaks of in the light: these cells, or by name something not on the board."""
        self.featured, self.stranger, self.featured_since = cells, stranger, self.stage.now

    @property
    def cells(self) -> list[Cell]:
        return [cell for cell in boards.CELLS if self.piece(cell) != GAP]

    @property
    def leaves(self) -> Collection[Cell]:
        return ()

    @property
    def shuffles(self) -> int:
        """That the player may use now."""
        return 0 if self.daily else self.career.save.inventory.shuffles

    @property
    def few_moves(self) -> bool:
        return self.shown.moves <= self.tuning.moves.few

    @property
    def taking_moves(self) -> bool:
        return self.phase == "play" or self.lesson is not None

    def piece(self, cell: Cell) -> str:
        return self.shown.board[boards.index(cell)]

    def describe(self, cell: Cell) -> grid.Piece:
        name = NAMES[self.piece(cell)]
        return grid.Piece(f"match3.piece.{name}", f"match3.{name}")

    def announcement(self, swap: Swap) -> Speech:
        """What it would do."""
        raise NotImplementedError

    def place(self, cell: Cell) -> Place:
        return grid.place(cell, self.size)

    def sound(self, name: str, cell: Cell) -> None:
        self.stage.sound(f"match3.{name}", self.place(cell))

    def moves_left(self) -> Speech:
        return line("match3.move.moves", n=self.shown.moves)

    def stock(self) -> Speech:
        return line("match3.shuffle.stock", n=self.shuffles)

    def check_in(self) -> list[Speech]:
        """The day's gifts, if they are due."""
        stage, save, gifts = self.stage, self.career.save, self.tuning.check_in
        boosts = save.inventory.boosts
        if stage.practice or not save.inventory.check_in(stage.session.today(), gifts):
            return []
        stage.save(save)
        news: list[Speech] = [line("match3.daily.checked", n=gifts.shuffles)]
        self.toast = (news[0], stage.now)
        if save.inventory.streak > 1:
            news.append(line("match3.daily.streak", n=save.inventory.streak))
        return [*news, "match3.daily.reward"] if save.inventory.boosts > boosts else news

    async def conclude(self, won: bool) -> None:
        self.phase, self.ended = "result", (won, self.stage.now)
        self.stage.sound("match3.level" if won else "match3.fail")
        self.stage.rumble("double" if won else "invalid")
        await self.stage.wait(FANFARE, WaitKind.DEAF)

    def context(self) -> Sequence[Speech]:
        if self.phase in ("menu", "result"):
            return ()
        if self.offered:
            return [joined(self.announcement(self.offered), words.whereabouts(self.offered))]
        return [joined(self.cursor.here(), *(["match3.move.selected"] if self.selected else []))]

    def extras(self) -> Mapping[Command, Speech]:
        aids: dict[Command, Speech] = {Action.HINT: "match3.menu.hint", Action.SCAN: "grid.menu.scan_row"}
        if self.phase == "play":
            return aids | {Action.DOUBLE: "grid.menu.title"}
        return {**super().extras(), **(aids | {Action.NEXT: "match3.menu.swap"} if self.lesson else {})}

    def samples(self, ahead: Place) -> list[Sample]:
        """The mode's own part of the glossary."""
        raise NotImplementedError

    def glossary(self) -> Sequence[Sample]:
        ahead, last = self.place(self.middle), self.size - 1
        corners = [
            Sample(grid.position(cell), "match3.frog", self.place(cell), grid.pitch(cell, self.size))
            for cell in ((0, 0), (last, last))
        ]
        return [
            *self.samples(ahead),
            *corners,
            Sample("grid.read.edge", "ui.edge", ahead),
            Sample("match3.move.chain", "match3.chain", ahead),
            *(Sample(f"match3.glossary.{name}", f"match3.{name}", ahead) for name in EVENTS),
        ]

    def fields(self) -> Mapping[str, object]:
        return {
            "moves": self.shown.moves,
            "score": self.shown.score,
            "cursor": list(self.cursor.cell),
            "board": boards.rows(self.shown.board, self.size),
            "shuffles": self.shuffles,
        }
