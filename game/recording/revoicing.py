"""Finds today's clips for words that were said by any version, whatever their lines were called then."""

import re
from collections.abc import Iterator

from game import assets
from game.core.audio.cues import Clip
from game.core.content.library import Library
from game.core.content.lines import LANGS, Lang, language_of, segments
from game.core.content.manifest import group_of
from game.core.content.numbers import number_words

Voice = tuple[Clip, float]  # a clip, and its seconds
Words = tuple[str, ...]

WORD = re.compile(r"\d{1,12}|[a-z]+|[^\W_]")  # a Chinese character is a word
LONGEST = 60  # words in a clip that is only part of a sentence


class Revoicer:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._whole: dict[tuple[str, Lang, Words], Voice] = {}  # by group or by line
        self._pieces: dict[tuple[Lang, Words], Voice] = {}
        for lang in LANGS:
            for path in sorted(assets.SOUNDS.glob(f"manifest/*.{lang}.json")):
                self._index(group_of(path.name), lang)

    def _index(self, group: str, lang: Lang) -> None:
        pack = self._library.pack(group)
        for line_id, line in pack.lines.items():
            for part in segments(line_id, line, line.text(lang)):
                if part.clip and (voice := pack.voice(lang, part.clip, part.text)):
                    words = _words(part.text)
                    self._whole[line_id, lang, words] = self._whole[group, lang, words] = voice
                    if line.style in ("sentence", "word") or (lang, words) not in self._pieces:
                        self._pieces[lang, words] = voice  # the guide's plain voice, where there is a choice

    def clips(self, line_id: str, text: str) -> list[Voice]:
        """No clip at all, unless they say all of it."""
        lang, words = language_of(text), _words(text)
        for name in (line_id, group_of(line_id)):
            if whole := self._whole.get((name, lang, words)):
                return [whole]
        covers: dict[int, list[Voice]] = {0: []}  # the fewest clips that say the first so many words
        for start in range(len(words)):
            for end, voices in self._from(start, words, lang) if start in covers else ():
                if end not in covers or len(covers[start]) + len(voices) < len(covers[end]):
                    covers[end] = covers[start] + voices
        return covers.get(len(words), [])

    def _from(self, start: int, words: Words, lang: Lang) -> Iterator[tuple[int, list[Voice]]]:
        """What can be said from there on, each with where it ends."""
        for end in range(start + 1, min(start + LONGEST, len(words)) + 1):
            if voice := self._pieces.get((lang, words[start:end])):
                yield end, [voice]
        if words[start].isdecimal():
            numbers = self._library.pack("numbers").lines
            ids = number_words(int(words[start]), lang, ordinal=words[start - 1 : start] == ("第",))
            yield start + 1, [self._whole[each, lang, _words(numbers[each].text(lang))] for each in ids]


def _words(text: str) -> Words:
    return tuple(WORD.findall(text.lower()))
