"""The doctor's report, on a real PulseAudio with devices of several kinds."""

import sys

import pytest

pytestmark = pytest.mark.desktop
PROGRAM = """
import sys
from pathlib import Path
from game import launch
from game.desktop import doctor
from game.desktop.audio import openal
{before}
session = launch.open_session(launch.Options(home=Path(sys.argv[1]), seed=0, changes=sys.argv[2:]))
{after}
print("well:", doctor.doctor(session))
"""
FIXED_RATE = "[pulse]\nfix-rate = true\n"  # the device keeps its own rate, as on Windows
CONTRARY = """
[general]
hrtf = false
frequency = 22050
channels = mono
stereo-mode = speakers
excludefx = eaxreverb
sends = 0
[Null Output]
hrtf = false
"""


def examine(desk, *changes, before="", after=""):
    program = PROGRAM.format(before=before, after=after)
    printed = desk.run(sys.executable, "-c", program, desk.home, "lang=en", *changes)
    return dict(row.split(": ", 1) for row in printed.splitlines())


def test_all_is_well_and_no_reader_is_no_fault(desk):
    assert examine(desk) == {
        "device": "Null Output",
        "rate": "48000",
        "layout": "headphones",
        "hrtf": "on",
        "rooms": "on",
        "buffer": "6 ms",
        "openal calls": "ok",
        "reader library": "ok",
        "reader": "none",
        "well": "True",
    }
    assert examine(desk, "lang=zh")["房间回声"] == "开"
    found = examine(desk, "audio.speakers=true", "audio.buffer=safe")
    assert (found["hrtf"], found["rooms"], found["buffer"]) == ("off", "on", "60 ms")


@pytest.mark.parametrize("rate", [16_000, 44_100, 96_000])
def test_a_device_at_any_rate_has_the_hrtf(desk, rate):
    desk.plug("other", rate)
    (desk.folder / ".alsoftrc").write_text(FIXED_RATE)
    found = examine(desk)
    assert (found["rate"], found["hrtf"], found["rooms"]) == (str(rate), "on", "on")
    (desk.folder / ".alsoftrc").unlink()
    found = examine(desk)
    assert (found["rate"], found["hrtf"], found["buffer"]) == ("48000", "on", "6 ms")


@pytest.mark.parametrize("name", [".alsoftrc", "alsoft.conf", "named.conf"])
def test_the_players_own_openal_settings_spoil_nothing(desk, name):
    (desk.folder / name).write_text(CONTRARY)
    desk.env["ALSOFT_CONF"] = str(desk.folder / "named.conf")
    found = examine(desk)
    assert (found["rate"], found["hrtf"], found["rooms"]) == ("48000", "on", "on")


def test_the_command_needs_no_display_and_its_status_says_whether_all_is_well(desk):
    desk.env["DISPLAY"] = str(desk.folder / "none")
    assert desk.launch("doctor", "--lang", "en", wait=False).wait(30) == 0
    assert "hrtf: on" in desk.terminal
    desk.unplug("headphones")
    assert desk.launch("doctor", "--lang", "en", wait=False).wait(30) == 1


def test_no_device_is_a_fault(desk):
    desk.unplug("headphones")
    found = examine(desk)
    assert (found["device"], found["hrtf"], found["rooms"], found["well"]) == ("none", "off", "off", "False")


def test_a_library_that_will_not_load_is_a_fault(desk):
    found = examine(desk, before="sys.modules['prism'] = None")
    assert "prism" in found["reader library"] and found["well"] == "False"


def test_it_says_when_openal_cannot_be_reached(desk):
    found = examine(desk, before="openal.ENTRY = b'alcNoSuchCall'")
    assert (found["rooms"], found["well"]) == ("off", "True")
    assert "alcNoSuchCall" in found["openal calls"]


def test_the_buffer_goes_to_each_size_and_all_the_way_back(desk):
    resize = """
output = doctor.Output(session.settings)
for step, period in enumerate((*doctor.PERIODS, doctor.PERIODS[0])):
    output.resize(period)
    print(f"step {step}:", output.device.period * 48_000 / period)
output.close()
"""
    shares = [float(share) for name, share in examine(desk, after=resize).items() if name.startswith("step")]
    assert len(shares) > 4 and shares == pytest.approx([1] * len(shares), rel=1e-6)


def test_the_settings_speak_the_report(desk):
    speak = """
output = doctor.Output(session.settings)
machine = doctor.Desktop(output, doctor.SystemVoice(print), session)
print("spoken:", *map(session.book.text, machine.report()))
output.close()
"""
    spoken = examine(desk, after=speak)["spoken"]
    for fact in (
        "Null Output",
        "48000 hertz",
        "surround is on",
        "echoes are on",
        "6 milli",
        "No screen reader",
    ):
        assert fact in spoken
