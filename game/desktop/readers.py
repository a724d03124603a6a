"""Screen readers and system voices, as prismatoid reaches them."""

from collections.abc import Callable
from functools import cached_property
from time import perf_counter
from typing import Any

READER_PRIORITY = 100  # prismatoid ranks every screen reader at least this, and every system voice lower
LOOK_AGAIN = 2.0  # seconds between looks for a screen reader, while a system voice has the lines


def _open_context() -> Any:
    from prism import Context  # here, as most runs never need it

    return Context()


class Readers:
    """Speaks through the running screen reader, or else a system voice. Use it from one thread."""

    def __init__(self, log: Callable[[Exception], None], open_context: Callable[[], Any] = _open_context):
        self.reader: str | None = None  # the screen reader that has the lines
        self._log, self._open_context = log, open_context
        self._backend: Any = None
        self._brailles = False
        self._looked = 0.0

    @cached_property
    def _context(self) -> Any:
        """Kept for good: shutting it down ends COM on this thread, and unloads the libraries of readers."""
        return self._open_context()

    def look(self) -> str | None:
        """The name of the screen reader that is running, which has the lines from now on."""
        if not self._connect(readers=True) and self.reader:
            self._backend = self.reader = None
        self._looked = perf_counter()
        return self.reader

    def say(self, text: str) -> None:
        if self._backend and (self.reader or perf_counter() - self._looked < LOOK_AGAIN or not self.look()):
            try:
                self._output(text)
                return
            except Exception as error:  # it may only have been restarted
                self._log(error)
                self._backend = self.reader = None
        if not (self._backend or self.look() or self._connect(readers=False)):
            raise LookupError("no screen reader is running, and the system has no voice")
        self._output(text)

    def stop(self, spare_reader: bool) -> None:
        """A screen reader stops whatever it is saying, for any program. A system voice stops only ours."""
        if self._backend and not (spare_reader and self.reader):
            self._backend.stop()

    def system_voice(self) -> Any:
        """One of its own, whose settings are the caller's to change; or None."""
        return self._best(readers=False)[0]

    def braille(self, text: str) -> None:
        """For a line that the reader is not to speak."""
        if (self.reader or self.look()) and self._brailles:
            self._backend.braille(text)

    def _connect(self, readers: bool) -> bool:
        backend, name = self._best(readers)
        if backend:
            self._backend, self.reader = backend, name if readers else None
            self._brailles = backend.features.supports_braille
        return bool(backend)

    def _best(self, readers: bool) -> tuple[Any, str | None]:
        """The best screen reader, or the best system voice, and its name."""
        from prism import BackendId, PrismError

        context = self._context
        for each in map(context.id_of, range(context.backends_count)):  # best first
            # UIA accepts a line whether or not anything is listening, and the line would be lost.
            if (context.priority_of(each) >= READER_PRIORITY) == readers and each != BackendId.UIA:
                try:
                    return context.create(each), context.name_of(each)
                except (PrismError, ValueError):  # how the library says that this one isn't there
                    continue
        return None, None

    def _output(self, text: str) -> None:
        self._backend.speak(text, interrupt=False)
        if self._brailles:
            try:
                self._backend.braille(text)
            except Exception as error:  # the line has been spoken, so it is not handed back
                self._log(error)
