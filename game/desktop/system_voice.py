"""Sends a line to exactly one voice: the screen reader or system voice, or our own mixer."""

import math
import sys
import traceback
from collections import deque
from collections.abc import Callable
from functools import partial
from importlib import import_module
from queue import SimpleQueue
from threading import Event, Thread
from time import perf_counter

from msgspec.structs import replace

from game.core.audio.cues import Cue, Emit, Say, Stop
from game.core.audio.own_file import LEAD, OwnFile
from game.core.script.phrasebook import announced
from game.desktop.readers import Readers
from game.desktop.rendering import Renderer

PATIENCE = 1.5  # seconds before a line is taken back from a reader that doesn't answer
GIVE_UP = 6.0  # seconds before that is called a failure: loading the library from a cold disk is slow too
SETTLE = 0.3  # seconds for a screen reader to notice that our window has come to the front
MOST_HURRY = 1.6

Log = Callable[[Exception], None]


def library_fault() -> str | None:
    """Why the library that reaches screen readers can't be loaded."""
    try:
        import_module("prism")
    except Exception as error:
        return f"{type(error).__name__}: {error}"
    return None


class SystemVoice:
    """The reader has a thread of its own, so that one that hangs or fails stalls nothing.

    `log` gets each different error once, and `tell` the id of each line about a failure once.
    A line that has a place is rendered for the mixer, if the system's voice can do that.
    """

    def __init__(
        self,
        own: Emit,
        log: Log = traceback.print_exception,
        tell: Callable[[str], None] = lambda line: None,
        connect: Callable[[Log], Readers] = Readers,
    ) -> None:
        self.failed = False  # so lines with no clip need captions, even in the dark
        self._own, self._log, self._tell = own, log, tell
        self._errors: deque[Exception] = deque()
        self._readers = connect(self._errors.append)
        self._renderer = Renderer(self._readers.system_voice, self._errors.append)
        self._rendered: deque[tuple[Say, OwnFile, float]] = deque()
        self._given = 0.0  # when the current line was
        self._reported: set[str] = set()
        self._jobs: SimpleQueue[Callable[[], object]] = SimpleQueue()
        self._thread: Thread | None = None
        self._unanswered: deque[float] = deque()  # when each job was given
        self._current: Say | None = None  # the line that the reader has, or is about to
        self._spoken: Say | None = None
        self._held: list[Say] = []
        self._held_until = math.inf  # until the first `update`, by when there is a window
        self._had_reader = self._refused = False

    @property
    def reader(self) -> str | None:
        """The screen reader that is running, which a system voice is not. This waits for the answer."""
        if sys.platform == "darwin" and not self._unanswered:
            self._attempt(self._readers.look)  # VoiceOver answers on the main thread, which mustn't wait
        elif not self._hung:
            answered = Event()
            self._send(self._readers.look)
            self._send(answered.set)
            answered.wait(GIVE_UP)
        return self._readers.reader

    def play(self, cue: Cue) -> None:
        if isinstance(cue, Say) and (cue.reader or not cue.clips):
            if self._hung and cue.clips:
                self._own(cue)
            elif cue.text.strip():
                # Its length was only an estimate, so a line that ends by itself never cuts the voice off.
                self._current, self._given = cue, perf_counter()
                self._held.append(cue)
                self._release()
            return
        if isinstance(cue, Stop) and self._current and self._current.handle == cue.handle:
            if not self._held:  # or the reader has had nothing of ours, and is announcing the window
                self._send(partial(self._readers.stop, cue.spare_reader))
            self._current = None
            self._held.clear()
        self._own(cue)

    def come_to_front(self) -> None:
        """Hold lines for a moment: a reader drops what it is saying to announce a window with focus."""
        self._held_until = perf_counter() + SETTLE

    def update(self) -> None:
        """Take back a line that the reader could not say, and report what went wrong."""
        if self._held_until == math.inf:
            self.come_to_front()
        self._release()
        self._play_rendered()
        hung = self._hung
        lost = (hung or not (self._unanswered or self._held)) and self._current is not self._spoken
        self.failed = hung or self._refused
        if lost and self._current and self._current.clips:
            cue, self._current = self._current, None
            self._own(cue)
        self._report()

    def _play_rendered(self) -> None:
        """Hurried to fit what is left of its time, as its length was only an estimate."""
        while self._rendered:
            line, file, seconds = self._rendered.popleft()
            if line is self._current:
                left = max(0.1, line.seconds - (perf_counter() - self._given) - LEAD)
                self._own(
                    replace(
                        line, clips=(file,), rate=max(line.rate, min(seconds / left, line.rate * MOST_HURRY))
                    )
                )

    def _release(self) -> None:
        while self._held and perf_counter() >= self._held_until:
            self._send(partial(self._say, self._held.pop(0)))

    def _report(self) -> None:
        if stuck := self._waited > GIVE_UP:
            self._had_reader |= bool(self._readers.reader)
            self._errors.append(TimeoutError("the screen reader or system voice gave no answer"))
        while self._errors:
            if self._is_new(repr(error := self._errors.popleft())):
                self._log(error)
        gone = self._had_reader and not self._unanswered and not self._readers.reader
        if stuck or gone or self._refused:
            line = "reader.fault.reader" if self._had_reader else "reader.fault.voice"
            if self._is_new(line):
                self._tell(line)

    def _is_new(self, report: str) -> bool:
        new = report not in self._reported
        self._reported.add(report)
        return new

    @property
    def _hung(self) -> bool:
        return self._waited > PATIENCE

    @property
    def _waited(self) -> float:
        return perf_counter() - oldest[0] if (oldest := list(self._unanswered)) else 0.0

    def _send(self, job: Callable[[], object]) -> None:
        if not self._thread:
            self._thread = Thread(target=self._keep_working, daemon=True)
            self._thread.start()
        self._unanswered.append(perf_counter())
        self._jobs.put(job)

    def _keep_working(self) -> None:
        while True:
            self._attempt(self._jobs.get())
            self._unanswered.popleft()

    def _attempt(self, job: Callable[[], object]) -> None:
        try:
            job()
        except Exception as error:  # whatever a third party's reader does, the game goes on
            self._errors.append(error)

    def _say(self, line: Say) -> None:
        if not self._current:  # it has been cut, or taken back, while it waited
            return
        text = announced(line.speaker, line.name, line.text)
        if line.at and not line.reader:
            self._attempt(partial(self._render, line, text))
        if self._spoken is line:
            return
        try:
            self._readers.say(text)
            self._spoken = line
        finally:
            self._had_reader |= bool(self._readers.reader)
            self._refused = self._spoken is not line

    def _render(self, line: Say, text: str) -> None:
        if take := self._renderer.render(line.speaker, text):
            self._rendered.append((line, *take))
            self._spoken, self._refused = line, False
            self._readers.braille(text)
