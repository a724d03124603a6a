"""The real command, in a process of its own."""

import json
import os
import signal
import subprocess
import sys

import pytest

from game import assets


def run(*arguments, text="", **environment):
    command = [sys.executable, "-m", "game", *map(str, arguments)]
    data = text if isinstance(text, bytes) else text.encode()
    return subprocess.run(
        command, input=data, capture_output=True, cwd=assets.ROOT, env=os.environ | environment, timeout=120
    )


def events(result):
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("pong", "pong"),
        ("drive --lang fr", "fr"),
        ("drive --date 2026-13-01", "2026-13-01"),
        ("drive --loud", "--loud"),
        ("drive --set volume.musik=1", "volume.musik"),
        ("drive --set speech.rate=4", "speech.rate"),
        ("drive --set meteors.lives=0", "meteors.lives"),
        ("drive --set meteors.callouts=maybe", "meteors.callouts"),
        ("drive --set tutorials", "tutorials"),
        ("text meteors", "meteors"),
        ("replay nothing.txt", "nothing.txt"),
        ("check", "check"),
        ("drive meteors --mode hard", "classic"),
        ("drive fu --mode classic", "has none"),
        ("drive fu --scene clokc", "clock"),
        ("drive --mode ace", "GAME"),
    ],
)
def test_a_wrong_argument_exits_2_with_one_line_that_names_it(tmp_path, arguments, named):
    result = run(*arguments.split(), "--home", tmp_path)
    (message,) = result.stderr.decode().splitlines()
    assert (result.returncode, named in message) == (2, True)


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("pong", "没有叫 pong 的游戏"),
        ("drive --date 2026-13-01", "--date 应该是"),
        ("drive --seed x", "--seed 应该是整数"),
        ("drive --view flat", "--view 不能是"),
        ("drive --loud", "没有这个选项：--loud"),
        ("drive --home", "--home 后面缺少"),
        ("drive --set speech.rate=4", "speech.rate：不能大于 3"),
        ("replay nothing.txt", "nothing.txt：没有这个文件"),
        ("replay README.md", "这不是录像"),
    ],
)
def test_a_wrong_argument_is_named_in_the_language_given(tmp_path, arguments, named):
    result = run("--home", tmp_path, *arguments.split(), "--lang", "zh", PYTHONIOENCODING="utf-8")
    (message,) = result.stderr.decode().splitlines()
    assert (result.returncode, named in message) == (2, True)


def test_check_follows_the_language_given_even_into_a_pipe_that_has_no_chinese():
    arguments = ("check", "config/stories/fu.toml", "--lang", "zh")
    assert "个场景" in run(*arguments, PYTHONIOENCODING="utf-8").stdout.decode()
    result = run(*arguments, PYTHONIOENCODING="cp1252")
    assert result.returncode == 0 and result.stdout.startswith(b"fu.toml")


def test_drive_answers_every_command_and_goes_on_after_a_bad_one(tmp_path):
    commands = b"\xef\xbb\xbfwait 1\r\nfly\n\xff\xfe\nwait -1\nwait nan\npress\n\nlook"
    heard = events(run("drive", "meteors", "--lang", "en", "--home", tmp_path, text=commands))
    kinds = [event["event"] for event in heard]
    assert (kinds.count("ready"), kinds.count("error")) == (9, 5)
    (view,) = (event for event in heard if event["event"] == "view")
    assert (view["t"], view["game"], view["phase"]) == (1, "meteors", "tutorial")


def test_the_end_of_input_saves_in_an_odd_folder_and_locale(tmp_path):
    options = ("drive", "linxia", "--lang", "zh", "--home", tmp_path / "盲 游 (1) #%&'")

    def scene(commands):
        heard = events(run(*options, text=commands, LC_ALL="C", PYTHONIOENCODING="ascii"))
        assert any("空格" in event.get("text", "") for event in heard)
        return next(event["scene"] for event in heard if event["event"] == "view")

    first = scene("listen\nlook")
    second = scene("listen\ndouble\nlisten\nlook")
    assert first != second == scene("listen\nlook")


def test_the_same_seed_gives_the_same_game(tmp_path):
    def flight(seed, home):
        options = ("--lang", "en", "--set", "tutorials=false", "--seed", seed, "--home", tmp_path / home)
        return events(run("drive", "meteors", *options, text="wait 60"))

    assert flight(5, "a") == flight(5, "b") != flight(6, "c")


def test_play_imports_no_studio_and_drive_no_panda3d(tmp_path):
    result = run(
        "drive", "meteors", "--lang", "en", "--home", tmp_path, text="wait 200", PYTHONPROFILEIMPORTTIME="1"
    )
    imported = result.stderr.decode()
    assert "game.games.meteors.rules" in imported
    assert not [name for name in ("panda3d", "game.studio", "numpy") if name in imported]


