"""What Classic and Journey add to the shared board: a target of points, and records."""

from collections.abc import Callable, Mapping, Sequence

from game.core.audio.routes import Place
from game.core.base.actions import Click, Command, Input
from game.core.content.phrases import Speech, joined, line
from game.core.kit.menu import Menu
from game.core.script.scene import Sample
from game.games.match3 import board as boards
from game.games.match3 import rules, words
from game.games.match3.board import ANIMALS, NAMES, STONE, Swap
from game.games.match3.cascade import Cascade
from game.games.match3.rules import Level, Standing, Wave
from game.games.match3.scene import CONTROLS, Scene
from game.games.match3.swap_finder import SwapFinder
from game.games.match3.turns import Turns

RECORDS = Click("records")


class ClassicScene(Scene[Level]):
    banked = 0  # points from the levels before

    @property
    def target(self) -> int:
        return rules.target(self.tuning, self.shown.number)

    @property
    def total(self) -> int:
        return self.banked + self.shown.score

    def announcement(self, swap: Swap) -> Speech:
        return joined(words.clears(swap), *["match3.move.chain"] * boards.chains(self.shown.board, swap))

    def to_go(self) -> Speech:
        return line("match3.move.to_go", n=max(0, self.target - self.shown.score))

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
        total = line("match3.level.total", n=self.total)
        return [self.heading(), joined(score, *target, total, self.stock())]

    def extras(self) -> Mapping[Command, Speech]:
        return {**super().extras(), **({RECORDS: "match3.menu.records"} if self.phase == "play" else {})}

    def samples(self, ahead: Place) -> list[Sample]:
        return [
            Sample(f"match3.piece.{NAMES[each]}", f"match3.{NAMES[each]}", ahead) for each in ANIMALS + STONE
        ]

    def fields(self) -> Mapping[str, object]:
        figures = {"level": self.shown.number, "target": self.target, "total": self.total}
        return {**figures, **super().fields(), "mode": self.career.attempt.mode}


class ClassicTurns(Turns[Level]):
    """`settle` is told as soon as the level has changed, before any of it is shown, so that it can save."""

    scene: ClassicScene

    def __init__(self, scene: ClassicScene, level: Level, settle: Callable[[Level], Standing]) -> None:
        super().__init__(scene, level, SwapFinder(scene, level, Cascade(scene)))
        self._settle = settle

    async def play(self, swap: Swap) -> None:
        scene, level = self.scene, self.level
        waves = level.swap(scene.tuning, swap.start, swap.end, self.stage.random)
        self.outcome = self._settle(level)
        self.admire(waves)
        self.finder.forget()
        await self.cascade.slide(swap.start, swap.end)
        scene.shown.moves = level.moves
        await self.cascade.clear(waves)
        if not self.over:
            self.cascade.news.append(self._summary(waves))
        if self.outcome == "stuck":
            await self.show_stuck()

    def shuffle(self) -> None:
        self.level.shuffle(self.scene.tuning, self.stage.random, stones_too=True)
        self.outcome = self._settle(self.level)

    def last_entries(self) -> dict[Command, Speech]:
        return {RECORDS: "match3.menu.records", **super().last_entries()}

    async def command(self, given: Input) -> None:
        if given == RECORDS and self.scene.phase == "play":
            await show_honours(self.scene)
            self.cursor.jump(self.cursor.cell)
        else:
            await super().command(given)

    def _summary(self, waves: list[Wave]) -> Speech:
        scene, parts = self.scene, words.gains(waves)
        if scene.lesson:
            return joined(*parts)
        if self.count_moves():
            parts += [scene.to_go(), scene.moves_left()]
        elif self.stage.settings["speech.terse"]:
            del parts[:-1]
        return joined(*parts)


async def show_honours(scene: ClassicScene) -> None:
    await Menu("match3.menu.records", words.honours(scene.career)).choose(scene.stage)
