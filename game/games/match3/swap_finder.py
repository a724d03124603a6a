"""Finds swaps for the player: all of them in turn, or the best one as a hint in three steps."""

from game.core.audio.routes import through
from game.core.content.phrases import Speech, joined, line
from game.core.kit import grid
from game.games.match3 import board as boards
from game.games.match3 import rules, words
from game.games.match3.board import CELLS, SIZE, Swap
from game.games.match3.cascade import Cascade
from game.games.match3.scene import Scene

LINGER = 0.5  # seconds of thought after a preview, before its place is said too
GLIDE = 0.15


class SwapFinder:
    def __init__(self, scene: Scene, cascade: Cascade) -> None:
        self.scene, self.stage, self.cursor = scene, scene.stage, scene.cursor
        self.toured = False  # whether the player has stepped through swaps at all
        self._answer = cascade.answer
        self.afterthought: tuple[float, Speech] | None = None  # and in how many seconds
        self.forget()

    def forget(self) -> None:
        """The board has changed."""
        self._tour: list[Swap] = []
        self._hint: Swap | None = None
        self._hints = 0
        self.scene.offered, self.scene.hinted = None, ()

    def step(self, by: int) -> None:
        """The order is fixed when a tour begins, or the cursor's jumps would keep changing it."""
        offered, self.toured = self.scene.offered, True
        if offered and offered in self._tour:
            index = self._tour.index(offered) + by
            if not 0 <= index < len(self._tour):
                self.stage.sound("ui.edge")
        else:
            self._tour, index = self._nearest_first(), min(by, 0)
        swap = self._tour[index % len(self._tour)]
        self._offer(swap)
        # What it clears comes alone, so that swaps can be weighed at one a second.
        clears, place = words.clears(swap), words.whereabouts(swap)
        seconds = self._answer(joined(clears, place) if self.cursor.printed else clears)
        if not (self.cursor.printed or self.stage.settings["speech.terse"]):
            self.afterthought = (seconds + LINGER, place)

    def hint(self) -> None:
        scene, stage = self.scene, self.stage
        swap = self._hint = self._hint or max(
            self._nearest_first(), key=lambda swap: rules.points(scene.tuning, swap.runs)
        )
        self._hints += 1
        scene.selected = scene.offered = None
        if self._hints == 1:
            scene.hinted = [cell for cell in CELLS if words.area(cell) == words.area(swap.start)]
            stage.sound("ui.notice", grid.place(scene.hinted[len(scene.hinted) // 2], SIZE))
            self._answer(words.area(swap.start))
        elif self._hints == 2:
            scene.hinted, self.cursor.cell = [swap.start], swap.start
            self.cursor.sound(swap.start)
            self._answer(self.cursor.here())
        else:
            self._offer(swap)
            whole = joined(words.whereabouts(swap), words.clears(swap))
            self._answer(whole, "match3.move.confirm")

    def count(self) -> None:
        self._answer(line("match3.move.swaps", n=len(boards.swaps(self.scene.shown.board))))

    def _nearest_first(self) -> list[Swap]:
        return sorted(
            boards.swaps(self.scene.shown.board),
            key=lambda swap: sorted(boards.distance(self.cursor.cell, end) for end in (swap.start, swap.end)),
        )

    def _offer(self, swap: Swap) -> None:
        scene = self.scene
        scene.offered, scene.selected, self.cursor.cell = swap, None, swap.start
        route = through([grid.place(cell, SIZE) for cell in (swap.start, swap.end)], GLIDE)
        self.stage.sound(scene.describe(swap.start).sound, route, pitch=grid.pitch(swap.start, SIZE))
