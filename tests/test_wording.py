"""Sentences that are put together from parts still read as somebody would write and say them."""

import re

import pytest

STRAIGHT_IN = "tutorials=false"
STOP_IN_MID_SENTENCE = re.compile(r"[.!?。！？][,.，。]")


@pytest.mark.parametrize("lang", ["zh", "en"])
def test_no_item_of_a_list_has_a_full_stop_in_its_middle(play, lang):
    player = play("match3", STRAIGHT_IN, lang=lang)
    browse = ["down", "listen"] * 12
    for opening in (["point records"], ["menu", "double"], ["menu", "menu"]):
        assert player.do("listen", *opening, "listen", *browse).starting("common.menu")
    assert [text for text in player.heard.texts if STOP_IN_MID_SENTENCE.search(text)] == []


def test_in_chinese_escape_is_not_called_the_quit_key(play):
    said = "".join(play("match3", STRAIGHT_IN, lang="zh").do("listen", "help", "listen").texts)
    assert "按Esc键打开菜单" in said and "退出键" not in said


@pytest.mark.parametrize(
    ("game", "commands", "natural", "stiff"),
    [
        ("match3", ["help"], "想往哪边换，就往哪边走", "给一个方向"),
        ("match3", ["next", "tap"], "得10分", "加10"),
        ("runner", ["right", "down", "double"], "按左右方向键", "或者按向右键"),
        ("arrows", ["up", "listen", "right"], "前面是空的", "没有阻挡"),
    ],
)
def test_chinese_prompts_are_not_english_word_for_word(play, game, commands, natural, stiff):
    player = play(game, lang="zh")
    player.do("point double", "listen")
    if game != "match3":
        player = play(game, lang="zh")
    said = "".join(player.do("listen", *commands, "listen").texts)
    assert natural in said and stiff not in said
