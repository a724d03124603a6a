"""What a player can do, whatever the device."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import Literal

Device = Literal["keyboard", "pointer", "gamepad", "switch", "text"]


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
    HELP = auto()
    REPEAT = auto()
    STATUS = auto()
    HISTORY = auto()
    HUSH = auto()
    PICTURE = auto()


DIRECTIONS = (Action.LEFT, Action.RIGHT, Action.UP, Action.DOWN)
GESTURES = (Action.TAP, Action.DOUBLE, *DIRECTIONS)


@dataclass(frozen=True)
class Click:
    """A click on something drawn, or a game's own entry chosen in the pause menu."""

    target: str


class Resumed(Enum):
    """Given to a script that asks for it, when it is uncovered again."""

    PAUSE = auto()  # from the pause menu
    ASIDE = auto()  # from help, repeat or status


Input = Action | Click | Resumed
