"""Lines: one id, `<group>.<scene>.<kind>`, gives the text, the caption and the clip in each language."""

import re
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from game import assets
from game.core.base.files import read_toml

Lang = Literal["zh", "en"]
LANGS: tuple[Lang, ...] = get_args(Lang)
SLOT = re.compile(r"\{(\w+)\}")
HANZI = re.compile(r"[\u3400-\u9fff]")


class Text(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    zh: str = ""
    en: str = ""

    def text(self, lang: Lang) -> str:
        """The text in `lang`, or in the only language it was written in."""
        return (self.zh or self.en) if lang == "zh" else (self.en or self.zh)


class Directed(Text, frozen=True, kw_only=True):
    """Text with its direction for the studio."""

    pace: Annotated[float, Meta(ge=0.5, le=2)] = 1.0
    pauses: Annotated[float, Meta(ge=0, le=3)] = 0.0  # seconds added at each full stop inside the line
    intensity: Annotated[float, Meta(ge=-1, le=1)] = 0.0  # from hushed to raised
    read: Text = Text()  # what the voice is given where it would misread the text


class Line(Directed, frozen=True, kw_only=True):
    who: str = "guide"
    in_character: bool = True  # a title is in its narrator's voice, but no caption should name them
    # A sentence may have {slots}; an acted line is literal; words and shouts have no silence around
    # them; a label is only shown.
    style: Literal["sentence", "acted", "word", "shout", "label"] = "sentence"


class Segment(Struct, frozen=True):
    """A stretch of a line: words with a clip of their own, a slot, or bare punctuation."""

    text: str
    clip: str | None = None
    slot: str | None = None


def segments(line_id: str, line: Line, text: str) -> list[Segment]:
    """Cut `text`, which is one language of `line`, at its slots."""
    clip = line_id.replace(".", "_")
    parts = [text] if line.style == "acted" else SLOT.split(text)
    if len(parts) == 1:
        return [Segment(text, clip)]
    return [
        Segment(part, slot=part)
        if index % 2
        else Segment(part, f"{clip}_part{index // 2 + 1}" if any(map(str.isalnum, part)) else None)
        for index, part in enumerate(parts)
        if part
    ]


def read_lines(group: str) -> dict[str, Line]:
    scenes = read_toml(assets.CONFIG / "lines" / f"{group}.toml", dict[str, dict[str, Line]])
    return {
        f"{group}.{scene}.{kind}": line for scene, kinds in scenes.items() for kind, line in kinds.items()
    }


def language_of(text: str) -> Lang:
    return "zh" if HANZI.search(text) else "en"


def plain(text: str) -> str:
    """Without control characters, which terminals and Panda3D's text would obey as commands, or the
    surrogates that stand for the bytes of a file's name in another encoding."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", text)
