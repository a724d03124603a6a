"""Which version wrote one of the player's files. It can be told even if the rest can't be read."""

import re
from pathlib import Path

import msgspec

from game.core.base.files import SIZE_LIMIT


class Versioned(msgspec.Struct):
    format: int


def is_newer(path: Path, ours: int) -> bool:
    try:
        with path.open("rb") as file:
            text = file.read(SIZE_LIMIT).decode("utf-8-sig", "replace")
    except OSError:  # which whoever reads or writes it reports
        return False
    return (_of_toml if path.suffix == ".toml" else _of_json)(text) > ours


def _of_toml(text: str) -> int:
    above_tables = re.split(r"(?m)^[ \t]*\[", text, maxsplit=1)[0]
    return _number(r'(?m)^[ \t]*"?format"?[ \t]*=[ \t]*(\d{1,9})', above_tables)


def _of_json(text: str) -> int:
    try:
        return msgspec.json.decode(text, type=Versioned).format
    except (msgspec.DecodeError, RecursionError):
        return _number(r'\A\s*\{\s*"format"\s*:\s*(\d{1,9})', text)


def _number(pattern: str, text: str) -> int:
    return int(found[1]) if (found := re.search(pattern, text)) else 1
