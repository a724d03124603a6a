"""Writing to standard output."""

import os
import sys
from typing import NoReturn

from game.core.content.lines import plain


def show(text: str) -> None:
    """A stranger may have written it."""
    encoding = sys.stdout.encoding or "utf-8"  # of a pipe on Windows, it may have no Chinese
    try:
        print(plain(text).encode(encoding, "replace").decode(encoding), flush=True)
    except BrokenPipeError:
        reader_left()


def reader_left() -> NoReturn:
    """The end of play, and no bug to log. What scripts say as they close and save goes nowhere."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    sys.exit()
