"""One level in play: turns each input into a selection, a swap or a reading."""

from collections.abc import Callable

from game.core.base.actions import DIRECTIONS, Action, Click, Command, Input
from game.core.base.cells import Cell
from game.core.content.phrases import Speech, joined, line
from game.core.kit import grid
from game.core.kit.menu import Menu, confirm
from game.core.script.narrator import Skip
from game.games.match3 import board as boards
from game.games.match3 import words
from game.games.match3.board import CELLS, STONE
from game.games.match3.cascade import ACCEPT, MUTE, Cascade
from game.games.match3.rules import Level, Standing, Wave
from game.games.match3.scene import CONTROLS, RECORDS, SHUFFLE, Motion, Scene
from game.games.match3.swap_finder import SwapFinder

SHAKE = 0.3  # seconds
STANDING_TOLD = 5  # while moves are plenty, they and the points to go are said at multiples of this
COUNT, STATUS, RESTART = Click("count"), Click("standing"), Click("restart")


def drag_target(target: str, direction: Action) -> str:
    """What a view calls a drag from the cell `target`."""
    return f"{target}:{direction}"


DRAGS: dict[Input, tuple[Cell, Action]] = {
    Click(drag_target(grid.target(cell), way)): (cell, way) for cell in CELLS for way in DIRECTIONS
}


