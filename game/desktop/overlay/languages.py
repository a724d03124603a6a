"""First launch: the choice of language."""

from game.desktop.overlay.notice import Notice


class Languages(Notice):
    pass
