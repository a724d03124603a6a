"""Three lines at top left; one large figure and restart at top right; and the room that leaves."""

import math

from game.core.content.phrases import Speech, line
from game.drawing.effects import show
from game.drawing.view import View
from game.drawing.widgets import GOLD, MUTED, PANEL, RED, WHITE, Box, Button, Label, colour, panel
from game.games.arrows.progress import stopwatch
from game.games.arrows.scene import Scene
from game.games.arrows.table import RESTART

MARGIN, WIDTH, HEIGHT = 0.05, 0.66, 0.38


class Hud:
    """A mode subclasses this with `draw`."""

    keys_width = 2.8  # of the key hints along the bottom, if they were in one row

    def __init__(self, view: View) -> None:
        self._view, root, settings = view, view.hud, view.stage.settings
        x, top = view.half_width - MARGIN - WIDTH / 2, view.half_height - MARGIN
        for side in (-1, 1):
            panel(root, Box(side * x, top - HEIGHT / 2, WIDTH, HEIGHT), PANEL, 0.04)
        left = -x - WIDTH / 2 + 0.045
        self._heading = Label(root, "", left, top - 0.085, 0.08, GOLD, "left")
        self._second = Label(root, "", left, top - 0.2, 0.064, WHITE, "left")
        self._third = Label(root, "", left, top - 0.3, 0.064, WHITE, "left")
        self._figure = Label(root, "", x, top - 0.11, 0.125)
        self._note = Label(root, "", x, top - HEIGHT - 0.05, 0.055, WHITE, shadow=True)
        box = Box(x, top - 0.285, WIDTH - 0.07, 0.125)
        self._restart = Button(root, RESTART, box, view.text("arrows.shown.restart"), colour("#37486a"))
        view.buttons = [self._restart]
        self._shown: object = None

        # The board goes between the panels if they leave it room, and otherwise beneath them.
        large = settings["picture.contrast"] or settings["picture.caption_size"] > 1
        hint_rows = math.ceil(self.keys_width * (1.3 if large else 1) / (2 * view.half_width - 0.2))
        self.bottom = 0.08 + hint_rows * (0.165 if large else 0.13) - view.half_height
        self.bottom += 0.2 * settings["picture.caption_size"] * settings["picture.captions"]
        between = x - WIDTH / 2 - MARGIN
        beside = 2 * between > top - HEIGHT - self.bottom
        self.top = top if beside else top - HEIGHT - 0.1
        self.half_room = between if beside else view.half_width - MARGIN

    def draw(self) -> None:
        raise NotImplementedError


class TimedHud(Hud):
    """Level, arrows and mistakes; and the timer."""

    def draw(self) -> None:
        scene: Scene = self._view.scene
        run, lesson, text = scene.run, scene.phase == "tutorial", self._view.text
        self._figure.set(stopwatch(scene.seconds), WHITE if scene.timing else GOLD if scene.grade else MUTED)
        state = (run.mode, run.level, run.board, run.mistakes, run.hints, lesson)
        if state == self._shown:
            return
        self._shown = state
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
        show(self._restart.node, not lesson)
