"""A story and the files that it uses, as one file for a friend or for the stories folder."""

from filecmp import cmp
from pathlib import Path
from shutil import copyfile
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from game.core.base.files import drafted
from game.storybook.bundle import Folder
from game.storybook.story_pack import StoryPack

COMMENT = b"A story for Mangyou"


def was_packed(path: Path) -> bool:
    """By `pack`, so it may be packed over. A zip ends with its comment."""
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - len(COMMENT)))
        return file.read() == COMMENT


def pack(source: StoryPack, target: Path) -> None:
    """Whatever else lies in the story's folder, such as drafts and unused takes, stays out."""
    with drafted(target) as draft, ZipFile(draft, "w", ZIP_DEFLATED, strict_timestamps=False) as packed:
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


def keep(source: StoryPack, target: Path) -> None:
    if isinstance(source.bundle, Folder):
        pack(source, target)
    else:
        with drafted(target) as draft:
            copyfile(source.bundle.path, draft)
