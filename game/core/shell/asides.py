"""Small scripts that the director runs over any game."""

from collections.abc import Sequence

from game.core.base.actions import Action, Input
from game.core.content.phrases import Speech, line
from game.core.kit.menu import Menu
from game.core.script.phrasebook import Phrasebook
from game.core.script.scene import Entry
from game.core.script.stage import Stage

HISTORY = "common.speech.history"


async def say(speech: Sequence[Speech], stage: Stage) -> None:
    await stage.tell(*speech)


async def hold(stage: Stage) -> None:
    """Keeps narration stopped until the next press."""
    await stage.input({Action.TAP, Action.HUSH}, prompt=["common.speech.held"])


class History(Menu):
    """Each line comes from where it did, after the name of whoever said it."""

    layout = "transcript"
    click_confirms = False

    def __init__(self, book: Phrasebook, said: Sequence[Speech]) -> None:
        entries, self._said = [], list[list[Speech]]()
        for index, speech in enumerate(said):
            name, chosen = book.speaker_line(speech), getattr(speech, "id", "").endswith(".chose")
            label = line("common.join.named", name=name, words=speech) if name else speech
            entries.append(Entry(str(index), label, note=speech, group=name, value=chosen))
            self._said.append([name, speech] if name else [speech])
        super().__init__(HISTORY, entries)

    def way(self, stage: Stage, given: Input) -> int:
        """On the page the earlier lines are above, so with the picture on it is `up` that goes back."""
        return -1 if stage.settings["view"] == "3d" and given is not Action.TAP else 1

    def speech(self, terse: bool = False) -> list[Speech]:
        return self._said[self.index]


async def history(stage: Stage) -> None:
    """What has been said, the latest first."""
    stage.sound("ui.open")
    await History(stage.session.book, [*reversed(stage.session.history)] or ["common.speech.nothing"]).choose(
        stage
    )
    stage.sound("ui.close")
