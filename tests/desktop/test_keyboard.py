"""Keystrokes, as the events that Panda3D 1.10's source gives for them on each system."""

from types import SimpleNamespace

import pytest

from game.desktop.buttons import Buttons
from game.desktop.keyboard import DOWN, RAW_DOWN, RAW_UP, UP, Keyboard
from tests.player import CARDS, Heard

SIDES = {"lshift": "shift", "lcontrol": "control", "lalt": "alt"}


class Typist:
    def __init__(self, player, system):
        self.player, self._system, self._pending = player, system, []
        self.buttons = Buttons(player.director)
        self._keyboard = Keyboard(self.buttons, windows=system == "windows")

    def move(self, down, name, raw=None):
        """`raw` is "" for a key with no scan code."""
        kind, raw = DOWN if down else UP, name if raw is None else raw
        cooked = [(kind, each) for each in (SIDES.get(name), name) if each]
        raws = [(RAW_DOWN if down else RAW_UP, raw)] if raw else []
        if self._system == "windows":  # where Alt has no cooked side
            self._pending += [cooked[0], *raws, *(cooked[1:] if name != "lalt" else ())]
        else:
            self._pending += cooked + raws if self._system == "macos" and name in SIDES else raws + cooked
        return self

    def tap(self, name, raw=None):
        return self.move(True, name, raw).move(False, name, raw)

    def poll(self):
        events = [
            SimpleNamespace(type=kind, button=SimpleNamespace(name=name)) for kind, name in self._pending
        ]
        self._pending, start = [], len(self.player.events)
        self._keyboard.read(events)
        self.player.do("wait 0.01")
        return Heard(self.player.events[start:])

    def cooked(self, kind, *names):
        self._pending += [(kind, name) for name in names]
        return self


@pytest.fixture(params=["windows", "x11", "macos"])
def typist(request, play):
    player = play()
    player.do("listen")
    return Typist(player, request.param)


def places(heard):
    return [int(text.split()[-3]) for text in heard.texts if text.endswith(f" of {CARDS}")]


def test_each_keystroke_is_one_step_with_or_without_a_scan_code_even_in_one_poll(typist):
    typist.tap("arrow_down").tap("arrow_down", "").tap("space", "").move(True, "space")
    assert places(typist.move(True, "arrow_up", "").poll()) == [2, 3, 4, 5, 4]


@pytest.mark.parametrize("raw", [None, ""])
def test_a_key_that_repeats_is_one_step(typist, raw):
    assert places(typist.move(True, "arrow_down", raw).poll()) == [2]
    assert not places(typist.cooked(DOWN, "arrow_down", "arrow_down").poll())
    assert places(typist.move(False, "arrow_down", raw).tap("arrow_down", raw).poll()) == [3]


def test_a_named_key_with_a_made_up_scan_code_means_what_it_says(play):
    assert places(Typist(play(), "windows").tap("arrow_down", "num_lock").tap("space", "a").poll()) == [2, 3]


@pytest.mark.parametrize("raw", [None, ""])
def test_shift_tab_goes_back_and_alt_tab_does_nothing(typist, raw):
    assert not typist.move(True, "lalt", raw).tap("tab", raw).move(False, "lalt", raw).poll().sounds
    assert places(typist.move(True, "lshift", raw).tap("tab", raw).move(False, "lshift", raw).poll()) == [
        CARDS
    ]
    assert places(typist.tap("tab", raw).poll()) == [1]


def test_no_key_sticks_when_its_release_goes_to_another_program(typist):
    """Panda3D then ends the cooked events, and not the raw ones."""
    typist.move(True, "arrow_down").move(True, "lshift").move(True, "lalt").poll()
    typist.cooked(UP, "alt", "lalt", "shift", "lshift", "arrow_down").poll()
    assert places(typist.tap("arrow_down").tap("tab").poll()) == [3, 4]


@pytest.mark.parametrize("num_lock", [False, True])
def test_the_number_pad_has_arrows_and_jumps(typist, num_lock):
    pad = {"2": "arrow_down", "6": "arrow_right", "8": "arrow_up", "4": "arrow_left"}
    pad |= {"3": "page_down", "9": "page_up", "1": "end", "7": "home"}
    for digit, name in pad.items():
        typist.tap(digit if num_lock else name, digit)
    assert places(typist.poll()) == [2, 3, 2, 1, 6, 1, CARDS, 1]


def test_a_key_of_the_players_own_keeps_its_action(play, tmp_path):
    (tmp_path / "keys.toml").write_text('[keyboard]\nup = ["page_down", "2", "q"]\n')
    for system in ("windows", "x11"):
        typist = Typist(play(), system).tap("page_down").tap("arrow_down", "2")
        typist.tap("a", "q")  # a French keyboard
        assert places(typist.poll()) == [CARDS, CARDS - 1, CARDS - 2]


def test_any_other_key_is_answered_once_but_a_modifier_is_not(typist):
    for name in ("j", ";", "f9", "5"):
        assert typist.tap(name).poll().sounds == ["ui.invalid"]
    for name in ("lshift", "lalt", "caps_lock", "insert"):
        assert not typist.tap(name).poll().sounds


@pytest.mark.parametrize("raw", [None, ""])
def test_a_tap_of_control_stops_speech(typist, raw):
    typist.tap("f1").poll()
    assert not typist.player.director.ready
    typist.tap("lcontrol", raw).poll()
    assert typist.player.director.ready


def test_control_held_as_the_focus_arrives_does_not_hurry_for_ever(typist):
    def pace():
        return typist.tap("f1").poll().of("say")[0]["seconds"]

    usual = pace()
    typist.move(True, "lcontrol").poll()
    assert pace() < usual
    typist.buttons.let_go()
    typist.move(False, "lcontrol").poll()
    assert pace() == usual
