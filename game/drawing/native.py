"""What Panda3D 1.10 leaves undone to a window: its icon, except on macOS, and Windows' input method."""

import ctypes
import os
import sys
from ctypes import c_ulong, c_void_p
from pathlib import Path

from panda3d.core import Texture

from game import assets
from game.drawing.engine import filename

WM_SETICON, ICON_SMALL, ICON_BIG, ICON_VERSION = 0x80, 0, 1, 0x30000
XA_CARDINAL, REPLACE = 6, 0


def icon(pixels: int) -> Path:
    return assets.MODELS / "icon" / f"{pixels}.png"


def dress(window: int) -> None:
    if sys.platform == "win32":
        # Panda3D takes only an .ico file, and none whose path has Chinese in it.
        user32 = ctypes.WinDLL("user32")
        user32.CreateIconFromResourceEx.restype = c_void_p
        for kind, pixels in ((ICON_SMALL, 32), (ICON_BIG, 128)):
            png = icon(pixels).read_bytes()
            made = user32.CreateIconFromResourceEx(png, len(png), True, ICON_VERSION, 0, 0, 0)
            user32.SendMessageW(c_void_p(window), WM_SETICON, c_void_p(kind), c_void_p(made))
        # Nothing is typed here, and an input method would take letters, and then Space and the arrows.
        ctypes.WinDLL("imm32").ImmAssociateContext(c_void_p(window), None)
    elif sys.platform == "linux":
        _set_x11_icon(window, 48)


def _set_x11_icon(window: int, pixels: int) -> None:
    """The property is a width, a height and ARGB rows from the top, each number in a C long."""
    texture = Texture()
    texture.read(filename(icon(pixels)))
    argb = memoryview(bytes(texture.get_ram_image_as("BGRA"))).cast("I")
    rows = (argb[row * pixels :][:pixels] for row in reversed(range(pixels)))
    data = (c_ulong * (2 + len(argb)))(pixels, pixels, *(dot for row in rows for dot in row))
    x11 = ctypes.CDLL("libX11.so.6")
    x11.XOpenDisplay.restype, x11.XInternAtom.restype = c_void_p, c_ulong
    display = c_void_p(x11.XOpenDisplay(os.fsencode(os.getenv("DISPLAY") or ":0")))  # as Panda3D does
    name = c_ulong(x11.XInternAtom(display, b"_NET_WM_ICON", False))
    x11.XChangeProperty(display, c_ulong(window), name, c_ulong(XA_CARDINAL), 32, REPLACE, data, len(data))
    x11.XCloseDisplay(display)
