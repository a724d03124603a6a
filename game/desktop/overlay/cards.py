"""The lobby: the logo, and a card for each game."""

import math
from contextlib import suppress

from panda3d.core import NodePath

from game import catalog
from game.core.base.actions import Click
from game.core.base.faults import BadInput
from game.core.content.manifest import OWN
from game.core.content.phrases import Speech
from game.core.script.scene import Entry
from game.desktop.overlay import art
from game.desktop.overlay.base import MARGIN
from game.desktop.overlay.shelves import FACE, GAP, PAGER, RULE, Shelves, in_rows
from game.drawing.widgets import GOLD, INK, MUTED, WHITE, Box, Button, Label, colour, panel

COLUMNS = (2, 3, 4, 6)  # each divides the twelve cards that everybody has
NARROWEST, WIDEST, LOWEST_POSTER = 0.42, 0.8, 0.15
LOGO, RADIUS, BORDER, BAR = 0.24, 0.03, 0.012, 0.016
LIFT = 1.035  # the scale of a card that is selected, or under the pointer


class Cards(Shelves):
    def lay_out(self) -> None:
        self._resting: dict[Button, NodePath] = {}  # the cards that rise to the pointer
        self._heading, self._words = (
            0.08 * self.scale,
            0.175 * self.scale,
        )  # above a card, and under its poster
        top, count = self._header(), len(self.offer.entries)
        columns, rows, width, height = max(
            self._grids(top - self.bottom),
            key=lambda grid: (min(count, grid[0] * grid[1]), min(grid[2], 0.9 * grid[3])),
        )
        y = (top + self.bottom + (rows - 1) * height) / 2
        first = Box((1 - columns) * width / 2, y, width, height)
        for index, cell in self.shelve(in_rows(range(count), columns), rows, first):
            box = Box(cell.x, cell.y - (self._heading - GAP) / 2, width - GAP, height - self._heading - GAP)
            self._card(self.offer.entries[index], box, index == self.offer.selected)

    def head(self, group: Speech, cells: Box) -> None:
        width, y = cells.width - GAP, cells.y + cells.height / 2 - 0.3 * self._heading
        label = Label(self.root, "", cells.x - width / 2, y, 0.048 * self.scale, MUTED, "left")
        label.fit(self.book.text(group), width)
        if (rest := width - label.width - GAP) > 0:
            panel(self.root, Box(cells.x + (width - rest) / 2, y, rest, 0.004), RULE, 0)

    def hover(self, button: Button | None) -> None:
        super().hover(button)
        for each, card in self._resting.items():
            card.set_scale(LIFT if each is button else 1)

    def _header(self) -> float:
        """Returns where it ends."""
        left, y = MARGIN + GAP / 2 - self.half_width, self.top - 0.02 - LOGO / 2
        art.picture(self.root, "logo", Box(left + LOGO, y, 2 * LOGO, LOGO))
        keys, text = Label(self.root, "", 0, y, 0.048, MUTED), self.book.text("common.hint.keys")
        beside = self.half_width > 1.25
        keys.fit(text, 2 * (-left - (PAGER + GAP if beside else 0)))
        if beside:
            return y - LOGO / 2
        keys.move(0, y - LOGO / 2 - 0.04)
        return y - LOGO / 2 - 0.1

    def _grids(self, room: float) -> list[tuple[int, int, float, float]]:
        """The ways to fill the window: columns, rows, and a cell's width and height."""
        grids, around = [], self._heading + self._words + GAP
        for columns in COLUMNS:
            width = min(2 * (self.half_width - MARGIN) / columns, WIDEST * self.scale)
            fitting = int(room / (around + max(LOWEST_POSTER, 0.3 * width)))
            rows = max(1, min(math.ceil(len(self.offer.entries) / columns), fitting))
            if width >= NARROWEST * self.scale:
                grids.append((columns, rows, width, min(room / rows, around + 0.75 * width)))
        return grids

    def _card(self, entry: Entry, place: Box, selected: bool) -> None:
        card, box = self.root.attach_new_node("card"), place._replace(x=0, y=0)
        card.set_pos(place.x, 0, place.y)
        button = self.button(Click(entry.target), box, GOLD if selected else FACE, card)
        if selected:
            card.set_scale(LIFT)
        else:
            self._resting[button] = card
        self._poster(button.node, entry, box)
        y, width = self._words - box.height / 2, box.width - 0.04
        name = Label(
            button.node, "", 0, y - 0.29 * self._words, 0.056 * self.scale, INK if selected else WHITE
        )
        note = Label(
            button.node, "", 0, y - 0.72 * self._words, 0.044 * self.scale, INK if selected else MUTED
        )
        with suppress(BadInput):  # a broken story is reported when the player reaches it
            name.fit(self.book.text(entry.label), width)
        if words := entry.note or (self.book.find(genre := f"lobby.genre.{entry.target}") and genre):
            note.fit(self.book.text(words), width)
        else:
            name.move(0, y - self._words / 2)

    def _poster(self, parent: NodePath, entry: Entry, card: Box) -> None:
        """With its badge, and its progress along its foot."""
        width, height = card.width - 2 * BORDER, card.height - self._words - BORDER
        foot, game = self._words - card.height / 2, catalog.GAMES.get(entry.target)
        focus = art.SUBJECT if game and game.folder != catalog.STORIES else 0.5
        box = Box(0, foot + height / 2, width, height)
        name = "own" if entry.target.startswith(OWN) else entry.target
        if art.exists(name):
            art.picture(parent, name, box, RADIUS - BORDER / 2, focus).set_transparency(art.SOLID)
        else:
            panel(parent, box, colour(catalog.find(name).colour), RADIUS - BORDER / 2)
            art.picture(parent, "sign_lobby", box._replace(width=height), tint=INK)
        if entry.progress:
            whole, y = width - 0.05, foot + 0.028
            done = max(BAR, whole * min(1, entry.progress))
            panel(parent, Box(0, y, whole + 0.014, BAR + 0.014), INK)
            panel(parent, Box((done - whole) / 2, y, done, BAR), GOLD)
        if entry.badge:
            size, y = 0.044 * self.scale, foot + height - 0.05 * self.scale
            badge = Label(parent, "", 0.04 - width / 2, y, size, GOLD, "left")
            badge.fit(self.book.text(entry.badge), width - 0.08)
            pill = min(badge.width, width - 0.08) + 0.05
            panel(parent, Box(0.015 + (pill - width) / 2, y, pill, 1.6 * size), INK, size)
