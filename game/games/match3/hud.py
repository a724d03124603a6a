"""The figures, buttons and toast round the board."""

from collections.abc import Callable
from functools import partial
from typing import Any

from panda3d.core import NodePath, TransparencyAttrib

from game.core.base.actions import Action, Command
from game.core.content.phrases import Speech, line
from game.drawing.effects import chase, progress, show, swell
from game.drawing.widgets import GOLD, INK, WHITE, Box, Button, Colour, Label, colour, panel
from game.games.match3 import icons
from game.games.match3.cascade import MUTE
from game.games.match3.classic import ClassicScene
from game.games.match3.layout import Layout
from game.games.match3.scene import SHUFFLE, Scene

PALE, RED, WOOD, TROUGH = colour("#cfe8c8"), colour("#ff8a80"), colour("#7a4a21"), colour("#081a10")
BARK = colour("#4a2b11")
TOAST, POP, FILLING = 2.5, 0.25, 0.12  # seconds
ICON, BESIDE_ICON = 0.082, 0.145  # its size, and the part of a button that its name can't have

Text = Callable[[Speech], str]


class Counter:
    """A figure that pops when it changes."""

    def __init__(self, parent: NodePath, x: float, y: float, size: float, still: bool) -> None:
        self._node = parent.attach_new_node("counter")
        self._node.set_pos(x, 0, y)
        self._label, self._text, self._still = Label(self._node, size=size), "", still
        self._since = self._drawn = -POP

    def set(self, text: str, now: float, tint: Colour = WHITE) -> None:
        if self._text != text and now - self._drawn < POP and not self._still:
            self._since = now
        self._text, self._drawn = text, now
        self._label.set(text, tint)
        self._node.set_scale(1 + 0.25 * swell(progress(now, self._since, POP)))


class Hud:
    """What every mode has. The card for the moves is the third."""

    def __init__(
        self, parent: NodePath, layout: Layout, text: Text, muted: bool, still: bool, hint: Speech
    ) -> None:
        self._text, self._board, moves = text, layout.board, layout.cards[2]
        Label(parent, text("match3.hud.moves"), moves.x, moves.y - 0.1, 0.058, PALE)
        self._moves = Counter(parent, moves.x, moves.y + 0.04, 0.16, still)
        faces: dict[Command, tuple[Speech, Callable[[NodePath], None]]] = {
            Action.HINT: (hint, icons.bulb),
            MUTE: ("match3.hud.unmute" if muted else "match3.hud.mute", partial(icons.speaker, muted=muted)),
            Action.DOUBLE: ("match3.hud.more", icons.list_lines),
            SHUFFLE: (line("match3.hud.shuffle", n=0), icons.whirl),
        }
        self.buttons = [
            _button(parent, target, box, text(name), icon)
            for (target, (name, icon)), box in zip(faces.items(), layout.buttons, strict=True)
        ]
        self._toast = parent.attach_new_node("toast")
        panel(self._toast, Box(0, 0, layout.board.width - 0.12, 0.115), GOLD, 0.07)
        self._toast_words = Label(self._toast, size=0.062, tint=INK)
        self._toast.set_pos(layout.board.x, 0, layout.board.y + layout.board.height / 2 - 0.025)
        self._figures: object = None

    def draw(self, scene: Scene[Any], now: float) -> None:
        teaching = scene.phase == "tutorial"
        shuffles, (*_, more, shuffle) = 0 if teaching else scene.shuffles, self.buttons
        show(more.node, not teaching)  # the board menu's key skips a lesson
        moves = "∞" if teaching and isinstance(scene, ClassicScene) else str(scene.shown.moves)
        self._moves.set(moves, now, RED if scene.few_moves else WHITE)
        toast = scene.toast[0] if scene.toast and now - scene.toast[1] < TOAST else None
        if (figures := (shuffles, toast)) == self._figures:
            return
        self._figures = figures
        shuffle.label.fit(self._text(line("match3.hud.shuffle", n=shuffles)), shuffle.box.width - BESIDE_ICON)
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
        self._filled = self._drawn = 0.0
        self._figures: object = None

    def draw(self, scene: ClassicScene, now: float) -> None:
        shown, trough, teaching = scene.shown, self._trough, scene.phase == "tutorial"
        share = 0 if teaching else min(1, shown.score / scene.target)
        self._filled = min(share, chase(self._filled, share, now - self._drawn, FILLING))
        self._drawn, width = now, max(1e-4, round(self._filled, 2))
        self._bar.set_sx(width)
        self._bar.set_x(trough.x - trough.width * (1 - width) / 2)
        if (figures := (shown.number, shown.stones, shown.score, scene.total, teaching)) == self._figures:
            return
        self._figures, text = figures, self._text
        level = "common.hint.lesson" if teaching else line("match3.hud.level", n=shown.number)
        target = "" if teaching else f" / {scene.target}"
        self._level.fit(text(level), trough.width)
        self._stones.set(text(line("match3.hud.stones", n=shown.stones)))
        self._score.fit(f"{text('match3.hud.score')} {shown.score}{target}", trough.width)
        self._total.fit(text(line("match3.hud.total", n=scene.total)), trough.width)


def _button(
    parent: NodePath, target: Command, box: Box, name: str, draw_icon: Callable[[NodePath], None]
) -> Button:
    button = Button(parent, target, box, "", WOOD, 0.066)
    panel(button.node, box._replace(y=box.y - box.height / 2 + 0.018, height=0.06), BARK).reparent_to(
        button.node, -2
    )
    button.face.set_transparency(TransparencyAttrib.M_none)
    button.label.move(box.x + BESIDE_ICON / 2 - 0.025, box.y)
    button.label.fit(name, box.width - BESIDE_ICON)
    icon = button.node.attach_new_node("icon")
    draw_icon(icon)
    icon.set_pos_hpr_scale((box.x - box.width / 2 + 0.07, 0, box.y), (0, 0, 0), (ICON,) * 3)
    icon.flatten_strong()
    return button
