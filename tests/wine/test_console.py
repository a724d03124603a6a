"""mangyou-console.exe, and the tests of files and pipes under Windows Python."""

import subprocess
import sys
from random import Random

import pytest

from game import catalog
from tests.desk import ROOT
from tests.wine.machine import PATIENCE, PYTHON, windows_path

pytestmark = pytest.mark.wine

ACTIONS = ("tap", "tap", "double", "left", "right", "up", "down", "next", "status")
CHINESE_WINDOWS, WESTERN_WINDOWS = {"LC_ALL": "zh_CN.UTF-8"}, {}  # code pages 936 and 1252
FILES_AND_PIPES = {  # in parts, which can run side by side
    "files": """
        tests/core/test_edited_files.py tests/core/test_file_errors.py tests/core/test_newer_files.py
        tests/core/test_saves.py tests/games/stories/test_own.py tests/wine/held_files.py
    """,
    "stories": "tests/games/stories/test_files.py -k not(mangled)and(not(many_files))and(not(slip))",
    "commands": "tests/terminal --ignore=tests/terminal/test_replay.py --ignore=tests/terminal/test_deck.py",
    "recordings": "tests/terminal/test_replay.py tests/terminal/test_deck.py -k not(timeline)",
}


@pytest.mark.parametrize("game", catalog.GAMES)
def test_each_game_is_driven_just_as_on_linux(console, tmp_path, game):
    random = Random(game)
    steps = [f"{random.choice(('listen', 'wait 0.4'))}\n{random.choice(ACTIONS)}\nlook\n" for _ in range(40)]
    lang = ("zh", "en")[list(catalog.GAMES).index(game) % 2]
    arguments = ("drive", game, f"--lang={lang}", "--seed=7", "--date=2026-03-14", "--set=tutorials=false")
    commands = "".join(steps).encode()
    linux = [sys.executable, "-m", "game", *arguments, "--home", tmp_path / "linux"]
    expected = subprocess.check_output(linux, input=commands, cwd=ROOT)
    done = console(*arguments, input=commands)
    assert (done.returncode, done.stderr) == (0, b"")
    assert f'"game":"{game}"'.encode() in expected
    assert done.stdout.decode().split("\n") == expected.decode().split("\n")


@pytest.mark.parametrize("env", [CHINESE_WINDOWS, WESTERN_WINDOWS], ids=["936", "1252"])
def test_piped_chinese_is_utf8_on_any_code_page(console, env):
    assert "盲游" in console("text", "--lang=zh", env=env).stdout.decode()
    checked = console("check", "故事.toml", "--lang=zh", env=env)
    assert "没有这个文件" in (checked.stdout + checked.stderr).decode()
    assert "没有叫 无 的游戏" in console("无", "--lang=zh", env=env).stderr.decode()


@pytest.mark.parametrize("encoding", ["gbk", "utf-8", "utf-16"])
def test_chinese_is_understood_as_cmd_or_powershell_pipes_it(console, encoding):
    done = console("text", "--lang=zh", input="乱写\r\n".encode(encoding), env=CHINESE_WINDOWS)
    assert "乱写" in done.stdout.decode()


@pytest.mark.parametrize("command", ["drive", "text"])
def test_a_closed_pipe_ends_play_quietly(windows, folder, home, tmp_path, command):
    arguments = (command, "match3", "--lang=en", "--set=tutorials=false", "--home", windows_path(home))
    with (tmp_path / "errors").open("w+") as errors:
        streams = {"stdout": subprocess.PIPE, "stderr": errors}
        with windows.running(folder / "mangyou-console.exe", *arguments, **streams) as game:
            assert game.stdout.readline()
            game.stdout.close()
            game.stdin.write(b"status\n" * 200)
            game.stdin.close()
            game.wait(PATIENCE)
        errors.seek(0)
        assert (game.returncode, errors.read()) == (0, "")


def test_saves_go_to_the_users_own_folder(windows, folder):
    arguments = ("text", "match3", "--lang=en", "--set=tutorials=false")
    done = windows.run(folder / "mangyou-console.exe", *arguments, input=b"quit\n")
    assert (done.returncode, done.stderr) == (0, b"")
    assert (windows.profile / "AppData/Local/mangyou/saves/match3.json").exists()


def test_a_folder_and_a_story_may_be_named_in_another_letter_case(windows, folder, home):
    (home / "Stories").mkdir(parents=True)
    story = 'title.en = "Door"\nscenes.a.next = "end"\nendings.b.en = "Opened"'
    (home / "Stories/Door.TOML").write_text(story)
    arguments = ("text", "DOOR", "--lang=en", "--set=tutorials=false", "--home", windows_path(home).upper())
    done = windows.run(folder / "mangyou-console.exe", *arguments)
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"Opened" in done.stdout


@pytest.mark.parametrize("part", FILES_AND_PIPES)
def test_the_tests_of_files_and_pipes_pass_under_windows_python(windows, tmp_path, part):
    options = ("-q", "-p", "no:cacheprovider", "--basetemp", windows_path(tmp_path / "temp"))
    tests = FILES_AND_PIPES[part].split()
    done = windows.run(PYTHON, "-m", "pytest", *options, *tests, cwd=ROOT, timeout=1800)
    report = (done.stdout + done.stderr).decode(errors="replace")
    print("Under Windows Python:", report.strip().splitlines()[-1])
    assert done.returncode == 0, report
