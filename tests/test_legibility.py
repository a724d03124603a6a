"""Every game's text can be read against what is really drawn behind it."""

import pytest

from game.drawing.widgets import MUTED, Label
from tests.eyes import contrasts, film
from tests.frenzies import FIVE, FRENZIES

SHOWN = "view='3d'"
LARGE = ("picture.contrast=true", "picture.caption_size=2")


def faint(screen):
    return [(ratio, text) for ratio, text in contrasts(screen) if ratio < 4.5]


def test_the_measure_sees_what_is_behind_a_text(play, watch):
    screen = watch(play("runner", SHOWN))
    Label(screen.view.hud, "On the sky", y=0.9, tint=MUTED)
    assert [text for _, text in faint(screen)] == ["On the sky"]


@pytest.mark.parametrize(
    "name",
    [
        "ace, all hits",
        "fastest run, all hits",
        "descent 14",
        "cascades",
        "quest rainbow",
        "houzhen played",
        "arrows blocked",
        "puzzle undone",
        "yinian skipped",
    ],
)
def test_in_the_busiest_play(play, watch, name):
    found = []

    def roll(player):
        screen = watch(player, (854, 480))
        film(player, 2.5, lambda: found.extend(contrasts(screen)))

    FRENZIES[name](lambda game, *changes, **where: play(game, SHOWN, *changes, **where), roll, 4)
    assert min(found)[0] >= 4.5, min(found)


@pytest.mark.parametrize("game", FIVE)
@pytest.mark.parametrize(("size", "lang", "changes"), [((480, 854), "zh", ()), ((854, 480), "en", LARGE)])
def test_in_a_lesson(play, watch, game, size, lang, changes):
    player = play(game, SHOWN, *changes, lang=lang)
    screen = watch(player, size)
    for _ in range(3):
        player.do("wait 4")
        assert not faint(screen)
        assert min(label.get_sz(screen.window.flat) for label in screen.labels()) * 240 >= 11.5  # pixels


def test_no_chinese_line_begins_with_a_closing_mark(play, watch):
    screen = watch(play(None, SHOWN))
    for count in range(5, 15):
        label = Label(screen.window.flat, "字" * count + "，字字。", size=0.1, width=1)
        assert not {row[0] for row in label.node.node().get_wordwrapped_wtext().split("\n")} & set("，。")
