"""History: what was said and chosen."""

from game.desktop.overlay.rows import Rows


class Transcript(Rows):
    pass
