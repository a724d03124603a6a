"""Turns a phrase into its text, clips and length, in the player's language and for the device in use."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core.audio.cues import CLIP_GAP, Clip
from game.core.content.library import Library
from game.core.content.lines import HANZI, Lang, Line, plain, segments
from game.core.content.manifest import OWN, group_of
from game.core.content.numbers import number_words
from game.core.content.phrases import Phrase, Raw, Speech, Value
from game.core.player.settings import Settings
from game.core.script.controls import Controls

COMMA = {"zh": "，", "en": ", "}
MARKS = frozenset(",.:;!?，。、：；！？")


class Utterance(NamedTuple):
    id: str
    text: str
    speaker: str
    name: str
    seconds: float
    clips: tuple[Clip, ...]
    breaks: tuple[int, ...] = ()


class Part(NamedTuple):
    text: str
    clip: Clip | None = None
    seconds: float = 0.0
    unvoiced: bool = False  # words that have no clip


class Phrasebook:
    def __init__(self, settings: Settings, controls: Controls, library: Library) -> None:
        self._settings, self._controls, self._library = settings, controls, library

    def find(self, line_id: str) -> Line | None:
        return self._library.line(line_id)

    def text(self, speech: Speech) -> str:
        return self.utter(speech).text

    def utter(self, speech: Speech) -> Utterance:
        phrase = Phrase(speech) if isinstance(speech, str) else speech
        lang: Lang = getattr(phrase, "lang", None) or self._settings["lang"]
        parts = list(self._parts(phrase, lang))
        text = plain("".join(part.text for part in parts))
        if isinstance(phrase, Raw):
            return Utterance("text", text, "system", "", estimate(text), ())
        name = self.speaker_line(phrase)
        who = (phrase.who or self._line(phrase.id).who, plain(self._line(name).text(lang)) if name else "")
        # Each sentence goes to exactly one voice, so one missing clip hands over all of it.
        if any(part.unvoiced for part in parts):
            return Utterance(phrase.id, text, *who, estimate(announced(*who, text)), ())
        clips = tuple(part.clip for part in parts if part.clip)
        breaks = tuple(_breaks(parts))
        seconds = sum(part.seconds for part in parts) + CLIP_GAP * len(breaks)
        return Utterance(phrase.id, text, *who, seconds, clips, breaks)

    def sound_name(self, sound_id: str) -> str:
        """What to show of a sound to those who can't hear it; nothing, for most."""
        name = self.find(self.sound_line(sound_id) or f"common.seen.{sound_id.removeprefix('ui.')}")
        return name.text(self._settings["lang"]) if name else ""

    def sound_line(self, sound_id: str) -> str | None:
        """The line that names a story's sound."""
        name = f"{sound_id}.name" if sound_id.startswith(OWN) else f"story.sound.{sound_id.replace('.', '_')}"
        return name if self.find(name) else None

    def speaker_line(self, speech: Speech) -> str | None:
        """The line that names whoever says this, if it is a character."""
        if isinstance(speech, Raw):
            return None
        line = self._line(speech if isinstance(speech, str) else speech.id)
        name = f"{line.who}.name"
        return name if "." in line.who and line.in_character and self.find(name) else None

    def style(self, speech: Speech) -> str:
        return (
            "sentence"
            if isinstance(speech, Raw)
            else self._line(speech if isinstance(speech, str) else speech.id).style
        )

    def _line(self, line_id: str) -> Line:
        return self._library.pack(group_of(line_id)).lines[line_id]

    def _parts(self, value: Value, lang: Lang, ordinal: bool = False, who: str = "") -> Iterator[Part]:
        match value:
            case int():
                yield Part(str(value))
                for word in number_words(value, lang, ordinal):
                    yield from (part._replace(text="") for part in self._parts(word, lang))
            case Raw():
                yield Part(value.text, unvoiced=True)
            case str():
                yield from self._phrase_parts(Phrase(value, who=who), lang)
            case Phrase():
                yield from self._phrase_parts(value, value.lang or lang)
            case _:
                for index, item in enumerate(value):
                    yield Part(COMMA[lang] if index else "")
                    yield from self._parts(item, lang)

    def _phrase_parts(self, phrase: Phrase, lang: Lang) -> Iterator[Part]:
        singular = f"{phrase.id}_one"
        line_id = singular if phrase.slots.get("n") == 1 and self.find(singular) else phrase.id
        line, pack, before = self._line(line_id), self._library.pack(group_of(line_id)), ""
        for segment in segments(line_id, line, line.text(lang)):
            if segment.slot and segment.slot in phrase.slots:
                bare = before.endswith("第") or "}比{" in line.zh  # a rank or a score has 二, not 两
                yield from self._parts(phrase.slots[segment.slot], lang, ordinal=bare)
            elif segment.slot:
                name, *rest = self._parts(self._controls.name(segment.slot), lang, who=phrase.who)
                opens = not before or before.endswith((". ", "! ", "? "))
                yield name._replace(text=name.text[0].upper() + name.text[1:]) if opens else name
                yield from rest
            elif segment.clip:
                packs = [self._library.pack(group_of(phrase.who)), pack] if phrase.who else [pack]
                voice = next(
                    filter(None, (each.voice(lang, segment.clip, segment.text) for each in packs)), None
                )
                yield Part(segment.text, *voice) if voice else Part(segment.text, unvoiced=True)
            else:
                yield Part(segment.text)
            before = segment.text


def _breaks(parts: Sequence[Part]) -> Iterator[int]:
    """Which clips come after a punctuation mark."""
    between, clips = "", 0
    for part in parts:
        if not part.clip:
            between += part.text
            continue
        if clips and MARKS & {*between, *part.text[:1]}:
            yield clips
        between, clips = part.text.rstrip()[-1:], clips + 1


def announced(speaker: str, name: str, text: str) -> str:
    """With its speaker's name, where one voice or a terminal has every part."""
    return f"{name}: {text}" if name and not speaker.endswith(".narrator") else text


def estimate(text: str) -> float:
    """About how long a system voice takes."""
    hanzi = len(HANZI.findall(text))
    return 0.3 + hanzi / 4.2 + (len(text) - hanzi) / 15
