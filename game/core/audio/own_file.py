"""An audio file that a player brought, at whatever rate and loudness it came."""

from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path
from threading import Lock

from game.core.base.faults import BadInput

LEAD, TAIL = 0.1, 0.2  # seconds of silence round a line, as our own clips have
LUFS = {"speech": -18.0, "effects": -22.0, "music": -28.0, "ambience": -32.0}  # as the studio masters ours


class OwnFile:
    """Nothing is read until it is needed. If it is damaged, `report` is told once, from any thread."""

    def __init__(self, name: str, fetch: Callable[[], Path], report: Callable[[BadInput], None]) -> None:
        self.name, self._fetch, self._report = name, fetch, report
        self._lock, self._damaged = Lock(), False
        self._path: Path | None = None
        self._loudness: dict[int, float] = {}  # by the channels that it is played in

    @cached_property
    def seconds(self) -> float | None:
        """From its header alone. None if it is damaged."""
        from game.core.audio import decoding  # here, as the first word must not wait for numpy

        try:
            return decoding.seconds(self._local())
        except BadInput as fault:
            self._fail(fault)
            return None

    def chunks(
        self, rate: int, channels: int, lufs: float, offset: float = 0, loop: bool = False
    ) -> Iterator[bytes]:
        """16-bit samples at that loudness. Slow, so not for the tick."""
        from game.core.audio import decoding

        try:
            path = self._local()
            if channels not in self._loudness:
                self._loudness[channels] = decoding.loudness(path, channels)
            yield from decoding.chunks(path, rate, channels, lufs - self._loudness[channels], offset, loop)
        except BadInput as fault:
            self._fail(fault)

    def _local(self) -> Path:
        with self._lock:
            self._path = self._path or self._fetch()
            return self._path

    def _fail(self, fault: BadInput) -> None:
        if not self._damaged:
            self._damaged = True
            self._report(BadInput(self.name, *fault.args))
