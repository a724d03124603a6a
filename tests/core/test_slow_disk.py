"""Play never waits for the disk, and nothing is lost for that."""

import threading

import pytest
import tomli

from game.core.base.actions import Action
from game.core.player import writer
from game.lobby import presets
from tests.player import Player

LEAVE = ("menu", "down", "double", "listen")


class Disk:
    """Holds every write until it is let go. If play waits for one, it gives up and says so."""

    def __init__(self, write):
        self.write, self.waited_for = write, False
        self.busy, self.free = threading.Event(), threading.Event()

    def __call__(self, path, data):
        self.busy.set()
        if not self.free.wait(5):
            self.waited_for = True
            self.free.set()
        self.write(path, data)


@pytest.fixture
def disk(monkeypatch):
    monkeypatch.setattr(writer, "write_atomically", slow := Disk(writer.write_atomically))
    yield slow
    slow.free.set()


def written(home, name="settings.toml"):
    return tomli.loads((home / name).read_text("utf-8"))


def choose(player):
    player.do("listen")
    player.do(player.look()["options"][0], "listen")
    return player.look()["scene"]


def test_changing_settings_does_not_wait(play, tmp_path, disk):
    player = play()
    player.do("picture", "picture", "picture")
    presets.apply(player.director.top, "hearing")
    assert not disk.waited_for
    disk.free.set()
    player.close()
    assert (written(tmp_path)["view"], written(tmp_path)["volume"]["music"]) == ("3d", 0.2)


def test_leaving_a_game_does_not_wait_but_keeps_it_locked_until_it_is_saved(tmp_path, disk):
    one = Player(tmp_path, "linxia")
    first = choose(one)
    one.do(*LEAVE, "double", "listen")
    assert one.look()["scene"] == first
    second = choose(one)
    one.do(*LEAVE)
    assert one.look()["game"] == "lobby" and not disk.waited_for
    two = Player(tmp_path, "linxia")
    assert "common.fault.elsewhere" in two.heard.said
    disk.free.set()
    one.director.session.writer.flush()
    two.do("double", "listen")
    assert two.look()["scene"] == second != first
    third = choose(two)
    two.close()
    one.do("double", "listen")
    assert one.look()["scene"] == third
    one.close()


def test_coming_straight_back_to_a_game_keeps_its_lock(play, tmp_path, disk):
    one = play("linxia")
    choose(one)
    one.do(*LEAVE, "double", "listen")
    disk.free.set()
    one.director.session.writer.flush()
    two = Player(tmp_path, "linxia")
    assert "common.fault.elsewhere" in two.heard.said
    two.close()


def test_two_copies_that_write_at_once_keep_both_changes(tmp_path, disk):
    one, two = Player(tmp_path), Player(tmp_path)
    one.do("picture")
    assert disk.busy.wait(5)
    disk.busy.clear()
    two.director.session.settings.change("tutorials", False)
    disk.busy.wait(0.3)  # long enough for the second to read the file, if nothing stops it
    disk.free.set()
    one.close()
    two.close()
    assert written(tmp_path) == {"format": 1, "view": "3d", "tutorials": False}


def test_a_change_is_written_once_so_it_never_undoes_a_later_one(tmp_path):
    one, two = Player(tmp_path), Player(tmp_path)
    for player, key, value in ((one, "view", "3d"), (two, "view", "dark"), (one, "tutorials", False)):
        player.director.session.settings.change(key, value)
        player.director.session.writer.flush()
    assert written(tmp_path) == {"format": 1, "view": "dark", "tutorials": False}


def test_two_copies_keep_each_others_keys(tmp_path):
    for player, action, key in ((Player(tmp_path), Action.TAP, "j"), (Player(tmp_path), Action.HELP, "h")):
        player.director.session.input.bindings.bind("keyboard", action, key)
        player.close()
    assert written(tmp_path, "keys.toml") == {"format": 1, "keyboard": {"tap": ["j"], "help": ["h"]}}


def test_a_full_disk_costs_neither_the_old_settings_nor_the_change(play, tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    (tmp_path / "settings.toml").write_text(text := "tutorials = false\nmine = ?")
    player = play()
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        player.do("picture")
        player.director.session.writer.flush()
    assert (tmp_path / "settings.toml").read_text() == text and not list(tmp_path.rglob("*.part"))
    player.director.session.settings.change("lang", "en")
    player.close()
    assert written(tmp_path) == {"format": 1, "tutorials": False, "view": "3d", "lang": "en"}
