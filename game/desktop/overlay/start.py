"""A game's start screen: its poster, where the player stands, and what they can do."""

import math
from collections.abc import Collection

from panda3d.core import NodePath

from game import catalog
from game.core.base.actions import Action
from game.desktop.overlay import art
from game.desktop.overlay.base import MARGIN, Overlay
from game.drawing.effects import faded
from game.drawing.shapes import smooth
from game.drawing.widgets import BLACK, GOLD, INK, MUTED, RAISED, WHITE, Box, Colour, Label, colour, panel

GROUND = colour("#101731")
WIDTH = 1.0  # of the words and buttons, before they are scaled to their room
CURVE = 3.0  # the radius of the edge between them and the poster
CIRCLE = [(math.cos(step * math.tau / 180), math.sin(step * math.tau / 180)) for step in range(-90, 90)]


class Start(Overlay):
    def backdrop(self) -> None:
        self.cover(GROUND)

    def own_hints(self) -> Collection[Action]:
        return self.offer.hints

    def lay_out(self) -> None:
        accent = colour(catalog.find(self.game).colour)
        ground = BLACK if self.contrast else GROUND
        if self.half_width < 1.3:  # where the prompt's caption takes more lines
            self.bottom += (self.bottom - self.floor) / 2
        room = self._scenery(ground)
        body = self.root.attach_new_node("start")
        y = self._words(body, accent)
        for action in self.offer.hints:
            y -= self._choice(body, action, y) + 0.025
        scale = min(room.width / WIDTH, room.height / -y, 1.3)
        body.set_scale(scale)
        body.set_pos(room.x, 0, room.y - scale * y / 2)

    def _scenery(self, ground: Colour) -> Box:
        """Returns the room that it leaves: on the left, or below in a tall window."""
        width, height = 2 * self.half_width, 2 * self.top
        if self.top < 1.4:
            taken = min(1.3 * self.scale, max(1.15, 0.45 * width))
            poster = Box(taken / 2 - 0.1, 0, width - taken + 0.2, height)
            x, y = taken - self.half_width - CURVE, 0.0
            room = Box(
                (taken - width) / 2 - 0.03,
                (self.top + self.bottom) / 2,
                taken - 0.3,
                0.92 * (self.top - self.bottom),
            )
        else:
            edge = self.top - min(0.45 * height, height - 2)
            poster = Box(0, (self.top + edge) / 2 - 0.1, width, self.top - edge + 0.2)
            x, y = 0.0, edge - CURVE
            room = Box(0, (edge + self.bottom) / 2 - MARGIN, width - 0.4, edge - self.bottom - 3 * MARGIN)
        name = f"{self.game}_large" if art.exists(self.game) else "night_large"
        art.picture(self.root, name, poster, focus=art.SUBJECT - 0.02)
        for radius, alpha in ((CURVE + 0.12, 0.2), (CURVE + 0.055, 0.4), (CURVE, 1)):
            smooth(
                self.root,
                [(radius * across, radius * up) for across, up in CIRCLE],
                faded(ground, alpha),
                x,
                y,
            )
        return room

    def _words(self, body: NodePath, accent: Colour) -> float:
        """The title, and where the player stands. Returns where they end."""
        Label(body, "", 0, -0.1, 0.16).fit(self.book.text(self.offer.title or ""), WIDTH)
        panel(body, Box(0, -0.235, 0.16, 0.012), accent)
        y = -0.33
        for index, speech in enumerate(self.offer.text):
            size, tint = (0.056, MUTED) if index else (0.066, WHITE)
            y -= Label(body, self.book.text(speech)[:120], 0, y, size, tint, width=WIDTH).height
        return y - 0.02

    def _choice(self, body: NodePath, action: Action, top: float) -> float:
        """Returns its height."""
        main, (key, text) = action is Action.TAP, self.hint_words(action)
        height = 0.22 if main else 0.125
        box = Box(0, top - height / 2, WIDTH, height)
        button, left = self.button(action, box, GOLD if main else RAISED, body).node, 0.05 - WIDTH / 2
        if main:
            smooth(button, [(-0.03, -0.05), (0.055, 0), (-0.03, 0.05)], INK, left + 0.04, box.y)
            left += 0.14
        control = Label(button, "", WIDTH / 2 - 0.05, box.y, 0.052, INK if main else GOLD, "right")
        control.fit(key, 0.36)
        words = Label(button, "", left, box.y, 0.11 if main else 0.06, INK if main else WHITE, "left")
        words.fit(text, WIDTH / 2 - 0.08 - min(control.width, 0.36) - left)
        return height
