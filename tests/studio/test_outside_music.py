"""Music that is taken in: its loop, its level and its layers."""

import json

import numpy as np
import pytest
import soundfile
from scipy.signal import find_peaks

from game.core.content.library import Pack
from game.core.content.manifest import group_of, sound_file
from game.studio import sounds
from game.studio.outside.script import read_prompts
from game.studio.outside.wanted import all_music
from game.studio.sounds.kit.mastering import loudness, seam
from tests.studio.hearing import at_full_rate
from tests.studio.scratch import studio

RATE, BEAT = 22_050, 0.53
TENSE, THEME, HURRY, FEAR = "foley.music_tense", "linxia.theme", "linxia.theme_hurry", "linxia.theme_fear"


@pytest.fixture
def compose(performed, tmp_path):
    """Writes a note on each beat, as a model would: with silence before, and a fade after."""

    def write(name, seconds=22, pitch=330, ends=True, beat=BEAT):
        t = np.arange(round(seconds * RATE)) / RATE
        notes = np.exp(-12 * (t % beat)) * np.sin(2 * np.pi * pitch * (t % beat))
        x = 0.3 * (notes + 0.2 * np.sin(2 * np.pi * 110 * t))
        x *= (t > 2 * beat) * np.clip((seconds - 1 - t) / 2, 0, 1) ** 2 if ends else 1
        (folder := tmp_path / "music").mkdir(exist_ok=True)
        soundfile.write(folder / f"{name}.flac", np.c_[x, x], RATE)
        return folder

    return write


def clip(sound_id):
    return Pack(group_of(sound_id)).sounds[sound_id]


def is_stale(sound_id):
    return sound_id in [job.name for job in sounds.stale([group_of(sound_id)])]


def beats(sound_id):
    """In seconds, through two laps."""
    x = np.tile(at_full_rate(sound_file(sound_id, "music"))[:, 0], 2)
    peaks = np.abs(x[: len(x) // 240 * 240]).reshape(-1, 240).max(axis=1)
    return find_peaks(peaks, height=peaks.max() / 2, distance=30)[0] / 200


def test_prompts_are_of_music_that_there_is():
    assert read_prompts().keys() <= {part.id for piece in all_music() for part in piece.parts}


def test_the_script_asks_for_a_piece_and_its_layers(performed, tmp_path):
    studio("script", tmp_path, THEME)
    piece, *layers = json.loads((tmp_path / "script.json").read_bytes())["music"]
    assert (piece["file"], piece["seconds"], piece["loops"], piece["bpm"]) == (f"{THEME}.wav", 192, True, 60)
    assert piece["prompt"].startswith("instrumental, late-night train")
    assert [(row["layer_of"], row["seconds"], row["key"]) for row in layers] == [
        (piece["file"], 192, "F major")
    ] * 2


def test_a_piece_with_ends_becomes_a_loop_that_keeps_its_beat_and_can_be_taken_out(compose):
    studio("take-in", compose(TENSE))
    file = sound_file(TENSE, "music")
    x, rate = soundfile.read(file)
    assert clip(TENSE).loop and len(x) == round(clip(TENSE).seconds * rate)
    assert loudness(at_full_rate(file)) == pytest.approx(-28, abs=1)
    assert seam(x) < 1.5
    assert np.diff(beats(TENSE)) == pytest.approx(BEAT, abs=0.02)
    assert not is_stale(TENSE)
    studio("take-out", TENSE)
    assert clip(TENSE).seconds == 24 and not is_stale(TENSE)


@pytest.mark.parametrize(("beat", "whole"), [(0.5, True), (0.4995, False)])
def test_a_file_of_the_length_asked_for_is_kept_whole_if_it_goes_round(compose, beat, whole):
    studio("take-in", compose(TENSE, 24, ends=False, beat=beat))
    assert (clip(TENSE).seconds == 24) == whole


def test_a_piece_plays_with_only_the_layers_that_came_with_it(compose):
    studio("take-in", compose(THEME), "--anyway")
    assert clip(THEME).layers == ()
    studio("take-in", compose(HURRY, pitch=660))
    assert clip(THEME).layers == (HURRY,) and clip(HURRY).seconds == clip(THEME).seconds
    assert beats(HURRY)[-9:] == pytest.approx(beats(THEME)[-9:], abs=0.011)
    assert not is_stale(THEME) and not is_stale(HURRY)


def test_a_new_piece_drops_the_layers_of_the_old_one(compose):
    compose(HURRY)
    studio("take-in", folder := compose(THEME), "--anyway")
    compose(THEME, pitch=440)
    studio("take-in", folder / f"{THEME}.flac", "--anyway")
    assert clip(THEME).layers == () and not clip(HURRY).digest.startswith("outside")


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({THEME: 22}, "lasts 22 seconds, and the script asks for 192"),
        ({TENSE: 13}, "too few to make a loop of"),
        ({HURRY: 22}, "must come with the file of its piece"),
        ({THEME: 22, HURRY: 22}, "its piece, linxia.theme, was refused"),
    ],
)
def test_a_file_that_will_not_do_is_named(compose, capsys, files, cause):
    for name, seconds in files.items():
        folder = compose(name, seconds)
    with pytest.raises(SystemExit):
        studio("take-in", folder)
    assert cause in capsys.readouterr().out
    assert not any(sound_file(name, "music").exists() for name in files)


def test_layers_that_could_not_keep_in_step_or_in_order_are_refused(compose, capsys):
    compose(HURRY, 20)
    compose(FEAR)
    with pytest.raises(SystemExit):
        studio("take-in", compose(THEME), "--anyway")
    said = capsys.readouterr().out
    assert "lasts 20.0 seconds, and its piece 22.0" in said and f"needs {HURRY} too" in said
    assert clip(THEME).layers == ()
