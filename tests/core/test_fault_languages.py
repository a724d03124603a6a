"""A fault in an edited file is told in the player's language: file, key and cause."""

import re

import pytest

from game import assets
from game.core.base.causes import CAUSES, TYPES
from game.studio import font

HANZI = re.compile(r"[\u3400-\u9fff]")
FAULTS = {
    "settings.toml": [
        ("speech.rate = 9", "speech.rate：不能大于 3.0"),
        ("speech.rate = 0", "speech.rate：不能小于 0.75"),
        ("volume.speech = 0", "volume.speech：不能小于 0.2"),
        ('speech.rate = "2"', "speech.rate：应该是数字，却写成了带引号的文字"),
        ("tutorials = 1", "tutorials：应该是开关值（true 或 false），却写成了整数"),
        ('view = "flat"', "view：不能写 'flat'，可以选 dark、3d"),
        ("speach.rate = 2", "speach.rate：没有这项设置，是不是想写 speech.rate"),
        ("tutorials = False", "第 1 行：值的写法不对"),
        ("speech.rate = 1,5", "多余的内容：speech.rate = 1,5"),
        ("speech.rate: 2", "缺少等号"),
        ('view = "3d\n', "缺少结尾的引号"),
        ("view = '3d", "缺少结尾的引号"),
        ("[speech", "缺少右方括号"),
        ("[a]\n[a]", "第 2 行：这个名字前面已经写过了"),
        ("tutorials = true\ntutorials = true", "已经写过了"),
        ("view = “3d”", '“ 要改成半角的 "'),
        ("speech.rate = ２", "全角数字"),
        ("speech.rate =\u00a02", "空格"),
        ("```", "读不懂"),
        ("# 设置".encode("gbk"), "UTF-8"),
    ],
    "keys.toml": [
        ('keyboard.tap = "j"', "keyboard.tap：应该是方括号里的列表"),
        ('keyboard.tap = ["j" "k"]', "缺少逗号"),
        ('keyboard.menu = ["Esc"]', "keyboard.menu：没有叫 esc 的按键，是不是想写 escape"),
        ("keyboard.menu = []", "keyboard.menu 至少要有一个按键"),
        ('keyboard.tap = ["enter"]', "enter 同时分给了 tap 和 double"),
        ('keyboard.jump = ["j"]', "没有叫 jump 的动作"),
        ('keybord.tap = ["j"]', "没有叫 keybord 的设备"),
    ],
    "numbers.toml": [
        ("meteors.lives = 2.5", "meteors.lives：lives：应该是整数，却写成了小数"),
        ("meteors.lifes = 4", "没有叫 meteors.lifes 的数值"),
        ("pong.lives = 4", "没有叫 pong.lives 的数值"),
        ("meteors.grades = [1]", "应该有 3 项，却写了 1 项"),
        ("runner.gap.least = 0.1", "gap.least (0.1) 必须大于 window"),
        ("runner.gap.first = 0.1", "gap.first (0.1) 不能小于 gap.least"),
        ("runner.lesson.approach = 0.1", "都必须大于 window"),
        ("runner.stream.odds = {drop=0, star=0, shield=0, magnet=0, heart=0}", "几率"),
        ("arrows.daily.arrows = 1", "arrows 不能小于 waves"),
        ("arrows.grades.dark = [3, 2, 1]", "从小到大"),
        ("arrows.authored = []\narrows.generated = []", "一关也没有"),
        ("arrows.authored = [['>']]", "正方形"),
        ("arrows.authored = [['>x', '..']]", "只能用"),
        ("arrows.authored = [['..', '..']]", "没有箭头"),
        ("arrows.authored = [['><', '..']]", "第 1 关无解"),
    ],
}


def told(player):
    player.do("listen")
    return [event["text"] for event in player.heard.of("say") if event["speaker"] == "system"]


@pytest.mark.parametrize(("name", "text", "chinese"), [(n, *row) for n in FAULTS for row in FAULTS[n]])
def test_each_player_is_told_in_their_own_language(play, tmp_path, capsys, name, text, chinese):
    (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    (message,) = told(play(lang="zh"))
    assert message.startswith(f"{name}：") and chinese in message
    assert capsys.readouterr().err == f"mangyou: {message}\n"
    (message,) = told(play(lang="en"))
    assert message.startswith(f"{name}: ") and not HANZI.search(message)


@pytest.mark.parametrize("text", ["lang = “en”", 'lang = "english"'])
def test_a_fault_in_the_language_itself_is_told_in_both_and_the_language_is_asked(play, tmp_path, text):
    (tmp_path / "settings.toml").write_text(text, "utf-8")
    player = play(lang=None)
    assert [bool(HANZI.search(message)) for message in told(player)] == [True, False]
    assert "lobby.language.ask" in player.heard.said


def test_the_font_can_show_every_message():
    sources = (path.read_text("utf-8") for path in (assets.ROOT / "game").rglob("*.py"))
    wording = "".join([*CAUSES.values(), *TYPES.values(), *(text for text in sources if "Message(" in text)])
    assert set(filter(str.isprintable, wording)) <= font.baked()
