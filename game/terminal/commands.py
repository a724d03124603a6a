"""The commands of `mangyou drive`, carried out on a director's virtual clock."""

import math

from game.core import clock
from game.core.actions import Action
from game.core.director import Director
from game.core.files import BadInput

LISTEN_LIMIT = clock.ticks(120)
WAIT_LIMIT = 86_400


def perform(director: Director, command: str) -> None:
    match command.split():
        case ["press", name]:
            director.press(_action(name))
        case ["release", name]:
            director.release(_action(name))
        case ["point", _, *_]:
            director.click(command.split(maxsplit=1)[1].strip())
            director.advance(1)
        case ["pause"]:
            director.lose_focus()
        case ["wait", seconds]:
            director.advance(clock.ticks(_seconds(seconds)))
        case ["listen"]:
            listen(director)
        case [name] if name in list(Action):
            director.gesture(Action(name))
            director.advance(1)
        case _:
            raise BadInput(f"unknown command `{command.strip()[:80]}`")


def listen(director: Director) -> None:
    limit = director.now + LISTEN_LIMIT
    while not director.ready and director.now < limit:
        director.advance(min(director.next_event() or 1, limit - director.now))


def _action(name: str) -> Action:
    if name not in list(Action):
        raise BadInput(f"unknown action `{name[:80]}`")
    return Action(name)


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds <= WAIT_LIMIT:
        raise BadInput(f"`wait` takes seconds from 0 to {WAIT_LIMIT}, not `{text[:80]}`")
    return seconds
