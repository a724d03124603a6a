"""The sounds, music and rooms that we ship for any story to use."""

from difflib import get_close_matches
from functools import cache
from typing import Literal, NamedTuple

from game import assets
from game.core.audio.rooms import rooms
from game.core.content.library import Library
from game.core.content.lines import Text

LIBRARY = Library()


class Item(NamedTuple):
    kind: Literal["sound", "loop", "music", "room"]
    id: str
    line: str  # that names it, if any does

    @property
    def name(self) -> Text:
        return (self.line and LIBRARY.line(self.line)) or Text()

    def matches(self, words: str) -> bool:
        return any(words.casefold() in each.casefold() for each in (self.id, self.name.zh, self.name.en))

    @property
    def heading(self) -> Text:
        return LIBRARY.pack("story").lines[f"story.stock.{self.kind}"]


@cache
def stock() -> list[Item]:
    """Those in `foley`, which are for general use, and then each of our stories'."""

    def line(name: str) -> str:
        return name if LIBRARY.line(name) else ""

    items = []
    for group in ("foley", *sorted(path.stem for path in (assets.CONFIG / "stories").glob("*.toml"))):
        clips = LIBRARY.pack(group).sounds
        layers = {layer for clip in clips.values() for layer in clip.layers}
        for sound, clip in clips.items():
            if clip.bus == "music" and sound not in layers:
                items.append(Item("music", sound, line(f"story.music.{sound.replace('.', '_')}")))
            elif name := line(f"story.sound.{sound.replace('.', '_')}"):
                items.append(Item("loop" if clip.loop else "sound", sound, name))
    return [*items, *(Item("room", room, line(f"story.room.{room}")) for room in rooms())]


def like(words: str, kinds: tuple[str, ...]) -> list[str]:
    """To suggest for an unknown id: those with these words in their names, or else the nearest."""
    items = [item for item in stock() if item.kind in kinds]
    named = [item.id for item in items if item.matches(words)]
    return named or get_close_matches(words.lower(), [item.id for item in items], 3, 0.7)
