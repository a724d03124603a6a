"""Turns keys and pad buttons into actions, by the player's bindings."""

from game.core.base.actions import Action, Buttoned, Key
from game.core.shell.director import Director

# Panda3D calls the number pad's keys by their digits, whatever Num Lock says. NVDA keeps them when it is off.
NUMBER_PAD = {
    "8": "arrow_up",
    "2": "arrow_down",
    "4": "arrow_left",
    "6": "arrow_right",
    "7": "home",
    "1": "end",
    "9": "page_up",
    "3": "page_down",
}
# These begin a command to the desktop or to a screen reader, so alone they need no answer.
MODIFIERS = {
    *(side + key for side in "lr" for key in ("shift", "control", "alt", "meta")),
    *("caps_lock", "num_lock", "scroll_lock", "insert", "print_screen"),
}


class Buttons:
    def __init__(self, director: Director) -> None:
        self._director = director
        self._down: dict[str, Action | None] = {}  # with what each one pressed

    def change(self, device: Buttoned, name: str, down: bool, shifted: bool = False) -> None:
        if not down:
            self._release(name)
        elif name not in self._down:
            self._down[name] = self._press(Key(device, name), shifted)

    def let_go(self) -> None:
        for name in list(self._down):
            self._release(name)

    def _release(self, name: str) -> None:
        if action := self._down.pop(name, None):
            self._director.release(action)

    def _press(self, key: Key, shifted: bool) -> Action | None:
        director = self._director
        wanted = director.accepts(key)  # by its own name, as while keys are being changed
        action = None if wanted else director.session.input.bindings.action(key.device, key.name)
        if action:
            director.use(key.device)
            director.press(action := Action.PREVIOUS if action is Action.NEXT and shifted else action)
        elif not wanted and key.name in NUMBER_PAD:
            return self._press(Key(key.device, NUMBER_PAD[key.name]), shifted)
        elif wanted or key.name not in MODIFIERS:
            director.use(key.device)
            director.click(key)
        return action
