"""One JSON file of saves/, with its version, its backup, and the rescue of what can still be read."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, Protocol, TypeVar

import msgspec
from msgspec import Struct

from game.core.base.faults import BadInput, logged
from game.core.base.files import file_error, patiently
from game.core.player.formats import is_newer
from game.core.player.writer import Writer, aside, replace_file

T = TypeVar("T")
Data = dict[str, Any]

DAMAGE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)


class Saved(Struct):
    """Every field has a default. A new one needs no new version; any other change does, and a migration."""

    version: ClassVar[int] = 1


S = TypeVar("S", bound=Saved)


class Reader(Protocol):
    def __call__(self, data: Data, kind: type[T], /) -> T: ...


class Envelope(Struct):
    format: int
    data: Data


Migration = Callable[[Envelope, Reader], Data]  # from an earlier version's data to today's


def encoded(state: Saved) -> bytes:
    """The version comes first, where it can be told even if the file is cut short."""
    return msgspec.json.encode({"format": state.version, "data": state})


class SaveFile:
    def __init__(self, writer: Writer, name: str) -> None:
        self._writer = writer
        self.path = writer.home / "saves" / f"{name}.json"
        self._backup = self.path.with_name(f"{name}.json.bak")

    def read(self, kind: type[S], migrate: Migration = lambda old, read: old.data) -> S:
        """The file if it is whole, else its backup, else what is left of either, else `kind()`."""
        damaged: list[Path] = []

        def decode(path: Path, read: Reader) -> S | None:
            try:
                return _decoded(path, kind, migrate, read)
            except OSError as error:  # not damage, so the file stays for another try
                raise BadInput(path.name, file_error(error)) from None
            except DAMAGE as error:
                print(f"mangyou: {path.name}: {error}", file=sys.stderr)
                return None

        self._writer.on_read(self.path)  # even if there is none, as a replay must find none
        for path in filter(Path.exists, (self.path, self._backup)):
            self._writer.on_read(path)
            if is_newer(path, kind.version):
                self._writer.may_write(self.path, kind.version, path)
                return kind()
            if state := decode(path, msgspec.convert):
                self._put_aside(damaged, "common.save.restored")
                return state
            damaged.append(path)
        state = next((left for path in damaged if (left := decode(path, _salvage)) and left != kind()), None)
        self._put_aside(damaged, "common.save.salvaged" if state else "common.save.lost")
        if state:
            self._writer.keep(self.path, partial(self.write, encoded(state), kind.version))
        return state or kind()

    def peek(self, kind: type[S], migrate: Migration) -> S:
        """The part of it that `kind` names. Damage is left for the file's owner to mend and to tell of."""
        self._writer.on_read(self.path)
        for path in filter(Path.exists, (self.path, self._backup)):
            self._writer.on_read(path)
            if is_newer(path, kind.version):
                break
            with logged(OSError, *DAMAGE):
                return _decoded(path, kind, migrate, msgspec.convert)
        return kind()

    def write(self, data: bytes, version: int) -> None:
        """On the writer's thread."""
        if self._writer.may_write(self.path, version):
            replace_file(self.path, data, None if is_newer(self._backup, version) else self._backup)

    def _put_aside(self, damaged: list[Path], notice: str) -> None:
        for path in () if self._writer.read_only else damaged:
            with logged(OSError):  # a read-only folder is reported at the first write
                patiently(partial(path.replace, aside(path)))
        if damaged:
            self._writer.notices.append(notice)


def _decoded(path: Path, kind: type[S], migrate: Migration, read: Reader) -> S:
    found = msgspec.json.decode(patiently(path.read_bytes), type=Envelope)
    return read(migrate(found, read) if found.format < kind.version else found.data, kind)


def _salvage(data: Data, kind: type[T]) -> T:
    """Without the fields, or the items in a field, that can't be read."""

    def fits(name: str, value: object) -> bool:
        try:
            msgspec.convert({name: value}, kind)
        except msgspec.ValidationError:
            return False
        return True

    kept = {}
    for name, value in data.items():
        if isinstance(value, list):
            value = [item for item in value if fits(name, [item])]
        elif isinstance(value, dict) and not fits(name, value):
            value = {key: item for key, item in value.items() if fits(name, {key: item})}
        if fits(name, value):
            kept[name] = value
    return msgspec.convert(kept, kind)
