import random

import pytest

from game.core.base.actions import Action
from game.core.content.library import Pack
from game.desktop.buttons import Buttons


def open_section(player, name):
    player.do("menu")
    player.choose("Settings")
    player.choose(name)


def test_a_change_applies_at_once_from_a_pause_menu_and_is_saved(play):
    player = play("meteors")
    open_section(player, "Speech")
    player.choose("Speech rate")
    player.choose("200 percent")
    assert player.director.session.settings["speech.rate"] == 2
    assert play().director.session.settings["speech.rate"] == 2


def test_going_back_from_a_scale_undoes_the_preview(play):
    player = play()
    open_section(player, "Sound")
    player.choose("Music volume")
    player.do("up")
    assert player.director.session.settings["volume.music"] == 0.6
    player.do("menu")
    assert player.director.session.settings["volume.music"] == 0.8


def test_the_speech_volume_cannot_be_turned_to_nothing(play):
    player = play()
    open_section(player, "Sound")
    player.choose("Speech volume")
    assert not [text for text in player.do(*["down"] * 8).texts if text.startswith("0 ")]


def test_a_change_of_language_reaches_the_sentence_that_was_interrupted(play):
    player = play("meteors")
    open_section(player, "Language")
    assert "欢迎" in player.do("menu", "menu").texts[-1]


def test_options_on_the_command_line_are_not_saved(play):
    play(None, "speech.rate=2").do("picture")
    assert play().director.session.settings["speech.rate"] == 1


def test_terse_menus_leave_out_the_place_in_the_list(play):
    assert play(None, "speech.terse=true").do("tap").texts == ["Stream Runner"]


def test_rumble_can_be_switched_off(play):
    assert not play(None, "input.rumble=false").do("tap").of("rumble")


def calibrate(player, lags):
    open_section(player, "Sound")
    player.choose("Measure")
    player.do("tap")  # skips the explanation, and the beat begins
    start = player.heard.starting("ui.tap")[-1]["t"]
    for beat, lag in enumerate(lags):
        player.do(f"wait {max(0, start + 0.8 * beat + lag - player.now):.3f}", "tap")
    player.do("wait 2")
    return player.director.session.settings["audio.lag"]


@pytest.mark.parametrize("lag", [0, 0.2, 0.45])
def test_the_calibration_measures_the_lag_of_an_uneven_hand(play, lag):
    chance = random.Random(1)
    assert calibrate(play(), [lag + chance.gauss(0, 0.02) for _ in range(12)]) == pytest.approx(
        min(lag, 0.3), abs=0.02
    )


def test_random_taps_change_no_lag(play):
    player = play()
    assert calibrate(player, [0.05 + beat * 0.27 % 0.7 for beat in range(12)]) == 0
    assert "lobby.lag.unsteady" in player.heard.said


def push(player, button, device="keyboard"):
    buttons, start = Buttons(player.director), len(player.heard)
    buttons.change(device, button, True)
    buttons.change(device, button, False)
    player.do("listen")
    return type(player.heard)(player.heard[start:])


def test_a_remapped_key_works_is_named_in_prompts_and_is_saved(play):
    player = play()
    open_section(player, "Controls")
    player.choose("Change the keys")
    player.choose("Select")
    push(player, "j")
    player = play()
    assert "Press letter J for the next game" in " ".join(player.do("listen").texts)
    assert push(player, "space").sounds == ["ui.invalid"]
    assert push(player, "j").sounds == ["ui.tap"]
    assert "Hold letter J" in " ".join(push(player, "f1").texts)


def test_taking_another_actions_key_swaps_them_and_says_so(play):
    player = play()
    open_section(player, "Controls")
    player.choose("Change the keys")
    player.choose("Select")
    assert "Menu, Space" in push(player, "escape").texts[0]
    player.choose("Restore")
    assert player.director.session.input.bindings.action("keyboard", "escape") is Action.MENU


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_no_remapping_locks_the_player_out(play, device):
    input, chance = play().director.session.input, random.Random(2)
    names = [line.rpartition(".")[2] for line in Pack("keys").lines if line.startswith(f"keys.{device}.")][
        :16
    ]
    for _ in range(300):
        input.bindings.bind(device, chance.choice(list(Action)), chance.choice(names))
        for action in ("tap", "double", "left", "right", "up", "down", "menu"):
            assert input.bindings.action(device, input.bindings.buttons(device, Action(action))[0]) == action
    assert "common.fault.file" not in play().heard.said


