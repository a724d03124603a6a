"""What is drawn over any view: the menu or result of the moment, and the key hints."""

import math
from contextlib import suppress

from panda3d.core import NodePath

from game import catalog
from game.core.base.actions import Action, Click, Command
from game.core.base.faults import BadInput
from game.core.script.scene import Offer
from game.core.script.session import Session
from game.drawing.widgets import (
    BLACK,
    GOLD,
    INK,
    MUTED,
    PANEL,
    RAISED,
    WHITE,
    Box,
    Button,
    Colour,
    Label,
    colour,
    panel,
)
from game.drawing.window import Window

MARGIN = 0.04
CARD, SHADE, RING = colour("#1a2133"), colour("#05070d", 0.72), colour("#5e7ce2", 0.035)


class Overlay:
    """Built afresh whenever what it shows changes."""

    def __init__(self, window: Window, session: Session, offer: Offer, floor: float) -> None:
        self.root = window.flat.attach_new_node("overlay", 1)
        self.buttons: list[Button] = []
        self.modal = bool(offer.entries or offer.title)  # the view beneath takes no clicks
        self._book, self._offer, (self._half_width, self._top) = session.book, offer, window.half
        self._controls = session.input
        self._contrast = session.settings["picture.contrast"]
        caption_size = session.settings["picture.caption_size"]
        self._scale = 1.3 if self._contrast or caption_size > 1 else 1
        if self._contrast and self.modal:
            panel(self.root, Box(0, 0, 2 * self._half_width, 2 * self._top), BLACK, 0)
        elif offer.layout == "cards":
            for radius in (0.5, 0.9, 1.35, 1.85):
                panel(self.root, Box(0, self._top - 0.14, 2 * radius, 2 * radius), RING, radius)
        elif self.modal:
            panel(self.root, Box(0, 0, 2 * self._half_width, 2 * self._top), SHADE, 0)
        self.floor = self._hints(-self._top + (0 if self.modal else floor) + MARGIN)
        self._bottom = self.floor + 0.24 * caption_size  # of the room above the captions
        if offer.layout == "cards":
            self._cards()
        elif offer.entries:
            self._list()
        elif offer.title:
            self._notice()

    def _button(self, target: Command, box: Box, tint: Colour = RAISED) -> Button:
        plain = self._contrast and tint != GOLD
        button = Button(self.root, target, box, tint=WHITE if plain else tint)
        if plain:
            panel(button.node, box._replace(width=box.width - 0.012, height=box.height - 0.012), BLACK)
        self.buttons.append(button)
        return button

    def _title(self, parent: NodePath, size: float) -> Label:
        text = self._book.text(self._offer.title or "")[:120]
        return Label(parent, text, size=size, tint=GOLD, width=1.8, shadow=True)

    def _hints(self, bottom: float) -> float:
        """Rows of buttons from `bottom` up. Returns where they end."""
        room, height = 2 * (self._half_width - MARGIN), 0.11 * self._scale
        rows: list[list[Button]] = []
        widths: list[float] = []
        for action, label in self._offer.hints.items():
            # In a list, "Click: Next" would be untrue of the items, so the keys are named instead.
            in_list = self._offer.entries and self._controls.device == "pointer"
            key = self._book.text(self._controls.name(f"{action}_key", "keyboard" if in_list else None))
            marked = " √" if getattr(label, "mark", "") else ""
            button = self._hint(action, key, self._book.text(label)[:80] + marked, height)
            width = min(button.box.width, room)
            if not rows or widths[-1] + width > room:
                rows.append([])
                widths.append(0)
            button.node.set_scale(width / button.box.width)
            button.node.set_x(widths[-1])
            rows[-1].append(button)
            widths[-1] += width + MARGIN / 2
        for row, width in reversed(list(zip(rows, widths, strict=True))):
            for button in row:
                button.node.set_pos(button.node.get_x() - (width - MARGIN / 2) / 2, 0, bottom + height / 2)
            bottom += height + MARGIN / 2
        return bottom

    def _hint(self, action: Action, key_name: str, text: str, height: float) -> Button:
        size, words = 0.05 * self._scale, NodePath("words")
        key = Label(words, key_name, 0.04, 0, size, GOLD, "left")
        left = key.width + 0.07
        width = left + Label(words, text, left, 0, size, WHITE, "left").width + 0.04
        button = self._button(action, Box(width / 2, 0, width, height))
        words.reparent_to(button.node)
        return button

    def _list(self) -> None:
        entries, selected, row = self._offer.entries, self._offer.selected, 0.125 * self._scale
        title = self._title(self.root, 0.075)
        top = self._top - 0.12 - title.height
        shown = max(1, min(len(entries), int((top - self._bottom) / row)))
        first = min(max(0, selected - shown // 2), len(entries) - shown)
        top = (top + self._bottom + shown * row) / 2
        title.move(0, top + title.height)
        width = min(2 * self._half_width - 0.36, 1.7 * self._scale)
        for index, entry in enumerate(entries[first : first + shown], first):
            box = Box(0, top - (index - first + 0.5) * row, width, row - 0.015)
            button = self._button(Click(entry.target), box, GOLD if index == selected else RAISED)
            label = Label(button.node, "", 0, box.y, 0.055 * self._scale, INK if index == selected else WHITE)
            badge = self._book.text(entry.badge) if entry.badge else ""
            tint = INK if index == selected else GOLD
            taken = Label(
                button.node, badge, width / 2 - 0.04, box.y, 0.055 * self._scale, tint, "right"
            ).width
            label.fit(self._book.text(entry.label), width - 0.06 - 2 * taken)
        for step, arrow, y, more in (
            (Action.PREVIOUS, "↑", top - row / 2, first > 0),
            (Action.NEXT, "↓", top - (shown - 0.5) * row, first + shown < len(entries)),
        ):
            if more:
                box = Box(width / 2 + 0.085, y, 0.13, row - 0.015)
                Label(self._button(step, box).node, arrow, box.x, y)

    def _notice(self) -> None:
        body = self.root.attach_new_node("notice")
        y = -self._title(body, 0.11).height
        for speech in self._offer.text:
            y -= (
                Label(body, self._book.text(speech)[:300], 0, y, 0.062 * self._scale, width=1.7).height
                + 0.025
            )
        panel(body, Box(0, y / 2 + 0.06, 1.86, 0.16 - y), PANEL, 0.05)
        body.set_z((self._top + self._bottom) / 2 - y / 2 - 0.06)

    def _cards(self) -> None:
        entries, selected = self._offer.entries, self._offer.selected
        self._title(self.root, 0.13).move(0, self._top - 0.14)
        keys = Label(self.root, "", 0, self._top - 0.28, 0.05, MUTED)
        keys.fit(self._book.text("common.hint.keys"), 2 * (self._half_width - MARGIN))
        columns = (
            5 if self._half_width > 1.45 else 4 if self._half_width > 1.2 else 3 if self._top < 1.4 else 2
        )
        top = self._top - 0.35
        rows = min(math.ceil(len(entries) / columns), int((top - self._bottom) / 0.34))
        width = min(2 * (self._half_width - MARGIN) / columns, 0.95)
        height = min((top - self._bottom) / rows, 0.6)
        first = selected // (rows * columns) * rows * columns
        for index, entry in enumerate(entries[first : first + rows * columns]):
            x, y = (index % columns - (columns - 1) / 2) * width, top - (index // columns + 0.5) * height
            box = Box(x, y, width - 0.04, height - 0.04)
            if first + index == selected:
                panel(self.root, Box(x, y, box.width + 0.026, box.height + 0.026), GOLD, 0.04)
            card = self._button(Click(entry.target), box, CARD).node
            _emblem(card, entry.target, Box(x, y + 0.14 * height, box.width * 0.66, height * 0.44))
            name = Label(card, "", x, y - 0.27 * height, 0.06 * self._scale)
            with suppress(BadInput):  # a broken story is reported when the player reaches it
                name.fit(self._book.text(entry.label), box.width - 0.04)


def _emblem(parent: NodePath, game_id: str, box: Box) -> None:
    """A sound wave in the game's colour, whose shape comes from its name."""
    bars, seed, tint = 13, sum(map(ord, game_id)), colour(catalog.find(game_id).colour)
    for bar in range(bars):
        swell = math.sin(math.pi * (bar + 0.5) / bars)
        height = box.height * (0.12 + 0.88 * swell * abs(math.sin(seed + bar * (0.5 + seed % 7 * 0.31))))
        x = box.x + (bar / (bars - 1) - 0.5) * box.width
        panel(parent, Box(x, box.y, box.width / bars * 0.55, height), tint)
