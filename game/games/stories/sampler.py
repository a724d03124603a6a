"""For a story's author: each of our sounds, pieces of music and rooms, played and then named."""

from collections.abc import Sequence

from game.core.content.phrases import Raw, Speech, joined
from game.core.kit.menu import Menu
from game.core.script.scene import Entry
from game.core.script.stage import Stage
from game.storybook.stock import Item, stock

KINDS = ("sound", "loop", "music", "room")
BESIDE = (-1.5, 1.5, 0.0)
IN_A_ROOM = "foley.knock"


class Samples(Menu):
    def __init__(self, title: Speech, items: Sequence[Item]) -> None:
        labels = (joined(Raw(item.id), item.line) if item.line else Raw(item.id) for item in items)
        super().__init__(title, [Entry(item.id, label) for item, label in zip(items, labels, strict=True)])
        self._items = items

    def on_focus(self, stage: Stage) -> Sequence[Speech]:
        item = self._items[self.index]
        stage.stop_all()
        stage.enter(item.id if item.kind == "room" else None)
        stage.music = item.id if item.kind == "music" else None
        if item.kind != "music":
            stage.sound(IN_A_ROOM if item.kind == "room" else item.id, BESIDE)
        return ()


async def sample(stage: Stage) -> None:
    kinds = Menu("story.menu.stock", [Entry(kind, f"story.stock.{kind}") for kind in KINDS])
    while kind := await kinds.choose(stage):
        samples = Samples(f"story.stock.{kind}", [item for item in stock() if item.kind == kind])
        while await samples.choose(stage, ()):  # confirming plays it again
            pass
        stage.stop_all()
        stage.music = None
