"""Chinese text to pinyin as it is spoken.

misaki's front end for this model looks each word up and stops there: no tone changes between words, and a
lone polyphone always gets its first reading. So the readings are settled here, and misaki only spells them.
"""

import logging
import re
from functools import cache

import jieba
import jieba.posseg
from misaki.tone_sandhi import ToneSandhi
from pypinyin import Style, lazy_pinyin, load_phrases_dict
from pypinyin_dict.phrase_pinyin_data import cc_cedict

NUMERALS = "零一二两三四五六七八九十百千万亿"
DIGITS = "零一二三四五六七八九"
# The first pattern that matches at a character gives its reading, whatever the dictionary says.
READINGS = [
    (rf"(?<=[{NUMERALS}几每这那哪整换本])行(?![动为李走驶人])|行(?=和列|列)", "hang2"),
    (rf"(?<=[{NUMERALS}几每这那哪半])只(?![是有能要会剩好])", "zhi1"),
    (r"(?<=[得不])了(?=[，。！？]|$)(?<![记觉晓懂舍值]得了)(?<![，。]不了)(?<!^不了)", "liao3"),
    (r"(?<=[睡找够猜])着(?=了)|(?<=[睡找够猜][不得])着", "zhao2"),
    (r"重(?=[来新复听试玩播放开启置做写打拨说读录学])", "chong2"),
    (r"还(?=[给钱款债清]|[了你我他她]?[，。！？]|[你我他她]?$)(?<![我你他她，。]还)(?<!^还)", "huan2"),
    (r"(?<=[音语声腔单色])调", "diao4"),
    (r"调(?=[高低大小快慢到成亮暗整节])", "tiao2"),
    (r"(?<![分次步点人字岁])数(?=[到着了过一数])|(?<=数一)数", "shu3"),
    (r"(?<=[击命打猜选射说])中(?![文间心央午])", "zhong4"),
    (r"(?<=[的个])地(?=[上下里])", "di4"),
    (r"(?<=[擦晾吹晒烘拧])干|干(?=了[，。]|透)", "gan1"),
    (r"长(?=[得大出满])", "zhang3"),
    (r"弹(?=[开回出起琴])", "tan2"),
    (r"空(?=格|位|出)|(?<=[有没抽])空(?![气调间])", "kong4"),
    (r"(?<=[举穿闭睁拿提带戴拉握看听])着", "zhe5"),
    (r"(?<=[想查用过跑走听看做说写睡吃来找])得(?![意罪知])", "de5"),
    (r"差(?![别距异错值])(?<![出误时偏温]差)", "cha4"),
    ("谁", "shei2"),
    ("嗯", "en4"),
    ("[哦噢]", "ou4"),
    ("[诶欸]", "ei2"),
]
ALONE = {"长": "chang2", "教": "jiao1", "地": "di4", "得": "de5", "着": "zhe5", "切": "qie1"}
FULL_ER = ("女儿", "婴儿", "孤儿", "幼儿", "男儿", "胎儿")


@cache
def light_words() -> set[str]:
    """Words whose last syllable has no tone. Loads the dictionaries too."""
    jieba.setLogLevel(logging.WARNING)
    cc_cedict.load()
    load_phrases_dict({"都会": [["dōu"], ["huì"]], "都还": [["dōu"], ["hái"]], "的话": [["de"], ["huà"]]})
    return set(ToneSandhi().must_neural_tone_words)


def toned(syllable: str, tone: int) -> str:
    return f"{syllable[:-1]}{tone}"


def look_up(word: str, kind: str, before: str, kind_before: str, kind_after: str) -> list[str]:
    if word == "得" and (not kind_before or before[-1] in "我你您他她它们咱还就也总都可这那天人先"):
        return ["dei3"]
    if word == "地" and kind_after[:1] in ("v", "p", "d") and before not in "的了块在拖扫一满":
        return ["de5"]
    if word in ALONE:
        return [ALONE[word]]
    syllables: list[str] = lazy_pinyin(word, Style.TONE3, neutral_tone_with_five=True)
    suffix = len(word) > 1 and (word[-1] == "们" or (word[-1] == "地" and kind in ("z", "d", "ad")))
    if suffix or word in light_words() or (word[-1] == "儿" and not word.endswith(FULL_ER)):
        syllables[-1] = "de5" if word[-1] == "地" else toned(syllables[-1], 5)
    return syllables


def tone_of_yi(before: str, after: str, next_tone: str) -> int:
    """一 keeps its first tone in a number, a date, an ordinal and at the end of a word."""
    if not after or ((before[-1:] or "?") in "第初周期唯统之万十零" + DIGITS and after[0] not in "百千"):
        return 1
    if after[0] in DIGITS + "十月号楼层点" and not after.startswith(("点点", "点儿", "点也", "点都")):
        return 1 if after[0] not in "点层" or after[1:2] in tuple(NUMERALS + "半钟整") else 4
    return 2 if next_tone == "4" or after[0] == "个" else 4


def pinyin(run: str) -> list[list[str]]:
    """The syllables of each word in an unbroken run of Chinese characters, such as [["ni2", "hao3"]]."""
    light_words()
    words, kinds = zip(*map(tuple, jieba.posseg.lcut(run)), strict=True)
    around = zip(words, kinds, ("?", *words), ("", *kinds), (*kinds[1:], ""), strict=False)
    said = [syllable for word in around for syllable in look_up(*word)]
    for pattern, reading in reversed(READINGS):
        for match in re.finditer(pattern, run):
            said[match.start()] = reading
    written = said.copy()
    for at, char in enumerate(run):
        next_tone = "".join(written[at + 1 : at + 2])[-1:]
        if char == "一":
            said[at] = f"yi{tone_of_yi(run[:at], run[at + 1 :], next_tone)}"
        elif char == "不" and said[at] != "bu5":
            said[at] = "bu2" if next_tone == "4" else "bu4"
    starts = [sum(map(len, words[:count])) for count in range(len(words) + 1)]
    # A third tone rises before another: inside words first, then between them.
    inside = [at for at in range(1, len(run)) if at not in starts]
    for at in inside + starts[1:-1]:
        if said[at - 1][-1] == said[at][-1] == "3":
            said[at - 1] = toned(said[at - 1], 2)
    return [said[start : start + len(word)] for start, word in zip(starts, words, strict=False)]
