"""The figures, buttons and toast round the board."""

from collections.abc import Callable
from typing import Any

from panda3d.core import NodePath, TransparencyAttrib

from game.core.base.actions import Action, Command
from game.core.content.phrases import Speech, line
from game.drawing.effects import show
from game.drawing.widgets import GOLD, INK, WHITE, Box, Button, Label, colour, panel
from game.games.match3.cascade import MUTE
from game.games.match3.classic import ClassicScene
from game.games.match3.layout import Layout
from game.games.match3.scene import SHUFFLE, Scene

PALE, RED, WOOD, TROUGH = colour("#cfe8c8"), colour("#ff8a80"), colour("#7a4a21"), colour("#081a10")
BARK = colour("#4a2b11")
TOAST = 2.5  # seconds

Text = Callable[[Speech], str]


class Hud:
    """What every mode has. The card for the moves is the third."""

    def __init__(self, parent: NodePath, layout: Layout, text: Text, muted: bool, hint: Speech) -> None:
        self._text, self._board, moves = text, layout.board, layout.cards[2]
        Label(parent, text("match3.hud.moves"), moves.x, moves.y - 0.1, 0.058, PALE)
        self._moves = Label(parent, "", moves.x, moves.y + 0.04, 0.16)
        targets: tuple[Command, ...] = (Action.HINT, Action.DOUBLE, MUTE, SHUFFLE)
        names = (text(hint), text("match3.hud.more"), text(f"match3.hud.{'unmute' if muted else 'mute'}"), "")
        self.buttons = [
            Button(parent, target, box, name, WOOD, 0.066)
            for target, name, box in zip(targets, names, layout.buttons, strict=True)
        ]
        for button in self.buttons:
            lip = button.box._replace(y=button.box.y - button.box.height / 2 + 0.018, height=0.06)
            panel(button.node, lip, BARK).reparent_to(button.node, -2)
            button.face.set_transparency(TransparencyAttrib.M_none)
        self._toast = parent.attach_new_node("toast")
        panel(self._toast, Box(0, 0, layout.board.width - 0.12, 0.115), GOLD, 0.07)
        self._toast_words = Label(self._toast, size=0.062, tint=INK)
        self._toast.set_pos(layout.board.x, 0, layout.board.y + layout.board.height / 2 - 0.025)
        self._figures: object = None

    def draw(self, scene: Scene[Any], now: float) -> None:
        teaching = scene.phase == "tutorial"
        shuffles = 0 if teaching else scene.shuffles
        show(self.buttons[1].node, not teaching)  # the board menu's key skips a lesson
        toast = scene.toast[0] if scene.toast and now - scene.toast[1] < TOAST else None
        if (figures := (scene.shown.moves, shuffles, toast)) == self._figures:
            return
        self._figures, shuffle = figures, self.buttons[-1]
        self._moves.set(str(scene.shown.moves), RED if scene.few_moves else WHITE)
        shuffle.label.fit(self._text(line("match3.hud.shuffle", n=shuffles)), shuffle.box.width - 0.04)
        show(shuffle.node, shuffles)
        self._toast_words.fit(self._text(toast) if toast else "", self._board.width - 0.2)
        show(self._toast, toast)


class Scores:
    """The first two cards, in Classic and Journey."""

    def __init__(self, parent: NodePath, layout: Layout, text: Text) -> None:
        self._text, (level, score, _) = text, layout.cards
        self._level = Label(parent, "", level.x, level.y + 0.06, 0.095, GOLD)
        self._stones = Label(parent, "", level.x, level.y - 0.07, 0.058, PALE)
        self._score = Label(parent, "", score.x, score.y + 0.085, 0.074)
        self._total = Label(parent, "", score.x, score.y - 0.1, 0.052, PALE)
        self._trough = trough = Box(score.x, score.y - 0.015, score.width - 0.09, 0.046)
        panel(parent, trough, TROUGH)
        self._bar = panel(parent, trough, GOLD)
        self._figures: object = None

    def draw(self, scene: ClassicScene, now: float) -> None:
        shown, trough = scene.shown, self._trough
        if (figures := (shown.number, shown.stones, shown.score, scene.total)) == self._figures:
            return
        self._figures = figures
        self._level.fit(self._text(line("match3.hud.level", n=shown.number)), trough.width)
        self._stones.set(self._text(line("match3.hud.stones", n=shown.stones)))
        self._score.fit(f"{self._text('match3.hud.score')} {shown.score} / {scene.target}", trough.width)
        self._total.fit(self._text(line("match3.hud.total", n=scene.total)), trough.width)
        share = min(1, max(1e-4, shown.score / scene.target))
        self._bar.set_sx(share)
        self._bar.set_x(trough.x - trough.width * (1 - share) / 2)
