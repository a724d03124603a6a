"""A menu as a list."""

from game.core.base.actions import Action, Click
from game.desktop.overlay.base import Overlay
from game.drawing.widgets import GOLD, INK, RAISED, WHITE, Box, Label


class Rows(Overlay):
    def lay_out(self) -> None:
        entries, selected, row = self.offer.entries, self.offer.selected, 0.125 * self.scale
        title = self.title(self.root, 0.075)
        top = self.top - 0.12 - title.height
        shown = max(1, min(len(entries), int((top - self.bottom) / row)))
        first = min(max(0, selected - shown // 2), len(entries) - shown)
        top = (top + self.bottom + shown * row) / 2
        title.move(0, top + title.height)
        width = min(2 * self.half_width - 0.36, 1.7 * self.scale)
        for index, entry in enumerate(entries[first : first + shown], first):
            box = Box(0, top - (index - first + 0.5) * row, width, row - 0.015)
            button = self.button(Click(entry.target), box, GOLD if index == selected else RAISED)
            label = Label(button.node, "", 0, box.y, 0.055 * self.scale, INK if index == selected else WHITE)
            badge = self.book.text(entry.badge) if entry.badge else ""
            tint = INK if index == selected else GOLD
            taken = Label(
                button.node, badge, width / 2 - 0.04, box.y, 0.055 * self.scale, tint, "right"
            ).width
            label.fit(self.book.text(entry.label), width - 0.06 - 2 * taken)
        for step, arrow, y, more in (
            (Action.PREVIOUS, "↑", top - row / 2, first > 0),
            (Action.NEXT, "↓", top - (shown - 0.5) * row, first + shown < len(entries)),
        ):
            if more:
                box = Box(width / 2 + 0.085, y, 0.13, row - 0.015)
                Label(self.button(step, box).node, arrow, box.x, y)
