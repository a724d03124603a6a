"""Writing to standard output."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from game.core.base.files import file_error
from game.core.content.lines import plain

CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)  # Windows gives the second


def set_up_output() -> None:
    """A pipe or a file gets UTF-8. Left to Windows it would get the code page, which may have no Chinese."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            chosen = stream.isatty() or os.getenv("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if chosen else "utf-8", errors="replace")


def show(text: str) -> None:
    """A stranger may have written it."""
    with writing():
        print(plain(text), flush=True)


@contextmanager
def writing() -> Iterator[None]:
    """Output that fails ends play, and is no bug to log. A reader that has left is not even a fault."""
    try:
        yield
    except OSError as error:
        # What scripts say as they close and save goes nowhere.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(None if error.errno in CLOSED_PIPE else f"mangyou: stdout: {file_error(error).text(None)}")
