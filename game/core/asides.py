"""Small scripts that the director runs over any game."""

from game.core.actions import GESTURES, Action, Point
from game.core.menu import Menu
from game.core.phrases import Speech
from game.core.scene import Entry, Offer
from game.core.stage import Stage, Wait

DWELL = 1.0  # seconds that a scanned choice stays on offer after it has been said
ROUNDS = 2


async def hold(stage: Stage) -> None:
    """Keeps narration stopped until the next press."""
    await stage.input({Action.TAP, Action.HUSH}, prompt=["common.speech.held"])


class History(Menu):
    def speech(self) -> list[Speech]:
        return [self.entries[self.index].label]


async def history(stage: Stage) -> None:
    """What has been said, the latest first."""
    stage.sound("ui.open")
    lines = [Entry(str(index), speech) for index, speech in enumerate(reversed(stage.session.history))]
    menu = History("common.speech.history", lines or [Entry("0", "common.speech.nothing")])
    await menu.choose(stage)
    stage.sound("ui.close")


async def scan(wait: Wait, offer: Offer, stage: Stage) -> Point | None:
    """One-switch play: names each thing that could be done, and a tap does the one just named."""
    session = stage.session
    actions = [action for action in (*GESTURES, Action.NEXT) if action in wait.accept]
    if offer.entries:  # a menu has several ways to step, and two are plenty
        actions = [action for action in actions if action in (Action.TAP, Action.DOUBLE, Action.UP)]
    actions.append(Action.MENU)
    labels: dict[Action, Speech] = {Action.UP: "keys.action.previous"} if offer.entries else {}
    labels |= offer.hints
    # The last choice comes first, since a cursor mostly goes on the way it was going.
    first = actions.index(session.scanned) if session.scanned in actions else 0
    stage.sound("ui.open")
    for action in (actions[first:] + actions[:first]) * ROUNDS:
        label = labels.get(action, f"keys.action.{action}")
        if session.book.style(label) == "label":
            label = f"keys.action.{action}"
        stage.say(label)
        seconds = session.book.utter(label).seconds / stage.narrator.rate()
        if await stage.input({Action.TAP}, seconds + DWELL / stage.settings["game.speed"], quiet=True):
            session.scanned, session.book.device = action, "switch"
            return Point(action)
    stage.sound("ui.close")
    return None
