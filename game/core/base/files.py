"""Reading the files that people edit, and writing files that must never be half there."""

import errno
import glob
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import tomli

from game.core.base.faults import BadInput, Message, Unfit, translated

T = TypeVar("T")

SIZE_LIMIT = 5_000_000
PAUSES = (0.005, 0.02, 0.05, 0.1, 0.2)  # seconds between tries at a file that is held
LOOKALIKES = dict(zip("“”‘’，＝［］【】｛｝。．＃", "\"\"'',=[][]{}..#", strict=True))


class BadLine(BadInput):
    number: int


def file_error(error: OSError) -> Message:
    """Why the system refused a file."""
    from game.core.base.causes import system_cause  # here, as only a fault needs it

    # Windows calls opening a folder as a file a lack of permission.
    if error.errno == errno.EACCES and getattr(error, "winerror", 0) is None:  # as `open` raises it
        error = OSError(errno.EISDIR, "") if Path(str(error.filename)).is_dir() else error
    return Message(*system_cause(error))


def patiently(attempt: Callable[[], T]) -> T:
    """On Windows a virus scanner or an indexer holds a fresh file for a moment, and others are refused."""
    for pause in PAUSES:
        try:
            return attempt()
        except PermissionError:
            time.sleep(pause)
    return attempt()


def too_large(limit: int) -> Message:
    most = f"{limit // 1_000_000} MB"
    return Message(f"larger than the limit of {most}", f"超过了 {most} 的上限")


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size <= SIZE_LIMIT:
            return patiently(lambda: path.read_text("utf-8-sig"))
        cause = too_large(SIZE_LIMIT)
    except UnicodeDecodeError:
        cause = Message("not UTF-8 text; save it with the encoding UTF-8", "编码不对，请另存为 UTF-8 编码")
    except OSError as error:
        cause = file_error(error)
    raise BadInput(path.name, cause)


def parse_table(text: str, name: str) -> dict[str, Any]:
    try:
        return tomli.loads(f"{text}\n#'")  # or an unclosed ' is blamed on the last line
    except tomli.TOMLDecodeError as error:
        lines = text.split("\n")
        number = min(error.lineno, len(lines))
        if (
            error.msg.startswith("Unclosed")
            and lines[number - 1][error.colno - 1 :] == lines[number - 1].lstrip()
        ):
            # The comma is missing from the line before.
            number = next(
                (n for n in range(number - 1, 0, -1) if lines[n - 1].strip()[:1] not in "#"), number
            )
        line = lines[number - 1].strip()[:80]
        fault = BadLine(name, Message(f"line {number}", f"第 {number} 行"), _cause(error), line)
        fault.number = number
        raise fault from None
    except (ValueError, RecursionError) as error:
        raise BadInput(name, Message(str(error), "数字太长，或者嵌套太深")) from None


def _cause(error: tomli.TOMLDecodeError) -> Message:
    """The parser's own words, unless a Chinese input method or pasted text is the likely cause."""
    found = error.doc[error.pos : error.pos + 1]
    if error.msg.startswith(("Unescaped", "Invalid hex")):
        return Message(
            "write `/` for `\\` in a file's name, and `\\\\` in a text",
            "文件名里的 \\ 要改成 /，文字里的要连写两个",
        )
    if found == "\n":  # a string that was never closed
        found = error.doc[: error.pos].rstrip(" ,}")[-1:]
        if found not in LOOKALIKES:
            return translated(error.msg).then(Message("; a text stays on one line", "，一句话中间也不能换行"))
    if found in ("<", ">"):
        return Message(
            "write `=`: `needs` means at least, and `unless` below",
            "这里要写 =：needs 就是“至少”，unless 就是“小于”",
        )
    if plain := LOOKALIKES.get(found):
        return Message(f"`{found}` should be `{plain}`", f"中文标点 {found} 要改成半角的 {plain}")
    if found.isspace() and not found.isascii():
        return Message(
            "a no-break or full-width space should be an ordinary one", "全角或特殊的空格要改成普通空格"
        )
    if found.isdigit() and not found.isascii():
        return Message("full-width digits should be ordinary ones", "全角数字要改成半角数字")
    if found.isalnum() and error.doc[: error.pos].endswith('"'):
        return Message("quotation marks inside a text should be “ and ”", "文字里面的引号要用中文的 “ ”")
    if found.isalpha() and not found.isascii():
        return Message("put Chinese names and text in quotes", "中文要放在半角引号里")
    return translated(error.msg)


def read_table(path: Path) -> dict[str, Any]:
    return parse_table(read_text(path), path.name)


def convert(data: object, kind: type[T], *where: Message | str) -> T:
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        ours = [error.__cause__.message] if isinstance(error.__cause__, Unfit) else []
        raise BadInput(*where, translated(str(error).replace("`$.", "`"), *ours)) from None


def read_toml(path: Path, kind: type[T]) -> T:
    return convert(read_table(path), kind, path.name)


@contextmanager
def drafted(path: Path) -> Iterator[Path]:
    """A file to write, which takes the place of `path` only once it is whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}.part")
    try:
        yield draft
        patiently(lambda: draft.replace(path))
    except BaseException:
        with suppress(OSError):  # the first error is the one to tell, and `drafts` finds what is left
            draft.unlink()
        raise


def write_atomically(path: Path, data: bytes) -> None:
    with drafted(path) as draft, draft.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def drafts(path: Path) -> list[Path]:
    """What `write_atomically` leaves of a file, and of its backups, when it is killed."""
    return list(path.parent.glob(f"{glob.escape(path.name)}.*[0-9].part"))
