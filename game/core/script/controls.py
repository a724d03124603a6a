"""The device in use, and the names of its controls, so that every prompt stays true."""

from game.core.base.actions import DIRECTIONS, Action, Buttoned, Device
from game.core.content.library import Library
from game.core.content.phrases import Raw, Speech, line
from game.core.player.bindings import ESSENTIAL, Bindings


class Controls:
    def __init__(self, bindings: Bindings, library: Library) -> None:
        self.device: Device = "keyboard"
        self.scanned = False  # the last choice was made with one switch, which may be all that the player has
        self.bindings, self._library = bindings, library

    def name(self, slot: str, device: Device | None = None) -> Speech:
        """`slot` is an action (`tap`: "press Space"), its key (`tap_key`: "Space"), `arrows` or `sides`."""
        device, bindings = device or self.device, self.bindings
        name, bare = slot.removesuffix("_key"), slot.endswith("_key")
        if device == "pointer" and self._library.line(f"controls.pointer.{slot}"):
            return f"controls.pointer.{slot}"
        if device == "pointer" and not bare:
            return "keys.any.in_menu"
        buttoned: Buttoned = "gamepad" if device == "gamepad" else "keyboard"
        if name in ("arrows", "sides"):
            usual = device == "keyboard" and bindings.is_default(buttoned, *DIRECTIONS)
            return f"controls.keyboard.{name}" if usual else f"keys.any.{name}"
        action = Action(name)
        key: Speech
        if device == "text":
            key, verb = Raw(name), "type"
        elif device == "switch" and action in (*ESSENTIAL, Action.NEXT, Action.FOLLOW, Action.UNDO):
            key, verb = f"keys.action.{name}", "choose"
        else:
            verb = "hold" if action is Action.HURRY else "press"
            if action is Action.HURRY and buttoned == "keyboard":
                action = Action.TAP  # one key to learn: a long press hurries what a short one skips
            # A whole phrase sounds better than one joined from parts.
            if (
                buttoned == "keyboard"
                and bindings.is_default(buttoned, action)
                and self._library.line(f"controls.keyboard.{slot}")
            ):
                return f"controls.keyboard.{slot}"
            if not (buttons := bindings.buttons(buttoned, action)):
                return "keys.action.menu" if bare else "keys.any.in_menu"
            key = f"keys.{buttoned}.{buttons[0]}"
        return key if bare else line(f"keys.any.{verb}", key=key)
