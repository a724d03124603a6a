"""Choosing another key or pad button for an action."""

from collections.abc import Sequence
from functools import partial

from game.core.base.actions import Action, Click
from game.core.content.phrases import Speech, joined, line
from game.core.kit.menu import Menu
from game.core.player.bindings import Buttoned, button_names
from game.core.script.scene import Entry, Offer
from game.core.script.stage import Stage

RESET = "reset"
PATIENCE = 8.0  # seconds; every button is a candidate, so only waiting can cancel


async def remap(device: Buttoned, stage: Stage) -> None:
    bindings = stage.session.book.bindings
    menu = Menu(f"lobby.tool.{device}", [])
    opening: Sequence[Speech] | None = None
    while True:
        menu.entries = [_entry(stage, device, action) for action in Action]
        menu.entries.append(Entry(RESET, "lobby.remap.reset"))
        if not (target := await menu.choose(stage, opening)):
            return
        if target == RESET:
            bindings.reset()
            opening = ["lobby.remap.was_reset"]
        elif button := await _next_button(stage, device, Action(target)):
            loser = bindings.action(device, button)
            if not bindings.bind(device, Action(target), button):
                opening = ["lobby.remap.needed"]
            elif loser and loser != target:
                opening = [line("lobby.remap.also", change=_entry(stage, device, loser).label)]
            else:
                opening = ()
        else:
            opening = ["lobby.remap.unchanged"]


def _entry(stage: Stage, device: Buttoned, action: Action) -> Entry:
    names = [f"keys.{device}.{button}" for button in stage.session.book.bindings.buttons(device, action)]
    return Entry(str(action), joined(f"keys.action.{action}", *(names or ["lobby.remap.none"])))


async def _next_button(stage: Stage, device: Buttoned, action: Action) -> str | None:
    stage.offer = Offer(f"keys.action.{action}", text=["lobby.remap.ask"])
    stage.say("lobby.remap.ask")
    given = await stage.input(
        {Action.MENU, *(Click(f"{device}:{name}") for name in button_names(device))}, PATIENCE
    )
    stage.offer = Offer()
    return given.target.partition(":")[2] if isinstance(given, Click) else None


remap_keyboard, remap_gamepad = partial(remap, "keyboard"), partial(remap, "gamepad")
