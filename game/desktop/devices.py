"""Reads the window's keyboard and pointer, and hands the director actions."""

from time import perf_counter
from typing import cast

from panda3d.core import ButtonEvent, GraphicsWindow

from game import assets
from game.core.actions import Action
from game.core.director import Director
from game.core.files import read_toml
from game.desktop.pointer import Drawn, Pointer
from game.desktop.window import Window

MOUSE = {
    "mouse2": Action.DOUBLE,
    "mouse3": Action.MENU,
    "wheel_down": Action.NEXT,
    "wheel_up": Action.PREVIOUS,
}
SHIFT, ALT = {"lshift", "rshift"}, {"lalt", "ralt", "lmeta", "rmeta"}


class Devices:
    def __init__(self, window: Window, director: Director, drawn: Drawn) -> None:
        self._window, self._director = window, director
        self._output = cast(GraphicsWindow, window.output)
        self._device = self._output.get_input_device(0)
        self._pointer = Pointer(director, drawn)
        bindings = read_toml(assets.CONFIG / "keys.toml", dict[Action, list[str]])
        self._keys = {key: action for action, keys in bindings.items() for key in keys}
        self._down: set[str] = set()

    def poll(self) -> None:
        if self._device.has_button_event():
            for event in self._device.get_button_events().events:
                name = event.button.name
                # Raw events don't repeat, and come before an input method can swallow them.
                if event.type in (ButtonEvent.T_raw_down, ButtonEvent.T_raw_up):
                    self._key(name, event.type == ButtonEvent.T_raw_down)
                elif name == "mouse1" or (name in MOUSE and event.type == ButtonEvent.T_down):
                    self._mouse(name, event.type == ButtonEvent.T_down)
        if self._pointer.busy:
            self._pointer.follow(*self._pointer_state())

    def let_go(self) -> None:
        """The window has lost focus, so it will see no releases."""
        self._down.clear()
        self._pointer.cancel()

    def _key(self, name: str, down: bool) -> None:
        if down == (name in self._down):
            return
        self._down ^= {name}
        action = self._keys.get(name)
        if action and not down:
            self._director.release(action)
        elif action and not self._down & ALT:  # Alt+Tab and Alt+F4 belong to the desktop
            self._director.session.book.device = "keyboard"
            self._director.press(Action.PREVIOUS if action is Action.NEXT and self._down & SHIFT else action)

    def _mouse(self, name: str, down: bool) -> None:
        self._director.session.book.device = "pointer"
        if name in MOUSE:
            self._director.gesture(MOUSE[name])
        elif down:
            self._pointer.down(*self._pointer_state())
        else:
            self._pointer.up(*self._pointer_state())

    def _pointer_state(self) -> tuple[float, float, float]:
        at = self._output.get_pointer(0)
        return *self._window.flat_point(at.x, at.y), perf_counter()
