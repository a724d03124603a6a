"""A question or a result on a card."""

from game.desktop.overlay.base import Overlay
from game.drawing.widgets import PANEL, Box, Label, panel


class Notice(Overlay):
    def lay_out(self) -> None:
        body = self.root.attach_new_node("notice")
        y = -self.title(body, 0.11).height
        for speech in self.offer.text:
            y -= Label(body, self.book.text(speech)[:300], 0, y, 0.062 * self.scale, width=1.7).height + 0.025
        panel(body, Box(0, y / 2 + 0.06, 1.86, 0.16 - y), PANEL, 0.05)
        body.set_z((self.top + self.bottom) / 2 - y / 2 - 0.06)
