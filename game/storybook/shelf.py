"""Where stories lie: ours in config/, the player's own in their folder."""

import os
import re
import zlib
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from game import assets
from game.core.base.faults import BadInput, Message

if TYPE_CHECKING:
    from game.storybook.story import Story

OWN = "my-"  # begins the id of a player's own story, so that it can't take the place of ours
ID_LENGTH = 40
SUFFIX = re.compile(r"\.toml(\.txt)?$", re.IGNORECASE)  # Notepad adds the .txt unseen


def own_stories(home: Path) -> dict[str, Path]:
    """By id. Only names are read, so a full folder doesn't slow the start."""
    return {OWN + id_of(path): path for path in story_files(home / "stories")}


def story_files(folder: Path) -> list[Path]:
    """Without dot files, which are editors' and macOS's litter."""
    return sorted(path for path in folder.glob("[!.]*") if SUFFIX.search(path.name) and path.is_file())


def ignored(folder: Path) -> dict[Path, Message]:
    """What lies in a folder of stories and is not played, with the reason."""
    files = story_files(folder)
    played = {id_of(path): path for path in files}
    no_story = Message("not a story, as its name does not end in .toml", "文件名不以 .toml 结尾，不算故事")
    reasons = dict.fromkeys(sorted(set(folder.glob("[!.]*")) - set(files)), no_story)
    for path in files:
        if (other := played[id_of(path)]) != path:
            reasons[path] = Message(
                f"hidden by {other.name}; rename one of them", f"被 {other.name} 挡住了，请给其中一个改名"
            )
    return reasons


def name_of(path: Path) -> str:
    return SUFFIX.sub("", path.name)


def id_of(path: Path) -> str:
    """The file's name, made fit to begin a line's id and to name a save."""
    name = name_of(path)
    safe = re.sub(r"[^\w-]", "_", name)[:ID_LENGTH]
    return safe if safe == name else f"{safe}-{zlib.crc32(os.fsencode(name)):08x}"


def path_of(home: Path, story_id: str) -> Path:
    if not story_id.startswith(OWN):
        return assets.CONFIG / "stories" / f"{story_id}.toml"
    if path := own_stories(home).get(story_id):
        return path
    gone = Message("no longer in the stories folder", "已经不在 stories 文件夹里了")
    raise BadInput(story_id.removeprefix(OWN), gone)


def story(home: Path, story_id: str) -> "Story":
    """As its file now is."""
    path = path_of(home, story_id)
    status = path.stat()
    return _load(path, story_id, (status.st_mtime_ns, status.st_size))


@lru_cache(maxsize=16)
def _load(path: Path, story_id: str, edit: tuple[int, int]) -> "Story":
    from game.storybook.lint import load  # here, as the lobby's first word must not wait for it

    return load(path, story_id)
