"""First launch: the choice of language."""

from game.desktop.overlay.rows import Rows


class Languages(Rows):
    pass
