"""One-switch play: names each thing that could be done, and a tap does the one just named."""

from game.core.base.actions import DIRECTIONS, Action, Click, Command
from game.core.content.phrases import Phrase, Speech
from game.core.script.scene import Offer
from game.core.script.session import Session
from game.core.script.stage import Stage
from game.core.script.waits import Wait

DWELL = 1.0  # seconds that a choice stays on offer after it has been said
ROUNDS = 2


class Scanner:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._last: Command | None = None

    async def scan(self, wait: Wait, offer: Offer, stage: Stage) -> Command | None:
        session = self._session
        stage.sound("ui.open")
        if session.input.device != "switch":  # met by chance, at first launch
            await stage.tell(*(Phrase("common.scan.what", lang=lang) for lang in session.languages))
        for command, label in self._choices(wait, offer) * ROUNDS:
            stage.say(label)
            seconds = session.book.utter(label).seconds / stage.narrator.rate()
            if await stage.input({Action.TAP}, seconds + DWELL / stage.settings["game.speed"], quiet=True):
                self._last, session.input.device, session.input.scanned = command, "switch", True
                return command
        stage.sound("ui.close")
        return None

    def _choices(self, wait: Wait, offer: Offer) -> list[tuple[Command, Speech]]:
        """With their names, the likeliest first. The way out is always last."""
        choices: list[tuple[Command, Speech]]
        if offer.entries:
            choices, first = [(Click(entry.target), entry.label) for entry in offer.entries], offer.selected
        else:
            order = (Action.NEXT, Action.TAP, Action.FOLLOW, Action.UNDO, *DIRECTIONS, Action.DOUBLE)
            actions = [action for action in order if action in wait.accept or action in offer.hints]
            style = self._session.book.style
            voiced = {action: hint for action, hint in offer.hints.items() if style(hint) != "label"}
            choices = [(action, voiced.get(action, f"keys.action.{action}")) for action in actions]
            # A cursor mostly goes on the way it was going.
            first = next((index for index, action in enumerate(actions) if action is self._last), 0)
        back = "common.hint.back" if offer.entries and offer.layout != "cards" else "keys.action.menu"
        return [*choices[first:], *choices[:first], (Action.MENU, back)]
