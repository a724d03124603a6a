"""Numbers as the words that have clips."""

import re
from collections.abc import Callable
from functools import cache

from game.core.content.lines import Lang, read_lines


def number_words(number: int, lang: Lang, ordinal: bool = False) -> list[str]:
    """The ids of the lines that say `number`, in order."""
    spell, words, ids = _speller(lang)
    text = spell(number)
    if lang == "zh":
        text = text.replace("〇", "零")
        if not ordinal:
            # Two of something is 两, and so is a 2 that alone counts hundreds, thousands or more.
            text = re.sub(r"^二$|二(?=[百千])|(?<![十零])二(?=[万亿])", "两", text)
        else:
            text = re.sub(r"二(?=[百千])", "两", text)
    return [ids[word] for word in words.findall(text)]


@cache
def _speller(lang: Lang) -> tuple[Callable[[int], str], re.Pattern[str], dict[str, str]]:
    from unicode_rbnf import RbnfEngine  # here, as the first sound must not wait for it

    engine = RbnfEngine.for_language(lang)
    ids = {line.text(lang): line_id for line_id, line in read_lines("numbers").items()}
    longest_first = "|".join(sorted(ids, key=len, reverse=True))
    return lambda number: engine.format_number(number).text, re.compile(longest_first), ids
