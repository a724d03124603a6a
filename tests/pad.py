"""Stands in for a gamepad, with the parts of Panda3D's InputDevice that the game reads."""

from types import SimpleNamespace

from panda3d.core import GamepadButton


class Pad:
    def __init__(self):
        self.pressed, self.axes, self.vibration = set(), {}, []

    def poll(self):
        pass

    @property
    def buttons(self):
        return [SimpleNamespace(handle=getattr(GamepadButton, name)(), pressed=True) for name in self.pressed]

    def find_axis(self, axis):
        return SimpleNamespace(value=self.axes.get(axis, 0.0))

    def has_feature(self, feature):
        return True

    def set_vibration(self, strong, weak):
        self.vibration.append((strong, weak))
