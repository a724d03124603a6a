"""The Quest's list of swaps: each with its figure of sound, a shorter list, and hints that cost a star."""

from collections.abc import Iterator
from functools import partial

from game.core.audio.routes import Place
from game.core.content.phrases import Speech, joined
from game.games.match3.board import Swap
from game.games.match3.quest import figure
from game.games.match3.quest.forecast import PRIZE
from game.games.match3.quest.rules import Game
from game.games.match3.quest.scene import QuestScene
from game.games.match3.swap_finder import SwapFinder

FOCUS = "match3.focus"
FREE_AFTER = 2  # hints, by when a win has only the one star left


class QuestFinder(SwapFinder[Game]):
    scene: QuestScene

    def forget(self) -> None:
        super().forget()
        self.scene.forecasts.clear()
        self._warned = False  # of a hint's cost

    def study(self) -> Iterator[object]:
        yield from super().study()
        yield from map(self.scene.forecast, self.swaps)

    def matters(self, swap: Swap) -> bool:
        return self.scene.forecast(swap).matters(self.level.wanted)

    def tour(self) -> list[Swap]:
        every = super().tour()
        return (self.stage.settings[FOCUS] and [*filter(self.matters, every)]) or every

    def announce(self, swap: Swap, does: Speech) -> float:
        """The figure comes first, and the words follow it."""
        news = self.cascade.answer()
        if self.cascade.held:
            return 0
        notes, place = figure.figure(self.scene.forecast(swap), self.level.wanted), self.scene.place(swap.end)
        if self.stage.settings[FOCUS] and swap == self._tour[0] and not self.matters(swap):
            does = joined("quest.swap.none", does)
        seconds = figure.LEAD + (notes[-1].seconds if notes else 0)
        steps = [(note.seconds, partial(self._ring, note, place)) for note in notes]
        self.cursor.play([*steps, (seconds, lambda: None)])
        self.cursor.then_say(does)
        return max(news, seconds) + self.cascade.seconds(does)

    def _ring(self, note: figure.Note, place: Place) -> None:
        self.stage.sound(note.sound, place, pitch=note.pitch)

    def hint(self) -> None:
        game = self.level
        free = game.helped or game.made in game.hints or len(game.hints) >= FREE_AFTER
        if not (free or self._warned):
            self._warned = True
            self.stage.sound("ui.notice")
            self.cascade.answer("quest.news.hint")
            return
        game.hints.add(game.made)
        self.stage.save(self.scene.career.save)
        self.give_away(max(super().tour(), key=self._merit))

    def _merit(self, swap: Swap) -> tuple[bool, int]:
        told, wanted = self.scene.forecast(swap), self.level.wanted
        made = PRIZE * len(told.made) * (-1 if self.scene.level.rival else 1)  # a rival would have it first
        return told.wins(wanted), told.worth(wanted) + made + told.chain