class Turns:
    """`settle` is told as soon as the level has changed, before any of it is shown, so that it can save."""

    def __init__(self, scene: Scene, level: Level, settle: Callable[[Level], Standing]) -> None:
        self.scene, self.level, self._settle = scene, level, settle
        self.stage, self.cursor, self.inventory = scene.stage, scene.cursor, scene.career.save.inventory
        self.cascade = Cascade(scene)
        self.finder = SwapFinder(scene, self.cascade)
        self.outcome: Standing = "open"
        self.abandoned = False
        self._seen = level.board  # when the input being handled was made

    @property
    def over(self) -> bool:
        return self.abandoned or self.outcome in ("won", "lost")

    async def turn(self) -> None:
        """Take one input, and see it through."""
        if self.cascade.held:
            given, self._seen = self.cascade.held.popleft()
            if given is Action.TAP and self.scene.offered:  # on a swap that can't have been heard yet
                self.cascade.held.clear()
                self.cascade.answer(words.clears(self.scene.offered), "match3.move.confirm")
            else:
                await self._obey(given)
        else:
            self._seen = self.level.board
            await self._obey(await self._input())
        if not self.cascade.held:
            self.stage.narrator.add(self.cascade.news, Skip.ACTS)
            self.cascade.news = []

    async def _input(self) -> Input | None:
        prompt = [self.scene.lesson] if self.scene.lesson else CONTROLS
        if afterthought := self.finder.afterthought:
            self.finder.afterthought = None
            if given := await self.cursor.input(ACCEPT, afterthought[0], prompt):
                return given
            if self.stage.narrator.silent:
                self.stage.say(afterthought[1])
        return await self.cursor.input(ACCEPT, prompt=prompt)

    async def _obey(self, given: Input | None) -> None:
        scene, self.finder.afterthought = self.scene, None
        if given is Action.DOUBLE:
            given = await self._menu()
        if given is Action.TAP and scene.offered:
            await self._swap(scene.offered.start, scene.offered.end)
        elif given is Action.TAP:
            self._select(self.cursor.cell)
        elif isinstance(given, Action) and given in DIRECTIONS:
            await self._push(given)
        elif cell := self.cursor.clicked(given):
            await self._click(cell)
        elif given in DRAGS:
            self.cursor.cell, direction = DRAGS[given]
            scene.selected = scene.offered = None
            await self._swap_towards(direction)
        elif given in (Action.NEXT, Action.PREVIOUS):
            self.finder.step(1 if given is Action.NEXT else -1)
        elif given is Action.HINT:
            self.finder.hint()
        elif given and not self.cursor.obey(given):
            await self._command(given)

    # Selecting and swapping

    async def _push(self, direction: Action) -> None:
        if self.scene.selected:
            await self._swap_towards(direction)
        else:
            self.scene.offered = None
            self.cursor.move(direction)

    async def _click(self, cell: Cell) -> None:
        selected, self.scene.offered = self.scene.selected, None
        if selected and boards.distance(selected, cell) == 1:
            await self._swap(selected, cell)
        else:
            self.cursor.cell = cell
            self._select(cell)

    def _select(self, cell: Cell) -> None:
        scene = self.scene
        if self._allowed(cell):
            scene.selected = None if scene.selected == cell else cell
            scene.sound("select" if scene.selected else "release", cell)
            state = "match3.move.selected" if scene.selected else "match3.move.released"
            self.cascade.answer(joined(scene.describe(cell).name, state))

    async def _swap_towards(self, direction: Action) -> None:
        if other := self.cursor.beside(self.cursor.cell, direction):
            await self._swap(self.cursor.cell, other)
        else:
            self.cursor.bump()

    def _allowed(self, *cells: Cell) -> bool:
        """Refuses stones, and a held press that was meant for animals which have since gone."""
        scene, stage = self.scene, self.stage
        if any(scene.piece(cell) != self._seen[boards.index(cell)] for cell in cells):
            stage.sound("ui.invalid")
            refusal = "match3.move.changed"
        elif STONE in map(scene.piece, cells):
            scene.sound("refused", cells[-1])
            scene.motion = Motion("shake", stage.now, SHAKE, {cell: cell for cell in cells})
            stage.rumble("invalid")
            refusal = "match3.move.stone"
        else:
            return True
        scene.selected = None
        self.cascade.held.clear()  # what followed was counting on this
        self.cascade.answer(refusal)
        return False

    async def _swap(self, a: Cell, b: Cell) -> None:
        scene, stage, level = self.scene, self.stage, self.level
        if not self._allowed(a, b):
            return
        scene.sound("swap", b)
        stage.narrator.hush()
        scene.selected = None
        if not (waves := level.swap(scene.tuning, a, b, stage.random)):
            await self.cascade.slide(a, b)
            scene.sound("back", a)
            self.cascade.answer("match3.move.no_match")
            await self.cascade.slide(b, a)
            return
        self.outcome = self._settle(self.level)
        self.finder.forget()
        await self.cascade.slide(a, b)
        scene.shown.moves = level.moves
        await self.cascade.clear(waves)
        if not self.over:
            self.cascade.news.append(self._summary(waves))
        if self.outcome == "stuck":
            self.cascade.news.append("match3.shuffle.stuck")
            await self._show_shuffle("match3.shuffle.stuck")

    def _summary(self, waves: list[Wave]) -> Speech:
        scene, parts = self.scene, words.gains(waves)
        if scene.lesson:
            return joined(*parts)
        terse = self.stage.settings["speech.terse"]
        if scene.few_moves:
            self.stage.sound("match3.low")
        if scene.few_moves or (self.level.moves % STANDING_TOLD == 0 and not terse):
            parts += [scene.to_go(), scene.moves_left()]
        elif terse:
            del parts[:-1]
        return joined(*parts)

    # The board menu

    async def _menu(self) -> Command | None:
        first: dict[Command, Speech] = {
            Action.NEXT: "match3.menu.swap",
            Action.HINT: "match3.menu.hint",
            COUNT: "match3.menu.count",
        }
        last: dict[Command, Speech] = {
            STATUS: "common.pause.status",
            SHUFFLE: joined("match3.menu.shuffle", self._stock()),
            RECORDS: "match3.menu.records",
            RESTART: "match3.menu.restart",
        }
        return await self.cursor.menu(first, last)

    async def _command(self, given: Input) -> None:
        stage, playing = self.stage, self.scene.phase == "play"
        if given == MUTE:
            self.cascade.toggle_mute()
        elif given == COUNT:
            self.finder.count()
        elif given == STATUS:
            stage.read_out(*self.scene.status())
        elif given == SHUFFLE and playing:
            await self._use_shuffle()
        elif given == RECORDS and playing:
            await show_honours(self.scene)
            self.cursor.jump(self.cursor.cell)
        elif given == RESTART and playing:
            self.abandoned = await confirm(stage, "match3.menu.sure")
            self.cursor.jump(self.cursor.cell)
        else:
            stage.sound("ui.invalid")

    def _stock(self) -> Speech:
        return line("match3.shuffle.stock", n=self.inventory.shuffles)

    async def _use_shuffle(self) -> None:
        if not self.inventory.shuffles:
            self.stage.sound("ui.invalid")
            return self.stage.say("match3.shuffle.none")
        self.inventory.shuffles -= 1
        self.level.shuffle(self.scene.tuning, self.stage.random, stones_too=True)
        self.outcome = self._settle(self.level)
        self.stage.narrator.hush()
        self.cascade.news += ["match3.shuffle.used", self._stock()]
        return await self._show_shuffle("match3.shuffle.used")

    async def _show_shuffle(self, toast: Speech) -> None:
        self.finder.forget()
        self.scene.selected, self.scene.toast = None, (toast, self.stage.now)
        await self.cascade.shuffle(self.level.board)


async def show_honours(scene: Scene) -> None:
    await Menu("match3.menu.records", words.honours(scene.career)).choose(scene.stage)
