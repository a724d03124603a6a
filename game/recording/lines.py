"""Reading commands and transcripts, in whichever encoding a shell has written or piped them."""

import codecs
import io
import locale
from collections.abc import Iterator
from typing import TextIO

LINE_LIMIT = 40_000_000  # characters; a recording's header is one line


def read_lines(source: io.BufferedReader) -> Iterator[str]:
    """UTF-8; or UTF-16, in which Windows PowerShell writes files; or the code page, in which cmd echoes."""
    if not (start := source.peek(2)):
        return  # a terminal that was asked again would wait for a second end of input
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        yield from _lines(io.TextIOWrapper(source, "utf-16", "replace"))
    else:
        yield from map(_decoded, _lines(io.TextIOWrapper(source, "utf-8-sig", "surrogateescape")))


def _lines(stream: TextIO) -> Iterator[str]:
    """Whole lines, but of an endless one only its start, which is no command."""
    while line := stream.readline(LINE_LIMIT):
        yield line.rstrip("\n")
        while line and not line.endswith("\n"):
            line = stream.readline(LINE_LIMIT)


def _decoded(line: str) -> str:
    data = line.encode("utf-8", "surrogateescape")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode(locale.getencoding(), "replace")
