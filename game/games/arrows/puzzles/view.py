"""The same tray as Classic's, under panels of its own."""

from game.core.content.phrases import Speech, line
from game.drawing.effects import show
from game.drawing.widgets import RED, WHITE
from game.games.arrows import hud, view
from game.games.arrows.hud import ROOM
from game.games.arrows.puzzles.scene import BLANK, Scene


class Hud(hud.Hud):
    """The puzzle, its idea and its launches; and the stars that can still be had."""

    keys_width = 3.3

    def draw(self) -> None:
        scene: Scene = self._view.scene
        puzzle, text = scene.puzzle, self._view.text
        playing = scene.phase != "tutorial" and puzzle.layout != BLANK
        state = (puzzle.key, puzzle.board, len(puzzle.launches), puzzle.hints, puzzle.stars, playing)
        if state == self._shown:
            return
        self._shown = state
        self.show_progress(puzzle.board, puzzle.layout)
        numbered = playing and not puzzle.day
        name: Speech = line("puzzles.shown.level", n=puzzle.level) if numbered else scene.name
        launches = line("puzzles.shown.launches", n=len(puzzle.launches), par=puzzle.par)
        self._heading.fit(text(name), ROOM)
        self._second.fit(text(scene.idea or line("arrows.shown.arrows", n=puzzle.left)), ROOM)
        self._third.fit(text(launches) if playing else "", ROOM)
        self._third.node.set_color_scale(RED if len(puzzle.launches) > puzzle.par else WHITE)
        self._figure.set(text(f"campaign.shown.stars{puzzle.stars}"))
        hints = text(line("arrows.shown.hints", n=puzzle.hints)) if puzzle.hints else ""
        self._note.set(text("puzzles.shown.stuck") if scene.stuck else hints)
        show(self._right, playing)


class View(view.View):
    hud_kind = Hud
