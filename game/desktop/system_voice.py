"""Says what has no clip, through the screen reader or the system's voice."""

from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread
from typing import Any

from game.core.cues import Cue, Say, Stop


def best_backend() -> Any:
    from prism import Context  # here, as most runs never need it

    context = Context()
    return context.create_best()


class SystemVoice:
    """It has a thread of its own, so that a reader that hangs or fails stalls nothing."""

    def __init__(self, connect: Callable[[], Any] = best_backend) -> None:
        self.failed = False  # so these lines need captions, even in the dark
        self._connect = connect
        self._texts: SimpleQueue[str | None] | None = None
        self._handle = 0

    def play(self, cue: Cue) -> None:
        if isinstance(cue, Say) and not cue.clips and cue.text.strip():
            self._handle = cue.handle
            self._send(cue.text)
        elif isinstance(cue, Stop) and cue.handle == self._handle:
            self._send(None)

    def _send(self, text: str | None) -> None:
        if not self._texts:
            self._texts = SimpleQueue()
            Thread(target=self._keep_speaking, args=[self._texts], daemon=True).start()
        self._texts.put(text)

    def _keep_speaking(self, texts: SimpleQueue[str | None]) -> None:
        backend = None
        while True:
            text = texts.get()
            try:
                backend = backend or self._connect()
                if text:
                    # Queued, never interrupting: its length was only an estimate.
                    backend.output(text, interrupt=False)
                    self.failed = False
                else:
                    backend.stop()
            except Exception:  # whatever a third party's reader does, the game goes on
                backend, self.failed = None, self.failed or bool(text)
