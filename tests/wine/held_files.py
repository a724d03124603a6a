"""Tests for Windows Python alone, where a file that is open can't be replaced. test_console.py runs them."""

import pytest

from game.core.base import files


def test_a_file_is_replaced_as_soon_as_the_scanner_lets_go(tmp_path, monkeypatch):
    path = tmp_path / "save.json"
    path.write_bytes(b"old")
    with path.open("rb") as scanner:
        monkeypatch.setattr(files.time, "sleep", lambda seconds: scanner.close())
        files.write_atomically(path, b"new")
        assert scanner.closed
    assert path.read_bytes() == b"new"


def test_a_file_that_stays_held_is_whole_and_the_cause_is_named(tmp_path):
    path = tmp_path / "save.json"
    path.write_bytes(b"old")
    with path.open("rb"), pytest.raises(OSError) as caught:
        files.write_atomically(path, b"new")
    assert "占用" in files.file_error(caught.value).zh
    assert path.read_bytes() == b"old"
    assert list(tmp_path.iterdir()) == [path]


def test_a_name_that_windows_forbids_is_told_in_chinese(tmp_path):
    with pytest.raises(OSError) as caught:
        (tmp_path / "what?.txt").write_bytes(b"")
    assert files.file_error(caught.value).zh == "系统不允许用这个名字"


def test_a_save_that_a_scanner_held_through_a_whole_flight_is_written_afterwards(play, tmp_path):
    def fly(mode):
        player = play("meteors", "tutorials=false", mode=mode)
        player.do("wait 300")
        return player

    fly("classic").close()
    path = tmp_path / "saves/meteors.json"
    before = path.read_bytes()
    with path.open("rb"):
        player = fly("quick")
        player.director.session.writer.flush()
        assert path.read_bytes() == before
    player.close()
    assert path.read_bytes() != before


def test_a_damaged_save_is_put_aside_as_soon_as_the_scanner_lets_go(play, tmp_path, monkeypatch):
    path = tmp_path / "saves/meteors.json"
    path.parent.mkdir()
    path.write_bytes(b"damaged")
    with path.open("rb") as scanner:
        monkeypatch.setattr(files.time, "sleep", lambda seconds: scanner.close())
        play("meteors")
    assert path.with_name("meteors.json.damaged1").read_bytes() == b"damaged"
