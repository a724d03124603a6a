"""Small scripts that the director runs over any game."""

from collections.abc import Sequence

from game.core.base.actions import Action
from game.core.content.phrases import Speech
from game.core.kit.menu import Menu
from game.core.script.scene import Entry
from game.core.script.stage import Stage

HISTORY = "common.speech.history"


async def say(speech: Sequence[Speech], stage: Stage) -> None:
    await stage.tell(*speech)


async def hold(stage: Stage) -> None:
    """Keeps narration stopped until the next press."""
    await stage.input({Action.TAP, Action.HUSH}, prompt=["common.speech.held"])


class History(Menu):
    def speech(self, terse: bool = False) -> list[Speech]:
        return [self.entries[self.index].label]


async def history(stage: Stage) -> None:
    """What has been said, the latest first."""
    stage.sound("ui.open")
    lines = [Entry(str(index), speech) for index, speech in enumerate(reversed(stage.session.history))]
    menu = History(HISTORY, lines or [Entry("0", "common.speech.nothing")])
    await menu.choose(stage)
    stage.sound("ui.close")
