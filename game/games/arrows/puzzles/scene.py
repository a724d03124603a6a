"""The scene of a puzzle: launches against par, undo, and the solver's answers."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import TypeVar

from game.core.base import clock
from game.core.base.actions import Action, Click, Command, Input
from game.core.base.faults import BadInput, Message
from game.core.content.phrases import Speech, joined, line
from game.core.kit import grid
from game.core.script.scene import Sample
from game.core.script.stage import Stage
from game.games.arrows import rules, sounds
from game.games.arrows.pieces import BOUNCES, KIND, KINDS, WALL, WAY, Kind
from game.games.arrows.puzzles.progress import Puzzle
from game.games.arrows.puzzles.solver import Solver, Verdict, Work
from game.games.arrows.rules import Rows, Shot
from game.games.arrows.save import Save
from game.games.arrows.scene import hints_used
from game.games.arrows.table import ACCEPT, AHEAD, LIST, RESTART, Table
from game.games.arrows.tuning import Tuning

T = TypeVar("T")

CHECK = Click("check")
ENTRIES: dict[Command, Speech] = {
    Action.UNDO: "keys.action.undo",
    CHECK: "puzzles.play.check",
    Action.HINT: "arrows.menu.hint",
    RESTART: "arrows.menu.restart",
    LIST: "common.hint.modes",
}
BLANK = ("....",) * 4
STEPS_A_TICK = 20  # of the solver. A count and not a time, so that every machine and replay is the same.
STUCK = 3  # dead ends, after which a hint is offered
DOMINOES, REBOUNDS = 4, 3  # arrows and mirrors in one launch, for achievements


class Scene(Table):
    view = "puzzles.view"
    accept = ACCEPT | {Action.UNDO}
    first_entries = {CHECK: ENTRIES[CHECK], Action.UNDO: ENTRIES[Action.UNDO], **Table.first_entries}
    entries: Mapping[Command, Speech] = ENTRIES

    def __init__(self, stage: Stage, tuning: Tuning, save: Save) -> None:
        super().__init__(stage, tuning, save)
        self.clear("")

    def clear(self, mode: str, level: int = 0) -> None:
        """An empty table, while a mode's board is not yet known."""
        self.lay_out(Puzzle(mode, level, None, BLANK, 0), "arrows.mode.puzzles")

    def lay_out(self, puzzle: Puzzle, name: Speech, idea: Speech | None = None) -> None:
        self.puzzle, self.name, self.idea = puzzle, name, idea
        self.stars: int | None = None  # at its result
        self._solver, self._dead_ends = Solver(), 0
        self.deal(puzzle.cursor)

    @property
    def board(self) -> Rows:
        return self.puzzle.board

    @property
    def title(self) -> Speech:
        return titled(self.name, self.idea)

    @property
    def stuck(self) -> bool:
        return bool(self.puzzle.left) and not rules.free(self.board)

    def keep(self) -> None:
        self.puzzle.cursor = self.cursor.cell
        self.stage.save(self.save)

    async def think(self, work: Work[T], pause: Callable[[float], Awaitable[object]]) -> T:
        """Do it a little at each tick."""
        try:
            while True:
                for _ in range(STEPS_A_TICK):
                    next(work)
                await pause(clock.seconds(1))
        except StopIteration as done:
            result: T = done.value
            return result

    # What the player does

    async def answer(self, given: Input | None) -> None:
        if given is Action.UNDO:
            self._undo()
        elif given == CHECK:
            await self._check()
        elif given == RESTART:
            self.puzzle.restart()
            self.deal(self.puzzle.cursor)
            self.stage.sound("arrows.deal")
            self.stage.say("arrows.level.restarted", self.cursor.here())
        else:
            await super().answer(given)

    def launch(self, shot: Shot) -> None:
        self.puzzle.launch(shot)
        self.hinted = self.hinted if shot.end == "blocked" else None
        self._dead_ends += shot.end != "blocked" and self.stuck
        if shot.end != "blocked":
            self._admire(shot)

    def _admire(self, shot: Shot) -> None:
        if len(shot.flown) >= DOMINOES:
            self.stage.award("arrows.domino")
        if sum(shot.met(index) in BOUNCES for index in range(len(shot.path))) >= REBOUNDS:
            self.stage.award("arrows.mirrors")

    def after_flight(self, shot: Shot) -> list[Speech]:
        speech: list[Speech] = []
        if not self.stage.settings["speech.terse"] or self.cursor.printed:
            for cell in shot.turned:
                which = grid.position(cell) if shot.flown[1:] else sounds.beside(shot.cell, cell)
                way = sounds.heading(WAY[rules.at(shot.after, cell)])
                speech.append(line("arrows.shot.turned", which=which, way=way))
            if shot.end == "settled" and self.puzzle.left:
                speech.append(line("arrows.shot.settled", where=grid.position(shot.path[-1])))
        if not self.stuck:
            return [*speech, *super().after_flight(shot)]
        offer = self._dead_ends == STUCK and not self.puzzle.hints
        return [*speech, "puzzles.play.stuck", *(["puzzles.play.offer"] if offer else [])]

    def after_hit(self, shot: Shot) -> list[Speech]:
        brief = self.phase == "tutorial" or self.stage.settings["speech.terse"]
        return [*super().after_hit(shot), *([] if brief else [self.tally()])]

    def _undo(self) -> None:
        if not self.puzzle.launches:
            self.stage.sound("ui.invalid")
            return
        self.cursor.cell, self.hinted, self.shots = self.puzzle.undo(), None, []
        self.cursor.sound_at("arrows.undo", self.cursor.cell)
        self.stage.say(joined("puzzles.play.undone", self.cursor.here()))

    async def hint(self) -> None:
        """The next launch of the shortest way left. That there is no way left costs nothing to learn."""
        if await self._verdict():
            self.puzzle.hints += not self.hinted
            self.point_out(self._solver.best(self.board)[0], "puzzles.play.hint")

    async def _check(self) -> None:
        if verdict := await self._verdict():
            in_par = len(self.puzzle.launches) + (verdict.par or 0) <= self.puzzle.par
            self.stage.say("puzzles.play.solvable" if in_par else "puzzles.play.over")

    async def _verdict(self) -> Verdict | None:
        """On a board that can be solved. Of one that can't, it says how far back to go."""
        self.stage.narrator.hush()
        self.stage.sound("ui.cursor")  # at once, as the solver may take a few ticks
        for undos, board in enumerate(reversed(self.puzzle.boards)):
            if (verdict := await self.think(self._solver.solve(board), self.bide)).par is None:
                continue
            if not undos:
                return verdict
            self.stage.sound("ui.invalid")
            self.stage.say(line("puzzles.play.spoilt", n=undos))
            return None
        raise BadInput(f"{self.puzzle.mode} {self.puzzle.level}", Message("can't be solved", "无解"))

    # The scene

    @property
    def kinds(self) -> list[Kind]:
        return kinds_on(self.puzzle.layout)

    def help(self) -> Sequence[Speech]:
        pieces = [f"puzzles.rule.{kind}" for kind in self.kinds]
        if self.phase == "tutorial":
            return [*(pieces or ["arrows.lesson.rule"]), *self.controls()]
        stars = [] if self.stage.settings["speech.terse"] else ["puzzles.rule.stars"]
        return [*pieces, "puzzles.rule.order", *self.controls(), *stars]

    def status(self) -> Sequence[Speech]:
        puzzle = self.puzzle
        if puzzle.layout == BLANK:
            return ()
        now: list[Speech] = (
            [line("arrows.shot.gone", n=puzzle.left), self.cursor.here()] if puzzle.left else []
        )
        if self.phase == "tutorial":
            return now or ["arrows.result.won3"]
        return [self.title, self.tally(), *([hints_used(puzzle.hints)] if puzzle.hints else []), *now]

    def tally(self) -> Speech:
        used = line("puzzles.level.launches", n=len(self.puzzle.launches))
        return joined(used, line("puzzles.level.par", n=self.puzzle.par))

    def glossary(self) -> Sequence[Sample]:
        marks = (marks[:1] if marks[0] in WAY else marks for marks in KINDS.values())
        return [
            *map(self.sample, "".join(marks) + WALL),
            Sample("puzzles.glossary.turn", "arrows.turn", AHEAD),
            Sample("puzzles.glossary.settle", "arrows.settle", AHEAD),
            Sample("keys.action.undo", "arrows.undo", AHEAD),
            *super().glossary(),
        ]

    def fields(self) -> Mapping[str, object]:
        puzzle = self.puzzle
        return {
            "mode": puzzle.mode,
            "level": puzzle.level,
            "stars": self.stars,
            "launches": len(puzzle.launches),
            "par": puzzle.par,
            "hints": puzzle.hints,
            **super().fields(),
        }


def titled(name: Speech, idea: Speech | None) -> Speech:
    return line("puzzles.level.titled", name=name, title=idea) if idea else name


def kinds_on(board: Rows) -> list[Kind]:
    found = {KIND.get(mark) for mark in "".join(board)}
    return [kind for kind in KINDS if kind in found]
