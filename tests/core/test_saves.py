"""Nothing is lost: not to a kill, a damaged file, a full disk, a second copy or a bug."""

import json
import multiprocessing
import random
import threading
import time
from pathlib import Path

import pytest

from game import catalog
from game.core.player import writer
from game.core.player.save_file import encoded
from game.games.meteors.scene import Scene
from tests.games.arrows.bots import click
from tests.games.arrows.puzzlers import shortest
from tests.player import Player


def choose_twice(player):
    scenes = []
    for _ in range(2):
        player.do("listen")
        for command in (player.look()["options"][0], "listen"):
            player.do(command)
            player.director.session.writer.flush()
        scenes.append(player.look()["scene"])
    return scenes


def scene_on_entry(player):
    player.do("listen")
    return player.look()["scene"]


def keep_choosing(home, progress):
    player = Player(home, "linxia", changes=["tutorials=false"])
    while True:
        player.do("listen")
        player.do((player.look()["options"] or ["tap"])[0])
        progress.value += 1
        player.director.session.writer.flush()  # so nearly all its time is spent saving


def killings(work, home, kills):
    """Yields how far `work` had said it was, after each kill."""
    context, chance = multiprocessing.get_context(), random.Random(1)
    forks = context.get_start_method() == "fork"  # or else a fresh Python, which is slow
    kills, longest = (kills, 0.02) if forks else (12, 1.5)
    for _ in range(kills):
        progress = context.Value("i", 0, lock=False)
        process = context.Process(target=work, args=(home, progress))
        process.start()
        while not progress.value and process.is_alive():
            time.sleep(0.001)
        time.sleep(chance.uniform(0, longest))
        assert process.is_alive()
        process.kill()
        process.join()
        yield progress.value


def test_a_kill_at_any_moment_leaves_the_old_state_or_the_new(tmp_path, monkeypatch):
    # Always taking the first option is one fixed path, so these are all the states it ever saves.
    player, states = Player(tmp_path / "whole", "linxia", changes=["tutorials=false"]), []
    with monkeypatch.context() as patch:
        patch.setattr(
            "game.core.player.saves.encoded", lambda state: states.append(encoded(state)) or states[-1]
        )
        for _ in range(40):
            player.do("listen")
            player.do((player.look()["options"] or ["tap"])[0])
        player.close()
    home, seen = tmp_path / "killed", set()
    for _ in killings(keep_choosing, home, 200):
        if (save := home / "saves" / "linxia.json").exists():
            seen.add(save.read_bytes())
    assert len(seen) > 5
    assert seen <= set(states)
    assert not list(home.glob("saves/*.damaged*"))
    assert len(list(home.glob("saves/*.part"))) <= 1


def keep_solving(home, progress):
    """Round the first puzzles. `progress` is the level after one whose win is on the disk."""
    player = Player(home, "arrows", changes=["tutorials=false"], mode="puzzles")
    while True:
        if player.look()["level"] > 20:
            player.close()
            player = Player(home, "arrows", changes=["tutorials=false"], level=1)
        for cell in shortest(player.look()["board"]):
            click(player, cell)
            player.director.session.writer.flush()
        player.do("listen")
        player.director.session.writer.flush()
        player.do("tap")
        progress.value = player.look()["level"]


def test_a_kill_in_a_campaign_costs_no_star(tmp_path):
    stars = 0
    for reached in killings(keep_solving, tmp_path, 40):
        player = Player(tmp_path)
        profile, levels = player.director.top.profile, catalog.GAMES["arrows"].levels
        assert not player.do("listen", "click arrows", "listen").starting(("common.save", "common.fault"))
        assert levels.next(profile) >= reached
        assert stars <= (stars := sum(levels.stars(profile, number) for number in levels.numbers))
        player.close()
    assert stars > 9 and not list(tmp_path.glob("saves/*.damaged*"))


def test_drafts_that_a_kill_left_are_cleared_but_not_those_of_another_game(play, tmp_path):
    (tmp_path / "saves").mkdir()
    ours = ("settings.toml.71.part", "saves/linxia.json.71.part", "saves/linxia.json.bak.9.part")
    for name in (*ours, "saves/fu.json.72.part", "film.part"):
        (tmp_path / name).touch()
    choose_twice(player := play("linxia"))
    player.do("picture")
    player.close()
    assert {path.name for path in tmp_path.rglob("*.part")} == {"fu.json.72.part", "film.part"}


def test_a_damaged_file_never_takes_the_place_of_an_earlier_one(play, tmp_path):
    (tmp_path / "saves").mkdir()
    (tmp_path / "saves" / "linxia.json.damaged2").write_text("earlier")
    (tmp_path / "saves" / "linxia.json").write_text("later")
    play("linxia")
    assert {path.read_text() for path in tmp_path.glob("saves/*.damaged*")} == {"earlier", "later"}


