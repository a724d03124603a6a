"""Turns keys and pad buttons into actions, by the player's bindings."""

from game.core.base.actions import Action, Buttoned, Key
from game.core.shell.director import Director

SHIFT, ALT = {"lshift", "rshift"}, {"lalt", "ralt", "lmeta", "rmeta"}


class Buttons:
    def __init__(self, director: Director) -> None:
        self._director = director
        self._down: dict[str, Action | None] = {}  # with what each one pressed

    def change(self, device: Buttoned, name: str, down: bool) -> None:
        director = self._director
        if not down:
            if action := self._down.pop(name, None):
                director.release(action)
        elif name not in self._down:
            self._down[name] = action = None
            if director.accepts(Key(device, name)):  # the remapping menu is listening
                director.click(Key(device, name))
            elif not ALT & self._down.keys():  # Alt+Tab and Alt+F4 belong to the desktop
                action = director.session.input.bindings.action(device, name)
            if action:
                if action is Action.NEXT and SHIFT & self._down.keys():
                    action = Action.PREVIOUS
                self._down[name] = action
                director.use(device)
                director.press(action)

    def let_go(self) -> None:
        self._down.clear()
