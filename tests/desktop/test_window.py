"""The real game on a real X server."""

import signal
import time
from ctypes import c_ulong

import pytest

from tests.desk import AUDIBLE, eventually
from tests.terminal.test_replay import record

pytestmark = pytest.mark.desktop
FLYING = ("meteors", "--lang", "en", "--set", "tutorials=false")


def presses(desk):
    return [command[6:] for command in desk.noted("input") if command.startswith("press ")]


def test_the_dark_is_black_and_audible_and_f2_switches_the_picture(desk):
    tape = desk.record()
    desk.spy_on(*FLYING)
    assert abs(tape.listen(1)).max() > AUDIBLE
    assert not desk.screenshot().any()
    desk.key("F2")
    eventually(lambda: (desk.screenshot().max(axis=2) > 100).sum() > 1000, "a picture")
    desk.key("F2")
    eventually(lambda: not desk.screenshot().any(), "black")
    assert "Traceback" not in desk.terminal


def test_a_held_key_is_one_action(desk):
    desk.spy_on("--lang", "en")
    desk.hold("Right")
    time.sleep(2)
    desk.release("Right")
    desk.key("Left")
    eventually(lambda: "left" in presses(desk))
    assert presses(desk) == ["right", "left"]


def test_no_key_sticks_when_another_program_grabs_the_keyboard_as_it_is_let_go(desk):
    desk.spy_on("--lang", "en")
    eventually(lambda: "focus" in desk.noted("input"))
    desk.game.send_signal(signal.SIGSTOP)  # so that the focus is back before the game can see it go
    desk.hold("alt")
    with desk.x11() as (x11, display):
        root, no_time, asynchronous = c_ulong(x11.XDefaultRootWindow(display)), c_ulong(0), 1
        assert x11.XGrabKeyboard(display, root, False, asynchronous, asynchronous, no_time) == 0
        desk.release("alt")
    desk.game.send_signal(signal.SIGCONT)
    desk.key("Right")
    eventually(lambda: presses(desk) == ["right"])


def test_the_number_pad_works_whatever_num_lock_says_and_other_keys_are_answered(desk):
    # Freed memory is spoilt at once, so a key that is read from it gets lost.
    desk.env["GLIBC_TUNABLES"] = "glibc.malloc.perturb=165:glibc.malloc.tcache_count=0"
    desk.spy_on("--lang", "en")
    keypad_4, keypad_6 = "83", "85"  # X's key codes
    desk.key(keypad_4, "Num_Lock", keypad_6, "shift+Tab", "j")
    eventually(lambda: "ui.invalid" in desk.noted("sound"))
    assert presses(desk) == ["left", "right", "previous"]
    assert desk.noted("sound").count("ui.invalid") == 1


def test_a_key_wakes_the_sleeping_loop_and_is_there_to_be_read(desk):
    sleeper = """if True:
        from game.desktop.key_waker import key_waker
        from game.drawing.window import Window
        window = Window("asleep")
        bell, keyboard = key_waker(window.output), window.output.get_input_device(0)
        print("asleep", flush=True)
        bell.wait(600)
        window.engine.render_frame()
        print(*(event.button.name for event in keyboard.get_button_events().events), flush=True)
        window.close()
    """
    desk.launch(program=("-c", sleeper))
    eventually(lambda: "asleep" in desk.terminal)
    desk.key("Left")
    assert desk.game.wait(30) == 0
    assert "arrow_left" in desk.terminal


def test_the_pointer_swipes_and_clicks(desk):
    desk.spy_on(*FLYING)
    desk.drag((600, 400), (400, 400))
    eventually(lambda: presses(desk) == ["left"])
    desk.click(600, 400)
    eventually(lambda: presses(desk) == ["left", "tap"])


def test_alt_tab_pauses_and_lets_go_of_keys_and_the_return_is_announced(desk):
    desk.spy_on(*FLYING)
    eventually(lambda: "focus" in desk.noted("input"))
    desk.hold("Left")
    desk.hold("alt")
    desk.key("Tab")
    desk.unfocus()  # as a window manager would
    eventually(lambda: desk.noted("state")[-1] == "meteors menu")
    desk.release("alt")
    desk.release("Left")
    desk.focus()
    eventually(lambda: "common.pause.back" in desk.noted("say"))
    desk.key("Left")
    eventually(lambda: presses(desk) == ["left", "left"])


def test_no_display_is_said_plainly(desk):
    desk.env["DISPLAY"] = str(desk.folder / "none")  # were it unset, Panda3D would try the machine's own
    assert desk.launch("--lang", "en", wait=False).wait(30) == 2
    assert "mangyou text" in desk.terminal.splitlines()[-1]
    assert "Traceback" not in desk.terminal


def test_a_replay_pauses_seeks_and_ends_by_its_keys(desk):
    run = desk.folder / "run"
    record(desk.folder / "recorder", run, "meteors", 90, "en")
    desk.spy_on("replay", run)
    eventually(lambda: "meteors.drill.opening" in desk.noted("say"))
    desk.key("space", "Up", "Down", "Down")
    eventually(lambda: "replay.says.position" in desk.noted("say"))
    desk.key("space")
    eventually(lambda: desk.noted("say").count("meteors.drill.opening") == 2)
    desk.key("Escape")
    assert desk.game.wait(30) == 0 and "Traceback" not in desk.terminal
