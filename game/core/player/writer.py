"""Writes the player's files off the tick, so that a slow disk stalls nothing. What fails is tried again."""

import errno
import sys
import traceback
from collections.abc import Callable
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread

from game.core.base.faults import BadInput, logged
from game.core.base.files import drafts, file_error, patiently, write_atomically
from game.core.player.formats import is_newer
from game.core.player.notices import Notices

Job = Callable[[], None]
OnRead = Callable[[Path], None]  # is told before one of the player's files is read, for a recording

RETRY = 5.0  # seconds
TURN = 30.0  # seconds that the writer waits for another copy of the program to finish with a file


class Writer:
    """One that is `read_only`, as in practice, writes nothing and locks nothing."""

    def __init__(self, home: Path, notices: Notices, on_read: OnRead, read_only: bool = False) -> None:
        self.home, self.notices, self.on_read, self.read_only = home, notices, on_read, read_only
        self._jobs: SimpleQueue[tuple[Path, Job] | None] = SimpleQueue()
        self._failed: dict[Path, tuple[Job, Exception]] = {}
        self._untouchable: set[Path] = set()
        self._thread: Thread | None = None

    @property
    def unsaved(self) -> list[BadInput]:
        """Each file that is still not written, and why."""
        return [
            BadInput(path.name, file_error(error) if isinstance(error, OSError) else repr(error))
            for path, (_, error) in self._failed.copy().items()
        ]

    def keep(self, path: Path, job: Job) -> None:
        """`job` brings `path` up to date, however often it is run."""
        # A script that nobody closed saves as Python exits, when starting a thread would hang.
        if self.read_only or sys.is_finalizing():
            return
        if not self._thread:
            self._thread = Thread(target=self._work, daemon=True)
            self._thread.start()
        self._jobs.put((path, job))

    def flush(self) -> None:
        """Wait for the disk, with one more try at whatever has failed."""
        for path, (job, _) in self._failed.copy().items():
            self.keep(path, job)
        if self._thread and not sys.is_finalizing():
            self._jobs.put(None)
            self._thread.join()
            self._thread = None

    def may_write(self, path: Path, version: int, *copies: Path) -> bool:
        """Not once a newer version has written this file, which the player is told."""
        if path not in self._untouchable and any(is_newer(each, version) for each in (path, *copies)):
            self._untouchable.add(path)
            self.notices.append("common.save.newer")
        return path not in self._untouchable

    def lock(self, path: Path, patience: float = TURN) -> ExitStack:
        """Keeps other copies of the program off a file, until it is closed or this process dies.

        Raises TimeoutError if one of them has it."""
        held = ExitStack()
        if self.read_only:
            return held
        from filelock import FileLock  # here, as the first word must not wait for it

        name = self.home / "saves" / f"{path.name.removesuffix('.json')}.lock"
        try:
            held.enter_context(FileLock(name, timeout=patience, thread_local=False))
        except TimeoutError:
            raise
        except OSError as error:  # a folder that can't be written has nothing to protect
            print(f"mangyou: {error}", file=sys.stderr)
        return held

    def _work(self) -> None:
        while True:
            try:
                if not (task := self._jobs.get(timeout=RETRY if self._failed else None)):
                    return
                self._run(*task)
            except Empty:
                for path, (job, _) in self._failed.copy().items():
                    self._run(path, job)

    def _run(self, path: Path, job: Job) -> None:
        try:
            job()
        except Exception as error:  # or one bug would silently end all saving
            if path not in self._failed and not isinstance(error, OSError):
                traceback.print_exception(error)
            if not self._failed:
                full = getattr(error, "errno", None) == errno.ENOSPC
                self.notices.append("common.save.full" if full else "common.save.failed")
            self._failed[path] = (job, error)
        else:
            self._failed.pop(path, None)


def replace_file(path: Path, data: bytes, keep_as: Path | None) -> None:
    """Under the file's lock, so any draft of it is a dead process's."""
    for draft in drafts(path):
        with logged(OSError):
            draft.unlink()
    if keep_as and path.exists():
        write_atomically(keep_as, patiently(path.read_bytes))
    write_atomically(path, data)


def aside(path: Path) -> Path:
    """A free name for a file that could not all be read."""
    names = (path.with_name(f"{path.name}.damaged{number}") for number in count(1))
    return next(name for name in names if not name.exists())
