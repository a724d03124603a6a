"""Text to the phonemes that Kokoro reads."""

import re
from functools import cache

import cn2an
from misaki.espeak import EspeakFallback
from misaki.token import MToken
from misaki.zh import ZHG2P

from game.core.content.lines import Lang
from game.studio.voices.kokoro import vocabulary
from game.studio.voices.mandarin import pinyin

# Words that espeak would get badly wrong.
RESPELT = {"Xia": "Sheeah", "Shyah": "Sheeah", "Tyen": "Tian", "Xiao": "Shao", "Ge": "Guh", "Zhou": "Joe"}
RESPELT |= {"Mangyou": "Mahng-yo", "Mm": "Hum", "Hmm": "Hum"}


@cache
def espeak(british: bool) -> EspeakFallback:
    return EspeakFallback(british)


def english(text: str, british: bool = False) -> str:
    text = re.sub(r"\b(Mr|Mrs|Ms|Dr)\.", r"\1", text.replace("’", "'").replace("...", "…"))
    text = re.sub(r"\w+", lambda word: RESPELT.get(word[0], word[0]), text)
    spelt: str = espeak(british)(MToken(text, "", ""))[0] or ""
    return re.sub(r"(?<!\S)I", "ˌI", spelt)  # with no stress, the model swallows the word "I"


def chinese(text: str) -> str:
    def spell(run: re.Match[str]) -> str:
        if run[0].isascii():
            return f" {english(run[0])} "
        return " ".join("".join(map(ZHG2P.py2ipa, word)) for word in pinyin(run[0]))

    text = ZHG2P.map_punctuation(cn2an.transform(text, "an2cn"))
    return re.sub(r"[\u4e00-\u9fff]+|[A-Za-z]+", spell, re.sub(r"([…—])+", r"\1 ", text))


def phonemes(text: str, lang: Lang, british: bool = False) -> str:
    spelt = chinese(text) if lang == "zh" else english(text, british)
    return " ".join("".join(filter(vocabulary().__contains__, spelt)).split())
