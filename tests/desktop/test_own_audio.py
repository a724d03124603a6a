"""A story's own files, as they come out of the real mixer."""

import gc
import threading

import numpy as np
import pyloudnorm
import pytest
import soundfile

from game.core.audio import decoding
from game.core.audio.cues import Pace, Say
from game.core.content.library import Library, Pack
from tests.desk import eventually
from tests.ears import audible, decibels, leftness, pitch
from tests.games.stories.radio import folder, noise
from tests.recording import RATE, Played, Take, record

pytestmark = pytest.mark.realtime  # they are decoded on a thread, while the recording goes on

OURS = next(iter(sorted((Pack("lobby").root / "voice/en/lobby").glob("*welcome*"))))


def story(tmp_path, *beats):
    text = f'title.en = "T"\nendings.e.en = "E"\n[scenes.a]\nnext = "end"\nbeats = [{", ".join(beats)}]'
    return folder(tmp_path / "stories", "own", text, {})


def heard(tmp_path, seconds, *more):
    """From the story's first beat on, with only what is the story's own."""
    played = Played(tmp_path, "my-own").do("wait 60")
    library = played.director.session.library
    cues = [
        (when, cue)
        for when, cue in played.cues
        if str(getattr(cue, "id", "")).startswith("my-own.") and ".lobby." not in cue.id
    ]
    played.director.close()
    cues = [(when - cues[0][0], cue) for when, cue in cues]
    return record(Take([*cues, *(each(cues[0][1]) for each in more)], seconds, library=library)).samples


def as_saved(path, rate, channels, gain):
    """One of our own lines, as somebody else's recorder might have left it."""
    samples, own_rate = soundfile.read(OURS)
    times = np.arange(0, len(samples) / own_rate, 1 / rate)
    voice = np.interp(times, np.arange(len(samples)) / own_rate, samples) * gain
    soundfile.write(path, voice[:, None].repeat(channels, axis=1), rate)


@pytest.mark.parametrize(
    ("name", "rate", "channels", "gain"),
    [
        ("a.wav", 96_000, 2, 0.05),
        ("a.mp3", 44_100, 2, 1.2),
        ("a.ogg", 22_050, 1, 0.2),
        ("a.flac", 16_000, 1, 1),
    ],
)
def test_a_line_is_as_loud_as_ours_at_its_own_pitch_and_length(tmp_path, name, rate, channels, gain):
    as_saved(story(tmp_path, f'{{ en = "Hello.", voice = "{name}" }}') / name, rate, channels, gain)
    seconds = soundfile.info(OURS).duration + 1
    own, ours = (
        heard(tmp_path, seconds),
        record(Take([(0, Say("", "", "", "", 1, (OURS,), 1))], seconds)).samples,
    )
    assert decibels(own) == pytest.approx(decibels(ours), abs=1.5)
    assert pitch(own) == pytest.approx(pitch(ours), rel=0.03)
    assert np.ptp(audible(own)) == pytest.approx(np.ptp(audible(ours)), abs=0.1)


@pytest.mark.parametrize("beat", ['en = "Hello.", voice = "a.wav"', 'sound = "a.wav"'])
@pytest.mark.parametrize(("x", "least"), [(-2, 4), (2, 4), (0.25, 12)])
def test_a_stereo_file_is_placed(tmp_path, beat, x, least):
    noise(story(tmp_path, f"{{ {beat}, at = [{x}, 0, 0] }}") / "a.wav", 0.6)
    assert -np.sign(x) * leftness(heard(tmp_path, 1)) > least


def test_hurrying_shortens_a_line_and_keeps_its_pitch(tmp_path):
    as_saved(story(tmp_path, '{ en = "Hello.", voice = "a.wav" }') / "a.wav", 44_100, 2, 1)
    seconds = soundfile.info(OURS).duration + 1
    plain, hurried = (
        heard(tmp_path, seconds),
        heard(tmp_path, seconds, lambda cue: (0.2, Pace(cue.handle, 2))),
    )
    assert audible(hurried)[1] == pytest.approx(0.2 + (audible(plain)[1] - 0.2) / 2, abs=0.12)
    assert pitch(hurried) == pytest.approx(pitch(plain), rel=0.06)


def test_a_recorded_title_is_joined_to_the_lobbys_own_words(tmp_path):
    path = story(tmp_path, "{ wait = 1 }") / "story.toml"
    path.write_text(path.read_text().replace('title.en = "T"', 'title = { en = "T", voice = "a.wav" }'))
    noise(path.with_name("a.wav"), 1)
    played = Played(tmp_path).do("up")
    played.director.close()
    cue = next(cue for _, cue in played.cues if isinstance(cue, Say) and cue.text.startswith("T, "))
    start, end = audible(record(Take([(0, cue)], cue.seconds + 1)).samples)
    assert start < 0.15 and end == pytest.approx(cue.seconds, abs=0.4) and end > 1.5


def test_music_keeps_its_stereo_and_loops_with_no_gap_on_a_thread_that_ends(tmp_path, monkeypatch):
    path = story(tmp_path, '{ music = "a.flac", wait = 9 }') / "a.flac"
    soundfile.write(path, np.random.default_rng(0).normal(0, [0.1, 0.01], (22_050, 2)), 44_100)
    threads, read = set(), decoding._read
    monkeypatch.setattr(
        decoding, "_read", lambda *each: threads.add(threading.current_thread()) or read(*each)
    )
    samples = heard(tmp_path, 3)[RATE:]
    levels = [decibels(piece) for piece in np.array_split(samples, 100)]
    assert leftness(samples) > 15 and np.ptp(levels) < 3
    assert threads and threading.main_thread() not in threads
    gc.collect()
    eventually(lambda: not any(thread.is_alive() for thread in threads), "the decoder to end")


@pytest.mark.parametrize("sound", ["foley.rain", "foley.thunder", "foley.bell", "fu.tide"])
def test_loudness_agrees_with_a_reference_meter(sound):
    samples, rate = soundfile.read(path := Library().sound_file(sound), always_2d=True)
    reference = pyloudnorm.Meter(rate).integrated_loudness(samples.mean(axis=1))
    assert decoding.loudness(path, 1) == pytest.approx(reference, abs=1.2)
