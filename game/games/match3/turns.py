"""One level in play: turns each input into a selection, a swap or a reading."""

from collections.abc import Callable, Sequence
from typing import Generic

from game.core.base import clock
from game.core.base.actions import DIRECTIONS, Action, Click, Command, Input
from game.core.base.cells import Cell
from game.core.content.phrases import Speech, joined
from game.core.kit import grid
from game.core.kit.menu import confirm
from game.core.script.narrator import Skip
from game.games.match3 import board as boards
from game.games.match3.board import CELLS, CRACKED, FIXED, SPECIALS, STONE, Swap
from game.games.match3.cascade import ACCEPT, MUTE
from game.games.match3.rules import Standing, Wave
from game.games.match3.scene import CONTROLS, SHUFFLE, Motion, P, Scene
from game.games.match3.swap_finder import SwapFinder

NEAR = 0.7  # of the way, where the music picks up
SHAKE = 0.3  # seconds
LONG_CHAIN = 5  # waves, for an achievement
STANDING_TOLD = 5  # while moves are plenty, they and the points to go are said at multiples of this
COUNT, STATUS, RESTART = Click("count"), Click("standing"), Click("restart")


def drag_target(target: str, direction: Action) -> str:
    """What a view calls a drag from the cell `target`."""
    return f"{target}:{direction}"


DRAGS: dict[Input, tuple[Cell, Action]] = {
    Click(drag_target(grid.target(cell), way)): (cell, way) for cell in CELLS for way in DIRECTIONS
}


class Turns(Generic[P]):
    """Classic and the Quest each supply `play` and `shuffle`."""

    # The entry that gives the level up, and the question that follows it.
    restart: tuple[Speech, Speech] = ("match3.menu.restart", "match3.menu.sure")

    def __init__(self, scene: Scene[P], level: P, finder: SwapFinder[P]) -> None:
        self.scene, self.level, self.finder, self.cascade = scene, level, finder, finder.cascade
        self.stage, self.cursor = scene.stage, scene.cursor
        self.outcome: Standing = "open"
        self.abandoned = False
        self._seen = level.board  # when the input being handled was made

    async def play(self, swap: Swap) -> None:
        """Make a move, save it, and only then show it."""
        raise NotImplementedError

    def shuffle(self) -> None:
        """With the item, which is already paid for; and save."""
        raise NotImplementedError

    @property
    def over(self) -> bool:
        return self.abandoned or self.outcome in ("won", "lost")

    async def run(self, progress: Callable[[], float]) -> None:
        """To the level's end. The music picks up as `progress` nears 1, and again when moves are few."""
        while not self.over:
            self.stage.layers = 2 if self.scene.few_moves else int(progress() >= NEAR)
            await self.turn()
            if gifts := self.scene.check_in():  # midnight has passed
                self.stage.narrator.add(gifts, Skip.ACTS)
        self.stage.layers = 0

    async def turn(self) -> None:
        """Take one input, and see it through."""
        if self.cascade.held:
            given, self._seen = self.cascade.held.popleft()
            if given is Action.TAP and self.scene.offered:  # on a swap that can't have been heard yet
                self.cascade.held.clear()
                self.cascade.answer(self.scene.announcement(self.scene.offered), "match3.move.confirm")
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
        while self.finder.prepare():
            if given := await self.cursor.input(ACCEPT, clock.TICK, prompt):
                return given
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
        elif given:
            await self.command(given)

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
        """Refuses what is fixed, and a held press that was meant for animals which have since gone."""
        scene, stage = self.scene, self.stage
        pieces = {*map(scene.piece, cells)}
        if any(scene.piece(cell) != self._seen[boards.index(cell)] for cell in cells):
            stage.sound("ui.invalid")
            refusal = "match3.move.changed"
        elif pieces & {*FIXED} and not pieces & {*SPECIALS}:
            scene.sound("refused", cells[-1])
            scene.motion = Motion("shake", stage.now, SHAKE, {cell: cell for cell in cells})
            stage.rumble("invalid")
            refusal = "match3.move.stone" if pieces & {STONE, CRACKED} else "match3.move.fixed"
        else:
            return True
        scene.selected = None
        self.cascade.held.clear()  # what followed was counting on this
        self.cascade.answer(refusal)
        return False

    async def _swap(self, a: Cell, b: Cell) -> None:
        scene = self.scene
        if not self._allowed(a, b):
            return
        scene.sound("swap", b)
        self.stage.narrator.hush()
        scene.selected = None
        if swap := Swap(a, b) if a == b else boards.swap(self.level.board, a, b):
            await self.play(swap)
        else:
            await self.cascade.slide(a, b)
            scene.sound("back", a)
            self.cascade.answer("match3.move.no_match")
            await self.cascade.slide(b, a)

    def admire(self, waves: Sequence[Wave]) -> None:
        """Give the achievements that the player's own move has earned."""
        if len(waves) >= LONG_CHAIN and self.scene.phase == "play":
            self.stage.award("match3.chain")

    def count_moves(self) -> bool:
        """Warns if they are few. True if it is time to say how many are left."""
        if self.scene.few_moves:
            self.stage.sound("match3.low")
            return True
        return self.level.moves % STANDING_TOLD == 0 and not self.stage.settings["speech.terse"]

    # The board menu

    def first_entries(self) -> dict[Command, Speech]:
        return {Action.NEXT: "match3.menu.swap", Action.HINT: "match3.menu.hint", COUNT: "match3.menu.count"}

    def last_entries(self) -> dict[Command, Speech]:
        return {RESTART: self.restart[0]}

    async def _menu(self) -> Command | None:
        last: dict[Command, Speech] = {STATUS: "common.pause.status"}
        if not self.scene.daily:
            last[SHUFFLE] = joined("match3.menu.shuffle", self.scene.stock())
        return await self.cursor.menu(self.first_entries(), last | self.last_entries())

    async def command(self, given: Input) -> None:
        stage, playing = self.stage, self.scene.phase == "play"
        if given == MUTE:
            self.cascade.toggle_mute()
        elif given == COUNT:
            self.finder.count()
        elif given == STATUS:
            stage.read_out(*self.scene.status())
        elif given == SHUFFLE and playing and not self.scene.daily:
            await self._use_shuffle()
        elif given == RESTART and playing:
            self.abandoned = await confirm(stage, self.restart[1])
            self.cursor.jump(self.cursor.cell)
        elif not self.cursor.obey(given):
            stage.sound("ui.invalid")

    async def _use_shuffle(self) -> None:
        if not self.scene.shuffles:
            self.stage.sound("ui.invalid")
            return self.stage.say("match3.shuffle.none")
        self.scene.career.save.inventory.shuffles -= 1
        self.shuffle()
        self.stage.narrator.hush()
        self.cascade.news += ["match3.shuffle.used", self.scene.stock()]
        return await self._show_shuffle("match3.shuffle.used")

    async def show_stuck(self) -> None:
        self.cascade.news.append("match3.shuffle.stuck")
        await self._show_shuffle("match3.shuffle.stuck")

    async def _show_shuffle(self, toast: Speech) -> None:
        self.finder.forget()
        self.scene.selected, self.scene.toast = None, (toast, self.stage.now)
        await self.cascade.shuffle(self.level.board)
