"""A take is everything that decides how a clip sounds. Equal takes are made once, and kept."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from msgspec import Struct
from platformdirs import user_cache_path

from game.core.base.faults import BadInput
from game.core.content.lines import Lang, Line, segments
from game.core.content.manifest import checksum
from game.studio.jobs import digest
from game.studio.voices.audio import Effect
from game.studio.voices.cast import Role, Voice
from game.studio.voices.script import lines_in

CACHE = user_cache_path("mangyou") / "studio"
# Raise one when a change to the studio should rebake every clip of that language and style.
REVISIONS = {
    "zh": {"sentence": 1, "acted": 1, "word": 1, "shout": 1},
    "en": {"sentence": 1, "acted": 1, "word": 2, "shout": 2},
}
EFFECT_REVISIONS = {"pa": 2, "dream": 2}  # likewise, of an effect that has changed
GAP = "\N{OBJECT REPLACEMENT CHARACTER}"  # where a slot falls, in the rest of a piece's sentence


class Take(Struct, frozen=True, kw_only=True, omit_defaults=True):
    lang: Lang
    text: str
    voice: Voice
    effect: Effect = "none"
    style: str = "acted"
    before: str = ""
    after: str = ""
    pace: float = 1.0
    pauses: float = 0.0
    intensity: float = 0.0

    @property
    def digest(self) -> str:
        revised = [EFFECT_REVISIONS[self.effect]] if self.effect in EFFECT_REVISIONS else []
        return digest(self, REVISIONS[self.lang][self.style], *revised)

    @property
    def single(self) -> bool:
        return self.style in ("word", "shout")


class Clip(Struct, frozen=True):
    name: str
    who: str
    text: str  # as captioned
    take: Take

    @property
    def words(self) -> int:
        return checksum(self.text)


def clips_of(line_id: str, line: Line, lang: Lang, cast: Mapping[str, Role]) -> Iterator[Clip]:
    if line.who not in cast:
        raise BadInput(f"{line_id}: its speaker {line.who} is not in cast.toml")
    role, text = cast[line.who], getattr(line, lang)
    shown, read = segments(line_id, line, text), segments(line_id, line, getattr(line.read, lang) or text)
    if [segment.clip for segment in shown if segment.clip] != [
        segment.clip for segment in read if segment.clip
    ]:
        raise BadInput(f"{line_id}: read.{lang} must have its slots where the text has them")
    captions = {segment.clip: segment.text for segment in shown}
    sentence = [GAP if segment.slot else segment.text for segment in read]
    for index, segment in enumerate(read):
        if segment.clip:
            take = Take(
                lang=lang,
                text=segment.text,
                voice=getattr(role, lang),
                effect=role.effect,
                style=line.style,
                before="".join(sentence[:index]),
                after="".join(sentence[index + 1 :]),
                pace=line.pace,
                pauses=line.pauses,
                intensity=line.intensity,
            )
            yield Clip(segment.clip, line.who, captions[segment.clip], take)


def clips_in(source: Path, lang: Lang, cast: Mapping[str, Role]) -> list[Clip]:
    spoken = {
        key: line for key, line in lines_in(source).items() if line.style != "label" and getattr(line, lang)
    }
    return [clip for line_id, line in spoken.items() for clip in clips_of(line_id, line, lang, cast)]


def kept(take_digest: str) -> Path:
    return CACHE / "takes" / f"{take_digest}.ogg"
