"""Finds swaps for the player: all of them in turn, or the best one as a hint in three steps."""

from collections.abc import Iterator
from functools import partial
from typing import Generic

from game.core.audio.routes import through
from game.core.content.phrases import Speech, joined, line
from game.core.kit import grid
from game.games.match3 import board as boards
from game.games.match3 import rules, words
from game.games.match3.board import CELLS, Swap
from game.games.match3.cascade import Cascade
from game.games.match3.scene import NAME_AFTER, P, Scene

LINGER = 0.5  # seconds of thought after a preview, before its place is said too
GLIDE = 0.15


class SwapFinder(Generic[P]):
    """It studies the rules' board a tick at a time while a cascade plays out, so that no key waits for it."""

    def __init__(self, scene: Scene[P], level: P, cascade: Cascade[P]) -> None:
        self.scene, self.level, self.cascade = scene, level, cascade
        self.stage, self.cursor, cascade.prepare = scene.stage, scene.cursor, self.prepare
        self.toured = False  # whether the player has stepped through swaps at all
        self.afterthought: tuple[float, Speech] | None = None  # and in how many seconds
        self.forget()

    def forget(self) -> None:
        """The board has changed."""
        self._swaps: list[Swap] = []
        self._tour: list[Swap] = []
        self._hint: Swap | None = None
        self._hints = 0
        self._work = self.study()
        self.scene.offered, self.scene.hinted = None, ()

    @property
    def swaps(self) -> list[Swap]:
        self._swaps = self._swaps or boards.swaps(self.level.board)
        return self._swaps

    def study(self) -> Iterator[object]:
        """In steps that each take a small part of a tick."""
        yield self.swaps

    def prepare(self) -> bool:
        """One more of those steps. False if there was none left."""
        return next(self._work, None) is not None

    def tour(self) -> list[Swap]:
        return boards.nearest_first(self.swaps, self.cursor.cell)

    def step(self, by: int) -> None:
        """The order is fixed when a tour begins, or the cursor's jumps would keep changing it."""
        offered, self.toured = self.scene.offered, True
        if offered and offered in self._tour:
            index = self._tour.index(offered) + by
            if not 0 <= index < len(self._tour):
                self.stage.sound("ui.edge")
        else:
            self._tour, index = self.tour(), min(by, 0)
        swap = self._tour[index % len(self._tour)]
        self.offer(swap)
        # What it does comes alone, so that swaps can be weighed at one a second.
        does, place = self.scene.announcement(swap), words.whereabouts(swap)
        if self.cursor.printed:
            self.cascade.answer(joined(does, place))
        elif (seconds := self.announce(swap, does)) and not self.stage.settings["speech.terse"]:
            self.afterthought = (seconds + LINGER, place)

    def announce(self, swap: Swap, does: Speech) -> float:
        """Returns the seconds that it takes."""
        if not self.cascade.held and boards.chains(self.level.board, swap):
            self.cursor.play([(NAME_AFTER, partial(self.scene.sound, "chain", swap.end))])
        return self.cascade.answer(does)

    def hint(self) -> None:
        scene, answer = self.scene, self.cascade.answer
        swap = self._hint = self._hint or max(
            self.tour(), key=lambda swap: rules.points(scene.tuning, swap.runs)
        )
        self._hints += 1
        scene.selected = scene.offered = None
        if self._hints == 1:
            scene.hinted = [cell for cell in CELLS if words.area(cell) == words.area(swap.start)]
            self.stage.sound("ui.notice", scene.place(scene.hinted[len(scene.hinted) // 2]))
            answer(f"match3.area.n{words.area(swap.start)}")
        elif self._hints == 2:
            scene.hinted, self.cursor.cell = [swap.start], swap.start
            self.cursor.sound(swap.start)
            answer(self.cursor.here())
        else:
            self.give_away(swap)

    def give_away(self, swap: Swap) -> None:
        self.offer(swap)
        whole = joined(words.whereabouts(swap), self.scene.announcement(swap))
        self.cascade.answer(whole, "match3.move.confirm")

    def count(self) -> None:
        self.cascade.answer(line("match3.move.swaps", n=len(self.tour())))

    def offer(self, swap: Swap) -> None:
        scene = self.scene
        scene.offered, scene.selected, self.cursor.cell = swap, None, swap.start
        self.call(swap)

    def call(self, swap: Swap) -> None:
        """The piece that moves, on its way."""
        scene = self.scene
        route = through([scene.place(swap.start), scene.place(swap.end)], GLIDE)
        self.stage.sound(scene.describe(swap.start).sound, route, pitch=grid.pitch(swap.start, scene.size))
