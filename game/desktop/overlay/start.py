"""A game's start screen: its poster, where the player stands, and what they can do."""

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
BULGE = 0.17  # of the curved edge between them and the poster
ALONG = [step / 16 for step in range(-16, 17)]


class Start(Overlay):
    hides_view = True

    def backdrop(self) -> None:
        """The poster and the ground beside it fill the window."""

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
        width, height, tall = 2 * self.half_width, 2 * self.top, self.top >= 1.4
        if tall:
            taken = max(0.55 * height, 2)
            poster = Box(0, (taken - BULGE) / 2, width, height - taken + BULGE)
            room = Box(
                0,
                (taken - self.top + self.bottom) / 2 - MARGIN,
                width - 0.4,
                taken - self.top - self.bottom - 3 * MARGIN,
            )
        else:
            taken, free = min(1.3 * self.scale, max(1.15, 0.45 * width)), self.top - self.bottom
            poster = Box((taken - BULGE) / 2, 0, width - taken + BULGE, height)
            room = Box((taken - width) / 2 - 0.03, self.top - free / 2, taken - 0.3, 0.92 * free)
        name = f"{self.game}_large" if art.exists(self.game) else "night_large"
        art.picture(self.root, name, poster, focus=art.SUBJECT - 0.02).set_transparency(art.SOLID)
        edge, span = self.root.attach_new_node("edge", -1), width if tall else height
        if tall:
            edge.set_pos_hpr((0, 0, taken - BULGE - self.top), (0, 0, -90))
        else:
            edge.set_x(taken - BULGE - self.half_width)
        for beyond, alpha in ((0.12, 0.2), (0.055, 0.4), (0, 1)):
            bow = [(beyond + BULGE * (1 - part**2), part * span / 2) for part in ALONG]
            smooth(edge, [(-0.02, -span / 2), *bow, (-0.02, span / 2)], faded(ground, alpha))
        panel(edge, Box((BULGE - taken) / 2, 0, taken - BULGE, span), ground, 0).set_transparency(art.SOLID)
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
