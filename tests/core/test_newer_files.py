"""Whatever a newer version wrote stays as it is, under its own name."""

import pytest

from game.core.base.actions import Action

NEWER = b'{"format": 99, "data": []}'


def files(home):
    found = (path for path in home.rglob("*.*") if path.suffix != ".lock" and "profile" not in path.name)
    return {path.relative_to(home).as_posix(): path.read_bytes() for path in found}


def lay_out(home, contents):
    (home / "saves").mkdir(exist_ok=True)
    for name, data in contents.items():
        (home / name).write_bytes(data)


def choose(player):
    player.do("listen")
    player.do(player.look()["options"][0], "listen")
    player.director.session.writer.flush()


@pytest.mark.parametrize("while_running", [False, True])
@pytest.mark.parametrize("name", ["settings.toml", "keys.toml"])
@pytest.mark.parametrize(
    "text",
    [
        b"format = 2\n",
        b"format = 2\nnew = ?\n",
        b"\xef\xbb\xbfformat = 2\r\n" + b"new = ?\r\n" * 99,
        b'# mine\nformat=10\nnew = "\xff"',
    ],
    ids=["readable", "a bad line", "many bad lines", "not UTF-8"],
)
def test_settings_and_keys(play, tmp_path, name, text, while_running):
    lay_out(tmp_path, {} if while_running else {name: text})
    player = play()
    lay_out(tmp_path, {name: text})
    for key in "jk":
        player.do("listen", "picture")
        player.director.session.input.bindings.bind("keyboard", Action.HELP, key)
        player.director.session.writer.flush()
    player.do("listen", "down", "listen")
    assert {each: data for each, data in files(tmp_path).items() if name in each} == {name: text}
    assert player.heard.said.count("common.save.newer") == 1


@pytest.mark.parametrize(
    "saves",
    [
        {".json": b'{"state": [], "format": 99}'},
        {".json": NEWER[:-3], ".json.bak": b'{"format": 1, "data": {}}'},
        {".json": b"?", ".json.bak": NEWER},
        {".json.bak": NEWER},
    ],
    ids=["another shape", "cut short", "only its backup is readable", "only its backup is left"],
)
def test_a_save_and_its_backup(play, tmp_path, saves):
    lay_out(tmp_path, contents := {f"saves/linxia{suffix}": data for suffix, data in saves.items()})
    choose(player := play("linxia"))
    player.close()
    assert files(tmp_path) == contents
    assert [said for said in player.heard.said if "common.save" in said] == ["common.save.newer"]


def test_a_newer_backup_beside_a_save_of_ours_stays_and_saving_goes_on(play, tmp_path):
    lay_out(tmp_path, {"saves/linxia.json": b'{"format": 1, "data": {}}', "saves/linxia.json.bak": NEWER})
    choose(player := play("linxia"))
    scene = player.look()["scene"]
    assert play("linxia").look()["scene"] == scene
    assert files(tmp_path)["saves/linxia.json.bak"] == NEWER


def test_a_save_that_turns_newer_during_play(play, tmp_path):
    choose(player := play("linxia"))
    lay_out(tmp_path, {"saves/linxia.json": NEWER})
    before = files(tmp_path)
    choose(player)
    choose(player)
    assert files(tmp_path) == before
    assert player.heard.said.count("common.save.newer") == 1
