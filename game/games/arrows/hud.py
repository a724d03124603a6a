"""Three lines at top left; restart over one large figure at top right; and the room that leaves."""

import math

from game.core.content.phrases import Speech, line
from game.drawing.effects import show
from game.drawing.view import View
from game.drawing.widgets import GOLD, PANEL, RAISED, RED, WHITE, Box, Button, Label, colour, panel
from game.games.arrows.progress import stopwatch
from game.games.arrows.rules import Rows, arrows
from game.games.arrows.scene import Scene
from game.games.arrows.table import RESTART

MARGIN, WIDTH, HEIGHT = 0.05, 0.66, 0.38
ROOM = WIDTH - 0.09  # for a line
CORNER = 0.13  # by which the panels make way for the pause button


class Hud:
    """A mode subclasses this with `draw`."""

    keys_width = 2.8  # of the key hints along the bottom, if they were in one row

    def __init__(self, view: View) -> None:
        self._view, root, settings = view, view.hud, view.stage.settings
        x, top = view.half_width - MARGIN - WIDTH / 2, view.half_height - MARGIN
        # The board goes between the panels if they leave it room, and otherwise beneath them.
        large = settings["picture.contrast"] or settings["picture.caption_size"] > 1
        hint_rows = math.ceil(self.keys_width * (1.3 if large else 1) / (2 * view.half_width - 0.2))
        self.bottom = 0.08 + hint_rows * (0.165 if large else 0.13) - view.half_height
        self.bottom += 0.2 * settings["picture.caption_size"] * settings["picture.captions"]
        between = x - WIDTH / 2 - MARGIN
        beside = 2 * between > top - HEIGHT - self.bottom
        self.top = top if beside else top - HEIGHT - 0.1
        self.half_room = between if beside else view.half_width - MARGIN

        top -= CORNER * beside
        left, right = -x - WIDTH / 2 + 0.045, x - CORNER * (not beside)
        self._right = root.attach_new_node("right")  # which a lesson goes without
        for parent, middle in ((root, -x), (self._right, right)):
            panel(parent, Box(middle, top - HEIGHT / 2, WIDTH, HEIGHT), PANEL, 0.04)
        self._heading = Label(root, "", left, top - 0.075, 0.08, GOLD, "left")
        self._second = Label(root, "", left, top - 0.18, 0.064, WHITE, "left")
        self._third = Label(root, "", left, top - 0.27, 0.064, WHITE, "left")
        groove = panel(root, Box(-x, top - HEIGHT + 0.042, ROOM, 0.016), RAISED, 0)
        self._bar = panel(groove, Box(0, 0, ROOM, 0.016), GOLD, 0)
        self._figure = Label(self._right, "", right, top - 0.27, 0.125, GOLD)
        self._note = Label(root, "", right, top - HEIGHT - 0.05, 0.055, WHITE, shadow=True)
        box = Box(right, top - 0.098, WIDTH - 0.07, 0.125)
        restart = Button(self._right, RESTART, box, view.text("arrows.shown.restart"), colour("#37486a"))
        view.buttons = [restart]
        self._shown: object = None

    def show_progress(self, board: Rows, layout: Rows) -> None:
        """The share of the arrows that have gone."""
        share = max(1e-4, 1 - len(arrows(board)) / len(arrows(layout))) if arrows(layout) else 1e-4
        self._bar.set_sx(share)
        self._bar.set_x(-ROOM * (1 - share) / 2)

    def draw(self) -> None:
        raise NotImplementedError


class TimedHud(Hud):
    """Level, arrows and mistakes; and the timer."""

    def draw(self) -> None:
        scene: Scene = self._view.scene
        run, lesson, text = scene.run, scene.phase == "tutorial", self._view.text
        self._figure.set(stopwatch(scene.seconds))
        state = (run.mode, run.level, run.board, run.mistakes, run.hints, lesson)
        if state == self._shown:
            return
        self._shown = state
        self.show_progress(run.board, run.layout)
        level: Speech = line("arrows.shown.level_of", n=run.level, count=scene.tuning.levels)
        if lesson:
            level = "common.hint.lesson"
        elif run.mode != "classic":
            level = "arrows.mode.daily" if run.mode == "daily" else line("arrows.shown.level", n=run.level)
        self._heading.set(text(level))
        self._second.set(text(line("arrows.shown.arrows", n=run.left)))
        mistakes = line("arrows.shown.mistakes", n=run.mistakes, count=scene.tuning.mistakes)
        self._third.set("" if lesson else text(mistakes), RED if run.mistakes and not lesson else WHITE)
        self._note.set(text(line("arrows.shown.hints", n=run.hints)) if run.hints else "")
        show(self._right, not lesson)
