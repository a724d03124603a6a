"""Each game's save: kept from other copies of the program while it is played, and in memory until written."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from threading import Lock

import msgspec

from game.core.player.profile import Profile
from game.core.player.save_file import Data, Envelope, Migration, Reader, S, Saved, SaveFile, encoded
from game.core.player.writer import Writer

HANDOVER = 0.1  # seconds that the lobby waits for another copy to save a game that it has just left

Migrations = Callable[[str, Profile, Envelope, Reader], Data]  # by the game's id


class Saves:
    def __init__(self, writer: Writer, migrate: Migrations) -> None:
        self.profile = Profile(writer)
        self._writer, self._migrate = writer, migrate
        self._latest: dict[str, tuple[bytes, int]] = {}  # with its version
        self._written: dict[str, tuple[bytes, int]] = {}
        self._locks: dict[str, ExitStack] = {}
        self._visits: Counter[str] = Counter()
        self._visiting = Lock()

    @property
    def practice(self) -> bool:
        """Whether all that is saved stays in memory."""
        return self._writer.read_only

    @contextmanager
    def claim(self, name: str) -> Iterator[bool]:
        """Keep other copies of the program off a game's save until it is written. False if one has it."""
        with self._visiting:
            self._visits[name] += 1
        file = SaveFile(self._writer, name)
        try:
            if name not in self._locks:
                with suppress(TimeoutError):
                    self._locks[name] = self._writer.lock(file.path, HANDOVER)
            yield name in self._locks
        finally:
            self._visits[name] -= 1
            self._writer.keep(file.path, partial(self._settle, name))

    def load(self, name: str, kind: type[S]) -> S:
        self.profile.refresh()
        return self._open(name, kind, SaveFile.read)

    def peek(self, name: str, kind: type[S]) -> S:
        """Part of a save, for one who has not claimed it."""
        return self._open(name, kind, SaveFile.peek)

    def _open(self, name: str, kind: type[S], read: Callable[[SaveFile, type[S], Migration], S]) -> S:
        if latest := self._latest.get(name):
            return msgspec.convert(msgspec.json.decode(latest[0], type=Envelope).data, kind)
        return read(SaveFile(self._writer, name), kind, partial(self._migrate, name, self.profile))

    def save(self, name: str, state: Saved) -> None:
        self._latest[name] = (encoded(state), state.version)
        self._writer.keep(SaveFile(self._writer, name).path, partial(self._settle, name))

    def _settle(self, name: str) -> None:
        """On the writer's thread. Only the latest state is written, so a slow disk never falls behind."""
        if (latest := self._latest.get(name)) and latest != self._written.get(name):
            SaveFile(self._writer, name).write(*latest)
            self._written[name] = latest
        with self._visiting:
            if not self._visits[name] and self._latest.get(name) is latest and name in self._locks:
                self._latest.pop(name, None)  # another copy may write it next
                self._written.pop(name, None)
                self._locks.pop(name).close()
