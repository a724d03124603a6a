"""Reading the files that people edit, and writing files that must never be half there."""

import os
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import tomli

T = TypeVar("T")

SIZE_LIMIT = 5_000_000


class BadInput(Exception):
    """Something a person wrote can't be used. The message names the place and the cause."""


def read_table(path: Path) -> dict[str, Any]:
    try:
        if path.stat().st_size > SIZE_LIMIT:
            raise BadInput(f"{path.name}: larger than the limit of {SIZE_LIMIT // 1_000_000} MB")
        return tomli.loads(path.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError:
        raise BadInput(f"{path.name}: not UTF-8 text; save it with the encoding UTF-8") from None
    except OSError as error:
        raise BadInput(f"{path.name}: {error.strerror}") from None
    except (ValueError, RecursionError) as error:  # TOML's own errors, and absurd numbers or nesting
        raise BadInput(f"{path.name}: {error}") from None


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
