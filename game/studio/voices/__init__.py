"""The voice department: one clip for each piece of each line, in each language."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

import soundfile

from game import assets
from game.core.base.files import write_atomically
from game.core.content.lines import LANGS, Lang
from game.core.content.manifest import VoiceClip, read_manifest, voice_file, voice_manifest
from game.studio.jobs import Job, write_manifest
from game.studio.voices.cast import read_cast
from game.studio.voices.script import sources
from game.studio.voices.takes import Clip, Take, clips_in, kept


def recorded(take: Take, folder: Path | None) -> Path:
    """The take's file in the cache. The model runs only for a take that was never made."""
    path = kept(take.digest)
    if not path.exists():
        from game.studio.voices.booth import perform  # loads the model, which listing must not need

        write_atomically(path, perform(take, folder))
    return path


@dataclass
class Shelf:
    """The baked clips of one group in one language, and their manifest."""

    lang: Lang
    group: str

    def file(self, name: str) -> Path:
        return voice_file(self.lang, self.group, name)

    @cached_property
    def entries(self) -> dict[str, VoiceClip]:
        return read_manifest(voice_manifest(self.lang, self.group), dict[str, VoiceClip])

    @cached_property
    def known(self) -> dict[str, str]:
        """The clip that held each digest when the bake began."""
        return {entry.digest: name for name, entry in self.entries.items()}

    def holds(self, clip: Clip) -> bool:
        entry = self.entries.get(clip.name)
        fresh = entry is not None and (entry.digest, entry.words) == (clip.take.digest, clip.words)
        return fresh and self.file(clip.name).exists()

    def save(self) -> None:
        path = voice_manifest(self.lang, self.group)
        write_manifest(path, self.entries) if self.entries else path.unlink(missing_ok=True)

    def keep(self, name: str) -> None:
        """Copy a clip to the cache: its line may only have moved."""
        if (entry := self.entries.get(name)) and self.file(name).exists() and not kept(entry.digest).exists():
            write_atomically(kept(entry.digest), self.file(name).read_bytes())

    def remove(self, name: str) -> None:
        self.keep(name)
        if self.entries.pop(name, None):
            self.save()
        self.file(name).unlink(missing_ok=True)

    def bake(self, clip: Clip, folder: Path | None) -> None:
        self.keep(self.known.get(clip.take.digest, clip.name))
        take = recorded(clip.take, folder)
        self.remove(clip.name)  # first, so that no interruption leaves an old entry over a new file
        write_atomically(self.file(clip.name), take.read_bytes())
        seconds = round(soundfile.info(take).duration, 3)
        self.entries[clip.name] = VoiceClip(seconds, clip.words, clip.take.digest)
        self.save()

    def jobs(self, clips: Sequence[Clip], folder: Path | None) -> Iterator[Job]:
        present = {path.stem for path in self.file("any").parent.glob("*.ogg")} | set(self.entries)
        for name in sorted(present - {clip.name for clip in clips}):
            yield Job(f"remove {self.lang}/{name}", partial(self.remove, name))
        for clip in clips:
            if not self.holds(clip):
                yield Job(f"{self.lang}/{clip.name}", partial(self.bake, clip, folder))


def stale(groups: Sequence[str], folder: Path | None = None) -> list[Job]:
    """`folder` holds Kokoro's stock voices; without it they come from the hub."""
    cast = read_cast()
    written = {source.stem: source for source in sources(groups)}
    baked = {path.name for path in assets.SOUNDS.glob("voice/*/*") if not groups or path.name in groups}
    return [
        job
        for group in [*written, *sorted(baked - set(written))]
        for lang in LANGS
        for job in Shelf(lang, group).jobs(
            clips_in(written[group], lang, cast) if group in written else [], folder
        )
    ]
