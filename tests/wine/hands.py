"""Runs in Windows Python beside the game. Each line in is a call, as JSON, and each line out its answer."""

import ctypes
import json
import sys
from ctypes import byref, c_void_p, wintypes

user32 = ctypes.WinDLL("user32")
for function in (user32.GetForegroundWindow, user32.FindWindowExW):
    function.restype = c_void_p
user32.SetProcessDPIAware()  # or sizes would be given as if the scale were 100%
EXTENDED, KEY_UP = 1, 2
WM_CLOSE = 0x10


def key(virtual, scan, on_keypad=False):
    """With a scan code of 0, as NVDA sends a braille display's keys."""
    move(virtual, scan, True, on_keypad)
    move(virtual, scan, False, on_keypad)


def move(virtual, scan, down, on_keypad=False):
    extended = EXTENDED if 0x21 <= virtual <= 0x28 and not on_keypad else 0
    user32.keybd_event(virtual, scan, extended | (0 if down else KEY_UP), None)


def _text(window, read=user32.GetWindowTextW):
    text = ctypes.create_unicode_buffer(4000)
    read(window, text, len(text))
    return text.value


def front():
    """The window that has the keys: what a screen reader would find in it, and how it looks."""
    if not (handle := user32.GetForegroundWindow()):
        return None
    window, box, child, parts = c_void_p(handle), wintypes.RECT(), None, []
    while child := user32.FindWindowExW(window, c_void_p(child), None, None):
        parts.append(_text(c_void_p(child)))
    user32.GetClientRect(window, byref(box))
    return {
        "kind": _text(window, user32.GetClassNameW),
        "title": _text(window),
        "parts": parts,
        "size": [box.right, box.bottom],
    }


def close():
    user32.PostMessageW(c_void_p(user32.GetForegroundWindow()), WM_CLOSE, None, None)


def icons_in(program):
    return ctypes.WinDLL("shell32").ExtractIconExW(program, -1, None, None, 0)


for line in sys.stdin:
    name, *arguments = json.loads(line)
    print(json.dumps(globals()[name](*arguments)), flush=True)
