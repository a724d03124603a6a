"""The lobby: a card for each game."""

import math
from contextlib import suppress

from panda3d.core import NodePath

from game import catalog
from game.core.base.actions import Click
from game.core.base.faults import BadInput
from game.desktop.overlay.base import CARD, MARGIN, Overlay
from game.drawing.widgets import GOLD, MUTED, Box, Label, colour, panel

RING = colour("#5e7ce2", 0.035)


class Cards(Overlay):
    def backdrop(self) -> None:
        for radius in (0.5, 0.9, 1.35, 1.85):
            panel(self.root, Box(0, self.top - 0.14, 2 * radius, 2 * radius), RING, radius)

    def lay_out(self) -> None:
        entries, selected = self.offer.entries, self.offer.selected
        self.title(self.root, 0.13).move(0, self.top - 0.14)
        keys = Label(self.root, "", 0, self.top - 0.28, 0.05, MUTED)
        keys.fit(self.book.text("common.hint.keys"), 2 * (self.half_width - MARGIN))
        columns = 5 if self.half_width > 1.45 else 4 if self.half_width > 1.2 else 3 if self.top < 1.4 else 2
        top = self.top - 0.35
        rows = min(math.ceil(len(entries) / columns), int((top - self.bottom) / 0.34))
        width = min(2 * (self.half_width - MARGIN) / columns, 0.95)
        height = min((top - self.bottom) / rows, 0.6)
        first = selected // (rows * columns) * rows * columns
        for index, entry in enumerate(entries[first : first + rows * columns]):
            x, y = (index % columns - (columns - 1) / 2) * width, top - (index // columns + 0.5) * height
            box = Box(x, y, width - 0.04, height - 0.04)
            if first + index == selected:
                panel(self.root, Box(x, y, box.width + 0.026, box.height + 0.026), GOLD, 0.04)
            card = self.button(Click(entry.target), box, CARD).node
            _emblem(card, entry.target, Box(x, y + 0.14 * height, box.width * 0.66, height * 0.44))
            name = Label(card, "", x, y - 0.27 * height, 0.06 * self.scale)
            with suppress(BadInput):  # a broken story is reported when the player reaches it
                name.fit(self.book.text(entry.label), box.width - 0.04)


def _emblem(parent: NodePath, game_id: str, box: Box) -> None:
    """A sound wave in the game's colour, whose shape comes from its name."""
    bars, seed, tint = (
        13,
        sum(map(ord, game_id)),
        colour(catalog.GAMES[game_id].colour if game_id in catalog.GAMES else "#9aa7b8"),
    )
    for bar in range(bars):
        swell = math.sin(math.pi * (bar + 0.5) / bars)
        height = box.height * (0.12 + 0.88 * swell * abs(math.sin(seed + bar * (0.5 + seed % 7 * 0.31))))
        x = box.x + (bar / (bars - 1) - 0.5) * box.width
        panel(parent, Box(x, box.y, box.width / bars * 0.55, height), tint)
