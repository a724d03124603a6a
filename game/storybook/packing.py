"""A story and the files that it uses, as one file for a friend or for the stories folder."""

from filecmp import cmp
from pathlib import Path
from shutil import copyfile
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from game.core.base.files import drafted
from game.storybook.bundle import Folder
from game.storybook.story_pack import StoryPack

COMMENT = b"A story for Mangyou"
EARLIER = ".replaced"


def was_packed(path: Path) -> bool:
    """By `pack`, so it may be packed over. A zip ends with its comment."""
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - len(COMMENT)))
        return file.read() == COMMENT


def pack(source: StoryPack, target: Path) -> None:
    with drafted(target) as draft:
        _write(source, draft)


def _write(source: StoryPack, path: Path) -> None:
    """Whatever else lies in the story's folder, such as drafts and unused takes, stays out."""
    with ZipFile(path, "w", ZIP_DEFLATED, strict_timestamps=False) as packed:
        packed.comment = COMMENT
        packed.writestr("story.toml", source.bundle.text())
        for name in source.story.file_names:
            method = ZIP_DEFLATED if name.lower().endswith(".wav") else ZIP_STORED
            packed.write(source.bundle.fetch(name), name.replace("\\", "/"), method)


def same(source: StoryPack, path: Path) -> bool:
    """Whether that is a copy of it already."""
    return path.is_file() and source.bundle.path.is_file() and cmp(source.bundle.path, path, shallow=False)


def suffix_of(source: StoryPack) -> str:
    """Of the copy that `keep` makes."""
    return (
        ".zip"
        if isinstance(source.bundle, Folder) or source.bundle.path.suffix.lower() == ".zip"
        else ".toml"
    )


def keep(source: StoryPack, target: Path, replaced: Path | None) -> None:
    """The version that it replaces goes into a hidden folder beside it, once the new one is whole."""
    with drafted(target) as draft:
        if isinstance(source.bundle, Folder):
            _write(source, draft)
        else:
            copyfile(source.bundle.path, draft)
        if replaced and replaced.exists():
            (earlier := target.parent / EARLIER).mkdir(exist_ok=True)
            replaced.replace(earlier / replaced.name)