def test_text_plays_a_story_to_its_ending(tmp_path):
    result = run(
        "text", "fu", "--lang", "en", "--home", tmp_path, text="nonsense\x1b[2J\n" + "t\nu\nd\nr\n" * 12
    )
    output = result.stdout.decode()
    assert result.returncode == 0
    assert "No such command: nonsense [2J" in output
    assert "You have found 1 of" in output
    assert "Space" not in output


def test_text_asks_only_the_language_at_first_launch_and_starts_an_own_story_by_name(tmp_path):
    (tmp_path / "stories").mkdir()
    story = 'title = { zh = "敲门" }\nscenes.a = { next = "end" }\nendings.b = { zh = "开门" }'
    (tmp_path / "stories" / "敲门.toml").write_text(story, "utf-8")
    output = run("text", "敲门", "--home", tmp_path, text="tap\nright\n").stdout.decode()
    assert "This ending is called: 开门" in output
    assert "headphones" not in output


def test_text_lists_only_the_untimed_games_and_shows_a_board(tmp_path):
    output = run(
        "text",
        "--lang",
        "en",
        "--set",
        "tutorials=false",
        "--home",
        tmp_path,
        text="down x\nlook\nquit\nlook",
    ).stdout
    assert b"There are 8 games here." in output
    rows = output.decode().splitlines()[-4:]
    assert all(len(row) == 4 and set(row) <= set("^v<>.") for row in rows)


@pytest.mark.parametrize("front_end", ["drive", "text"])
def test_a_reader_that_leaves_ends_play_quietly_and_it_is_saved(tmp_path, front_end):
    command = [sys.executable, "-m", "game", front_end, "match3", "--lang", "en", "--home", tmp_path]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*command, "--set", "tutorials=false"], cwd=assets.ROOT, **pipes) as game:
        next(line for line in game.stdout if b"Daily check-in" in line)
        game.stdout.close()
        _, complaints = game.communicate(b"listen\nhelp\nwait 3000\n")
    assert (game.returncode, complaints) == (0, b"")
    assert (tmp_path / "saves" / "match3.json").exists() and not (tmp_path / "errors.log").exists()


def test_drive_exits_2_when_it_refuses_a_recording(tmp_path):
    result = run("drive", "--lang", "en", "--home", tmp_path, text='header {"format": 1}\ntap\n')
    assert result.returncode == 2 and b"mangyou drive < RECORDING > TRANSCRIPT" in result.stderr


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(("game", "mode"), [("meteors", "ace"), ("runner", "daily"), ("arrows", "endless")])
def test_mode_starts_a_game_in_that_mode(tmp_path, game, mode):
    options = ("--mode", mode, "--set", "tutorials=false", "--lang", "en", "--home", tmp_path)
    (view,) = (event for event in events(run("drive", game, *options, text="look")) if "phase" in event)
    assert (view["mode"], view["phase"]) == (mode, "play")


def test_scene_starts_a_story_there_as_practice(tmp_path):
    options = ("--lang", "en", "--home", tmp_path)
    events(run("drive", "fu", *options, text="listen\ntap\nlisten\n"))
    before = files_in(tmp_path)
    heard = events(
        run("drive", "fu", "--scene", "clock", *options, text="look\n" + "listen\ntap\nlisten\ndown\n" * 20)
    )
    assert next(event["scene"] for event in heard if "scene" in event) == "clock"
    assert {"common.practice.begins", "fu.clock.tap1"} <= {event.get("id") for event in heard}
    assert files_in(tmp_path) == before


@pytest.mark.skipif(sys.platform != "linux", reason="the usual folder follows XDG_DATA_HOME")
def test_drive_without_a_home_plays_on_a_copy_of_the_usual_one(tmp_path):
    def scene(*options, text):
        heard = events(
            run("drive", "linxia", "--lang", "en", *options, text=text, XDG_DATA_HOME=str(tmp_path))
        )
        return next(event["scene"] for event in heard if "scene" in event)

    saved = scene("--home", tmp_path / "mangyou", text="listen\ndouble\nlisten\nlook")
    before = files_in(tmp_path)
    assert scene(text="look") == saved != scene(text="listen\ndouble\nlisten\ntap\nlisten\nlook")
    assert files_in(tmp_path) == before


