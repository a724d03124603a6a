"""Reads the keyboard, the pointer and gamepads, and hands the director actions."""

from functools import partial
from time import perf_counter
from typing import cast

from panda3d.core import ButtonEvent, GraphicsWindow

from game.core.audio.cues import Cue, Rumble
from game.core.shell.director import Director
from game.desktop.buttons import Buttons
from game.desktop.gamepads import Gamepads
from game.desktop.key_waker import key_waker
from game.desktop.pointer import BUTTONS, Drawn, Pointer
from game.drawing.window import Window


class Devices:
    def __init__(self, window: Window, director: Director, drawn: Drawn) -> None:
        self._window, self._director = window, director
        self._output = cast(GraphicsWindow, window.output)
        self._device = self._output.get_input_device(0)
        self._pointer, self._buttons = Pointer(director, drawn), Buttons(director)
        self._pads = Gamepads(partial(self._buttons.change, "gamepad"))
        self._key_waker = key_waker(self._output)

    @property
    def wake_us(self) -> bool:
        """Whether the device in use ends a `wait`. The others must be polled at every tick."""
        return self._key_waker.rings and self._director.session.input.device == "keyboard"

    def wait(self, seconds: float) -> None:
        self._key_waker.wait(seconds)

    def poll(self) -> None:
        if self._device.has_button_event():
            for event in self._device.get_button_events().events:
                name = event.button.name
                # Raw events don't repeat, and come before an input method can swallow them.
                if event.type in (ButtonEvent.T_raw_down, ButtonEvent.T_raw_up):
                    self._buttons.change("keyboard", name, event.type == ButtonEvent.T_raw_down)
                elif name == "mouse1" or (name in BUTTONS and event.type == ButtonEvent.T_down):
                    self._mouse(name, event.type == ButtonEvent.T_down)
        if self._pointer.busy:
            self._pointer.follow(*self._pointer_state())
        self._pads.poll()

    def poll_window(self) -> None:
        if self._pads.look_for_pads() and self._director.session.input.device == "gamepad":
            self._director.use("keyboard")
            self._director.halt()

    def play(self, cue: Cue) -> None:
        if isinstance(cue, Rumble) and self._director.session.input.device == "gamepad":
            self._pads.rumble(cue.id)

    def let_go(self) -> None:
        """The window has lost focus, so it will see no releases."""
        self._buttons.let_go()
        self._pointer.cancel()

    def _mouse(self, name: str, down: bool) -> None:
        if name in BUTTONS:
            self._pointer.other_button(name)
        elif down:
            self._pointer.down(*self._pointer_state())
        else:
            self._pointer.up(*self._pointer_state())

    def _pointer_state(self) -> tuple[float, float, float]:
        at = self._output.get_pointer(0)
        return *self._window.flat_point(at.x, at.y), perf_counter()
