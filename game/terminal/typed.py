"""Reading standard input, in whichever encoding a shell has piped it."""

import codecs
import io
import locale
import sys
from collections.abc import Iterator
from typing import cast

from game.recording.commands import lines


def typed_lines() -> Iterator[str]:
    """UTF-8; or UTF-16, in which Windows PowerShell writes files; or the code page, in which cmd echoes."""
    if not sys.stdin:
        return
    source = cast(io.BufferedReader, sys.stdin.buffer)
    if not (start := source.peek(2)):
        return  # a terminal that was asked again would wait for a second end of input
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        yield from lines(io.TextIOWrapper(source, "utf-16", "replace"))
    else:
        yield from map(_decoded, lines(io.TextIOWrapper(source, "utf-8-sig", "surrogateescape")))


def _decoded(line: str) -> str:
    data = line.encode("utf-8", "surrogateescape")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode(locale.getencoding(), "replace")
