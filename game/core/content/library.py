"""Where lines, clips and sounds are found. Each group is a pack, whether it is ours or a player's."""

from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path

from game import assets
from game.core.audio.cues import Clip
from game.core.content import manifest
from game.core.content.lines import Lang, Line, read_lines
from game.core.content.manifest import SoundClip, VoiceClip, group_of, read_manifest

Lines = Mapping[str, Line]


class Pack:
    """One group's lines, and what was baked for it under `root`. Each part is read when first needed."""

    def __init__(self, group: str, root: Path | None = None, read: Callable[[str], Lines] = read_lines):
        self.group, self.root, self._read = group, root or assets.SOUNDS, read
        self._voices: dict[Lang, dict[str, VoiceClip]] = {}

    @cached_property
    def lines(self) -> Lines:
        return self._read(self.group)

    @cached_property
    def sounds(self) -> dict[str, SoundClip]:
        """By id."""
        return read_manifest(manifest.sound_manifest(self.group, self.root), dict[str, SoundClip])

    def voices(self, lang: Lang) -> dict[str, VoiceClip]:
        """By the clip's name."""
        if lang not in self._voices:
            path = manifest.voice_manifest(lang, self.group, self.root)
            self._voices[lang] = read_manifest(path, dict[str, VoiceClip])
        return self._voices[lang]

    def voice(self, lang: Lang, name: str, text: str) -> tuple[Clip, float] | None:
        """A clip and its seconds, if it was baked from this very text."""
        clip = self.voices(lang).get(name)
        if not clip or clip.words != manifest.checksum(text):
            return None
        return manifest.voice_file(lang, self.group, name, self.root), clip.seconds

    def sound(self, sound_id: str) -> SoundClip:
        return self.sounds[sound_id]

    def sound_file(self, sound_id: str, take: int) -> Clip:
        return manifest.sound_file(sound_id, self.sound(sound_id).bus, take, self.root)


class Library:
    """Finds anything by its id, which begins with its pack's group."""

    def __init__(self, open_pack: Callable[[str], Pack] = Pack) -> None:
        self._open = open_pack
        self._packs: dict[str, Pack] = {}

    def pack(self, group: str) -> Pack:
        if group not in self._packs:
            self._packs[group] = self._open(group)
        return self._packs[group]

    def opened(self, group: str) -> Pack | None:
        """The pack, if it has been read without fault."""
        return self._packs.get(group)

    def reread(self, group: str) -> Pack:
        """It may have been edited. If it can no longer be read, the pack stays as it was."""
        self._packs[group] = self._open(group)
        return self._packs[group]

    def line(self, line_id: str) -> Line | None:
        return self.pack(group_of(line_id)).lines.get(line_id)

    def sound(self, sound_id: str) -> SoundClip:
        return self.pack(group_of(sound_id)).sound(sound_id)

    def sound_file(self, sound_id: str, take: int = 0) -> Clip:
        return self.pack(group_of(sound_id)).sound_file(sound_id, take)

    def has_sound(self, sound_id: str) -> bool:
        """Safe for a name that a stranger wrote: it is checked before it goes anywhere near a path."""
        return _safe(group := group_of(sound_id)) and sound_id in self.pack(group).sounds

    def baked(self, group: str, lang: Lang) -> Pack | None:
        """The pack, if it has voices. As safe as `has_sound`."""
        return self.pack(group) if _safe(group) and self.pack(group).voices(lang) else None


def _safe(group: str) -> bool:
    return group.isalnum() and len(group) < 50
