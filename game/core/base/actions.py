"""What a player can do, whatever the device."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import Literal

Device = Literal["keyboard", "pointer", "gamepad", "switch", "text"]
Buttoned = Literal["keyboard", "gamepad"]


class Action(StrEnum):
    TAP = auto()
    DOUBLE = auto()
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    HURRY = auto()
    MENU = auto()
    NEXT = auto()
    PREVIOUS = auto()
    SCAN = auto()
    HINT = auto()
    FOLLOW = auto()
    BACK = auto()
    SURVEY = auto()
    UNDO = auto()
    HELP = auto()
    REPEAT = auto()
    STATUS = auto()
    HISTORY = auto()
    HUSH = auto()
    PICTURE = auto()


DIRECTIONS = (Action.LEFT, Action.RIGHT, Action.UP, Action.DOWN)
GESTURES = (Action.TAP, Action.DOUBLE, *DIRECTIONS)
# Their usual keys give way to any other use: a list's, or one that the player has chosen.
YIELDING = (Action.FOLLOW, Action.BACK, Action.SURVEY, Action.UNDO)


@dataclass(frozen=True)
class Click:
    """A click on something drawn, or a game's own entry chosen in the pause menu."""

    target: str


@dataclass(frozen=True)
class Key:
    """A key or pad button by its own name: one that makes no action, or any while keys are being changed."""

    device: Buttoned
    name: str


class Resumed(Enum):
    """Given to a script that asks for it, when it is uncovered again."""

    PAUSE = auto()  # from the pause menu
    ASIDE = auto()  # from help, repeat or status


Command = Action | Click  # what a button or a menu's entry stands for
Input = Action | Click | Key | Resumed
