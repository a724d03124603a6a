"""The Quest's moves, the rival's, and its own entries in the board menu."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from game.core.base.actions import Action, Click, Command, Input
from game.core.content.phrases import Speech, joined
from game.core.kit import grid
from game.core.kit.campaign import Errand
from game.core.kit.prompts import Play
from game.games.match3 import board as boards
from game.games.match3 import words as shared
from game.games.match3.board import SPECIALS, Swap
from game.games.match3.quest import words
from game.games.match3.quest.cascade import QuestCascade
from game.games.match3.quest.finder import FOCUS, QuestFinder
from game.games.match3.quest.rules import Game, Move
from game.games.match3.quest.scene import QuestScene
from game.games.match3.rules import Wave
from game.games.match3.scene import Motion
from game.games.match3.turns import Turns

FOCUS_KEY, LEVELS_KEY = Click("focus"), Click("levels")
NAMED = 2  # times that a race's score has the names, and that the vine's creak has words
SWEEP = 1.5  # seconds, at most, in which all the goals are heard
ROLL_CALL = 0.2  # seconds between specials, which call from their places after each move


class QuestTurns(Turns[Game]):
    """`settle` is called as soon as the game has changed, before any of it is shown, so that it can save."""

    scene: QuestScene
    cascade: QuestCascade
    finder: QuestFinder
    restart = ("quest.menu.restart", "quest.menu.restart")

    def __init__(self, scene: QuestScene, settle: Callable[[], None], levels: Errand) -> None:
        super().__init__(scene, scene.game, QuestFinder(scene, scene.game, QuestCascade(scene)))
        self._settle, self._levels = settle, levels
        self._growths = 0
        self.instead: Play | None = None  # chosen from the list of levels

    async def turn(self) -> None:
        if self.level.rivals_turn:  # in a game that was left just then
            await self.stage.listen()
            await self._round_off(self.level.wanted, [])
            self.cascade.answer()
        else:
            await super().turn()

    async def play(self, swap: Swap) -> None:
        game, before = self.level, self.level.wanted
        if not self.finder.matters(swap):
            game.idle += any(self.scene.forecast(other).worth(before) for other in self.finder.swaps)
        move = await self._move(swap)
        self._growths += bool(move.grown)
        told = move.grown and (self._growths <= NAMED or self.cursor.printed)
        await self._round_off(before, ["quest.news.grew"] if told else [])

    async def _round_off(self, before: Mapping[str, int], parts: list[Speech]) -> None:
        """The rival moves, the specials call from their places, and what has changed is said."""
        game, level = self.level, self.scene.level
        if game.rivals_turn:
            await self._rivals_move()
        if self.over:
            self.cascade.news.clear()
            return
        named = game.made <= NAMED or self.cursor.printed
        parts += [words.race(level, game, named)] if level.rival else self._changes(before)
        if parts := parts + [self.scene.moves_left()] * self.count_moves():
            self.cascade.news.append(joined(*parts))
        specials = [] if self.cascade.held else boards.where(game.board, SPECIALS)
        self.cursor.play((ROLL_CALL * n, partial(self.cursor.sound, cell)) for n, cell in enumerate(specials))

    def _changes(self, before: Mapping[str, int]) -> list[Speech]:
        wanted = self.level.wanted
        changed = {goal: count for goal, count in wanted.items() if count < before[goal]}
        if 0 in changed.values():
            return ["quest.news.met", words.to_go(wanted)]
        # Where nothing is heard, a move that is not answered in words would seem to have been lost.
        return [words.to_go(changed or wanted)] if changed or self.cursor.printed else []

    async def _move(self, swap: Swap) -> Move:
        scene, game = self.scene, self.level
        own, move = not game.rivals_turn, game.play(scene.level, scene.tuning.quest, swap)
        self.admire(move.waves if own else ())
        self.outcome = game.outcome(scene.level)
        self._settle()
        self.finder.forget()
        if swap.runs:
            await self.cascade.slide(swap.start, swap.end)
        scene.shown.moves, scene.shown.made = game.moves, game.made
        await self.cascade.clear(move.waves)
        await self.cascade.stir(move)
        if move.shuffled:
            await self.show_stuck()
        scene.shown = replace(game)
        return move

    def admire(self, waves: Sequence[Wave]) -> None:
        super().admire(waves)
        if any(len(wave.gains.get("special", ())) > 1 for wave in waves):
            self.stage.award("match3.pair")

    async def _rivals_move(self) -> None:
        scene, game = self.scene, self.level
        assert scene.level.rival
        rival = scene.level.rival.name
        await self.cascade.think(rival)
        swap = game.rivals_swap(scene.level, self.finder.swaps, scene.forecast)
        does = [words.name(rival), *words.action(game.board, swap)]
        if self.cursor.printed or not swap.runs:  # a special is worth a word
            self.cascade.news.append(joined(*does, *[shared.whereabouts(swap)] * self.cursor.printed))
        scene.hinted = [swap.start, swap.end]
        self.finder.call(swap)
        await self.cascade.show(Motion("rest", self.stage.now, scene.tuning.phases.creep))
        await self._move(swap)

    def shuffle(self) -> None:
        self.level.shuffle(self.scene.level)
        self._settle()

    def first_entries(self) -> dict[Command, Speech]:
        other = "quest.menu.all" if self.stage.settings[FOCUS] else "quest.menu.focus"
        return {FOCUS_KEY: other, Action.SURVEY: "quest.menu.goals", **super().first_entries()}

    def last_entries(self) -> dict[Command, Speech]:
        return super().last_entries() | ({} if self.scene.daily else {LEVELS_KEY: "campaign.hint.list"})

    async def command(self, given: Input) -> None:
        if given is Action.SURVEY:
            self._show_goals()
        elif given == FOCUS_KEY:
            self.stage.settings.change(FOCUS, focus := not self.stage.settings[FOCUS])
            self.scene.offered = None
            self.stage.sound("ui.tap")
            self.cascade.answer("quest.menu.focus" if focus else "quest.menu.all")
        elif given == LEVELS_KEY and not self.scene.daily:
            self.instead = await self._levels()
            self.abandoned = bool(self.instead)
            self.cursor.jump(self.cursor.cell)
        else:
            await super().command(given)

    def _show_goals(self) -> None:
        """Each sounds from its place, and then words say where they are."""
        scene, targets = self.scene, self.scene.targets()
        calls = {thing: scene.cursor.rustle if thing == "leaf" else scene.cursor.sound for thing in targets}
        heard = [partial(calls[thing], cell) for thing, cells in targets.items() for cell in cells]
        speech = [words.whereabouts(thing, cells, scene.size) for thing, cells in targets.items()]
        self.cascade.answer()
        if not heard:
            self.stage.sound("ui.cursor")
        elif not self.cursor.printed:
            step = min(2 * grid.SCAN_STEP, SWEEP / len(heard))
            self.cursor.play((step * n, call) for n, call in enumerate(heard))
        for sentence in speech or [scene.standing()]:
            self.cursor.then_say(sentence)
