"""The one menu, used everywhere."""

import math
from collections.abc import Mapping, Sequence
from typing import TypeVar

from game.core.base.actions import GESTURES, YIELDING, Action, Click, Command, Input, Key, Resumed
from game.core.content.phrases import Speech, line
from game.core.script.scene import Entry, Layout, Offer
from game.core.script.stage import Stage

T = TypeVar("T")

STEPS = {
    Action.TAP: 1,
    Action.DOWN: 1,
    Action.RIGHT: 1,
    Action.NEXT: 1,
    Action.UP: -1,
    Action.LEFT: -1,
    Action.PREVIOUS: -1,
}
PAGE = 5
JUMPS = {
    Key("keyboard", name): step
    for name, step in {"home": -math.inf, "end": math.inf, "page_up": -PAGE, "page_down": PAGE}.items()
}
HINTS = {Action.TAP: "common.hint.next", Action.DOUBLE: "common.hint.confirm"}


class Menu:
    layout: Layout = "list"
    back_hint = "common.hint.back"
    how = "common.menu.how"
    click_confirms = True  # or it only moves the focus

    def __init__(self, title: Speech, entries: Sequence[Entry], index: int = 0) -> None:
        self.title, self.entries, self.index = title, list(entries), index
        self.notch: int | None = None  # where the chosen entry's slider was clicked, if it was

    def on_focus(self, stage: Stage) -> Sequence[Speech]:
        """Called on arriving at an entry. Returns anything to say ahead of it."""
        return ()

    def speech(self, terse: bool = False) -> list[Speech]:
        """The entry and its place in the list, then its details."""
        entry, count = self.entries[self.index], len(self.entries)
        kind = "last" if self.index + 1 == count else "item"
        place = line(f"common.menu.{kind}", label=entry.label, place=self.index + 1, count=count)
        return [entry.label if terse else place, *entry.detail]

    def way(self, stage: Stage, given: Input) -> int:
        """-1 if this input is to go through the list backwards."""
        return 1

    def instructions(self, stage: Stage) -> Speech:
        return "common.scan.how" if stage.session.input.device == "switch" else self.how

    async def choose(self, stage: Stage, opening: Sequence[Speech] | None = None) -> str | None:
        """The target confirmed, or None for back. `opening` is said first, in place of the title."""
        before, self.notch = stage.offer, None
        try:
            return await self._browse(stage, [self.title] if opening is None else opening)
        finally:
            stage.offer = before

    async def _browse(self, stage: Stage, opening: Sequence[Speech]) -> str | None:
        while True:
            news, hints = self.on_focus(stage), {**HINTS, Action.MENU: self.back_hint}
            speech = self.speech(stage.settings["speech.terse"])
            stage.offer = Offer(self.title, self.entries, self.index, self.layout, hints)
            stage.say(*opening, *news, *speech)
            targets = [Click(entry.target) for entry in self.entries]
            focuses = [entry.focus for entry in self.entries]
            notches = {
                entry.notch(place): (Click(entry.target), place)
                for entry in self.entries
                for place in range(entry.notches)
            }
            bound = stage.session.input.bindings.action
            jumps = [key for key in JUMPS if bound(key.device, key.name) in (None, *YIELDING)]
            accept: set[Input] = {*GESTURES, *STEPS, *jumps, Action.MENU, Resumed.PAUSE, *targets, *notches}
            prompt = [speech[0], self.instructions(stage)]
            given, opening = await stage.input({*accept, *focuses}, prompt=prompt), ()
            swiped = stage.session.input.device == "pointer"
            if given in focuses:
                self.index = focuses.index(given)
            elif isinstance(given, Click):
                given, self.notch = notches.get(given, (given, None))
                self.index = targets.index(given)
                if self.click_confirms:
                    return given.target
            if given is Action.DOUBLE:
                return self.entries[self.index].target
            if given is Action.MENU or (swiped and given is Action.DOWN):
                return None
            if swiped and given is Action.UP:
                opening = [self.how]
            elif isinstance(given, Key):
                wanted = self.index + JUMPS[given] * self.way(stage, given)
                self.index = int(max(0, min(wanted, len(self.entries) - 1)))
            elif isinstance(given, Action):
                self.index = (self.index + STEPS[given] * self.way(stage, given)) % len(self.entries)


def entries_for(commands: Mapping[Command, Speech]) -> dict[Command, Entry]:
    return {
        command: Entry(command.target if isinstance(command, Click) else str(command), label)
        for command, label in commands.items()
    }


def chosen(options: Mapping[T, Entry], target: str | None) -> T | None:
    """What the entry that a menu returned stands for."""
    return next((option for option, entry in options.items() if entry.target == target), None)


async def confirm(stage: Stage, question: Speech) -> bool:
    """No comes first, so that one press too many loses nothing."""
    answers = [Entry("no", "common.answer.no"), Entry("yes", "common.answer.yes")]
    return await Menu(question, answers).choose(stage) == "yes"
