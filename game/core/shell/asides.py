"""Small scripts that the director runs over any game."""

from game.core.base.actions import DIRECTIONS, Action, Click
from game.core.content.phrases import Phrase, Speech
from game.core.kit.menu import Menu
from game.core.script.scene import Entry, Offer
from game.core.script.session import Session
from game.core.script.stage import Stage, Wait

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


async def scan(wait: Wait, offer: Offer, stage: Stage) -> Click | None:
    """One-switch play: names each thing that could be done, and a tap does the one just named."""
    session = stage.session
    stage.sound("ui.open")
    if session.book.device != "switch":  # met by chance, at first launch
        await stage.tell(*(Phrase("common.scan.what", lang=lang) for lang in session.languages))
    for target, label in _choices(wait, offer, session) * ROUNDS:
        stage.say(label)
        seconds = session.book.utter(label).seconds / stage.narrator.rate()
        if await stage.input({Action.TAP}, seconds + DWELL / stage.settings["game.speed"], quiet=True):
            session.scanned, session.book.device = target, "switch"
            return Click(target)
    stage.sound("ui.close")
    return None


def _choices(wait: Wait, offer: Offer, session: Session) -> list[tuple[str, Speech]]:
    """Targets and their names, the likeliest first. The way out is always last."""
    choices: list[tuple[str, Speech]]
    if offer.entries:
        choices, first = [(entry.target, entry.label) for entry in offer.entries], offer.selected
    else:
        actions = [
            action
            for action in (Action.NEXT, Action.TAP, *DIRECTIONS, Action.DOUBLE)
            if action in wait.accept
        ]
        voiced = {action: hint for action, hint in offer.hints.items() if session.book.style(hint) != "label"}
        choices = [(action, voiced.get(action, f"keys.action.{action}")) for action in actions]
        # A cursor mostly goes on the way it was going.
        first = actions.index(Action(session.scanned)) if session.scanned in actions else 0
    back = "common.hint.back" if offer.entries and not offer.cards else "keys.action.menu"
    return [*choices[first:], *choices[:first], (Action.MENU, back)]
