"""What every mode's scene has: the board in front of the player, and the sound of each launch on it."""

from collections import deque
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import product

from game.core.audio.routes import through
from game.core.base.actions import Action, Click, Command, Input, Resumed
from game.core.base.cells import Cell
from game.core.content.phrases import Phrase, Speech, joined, line
from game.core.kit import grid
from game.core.kit.prompts import Play
from game.core.script import scene
from game.core.script.scene import Sample
from game.core.script.stage import Stage
from game.core.script.waits import Ended, WaitKind
from game.games.arrows import cursor, rules, sounds
from game.games.arrows.cursor import ENDINGS, PATH, PIECE, Cursor, Step
from game.games.arrows.pieces import EMPTY, KIND, OPEN, SHUT, WAY, WAYS
from game.games.arrows.rules import Rows, Shot
from game.games.arrows.save import Save
from game.games.arrows.tuning import Tuning

RESTART, LIST = Click("restart"), Click("modes")
ACCEPT: frozenset[Input] = frozenset({*cursor.ACCEPT, Action.TAP, Action.DOUBLE, Action.HINT, Resumed.PAUSE})
HINTS: dict[Action, Speech] = {
    Action.TAP: "arrows.shown.launch",
    Action.NEXT: "arrows.menu.next",
    Action.FOLLOW: "arrows.shown.follow",
    Action.HINT: "arrows.menu.hint",
    Action.DOUBLE: "grid.menu.title",
}
MENU_FIRST: dict[Command, Speech] = {
    Action.NEXT: "arrows.menu.next",
    **{action: f"keys.action.{action}" for action in (Action.FOLLOW, Action.BACK, Action.SURVEY)},
    PATH: "arrows.menu.path",
}

IMPACT = 0.14  # seconds from launching a blocked arrow to its hitting
BEYOND = 4  # cells past the far edge that an arrow could cross in its time of flight
SHOTS_KEPT = 4
AHEAD = grid.place((1, 1), 3)  # the middle of a board