@pytest.mark.parametrize(
    ("device", "words"), [("keyboard", "Press Space"), ("pointer", "Click"), ("gamepad", "Press button A")]
)
def test_prompts_name_the_control_of_the_device_in_use(play, device, words):
    assert f"{words} for the next game" in " ".join(play().do(f"device {device}", "listen").texts)


def with_one_switch(player, label):
    """Tap to start the scan, and tap again on hearing `label`."""
    heard = player.do("listen", "tap")
    while "ui.open" not in heard.sounds:  # first launch takes the first taps for slips
        heard = player.do("listen", "tap")
    for _ in range(900):
        if heard.texts[-1:] == [label]:
            return player.do("tap")
        heard = player.do("wait 0.1")
    raise AssertionError(f"{label} was never offered")


def test_stray_taps_get_the_question_again_and_then_scanning_in_both_languages(play):
    player = play(lang=None)
    player.do("listen")
    for _ in range(2):
        assert player.do("tap", "listen").said == ["lobby.language.ask"] * 2
    heard = player.do("tap", "wait 10")
    explained = [event["text"] for event in heard.of("say") if event["id"] == "common.scan.what"]
    assert [text.isascii() for text in explained] == [False, True]


def test_one_switch_gets_through_first_launch_and_into_a_story(play):
    player = play(lang=None)
    with_one_switch(player, "English")
    for label in ("Dark, by ear alone", "Menu", "Continue", "Left side", "Right side"):
        with_one_switch(player, label)
    player = play(lang=None)
    assert "lobby.games.scanning" in player.do("listen").said
    with_one_switch(player, "Lin Xia")
    player.do("listen")
    before = player.look()
    assert before["game"] == "linxia"
    with_one_switch(player, player.director.session.book.text(f"linxia.{before['scene']}.tap"))
    player.do("listen")
    assert player.look()["scene"] != before["scene"]
    with_one_switch(player, "Menu")
    assert player.look()["phase"] == "menu"


def by_switch(play, *labels):
    player = play(None, "input.scan=true")
    for label in labels:
        with_one_switch(player, label)
    return player


def test_one_switch_gets_back_out_of_the_keys(play):
    player = by_switch(play, "Menu", "Settings", "Controls", "Change the keys", "Back")
    assert "lobby.remap.ask" not in player.heard.said
    assert player.director.top.offer.title == "lobby.section.controls"


def test_the_switch_cannot_be_given_to_another_action(play):
    player = by_switch(play, "Menu", "Settings", "Controls", "Change the keys", "Menu, Escape")
    assert "lobby.remap.needed" in push(player, "space").said
    assert player.director.session.input.bindings.action("keyboard", "space") is Action.TAP


@pytest.mark.parametrize(("key", "scanning"), [("space", True), ("enter", False)])
def test_only_another_key_turns_scanning_off(play, key, scanning):
    name = play().director.session.book.text("lobby.setting.input_scan")
    player = by_switch(play, "Menu", "Settings", "Controls", f"{name}, on")
    push(player, key)
    assert player.director.session.settings["input.scan"] is scanning


def test_one_switch_measures_the_lag(play):
    name = play().director.session.book.text("lobby.tool.calibrate")
    player = by_switch(play, "Menu", "Settings", "Sound", name)
    start = player.until("ui.tap")["t"]
    for beat in range(12):
        player.do(f"wait {start + 0.8 * beat + 0.2 - player.now:.3f}", "tap")
    player.do("wait 2")
    assert player.director.session.settings["audio.lag"] == pytest.approx(0.2, abs=0.02)


def test_the_sound_device_is_reported_in_the_settings(play):
    player = play()
    open_section(player, "Sound")
    assert player.choose("Check the sound device").said == ["lobby.doctor.no_window"]


def test_a_click_on_a_slider_sets_it_and_a_switch_shows_its_state(play):
    player = play()
    player.do("menu", "click settings", "click sound", "click audio.mono")
    assert player.do("click volume.music=1").texts[0].startswith("Music volume, 20 percent")
    shown = {entry.target: entry.value for entry in player.director.top.offer.entries}
    assert (shown["volume.music"], shown["audio.mono"], shown["audio.swap"]) == (0.2, True, False)
    assert play().director.session.settings["volume.music"] == 0.2
