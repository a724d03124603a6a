"""The ways in which a program is asked to end: Ctrl+C, a terminal that closes, a system that shuts down."""

import ctypes
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from time import monotonic, sleep

SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
GRACE = 5.0  # seconds to save in, which is also what Windows allows
CONSOLE_CLOSED = 2  # Windows' number for it. Those above are logging off and shutting down.


def interrupt() -> None:
    """Ends a program that may be waiting for a line, by way of its `finally` blocks."""
    raise KeyboardInterrupt


@contextmanager
def on_ending(stop: Callable[[], None] = interrupt) -> Iterator[None]:
    """The first request to end calls `stop`, in the main thread, and those that follow leave it to save.

    One that comes after the grace finds a program that has hung, and ends it at once.
    """
    asked: float | None = None

    def end(number: int, _frame: object) -> None:
        nonlocal asked
        if asked is None:
            asked = monotonic()
            stop()
        elif monotonic() > asked + GRACE:
            os._exit(128 + number)

    with ExitStack() as restore:
        for name in SIGNALS:
            number = getattr(signal, name, None)
            if number and (name, signal.getsignal(number)) != ("SIGHUP", signal.SIG_IGN):  # as by nohup
                restore.callback(signal.signal, number, signal.signal(number, end))
        if sys.platform == "win32":
            ctypes.windll.kernel32.SetConsoleCtrlHandler(_console_handler, True)
        yield


def _on_console_event(event: int) -> bool:
    """Windows calls this in a new thread, and kills the program as soon as it returns."""
    if event >= CONSOLE_CLOSED:
        signal.raise_signal(signal.SIGTERM)
        sleep(GRACE)
    return False


if sys.platform == "win32":
    _console_handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(_on_console_event)
