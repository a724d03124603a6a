"""mangyou.exe: its window, what it sends to the sound device, and how it fails."""

import re
import shutil
from contextlib import contextmanager

import numpy as np
import pytest

from tests.desktop.test_shape import another_display, has_our_icon
from tests.ears import coherence, pitch, right_lag
from tests.wine.machine import soon, windows_path

pytestmark = [pytest.mark.wine, pytest.mark.realtime]

F2, DIALOG = (0x71, 0x3C), "#32770"
KNOCKS = """title = {{ en = "Knocks" }}
[scenes.door]
beats = [{{ room = "{room}" }}, {knocks}]
next = "end"
[endings.over]
en = "Over"
"""
ONLY_EFFECTS = [f"--set=volume.{bus}=0" for bus in ("speech", "music", "ambience")]


@pytest.fixture
def device(request, windows):
    """The default device has this rate of its own, which WASAPI keeps: see fixed_rate.c."""
    desk = windows.desk
    sink = (
        "module-null-sink",
        "sink_name=device",
        f"rate={request.param}",
        "format=float32le",
        "norewinds=1",
    )
    module = desk.run("pactl", "load-module", *sink)
    desk.run("pactl", "set-default-sink", "device")
    windows.restart()  # Wine keeps what it knows of the devices
    yield request.param
    desk.run("pactl", "unload-module", module)
    windows.restart()


def knocking(windows, window, home, room):
    """Six seconds of knocks, 3 m to the left, as the device got them."""
    knocks = ", ".join(['{ sound = "foley.knock", at = [-3, 0, 0], wait = 2 }'] * 100)
    (home / "stories").mkdir(parents=True, exist_ok=True)
    (home / f"stories/in{room}.toml").write_text(KNOCKS.format(room=room, knocks=knocks))
    with window(f"in{room}", "--lang=en", "--set=tutorials=false", *ONLY_EFFECTS):
        tape = windows.desk.record("device")

        def from_the_left():  # the chime at the start is not
            left, right = (tape.listen(0.5) ** 2).sum(axis=0)
            return left > max(1.5 * right, 1e-2)

        soon(from_the_left, "a knock")
        tape.listen(2)
        sound = tape.listen(6)
        tape.stop()  # or it would move to the next test's device, and set that one's rate
        return sound


def sounding(sound):
    """The share of the time that is within 50 dB of the loudest moment."""
    power = (sound[: len(sound) // 960 * 960].reshape(-1, 1920) ** 2).mean(axis=1)
    return (power > power.max() * 1e-5).mean()


@pytest.mark.parametrize("device", [48_000, 44_100, 96_000], indirect=True)
def test_hrtf_and_a_room_are_reported_and_in_the_recorded_sound(device, windows, console, window, home):
    done = console("doctor", "--lang=en", env={"ALSOFT_LOGLEVEL": "3"})
    period, periods = re.findall(rb"Post-reset: .* (\d+) update size x(\d+)", done.stderr)[-1]
    buffer = int(period) * int(periods) / device
    print(f"{device} Hz: a buffer of {buffer * 1000:.0f} ms", end="; ")
    report = done.stdout.decode().splitlines()
    assert {"hrtf: on", "rooms: on", f"rate: {device}", "reader library: ok"} <= set(report), done
    assert done.returncode == 0
    assert buffer < 0.04  # the least that Wine gives is 0.03
    dry, hall = (knocking(windows, window, home, room) for room in ("", "hall"))
    print(f"the right ear lags {right_lag(dry) * 1e6:.0f} µs", end="; ")
    print(f"coherence {coherence(dry):.2f} dry, {coherence(hall):.2f} in the hall", end="; ")
    print(f"sounding {sounding(dry):.0%} of the time dry, {sounding(hall):.0%} in the hall")
    assert 400e-6 < right_lag(dry) < 1000e-6  # panning alone gives no delay
    assert coherence(hall) < coherence(dry) - 0.1
    assert sounding(hall) > sounding(dry) + 0.15


def test_speech_reaches_the_device(windows, window):
    """Unlike a knock at 48 kHz it is resampled, by code that only the Windows build has."""
    with window("--lang=en", *(f"--set=volume.{bus}=0" for bus in ("effects", "music", "ambience"))):
        tape = windows.desk.record()
        soon(lambda: abs(tape.listen(0.3)).max() > 0.05, "speech")
        speech = tape.listen(2)
        tape.stop()
    assert np.isfinite(speech).all() and 100 < pitch(speech) < 350


def test_the_window_has_our_icon_and_draws_from_a_path_in_another_letter_case(windows, folder, window, hands):
    for program in folder.glob("*.exe"):
        assert hands("icons_in", windows_path(program)) == 1
    with window("match3", "--lang=en", program=windows_path(folder / "mangyou.exe").upper()):
        soon(lambda: has_our_icon(windows.desk), "the icon")
        hands("key", *F2)
        soon(lambda: windows.desk.screenshot()[100:, 20:-20].any(axis=2).mean() > 0.3, "a picture")


@pytest.fixture
def scale_150(windows, monkeypatch):
    def set_dots_per_inch(dots):
        setting = (r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/t", "REG_DWORD", "/d", dots, "/f")
        assert windows.run("reg", "add", *setting).returncode == 0
        windows.restart()

    display = another_display(windows.desk, (2560, 1440))
    for env in (windows.env, windows.desk.env):
        monkeypatch.setitem(env, "DISPLAY", display)
    set_dots_per_inch(144)
    yield
    monkeypatch.undo()
    set_dots_per_inch(96)


def test_the_window_follows_the_displays_scale(scale_150, windows, window):
    with window("--lang=en") as found:
        assert found["size"] == [1920, 1080]
        soon(lambda: has_our_icon(windows.desk), "the icon")  # until then it is still opening


@contextmanager
def dialog(windows, hands, program, *arguments):
    """The words in the system's own dialog, which screen readers read out, with no game window before it."""
    with windows.running(program, *arguments) as game:

        def in_front():
            assert game.poll() is None
            return (found := hands("front")) and found["kind"] == DIALOG and found

        yield " ".join(soon(in_front, "the dialog")["parts"])
        hands("close")
        soon(lambda: game.poll() is not None, "the program to end")
        assert game.returncode


def test_a_wrong_argument_is_shown_in_a_dialog(windows, hands, folder, home):
    with dialog(
        windows, hands, folder / "mangyou.exe", "没有", "--lang=zh", "--home", windows_path(home)
    ) as words:
        assert "没有叫 没有 的游戏" in words


@pytest.mark.parametrize("lost", ["lib/game/__main__.pyc", "lib/game/drawing/window.pyc"])
def test_a_damaged_folder_is_shown_in_a_dialog(windows, hands, folder, home, tmp_path, lost):
    """One is missed at once, and the other when sound has begun."""
    shutil.move(folder / lost, tmp_path / "lost")
    try:
        with dialog(windows, hands, folder / "mangyou.exe", "--home", windows_path(home)) as words:
            assert "Unpack the whole archive" in words
            assert "重新解压" in words
    finally:
        shutil.move(tmp_path / "lost", folder / lost)