@pytest.mark.parametrize(
    "damage", [b"", b'{"format": 1, "da', b"\xff\xfe\x00", b'{"format":1,"data":{"progress":7}}']
)
def test_a_damaged_save_is_kept_and_the_last_good_one_comes_back(play, tmp_path, damage):
    player = play("linxia")
    scenes = choose_twice(player)
    player.close()
    (tmp_path / "saves" / "linxia.json").write_bytes(damage)
    player = play("linxia")
    assert scene_on_entry(player) == scenes[1]
    assert "common.save.restored" in player.heard.said
    assert [path.read_bytes() for path in tmp_path.glob("saves/*.damaged*")] == [damage]


def test_with_no_good_copy_left_the_player_is_told_so(play, tmp_path):
    choose_twice(play("linxia"))
    play()
    for path in tmp_path.glob("saves/linxia.json*"):
        path.write_text("?")
    assert [said for said in play("linxia").heard.said if "save" in said] == ["common.save.lost"]


def test_a_save_from_a_newer_version_is_left_untouched(play, tmp_path):
    (tmp_path / "saves").mkdir()
    newer = json.dumps({"format": 99, "data": ["who knows"]})
    (tmp_path / "saves" / "linxia.json").write_text(newer)
    player = play("linxia")
    choose_twice(player)
    player.close()
    assert player.heard.said.count("common.save.newer") == 1
    assert (tmp_path / "saves" / "linxia.json").read_text() == newer


def test_a_full_disk_is_said_once_and_play_goes_on(play, monkeypatch):
    def full(path, data):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(writer, "write_atomically", full)
    player = play("linxia")
    choose_twice(player)
    scene = choose_twice(player)[-1]
    assert player.heard.said.count("common.save.full") == 1
    player.do("menu", "down", "double", "listen", "double")
    assert scene_on_entry(player) == scene  # kept in memory, at least


def test_a_home_that_cannot_be_made_is_said_once(tmp_path):
    (tmp_path / "file").touch()
    player = Player(tmp_path / "file" / "home", "linxia")
    choose_twice(player)
    choose_twice(player)
    assert player.heard.said.count("common.save.failed") == 1


def test_two_copies_do_not_erase_each_other(tmp_path):
    one, two = Player(tmp_path, "linxia"), Player(tmp_path, "linxia")
    assert two.look()["game"] == "lobby"
    assert "common.fault.elsewhere" in two.heard.said
    scene = choose_twice(one)[-1]
    one.do("picture")
    one.close()
    two.director.session.settings.change("speech.rate", 2.0)
    two.do("double")
    assert scene_on_entry(two) == scene
    two.close()
    settings = Player(tmp_path).director.session.settings
    assert (settings["view"], settings["speech.rate"]) == ("3d", 2.0)


def test_an_unexpected_error_is_spoken_logged_and_saves_before_the_lobby(play, tmp_path, monkeypatch, capsys):
    player = play("meteors", "tutorials=false", on_bug=None)
    player.do(player.until("meteors.incoming")["id"].rpartition(".")[2])
    monkeypatch.setattr(Scene, "status", lambda self: 1 / 0)
    assert "common.fault.bug" in player.do("status", "listen").said
    assert player.look()["game"] == "lobby"
    assert "ZeroDivisionError" in (tmp_path / "errors.log").read_text()
    player = play("meteors")
    assert any("1 meteor" in text for text in player.do("right", "listen").texts)


def test_a_save_that_failed_is_written_at_exit_once_there_is_room(play, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    player = play("linxia")
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        scene = choose_twice(player)[-1]
    assert scene_on_entry(play("linxia")) == scene


def test_a_save_that_failed_is_tried_again_by_itself(play, tmp_path, monkeypatch):
    tries, written = [], threading.Event()

    def fails_once(path, data):
        tries.append(path)
        if len(tries) == 1:
            raise OSError(28, "No space left on device")
        written.set()

    monkeypatch.setattr(writer, "RETRY", 0.01)
    monkeypatch.setattr(writer, "write_atomically", fails_once)
    play().do("picture")
    assert written.wait(30) and tries == [tmp_path / "settings.toml"] * 2


def test_quitting_says_that_saving_still_fails(tmp_path):
    (tmp_path / "file").touch()
    player = Player(tmp_path / "file" / "home")
    player.do("picture")
    player.director.session.writer.flush()
    player.do("menu", "listen")
    assert "common.save.unsaved" in player.choose("Quit").said


def test_a_save_that_another_program_holds_for_a_moment_is_no_trouble(play, monkeypatch):
    replace, refusals = Path.replace, iter([True, True])

    def held(path, target):
        if next(refusals, False):
            raise PermissionError(13, "Access is denied")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", held)
    player = play("linxia")
    scene = choose_twice(player)[-1]
    assert not player.heard.starting("common.save") and next(refusals, None) is None
    assert scene_on_entry(play("linxia")) == scene


def test_two_copies_keep_each_others_lessons(tmp_path):
    players = [Player(tmp_path, game) for game in ("meteors", "runner")]
    for player in players:
        player.do("double")
    for player in players:
        player.close()
    for game in ("meteors", "runner"):
        player = Player(tmp_path, game)
        assert player.look()["phase"] == "menu"
        player.close()
