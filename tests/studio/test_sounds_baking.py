"""The baker that keeps the sounds current."""

import importlib.util
import io

import numpy as np
import pytest
import soundfile

from game import assets
from game.core.content.manifest import SoundClip, group_of, read_manifest, sound_file, sound_manifest
from game.studio import sounds
from game.studio.sounds import band as b
from game.studio.sounds import kit as k
from game.studio.sounds.kit import sources
from game.studio.sounds.kit.mastering import loudness, render
from tests.studio.hearing import at_full_rate


@pytest.mark.parametrize("group", sounds.all_groups())
def test_nothing_is_stale_or_orphaned(group):
    assert [job.name for job in sounds.stale([group])] == [], f"run: python -m game.studio bake {group}"


@pytest.mark.parametrize("sound_id", ["foley.knock", "foley.event.laugh", "match3.theme_few"])
def test_a_recipe_always_gives_the_same_samples(sound_id):
    recipe = sounds.recipes(group_of(sound_id))[sound_id]
    first, again = ([soundfile.read(io.BytesIO(ogg))[0] for ogg in render(recipe)[1]] for _ in range(2))
    assert np.array_equal(first, again)


def test_a_score_that_does_not_add_up_is_refused():
    song = b.Song(np.random.default_rng(0), 8, 8)
    song.section("C F G C")
    with pytest.raises(ValueError, match="3 bars of tune don't fill a section of 4"):
        song.seat(b.harp, 0).tune("C4 | F4 | G4")
    with pytest.raises(ValueError, match="the sections have 4 bars, but the song has 8"):
        song.mixed()


RECIPE_FILE = """
from game.studio.sounds import kit as k
PITCH = {pitch}
def ping(): return k.marimba(PITCH, 0.1)
@k.recipe("trial.ping", takes={takes})
def first(rng): return ping()  # {comment}
"""
SECOND_RECIPE = """
@k.recipe("trial.hiss", bus="ambience", loop=1)
def second(rng): return k.noise(rng, 1, 100, 4000)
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
    assert loudness(at_full_rate(sound_file("trial.hiss", "ambience"))) == pytest.approx(-32, abs=1)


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
