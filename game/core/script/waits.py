"""What a script can wait for. It hands one of these to the director, which steps it again when that ends."""

from collections.abc import Callable, Collection, Coroutine, Generator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, Any

from game.core.base.actions import Action, Click, Command, Input
from game.core.content.phrases import Speech

if TYPE_CHECKING:
    from game.core.script.stage import Stage

Script = Callable[["Stage"], Coroutine[Any, Any, Command | None]]


class WaitKind(Enum):
    INPUT = auto()  # it is the player's turn
    TIMED = auto()  # the same, against the clock: a tap is a tap, even with one switch
    ANIMATION = auto()  # something is playing out
    SPEECH = auto()  # until the narrator has finished
    PAUSE = auto()  # a silence within narration, which a tap skips
    DEAF = auto()  # presses left over from play get a mere tick


class Ended(Enum):
    """How narration ended, if no input cut it."""

    HEARD = auto()
    SKIPPED = auto()


class Skipped(Exception):
    """Raised where a script waits, when the player has had enough of its lesson."""


@dataclass
class Wait:
    kind: WaitKind = WaitKind.INPUT
    accept: Collection[Input] = ()
    until: int | None = None
    clicks: bool = False  # any click on something drawn is accepted too
    quiet: bool = False  # no gesture sound, as the script makes its own
    prompt: Sequence[Speech] = ()
    buttons: Collection[Action] = ()  # accepted too, but only from their buttons

    def __await__(self) -> Generator["Wait", Any, Any]:
        return (yield self)

    def takes(self, given: Input) -> bool:
        return given in self.accept or (self.clicks and isinstance(given, Click))


@dataclass
class Call:
    """Asks the director to run another script on top of this one."""

    script: Script | None  # None: the pause menu
    game: str

    def __await__(self) -> Generator["Call", None, None]:
        yield self
