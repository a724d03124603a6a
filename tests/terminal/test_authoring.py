"""Packing a story, playing one from anywhere and keeping it, through the real command."""

import tomllib
import zipfile

import pytest

from game.terminal.check import check
from tests.games.stories.playing import EXAMPLE, write
from tests.games.stories.radio import FILES, folder, noise, zipped
from tests.terminal.test_command_line import events, run

LEAVE = "listen\nmenu\ndown\ndouble\nlisten\nlisten\n"


def drive(home, *arguments, text=""):
    return events(run("drive", *arguments, "--lang=en", "--set=tutorials=false", "--home", home, text=text))


def said(heard):
    return [event["id"] for event in heard if event["event"] == "say"]


def test_pack_makes_one_zip_of_what_the_story_uses(tmp_path):
    root = folder(tmp_path)
    noise(root / "an unused take.wav", 0.1)
    for _ in range(2):  # the second time over the first
        assert run("pack", root).returncode == 0
    with zipfile.ZipFile(tmp_path / "末班车.zip") as packed:
        assert {name.lower() for name in packed.namelist()} == {"story.toml", *FILES}
    assert check(tmp_path / "末班车.zip")


def test_pack_refuses_a_damaged_file_and_another_programs_zip(tmp_path):
    root = folder(tmp_path)
    other = zipped(root, tmp_path / "末班车.zip").read_bytes()
    assert b"in the way" in run("pack", root).stderr and (tmp_path / "末班车.zip").read_bytes() == other
    (root / "rain.ogg").write_bytes(b"?")
    done = run("pack", root, tmp_path / "new.zip")
    assert (
        done.returncode == 1 and b"Rain.OGG: damaged" in done.stdout and not (tmp_path / "new.zip").exists()
    )


@pytest.mark.parametrize("form", ["folder", "story.toml", "zip", "toml"])
def test_a_story_is_played_from_anywhere_and_kept_with_its_progress(tmp_path, form):
    root, home = folder(tmp_path), tmp_path / "home"
    (tmp_path / "末班车.toml").write_text(EXAMPLE, "utf-8")
    path = {"folder": root, "story.toml": root / form, "toml": tmp_path / "末班车.toml"}.get(form)
    heard = drive(home, path or zipped(root, tmp_path / "末班车.zip"), text=f"{LEAVE}double\nlisten")
    assert {"my-末班车.lobby.title", "lobby.guest.ask", "lobby.guest.kept"} <= {*said(heard)}
    root.rename(tmp_path / "gone")
    assert said(drive(home, "末班车"))[0] == "story.resume.back"


def test_declining_keeps_nothing_and_a_copy_that_is_kept_is_not_offered_again(tmp_path):
    path, home = zipped(folder(tmp_path), tmp_path / "a.zip"), tmp_path / "home"
    drive(home, path, text=f"{LEAVE}down\ndouble")
    assert not (home / "stories").exists()
    drive(home, path, text=f"{LEAVE}double")
    assert "lobby.guest.ask" not in said(drive(home, path, text=LEAVE))


def test_a_new_version_replaces_the_old_or_lies_beside_it_and_nothing_is_lost(tmp_path):
    old, new = write(tmp_path, EXAMPLE, "a"), zipped(folder(tmp_path), tmp_path / "a (1).zip")
    assert "lobby.guest.update" in said(drive(tmp_path, new, text=f"{LEAVE}down\ndouble"))
    assert sorted(path.name for path in old.parent.iterdir()) == ["a 2.zip", "a.toml"]
    assert "lobby.guest.update" not in said(drive(tmp_path, new, text=LEAVE))
    (old.parent / "a 2.zip").unlink()
    drive(tmp_path, new, text=f"{LEAVE}double")
    assert sorted(path.name for path in old.parent.iterdir()) == [".replaced", "a.zip"]
    assert (old.parent / ".replaced/a.toml").read_text() == EXAMPLE
    assert said(drive(tmp_path, "a"))[0] == "story.resume.back"


def test_an_authors_folder_is_never_replaced(tmp_path):
    mine = folder(tmp_path / "stories", "a")
    drive(tmp_path, zipped(mine, tmp_path / "a.zip"), text=f"{LEAVE}double")
    assert sorted(path.name for path in mine.parent.iterdir()) == ["a", "a 2.zip"]


@pytest.mark.parametrize(
    ("name", "cause"), [("no/such.zip", "No such file"), ("docs", "no story.toml"), ("setup.py", ".zip")]
)
def test_a_path_that_is_no_story_is_refused_with_the_reason(tmp_path, name, cause):
    done = run("drive", name, "--home", tmp_path)
    assert done.returncode == 2 and cause in done.stderr.decode()


@pytest.mark.parametrize("first", [["末班车"], []])
def test_a_recording_of_a_story_with_files_is_heard_again(tmp_path, first):
    folder(tmp_path / "stories")
    commands = "listen\nleft\nlisten" if first else "listen\nup\ndouble\nlisten\nleft\nlisten"
    heard = drive(tmp_path, *first, "--record", tmp_path / "run", text=commands)
    again = drive(tmp_path / "elsewhere", text=(tmp_path / "run").read_bytes())
    assert "story.result.ending" in said(heard) and said(again)[-len(said(heard)) :] == said(heard)


def test_sounds_lists_beats_that_can_be_pasted(tmp_path):
    listing = run("sounds", "--lang=zh").stdout.decode()
    beats = tomllib.loads(f"beats = [\n{listing}]")["beats"]
    assert {"sound": "foley.rain"} in beats and {"room": "hall"} in beats and {"music": "fu.tide"} in beats
    assert check(write(tmp_path, EXAMPLE.replace('  { room = "flat" },\n', listing)))
    assert (
        "foley.rain" in run("sounds", "雨").stdout.decode()
        and "knock" not in run("sounds", "RAIN").stdout.decode()
    )
