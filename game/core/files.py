"""Reading the files that people edit, and writing files that must never be half there."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import tomli

T = TypeVar("T")

SIZE_LIMIT = 5_000_000
LOOKALIKES = dict(zip("“”‘’，＝［］【】｛｝。＃\u3000\u00a0", "\"\"'',=[][]{}.#  ", strict=True))


class BadInput(Exception):
    """Something a person wrote can't be used. The message names the place and the cause."""


class BadLine(BadInput):
    def __init__(self, message: str, number: int) -> None:
        super().__init__(message)
        self.number = number


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > SIZE_LIMIT:
            raise BadInput(f"{path.name}: larger than the limit of {SIZE_LIMIT // 1_000_000} MB")
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise BadInput(f"{path.name}: not UTF-8 text; save it with the encoding UTF-8") from None
    except OSError as error:
        raise BadInput(f"{path.name}: {error.strerror}") from None


def parse_table(text: str, name: str) -> dict[str, Any]:
    try:
        return tomli.loads(text)
    except tomli.TOMLDecodeError as error:
        line = text.split("\n")[error.lineno - 1].strip()[:80]
        raise BadLine(f"{name}: line {error.lineno}: {_cause(error)}: {line}", error.lineno) from None
    except (ValueError, RecursionError) as error:  # absurd numbers or nesting
        raise BadInput(f"{name}: {error}") from None


def _cause(error: tomli.TOMLDecodeError) -> str:
    """The parser's own words, unless a Chinese input method is the likely cause. Then in both languages."""
    found = error.doc[error.pos : error.pos + 1]
    if found == "\n":  # a string that was never closed
        found = error.doc[: error.pos].rstrip(" ,}")[-1:]
    if plain := LOOKALIKES.get(found):
        return f"`{found}` should be `{plain}`（请把“{found}”改成半角的 {plain}）"
    if found.isalpha() and not found.isascii():
        return "put Chinese names and text in quotes（中文要放在半角引号里）"
    return str(error.msg)


def read_table(path: Path) -> dict[str, Any]:
    return parse_table(read_text(path), path.name)


def nearest(name: str, known: Iterable[str]) -> str:
    """To end a message about an unknown name."""
    from difflib import get_close_matches  # here, as only a fault needs it

    return "".join(
        f"; did you mean `{match}`?" for match in get_close_matches(name.lower(), list(known), 1, 0.5)
    )


def convert(data: object, kind: type[T], where: str) -> T:
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        raise BadInput(f"{where}: {str(error).replace('`$.', '`')}") from None


def read_toml(path: Path, kind: type[T]) -> T:
    return convert(read_table(path), kind, path.name)


def write_atomically(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}.part")
    with draft.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
