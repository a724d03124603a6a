"""One level in play: turns each input into a selection, a swap or a reading."""

from collections.abc import Callable

from game.core.base.actions import DIRECTIONS, Action, Click, Input
from game.core.content.phrases import Speech, joined, line
from game.core.kit import grid
from game.core.kit.menu import Menu, confirm
from game.core.script.narrator import Skip
from game.core.script.scene import SKIP, Entry
from game.games.match3 import board as boards
from game.games.match3 import words
from game.games.match3.board import CELLS, STONE, Cell
from game.games.match3.cascade import ACCEPT, MUTE, Cascade
from game.games.match3.rules import Level, Standing, Wave
from game.games.match3.scene import CONTROLS, RECORDS, SHUFFLE, Motion, Scene
from game.games.match3.swap_finder import SwapFinder

SHAKE = 0.3  # seconds
STANDING_TOLD = 5  # while moves are plenty, they and the points to go are said at multiples of this
# The board menu's entries that stand for a key.
KEYS: dict[Input | None, Action] = {Click("swap"): Action.NEXT, Click("clue"): Action.HINT}


def drag_target(target: str, direction: Action) -> str:
    """What a view calls a drag from the cell `target`."""
    return f"{target}:{direction}"


DRAGS: dict[Input, tuple[Cell, Action]] = {
    Click(drag_target(grid.target(cell), way)): (cell, way) for cell in CELLS for way in DIRECTIONS
}


class Turns:
    """`settle` is told as soon as the level has changed, before any of it is shown, so that it can save."""

    def __init__(self, scene: Scene, level: Level, settle: Callable[[], Standing]) -> None:
        self.scene, self.level, self._settle = scene, level, settle
        self.stage, self.cursor, self.pouch = scene.stage, scene.cursor, scene.career.save.pouch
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
        given = KEYS.get(given, given)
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
        self.outcome = self._settle()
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

    async def _menu(self) -> Input | None:
        def entries(*names: str) -> list[Entry]:
            return [Entry(name, f"match3.menu.{name}") for name in names]

        first = [*entries("swap"), Entry("clue", "match3.menu.hint"), *entries("count")]
        shuffle = Entry(SHUFFLE.target, "match3.menu.shuffle", [self._stock()])
        skip = Entry(SKIP.target, "common.pause.skip_lesson")
        last = [skip] if self.scene.lesson else [shuffle, *entries("records", "restart")]
        return await self.cursor.menu(first, [Entry("standing", "common.pause.status"), *last])

    async def _command(self, given: Input) -> None:
        stage, teaching = self.stage, bool(self.scene.lesson)
        if given == MUTE:
            self.cascade.toggle_mute()
        elif given == Click("count"):
            self.finder.count()
        elif given == Click("standing"):
            stage.read_out(*self.scene.status())
        elif given == SHUFFLE and not teaching:
            await self._use_shuffle()
        elif given == RECORDS:
            await show_honours(self.scene)
            self.cursor.jump(self.cursor.cell)
        elif given == SKIP and teaching:
            self.abandoned = True
        elif given == Click("restart") and not teaching:
            self.abandoned = await confirm(stage, "match3.menu.sure")
            self.cursor.jump(self.cursor.cell)
        else:
            stage.sound("ui.invalid")

    def _stock(self) -> Speech:
        return line("match3.shuffle.stock", n=self.pouch.shuffles)

    async def _use_shuffle(self) -> None:
        if not self.pouch.shuffles:
            self.stage.sound("ui.invalid")
            return self.stage.say("match3.shuffle.none")
        self.pouch.shuffles -= 1
        self.level.shuffle(self.scene.tuning, self.stage.random, stones_too=True)
        self.outcome = self._settle()
        self.stage.narrator.hush()
        self.cascade.news += ["match3.shuffle.used", self._stock()]
        return await self._show_shuffle("match3.shuffle.used")

    async def _show_shuffle(self, toast: Speech) -> None:
        self.finder.forget()
        self.scene.selected, self.scene.toast = None, (toast, self.stage.now)
        await self.cascade.shuffle(self.level.board)


async def show_honours(scene: Scene) -> None:
    await Menu("match3.menu.records", words.honours(scene.career.save)).choose(scene.stage)
