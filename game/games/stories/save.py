"""What a story keeps between visits."""

from game.core.player.save_file import Saved
from game.storybook.rules import Progress
from game.storybook.story import Beat, Story


class Save(Saved):
    progress: Progress | None = None
    loops: list[Beat] = []  # what was sounding at that point
    music: str | None = None
    confirmed: bool = False  # the first discard of this playthrough
    taught: bool = False
    endings: list[str] = []

    def fits(self, story: Story) -> bool:
        """Whether the story, which may have been edited since, still has this place in it."""
        scene = self.progress and story.scenes.get(self.progress.scene)
        return bool(self.progress and scene and self.progress.chosen in ("", *scene.options))

    def found(self, story: Story) -> list[str]:
        return [name for name in story.endings if name in self.endings]

    def forget(self) -> None:
        self.progress, self.loops, self.music, self.confirmed = None, [], None, False

    def finish(self, ending: str) -> None:
        self.forget()
        self.endings += [] if ending in self.endings else [ending]
