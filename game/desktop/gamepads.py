"""Gamepads, plugged in at any time: their buttons, their sticks and their rumble."""

from collections import deque
from collections.abc import Callable
from functools import cache
from time import perf_counter
from typing import Any

from panda3d.core import InputDevice, InputDeviceManager

from game import assets
from game.core.base.files import read_toml
from game.core.base.tuning import Seconds, Share

PUSHED, LET_GO = 0.6, 0.35  # apart, so that a stick on the edge doesn't chatter
AXES = {
    "dpad_left": (InputDevice.Axis.left_x, -1),
    "dpad_right": (InputDevice.Axis.left_x, 1),
    "dpad_down": (InputDevice.Axis.left_y, -1),
    "dpad_up": (InputDevice.Axis.left_y, 1),
    "ltrigger": (InputDevice.Axis.left_trigger, 1),
    "rtrigger": (InputDevice.Axis.right_trigger, 1),
}
Step = tuple[Seconds, Share, Share]


@cache
def rumbles() -> dict[str, list[Step]]:
    return read_toml(assets.CONFIG / "rumble.toml", dict[str, list[Step]])


def connected() -> list[Any]:
    manager = InputDeviceManager.get_global_ptr()
    manager.update()
    return list(manager.get_devices(InputDevice.DeviceClass.gamepad))  # type: ignore[arg-type]


class Gamepads:
    def __init__(
        self, on_button: Callable[[str, bool], None], find: Callable[[], list[Any]] = connected
    ) -> None:
        self.pads: list[Any] = []
        self._on_button, self._find = on_button, find
        self._down: set[str] = set()
        self._steps: deque[Step] = deque()
        self._step_ends = 0.0

    def look_for_pads(self) -> bool:
        """True if one has been unplugged."""
        before, self.pads = len(self.pads), self._find()
        self.poll()
        return len(self.pads) < before

    def poll(self) -> None:
        if not self.pads and not self._down:
            return
        down = set()
        for pad in self.pads:
            pad.poll()
            down |= {button.handle.name for button in pad.buttons if button.pressed}
            pushed = {name: pad.find_axis(axis).value * sign for name, (axis, sign) in AXES.items()}
            down |= {name for name in self._down if pushed.get(name, 0) > LET_GO}
            # A stick pushed on a slant is one direction, not two.
            furthest = max(pushed, key=lambda name: pushed[name] * name.startswith("dpad"))
            free = not any(name.startswith("dpad") for name in down)
            down |= {
                n
                for n, far in pushed.items()
                if far > PUSHED and (n.endswith("trigger") or (free and n == furthest))
            }
        changed, self._down = down ^ self._down, down
        for name in sorted(changed):
            self._on_button(name, name in down)
        if self._steps and perf_counter() >= self._step_ends:
            self._next_step()

    def rumble(self, pattern: str) -> None:
        self._steps = deque([*rumbles()[pattern], (0, 0, 0)])
        self._next_step()

    def _next_step(self) -> None:
        seconds, heavy, light = self._steps.popleft()
        self._step_ends = perf_counter() + seconds
        for pad in self.pads:
            if pad.has_feature(InputDevice.Feature.vibration):
                pad.set_vibration(heavy, light)
