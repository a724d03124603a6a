"""Lets the loop sleep until a key comes. Panda3D can only be asked for keys, and each asking costs CPU."""

import os
import sys
from ctypes import CDLL, c_long, c_ulong, c_void_p
from select import select
from time import sleep

from panda3d.core import GraphicsWindow

KEY_EVENTS = 0b11  # KeyPressMask | KeyReleaseMask


class KeyWaker:
    """Where nothing rings: a plain sleep, so the loop must keep its waits short."""

    rings = False

    def wait(self, seconds: float) -> None:
        sleep(seconds)


class X11KeyWaker(KeyWaker):
    """X sends a window's keys to every client that asks. Mouse buttons go to one only, and don't ring."""

    rings = True

    def __init__(self, window: int) -> None:
        self._x11 = x11 = CDLL("libX11.so.6")
        x11.XOpenDisplay.restype = c_void_p
        self._display = c_void_p(x11.XOpenDisplay(os.fsencode(os.getenv("DISPLAY") or ":0")))  # as Panda3D
        x11.XSelectInput(self._display, c_ulong(window), c_long(KEY_EVENTS))
        x11.XFlush(self._display)
        self._socket: int = x11.XConnectionNumber(self._display)

    def wait(self, seconds: float) -> None:
        if select([self._socket], [], [], seconds)[0]:
            # Drops our copy of the key. Once the server has answered, it has sent Panda3D's too.
            self._x11.XSync(self._display, True)


def key_waker(window: GraphicsWindow) -> KeyWaker:
    return X11KeyWaker(window.get_window_handle().get_int_handle()) if sys.platform == "linux" else KeyWaker()
