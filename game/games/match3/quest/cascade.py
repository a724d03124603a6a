"""What the Quest adds to a cascade: blasts, things struck, what stirs afterwards, and a rival's thought."""

from game.core.audio.routes import through
from game.core.kit import grid
from game.games.match3 import board as boards
from game.games.match3.board import FIREFLY, NAMES, VINE
from game.games.match3.cascade import VOICES, Cascade
from game.games.match3.quest import flights, words
from game.games.match3.quest.rules import Game, Move
from game.games.match3.quest.scene import QuestScene
from game.games.match3.rules import Wave
from game.games.match3.scene import Motion

PERCH = (0.0, 3.0, 1.2)  # the rival's place, across the board
BRISK, SLOWEST = 0.2, 2.2  # the share of the board that falls at the usual pace; and times that, at most


class QuestCascade(Cascade[Game]):
    scene: QuestScene

    async def strike(self, wave: Wave, pitch: float) -> None:
        scene, stage = self.scene, self.stage
        if heard := wave.blasts[:VOICES]:
            for blast in heard:
                route = flights.route(blast, scene.size, scene.tuning)
                stage.sound(f"match3.blast.{NAMES[blast.piece]}", route, len(heard) ** -0.5)
            stage.rumble("double")
            await self.show(Motion("blast", stage.now, self.phases.blast, blasts=wave.blasts))
            scene.sound("clear", heard[0].origin)
        for deed in words.DEEDS:
            cells = wave.gains.get(deed, ())
            for cell in dict.fromkeys([*cells[:1], *cells[-1:]]):  # the two ends of several
                stage.sound(f"match3.gain.{deed}", scene.place(cell), len(cells[:2]) ** -0.5)
        for cell, piece in [*wave.made.items()][:VOICES]:
            scene.sound(NAMES[piece], cell)
        await super().strike(wave, pitch)

    def fall(self, wave: Wave) -> float:
        """The more of the board that falls, the slower, or a long cascade would flicker."""
        return self.phases.fall * min(SLOWEST, max(1, len(wave.origins) / (BRISK * self.scene.size**2)))

    def count(self, wave: Wave) -> None:
        self.scene.shown.gain(wave, self.scene.shown.rivals_turn)

    async def stir(self, move: Move) -> None:
        scene, stage = self.scene, self.stage
        if move.grown:
            scene.shown.board = boards.put(scene.shown.board, move.grown, VINE)
            scene.sound("spread", move.grown)
            await self.show(Motion("grow", stage.now, self.phases.creep, {move.grown: move.grown}))
        if move.flights:
            scene.shown.board = move.stirred
            for cell in [cell for cell in move.flights if scene.piece(cell) == FIREFLY][:VOICES]:
                route = through([scene.place(move.flights[cell]), scene.place(cell)], self.phases.creep)
                stage.sound("match3.firefly", route, 0.6, grid.pitch(cell, scene.size))
            await self.show(Motion("swap", stage.now, self.phases.creep, move.flights))

    async def think(self, rival: str) -> None:
        self.scene.thinking = True
        self.stage.sound(f"match3.{rival}", PERCH)
        await self.show(Motion("rest", self.stage.now, self.phases.think))
        self.scene.thinking = False
