"""Printing text that a stranger may have written."""

from game.core.lines import plain


def show(text: str) -> None:
    print(plain(text), flush=True)
