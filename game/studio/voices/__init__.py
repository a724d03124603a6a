"""The voice department: one clip for each piece of each line, in each language."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

import soundfile
from tqdm import tqdm

from game import assets
from game.core.base.files import write_atomically
from game.core.content.lines import LANGS, Lang
from game.core.content.manifest import VoiceClip, read_manifest, voice_file, voice_manifest
from game.studio.jobs import Job, write_manifest
from game.studio.store import OUTSIDE, Store, speech_store
from game.studio.voices.cast import read_cast
from game.studio.voices.engines import USUAL, Engines
from game.studio.voices.script import sources
from game.studio.voices.takes import Clip, clips_in, kept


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

    @cached_property
    def outside(self) -> Store:
        return speech_store(self.lang, self.group)

    def holds(self, clip: Clip) -> bool:
        entry = self.entries.get(clip.name)
        fresh = entry is not None and (entry.digest, entry.words) == (clip.digest, clip.words)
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

    def bake(self, clip: Clip, engines: Engines) -> None:
        self.keep(self.known.get(clip.digest, clip.name))
        take = clip.outside or engines.recorded(clip.take)
        self.remove(clip.name)  # first, so that no interruption leaves an old entry over a new file
        write_atomically(self.file(clip.name), take.read_bytes())
        seconds = round(soundfile.info(take).duration, 3)
        self.entries[clip.name] = VoiceClip(seconds, clip.words, clip.digest)
        self.save()

    def retire(self, mark: str) -> None:
        take = self.outside.files[mark]
        self.outside.retire(mark)
        name = self.known.get(OUTSIDE + take.stem, take.stem)
        tqdm.write(
            f"{self.lang}/{name}: its take from outside no longer ships, as the line's text or speaker "
            f"has changed. It is kept as takes/retired/{self.outside.name}/{take.name}"
        )

    def jobs(self, clips: Sequence[Clip], engines: Engines) -> Iterator[Job]:
        for mark in sorted(self.outside.files.keys() - {clip.mark for clip in clips}):
            yield Job(f"retire {self.outside.name}/{mark}", partial(self.retire, mark))
        present = {path.stem for path in self.file("any").parent.glob("*.ogg")} | set(self.entries)
        for name in sorted(present - {clip.name for clip in clips}):
            yield Job(f"remove {self.lang}/{name}", partial(self.remove, name))
        for clip in clips:
            if not self.holds(clip):
                yield Job(f"{self.lang}/{clip.name}", partial(self.bake, clip, engines))


def stale(groups: Sequence[str], engines: Engines = USUAL) -> list[Job]:
    cast = read_cast()
    written = {source.stem: source for source in sources(groups)}
    baked = {path.name for path in assets.SOUNDS.glob("voice/*/*") if not groups or path.name in groups}
    return [
        job
        for group in [*written, *sorted(baked - set(written))]
        for lang in LANGS
        for job in Shelf(lang, group).jobs(
            clips_in(written[group], lang, cast) if group in written else [], engines
        )
    ]
