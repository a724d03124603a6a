"""The script, and speech that is taken in. The recogniser is a stand-in that hears what it is told to."""

import csv
import json
import shutil
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import numpy as np
import pytest
import soundfile

from game import assets
from game.core.content.library import Pack
from game.core.content.manifest import voice_file
from game.studio import voices
from game.studio.voices import audio, takes
from game.studio.voices.engines import Engines
from tests.studio.scratch import bake, studio, write

ONE, TWO = 'en = "Good morning"', 'en = "Good night"'


@pytest.fixture(autouse=True)
def heard(performed, monkeypatch):
    """What the recogniser will hear, in turn, or raise."""
    texts = []

    def transcribe(*_):
        if isinstance(text := texts.pop(0), str):
            return text
        raise text

    recogniser = SimpleNamespace(WINDOW=30, transcribe=transcribe)
    monkeypatch.setitem(sys.modules, "game.studio.voices.recogniser", recogniser)
    yield texts
    sys.modules.pop("game.studio.voices.listen", None)


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "session"


def script(folder, *more):
    studio("script", folder, *more, "--only", "voices")
    return json.loads((folder / "script.json").read_bytes())["voices"]


def record(path, seconds=1.0, rate=44_100, channels=1, hiss=0.0, pitch=150):
    """A quiet buzz, with a second of room at each end."""
    buzz = 0.03 * (np.arange(round(seconds * rate)) * pitch / rate % 1 - 0.5)
    samples = np.pad(buzz, rate)
    samples += hiss * np.random.default_rng(0).standard_normal(len(samples))
    path.parent.mkdir(exist_ok=True)
    soundfile.write(path, np.tile(samples[:, None], channels), rate)
    return path


def shipped(name="line0"):
    return voice_file("en", "demo", f"demo_scene_{name}")


@pytest.fixture
def taken(folder, heard):
    """The first of two lines is from outside. Gives our clips as they were, and its own."""
    ours = bake(ONE, TWO)
    record(folder / script(folder)[0]["file"])
    heard.append("Good morning.")
    studio("take-in", folder)
    return ours, shipped().read_bytes()


def test_the_script_tells_an_actor_all_in_a_spreadsheet_and_in_json(folder):
    write(
        'zh = "你好，\\"朋友\\"", who = "linxia.mum", pace = 0.8, intensity = -0.2, read = { zh = "泥好" }',
        'en = "-1 for {name}, alas"',
        'en = "Who is it? {name}"',
    )
    rows = script(folder)
    assert (folder / "voices.csv").read_bytes().startswith(b"\xef\xbb\xbffile,")
    with (folder / "voices.csv").open(encoding="utf-8-sig", newline="") as file:
        mum, start, end, whole = table = list(csv.DictReader(file))
    assert [row["file"] for row in table] == [row["file"] for row in rows]
    assert mum["file"].startswith("zh-demo_scene_line0-")
    assert (mum["speaker"], mum["text"], mum["read_as"]) == ("linxia.mum", '你好，"朋友"', "泥好")
    assert mum["description"].startswith("Her mother") and mum["direction"] == "slower, slightly hushed"
    assert (start["text"], rows[1]["text"]) == (" -1 for", "-1 for")
    assert (end["direction"], rows[2]["sentence"]) == ("as the end of a sentence", "-1 for {name}, alas")
    assert (start["direction"], whole["direction"]) == ("as the start of a sentence", "")


def test_the_script_is_narrowed_by_speaker_and_language_and_an_unknown_name_is_refused(folder):
    write('en = "Hi", zh = "嗨", who = "linxia.mum"', ONE)
    assert [row["text"] for row in script(folder, "linxia.mum", "--lang", "en")] == ["Hi"]
    with pytest.raises(SystemExit, match="did you mean `demo`"):
        script(folder, "demmo")


