"""The one menu, used everywhere."""

from collections.abc import Sequence

from game.core.base.actions import GESTURES, Action, Click, Input, Resumed
from game.core.content.phrases import Speech, line
from game.core.script.scene import Entry, Offer
from game.core.script.stage import Stage

STEPS = {
    Action.TAP: 1,
    Action.DOWN: 1,
    Action.RIGHT: 1,
    Action.NEXT: 1,
    Action.UP: -1,
    Action.LEFT: -1,
    Action.PREVIOUS: -1,
}
HINTS = {Action.TAP: "common.hint.next", Action.DOUBLE: "common.hint.confirm"}


class Menu:
    cards = False
    terse = False
    back_hint = "common.hint.back"
    how = "common.menu.how"

    def __init__(self, title: Speech, entries: Sequence[Entry], index: int = 0) -> None:
        self.title, self.entries, self.index = title, list(entries), index

    def speech(self) -> list[Speech]:
        """What is said on arriving at an entry."""
        entry = self.entries[self.index]
        place = line("common.menu.item", label=entry.label, place=self.index + 1, count=len(self.entries))
        return [entry.label if self.terse else place, *entry.detail]

    def instructions(self, stage: Stage) -> Speech:
        return "common.scan.how" if stage.session.book.device == "switch" else self.how

    async def choose(self, stage: Stage, opening: Sequence[Speech] | None = None) -> str | None:
        """The target confirmed, or None for back. `opening` is said first, in place of the title."""
        before, phase = stage.offer, stage.scene.phase
        stage.scene.phase, self.terse = "menu", stage.settings["speech.terse"]
        try:
            return await self._browse(stage, [self.title] if opening is None else opening)
        finally:
            stage.offer, stage.scene.phase = before, phase

    async def _browse(self, stage: Stage, opening: Sequence[Speech]) -> str | None:
        while True:
            speech = self.speech()
            hints = {**HINTS, Action.MENU: self.back_hint}
            stage.offer = Offer(self.title, self.entries, self.index, self.cards, hints)
            stage.say(*opening, *speech)
            targets = [Click(entry.target) for entry in self.entries]
            accept: set[Input] = {*GESTURES, *STEPS, Action.MENU, Resumed.PAUSE, *targets}
            given, opening = await stage.input(accept, prompt=[speech[0], self.instructions(stage)]), ()
            swiped = stage.session.book.device == "pointer"
            if isinstance(given, Click):
                self.index = targets.index(given)
                return given.target
            if given is Action.DOUBLE:
                return self.entries[self.index].target
            if given is Action.MENU or (swiped and given is Action.DOWN):
                return None
            if swiped and given is Action.UP:
                opening = [self.how]
            elif isinstance(given, Action):
                self.index = (self.index + STEPS[given]) % len(self.entries)


async def confirm(stage: Stage, question: Speech) -> bool:
    """No comes first, so that one press too many loses nothing."""
    answers = [Entry("no", "common.answer.no"), Entry("yes", "common.answer.yes")]
    return await Menu(question, answers).choose(stage) == "yes"
