"""Rooms, distance, walls, turning and ambience, judged by what comes out of the real mixer."""

from collections import deque
from functools import partial
from random import Random

import numpy as np
import pytest
import soundfile
from msgspec.structs import replace
from scipy import signal

from game import assets, launch
from game.core.audio.acoustics import around
from game.core.audio.cues import Face, Music, Room, Say, Sound
from game.core.audio.rooms import rooms
from game.core.content.library import Library
from game.desktop.audio.ambience import DROP_OFF
from tests.ears import bands, coherence, decibels, leftness, right_lag
from tests.recording import RATE, Take, record

KNOCK, AHEAD, LEFT = "foley.knock", (0.0, 1.0, 0.0), (-2.0, 0.0, 0.0)
EFFECTS = [
    f"foley.{name}"
    for name in ["knock", "cup", "door_close", "keys", "switch", "gavel", "lock", "step", "paper", "chair"]
]
ROOMS, QUIET = ("hall", "flat", "stairwell", "office"), -100
SOFT = 0.2  # a gain that keeps the limiter out of it, as its work would tell the loudness
LINES = ("meteors.drill.towards", "doctor.device.found", "common.audio.moved", "common.audio.muted")
GROUPS = [path.stem for path in sorted((assets.SOUNDS / "manifest").glob("*.json")) if "." not in path.stem]
BEDS = [name for group in GROUPS for name, clip in Library().pack(group).sounds.items() if clip.events]


def heard(cue, room=None, seconds=2.5, **how):
    return record(Take([(0, Room(room)), (0, cue)], seconds, **how)).samples


@pytest.fixture(scope="module")
def lines(tmp_path_factory):
    options = launch.Options(home=tmp_path_factory.mktemp("home"), seed=0, changes=["lang=en"])
    spoken = map(launch.open_session(options).book.utter, LINES)
    made = [Say(s.id, s.text, s.speaker, s.name, s.seconds, s.clips, 1) for s in spoken if s.clips]
    assert made
    return made


@pytest.mark.parametrize("bearing", [0, 45, 90, 180, 240])
def test_a_far_knock_in_the_hall_is_unlike_in_the_two_ears(bearing):
    near, far = (coherence(heard(Sound(KNOCK, 1, around(bearing, away)), "hall", 3.5)) for away in (1, 8))
    print(f"coherence at {bearing}°: {near:.2f} at 1 m, {far:.2f} at 8 m")
    assert far < 0.6 and far < near - 0.2


