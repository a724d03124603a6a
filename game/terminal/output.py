"""Printing text that a stranger may have written."""

import sys

from game.core.lines import plain


def show(text: str) -> None:
    encoding = sys.stdout.encoding or "utf-8"  # of a pipe on Windows, it may have no Chinese
    print(plain(text).encode(encoding, "replace").decode(encoding), flush=True)