@pytest.mark.skipif(sys.platform == "win32", reason="no such signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT"])
def test_a_flight_is_saved_however_drive_is_asked_to_end(tmp_path, name):
    from tests.games.meteors.pilots import SIDES

    command = [sys.executable, "-m", "game", "drive", "meteors", "--lang", "en", "--home", tmp_path]
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with subprocess.Popen(
        [*command, "--set", "tutorials=false"], cwd=assets.ROOT, bufsize=0, **pipes
    ) as game:
        for line in game.stdout:
            event = json.loads(line)
            if event["event"] == "view":
                break
            if event.get("id", "").startswith("meteors.incoming"):
                side = next(side for side in SIDES if event["id"].endswith(side))
                game.stdin.write(f"wait 0.3\n{side}\nlook\n".encode())
            elif event["event"] == "ready":
                game.stdin.write(b"wait 0.05\n")
        game.send_signal(getattr(signal, name))
        game.stdout.read()
    assert event["dodged"] == 1
    assert b'"dodged":1' in (tmp_path / "saves" / "meteors.json").read_bytes()


def test_what_could_not_be_saved_is_told_with_status_1(tmp_path):
    (tmp_path / "saves").write_text("in the way")
    result = run("drive", "match3", "--lang", "en", "--set", "tutorials=false", "--home", tmp_path)
    assert result.returncode == 1 and b"not saved: match3.json" in result.stderr


def test_text_understands_what_a_chinese_input_method_types(tmp_path):
    def shown(typed, home):
        options = ("--lang", "zh", "--seed", 1, "--set", "tutorials=false", "--home", tmp_path / home)
        return run("text", "arrows", *options, text=typed).stdout

    plain = shown("r d\n?\npoint cell:1,2\nlook\nleft\n", "a")
    assert plain == shown("ｒ\u3000Ｄ\n？\npoint cell：１，２\n看\n左\n", "b") != shown("r d\n", "c")
    assert shown("右、下，看。\n", "d") == shown("r d look\n", "e") == shown("r\nd\nlook\n", "f")


def test_every_file_that_is_ignored_or_hidden_is_named(tmp_path):
    (folder := tmp_path / "stories").mkdir()
    story = 'title = { en = "%s" }\nscenes.a = { next = "end" }\nendings.b = { en = "Over" }'
    for name in ("fu.toml", "twin.toml", "twin.toml.txt", "tale.txt"):
        (folder / name).write_text(story % f"Mine: {name}", "utf-8")
    options = ("--lang", "en", "--home", tmp_path)
    assert b"starts as `fu.toml`" in run("text", "fu", *options).stderr
    for name in ("fu.toml", "FU.TOML", "my-fu"):
        assert b"Mine: fu.toml" in run("text", name, *options).stdout
    assert b"tale.txt: not a story" in run("text", "tale", *options).stderr
    lobby = run("text", *options, text="status")
    for told in (lobby.stderr, lobby.stdout, run("check", folder).stdout):
        assert b"tale.txt: not a story" in told and b"twin.toml: hidden by twin.toml.txt" in told


@pytest.mark.parametrize("piped", [False, True])
def test_record_destroys_neither_a_story_nor_the_recording_being_played(tmp_path, piped):
    story, recording = tmp_path / "tale.toml", tmp_path / "run"
    story.write_text("title.en = 'Mine'")
    options = ("--lang", "en", "--home", tmp_path / "home")
    assert run("drive", "--record", story, *options).returncode == 2
    for seconds in (9, 5):
        events(run("drive", "meteors", "--record", recording, *options, text=f"wait {seconds}"))
    before = recording.read_bytes()
    with recording.open("rb") as source:
        command = [sys.executable, "-m", "game", "drive", "--record", recording, *options]
        given = {"input": before} if piped else {"stdin": source}
        subprocess.run(command, capture_output=True, cwd=assets.ROOT, **given)
    assert (story.read_text(), recording.read_bytes()) == ("title.en = 'Mine'", before)
    assert b"wait 5" in before and b"wait 9" not in before


@pytest.mark.skipif(sys.platform != "linux", reason="no /dev/full")
def test_a_recording_that_cannot_be_written_is_told_once_and_play_goes_on(tmp_path):
    options = ("--lang", "en", "--set", "tutorials=false", "--home", tmp_path)
    result = run("drive", "meteors", "--record", "/dev/full", *options, text="wait 30\n" * 9)
    texts = [event.get("text", "") for event in events(result)]
    assert sum("recording has stopped" in text for text in texts) == 1
    assert "Traceback" not in result.stderr.decode() and any("went down" in text for text in texts)


def test_text_lists_its_commands_in_both_languages_until_one_is_chosen(tmp_path):
    first, second = (run("text", "--home", tmp_path, text="r\nquit").stdout.decode() for _ in range(2))
    assert "每行输入" in first and "Type one or more" in first
    assert "每行输入" not in second and "Type one or more" in second
