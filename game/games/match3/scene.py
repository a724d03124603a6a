"""The scene: the board as it looks and sounds at this moment, which trails the rules during a cascade."""

from collections import deque
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from game.core.base.actions import Action, Click, Command
from game.core.base.cells import Cell
from game.core.content.phrases import Speech, joined, line
from game.core.kit import grid
from game.core.script import scene
from game.core.script.scene import Sample
from game.core.script.stage import Stage
from game.games.match3 import board as boards
from game.games.match3 import rules, words
from game.games.match3.board import NAMES, SIZE, Swap
from game.games.match3.career import Career
from game.games.match3.rules import Level, Wave

NAME_AFTER = 0.14  # seconds that an animal's call has to itself
MIDDLE = (SIZE // 2, SIZE // 2)
EVENTS = ("select", "swap", "back", "clear", "combo", "refused", "shuffle", "low", "level", "fail")
CONTROLS = ("match3.help.swap", "match3.help.next", "match3.help.menu")
SHUFFLE, RECORDS = Click("shuffle"), Click("records")


class Motion(NamedTuple):
    """How the pieces of `Forest.shown` are getting to their cells."""

    kind: Literal["rest", "swap", "clear", "fall", "shake", "shuffle"] = "rest"
    start: float = 0.0
    seconds: float = 1.0
    origins: Mapping[Cell, Cell] = {}  # for each piece that takes part


class Burst(NamedTuple):
    start: float
    wave: Wave


class Scene(scene.Scene):
    def __init__(self, stage: Stage, career: Career, level: Level) -> None:
        self.stage, self.career, self.tuning = stage, career, career.tuning
        self.cursor = grid.Cursor(stage, SIZE, self.describe, NAME_AFTER, "match3.names")
        self.cursor.cell = MIDDLE
        self.bursts: deque[Burst] = deque(maxlen=3)
        self.toast: tuple[Speech, float] | None = None  # and since when
        self.lesson: Speech | None = None  # the step that is being taught
        self.set_out(level)

    def set_out(self, level: Level, banked: int = 0) -> None:
        self.shown, self.banked, self.motion = replace(level), banked, Motion()
        self.selected: Cell | None = None
        self.offered: Swap | None = None  # announced, so that a tap plays it
        self.hinted: Sequence[Cell] = ()

    @property
    def target(self) -> int:
        return rules.target(self.tuning, self.shown.number)

    @property
    def total(self) -> int:
        return self.banked + self.shown.score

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

    def sound(self, name: str, cell: Cell) -> None:
        self.stage.sound(f"match3.{name}", grid.place(cell, SIZE))

    def to_go(self) -> Speech:
        return line("match3.move.to_go", n=max(0, self.target - self.shown.score))

    def moves_left(self) -> Speech:
        return line("match3.move.moves", n=self.shown.moves)

    def heading(self) -> Speech:
        """What a level opens with."""
        shown = self.shown
        goal = self.to_go() if shown.score else line("match3.level.target", n=self.target)
        stones = [line("match3.level.stones", n=shown.stones)] if shown.stones else []
        return joined(line("match3.level.number", n=shown.number), goal, self.moves_left(), *stones)

    def help(self) -> Sequence[Speech]:
        controls = CONTROLS[:-1] if self.phase == "tutorial" else CONTROLS  # where the menu's key skips
        if self.stage.settings["speech.terse"]:
            return controls
        return [*controls, "grid.help.scan", "match3.help.goal"]

    def status(self) -> Sequence[Speech]:
        if self.phase == "tutorial":
            return ["match3.lesson.status", *([self.cursor.here(), self.lesson] if self.lesson else [])]
        score = line("match3.level.score", n=self.shown.score)
        target = [line("match3.level.target", n=self.target)] if self.shown.score else []
        stock = line("match3.shuffle.stock", n=self.career.save.inventory.shuffles)
        return [self.heading(), joined(score, *target, line("match3.level.total", n=self.total), stock)]

    def context(self) -> Sequence[Speech]:
        if self.phase in ("menu", "result"):
            return ()
        if self.offered:
            return [joined(words.clears(self.offered), words.whereabouts(self.offered))]
        return [joined(self.cursor.here(), *(["match3.move.selected"] if self.selected else []))]

    def extras(self) -> Mapping[Command, Speech]:
        aids: dict[Command, Speech] = {Action.HINT: "match3.menu.hint", Action.SCAN: "grid.menu.scan_row"}
        if self.phase == "play":
            return aids | {Action.DOUBLE: "grid.menu.title", RECORDS: "match3.menu.records"}
        return {**super().extras(), **(aids | {Action.NEXT: "match3.menu.swap"} if self.lesson else {})}

    def glossary(self) -> Sequence[Sample]:
        ahead = grid.place(MIDDLE, SIZE)
        corners = [
            Sample(grid.position(cell), "match3.frog", grid.place(cell, SIZE), grid.pitch(cell, SIZE))
            for cell in ((0, 0), (SIZE - 1, SIZE - 1))
        ]
        return [
            *(Sample(f"match3.piece.{name}", f"match3.{name}", ahead) for name in NAMES.values()),
            *corners,
            Sample("grid.read.edge", "ui.edge", ahead),
            *(Sample(f"match3.glossary.{name}", f"match3.{name}", ahead) for name in EVENTS),
        ]

    def fields(self) -> Mapping[str, object]:
        return {
            "level": self.shown.number,
            "target": self.target,
            "moves": self.shown.moves,
            "score": self.shown.score,
            "total": self.total,
            "cursor": list(self.cursor.cell),
            "board": boards.rows(self.shown.board),
            "mode": self.career.attempt.mode,
            "shuffles": self.career.save.inventory.shuffles,
        }