@pytest.mark.parametrize(
    ("suffix", "rate", "channels", "hiss"),
    [(".wav", 8000, 1, 0), (".MP3", 44_100, 2, 0), (".ogg", 22_050, 1, 0), (".flac", 96_000, 2, 0.0004)],
)
def test_any_usual_file_ships_trimmed_and_levelled(folder, heard, performed, suffix, rate, channels, hiss):
    write(ONE)
    path = record((folder / script(folder)[0]["file"]).with_suffix(suffix), 1, rate, channels, hiss)
    original = path.read_bytes()
    heard.append("good morning")
    studio("take-in", folder)
    played, seconds = Pack("demo").voice("en", "demo_scene_line0", "Good morning")
    samples, rate = soundfile.read(played)
    assert (samples.ndim, rate, len(samples) / rate) == (1, 24_000, pytest.approx(seconds, abs=0.001))
    assert seconds == pytest.approx(0.1 + 1 + 0.2, abs=0.04)
    assert audio.loudness(samples) == pytest.approx(-18, abs=1)
    assert path.read_bytes() == original
    assert voices.stale([]) == performed == []
    assert script(folder)[0]["taken_in"]


def test_a_speakers_effect_is_put_on_and_a_piece_has_no_silence_at_its_slot(folder, heard):
    write('en = "Call {name} now", who = "linxia.mum"')
    record(folder / script(folder)[0]["file"], pitch=100)
    heard.append("call")
    studio("take-in", folder)
    samples, rate = soundfile.read(shipped("line0_part1"))
    spectrum = np.abs(np.fft.rfft(samples, rate))
    assert spectrum[100] < spectrum[500] / 10, "a telephone"
    assert len(samples) / rate == pytest.approx(0.1 + 1, abs=0.04)


def test_a_sentence_that_lacks_a_piece_is_pointed_out(folder, heard, capsys):
    write('en = "Call {name} now"')
    first, second = (folder / row["file"] for row in script(folder))
    heard += ["call", "now"]
    studio("take-in", record(first))
    assert f"Still to come: {second.stem}" in capsys.readouterr().out
    studio("take-in", record(second))
    assert "Still to come" not in capsys.readouterr().out


def test_a_bake_leaves_it_alone_through_new_direction_and_a_move(taken):
    ours, theirs = taken
    assert theirs != ours[0]
    assert bake(f"{ONE}, pace = 1.2", TWO) == [theirs, ours[1]]
    shutil.rmtree(takes.CACHE)
    assert bake('en = "New"', TWO, ONE)[2] == theirs


@pytest.mark.parametrize("edited", ['en = "Good day"', f'{ONE}, who = "callout"'])
def test_when_its_line_changes_a_bake_says_so_and_keeps_it(taken, edited, capsys):
    assert bake(edited, TWO)[0] != taken[1]
    said = capsys.readouterr().out
    assert "en/demo_scene_line0: its take from outside no longer ships" in said
    assert (assets.ROOT / said.split()[-1]).read_bytes() == taken[1]


@pytest.mark.parametrize("name", ["demo", "guide", "en-demo_scene_line0"])
def test_taking_it_out_brings_ours_back(taken, performed, name):
    studio("take-out", name)
    assert shipped().read_bytes() == taken[0][0]
    assert voices.stale([]) == [] and len(performed) == 2
    assert [path.read_bytes() for path in assets.ROOT.glob("takes/**/*.ogg")] == [taken[1]]
    with pytest.raises(SystemExit, match="None of those"):
        studio("take-out", name)


def test_a_take_out_that_was_stopped_goes_on(taken, performed, monkeypatch):
    shutil.rmtree(takes.CACHE)
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match="Stopped"):
        patch.setattr(Engines, "perform", Mock(side_effect=KeyboardInterrupt))
        studio("take-out", "demo")
    assert shipped().read_bytes() == taken[1]
    studio("take-out", "demo")
    assert shipped().read_bytes() != taken[1] and voices.stale([]) == []


def test_a_retake_replaces_it_unless_it_is_refused(taken, folder, heard):
    (path,) = folder.glob("*.wav")
    record(path, 2)
    heard += ["Bad evening", "Good morning"]
    with pytest.raises(SystemExit):
        studio("take-in", folder)
    assert shipped().read_bytes() == taken[1]
    studio("take-in", folder)
    assert soundfile.info(shipped()).duration > 2
    assert voices.stale([]) == []


