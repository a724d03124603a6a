"""Sends a line to exactly one voice: the screen reader or system voice, or our own mixer."""

from collections import deque
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread
from time import perf_counter
from typing import Any

from game.core.audio.cues import Cue, Emit, Say, Stop

PATIENCE = 1.5  # seconds before a reader that doesn't answer is taken to have hung


def best_backend() -> Any:
    from prism import Context  # here, as most runs never need it

    return Context().create_best()


class SystemVoice:
    """The reader has a thread of its own, so that one that hangs or fails stalls nothing."""

    def __init__(self, own: Emit, connect: Callable[[], Any] = best_backend) -> None:
        self.failed = False  # so lines with no clip need captions, even in the dark
        self._own, self._connect = own, connect
        self._requests: SimpleQueue[Say | None] = SimpleQueue()
        self._thread: Thread | None = None
        self._unanswered: deque[float] = deque()  # when each request was made
        self._current: Say | None = None  # the line that the reader has, or is about to
        self._spoken: Say | None = None

    def play(self, cue: Cue) -> None:
        if isinstance(cue, Say) and (cue.reader or not cue.clips):
            if self._hung and cue.clips:
                self._own(cue)
            elif cue.text.strip():
                # Its length was only an estimate, so a line that ends by itself never cuts the voice off.
                self._current = cue
                self._send(cue)
            return
        stopped = isinstance(cue, Stop) and self._current is not None and self._current.handle == cue.handle
        if stopped:
            self._current = None
            self._send(None)
        self._own(cue)

    def update(self) -> None:
        """Take back a line that the reader could not say."""
        self.failed = self.failed or self._hung
        lost = self._current is not self._spoken and (self._hung or not self._unanswered)
        if self._current and self._current.clips and lost:
            cue, self._current = self._current, None
            self._own(cue)

    @property
    def _hung(self) -> bool:
        return any(perf_counter() - since > PATIENCE for since in list(self._unanswered)[:1])

    def _send(self, request: Say | None) -> None:
        if not self._thread:
            self._thread = Thread(target=self._keep_speaking, daemon=True)
            self._thread.start()
        self._unanswered.append(perf_counter())
        self._requests.put(request)

    def _keep_speaking(self) -> None:
        backend = None
        while True:
            request = self._requests.get()
            try:
                backend = backend or self._connect()
                if not request:
                    backend.stop()
                elif self._current:  # or it has been cut, or taken back, while it waited
                    backend.output(request.text, interrupt=False)
                    self._spoken, self.failed = request, False
            except Exception:  # whatever a third party's reader does, the game goes on
                backend, self.failed = None, True
            self._unanswered.popleft()
