"""The real game on a real PulseAudio, whose devices come and go."""

import os
import signal
import time

import numpy as np
import pytest

from tests.desk import AUDIBLE, eventually
from tests.ears import right_lag

pytestmark = [pytest.mark.desktop, pytest.mark.realtime]
NO_AUDIO, MOVED = "No audio device", "common.audio.moved"
MAIN = "from game.__main__ import main; main()"
FLYING = ("meteors", "--lang", "en", "--set", "tutorials=false")


def sounds(tape):
    return eventually(lambda: abs(tape.listen(0.2)).max() > AUDIBLE, "sound")


def test_with_no_device_it_says_so_and_takes_one_that_comes_later(desk):
    desk.unplug("headphones")
    desk.spy_on("--lang", "en")
    assert desk.terminal.count(NO_AUDIO) == 1
    eventually(lambda: desk.screenshot()[:60].any(), "the notice")
    eventually(lambda: desk.screenshot()[500:].any(), "captions")
    desk.plug("later")
    sounds(desk.record("later"))
    eventually(lambda: not desk.screenshot().any(), "black")
    assert desk.terminal.count(NO_AUDIO) == 1


@pytest.mark.parametrize("how", ["unplugged", "another is plugged in", "the stream is killed"])
def test_a_change_of_device_pauses_and_moves_the_sound(desk, how):
    if how == "unplugged":
        desk.plug("next")
        desk.run("pactl", "set-default-sink", "headphones")
    desk.spy_on(*FLYING)
    sounds(desk.record())
    assert desk.noted("state") == ["meteors play"]
    if how == "another is plugged in":
        desk.plug("next")
    else:
        desk.unplug("headphones")
    if how == "the stream is killed":
        eventually(lambda: NO_AUDIO in desk.terminal)
        desk.plug("next")
    sounds(desk.record("next"))
    eventually(lambda: MOVED in desk.noted("say"))
    eventually(lambda: desk.noted("state")[-1] == "meteors menu")
    time.sleep(1)
    assert desk.noted("input").count("interrupt") == 1 + (how == "the stream is killed")


def test_the_line_that_was_cut_off_is_said_again(desk):
    desk.spy_on("meteors", "--lang", "en", "--set", "speech.rate=0.75")
    desk.plug("next")
    eventually(lambda: desk.noted("state")[-1] == "meteors menu")
    cut = [line for line in desk.noted("say") if line.startswith("meteors.")][-1]
    eventually(lambda: MOVED in desk.noted("say"))
    desk.key("Return")
    eventually(lambda: desk.noted("say").count(cut) == 2)


def test_a_muted_launch_says_how_to_undo_it_and_play_is_silent(desk):
    tape = desk.record()
    desk.spy_on(*FLYING, "--set", "audio.mute=true")
    sounds(tape)
    eventually(lambda: any(".incoming." in each for each in desk.noted("sound")))
    assert not tape.listen(0.5).any()
    desk.key("Escape")
    sounds(tape)


def test_another_microphone_is_no_change_of_device(desk):
    desk.spy_on(*FLYING)
    sounds(desk.record())
    desk.run("pactl", "load-module", "module-null-source", "source_name=microphone")
    desk.run("pactl", "set-default-source", "microphone")
    time.sleep(1.5)
    assert "interrupt" not in desk.noted("input")


@pytest.mark.parametrize("layout", ["audio.mono=false", "audio.mono=true"])
def test_the_buffer_grows_when_the_whole_process_stalls_and_sound_goes_on(desk, layout):
    tape = desk.record()
    desk.spy_on("--lang", "en", "--set", layout)

    def stall():
        os.kill(desk.game.pid, signal.SIGSTOP)
        time.sleep(0.025)
        os.kill(desk.game.pid, signal.SIGCONT)
        return desk.buffered() > 30

    eventually(stall, "a larger buffer", limit=60)
    sounds(tape)
    heard = tape.listen(0.5)
    assert np.allclose(*heard.T, atol=1e-4) == layout.endswith("true")
    assert "interrupt" not in desk.noted("input")


def test_the_safe_buffer_is_longer(desk):
    def buffered(size):
        desk.launch("--lang", "en", "--set", f"audio.buffer={size}")
        fullest = desk.buffered()
        assert desk.close_window() == 0
        return fullest

    assert buffered("safe") > 2 * buffered("quick")


def test_in_the_background_the_device_rests_and_it_wakes_with_the_focus(desk):
    tape = desk.record()
    desk.spy_on("--lang", "en")
    eventually(lambda: "focus" in desk.noted("input"))
    desk.unfocus()
    eventually(lambda: "Corked: yes" in desk.run("pactl", "list", "sink-inputs"), "rest", pause=0.3)
    desk.focus()
    sounds(tape)
    assert "interrupt" not in desk.noted("input")


def test_when_openal_cannot_be_reached_play_goes_on_dry(desk):
    unbound = "from game.desktop.audio import openal; openal.ENTRY = b'alcNoSuchCall'"
    tape = desk.record()
    desk.launch(*FLYING, "--set", "volume.music=0", program=("-c", f"{unbound}; {MAIN}"))
    eventually(lambda: abs(right_lag(tape.listen(0.3))) > 400e-6, "a meteor from one side")
    assert desk.close_window() == 0
    assert "alcNoSuchCall" in (desk.home / "errors.log").read_text()


def test_a_device_that_can_have_no_hrtf_is_told_of(desk):
    desk.plug("odd", 384_000)
    (desk.folder / ".alsoftrc").write_text("[pulse]\nfix-rate = true\n")
    desk.spy_on("--lang", "en")
    eventually(lambda: "doctor.layout.no_hrtf" in desk.noted("say"))


def test_a_device_that_mixes_in_short_odd_pieces_does_not_crash_the_reverb(desk):
    desk.env["MANGYOU_PERIOD"] = "95"
    tape = desk.record()
    desk.spy_on("--lang", "en")
    for _ in range(3):  # into a game's room, and its menu's
        desk.key("Return", "sleep", 0.3, "Escape", "sleep", 0.3)
    sounds(tape)
    assert desk.close_window() == 0
