"""The game under Windows Python: its buffer and default device on WASAPI, and Windows' ways to end it."""

import json
import math
import re
import subprocess
import sys
from contextlib import contextmanager

import numpy as np
import pytest
import soundfile

from tests.desk import AUDIBLE, RATE, ROOT
from tests.ears import decibels
from tests.games.stories import radio
from tests.wine.machine import PATIENCE, PYTHON, soon, windows_path

pytestmark = [pytest.mark.wine, pytest.mark.realtime]

ARROWS = {"left": (0x25, 0x4B), "up": (0x26, 0x48), "right": (0x27, 0x4D), "down": (0x28, 0x50)}
DEVICES = r"HKLM\Software\Microsoft\Windows\CurrentVersion\MMDevices\Audio\Render"
MIXING = """
import sys
from pathlib import Path
import numpy
from game.core.audio.cues import Music, Room, Sound
from tests.recording import Played, record
take = Played(Path(sys.argv[1]), "meteors").do("wait 3").take()
take.cues += [(0.5, Room("hall")), (0.5, Music("lobby.theme")), (0.5, Sound("foley.rain", -1))]
take.cues += [(1, Sound("foley.knock", -2, (3, 1, 0), pitch=1.2, wall=0.5))]
numpy.save(sys.argv[1], record(take).samples)
"""
RESIZING = """
import sys
from pathlib import Path
from game import launch
from game.desktop.audio.buffer import PERIODS
from game.desktop.audio.output import Output
output = Output(launch.open_session(launch.Options(home=Path(sys.argv[1]), seed=0)).settings)
for period in (*PERIODS, PERIODS[0]):
    output.resize(period)
    print(round(1000 * output.device.period), output.device.rate, output.hrtf)
output.close()
"""
CLOSING = """
import contextlib, ctypes, time
from game.core.base.endings import on_ending
kernel = ctypes.WinDLL("kernel32")
with contextlib.suppress(KeyboardInterrupt), on_ending():
    try:
        kernel.CreateThread(None, 0, kernel.CtrlRoutine, 2, 0, None)  # as a console does when it is closed
        while True:
            time.sleep(0.01)
    finally:
        time.sleep(0.5)
        print("saved", flush=True)
"""


@contextmanager
def flying(windows, home, log):
    """Gives the process, and a function for what it has noted of one kind."""

    def noted(kind):
        rows = map(json.loads, log.read_text().split("\n")[:-1])
        return [what for _, each, what in rows if each == kind]

    log.touch()
    arguments = ("meteors", "--lang=en", "--set=tutorials=false", "--home", windows_path(home))
    with windows.running(
        PYTHON, "-m", "tests.spy", *arguments, cwd=ROOT, env={"SPY_LOG": windows_path(log)}
    ) as game:
        soon(lambda: "focus" in noted("input"), "the window")
        yield game, noted


def test_a_mix_is_the_same_as_on_linux(windows, tmp_path):
    """Speech, music and beds are all resampled, by code that each system has its own build of."""
    done = windows.run(PYTHON, "-c", MIXING, windows_path(tmp_path / "windows"), cwd=ROOT)
    assert done.returncode == 0, done.stderr
    subprocess.run([sys.executable, "-c", MIXING, tmp_path / "linux"], cwd=ROOT, check=True)
    there, here = (np.load(tmp_path / f"{name}.npy") for name in ("windows", "linux"))
    print(f"Windows' mix differs from Linux's by {decibels(there - here) - decibels(here):.0f} dB")
    assert decibels(here) > -40 and decibels(there - here) < decibels(here) - 40


def test_a_larger_buffer_is_really_larger(windows, home):
    done = windows.run(PYTHON, "-c", RESIZING, windows_path(home), cwd=ROOT)
    periods, rates, hrtf = zip(*map(str.split, done.stdout.decode().splitlines()), strict=True)
    print("Periods on WASAPI, in ms:", *periods)
    least, *_, safe, most, again = map(int, periods)
    assert most >= 2 * safe >= 4 * least and again == least
    assert (set(rates), set(hrtf)) == ({"48000"}, {"True"})


def test_sound_follows_the_default_device(windows, home, tmp_path):
    desk, choice = windows.desk, (r"HKCU\Software\Wine\Drivers\winepulse.drv", "/v", "DefaultOutput", "/f")
    sink = ("module-null-sink", "sink_name=other", "norewinds=1", "sink_properties=device.description=Other")
    module = desk.run("pactl", "load-module", *sink)
    windows.restart()
    with flying(windows, home, tmp_path / "noted") as (_, noted):
        tape = desk.record("other")
        assert not tape.listen(2).any() and "interrupt" not in noted("input")
        listed = windows.run("reg", "query", DEVICES, "/s").stdout.decode(errors="replace")
        other = re.findall(r"Render\\(\{.+?\})", listed[: listed.index("Other")])[-1]
        windows.run("reg", "add", *choice, "/d", "{0.0.0.00000000}." + other)
        soon(lambda: "common.audio.moved" in noted("say"), "the notice")
        assert abs(tape.listen(3)).max() > AUDIBLE
        assert noted("input").count("interrupt") == 1
        tape.stop()  # or it would move to a later test's device, and set that one's rate
    windows.run("reg", "delete", *choice)
    desk.run("pactl", "unload-module", module)
    windows.restart()


def test_logging_off_saves_a_flight(windows, hands, home, tmp_path):
    with flying(windows, home, tmp_path / "noted") as (game, noted):
        meteor = soon(lambda: [each for each in noted("sound") if ".incoming." in each], "a meteor")[0]
        hands("key", *ARROWS[meteor.rpartition(".")[2]])
        soon(lambda: "meteors.deflect" in noted("sound"), "a strike")
        windows.run("wineboot", "--end-session")
        game.wait(PATIENCE)
    assert '"dodged":1' in "".join(next(home.rglob("meteors.json")).read_text().split())


def test_a_closing_console_leaves_time_to_save(windows):
    assert windows.run(PYTHON, "-c", CLOSING, cwd=ROOT).stdout.split() == [b"saved"]


def test_the_folder_packs_a_story_with_files_and_plays_it_from_its_zip(windows, console, window, tmp_path):
    """The story has no sound but its own, and the hum is at a pitch that nothing of ours has."""
    text = 'title.zh = "嗡"\nendings.e.zh = "完"\n[scenes.a]\nnext = "end"\n'
    text += 'beats = [{ sound = "声音/嗡 嗡.MP3", at = [2, 0, 0], loop = true, wait = 60 }]'
    root = radio.folder(tmp_path, "我的 故事", text, {})
    (root / "声音").mkdir()
    soundfile.write(
        root / "声音/嗡 嗡.mp3", 0.02 * np.sin(np.arange(88_200) / 44_100 * math.tau * 3_000), 44_100
    )
    packed = console("pack", windows_path(root))
    assert packed.returncode == 0, packed
    tape = windows.desk.record()

    def hum():
        left, right = abs(np.fft.rfft(tape.listen(1)[:RATE], axis=0))[2_990:3_010].sum(axis=0) / RATE
        return right > 0.002 and right > 2 * left

    with window(windows_path(tmp_path / "我的 故事.zip"), "--lang=zh"):
        soon(hum, "the story's own sound, on the right")
    tape.stop()
