"""Turns a mouse's or touchpad's presses and movement into gestures and clicks."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

from game.core.base.actions import DIRECTIONS, Action, Click, Command
from game.core.script.scene import NOTCH
from game.core.shell.director import Director

SWIPE = 0.09  # of the flat layer, whose shorter side is 2
HOLD = 0.35  # seconds
SECOND_CLICK = 0.3
DOUBLE_CLICK = 0.5  # from press to press, as Windows has it
# Buttons that are meant to be hammered
REPEATING = (Action.TAP, Action.NEXT, Action.PREVIOUS, Action.FOLLOW, Action.UNDO, *DIRECTIONS)
BUTTONS = {
    "mouse2": Action.DOUBLE,
    "mouse3": Action.MENU,
    "wheel_down": Action.NEXT,
    "wheel_up": Action.PREVIOUS,
}


class Drawn(Protocol):
    def button(self, x: float, y: float) -> Command | None: ...
    def target(self, x: float, y: float) -> str | None: ...
    def hover(self, point: tuple[float, float] | None) -> None: ...
    def dragged(self, target: str, direction: Action) -> str | None: ...


@dataclass
class Touch:
    x: float
    y: float
    since: float
    target: str | None
    hurrying: bool = False


class Press(NamedTuple):
    x: float
    y: float
    when: float
    button: Command


class Pointer:
    def __init__(self, director: Director, drawn: Drawn) -> None:
        self._director, self._drawn = director, drawn
        self._touch: Touch | None = None
        self._clicked: float | None = None  # when a click was made that may yet become a double
        self._pressed: Press | None = None  # the last press, if it was on a button
        self._held: Press | None = None  # the notch at which a slider is being held

    @property
    def busy(self) -> bool:
        return self._touch is not None or self._clicked is not None or self._held is not None

    def other_button(self, name: str) -> None:
        self._director.use("pointer")
        self._director.gesture(BUTTONS[name])

    def down(self, x: float, y: float, now: float) -> None:
        self._director.use("pointer")
        button, before, self._pressed = self._drawn.button(x, y), self._pressed, None
        again = (
            before and now - before.when < DOUBLE_CLICK and max(abs(x - before.x), abs(y - before.y)) < SWIPE
        )
        if before and again and not (button == before.button and button in REPEATING):
            return  # a double click is one choice, and its second half must not land on what that opened
        if button:
            self._pressed = Press(x, y, now, button)
            self._held = self._pressed if _slider(button) else None
            self._director.click(button)
        else:
            self._touch = Touch(x, y, now, self._drawn.target(x, y))

    def follow(self, x: float, y: float, now: float) -> None:
        """A swipe acts as soon as it is long enough, without waiting for the release."""
        director, touch = self._director, self._touch
        if self._held:
            self._slide(self._held, x)
        elif not touch:
            if self._clicked is not None and now - self._clicked >= SECOND_CLICK:
                self._clicked = None
                director.gesture(Action.TAP)
        elif max(abs(right := x - touch.x), abs(up := y - touch.y)) >= SWIPE:
            self.cancel()
            sideways = Action.RIGHT if right > 0 else Action.LEFT
            direction = sideways if abs(right) > abs(up) else Action.UP if up > 0 else Action.DOWN
            if drag := touch.target and self._drawn.dragged(touch.target, direction):
                director.click(Click(drag))
            else:
                director.gesture(direction)
        elif now - touch.since >= HOLD and not (touch.hurrying or touch.target or director.ready):
            touch.hurrying, self._clicked = True, None
            director.press(Action.HURRY)

    def up(self, x: float, y: float, now: float) -> None:
        self.follow(x, y, now)
        self._held = None
        director, touch, second = self._director, self._touch, self._clicked is not None
        if not touch:
            return
        self.cancel()
        if touch.target:
            director.click(Click(touch.target))
        elif touch.hurrying:
            return
        elif second:
            director.gesture(Action.DOUBLE)
        elif director.accepts(Action.DOUBLE):
            self._clicked = now
        else:
            director.gesture(Action.TAP)

    def cancel(self) -> None:
        if self._touch and self._touch.hurrying:
            self._director.release(Action.HURRY)
        self._touch = self._clicked = self._held = None

    def _slide(self, held: Press, x: float) -> None:
        notch = self._drawn.button(x, held.y) if x != held.x else None
        if notch and notch != held.button and _slider(notch) == _slider(held.button):
            self._held = held._replace(x=x, button=notch)
            self._director.click(notch)


def _slider(button: Command) -> str:
    """The slider that this is a notch of, if any."""
    return button.target.rpartition(NOTCH)[0] if isinstance(button, Click) else ""
