"""The player's folder. Writes are atomic, and happen off the tick so that a slow disk stalls nothing."""

import sqlite3
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

import msgspec

from game.core.files import BadInput, write_atomically
from game.core.lines import plain
from game.core.phrases import Raw, Speech

T = TypeVar("T")

FORMAT = 1


class Envelope(msgspec.Struct):
    format: int
    data: msgspec.Raw


class Store:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.notices: deque[Speech] = deque()  # what the player has yet to be told
        self._saves: dict[str, bytes] = {}
        self._untouchable: set[Path] = set()
        self._writes: SimpleQueue[Path | None] = SimpleQueue()
        self._unwritten: dict[Path, bytes] = {}  # only the latest of each, so a slow disk never falls behind
        self._writer: Thread | None = None
        self._failed = False

    @contextmanager
    def claim(self, name: str) -> Iterator[bool]:
        """Keep other copies of the program off a game's save. False if one of them has it."""
        with suppress(OSError):
            self._path(name).parent.mkdir(parents=True, exist_ok=True)
        lock, free = None, True
        try:
            # SQLite's exclusive transaction is a lock that works everywhere, and dies with its process.
            lock = sqlite3.connect(self._path(name).with_suffix(".lock"), timeout=0)
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            free = error.sqlite_errorcode != sqlite3.SQLITE_BUSY  # a read-only folder has nothing to protect
        try:
            yield free
        finally:
            self.flush()
            if not self._failed:
                self._saves.pop(name, None)
            if lock:
                lock.close()

    def load(self, name: str, kind: type[T]) -> T:
        """A game's save, or `kind()` if there is none."""
        if name in self._saves:
            return msgspec.json.decode(self._saves[name], type=kind)
        path, damaged = self._path(name), False
        for candidate in filter(Path.exists, (path, _backup(path))):
            try:
                envelope = msgspec.json.decode(candidate.read_bytes(), type=Envelope)
                if envelope.format > FORMAT:
                    self.leave_alone(path)
                    return kind()
                state = msgspec.json.decode(envelope.data, type=kind)
            except OSError as error:  # not damage, so the file stays for another try
                raise BadInput(f"{candidate.name}: {error.strerror}") from None
            except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
                self.set_aside(candidate)
                damaged = True
            else:
                self.notices += ["common.save.restored"] * damaged
                return state
        self.notices += ["common.save.lost"] * damaged
        return kind()

    def save(self, name: str, state: Any) -> None:
        self._saves[name] = data = msgspec.json.encode(state)
        self.write(self._path(name), msgspec.json.encode(Envelope(FORMAT, msgspec.Raw(data))))

    def write(self, path: Path, data: bytes) -> None:
        # A script that nobody closed saves as Python exits, when starting a thread would hang.
        if path in self._untouchable or sys.is_finalizing():
            return
        if not self._writer:
            self._writer = Thread(target=self._keep_writing, daemon=True)
            self._writer.start()
        self._unwritten[path] = data
        self._writes.put(path)

    def flush(self) -> None:
        if self._writer and not sys.is_finalizing():
            self._writes.put(None)
            self._writer.join()
            self._writer = None

    def report(self, fault: Exception) -> None:
        print(f"mangyou: {plain(str(fault))}", file=sys.stderr)
        self.notices.extend(("common.fault.file", Raw(str(fault))))

    def leave_alone(self, path: Path) -> None:
        """A newer version wrote this file."""
        if path not in self._untouchable:
            self._untouchable.add(path)
            self.notices.append("common.save.newer")

    def set_aside(self, path: Path) -> None:
        copies = len(list(path.parent.glob("*.damaged*")))
        with suppress(OSError):  # a read-only folder is reported at the first write
            path.replace(path.with_name(f"{path.name}.damaged{copies + 1}"))

    def _path(self, name: str) -> Path:
        return self.home / "saves" / f"{name}.json"

    def _keep_writing(self) -> None:
        for path in iter(self._writes.get, None):
            if (data := self._unwritten.pop(path, None)) is None:
                continue
            try:
                if path.suffix == ".json" and path.exists():
                    write_atomically(_backup(path), path.read_bytes())
                write_atomically(path, data)
            except OSError:
                if not self._failed:
                    self._failed = True
                    self.notices.append("common.save.failed")


def _backup(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")
