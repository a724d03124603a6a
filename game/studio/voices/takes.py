"""A take is everything that decides how a clip sounds. Equal takes are made once, and kept."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace
from platformdirs import user_cache_path

from game.core.base.faults import BadInput
from game.core.content.lines import Lang, Line, segments
from game.core.content.manifest import checksum, group_of
from game.studio.jobs import digest
from game.studio.store import OUTSIDE, anchor_store, speech_store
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
STOPS = "。！？.!?"
MARK_LENGTH = 10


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
    anchor: str = ""  # the name of the file that VoxCPM2 clones; without one, Kokoro speaks in `voice`

    @property
    def digest(self) -> str:
        revised = [EFFECT_REVISIONS[self.effect]] if self.effect in EFFECT_REVISIONS else []
        decisive = replace(self, voice=Voice({})) if self.anchor else self
        return digest(decisive, REVISIONS[self.lang][self.style], *revised)

    @property
    def single(self) -> bool:
        return self.style in ("word", "shout")

    @property
    def direction(self) -> str:
        """In words, for an actor or a model that takes them."""
        words = self.text.strip()
        follows, runs_on = self.before and words[0] not in STOPS, self.after and words[-1] not in STOPS
        piece = "the middle" if follows and runs_on else "the end" if follows else "the start"
        notes = [
            {"shout": "a sharp, quick shout", "word": "clear and level"}.get(self.style, ""),
            _degree(self.pace - 1, 0.12, "slower", "faster"),
            _degree(self.intensity, 0.4, "hushed", "raised in voice"),
            "with long pauses between sentences" if self.pauses else "",
            f"as {piece} of a sentence" if follows or runs_on else "",
        ]
        return ", ".join(filter(None, notes))


def _degree(amount: float, plain: float, less: str, more: str) -> str:
    return "" if not amount else "slightly " * (abs(amount) < plain) + (more if amount > 0 else less)


class Clip(Struct, frozen=True):
    name: str
    who: str
    text: str  # as captioned
    take: Take
    sentence: str  # the whole line, with its slots
    mark: str  # of who says what. A take from outside is filed under it, so it follows a line that moves.
    outside: Path | None = None  # ships in place of `take`

    @property
    def words(self) -> int:
        return checksum(self.text)

    @property
    def digest(self) -> str:
        return OUTSIDE + self.outside.stem if self.outside else self.take.digest


def clips_of(line_id: str, line: Line, lang: Lang, cast: Mapping[str, Role], anchor: str) -> Iterator[Clip]:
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
                anchor=anchor,
            )
            caption, edges = captions[segment.clip], (bool(take.before), bool(take.after), take.single)
            mark = digest(lang, group_of(line_id), line.who, text, caption, edges)[:MARK_LENGTH]
            yield Clip(segment.clip, line.who, caption, take, text, mark)


def anchors(lang: Lang) -> dict[str, str]:
    return {who: path.name for who, path in anchor_store(lang).files.items()}


def clips_in(source: Path, lang: Lang, cast: Mapping[str, Role]) -> list[Clip]:
    spoken = {
        key: line for key, line in lines_in(source).items() if line.style != "label" and getattr(line, lang)
    }
    anchored, outside = anchors(lang), speech_store(lang, source.stem).files
    return [
        replace(clip, outside=outside.get(clip.mark))
        for line_id, line in spoken.items()
        for clip in clips_of(line_id, line, lang, cast, anchored.get(line.who, ""))
    ]


def kept(take_digest: str) -> Path:
    return CACHE / "takes" / f"{take_digest}.ogg"
