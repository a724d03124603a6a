"""A story as the library has it: its lines, and any voices, sounds and music of its own."""

import math
from collections import deque
from functools import partial
from pathlib import Path

from game.core.audio.cues import Clip
from game.core.audio.own_file import LEAD, TAIL, OwnFile
from game.core.base.faults import BadInput
from game.core.content.library import Pack
from game.core.content.lines import Lang
from game.core.content.manifest import SoundClip
from game.storybook import lint
from game.storybook.bundle import open_bundle
from game.storybook.file_names import key_of


class StoryPack(Pack):
    """The story is read and checked at once. No audio is opened until it is played."""

    def __init__(self, story_id: str, path: Path) -> None:
        super().__init__(story_id, read=lambda _: self.story.lines | self.story.names)
        self.bundle = open_bundle(path)
        self.story = lint.load(self.bundle, story_id)
        self.damage: deque[BadInput] = deque()  # found since, and not yet told
        self._files: dict[str, OwnFile] = {}

    def voice(self, lang: Lang, name: str, text: str) -> tuple[Clip, float] | None:
        if not (takes := self.story.voices.get(name)):
            return super().voice(lang, name, text)
        file = self.file(takes.text(lang))
        return (file, LEAD + file.seconds + TAIL) if file.seconds else None

    def sound(self, sound_id: str) -> SoundClip:
        """How long a loop is changes nothing, so even an hour's music is not opened for it."""
        own = self.story.files.get(sound_id)
        if not own:
            return super().sound(sound_id)
        seconds = math.inf if own.loop else LEAD + (self.file(own.name).seconds or 0)
        return SoundClip(seconds, "", own.bus, own.loop)

    def sound_file(self, sound_id: str, take: int) -> Clip:
        own = self.story.files.get(sound_id)
        return self.file(own.name) if own else super().sound_file(sound_id, take)

    def file(self, name: str) -> OwnFile:
        if (key := key_of(name)) not in self._files:
            self._files[key] = OwnFile(name, partial(self.bundle.fetch, name), self.damage.append)
        return self._files[key]
