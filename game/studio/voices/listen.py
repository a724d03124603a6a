"""The recogniser's check of the baked clips."""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import cn2an
import jiwer
import numpy as np
import soundfile
from pypinyin import Style, lazy_pinyin
from tqdm import tqdm
from unicode_rbnf import RbnfEngine

from game.core.base.faults import BadInput
from game.core.base.files import write_atomically
from game.core.content.lines import LANGS, Lang
from game.studio.jobs import digest
from game.studio.voices import Shelf
from game.studio.voices.audio import RATE, Samples, silence
from game.studio.voices.cast import read_cast
from game.studio.voices.recogniser import WINDOW, transcribe
from game.studio.voices.script import sources
from game.studio.voices.takes import CACHE, Clip, clips_in

GOAL = 0.03
GAP = 0.6  # seconds between the clips that share a window
PACK = 14  # clips at most: longer lists send the recogniser into loops
ENGLISH = RbnfEngine.for_language("en")
# Spellings that sound the same, which a recogniser can't be expected to tell apart.
SAME = {"to": "two", "too": "two", "for": "four", "won": "one", "write": "right", "ate": "eight",
        "mr": "mister", "mrs": "missus", "ok": "okay", "mom": "mum", "grey": "gray"}  # fmt: skip


def units(text: str, lang: Lang, tones: bool) -> list[str]:
    """Words or syllables, with digits spelt out."""
    if lang == "en":
        text = re.sub(r"(?<=\d),(?=\d{3})|['’]", "", text.lower())
        text = re.sub(r"\d+", lambda digits: f" {ENGLISH.format_number(int(digits[0])).text} ", text)
        return [SAME.get(word, word) for word in re.findall("[a-z]+", text)]
    text = re.sub(r"\d+", lambda digits: cn2an.an2cn(digits[0][:12]), text.lower())
    text = re.sub("两(?=[百千万])", "二", text)
    runs = re.findall(r"[\u4e00-\u9fff]+|[a-z]+", text)
    said = (syllable for run in runs for syllable in lazy_pinyin(run, Style.TONE3 if tones else Style.NORMAL))
    return [
        re.sub(r"^(yi|bu)[24]$", lambda m: "yi1" if m[1] == "yi" else "bu4", syllable) for syllable in said
    ]


@dataclass
class Check:
    clip: Clip
    file: Path

    def units(self, text: str) -> list[str]:
        return units(text, self.clip.take.lang, self.clip.take.single)

    @property
    def expected(self) -> list[str]:
        return self.units(self.clip.text)

    @property
    def transcript(self) -> Path:
        return CACHE / "heard" / f"{digest(self.clip.digest, self.clip.text)}.txt"

    def samples(self) -> Samples:
        return np.concatenate([silence(GAP), soundfile.read(self.file)[0]])

    def errors(self, heard: Sequence[str]) -> int:
        """Against the text or its respelling, whichever is nearer."""
        texts = self.expected, self.units(self.clip.take.text)
        counts = (jiwer.process_words(" ".join(text), " ".join(heard)) for text in texts if text)
        return int(min(count.substitutions + count.deletions + count.insertions for count in counts))


def packs(checks: Sequence[Check]) -> Iterator[list[Check]]:
    pack: list[Check] = []
    seconds = 0.0
    for check in checks:
        length = soundfile.info(check.file).duration + GAP
        if pack and (seconds + length > WINDOW - 2 or len(pack) == PACK):
            yield pack
            pack, seconds = [], 0.0
        pack.append(check)
        seconds += length
    yield from filter(None, [pack])


def hear(pack: Sequence[Check]) -> list[list[str]]:
    """Recognise the clips in one window, and share out what was heard by aligning it with their texts."""
    samples = np.concatenate([check.samples() for check in pack])
    window = min(max(len(samples) // RATE + 3, 8), WINDOW)
    owners = [index for index, check in enumerate(pack) for _ in check.expected]
    heard = pack[0].units(transcribe(samples, pack[0].clip.take.lang, window))
    if len(heard) >= 2 * len(owners) and window < WINDOW:  # a shortened window can make it repeat itself
        heard = pack[0].units(transcribe(samples, pack[0].clip.take.lang))
    expected = " ".join(unit for check in pack for unit in check.expected)
    shares: list[list[str]] = [[] for _ in pack]
    for chunk in jiwer.process_words(expected, " ".join(heard)).alignments[0]:
        for step, unit in enumerate(heard[chunk.hyp_start_idx : chunk.hyp_end_idx]):
            place = chunk.ref_start_idx + (step if chunk.type != "insert" else -1)
            shares[owners[max(place, 0)]].append(unit)
    return shares


def transcribe_all(checks: Sequence[Check]) -> None:
    unheard = [check for check in checks if not check.transcript.exists()]
    random.Random(0).shuffle(unheard)  # or the recogniser could count its way through the numbers
    for pack in tqdm(list(packs(unheard)), unit="window", leave=False):
        for check, heard in zip(pack, hear(pack), strict=True):
            # In a list, the recogniser drops words and runs numbers together ("twenty, three"), so a word
            # that failed there is judged alone. So is a sentence that it mostly lost.
            if check.errors(heard) > (0 if check.clip.take.single else len(check.expected) / 2):
                (heard,) = hear([check])
            write_atomically(check.transcript, " ".join(heard).encode())


def chosen(groups: Sequence[str], lang: Lang) -> Iterator[Check]:
    """Every shout and word, and a tenth of the rest, drawn by text so that edits leave the draw alone."""
    cast = read_cast()
    for source in sources(groups):
        shelf = Shelf(lang, source.stem)
        for clip in clips_in(source, lang, cast):
            if clip.take.single or random.Random(clip.text).random() < 0.1:
                if not shelf.holds(clip):
                    raise BadInput(f"{lang}/{clip.name} is missing or stale: bake {source.stem} first")
                yield Check(clip, shelf.file(clip.name))


def listen(groups: Sequence[str]) -> bool:
    """Print each failure and the error rates, and say whether they meet the goal."""
    passed = True
    for lang in LANGS:
        everything = [check for check in chosen(groups, lang) if check.expected]
        for kind, styles in {
            "shouts": ["shout"],
            "words": ["word"],
            "sentences": ["sentence", "acted"],
        }.items():
            if not (checks := [check for check in everything if check.clip.take.style in styles]):
                continue
            transcribe_all(checks)
            wrong, total = 0, sum(len(check.expected) for check in checks)
            for check in checks:
                heard = check.transcript.read_text(encoding="utf-8")
                if errors := check.errors(heard.split()):
                    wrong += errors
                    print(f"  {lang}/{check.clip.name} ({check.clip.who}): {check.clip.text} -> {heard}")
            print(f"{lang} {kind}: {wrong} of {total} wrong ({wrong / total:.1%}) in {len(checks)} clips")
            passed &= wrong <= (0 if kind == "shouts" else GOAL * total)
    return passed
