"""Small scripts that the director runs over any game."""

from collections.abc import Sequence

from game.core.base.actions import Action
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

    def __init__(self, book: Phrasebook, said: Sequence[Speech]) -> None:
        self._said = [[name, speech] if (name := book.speaker_line(speech)) else [speech] for speech in said]
        labels = (
            line("common.join.named", name=each[0], words=each[1]) if each[1:] else each[0]
            for each in self._said
        )
        super().__init__(HISTORY, [Entry(str(index), label) for index, label in enumerate(labels)])

    def speech(self, terse: bool = False) -> list[Speech]:
        return self._said[self.index]


async def history(stage: Stage) -> None:
    """What has been said, the latest first."""
    stage.sound("ui.open")
    await History(stage.session.book, [*reversed(stage.session.history)] or ["common.speech.nothing"]).choose(
        stage
    )
    stage.sound("ui.close")
