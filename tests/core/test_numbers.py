import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.content.lines import read_lines
from game.core.content.numbers import number_words
from game.core.content.phrases import duration, joined, line

WORDS = read_lines("numbers")
UNITS = "zero one two three four five six seven eight nine"
TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
ENGLISH = dict(zip(f"{UNITS} {TEENS} {TENS}".split(), [*range(20), *range(20, 100, 10)], strict=True))
DIGITS = {digit: n for n, digit in enumerate("零一二三四五六七八九")} | {"两": 2}


def spoken(number, lang, ordinal=False):
    return [WORDS[word].text(lang) for word in number_words(number, lang, ordinal)]


def understood(words, digits, small, large):
    """What a listener makes of the words, worked out apart from the code that spells them."""
    total = group = last = 0
    for word in words:
        if word in digits:
            last += digits[word]
        elif word in small:
            group, last = group + (last or 1) * small[word], 0
        else:
            total, group, last = total + (group + last) * large[word], 0, 0
    return total + group + last


@given(st.integers(0, 10**9) | st.integers(0, 30_000))
def test_every_number_is_spoken_exactly(number):
    english = " ".join(spoken(number, "en")).replace("-", " ").split()
    assert (
        understood(english, ENGLISH, {"hundred": 100}, {"thousand": 1000, "million": 10**6, "billion": 10**9})
        == number
    )
    chinese = "".join(spoken(number, "zh"))
    assert (
        understood(chinese, DIGITS, {"十": 10, "百": 100, "千": 1000}, {"万": 10**4, "亿": 10**8}) == number
    )


@pytest.mark.parametrize(
    ("number", "words"),
    [
        (2, "两"),
        (12, "十二"),
        (110, "一百 一十"),
        (202, "两百 零 二"),
        (2020, "两千 零 二十"),
        (20_000, "两 万"),
        (120_000, "十二 万"),
    ],
)
def test_chinese_numbers_are_natural(number, words):
    assert spoken(number, "zh") == words.split()


def test_the_second_of_something_is_not_two_of_it(play):
    book = play(lang="zh").director.session.book
    clips = book.utter(joined(line("arrows.level.name", n=2), line("lobby.games.count", n=2))).clips
    assert [clip.stem for clip in clips if "numbers" in clip.stem] == [
        "numbers_word_n2",
        "numbers_word_extra1",
    ]


@pytest.mark.parametrize(
    ("seconds", "english", "chinese"),
    [
        (0.4, "0 seconds", "0秒"),
        (1, "1 second", "1秒"),
        (60, "1 minute", "1分钟"),
        (61, "1 minute 1 second", "1分1秒"),
        (125.9, "2 minutes 5 seconds", "2分5秒"),
    ],
)
def test_durations(play, seconds, english, chinese):
    assert [play(lang=lang).director.session.book.text(duration(seconds)) for lang in ("en", "zh")] == [
        english,
        chinese,
    ]
