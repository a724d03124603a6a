"""A game's opening prompt."""

from game.desktop.overlay.notice import Notice


class Start(Notice):
    def lay_out(self) -> None:
        if self.offer.title:
            super().lay_out()
