"""Makes one press and one release of each keystroke, from the two streams of events that Panda3D gives.

Raw events name a key by its place. They don't repeat, and come before an input method can swallow them.
Cooked events name it by its meaning. They are all that Windows gives for a key with no scan code, which is
how NVDA sends a braille display's keys; and Panda3D ends them when the keyboard is taken from the window.
"""

import sys
from collections.abc import Sequence

from panda3d.core import ButtonEvent

from game.desktop.buttons import Buttons

DOWN, UP = ButtonEvent.T_down, ButtonEvent.T_up
RAW_DOWN, RAW_UP = ButtonEvent.T_raw_down, ButtonEvent.T_raw_up
EITHER_SIDE = {"shift", "control", "alt", "meta"}  # cooked, and sent besides the left or right one
DESKTOPS = {"alt", "meta", "lmeta", "rmeta"}  # with one of these held, as in Alt+Tab, a key is not ours


class Keyboard:
    def __init__(self, buttons: Buttons, windows: bool = sys.platform == "win32") -> None:
        self._buttons, self._windows = buttons, windows
        self._held: dict[str, str] = {}  # each cooked name, and the key that it stands for

    def read(self, events: Sequence[ButtonEvent]) -> None:
        """The events of one poll, which always has both of a keystroke's."""
        keys = [(each.type, each.button.name) for each in events if each.type in (DOWN, UP, RAW_DOWN, RAW_UP)]
        for index, (kind, name) in enumerate(keys):
            before, after = keys[index - 1 : index], keys[index + 1 : index + 2]
            if kind == RAW_UP:
                self._release(name)
            elif kind == UP:
                self._release(self._held.pop(name, name))
            elif kind == RAW_DOWN:
                # On Windows the cooked event comes first, and has made the press.
                if not (self._windows and before and before[0][0] == DOWN):
                    self._press(name)
            else:
                raw = [twin for sort, twin in (after if self._windows else before) if sort == RAW_DOWN]
                if raw or name not in self._held:  # or it is a repeat
                    self._held[name] = key = self._meant(name, *raw)
                    self._press(key)

    def _meant(self, cooked: str, raw: str = "") -> str:
        """Software on Windows may send a named key with any scan code. A digit is the number pad's."""
        named = len(cooked) > 1 and cooked not in EITHER_SIDE
        return cooked if not raw or (self._windows and named and not raw.isdigit()) else raw

    def _press(self, key: str) -> None:
        if key not in EITHER_SIDE and DESKTOPS.isdisjoint(self._held):
            self._buttons.change("keyboard", key, True, shifted="shift" in self._held)

    def _release(self, key: str) -> None:
        self._buttons.change("keyboard", key, False)
