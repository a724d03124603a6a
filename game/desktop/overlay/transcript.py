"""History: what was said and chosen, from the earliest line down."""

from collections.abc import Sequence

from panda3d.core import NodePath

from game.desktop.overlay.sheet import Sheet
from game.drawing.shapes import slab
from game.drawing.widgets import GOLD, RAISED, WHITE, Box, Label, colour

SIZE, SPEAKERS = 0.054, 0.42  # of the text, and of the column of names
NAMES = [colour(code) for code in ("#8fd3ff", "#ffb3c1", "#a7e8b0", "#d4bcff", "#ffc499")]
LONGEST = 600  # characters


class Transcript(Sheet):
    """An entry's `note` is its words, `group` their speaker, and `value` whether the player chose them."""

    widest = 2.5

    def lay_out(self) -> None:
        self._words: dict[int, Label] = {}
        speakers = dict.fromkeys(str(entry.group) for entry in reversed(self.offer.entries) if entry.group)
        self._tints = {name: NAMES[place % len(NAMES)] for place, name in enumerate(speakers)}
        self._indent = 0.05 + (SPEAKERS if speakers else 0)
        super().lay_out()

    def order(self) -> Sequence[int]:
        return super().order()[::-1]

    def heading(self) -> str:
        return self.book.text("common.pause.history")

    def shows(self, sentence: str) -> bool:
        return True

    def height(self, index: int) -> float:
        if index not in self._words:
            entry, width = self.offer.entries[index], self.inner - self._indent - 0.04
            text, tint = self.book.text(entry.note or entry.label)[:LONGEST], GOLD if entry.value else WHITE
            words = self._words[index] = Label(
                NodePath("words"), text, 0, 0, SIZE * self.scale, tint, "left", width
            )
            while words.height > self.room - 0.045 and len(text) > 20:
                words.set(text := text[: len(text) * 4 // 5] + "…")
        return self._words[index].height + 0.045

    def draw_entry(self, index: int, box: Box) -> None:
        entry, words, chosen = self.offer.entries[index], self._words[index], index == self.offer.selected
        face, left, size = box._replace(height=box.height - 0.012), -box.width / 2, SIZE * self.scale
        row = self.row(index, face, RAISED if chosen else None)
        y = box.y + words.height / 2 - 0.675 * size
        words.node.reparent_to(row)
        words.move(left + self._indent, y)
        if chosen:
            slab(row, Box(left + 0.02, box.y, 0.014, face.height - 0.04), GOLD)
        if entry.group:
            name = Label(row, "", left + SPEAKERS, y, size, self._tints[str(entry.group)], "right")
            name.fit(self.book.text(entry.group), SPEAKERS - 0.05)
