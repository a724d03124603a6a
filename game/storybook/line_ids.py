"""A line's id comes from its words, not its position, so adding a line renames no other."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from string import digits

from game.core.content.library import Pack
from game.core.content.lines import LANGS, Text
from game.core.content.manifest import checksum


class LineIds:
    """A line that has been baked keeps its clip's number for as long as one language's words stand."""

    def __init__(self, story_id: str) -> None:
        self._story_id, pack = story_id, Pack(story_id)
        self._baked = defaultdict[tuple[str, int], list[str]](list)  # by a clip's stem and its words
        for lang in LANGS:
            for clip, voice in pack.voices(lang).items():
                if (stem := clip.rstrip(digits)) != clip:
                    self._baked[stem, voice.words].append(clip.removeprefix(stem))

    def of(self, scene: str, kind: str, texts: Iterable[Text]) -> Iterator[str]:
        """`<story>.<scene>.<kind><number>` for each of a run of beats, or "" for one with no words."""
        stem, taken, repeats = f"{self._story_id}_{scene}_{kind}", set[str](), Counter[str]()
        for text in texts:
            if not (words := text.text("zh")):
                yield ""
                continue
            baked = (self._baked.get((stem, checksum(each)), ()) for each in (text.zh, text.en))
            number = next((n for each in baked for n in sorted(each, key=int) if n not in taken), "")
            while not number or number in taken:
                own = f"{checksum(words) % 10**8:08}"
                number = f"{own}{repeats[own] or ''}"
                repeats[own] += 1
            taken.add(number)
            yield f"{self._story_id}.{scene}.{kind}{number}"
