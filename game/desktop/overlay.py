"""What is drawn over any view: the menu or result of the moment, key hints, and captions."""

import math

from panda3d.core import NodePath

from game import catalog
from game.core.actions import Action
from game.core.phrasebook import Phrasebook
from game.core.scene import Offer
from game.desktop.widgets import GOLD, INK, MUTED, PANEL, RAISED, WHITE, Box, Button, Label, colour, panel
from game.desktop.window import Window

MARGIN = 0.04
HINT_HEIGHT = 0.11
ROW = 0.125
CAPTION_ROOM = 0.3


class Overlay:
    """Built afresh whenever what it shows changes."""

    def __init__(self, window: Window, book: Phrasebook, offer: Offer, floor: float) -> None:
        self.root = window.flat.attach_new_node("overlay", 1)
        self.buttons: list[Button] = []
        self.modal = bool(offer.entries or offer.title)  # the view beneath takes no clicks
        self._book, (self._half_width, self._top) = book, window.half
        if self.modal and not offer.cards:
            panel(self.root, Box(0, 0, 2 * self._half_width, 2 * self._top), colour("#05070d", 0.62), 0)
        self.floor = self._hints(offer, -self._top + (0 if self.modal else floor) + MARGIN)
        if offer.cards:
            self._cards(offer)
        elif offer.entries:
            self._list(offer)
        elif offer.title:
            self._notice(offer)

    def _hints(self, offer: Offer, bottom: float) -> float:
        """Rows of buttons from `bottom` up. Returns where they end."""
        rows: list[list[NodePath]] = [[]]
        room, used = 2 * (self._half_width - MARGIN), [0.0]
        for action, label in offer.hints.items():
            button = self._hint(action, self._book.text(label), room)
            if used[-1] and used[-1] + button.box.width > room:
                rows.append([])
                used.append(0)
            button.node.set_x(used[-1])
            used[-1] += button.box.width + MARGIN / 2
            rows[-1].append(button.node)
        for row, width in reversed(list(zip(rows, used, strict=True))):
            for node in row:
                node.set_pos(node.get_x() - width / 2, 0, bottom + HINT_HEIGHT / 2)
            bottom += HINT_HEIGHT + MARGIN / 2 if row else 0
        return bottom

    def _hint(self, action: Action, text: str, room: float) -> Button:
        key = Label(
            NodePath(), self._book.text(self._book.control(f"{action}_key")), 0.04, 0, 0.048, GOLD, "left"
        )
        label = Label(NodePath(), text[:80], key.width + 0.07, 0, 0.048, WHITE, "left")
        width = key.width + label.width + 0.11
        button = Button(self.root, str(action), Box(width / 2, 0, width, HINT_HEIGHT))
        button.node.set_scale(min(1, room / width))
        key.node.reparent_to(button.node)
        label.node.reparent_to(button.node)
        self.buttons.append(button)
        return button

    def _title(self, offer: Offer, y: float, size: float = 0.09) -> Label:
        text = self._book.text(offer.title) if offer.title else ""
        return Label(self.root, text, 0, y, size, GOLD, width=1.8, shadow=True)

    def _list(self, offer: Offer) -> None:
        bottom, top = self.floor + CAPTION_ROOM, self._top - 0.3
        shown = min(len(offer.entries), int((top - bottom) / ROW))
        first = min(max(0, offer.selected - shown // 2), len(offer.entries) - shown)
        top = (top + bottom + shown * ROW) / 2
        title = self._title(offer, 0, 0.075)
        title.move(0, top + title.height)
        for row, entry in enumerate(offer.entries[first : first + shown]):
            chosen, box = first + row == offer.selected, Box(0, top - (row + 0.5) * ROW, 1.6, ROW - 0.015)
            button = Button(self.root, entry.target, box, "", GOLD if chosen else RAISED, 0.055)
            button.label.set(self._book.text(entry.label), INK if chosen else WHITE)
            self.buttons.append(button)
        for more, y, step in (
            (first, top - ROW / 2, Action.PREVIOUS),
            (first + shown < len(offer.entries), top - (shown - 0.5) * ROW, Action.NEXT),
        ):
            if more:
                arrow = "↑" if step is Action.PREVIOUS else "↓"
                self.buttons.append(Button(self.root, str(step), Box(0.89, y, 0.12, ROW - 0.015), arrow))

    def _notice(self, offer: Offer) -> None:
        body = self.root.attach_new_node("notice")
        title = self._title(offer, 0, 0.11)
        title.node.reparent_to(body)
        y = -title.height
        for speech in offer.text:
            y -= Label(body, self._book.text(speech), 0, y, 0.062, width=1.7).height + 0.025
        panel(body, Box(0, y / 2 + 0.06, 1.86, 0.2 - y), PANEL, 0.05)
        body.set_z(0.1 - y / 2)

    def _cards(self, offer: Offer) -> None:
        self._title(offer, self._top - 0.14, 0.13)
        Label(self.root, self._book.text("common.hint.keys"), 0, self._top - 0.28, 0.042, MUTED)
        columns = 5 if self._half_width > 1.45 else 3 if self._half_width > 1.05 else 2
        top, bottom = self._top - 0.35, self.floor + CAPTION_ROOM
        rows = min(math.ceil(len(offer.entries) / columns), int((top - bottom) / 0.36))
        width, height = min(2 * (self._half_width - MARGIN) / columns, 0.95), min((top - bottom) / rows, 0.6)
        first = offer.selected // (rows * columns) * rows * columns
        for index, entry in enumerate(offer.entries[first : first + rows * columns]):
            x, y = (index % columns - (columns - 1) / 2) * width, top - (index // columns + 0.5) * height
            box, tint = Box(x, y, width - 0.04, height - 0.04), colour(catalog.find(entry.target).colour)
            if first + index == offer.selected:
                panel(self.root, Box(x, y, box.width + 0.024, box.height + 0.024), GOLD, 0.04)
            button = Button(self.root, entry.target, box, tint=colour("#1a2133"))
            emblem(button.node, entry.target, Box(x, y + 0.16 * height, box.width * 0.7, height * 0.4), tint)
            name = Label(button.node, self._book.text(entry.label)[:40], size=0.058, width=box.width - 0.04)
            name.move(x, y - 0.3 * height + (name.height - 0.08) / 2)
            self.buttons.append(button)


def emblem(parent: NodePath, name: str, box: Box, tint: tuple[float, float, float, float]) -> None:
    """A sound wave whose shape comes from the game's name."""
    bars, seed = 13, sum(map(ord, name))
    for bar in range(bars):
        swell = math.sin(math.pi * (bar + 0.5) / bars)
        height = box.height * (0.12 + 0.88 * swell * abs(math.sin(seed + bar * (0.5 + seed % 7 * 0.31))))
        x = box.x + (bar / (bars - 1) - 0.5) * box.width
        panel(parent, Box(x, box.y, box.width / bars * 0.55, height), tint)


def caption(window: Window, floor: float, name: str, text: str, size: float) -> NodePath:
    root = window.flat.attach_new_node("caption", 2)
    words = Label(root, text[:400], size=size, width=min(2 * window.half[0] - 0.2, 42 * size))
    words.move(0, floor + words.height - 0.45 * size + 0.01)
    width, height = words.width, words.height + 0.04
    if name:
        speaker = Label(root, name[:40], 0, floor + height + 0.35 * size, 0.8 * size, GOLD)
        width, height = max(width, speaker.width), height + 1.1 * size
    panel(root, Box(0, floor + height / 2, width + 0.1, height))
    return root
