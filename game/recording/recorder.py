"""Writes a run down as it goes, so that a crash leaves all but its last moment."""

import os
import sys
from pathlib import Path
from threading import get_ident
from typing import BinaryIO

import msgspec

from game import launch
from game.core.audio.cues import Cue, Emit
from game.core.base import clock
from game.core.base.faults import BadInput, Message, logged
from game.core.base.files import SIZE_LIMIT as FILE_LIMIT
from game.core.base.files import file_error, too_large
from game.core.script.session import Session
from game.core.shell.director import Director
from game.recording.events import event_of
from game.recording.file import BY_EAR, FILE, HEADER, SAFE_NAME, SIZE_LIMIT, File, Header, header_of

LONGEST_WAIT = clock.ticks(3600)


class Recorder:
    """A moment's lines are held until the next, so that the files which it read can come before them."""

    def __init__(self, path: Path, options: launch.Options) -> None:
        self._where, self._home, self._thread = f"--record {path}", options.home, get_ident()
        self._header: Header | None = header_of(options)
        self._shelf, self._by_ear = options.shelf, False
        self._files: list[File] = []
        self._seen: set[object] = set()
        self._held: list[bytes] = []
        self._now = self._waited = self._size = 0
        self.session = launch.open_session(options, self._note)
        try:
            self._replacing = path.is_file() and _may_replace(path, self._where)
            self._file: BinaryIO | None = path.open("ab")
        except OSError as error:
            raise BadInput(self._where, file_error(error)) from None

    def director(self, session: Session, emit: Emit) -> Director:
        def hear(cue: Cue) -> None:
            emit(cue)  # first, as the player must not wait for the disk
            if made.now > self._now:
                self._flush(made.now)
            self._held.append(msgspec.json.encode(event_of(cue, made.now)))

        made = launch.director(session, hear)
        made.record = self._command
        return made

    def _command(self, now: int, command: str) -> None:
        """An empty one is the end."""
        if self._replacing and not (now or command):  # a run of nothing is not worth an earlier recording
            self._close()
        self._flush(now)
        while (gap := min(now - self._waited, LONGEST_WAIT)) > 0:
            self._held.append(f"wait {clock.seconds(gap)}".encode())
            self._waited += gap
        if command:
            self._held.append(command.encode(errors="replace"))
        else:
            self._flush(now)
            self._close()

    def _note(self, path: Path) -> None:
        """A save as it was before the run wrote it; a story again whenever it has been edited."""
        story = path == self._shelf.guest or path.parent == self._shelf.folder
        if story and (path == self._shelf.guest or path.is_dir() or path.suffix.lower() == ".zip"):
            self._by_ear = True
            return
        name = f"stories/{path.name}" if story else path.relative_to(self._home).as_posix()
        with logged(OSError):
            version = (name, story and path.stat().st_mtime_ns)
            if get_ident() == self._thread and version not in self._seen:
                self._seen.add(version)
                if SAFE_NAME.fullmatch(name) and path.is_file():
                    with path.open("rb") as file:
                        self._files.append(File(name, file.read(FILE_LIMIT + 1)))

    def _flush(self, now: int) -> None:
        encode = msgspec.json.encode
        if self._header:
            self._header.files = self._files
            self._header.content = "" if self._by_ear else self._header.content
            first = [HEADER.encode() + encode(self._header)]
        else:
            first = [FILE.encode() + encode(file) for file in self._files] + [BY_EAR.encode()] * self._by_ear
        data = b"".join(line + b"\n" for line in (*first, *self._held))
        self._header, self._files, self._held, self._now, self._by_ear = None, [], [], now, False
        self._size += len(data)
        if self._size > SIZE_LIMIT:
            self._give_up(too_large(SIZE_LIMIT))
        try:
            if self._file and self._replacing:
                self._file.truncate(0)
                self._replacing = False
            if self._file and data:
                self._file.write(data)
                self._file.flush()
        except OSError as error:
            self._give_up(file_error(error))

    def _give_up(self, cause: Message) -> None:
        if self._file:
            stopped = Message("recording has stopped, and play goes on", "录像已停止，游戏照常进行")
            self.session.notices.append(BadInput(self._where, cause, stopped))
            self._close()

    def _close(self) -> None:
        file, self._file = self._file, None
        with logged(OSError):
            if file:
                file.close()


def _may_replace(path: Path, where: str) -> bool:
    """An earlier recording, unless it is being read, and nothing else."""
    with path.open("rb") as old:
        if old.read(len(HEADER) + 1) not in (b"", f"{HEADER}{{".encode()):
            cause = Message("this file is not a recording, so it is kept", "这个文件不是录像，不能覆盖")
        elif sys.stdin and os.path.sameopenfile(old.fileno(), sys.stdin.fileno()):
            cause = Message("this recording is being played", "这个录像正在回放，不能覆盖")
        else:
            return bool(path.stat().st_size)
    raise BadInput(where, cause)