def test_one_file_serves_equal_lines_and_needs_no_mark(folder, heard):
    write(ONE, ONE)
    assert len(script(folder)) == 1
    heard.append("Good morning")
    studio("take-in", record(folder / "EN-demo_scene_line1.wav"))
    assert shipped("line0").read_bytes() == shipped("line1").read_bytes()


def test_a_file_finds_a_line_that_moved_while_it_was_recorded_but_not_one_that_changed(folder, heard, capsys):
    write(ONE, TWO)
    for row in script(folder):
        record(folder / row["file"])
    ours = bake('en = "New"', 'en = "Good evening"', ONE)
    heard.append("Good morning")
    with pytest.raises(SystemExit):
        studio("take-in", folder)
    assert "changed since the script was written" in capsys.readouterr().out
    assert [shipped(f"line{n}").read_bytes() == ours[n] for n in range(3)] == [True, True, False]


def test_a_stopped_batch_goes_on_where_it_was(folder, heard, capsys):
    write(ONE, TWO)
    for row in script(folder):
        record(folder / row["file"])
    heard += ["Good morning", KeyboardInterrupt, "Good night"]
    with pytest.raises(SystemExit, match="Stopped"):
        studio("take-in", folder)
    assert [job.name for job in voices.stale([])] == ["en/demo_scene_line1"]
    studio("take-in", folder)
    assert "1 taken in, 1 in already, 0 refused" in capsys.readouterr().out


def test_a_misheard_file_is_refused_until_a_person_overrules(folder, heard, capsys):
    ours = bake(ONE)
    path = record(folder / script(folder)[0]["file"])
    heard.append("Good mourning")
    with pytest.raises(SystemExit):
        studio("take-in", folder)
    assert f"Refused {path}: heard as `good mourning`, not `good morning`" in capsys.readouterr().out
    assert bake(ONE) == ours
    studio("take-in", path, "--anyway")
    assert bake(ONE) != ours


FAULTS = {
    "damaged, or is not audio": lambda path: path.write_bytes(b"RIFF and no more"),
    "it is silent": lambda path: soundfile.write(path, np.full(9000, 0.2), 8000),
    "channels cancel": lambda path: soundfile.write(path, np.outer(np.sin(range(9000)), [0.5, -0.5]), 8000),
    "not numbers": lambda path: soundfile.write(path, np.full(9000, np.nan), 8000, "FLOAT"),
    "6 channels": lambda path: record(path, channels=6),
    "its rate is 100 Hz": lambda path: record(path, rate=100),
    "longer than 120 seconds": lambda path: record(path, 121, 8000),
    "this line may take 0.6": lambda path: record(path, 1),
    "not WAV, MP3, Ogg or FLAC": lambda path: path.with_suffix(".m4a").write_bytes(b""),
    "did you mean `en-demo_scene_line0": lambda path: record(path.with_stem("en-demo_scen_line0")),
    "keep one": lambda path: (record(path), record(path.with_suffix(".flac"))),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_bad_file_is_named_with_its_cause_and_the_rest_go_in(folder, heard, capsys, cause):
    lines = 'en = "Left", style = "shout"', TWO
    ours = bake(*lines)
    bad, good = (folder / row["file"] for row in script(folder))
    FAULTS[cause](bad)
    record(good)
    (folder / ".DS_Store").touch()
    heard.append("Good night")
    with pytest.raises(SystemExit, match="1"):
        studio("take-in", folder)
    refusals = [line for line in capsys.readouterr().out.splitlines() if line.startswith("Refused")]
    assert refusals and all(cause in line and "_line0" in line for line in refusals)
    assert [now == before for now, before in zip(bake(*lines), ours, strict=True)] == [True, False]


def test_a_folder_that_is_missing_or_has_no_recordings_is_named(folder):
    with pytest.raises(SystemExit, match="session: no such file or folder"):
        studio("take-in", folder)
    script(folder)
    with pytest.raises(SystemExit, match="no recordings"):
        studio("take-in", folder)
