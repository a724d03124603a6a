"""Achievements."""

from game.desktop.overlay.rows import Rows


class Medals(Rows):
    pass
