"""The one way to give a lesson, and to skip it."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.core.script.scene import Offer
from game.core.script.stage import Stage
from game.core.script.waits import Skipped

HOW_TO_SKIP = "common.lesson.skip"


class Lesson:
    skipped = False


def due(stage: Stage, name: str = "lesson") -> bool:
    """Whether the player wants lessons, and has not had this one."""
    return stage.settings["tutorials"] and not stage.profile.knows(f"{stage.game}.{name}")


@contextmanager
def lesson(stage: Stage, name: str = "lesson") -> Iterator[Lesson]:
    """`double`, its button or the pause menu leaves the block. Left any other way, it is still due."""
    given, phase = Lesson(), stage.scene.phase
    stage.scene.phase = "tutorial"
    try:
        yield given
    except Skipped:
        given.skipped = True
        stage.narrator.hush()
    stage.scene.phase, stage.offer = phase, Offer()
    stage.profile.teach(f"{stage.game}.{name}")
