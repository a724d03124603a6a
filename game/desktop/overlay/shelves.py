"""What the lobby and the medals share: entries in rows under their headings, a page at a time."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from game.core.content.phrases import Speech
from game.desktop.overlay import art
from game.desktop.overlay.base import MARGIN, Overlay
from game.drawing.widgets import MUTED, Box, Label, colour, panel

GAP = 0.03
RINGS = {1.75: colour("#0f1429"), 1.15: colour("#141a37"), 0.65: colour("#1a2046")}
FACE, RULE = colour("#232b47"), colour("#39436a")
PAGER = 0.5  # its width


def in_rows(indices: Sequence[int], columns: int) -> list[Sequence[int]]:
    return [indices[first : first + columns] for first in range(0, len(indices), columns)]


class Shelves(Overlay):
    def backdrop(self) -> None:
        """Rings of sound, spreading from the top left."""
        for radius, tint in RINGS.items():
            box = Box(0.1 - self.half_width, self.top - 0.1, 2 * radius, 2 * radius)
            panel(self.root, box, tint, radius).set_transparency(art.SOLID)

    def shelve(self, rows: Sequence[Sequence[int]], shown: int, first: Box) -> Iterator[tuple[int, Box]]:
        """Each entry's cell on the selected one's page of `shown` rows. `first` is the top left one."""
        entries = self.offer.entries
        self.page = page = next(n for n, row in enumerate(rows) if self.offer.selected in row) // shown
        if len(rows) > shown:
            self._pager([row[0] for row in rows[::shown]], page)
        for level, row in enumerate(rows[page * shown : (page + 1) * shown]):
            y = first.y - level * first.height
            for group, run in groupby(enumerate(row), lambda each: entries[each[1]].group):
                cells = {index: first.x + column * first.width for column, index in run}
                if group:
                    middle = sum(cells.values()) / len(cells)
                    self.head(group, Box(middle, y, len(cells) * first.width, first.height))
                yield from ((index, first._replace(x=x, y=y)) for index, x in cells.items())

    def head(self, group: Speech, cells: Box) -> None:
        """Name the group that these cells of one row belong to."""
        raise NotImplementedError

    def _pager(self, firsts: Sequence[int], page: int) -> None:
        """In the top right corner. `firsts` are the entries that the pages begin with."""
        x, y = self.half_width - MARGIN - PAGER / 2, self.top - 0.13
        Label(self.root, "", x, y, 0.05, MUTED).fit(f"{page + 1} / {len(firsts)}", PAGER - 0.28)
        for step, arrow in ((-1, "←"), (1, "→")):
            entry = self.offer.entries[firsts[(page + step) % len(firsts)]]
            box = Box(x + step * (PAGER / 2 - 0.065), y, 0.13, 0.12)
            Label(self.button(entry.focus, box).node, arrow, box.x, y)
