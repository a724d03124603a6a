"""Keys and gamepads, from Panda3D's names for their buttons."""

from functools import partial

import pytest
from panda3d.core import InputDevice

from game.core.base.actions import GESTURES
from game.desktop import gamepads
from game.desktop.buttons import Buttons
from game.desktop.gamepads import Gamepads, rumbles
from tests.pad import Pad

X, Y = InputDevice.Axis.left_x, InputDevice.Axis.left_y


def gestures(player):
    return [event["id"] for event in player.heard.of("rumble")]


def test_a_held_key_is_one_action(play):
    player = play()
    buttons = Buttons(player.director)
    for _ in range(60):
        buttons.change("keyboard", "arrow_down", True)
        player.do("wait 0.033")
    assert gestures(player) == ["down"]


@pytest.fixture
def plugged(play):
    player, pad, sockets = play(), Pad(), []
    pads = Gamepads(partial(Buttons(player.director).change, "gamepad"), lambda: list(sockets))
    pads.look_for_pads()
    sockets.append(pad)
    assert not pads.look_for_pads()
    return player, pad, pads, sockets


def test_a_pad_plugged_in_later_plays_and_prompts_follow_it(plugged):
    player, pad, pads, sockets = plugged
    for held in ({"face_a"}, {"face_a"}, set(), {"dpad_up"}):
        pad.pressed = held
        pads.poll()
    assert gestures(player) == ["tap", "up"]
    assert "button A" in " ".join(player.do("help", "listen").texts)
    sockets.clear()
    assert pads.look_for_pads()


def test_a_button_that_is_bound_to_nothing_is_answered_but_not_from_the_background(plugged):
    player, pad, pads, _ = plugged

    def refusals():
        for pad.pressed in ({"lstick"}, set()):
            pads.poll()
        return player.heard.sounds.count("ui.invalid")

    player.do("pause")
    assert refusals() == 0 and not player.director.focused
    player.do("focus")
    assert refusals() == 1


def test_a_wavering_stick_on_a_slant_is_one_push_one_way(plugged):
    player, pad, pads, _ = plugged
    for x, y in ((0.3, 0.2), (0.7, 0.65), (0.55, 0.7), (0.7, 0.5), (0, 0), (0, -0.9)):
        pad.axes = {X: x, Y: y}
        pads.poll()
    assert gestures(player) == ["right", "down"]


def test_each_pattern_differs_plays_through_and_ends_still(plugged, monkeypatch):
    _, pad, pads, _ = plugged
    assert len({str(rumbles()[name]) for name in (*GESTURES, "invalid", "heartbeat")}) == 8
    moments = iter(range(10_000))
    monkeypatch.setattr(gamepads, "perf_counter", lambda: next(moments) / 100)
    pads.rumble("double")
    for _ in range(50):
        pads.poll()
    assert [any(motors) for motors in pad.vibration] == [True, False, True, False]


def test_the_real_device_list_can_be_read():
    assert all(pad.device_class == InputDevice.DeviceClass.gamepad for pad in gamepads.connected())
