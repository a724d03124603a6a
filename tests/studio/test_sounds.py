"""The baked effects and music, as a player's machine decodes them, and the baker that keeps them current."""

import importlib.util

import numpy as np
import pytest
import soundfile

from game import assets
from game.core.content.library import Library
from game.core.content.manifest import (
    SoundClip,
    read_manifest,
    sound_file,
    sound_manifest,
)
from game.studio import sounds
from game.studio.sounds import kit as k
from game.studio.sounds.kit import sources
from game.studio.sounds.kit.mastering import loudness, seam
from game.studio.sounds.meteors.incoming import BANDS

SHIPPED = Library()
GROUPS = sounds.all_groups()


def decoded(sound_id, take=0):
    x, rate = soundfile.read(sound_file(sound_id, SHIPPED.sound(sound_id).bus, take), always_2d=True)
    assert rate == k.RATE
    return x


def pitch(sound_id, start, end):
    x = decoded(sound_id)[k.samples(start) : k.samples(end), 0]
    return np.abs(np.fft.rfft(x * np.hanning(len(x)), k.RATE)).argmax()


@pytest.mark.parametrize("group", GROUPS)
def test_nothing_is_stale_or_orphaned(group):
    assert [job.name for job in sounds.stale([group])] == [], f"run: python -m game.studio bake {group}"


@pytest.mark.parametrize(
    "sound_id", [sound_id for group in GROUPS for sound_id in SHIPPED.pack(group).sounds]
)
def test_file_is_fit_to_play(sound_id):
    clip = SHIPPED.sound(sound_id)
    for take in range(clip.takes):
        x = decoded(sound_id, take)
        peak = np.abs(x).max()
        assert len(x) == k.samples(clip.seconds)
        assert x.shape[1] == 1 or clip.bus == "music"
        assert -45 < 20 * np.log10(peak) <= -3
        assert np.abs(x.mean(axis=0)).max() < 0.002, "DC"
        assert np.abs(x[0]).max() < max(0.15 * peak, 0.002), "clicks as it starts"
        if clip.loop:
            assert seam(x) < 1.5, "clicks at the seam: see `seamless`"
        else:
            assert np.abs(x[-8:]).max() < max(0.02 * peak, 0.002), "clicks as it ends"
            assert np.abs(x[: k.samples(0.02)]).max() > 0.001 * peak, "starts with silence"


def test_the_seam_measure_tells_a_cut_drone_from_a_seamless_one():
    drone = 0.1 * k.tone(110.25, 2, "triangle")[:, None]
    assert seam(drone[: k.RATE]) > 1.5 > seam(k.seamless(drone, 1))


@pytest.mark.parametrize("sound_id", SHIPPED.pack("ui").sounds)
def test_interface_sounds_are_heard_within_a_millisecond(sound_id):
    for take in range(SHIPPED.sound(sound_id).takes):
        assert np.abs(decoded(sound_id, take)[: k.samples(0.001)]).max() > 10 ** (-35 / 20)


@pytest.mark.parametrize(
    ("gesture", "end", "direction"),
    [("double", 0.26, -1), ("right", 0.26, 1), ("left", 0.11, -1), ("up", 0.09, 1)],
)
def test_gesture_glides(gesture, end, direction):
    first, last = pitch(f"ui.{gesture}", 0, 0.03), pitch(f"ui.{gesture}", end - 0.03, end)
    assert direction * 12 * np.log2(last / first) > 5, "at least a fourth, in the gesture's direction"


def test_gestures_differ_in_register_length_and_level():
    def lasts(gesture):
        energy = np.cumsum(decoded(f"ui.{gesture}") ** 2)
        return np.searchsorted(energy, 0.95 * energy[-1]) / k.RATE

    others = ["double", "right", "left", "up"]
    assert pitch("ui.tap", 0, 0.03) > 1500 and lasts("tap") < 0.04
    assert lasts("left") < lasts("double") / 2 and lasts("up") < lasts("right") * 0.6
    assert pitch("ui.down", 0, 0.1) < 250
    assert loudness(decoded("ui.down")) < min(loudness(decoded(f"ui.{other}")) for other in others) - 3


RECIPE_FILE = """
from game.studio.sounds import kit as k
PITCH = {pitch}
def ping(): return k.marimba(PITCH, 0.1)
@k.recipe("trial.ping", takes={takes})
def first(rng): return ping()  # {comment}
"""
SECOND_RECIPE = """
@k.recipe("trial.hiss", bus="ambience", loop=1)
def second(rng): return k.noise(rng, 1)
"""


@pytest.fixture
def bake(tmp_path, monkeypatch):
    """Writes the trial group's recipes, bakes them into a scratch folder and names the jobs that ran."""
    monkeypatch.setattr(assets, "SOUNDS", tmp_path)
    monkeypatch.setattr("sys.dont_write_bytecode", True)

    def run(pitch=440, takes=2, comment="", more=SECOND_RECIPE):
        path = tmp_path / "trial.py"
        path.write_text(RECIPE_FILE.format(pitch=pitch, takes=takes, comment=comment) + more)
        forget()
        sources._parse.cache_clear()
        spec = importlib.util.spec_from_file_location("trial", path)
        spec.loader.exec_module(importlib.util.module_from_spec(spec))
        jobs = sounds.stale(["trial"])
        for job in jobs:
            job.run()
        return [job.name for job in jobs]

    def forget():
        for sound_id in ("trial.ping", "trial.hiss"):
            k.RECIPES.pop(sound_id, None)

    yield run
    forget()


def test_an_edit_rebakes_only_what_it_affects(bake):
    assert bake() == ["trial.ping", "trial.hiss"]
    assert bake() == []
    assert bake(pitch=550) == ["trial.ping"]
    sound_file("trial.hiss", "ambience").unlink()
    assert bake(pitch=550) == ["trial.hiss"]
    assert loudness(soundfile.read(sound_file("trial.hiss", "ambience"))[0]) == pytest.approx(-32, abs=1)


def test_a_file_is_rewritten_only_when_its_samples_change(bake):
    bake()
    path = sound_file("trial.ping", "effects")
    before = path.read_bytes()
    assert bake(comment="reworded") == ["trial.ping"]
    assert path.read_bytes() == before
    bake(pitch=550)
    assert path.read_bytes() != before


def test_orphans_are_removed(bake, tmp_path):
    bake()
    bake(takes=1, more="")
    assert [path.name for path in tmp_path.rglob("*.ogg")] == ["ping.ogg"]
    assert list(read_manifest(sound_manifest("trial"), dict[str, SoundClip])) == ["trial.ping"]


def test_every_stretch_of_a_meteor_stands_out_from_the_engine_in_its_own_band():
    def bands(x):
        """Power around each meteor's pitch, for each 300 ms."""
        size = k.samples(0.3)
        stretches = x.mean(axis=1)[: len(x) // size * size].reshape(-1, size)
        power, f = np.abs(np.fft.rfft(stretches)) ** 2, np.fft.rfftfreq(size, 1 / k.RATE)
        return np.stack([power[:, (f > at / 1.35) & (f < at * 1.35)].sum(axis=1) for at in BANDS.values()], 1)

    engines = np.concatenate([bands(decoded(f"meteors.engine{mood}")) for mood in ("", "_fast", "_danger")])
    for band, direction in enumerate(BANDS):
        meteor = bands(decoded(f"meteors.incoming.{direction}"))
        assert (meteor[:, band] > 4 * np.delete(meteor, band, axis=1).max(axis=1)).all()
        assert meteor[:, band].min() > 10 * engines[:, band].max()
