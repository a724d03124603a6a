"""A menu as a list, with its switches, sliders and records."""

from panda3d.core import NodePath

from game.core.base.actions import Command
from game.core.script.scene import Entry
from game.desktop.overlay.sheet import Sheet
from game.drawing.shapes import disc, slab
from game.drawing.widgets import GOLD, INK, MUTED, RAISED, WHITE, Box, Label, colour

ROW, NOTE, HEADING, GAP = 0.125, 0.055, 0.085, 0.012
GROOVE, GOLD_GROOVE, ON = colour("#4a5675"), colour("#b8923a"), colour("#2f9e6b")


class Rows(Sheet):
    def lay_out(self) -> None:
        self._sliders: list[tuple[Entry, Box]] = []
        super().lay_out()

    def height(self, index: int) -> float:
        note = NOTE if self.offer.entries[index].note else 0
        return (ROW + note + (HEADING if self._opens_group(index) else 0)) * self.scale

    def draw_entry(self, index: int, box: Box) -> None:
        entry, chosen, scale = self.offer.entries[index], index == self.offer.selected, self.scale
        left, right, heading = 0.04 - box.width / 2, box.width / 2 - 0.04, 0.0
        if entry.group and self._opens_group(index):
            heading = HEADING * scale
            name = Label(
                self.body, "", left, box.y + box.height / 2 - 0.55 * heading, 0.048 * scale, MUTED, "left"
            )
            name.fit(self.book.text(entry.group), right - left)
        box = Box(0, box.y - heading / 2, box.width, box.height - heading - GAP)
        row = self.row(index, box, (RAISED if entry.note else GOLD) if chosen else None)
        y = box.y + (NOTE + GAP) * scale / 2 if entry.note else box.y
        if entry.note:
            if chosen:  # all in gold, so tall a row would flash too much of the window as the focus moves
                slab(row, Box(0, y, box.width, box.height - (NOTE + GAP) * scale), GOLD)
            note = Label(row, "", left, y - 0.086 * scale, 0.048 * scale, WHITE if chosen else MUTED, "left")
            note.fit(self.book.text(entry.note), right - left)
        if isinstance(entry.value, bool):
            right -= _switch(row, right, y, entry.value, chosen)
        elif entry.value is not None:
            track = Box(right - 0.02 - box.width / 8, y, box.width / 4, box.height)
            _bar(row, track, entry.value, chosen)
            disc(row, track.x + (entry.value - 0.5) * track.width, y, 0.028, INK if chosen else WHITE)
            self._sliders.append((entry, track))
            right -= track.width + 0.08
        elif entry.progress is not None:
            _bar(row, Box(right - 0.13, y, 0.26, 0), entry.progress, chosen)
            right -= 0.3
        if entry.badge:
            badge = Label(row, "", right, y, 0.052 * scale, INK if chosen else GOLD, "right")
            badge.fit(self.book.text(entry.badge), (right - left) / 2)
            right -= min(badge.width, (right - left) / 2) + 0.04
        label = Label(row, "", left, y, 0.056 * scale, INK if chosen else WHITE, "left")
        label.fit(self.book.text(entry.name or entry.label), right - left)

    def command(self, x: float, y: float) -> Command | None:
        at = self.body.get_relative_point(self.window.flat, (x, 0, y))
        for entry, track in self._sliders:
            if entry.notches and track._replace(width=track.width + 0.12).holds(at.x, at.z):
                part = min(1, max(0, (at.x - track.x) / track.width + 0.5))
                return entry.notch(round(part * (entry.notches - 1)))
        return super().command(x, y)

    def _opens_group(self, index: int) -> bool:
        entries = self.offer.entries
        return bool(entries[index].group) and (not index or entries[index].group != entries[index - 1].group)


def _switch(row: NodePath, right: float, y: float, on: bool, chosen: bool) -> float:
    """Returns the room that it takes."""
    slab(row, Box(right - 0.065, y, 0.13, 0.07), ON if on else INK if chosen else GROOVE, 0.035)
    disc(row, right - (0.035 if on else 0.095), y, 0.026, WHITE if on else MUTED)
    return 0.17


def _bar(row: NodePath, track: Box, part: float, chosen: bool) -> None:
    slab(row, track._replace(height=0.016), GOLD_GROOVE if chosen else GROOVE)
    if part > 0:
        filled = track.width * min(1, part)
        slab(row, Box(track.x - (track.width - filled) / 2, track.y, filled, 0.016), INK if chosen else GOLD)
