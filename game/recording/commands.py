"""The commands of `mangyou drive` and of recordings, carried out on a director's clock."""

import math
from collections.abc import Callable
from typing import NamedTuple, cast, get_args

from game.core.base import clock
from game.core.base.actions import Action, Buttoned, Click, Device, Key
from game.core.base.faults import BadInput, Message, unknown
from game.core.shell.director import Director

LISTEN_LIMIT = clock.ticks(120)
WAIT_LIMIT = 86_400  # seconds


class Command(NamedTuple):
    act: Callable[[Director], None] = lambda director: None
    ticks: int = 0  # that pass afterwards
    listens: bool = False  # they stop passing when the game is ready for input


def parse(text: str) -> Command:
    match text.split(maxsplit=1):
        case []:
            return Command()
        case ["press" | "release" as half, name]:
            action = _action(name.strip())
            return Command(lambda director: getattr(director, half)(action))
        case ["point" | "click" as verb, target]:
            return Command(
                lambda director: director.click(_meant(director, target.strip())), int(verb == "point")
            )
        case ["button", name]:
            action = _action(name.strip())
            return Command(lambda director: director.click(action))
        case ["halt"]:
            return Command(lambda director: director.halt())
        case ["device", name] if name.strip() in get_args(Device):
            return Command(lambda director: director.use(cast(Device, name.strip())))
        case ["pause"]:
            return Command(lambda director: director.lose_focus())
        case ["focus"]:
            return Command(lambda director: director.regain_focus())
        case ["interrupt"]:
            return Command(lambda director: director.interrupt())
        case ["wait", seconds]:
            return Command(ticks=clock.ticks(_seconds(seconds.strip())))
        case ["listen"]:
            return Command(ticks=LISTEN_LIMIT, listens=True)
        case [name] if name in list(Action):
            return Command(lambda director: director.gesture(Action(name)), 1)
    raise BadInput(unknown(Message("command", "命令"), text.strip()[:80]))


def perform(director: Director, text: str) -> None:
    command = parse(text)
    command.act(director)
    end = director.now + command.ticks
    while director.stack and director.now < end and not (command.listens and director.ready):
        step = (director.next_event() or 1) if command.listens else command.ticks
        director.advance(min(step, end - director.now))


def _meant(director: Director, target: str) -> Action | Click | Key:
    """A menu's entry, if it has one of that name; else an action's button, a key, or something on a board."""
    device, _, name = target.partition(":")
    if device in get_args(Buttoned):
        return Key(cast(Buttoned, device), name)
    return Action(target) if target in list(Action) and not director.accepts(Click(target)) else Click(target)


def _action(name: str) -> Action:
    if name not in list(Action):
        raise BadInput(unknown(Message("action", "动作"), name[:80]))
    return Action(name)


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds <= WAIT_LIMIT:
        raise BadInput(
            Message(
                f"`wait` takes seconds from 0 to {WAIT_LIMIT}, not `{text[:80]}`",
                f"wait 后面应该是 0 到 {WAIT_LIMIT} 的秒数，不能是 {text[:80]}",
            )
        )
    return seconds
