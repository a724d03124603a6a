"""mangyou.exe and the stand-in NVDA."""

import re
import time
import tomllib

import pytest

from tests.player import CARDS
from tests.wine.machine import soon

pytestmark = [pytest.mark.wine, pytest.mark.realtime]

READER = "--set=speech.reader=true"
DOWN, UP, LEFT, RIGHT, SPACE, ENTER, F6 = 0x28, 0x26, 0x25, 0x27, 0x20, 0x0D, 0x75
SCAN = {DOWN: 0x50, UP: 0x48, LEFT: 0x4B, RIGHT: 0x4D, SPACE: 0x39, ENTER: 0x1C, F6: 0x40}
TAB, SHIFT, ALT, END, KEYPAD_8 = 0x09, 0x10, 0x12, 0x23, 0x68
# Where each leaves the lobby's cursor.
KEYSTROKES = [
    (2, ("key", DOWN, SCAN[DOWN])),
    (3, ("key", DOWN, 0)),
    (4, ("key", SPACE, 0)),
    (3, ("key", UP, 0)),
    (4, ("key", SPACE, SCAN[SPACE])),
    (5, *[("move", DOWN, 0, True)] * 5, ("move", DOWN, 0, False)),  # held, and repeating
    (4, ("move", SHIFT, 0, True), ("key", TAB, 0), ("move", SHIFT, 0, False)),
    (5, ("move", ALT, 0, True), ("key", UP, 0), ("move", ALT, 0, False), ("key", TAB, 0)),
    (6, ("key", DOWN, SCAN[DOWN], True)),  # the number pad, with Num Lock off
    (5, ("key", KEYPAD_8, SCAN[UP])),  # and on
    (6, ("key", DOWN, 0x45)),  # another key's scan code
    (CARDS, ("key", END, 0)),
]
STORY = """title = { zh = "敲门" }
[scenes.door]
beats = [{ zh = "半夜有人敲门。" }]
next = "end"
tap = { zh = "开门。" }
[endings.open]
zh = "开了"
"""


def press_until(hands, key, check, what):
    """For a key that may be pressed any number of times."""

    def pressed():
        hands("key", key, SCAN[key])
        time.sleep(0.7)  # or each press might cut off the answer to the last
        return check()

    return soon(pressed, what)


def places(nvda):
    """Where in the lobby the reader was told that we are, each time."""
    return [int(place) for line in nvda.asked("speak") for place in re.findall(rf"(\d+) of {CARDS}", line)]


def test_menus_are_spoken_and_brailled_and_each_key_is_one_step_with_or_without_a_scan_code(
    window, nvda, hands
):
    nvda.start()
    with window("--lang=en", READER):
        soon(lambda: places(nvda), "the lobby")
        for count, (place, *calls) in enumerate(KEYSTROKES, 2):
            for call in calls:
                hands(*call)
            soon(lambda count=count: len(places(nvda)) >= count, f"an answer to {calls}")
            assert places(nvda)[count - 1 :] == [place], calls
        soon(lambda: nvda.asked("braille") == nvda.asked("speak"), "the same in braille")


def test_a_players_own_story_is_read_out_in_chinese(window, nvda, home):
    (home / "stories").mkdir(parents=True)
    (home / "stories/敲门.toml").write_text(STORY, "utf-8")
    nvda.start()
    with window("敲门", "--lang=zh", "--set=tutorials=false"):
        soon(lambda: nvda.hears("半夜有人敲门。") and nvda.hears("半夜有人敲门。", "braille"), "the story")


def test_a_missing_reader_is_logged_once_and_picked_up_when_it_starts_and_restarts(window, nvda, hands, home):
    log = home / "errors.log"
    with window("--lang=en", READER):
        soon(log.exists, "the log")
        for _ in range(2):
            nvda.start()
            before = len(nvda.asked("speak"))
            press_until(hands, DOWN, lambda before=before: len(nvda.asked("speak")) > before, "the reader")
            nvda.stop()
    assert log.read_text("utf-8").count("LookupError: no screen reader") == 1


def test_the_first_launch_offers_the_reader_that_is_running(window, nvda, hands, home):
    nvda.start()
    with window():
        # English, the first way to play, my screen reader, the left ear and the right ear.
        for key in (RIGHT, ENTER, LEFT, LEFT, RIGHT):
            hands("key", key, SCAN[key])
        soon(lambda: places(nvda), "the lobby")
    assert tomllib.loads((home / "settings.toml").read_text("utf-8"))["speech"]["reader"]
