"""The ways in which the desktop can end the program without closing its window."""

import ctypes
import os
import sys
from collections.abc import Callable
from ctypes import c_int, c_size_t, c_ssize_t, c_uint, c_void_p

WM_ENDSESSION = 0x16
_handlers: list[object] = []  # C keeps no reference


def on_session_end(window: int, save: Callable[[], None]) -> None:
    """Call `save` and exit when the display goes away, or Windows logs off. macOS closes the window."""

    def end(*_: object) -> int:
        try:
            save()
        finally:
            os._exit(0)  # nothing may touch the display again, not even a destructor

    if sys.platform == "linux":
        _handlers.append(handler := ctypes.CFUNCTYPE(c_int, c_void_p)(end))
        ctypes.CDLL("libX11.so.6").XSetIOErrorHandler(handler)
    elif sys.platform == "win32":
        controls, message = ctypes.WinDLL("comctl32"), (c_void_p, c_uint, c_size_t, c_ssize_t)
        pass_on = ctypes.WINFUNCTYPE(c_ssize_t, *message)(("DefSubclassProc", controls))

        def overhear(handle: int, kind: int, ending: int, more: int, *_: int) -> int:
            return end() if kind == WM_ENDSESSION and ending else int(pass_on(handle, kind, ending, more))

        _handlers.append(handler := ctypes.WINFUNCTYPE(c_ssize_t, *message, c_size_t, c_size_t)(overhear))
        controls.SetWindowSubclass(c_void_p(window), handler, c_size_t(0), c_size_t(0))
