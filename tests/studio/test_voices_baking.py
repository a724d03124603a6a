"""What a bake makes, reuses and removes, with a hum standing in for the model."""

import shutil
import subprocess
import sys

import pytest

from game import assets
from game.core.base.faults import BadInput
from game.core.content.manifest import voice_file, voice_manifest
from game.studio import voices
from game.studio.voices import takes
from tests.studio.scratch import bake, write


def test_equal_lines_share_a_take_and_labels_have_none(performed):
    clips = bake('en = "Hello"', 'en = "Hello"', 'en = "Hello", pace = 1.2', 'en = "Shown", style = "label"')
    assert performed == ["Hello", "Hello"]
    assert clips[0] == clips[1] != clips[2]
    assert len(clips) == 3


def test_renumbered_lines_reuse_their_clips_even_without_a_cache(performed):
    before = bake('en = "One"', 'en = "Two"')
    shutil.rmtree(takes.CACHE)
    after = bake('en = "New"', 'en = "Two"', 'en = "One"')
    assert performed == ["One", "Two", "New"]
    assert after[1:] == before[::-1]


def test_an_interrupted_bake_goes_on_where_it_stopped(performed):
    write('en = "One"', 'en = "Two"')
    voices.stale([])[0].run()
    assert [job.name for job in voices.stale([])] == ["en/demo_scene_line1"]


def test_a_new_caption_over_the_same_reading_is_stale_but_needs_no_take(performed):
    bake('en = "F1", read = { en = "F one" }')
    write('en = "F-1", read = { en = "F one" }')
    assert voices.stale([])
    bake('en = "F-1", read = { en = "F one" }')
    assert performed == ["F one"]


def test_orphans_are_removed(performed):
    bake('en = "One"', 'en = "Two"')
    voice_file("en", "demo", "stray").write_bytes(b"")
    assert len(bake('en = "One"')) == 1
    (assets.CONFIG / "lines" / "demo.toml").unlink()
    for job in voices.stale([]):
        job.run()
    assert not voice_manifest("en", "demo").exists()
    assert not list(assets.SOUNDS.rglob("*.ogg"))


def test_only_the_named_groups_are_read(performed):
    write('en = "One"')
    (assets.CONFIG / "lines" / "broken.toml").write_text("not toml")
    assert len(voices.stale(["demo"])) == 1


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('en = "Hi", who = "nobody"', "nobody is not in cast"),
        ('en = "a {n} b", read = { en = "c" }', "slots"),
    ],
)
def test_a_faulty_line_is_named(performed, line, cause):
    write(line)
    with pytest.raises(BadInput, match=f"demo.scene.line0.*{cause}"):
        voices.stale([])


def test_listing_needs_no_model():
    listing = "import sys, game.studio.voices as v; v.stale(['numbers']); print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", listing], cwd=assets.ROOT, capture_output=True, check=True)
    assert not {b"onnxruntime", b"misaki", b"torch"} & set(run.stdout.split())
