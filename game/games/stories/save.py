"""What a story keeps between visits."""

from typing import ClassVar

from msgspec import Struct

from game.core.audio.routes import Place
from game.core.player.save_file import Saved
from game.storybook.rules import Progress
from game.storybook.story import Story


class Loop(Struct, frozen=True, omit_defaults=True):
    """A sound, and where it is. The fields mean what a beat's do."""

    sound: str
    at: Place | None = None
    gain: float = 1.0
    wall: float = 0.0
    to: tuple[Place, ...] = ()
    seconds: float = 0.0
    orbit: float = 0.0


class Bookmark(Struct):
    """A place in a story, and all that was sounding there."""

    progress: Progress
    loops: list[Loop] = []
    music: str | None = None
    layers: int = 0
    room: str | None = None
    facing: float = 0.0
    confirmed: bool = False  # the first discard of this playthrough

    def fits(self, story: Story) -> bool:
        """Whether the story, which may have been edited since, still has this place in it."""
        scene = story.scenes.get(self.progress.scene)
        return scene is not None and self.progress.chosen in ("", *scene.options)


class Save(Saved):
    version: ClassVar[int] = 2
    endings: list[str] = []
    bookmark: Bookmark | None = None

    def found(self, story: Story) -> list[str]:
        return [name for name in story.endings if name in self.endings]

    def finish(self, ending: str) -> None:
        self.bookmark = None
        self.endings += [] if ending in self.endings else [ending]
