"""What a story keeps between visits."""

from functools import cached_property
from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from game.core.audio.routes import Place
from game.core.player.save_file import Saved
from game.storybook.rules import Progress
from game.storybook.story import Story

LONGEST_TRAIL = 100  # choices that can be gone back to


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
    light: float = 1.0

    def fits(self, story: Story) -> bool:
        """Whether the story, which may have been edited since, still has this scene in it."""
        return self.progress.scene in story.scenes

    def choosing(self, gesture: str) -> "Bookmark":
        return replace(self, progress=replace(self.progress, chosen=gesture))


class Save(Saved, dict=True):
    version: ClassVar[int] = 2
    endings: list[str] = []
    bookmark: Bookmark | None = None
    trail: list[Bookmark] = []  # each choice of this playthrough, with the counters from before it
    finales: dict[str, Bookmark] = {}  # how each ending was last come to
    heard: list[str] = []  # lines, runs of beats that were played through, and options taken

    @cached_property
    def _heard(self) -> set[str]:
        return set(self.heard)

    def has_heard(self, an_id: str) -> bool:
        return an_id in self._heard

    def hear(self, an_id: str) -> None:
        if an_id not in self._heard:
            self._heard.add(an_id)
            self.heard.append(an_id)

    def fit(self, story: Story) -> bool:
        """Drop what an edit has taken out of the story. False if that was the player's place."""
        mark = self.bookmark
        if mark and not mark.fits(story):
            self.start_over()
            return False
        if mark:
            scene = story.scenes[mark.progress.scene]
            # With no trail it was chosen before stories asked where, when the arrows meant something else.
            if mark.progress.chosen not in scene.options or (scene.where and not self.trail):
                self.bookmark = mark.choosing("")
        self.trail = [
            step
            for step in self.trail
            if step.fits(story) and step.progress.chosen in story.scenes[step.progress.scene].options
        ]
        return True

    def found(self, story: Story) -> list[str]:
        return [name for name in story.endings if name in self.endings]

    def chose(self, before: Bookmark, gesture: str) -> None:
        self.trail = [*self.trail[1 - LONGEST_TRAIL :], before.choosing(gesture)]

    def go_back(self, choice: int) -> None:
        self.bookmark, self.trail = self.trail[choice].choosing(""), self.trail[:choice]

    def start_over(self) -> None:
        self.bookmark, self.trail = None, []

    def finish(self, ending: str, finale: Bookmark) -> None:
        self.bookmark, self.finales[ending] = None, finale
        self.endings += [] if ending in self.endings else [ending]
