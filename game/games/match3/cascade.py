"""Plays out what the rules have already decided, and holds the presses that are made meanwhile."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple

from game.core.base import clock
from game.core.base.actions import GESTURES, Action, Click, Input
from game.core.base.cells import Cell
from game.core.content.phrases import Speech
from game.core.script.narrator import Skip
from game.core.script.waits import WaitKind
from game.games.match3 import board as boards
from game.games.match3.board import CELLS
from game.games.match3.rules import Wave
from game.games.match3.scene import Burst, Motion, P, Scene

ACCEPT = frozenset({*GESTURES, Action.NEXT, Action.PREVIOUS, Action.SCAN, Action.SURVEY, Action.HINT})
MUTE = Click("mute")
RISE = (0, 2, 4, 7, 9, 12, 14, 16)  # semitones, wave by wave
VOICES = 3  # runs of one wave that are heard apart


class Held(NamedTuple):
    given: Input
    board: str  # as it was shown at the press


class Cascade(Generic[P]):
    def __init__(self, scene: Scene[P]) -> None:
        self.scene, self.stage, self.phases = scene, scene.stage, scene.tuning.phases
        self.held: deque[Held] = deque()
        self.news: list[Speech] = []  # of the last move, kept back while a held press would cut it
        self.prepare: Callable[[], bool] = lambda: False  # a tick's work for the next press, if any

    def answer(self, *speech: Speech) -> float:
        """Answer a press, after any news, unless another is waiting. Returns the seconds that it takes."""
        narrator = self.stage.narrator
        narrator.hush()
        if self.held:
            return 0
        chain, self.news = [*self.news, *speech], []
        narrator.add(chain, Skip.ACTS)
        return self.seconds(*chain)

    def seconds(self, *speech: Speech) -> float:
        return (
            sum(self.stage.session.book.utter(each).seconds for each in speech) / self.stage.narrator.rate()
        )

    async def slide(self, a: Cell, b: Cell) -> None:
        shown = self.scene.shown
        shown.board = boards.swapped(shown.board, a, b)
        await self.show(Motion("swap", self.stage.now, self.phases.swap, {a: b, b: a}))

    async def clear(self, waves: Sequence[Wave]) -> None:
        scene, stage = self.scene, self.stage
        scene.feature()
        for number, wave in enumerate(waves):
            await self.strike(wave, 2 ** (RISE[min(number, len(RISE) - 1)] / 12))
            scene.bursts.append(Burst(stage.now, wave, scene.shown.board))
            await self.show(Motion("clear", stage.now, self.phases.clear, {cell: cell for cell in wave.gone}))
            scene.shown.board = wave.after
            origins = {cell: (row, cell[1]) for cell, row in wave.origins.items()}
            scene.landed = Motion("fall", stage.now, self.fall(wave), origins)
            await self.show(scene.landed)
            scene.sound("land", _heart(wave.runs[0].cells if wave.runs else [*wave.gone, scene.middle]))

    async def strike(self, wave: Wave, pitch: float) -> None:
        """Sound a wave, and count it."""
        places = [self.scene.place(_heart(run.cells)) for run in wave.runs[:VOICES]]
        for place in places:
            self.stage.sound("match3.clear", place, len(places) ** -0.5, pitch)
        if len(wave.runs) > 1:
            self.stage.sound("match3.combo", pitch=pitch)
        self.stage.rumble("tap")
        self.count(wave)

    def fall(self, wave: Wave) -> float:
        """Its seconds."""
        return self.phases.fall

    def count(self, wave: Wave) -> None:
        self.scene.shown.score += wave.points

    async def shuffle(self, board: str) -> None:
        """Each piece flies in from where one like it stood."""
        scene, stage = self.scene, self.stage
        before, after = _by_kind(scene.shown.board), _by_kind(board)
        stage.sound("match3.shuffle")
        scene.shown.board = board
        await self.show(
            Motion("shuffle", stage.now, self.phases.shuffle, dict(zip(after, before, strict=True)))
        )

    def toggle_mute(self) -> None:
        muted = not self.stage.settings["audio.mute"]
        self.stage.settings.change("audio.mute", muted)
        self.stage.sound("ui.tap")
        self.stage.say("match3.menu.muted" if muted else "match3.menu.unmuted")

    async def show(self, motion: Motion) -> None:
        stage, self.scene.motion = self.stage, motion
        while clock.ticks(left := motion.start + motion.seconds - stage.now) > 0:
            left = clock.TICK if self.prepare() else left
            given = await stage.input(ACCEPT, left, WaitKind.ANIMATION, clicks=True, quiet=True)
            if given == MUTE:
                self.toggle_mute()
            elif given:
                stage.sound("ui.skip")
                self.held.append(Held(given, self.scene.shown.board))
        self.scene.motion = Motion()


def _heart(cells: Sequence[Cell]) -> Cell:
    return cells[len(cells) // 2]


def _by_kind(board: str) -> list[Cell]:
    return sorted(CELLS, key=lambda cell: board[boards.index(cell)])
