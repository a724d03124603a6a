"""Choosing another key or pad button for an action."""

from collections.abc import Sequence
from functools import partial

from game.core.base.actions import Action, Buttoned, Key
from game.core.content.phrases import Speech, joined, line
from game.core.kit.menu import Menu, chosen
from game.core.player.bindings import button_names
from game.core.script.scene import Entry, Offer
from game.core.script.stage import Stage
from game.core.script.waits import WaitKind

RESET = Entry("reset", "lobby.remap.reset")
PATIENCE = 8.0  # seconds; every button is a candidate, so only waiting can cancel


async def remap(device: Buttoned, stage: Stage) -> None:
    menu = Menu(f"lobby.tool.{device}", [])
    opening: Sequence[Speech] | None = None
    while True:
        options = {action: _entry(stage, device, action) for action in Action}
        menu.entries = [*options.values(), RESET]
        if not (target := await menu.choose(stage, opening)):
            return
        if action := chosen(options, target):
            opening = await _rebind(stage, device, action)
        else:
            stage.session.input.bindings.reset(keep_tap=stage.settings["input.scan"])
            opening = ["lobby.remap.was_reset"]


def _entry(stage: Stage, device: Buttoned, action: Action) -> Entry:
    names = [f"keys.{device}.{button}" for button in stage.session.input.bindings.buttons(device, action)]
    return Entry(f"bind:{action}", joined(f"keys.action.{action}", *(names or ["lobby.remap.none"])))


async def _rebind(stage: Stage, device: Buttoned, action: Action) -> Sequence[Speech]:
    """Returns what to say of it."""
    bindings, keys = stage.session.input.bindings, [Key(device, name) for name in button_names(device)]
    stage.offer = Offer(f"keys.action.{action}", text=["lobby.remap.ask"])
    stage.say("lobby.remap.ask")
    key = await stage.input({Action.MENU, *keys}, PATIENCE, WaitKind.TIMED)
    stage.offer = Offer()
    if not isinstance(key, Key):
        return ["lobby.remap.unchanged"]
    loser = bindings.action(device, key.name) or action
    takes_the_switch = loser is Action.TAP and action is not loser and stage.settings["input.scan"]
    if takes_the_switch or not bindings.bind(device, action, key.name):
        return ["lobby.remap.needed"]
    return () if loser is action else [line("lobby.remap.also", change=_entry(stage, device, loser).label)]


remap_keyboard, remap_gamepad = partial(remap, "keyboard"), partial(remap, "gamepad")
