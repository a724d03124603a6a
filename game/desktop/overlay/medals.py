"""Achievements: a row of medals for each game, and the selected one up close."""

from itertools import groupby

from panda3d.core import NodePath

from game import catalog
from game.core.base.actions import Click
from game.core.content.phrases import Speech
from game.core.script.scene import Entry
from game.desktop.overlay import art
from game.desktop.overlay.base import MARGIN
from game.desktop.overlay.shelves import FACE, GAP, PAGER, RULE, Shelves, in_rows
from game.drawing.effects import blend
from game.drawing.shapes import slab, smooth
from game.drawing.widgets import BLACK, GOLD, INK, MUTED, WHITE, Box, Colour, Label, colour

EDGES = 5  # the shapes of rim that there are
SMALLEST = 0.175  # a medal's cell
ENAMELS = {"story": "#c79cff", "lobby": "#ff7b92", "arrows": "#7f9cff"}  # or else the game's own colour
IRON, SOOT, ASH = colour("#566080"), colour("#303852"), colour("#9aa5c4")


class Medals(Shelves):
    def lay_out(self) -> None:
        entries, edge, top = self.offer.entries, self.half_width - MARGIN, self.top - 0.22
        title = Label(self.root, "", GAP / 2 - edge, self.top - 0.13, 0.085, GOLD, "left")
        title.fit(f"{self.book.text(self.offer.title or '')}  {self._tally()}", 2 * edge - PAGER - GAP)
        if self.half_width > 1.2:
            side = min(1.15 * self.scale, 0.75 * edge)
            self._close_up(Box(edge - side / 2, (top + self.bottom) / 2, side, top - self.bottom - GAP))
            width = 2 * edge - side - MARGIN
        else:
            height = 0.25 * (top - self.bottom) + 0.15
            self._close_up(Box(0, top - height / 2, 2 * edge - GAP, height))
            top, width = top - height - GAP, 2 * edge
        groups = [[*run] for _, run in groupby(range(len(entries)), lambda index: entries[index].group)]
        self._aside = 0.46 * self.scale  # the room for a group's name
        columns = min(max(map(len, groups)), int((width - self._aside) / SMALLEST))
        rows = [row for group in groups for row in in_rows(group, columns)]
        shown = max(1, min(len(rows), int((top - self.bottom) / (SMALLEST * self.scale))))
        across = min((width - self._aside) / columns, 0.4)
        down = min((top - self.bottom) / shown, 1.6 * across)
        size = min(across, down) - 0.012
        for index, cell in self.shelve(
            rows, shown, Box(self._aside + across / 2 - edge, top - down / 2, across, down)
        ):
            selected = index == self.offer.selected
            button = self.button(
                Click(entries[index].target), Box(cell.x, cell.y, size, size), GOLD if selected else FACE
            )
            if selected:
                slab(button.node, Box(cell.x, cell.y, size - 0.03, size - 0.03), INK, 0.018)
            self._medal(button.node, index, cell.x, cell.y, 0.84 * size)

    def shows(self, sentence: str) -> bool:
        return sentence == self.book.text(self.offer.entries[self.offer.selected].note or "")

    def head(self, group: Speech, cells: Box) -> None:
        left, size = cells.x - cells.width / 2 - self._aside + GAP / 2, 0.056 * self.scale
        name = Label(self.root, "", left, cells.y + 0.65 * size, size, align="left")
        name.fit(self.book.text(group), self._aside - 1.5 * GAP)
        Label(self.root, self._tally(group), left, cells.y - 0.7 * size, 0.86 * size, MUTED, "left")

    def _tally(self, group: Speech | None = None) -> str:
        earned = [bool(entry.value) for entry in self.offer.entries if group in (None, entry.group)]
        return f"{sum(earned)} / {len(earned)}"

    def _medal(self, parent: NodePath, index: int, x: float, y: float, size: float) -> None:
        entry, box = self.offer.entries[index], Box(x, y, size, size)
        sign = f"sign_{_group(entry)}" if entry.value else "sign_locked"
        art.picture(parent, f"medal_{index % EDGES}", box, tint=GOLD if entry.value else IRON)
        art.picture(parent, "enamel", box, tint=_enamel(entry) if entry.value else SOOT)
        art.picture(
            parent, sign if art.exists(sign) else "sign_lobby", box, tint=WHITE if entry.value else ASH
        )

    def _close_up(self, box: Box) -> None:
        """On its ribbon: above its words, or beside them in a wide box."""
        entry, root, top = self.offer.entries[self.offer.selected], self.root, box.y + box.height / 2
        self.card(root, box)
        if box.width > 1.6 * box.height:
            size = min(0.5, 0.68 * box.height)
            x, y = box.x - box.width / 2 + 0.06 + size / 2, box.y - 0.05
            room = Box(box.x + size / 2 + 0.03, box.y, box.width - size - 0.16, box.height - 0.06)
        else:
            size = min(0.56, 0.4 * box.height)
            x, y = box.x, top - 0.85 * size
            room = Box(x, box.y - 0.7 * size, box.width - 0.12, box.height - 1.4 * size - 0.06)
        ribbon = _enamel(entry) if entry.value else RULE
        for side, tint in ((-1, blend(ribbon, BLACK, 0.35)), (1, ribbon)):
            half, lean, rise = 0.15 * size, 0.135 * size * side, (top - y) / 2
            corners = [(-lean - half, -rise), (half - lean, -rise), (lean + half, rise), (lean - half, rise)]
            smooth(root, corners, tint, x + lean, y + rise)
        self._medal(root, self.offer.selected, x, y, size)
        words = root.attach_new_node("feat")
        Label(words, "", 0, -0.06, 0.085 * self.scale, GOLD if entry.value else WHITE).fit(
            self.book.text(entry.label), room.width
        )
        feat = Label(
            words,
            self.book.text(entry.note or ""),
            0,
            -0.18 * self.scale,
            0.055 * self.scale,
            width=room.width,
        )
        height = 0.21 * self.scale + feat.height
        state = self.book.text("lobby.honours.earned" if entry.value else "lobby.honours.open")
        Label(words, state.capitalize(), 0, -height, 0.05 * self.scale, GOLD if entry.value else MUTED)
        words.set_scale(scale := min(1, room.height / (height + 0.04)))
        words.set_pos(room.x, 0, room.y + scale * (height + 0.04) / 2)


def _group(entry: Entry) -> str:
    return entry.target.partition(".")[0]


def _enamel(entry: Entry) -> Colour:
    return colour(ENAMELS.get(_group(entry)) or catalog.find(_group(entry)).colour)
