"""Reads the keyboard, the pointer and gamepads, and hands the director actions."""

from functools import partial
from itertools import groupby
from time import perf_counter
from typing import cast

from panda3d.core import ButtonEvent, GraphicsWindow, MouseButton

from game.core.audio.cues import Cue, Rumble
from game.core.shell.director import Director
from game.desktop.buttons import Buttons
from game.desktop.gamepads import Gamepads
from game.desktop.key_waker import key_waker
from game.desktop.keyboard import Keyboard
from game.desktop.pointer import BUTTONS, Drawn, Pointer
from game.drawing.window import Window


class Devices:
    def __init__(self, window: Window, director: Director, drawn: Drawn) -> None:
        self._window, self._director = window, director
        self._output = cast(GraphicsWindow, window.output)
        self._device = self._output.get_input_device(0)
        self._pointer, self._buttons = Pointer(director, drawn), Buttons(director)
        self._keyboard = Keyboard(self._buttons)
        self._pads = Gamepads(partial(self._buttons.change, "gamepad"))
        self._key_waker = key_waker(self._output)
        self._drawn, self._resting = drawn, self._pointer_place()

    @property
    def wake_us(self) -> bool:
        """Whether the device in use ends a `wait`. The others must be polled at every tick."""
        return self._key_waker.rings and self._director.session.input.device == "keyboard"

    def wait(self, seconds: float) -> None:
        self._key_waker.wait(seconds)

    def poll(self) -> None:
        if self._device.has_button_event():
            batch = self._device.get_button_events()  # held to the end, as its events point into it
            for of_mouse, events in groupby(batch.events, _is_of_mouse):
                if of_mouse:
                    for event in events:
                        self._mouse(event.button.name, event.type == ButtonEvent.T_down)
                else:
                    self._keyboard.read(list(events))
        if self._pointer.busy:
            self._pointer.follow(*self._pointer_state())
        self._pads.poll()

    def poll_window(self) -> None:
        if self._director.shown and (place := self._pointer_place()) != self._resting:
            self._resting = place
            self._drawn.hover(place)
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
        if name == "mouse1":
            (self._pointer.down if down else self._pointer.up)(*self._pointer_state())
        elif down and name in BUTTONS:
            self._pointer.other_button(name)

    def _pointer_place(self) -> tuple[float, float] | None:
        at = self._output.get_pointer(0)
        return self._window.flat_point(at.x, at.y) if at.in_window else None

    def _pointer_state(self) -> tuple[float, float, float]:
        at = self._output.get_pointer(0)
        return *self._window.flat_point(at.x, at.y), perf_counter()


def _is_of_mouse(event: ButtonEvent) -> bool:
    return MouseButton.is_mouse_button(event.button)
