"""Where stories lie: ours in config/, the player's own in their folder, and a guest wherever it is."""

import os
import re
import zlib
from pathlib import Path
from typing import NamedTuple

from game import assets
from game.core.base.faults import BadInput, Message
from game.core.content.manifest import OWN

ID_LENGTH = 40
SUFFIX = re.compile(r"\.(toml(\.txt)?|zip)$", re.IGNORECASE)  # Notepad adds the .txt unseen
MAIN = re.compile(r"story\.toml(\.txt)?", re.IGNORECASE)  # in a folder or a zip
ANY_MAIN = "[sS][tT][oO][rR][yY].[tT][oO][mM][lL]*"


class Shelf(NamedTuple):
    folder: Path
    guest: Path | None = None  # named on the command line; it stands in for a story of the same name

    def own(self) -> dict[str, Path]:
        """By id. Only names are read, so a full folder doesn't slow the start."""
        kept = {OWN + id_of(path): path for path in stories_in(self.folder)}
        return kept | {guest_id(self.guest): self.guest} if self.guest else kept

    def path_of(self, story_id: str) -> Path:
        if not story_id.startswith(OWN):
            return assets.CONFIG / "stories" / f"{story_id}.toml"
        if path := self.own().get(story_id):
            return path
        gone = Message("no longer in the stories folder", "已经不在 stories 文件夹里了")
        raise BadInput(story_id.removeprefix(OWN), gone)


def is_story(path: Path) -> bool:
    if not path.is_dir():
        return bool(SUFFIX.search(path.name)) and path.is_file()
    return any(MAIN.fullmatch(each.name) for depth in ("", "*/") for each in path.glob(depth + ANY_MAIN))


def why_not(path: Path) -> Message:
    if path.is_dir():
        return Message("not a story, as there is no story.toml in it", "里面没有 story.toml，不算故事")
    return Message(
        "not a story, as its name does not end in .toml or .zip", "文件名不以 .toml 或 .zip 结尾，不算故事"
    )


def heads_a_folder(path: Path) -> bool:
    """A story.toml does, unless it lies loose among other stories."""
    return bool(MAIN.fullmatch(path.name)) and path.resolve().parent.name != "stories"


def stories_in(folder: Path) -> list[Path]:
    """Without dot files, which are editors' and macOS's litter. A zip gives way to its source."""
    found = filter(is_story, folder.glob("[!.]*"))
    return sorted(found, key=lambda path: (name_of(path), path.suffix.lower() != ".zip", path))


def ignored(folder: Path) -> dict[Path, Message]:
    """What lies in a folder of stories and is not played, with the reason."""
    stories = stories_in(folder)
    played = {id_of(path): path for path in stories}
    others = set(folder.glob("[!.]*")) - {*stories, *folder.glob("*.part")}  # which is being written
    reasons = {path: why_not(path) for path in sorted(others)}
    for path in stories:
        if (other := played[id_of(path)]) != path:
            reasons[path] = Message(
                f"hidden by {other.name}; rename one of them", f"被 {other.name} 挡住了，请给其中一个改名"
            )
    return reasons


def name_of(path: Path) -> str:
    return path.resolve().parent.name if heads_a_folder(path) else SUFFIX.sub("", path.name)


def guest_name(path: Path) -> str:
    """Without the number that a browser gives a second download."""
    return re.sub(r"(?<=.) ?\(\d+\)$", "", name_of(path)).strip()


def guest_id(path: Path) -> str:
    return OWN + _safe(guest_name(path))


def id_of(path: Path) -> str:
    return _safe(name_of(path))


def _safe(name: str) -> str:
    """Fit to begin a line's id and to name a save."""
    safe = re.sub(r"[^\w-]", "_", name)[:ID_LENGTH]
    return safe if safe == name else f"{safe}-{zlib.crc32(os.fsencode(name)):08x}"