class Table(scene.Scene):
    """A mode subclasses this with `board`, `launch`, `hint` and `entries`."""

    pause_music = "arrows.music"
    accept = ACCEPT
    first_entries: Mapping[Command, Speech] = MENU_FIRST
    entries: Mapping[Command, Speech]  # its own, in the board menu and the pause menu

    def __init__(self, stage: Stage, tuning: Tuning, save: Save) -> None:
        self.stage, self.tuning, self.save, self.patience = stage, tuning, save, tuning.patience
        self.cursor = Cursor(stage, lambda: self.board)
        self.shots: list[tuple[Shot, float]] = []  # the latest, and when, for the view
        self.hinted: Cell | None = None
        self.laid = stage.now
        self._pressed: deque[Input] = deque()  # while it was busy

    @property
    def board(self) -> Rows:
        raise NotImplementedError

    def launch(self, shot: Shot) -> None:
        """Count it, and take the board that it leaves."""
        raise NotImplementedError

    async def hint(self) -> None:
        raise NotImplementedError

    def after_flight(self, shot: Shot) -> list[Speech]:
        left = len(rules.arrows(self.board))
        if not left:
            return []
        return [joined(left) if self.stage.settings["speech.terse"] else line("arrows.shot.gone", n=left)]

    def after_hit(self, shot: Shot) -> list[Speech]:
        return [blocked(shot)]

    def deal(self, cell: Cell) -> None:
        """The board is new, and the cursor begins at this cell."""
        self.cursor.reset(cell)
        self.shots, self.hinted, self.laid = [], None, self.stage.now

    @property
    def pace(self) -> float:
        """Seconds that an arrow takes over a cell."""
        return self.tuning.flight / (len(self.board) + BEYOND)

    # What the player does

    async def input(self, prompt: Sequence[Speech]) -> Input | None:
        if self._pressed:
            self.cursor.stop()
            return self._pressed.popleft()
        return await self.cursor.input(self.accept, prompt=prompt)

    async def menu(self) -> Command | None:
        return await self.cursor.menu(self.first_entries, self.entries)

    async def answer(self, given: Input | None) -> None:
        """Carry out anything that is done on the board."""
        cursor = self.cursor
        if given is Action.TAP or cursor.clicked(given):
            cursor.cell = cursor.clicked(given) or cursor.cell
            await self._launch()
        elif given is Action.HINT:
            await self.hint()
        elif given is Resumed.PAUSE:
            cursor.jump(cursor.cell)
        elif not cursor.obey(given):
            self.stage.sound("ui.invalid")

    async def bide(self, seconds: float) -> Input | None:
        """Wait for something brief. A press ends the wait, and is kept for `input`."""
        given = await self.stage.input(self.accept, seconds, WaitKind.ANIMATION, clicks=True, quiet=True)
        self._pressed.extend([given] if given else [])
        return given

    async def hear_out(self) -> bool:
        """Whether all that is being said was heard. A press that came first is kept for `input`."""
        if not self._pressed:
            given = await self.stage.listen(self.accept, quiet=True, clicks=True)
            self._pressed.extend([] if isinstance(given, Ended) else [given])
        return not self._pressed

    async def visit(self, listed: Callable[[], Awaitable[Play | None]]) -> Play | None:
        """Open a list in the middle of a board."""
        self.stage.sound("ui.open")
        if not (choice := await listed()):
            self.stage.sound("ui.close")
            self.stage.say(self.cursor.here())
        return choice

    async def watch(self) -> None:
        """The last launch of a board, to its end. Presses left over from play come to nothing."""
        shot, began = self.shots[-1]
        for seconds, effect in [] if shot.end == "blocked" else self._effects(shot):
            if began + seconds > self.stage.now:
                await self.stage.wait(began + seconds - self.stage.now, WaitKind.DEAF)
                effect()
        self.cursor.stop()
        self._pressed.clear()
        await self.stage.wait(self.tuning.flight, WaitKind.DEAF)

    def point_out(self, cell: Cell, sentence: str, *more: Speech) -> None:
        self.hinted = self.cursor.cell = cell
        self.stage.sound("arrows.hint", grid.place(cell, self.cursor.size))
        self.stage.say(line(sentence, which=self.cursor.here()), *more)

    async def _launch(self) -> None:
        stage, cursor = self.stage, self.cursor
        if not (shot := cursor.shot):
            return cursor.announce()
        self.launch(shot)
        self.shots = [*self.shots[1 - SHOTS_KEPT :], (shot, stage.now)]
        stage.narrator.hush()
        if shot.end == "blocked":
            return await self._collide(shot)
        self.hinted = None if self.hinted in shot.flown else self.hinted
        stage.sound("arrows.launch", grid.place(shot.cell, cursor.size))
        stage.rumble(WAYS[WAY[rules.at(shot.before, shot.cell)]])
        self._sound_flight(shot)
        cursor.schedule([*self._effects(shot)])
        for speech in self.after_flight(shot):
            cursor.then_say(speech)
        return None

    async def _collide(self, shot: Shot) -> None:
        stage, places = self.stage, sounds.places(shot, 0)
        stage.sound("arrows.launch", through(places, IMPACT))
        early = await self.bide(IMPACT)
        if early is Action.TAP or self.cursor.clicked(early) == shot.cell:
            self._pressed.pop()  # a doubled press is one mistake, not two
        stage.sound("arrows.hit", places[-1])
        stage.rumble("invalid")
        stage.say(*self.after_hit(shot))

    def _sound_flight(self, shot: Shot) -> None:
        if shot.path[1:]:
            times = [self.pace * index for index in range(len(shot.path))]
            if shot.end == "out":
                times[-1] = max(times[-1] + BEYOND * self.pace, self.tuning.flight)
            pitch = grid.pitch(shot.cell, self.cursor.size)
            self.stage.sound("arrows.fly", sounds.route(shot, times, sounds.AWAY), pitch=pitch)

    def _effects(self, shot: Shot) -> Iterator[Step]:
        """The pieces that it meets on its way, and then those that it has changed."""
        cursor, time = self.cursor, 0.0
        for index, cell in enumerate(shot.path):
            if index and (mark := shot.met(index)) != EMPTY:
                yield (time := index * self.pace), partial(cursor.sound_as, mark, cell)
        if shot.end == "settled":
            time = max(1, len(shot.path) - 1) * self.pace
            yield time, partial(cursor.sound_at, ENDINGS[shot.end], shot.path[-1])
        for cell in shot.turned:
            yield (time := time + PIECE), partial(cursor.sound_at, "arrows.turn", cell)
            yield (time := time + PIECE / 2), partial(cursor.sound, cell)
        for row, column in product(range(cursor.size), repeat=2):
            if shot.after[row][column] in OPEN + SHUT:
                yield (time := time + PIECE), partial(cursor.sound, (row, column))

    # The scene

    def extras(self) -> Mapping[Command, Speech]:
        if self.phase != "play":
            return super().extras()
        return {**self.entries, Action.DOUBLE: "grid.menu.title"}

    def controls(self) -> list[Speech]:
        """In a lesson, the board menu's key skips instead."""
        if self.phase == "tutorial":
            return ["arrows.help.play"]
        by_keys = self.stage.session.input.device in ("keyboard", "gamepad", "text")
        return ["arrows.help.play", *(["arrows.help.follow"] if by_keys else []), "arrows.help.menu"]

    def sample(self, mark: str) -> Sample:
        """Of a special arrow, only its kind."""
        if overtone := sounds.overtone(mark):
            return Sample(f"arrows.cell.{KIND[mark]}", overtone, AHEAD)
        piece = sounds.piece(mark, (1, 1), 3)
        return Sample(piece.name, piece.sound, piece.route or AHEAD)

    def glossary(self) -> Sequence[Sample]:
        flight = through([AHEAD, sounds.towards(AHEAD, WAY[">"], sounds.AWAY)], self.tuning.flight)
        return [
            *map(self.sample, "^v<>" + EMPTY),
            Sample("arrows.path.out", ENDINGS["out"], AHEAD),
            Sample("arrows.glossary.knock", ENDINGS["blocked"], AHEAD),
            Sample("arrows.glossary.fly", "arrows.fly", flight),
            Sample("arrows.glossary.hit", "arrows.hit", AHEAD),
            Sample("arrows.glossary.edge", "ui.edge", grid.place((1, 0), 3)),
            Sample("arrows.menu.hint", "arrows.hint", AHEAD),
            *(Sample(f"arrows.glossary.{name}", f"arrows.{name}") for name in ("deal", "win")),
        ]

    def fields(self) -> Mapping[str, object]:
        return {"cursor": list(self.cursor.cell), "board": list(self.board)}


def blocked(shot: Shot) -> Phrase:
    return line("arrows.shot.blocked", where=grid.position(shot.path[-1]))


def tension(board: Rows, layout: Rows) -> int:
    """The music's layers."""
    left = len(rules.arrows(board))
    return 2 if left <= 2 else int(2 * left <= len(rules.arrows(layout)))
