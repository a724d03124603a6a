"""Reading standard input."""

import io
import sys
from collections.abc import Iterator
from typing import cast

from game.recording.lines import read_lines


def typed_lines() -> Iterator[str]:
    if sys.stdin:
        yield from read_lines(cast(io.BufferedReader, sys.stdin.buffer))
