"""takes/ holds the audio that the studio did not make and can't make again. It is committed."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from game import assets
from game.core.base.files import write_atomically

OUTSIDE = "outside-"  # begins the manifest's digest of a take from outside


@dataclass
class Store:
    """One folder of takes/. A file is `<key>-<digest of its source>`, and a key has one file."""

    name: str
    suffix: str = ".ogg"

    @property
    def folder(self) -> Path:
        return assets.ROOT / "takes" / self.name

    @cached_property
    def files(self) -> dict[str, Path]:
        return {path.stem.rpartition("-")[0]: path for path in sorted(self.folder.glob(f"*-*{self.suffix}"))}

    def path(self, key: str, source: str) -> Path:
        return self.folder / f"{key}-{source}{self.suffix}"

    def put(self, key: str, source: str, data: bytes) -> None:
        self.retire(key)
        write_atomically(self.path(key, source), data)
        self.files[key] = self.path(key, source)

    def retire(self, key: str) -> None:
        """Nothing is deleted: it may be the only copy."""
        if path := self.files.pop(key, None):
            folder = assets.ROOT / "takes" / "retired" / self.name
            folder.mkdir(parents=True, exist_ok=True)
            path.replace(folder / path.name)


def speech_store(lang: str, group: str) -> Store:
    """By a clip's `mark`."""
    return Store(f"{lang}/{group}")


def music_store(group: str) -> Store:
    """By id."""
    return Store(f"music/{group}")


def anchor_store(lang: str) -> Store:
    """By speaker."""
    return Store(f"anchors/{lang}", ".flac")
