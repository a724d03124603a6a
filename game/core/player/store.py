"""The player's folder. Writes are atomic, and happen off the tick so that a slow disk stalls nothing."""

import sqlite3
import sys
import traceback
from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path
from queue import SimpleQueue
from threading import Lock, Thread
from typing import Any, NamedTuple, TypeVar

import msgspec

from game.core.base.faults import BadInput, translated
from game.core.base.files import drafts, write_atomically
from game.core.content.phrases import Speech
from game.core.player.formats import FORMAT, is_newer

T = TypeVar("T")

# Seconds to wait for another copy of the program:
HANDOVER = 0.1  # to finish saving a game that it has just left; the lobby waits
TURN = 30.0  # to finish with the settings or keys; only the writer waits


class Envelope(msgspec.Struct):
    format: int
    data: msgspec.Raw


class Revision(NamedTuple):
    text: str
    keep_old: bool  # it could not all be read, and whoever wrote it may want to mend it


class Store:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.notices: deque[Speech | BadInput] = deque()  # what the player has yet to be told
        self._saves: dict[str, bytes] = {}
        self._untouchable: set[Path] = set()
        self._unwritten: dict[Path, bytes] = {}  # only the latest of each, so a slow disk never falls behind
        self._unmerged: dict[Path, list[Any]] = {}
        self._locks: dict[str, ExitStack] = {}
        self._visits: Counter[str] = Counter()  # to each game, that are not yet both over and saved
        self._counting = Lock()
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._writer: Thread | None = None
        self._failed = False

    @contextmanager
    def claim(self, name: str) -> Iterator[bool]:
        """Keep other copies of the program off a game's save until it is written. False if one has it."""
        with self._counting:
            self._visits[name] += 1
        try:
            if name not in self._locks:
                with suppress(TimeoutError):
                    self._locks[name] = self._lock(name, HANDOVER)
            yield name in self._locks
        finally:
            self._later(partial(self._release, name))

    def load(self, name: str, kind: type[T]) -> T:
        """A game's save, or `kind()` if there is none."""
        if name in self._saves:
            return msgspec.json.decode(self._saves[name], type=kind)
        path, state, damaged = self._path(name), None, []
        for candidate in filter(Path.exists, (path, _backup(path))):
            if is_newer(candidate):
                self._leave_alone(path)
                return kind()
            try:
                envelope = msgspec.json.decode(candidate.read_bytes(), type=Envelope)
                state = msgspec.json.decode(envelope.data, type=kind)
                break
            except OSError as error:  # not damage, so the file stays for another try
                raise BadInput(candidate.name, translated(error.strerror)) from None
            except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
                damaged.append(candidate)
        for candidate in damaged:
            with suppress(OSError):  # a read-only folder is reported at the first write
                candidate.replace(_aside(candidate))
        if damaged:
            self.notices.append("common.save.lost" if state is None else "common.save.restored")
        return kind() if state is None else state

    def save(self, name: str, state: Any) -> None:
        self._saves[name] = data = msgspec.json.encode(state)
        self.write(self._path(name), msgspec.json.encode(Envelope(FORMAT, msgspec.Raw(data))))

    def write(self, path: Path, data: bytes) -> None:
        self._unwritten[path] = data
        self._later(partial(self._write, path))

    def revise(self, path: Path, change: T, merge: Callable[[list[T]], Revision]) -> None:
        """Change a file that another copy, or an editor, may have changed too.

        `merge` is called on the writer's thread, to read the file and put in the changes that it lacks."""
        self._unmerged.setdefault(path, []).append(change)
        self._later(partial(self._revise, path, merge))

    def flush(self) -> None:
        if self._writer and not sys.is_finalizing():
            self._jobs.put(None)
            self._writer.join()
            self._writer = None

    def report(self, fault: BadInput) -> None:
        self.notices.append(fault)

    def may_write(self, path: Path) -> bool:
        """Not once a newer version has written this file, which the player is told."""
        if is_newer(path):
            self._leave_alone(path)
        return path not in self._untouchable

    def _leave_alone(self, path: Path) -> None:
        if path not in self._untouchable:
            self._untouchable.add(path)
            self.notices.append("common.save.newer")

    def _path(self, name: str) -> Path:
        return self.home / "saves" / f"{name}.json"

    def _lock(self, name: str, patience: float) -> ExitStack:
        """SQLite's exclusive transaction is a lock that works everywhere, and dies with its process."""
        path, held = self._path(name).with_suffix(".lock"), ExitStack()
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
        try:
            lock = sqlite3.connect(path, timeout=patience, check_same_thread=False)
            held.callback(lock.close)
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            held.close()
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:  # a read-only folder has nothing to protect
                raise TimeoutError from None
        return held

    def _later(self, job: Callable[[], None]) -> None:
        # A script that nobody closed saves as Python exits, when starting a thread would hang.
        if sys.is_finalizing():
            return
        if not self._writer:
            self._writer = Thread(target=self._keep_writing, daemon=True)
            self._writer.start()
        self._jobs.put(job)

    # On the writer's thread

    def _keep_writing(self) -> None:
        for job in iter(self._jobs.get, None):
            try:
                job()
            except Exception as error:  # or one bug would silently end all saving
                if not isinstance(error, OSError):
                    traceback.print_exception(error)
                if not self._failed:
                    self._failed = True
                    self.notices.append("common.save.failed")

    def _write(self, path: Path) -> None:
        if (data := self._unwritten.pop(path, None)) is None or not self.may_write(path):
            return
        try:
            _replace(path, data, None if is_newer(_backup(path)) else _backup(path))
        except OSError:
            self._unwritten.setdefault(path, data)
            raise

    def _revise(self, path: Path, merge: Callable[[list[Any]], Revision]) -> None:
        if not (changes := self._unmerged[path].copy()):
            return
        with self._lock(path.name, TURN):
            if self.may_write(path):
                text, keep_old = merge(changes)
                _replace(path, text.encode(), _aside(path) if keep_old else None)
        del self._unmerged[path][: len(changes)]  # only now, so that after a failure they go with the next

    def _release(self, name: str) -> None:
        with self._counting:
            self._visits[name] -= 1
            if self._visits[name]:
                return
            if self._path(name) not in self._unwritten:  # or memory has the only copy
                self._saves.pop(name, None)
            if lock := self._locks.pop(name, None):
                lock.close()


def _replace(path: Path, data: bytes, keep_as: Path | None) -> None:
    """Under the file's lock, so any draft of it is a dead process's."""
    for draft in drafts(path):
        with suppress(OSError):
            draft.unlink()
    if keep_as and path.exists():
        write_atomically(keep_as, path.read_bytes())
    write_atomically(path, data)


def _backup(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")


def _aside(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.damaged{number}") for number in count(1))
    return next(name for name in names if not name.exists())
