"""The screen reader route, against a real speech-dispatcher on the desk's own sound server."""

import time

import pytest

from tests.desk import eventually
from tests.games.stories.playing import ours
from tests.player import CARDS

pytestmark = pytest.mark.desktop

STORY = """title = { en = "The Knock" }
[scenes.door]
next = "end"
tap = { en = "Open." }
[endings.open]
en = "Open"
"""


@pytest.fixture
def log(desk):
    """What speech-dispatcher has been asked to say."""
    folder = desk.folder / "speechd"
    folder.mkdir()
    (folder / "speechd.conf").write_text(
        'AudioOutputMethod "pulse"\nAddModule "espeak-ng" "sd_espeak-ng" ""\n'
    )
    socket = desk.folder / "speech.socket"
    desk.start(
        "speech-dispatcher",
        "-s",
        "-t",
        0,
        "-l",
        5,
        "-C",
        folder,
        "-L",
        folder,
        "-S",
        socket,
        "-P",
        folder / "pid",
    )
    eventually(socket.exists, "speech-dispatcher")
    return lambda: (folder / "speech-dispatcher.log").read_text(errors="replace")


SILENT = [f"--set=volume.{bus}=0" for bus in ("speech", "effects", "music", "ambience")]


def test_menus_are_heard_through_the_reader(desk, log):
    tape, start = desk.record(), time.perf_counter()
    desk.launch("--lang", "en", "--set", "speech.reader=true", *SILENT)
    # On a loaded machine the first connection may be too slow, and our own voice takes that line.
    eventually(lambda: f"Blind Flight, 1 of {CARDS}" in log() or desk.key("F6", "sleep", 1), "the lobby")
    eventually(lambda: tape.onset(start), "the reader's voice, as the game's own is turned down")
    desk.key("Up")
    eventually(lambda: f"Adrift, {CARDS} of {CARDS}" in log(), "the last item")
    assert ours("fu").intro.en not in log()  # the story's own introduction is acted
    assert desk.close_window() == 0


def test_only_a_line_with_no_clip_goes_to_the_system_voice(desk, log):
    (desk.home / "stories").mkdir(parents=True)
    (desk.home / "stories" / "knock.toml").write_text(STORY)
    desk.launch("--lang", "en")
    desk.key("Up")
    eventually(lambda: "The Knock" in log(), "the story's title")
    assert "Welcome" not in log()
