"""The picture of a replay: the run as it was played, under a badge and a timeline."""

import math

from panda3d.core import NodePath

from game.core.base import clock
from game.core.base.actions import Action, Click, Command
from game.core.shell.director import Director
from game.desktop.flash_guard import FlashGuard
from game.desktop.picture import Picture
from game.drawing.widgets import (
    GOLD,
    INK,
    MUTED,
    RAISED,
    WHITE,
    Box,
    Button,
    Label,
    clock_face,
    panel,
    polygon,
)
from game.drawing.window import Window
from game.recording.deck import Deck

HEIGHT = 0.13  # of the bar, which has the bottom of the window to itself


class ReplayPicture(Picture):
    """Only the timeline can be clicked."""

    def __init__(self, window: Window, deck: Deck, dev: bool = False) -> None:
        super().__init__(window, deck.run, dev)
        self._deck, self._frame = deck, window.add_layer().attach_new_node("frame")
        self._timeline: Timeline | None = None

    @property
    def director(self) -> Director:
        return self._deck.run

    def draw(self) -> None:
        deck, window, rendered = self._deck, self.window, self._rendered
        window.fit()
        state = (window.size, deck.paused, int(clock.seconds(deck.position))) if deck.shown else None
        if moved := self._changed("timeline", state):
            self._frame.get_children().detach()
            self._timeline = Timeline(self._frame, window.half, deck) if deck.shown else None
            window.make_room(HEIGHT if deck.shown else 0)
        if self._changed("run", deck.run):  # it has gone back, and so has its clock
            self._flashes = FlashGuard()
            self._looked, self._since = -math.inf, dict.fromkeys(self._since, -math.inf)
        if not deck.seeking:
            super().draw()
        if moved and rendered == self._rendered:
            window.render()

    def button(self, x: float, y: float) -> Command | None:
        return self._timeline.button(x, y) if self._timeline else None

    def target(self, x: float, y: float) -> str | None:
        return None

    def hover(self, point: tuple[float, float] | None) -> None:
        """The run's menus are not the watcher's."""


class Timeline:
    def __init__(self, parent: NodePath, half: tuple[float, float], deck: Deck) -> None:
        (half_width, half_height), text = half, deck.session.book.text
        self.root, self._deck = parent.attach_new_node("timeline"), deck
        left, y = -half_width, HEIGHT / 2 - half_height
        panel(self.root, Box(0, y, 2 * half_width, HEIGHT), INK, 0)
        for side in (-half_width, half_width):  # what the run's picture leaves free
            panel(self.root, Box(side, 0, HEIGHT * half_width / half_height, 2 * half_height), INK, 0)
        panel(self.root, Box(left + 0.17, y, 0.28, 0.085), GOLD)
        Label(self.root, text("replay.shown.replay"), left + 0.17, y, 0.05, INK)
        self._buttons = [
            Button(self.root, action, Box(left + 0.41 + 0.14 * index, y, 0.125, 0.1), word, size=0.045)
            for index, (action, word) in enumerate(
                ((Action.LEFT, "-10"), (Action.TAP, ""), (Action.RIGHT, "+10"))
            )
        ]
        _icon(self._buttons[1], deck.paused)
        times = " / ".join(clock_face(clock.seconds(ticks)) for ticks in (deck.position, deck.length))
        Label(self.root, times, half_width - 0.03, y, 0.045, MUTED, "right")
        start, end = left + 0.81, half_width - 0.41
        self._track = Box((start + end) / 2, y, end - start, HEIGHT)
        played = (end - start) * min(1, deck.position / deck.length)
        panel(self.root, self._track._replace(height=0.018), RAISED)
        panel(self.root, Box(start + played / 2, y, played, 0.018), GOLD)
        panel(self.root, Box(start + played, y, 0.05, 0.05), WHITE, 0.025)

    def button(self, x: float, y: float) -> Command | None:
        if self._track.holds(x, y):
            part = (x - self._track.x) / self._track.width + 0.5
            return Click(str(part * clock.seconds(self._deck.length)))
        return next((button.target for button in self._buttons if button.hit(x, y)), None)


def _icon(button: Button, paused: bool) -> None:
    x, y = button.box[:2]
    face = button.node.attach_new_node("icon")
    if paused:
        polygon(face, [(x - 0.02, y - 0.03), (x + 0.03, y), (x - 0.02, y + 0.03)], WHITE)
    else:
        for side in (-0.016, 0.016):
            panel(face, Box(x + side, y, 0.018, 0.056), WHITE, 0)