def impressions(sound):
    """With loudness equalised: the ears' likeness and balance, how much it stands out, and its spectrum."""
    sound = sound / np.sqrt(np.mean(sound**2))
    power = (sound[: len(sound) // 480 * 480] ** 2).reshape(-1, 960).mean(axis=1)
    spectrum = 10 * np.log10((10 ** (bands(sound).reshape(-1, 2) / 10)).sum(axis=1))
    return [coherence(sound), abs(leftness(sound)), np.log10(power.max() / power.mean()), *spectrum]


def share_ordered(steps, cue):
    """How often a linear listener puts all the `steps` of one effect in order, each from a random bearing.

    It learns from the other effects. The bearings go round from room to room, so that none favours a step.
    """
    dice = Random(0)

    def in_each_room(effect):
        bearings = deque(dice.uniform(0, 360) for _ in ROOMS)
        for room in ROOMS:
            bearings.rotate()
            cues = map(partial(cue, effect), steps, bearings)
            yield [impressions(heard(each, room, 1.6)) for each in cues]

    trials = np.array([list(in_each_room(effect)) for effect in EFFECTS])
    trials -= trials.mean(axis=2, keepdims=True)
    trials /= trials.std(axis=(0, 1, 2))
    right = []
    for index, judged in enumerate(trials):
        known = np.delete(trials, index, axis=0).reshape(-1, trials.shape[-1])
        ranks = np.resize(np.arange(len(steps)), len(known))
        weights = np.linalg.solve(known.T @ known + np.eye(known.shape[1]), known.T @ ranks)
        right += list((np.diff(judged @ weights) > 0).all(axis=1))
    print(f"{sum(right)} of {len(right)} in order")
    return np.mean(right)


def test_distance_is_heard_at_equal_loudness():
    def cue(effect, away, bearing):
        return Sound(effect, 1, around(bearing, away), gain=SOFT * (1 + DROP_OFF * (away - 1)))

    assert share_ordered((1, 4, 16), cue) >= 0.95


def test_a_wall_is_heard_at_equal_loudness():
    def cue(effect, wall, bearing):
        return Sound(effect, 1, around(bearing, 3), gain=SOFT, wall=wall)

    assert share_ordered((0, 0.5), cue) >= 0.95


def test_that_listener_only_guesses_when_only_the_loudness_differs():
    def cue(effect, gain, bearing):
        return Sound(effect, 1, around(bearing, 3), gain=SOFT * gain)

    assert share_ordered((1, 0.3), cue) < 0.75


@pytest.mark.parametrize("bed", BEDS)
def test_ambience_surrounds(bed):
    found = coherence(heard(Sound(bed, 1), "flat", 10)[RATE:])
    print(f"{bed}: coherence {found:.2f}")
    assert found < 0.55


def test_ambience_surrounds_whichever_way_the_listener_faces():
    turned = record(Take([(0, Face(90)), (0, Sound("foley.rain", 1))], 3))
    assert coherence(turned.between(1, 3)) < 0.55


def test_a_bed_does_not_come_round_again():
    """At no delay is a stretch of it much like another, as it would be if a loop were simply played."""
    clip = Library().sound("foley.rain")
    sound = heard(Sound("foley.rain", 1), None, 2 * clip.seconds + 4)[RATE:].sum(axis=1)
    part = sound[: 2 * RATE]
    likeness = signal.correlate(sound[RATE:], part, "valid") / (part @ part)
    assert np.abs(likeness).max() < 0.7


@pytest.mark.parametrize("room", [None, "flat", "hall"])
def test_the_narrator_is_not_taken_for_someone_ahead(lines, room):
    """A voice ahead has the colour of the outer ear, and the room. The narrator is its clip, in both ears."""
    for line in lines:
        narrated, ahead = (heard(replace(line, at=at), room, line.seconds + 1) for at in (None, AHEAD))
        colour = (bands(ahead) - bands(narrated))[: 2 * 13]  # up to 9 kHz
        print(f"{room}: {np.ptp(colour):.1f} dB of colour, coherence {coherence(ahead):.3f}")
        assert np.ptp(colour) > 6
        assert coherence(narrated) > 0.999 and decibels(narrated[-RATE // 2 :]) < QUIET
        assert not room or coherence(ahead) < 0.99


def test_the_interface_is_dry_in_any_room():
    for cue in (Sound("ui.tap", 1), Sound(KNOCK, 1, LEFT, in_menu=True)):
        assert np.allclose(heard(cue, "cave"), heard(cue), atol=1e-5)
    assert not np.allclose(heard(Sound(KNOCK, 1, LEFT), "cave"), heard(Sound(KNOCK, 1, LEFT)), atol=1e-3)


def test_stereo_music_goes_straight_to_the_ears():
    clip, rate = soundfile.read(Library().sound_file("lobby.theme"), 4 * RATE)
    clip = signal.resample_poly(clip, RATE, rate)[3 * RATE :][: RATE // 5]
    sound = heard(Music("lobby.theme"), "cave", 4)
    start = signal.correlate(sound[:, 0], clip[:, 0], "valid").argmax()
    likeness = np.corrcoef(sound[start:][: len(clip)].T, clip.T)
    assert likeness[0, 2] > 0.995 and likeness[1, 3] > 0.995
    assert likeness[0, 1] == pytest.approx(likeness[2, 3], abs=0.01) and likeness[2, 3] < 0.95


@pytest.mark.parametrize("room", rooms())
def test_each_room_rings_for_about_as_long_as_it_says(room):
    decay = rooms()[room].decay
    sound = heard(Sound("foley.switch", 1, around(30, 30)), room, 1.2 * decay + 0.6)
    middle = signal.sosfilt(signal.butter(4, (300, 1200), "band", fs=RATE, output="sos"), sound, axis=0)
    left = 10 * np.log10(np.cumsum((middle**2).sum(axis=1)[::-1])[::-1] + 1e-20)
    measured = 3 * np.diff(np.searchsorted(left[0] - left, (25, 45)))[0] / RATE
    print(f"{room}: {measured:.2f} s for {decay}")
    assert measured == pytest.approx(decay, rel=0.35, abs=0.1)


def test_a_room_rings_on_as_the_listener_leaves_it_and_then_is_gone():
    knock = Sound(KNOCK, 1, around(30, 6))
    left = record(Take([(0, Room("cave")), (0, knock), (0.7, Room(None)), (6, replace(knock, handle=2))], 8))
    assert decibels(left.between(1.5, 2)) > -70 and decibels(left.between(7.5, 8)) < QUIET


def test_a_source_stays_in_the_room_as_the_listener_turns():
    cues = [(0, Sound("meteors.incoming.left", 1, AHEAD)), (0.5, Face(90, 0.2)), (1.3, Face(270, 0.2))]
    turned = record(Take(cues, 2.1))
    ahead, left, right = (right_lag(turned.after(index, 0.3, 0.5)) for index in range(3))
    assert abs(ahead) < 100e-6 and left > 500e-6 and right < -500e-6


def test_a_whisper_is_at_one_ear_and_in_no_room(lines):
    whisper, beside = (
        heard(replace(lines[0], at=(-x, 0, 0)), "hall", lines[0].seconds + 1) for x in (0.1, 1)
    )
    assert leftness(whisper) > leftness(beside) + 8
    assert decibels(whisper[-RATE // 2 :]) < QUIET < decibels(beside[-RATE // 2 :])


def test_when_sources_run_out_speech_and_loops_go_on_and_the_newest_is_heard(lines):
    kept = [(0, lines[0]), (0, Sound("meteors.incoming.up", 2, AHEAD))]
    flood = [(0.1 + n / 1000, Sound("foley.thunder", 10 + n, AHEAD, gain=0)) for n in range(300)]
    newest = [(0.5, Sound(KNOCK, 3, LEFT))]
    calm, flooded = (record(Take(cues, 1.5)).samples for cues in (kept + newest, kept + flood + newest))
    assert np.abs(bands(flooded) - bands(calm)).max() < 0.5


@pytest.mark.parametrize("rate", [16_000, 44_100, 48_000, 96_000])
@pytest.mark.parametrize("layout", ["headphones", "speakers", "mono"])
def test_each_layout_is_right_at_each_rate(layout, rate):
    settings = {"audio.speakers": layout == "speakers", "audio.mono": layout == "mono"}
    cue = Sound("foley.chair", 1, (-1.0, 0.5, 0.0))
    dry, hall = (heard(cue, room, 0.8, settings=settings, rate=rate) for room in (None, "hall"))
    usual = heard(cue, None, 0.8, settings=settings)
    assert decibels(dry) == pytest.approx(decibels(usual), abs=2)
    assert decibels(hall - dry) > decibels(dry) - 20
    lag = right_lag(signal.resample_poly(dry, RATE, rate))
    if layout == "mono":
        assert np.allclose(*dry.T, atol=1e-4) and np.allclose(*hall.T, atol=1e-4)
    elif layout == "speakers":
        assert leftness(dry) > 40  # nothing is blended into the other speaker
    else:
        assert 3 < leftness(dry) < 20 and 400e-6 < lag < 800e-6


def test_without_an_hrtf_both_ears_hear_a_side_sound():
    recording = record(Take([(0, Sound(KNOCK, 1, LEFT))], 1, rate=384_000))
    assert not recording.hrtf and 3 < leftness(recording.samples) < 20


@pytest.mark.parametrize("at", [None, LEFT])
def test_speech_has_no_false_band_above_its_own(lines, at):
    frequencies, power = signal.welch(heard(replace(lines[0], at=at), None, lines[0].seconds), RATE, axis=0)
    above = 10 * np.log10(power[frequencies > 12_500].sum() / power.sum())
    print(f"above 12.5 kHz: {above:.0f} dB")
    assert above < -50
