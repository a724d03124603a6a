"""What is handed out plays far from the checkout: the wheel, and this machine's stand-alone folder."""

import json
import os
import platform
import shutil
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import pytest
from panda3d.core import Multifile

from game import catalog
from game.drawing.engine import filename
from tests.archives import unpacked
from tests.desk import AUDIBLE, RATE, ROOT, eventually
from tests.desktop.test_speech_dispatcher import SILENT, log  # noqa: F401 (a fixture)

SHIPPED = ("game", "config", "sounds", "models")
FLIGHT = "wait 300\nlisten\nlook\n"
DECODING = """
import sys
from game.core.content.manifest import voice_file
from game.desktop.audio.stream import joined
sys.stdout.buffer.writelines(joined([voice_file("zh", "lobby", "lobby_games_welcome")], (), 0.3))
"""


def drive(program, commands, *arguments, folder, **env):
    command = [*program, "drive", *arguments, "--home", folder / "home"]
    done = subprocess.run(
        command, input=commands, cwd=folder, env=os.environ | env, capture_output=True, encoding="utf-8"
    )
    assert (done.returncode, done.stderr) == (0, "")
    return [json.loads(line) for line in done.stdout.splitlines()]


def fly_to_a_result(program, lang, **options):
    events = drive(program, FLIGHT, "meteors", "--lang", lang, "--set=tutorials=false", **options)
    assert [event["phase"] for event in events if event["event"] == "view"] == ["result"]
    assert any(event["id"].startswith("meteors.result.") for event in events if event["event"] == "say")


def build(kind, source, into):
    """With setuptools alone: no network, and any import of Panda3D fails."""
    code = f"import sys, setuptools.build_meta as b; sys.modules['panda3d'] = None; b.{kind}(sys.argv[1])"
    done = subprocess.run([sys.executable, "-c", code, into], cwd=source, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return next(into.iterdir())


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A copy, as a build leaves files behind."""
    folder = tmp_path_factory.mktemp("source")
    for name in SHIPPED:
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__", "*.part"))
    for name in ("setup.py", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    return folder


@pytest.fixture(scope="module")
def wheel(source, tmp_path_factory):
    """Built from the sdist, so that it can hold only what the sdist does."""
    unpacked = tmp_path_factory.mktemp("unpacked")
    sdist = build("build_sdist", source, tmp_path_factory.mktemp("sdist"))
    subprocess.run(["tar", "xzf", sdist], cwd=unpacked, check=True)
    return build("build_wheel", next(unpacked.iterdir()), tmp_path_factory.mktemp("wheel"))


def test_the_wheel_is_at_most_130_mb(wheel):
    assert wheel.stat().st_size <= 130e6


def test_the_wheel_holds_all_the_code_and_data_and_nothing_else(source, wheel, tmp_path):
    files = [file.relative_to(source) for name in SHIPPED for file in (source / name).rglob("*.*")]
    wanted = {f"game/{file.as_posix().removeprefix('game/')}" for file in files}
    clips = {name for name in wanted if name.startswith("game/sounds/voice/")}
    with zipfile.ZipFile(wheel) as opened:
        held = {name for name in opened.namelist() if ".dist-info/" not in name}
        assert held == wanted - clips | {"game/sounds/voice.mf"}
        joined = Multifile()
        assert joined.open_read(filename(Path(opened.extract("game/sounds/voice.mf", tmp_path))))
    names = [f"sounds/voice/{name}" for name in joined.get_subfile_names()]
    assert {f"game/{name}" for name in names} == clips
    assert all(joined.read_subfile(index) == (source / name).read_bytes() for index, name in enumerate(names))


def test_the_wheel_plays_outside_the_checkout(wheel, tmp_path):
    shutil.unpack_archive(wheel, tmp_path / "site", "zip")
    # With no site module, an editable install of the checkout can't stand in for the wheel.
    libraries = [path for path in sys.path if Path(path).name in ("site-packages", "dist-packages")]
    path = os.pathsep.join([str(tmp_path / "site"), *libraries])
    fly_to_a_result([sys.executable, "-S", "-m", "game"], "zh", folder=tmp_path, PYTHONPATH=path)
    decoded = [
        subprocess.check_output(
            [sys.executable, "-S", "-c", DECODING], cwd=folder, env=os.environ | {"PYTHONPATH": path}
        )
        for folder in (tmp_path, ROOT)
    ]
    assert decoded[0] == decoded[1] and len(decoded[0]) > 24_000


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    return unpacked(f"linux_{platform.machine()}", tmp_path_factory.mktemp("player")) / "mangyou"


@pytest.mark.standalone
class TestStandAlone:
    @pytest.fixture
    def launch(self, program, desk):
        def start(*arguments):
            with (desk.folder / "terminal").open("w") as terminal:
                streams = {"cwd": desk.folder, "stdout": terminal, "stderr": terminal}
                desk.game = desk.start(program, *arguments, "--lang", "en", "--home", desk.home, **streams)
            desk.find_window()

        yield start
        try:
            assert desk.close_window() == 0
        finally:
            desk.game.kill()  # a hung game would ignore the desk's polite request
        assert [line for line in desk.terminal.splitlines() if not line.startswith("Xlib:")] == []

    @pytest.mark.parametrize(("lang", "locale"), [("en", "C.UTF-8"), ("zh", "C")])
    def test_a_flight_reaches_its_result(self, program, tmp_path, lang, locale):
        fly_to_a_result([program], lang, folder=tmp_path, LC_ALL=locale)

    def test_a_library_or_text_that_the_notice_does_not_cover_is_a_fault(self, program):
        from tests.bench.standalone import licence_faults  # here, as it needs the `standalone` extra

        folder = program.parent
        assert list(licence_faults(folder)) == []
        assert "PYTHON SOFTWARE FOUNDATION LICENSE" in (folder / "licences/python.txt").read_text("utf-8")
        stranger = shutil.copy(folder / "libpandagl.so", folder / "libfmodex.so")
        text = (folder / "licences/openal-soft.txt").rename(folder / "elsewhere")
        named = [fault.split()[0] for fault in licence_faults(folder)]
        stranger.unlink()
        text.rename(folder / "licences/openal-soft.txt")
        assert named == ["licences/openal-soft.txt", "libfmodex.so"]

    def test_the_archive_has_a_read_me_and_every_licence_text_that_a_package_has(self, program):
        from tests.bench.standalone import texts_to_add

        folder = program.parent
        readme = (folder / "README.txt").read_text("utf-8-sig")
        assert "请戴上耳机" in readme
        assert "./mangyou doctor" in readme
        assert "MIT License" in (folder / "LICENSE.txt").read_text("utf-8")
        assert "SSLeay" in (folder / "licences/openssl.txt").read_text("utf-8")
        texts = {each for each in texts_to_add(folder) if each.startswith("licences/")}
        assert texts <= {"licences/perspective-sans.txt"}

    def test_the_doctor_finds_hrtf_rooms_and_the_readers_library(self, program, desk):
        report = desk.run(program, "doctor", "--lang=en", "--home", desk.home).splitlines()
        assert {"hrtf: on", "rooms: on", "reader library: ok"} <= set(report)

    def test_text_plays_through_a_link(self, program, tmp_path):
        (tmp_path / "link").symlink_to(program)
        command = [tmp_path / "link", "text", "--lang", "zh", "--home", tmp_path]
        assert "盲游" in subprocess.check_output(command, input="", encoding="utf-8")

    @pytest.mark.parametrize("game", catalog.GAMES)
    def test_each_game_is_heard_in_the_dark_and_seen_after_f2(self, desk, launch, game):
        tape, start = desk.record(), time.perf_counter()
        launch(game)
        eventually(lambda: tape.onset(start), "sound")
        assert not desk.screenshot().any()
        desk.key("F2")
        eventually(lambda: desk.screenshot().any(axis=2).mean() > 0.02, "a picture")

    @pytest.mark.realtime
    def test_numbers_are_spoken_and_can_be_hurried(self, desk, launch):
        def seconds_of_status():
            eventually(lambda: abs(tape.listen(1)).max() < AUDIBLE, "silence")
            start = time.perf_counter()
            desk.key("F6")  # the level, and how many arrows are left
            eventually(lambda: tape.onset(start), "speech")
            eventually(lambda: abs(tape.listen(3)).max() < AUDIBLE, "its end")
            return (abs(tape.since(start)).max(axis=1) > AUDIBLE).sum() / RATE

        tape = desk.record()
        launch("arrows", "--set=tutorials=false", *(option for option in SILENT if "speech" not in option))
        usual = seconds_of_status()
        desk.hold("Control_L")
        assert 0.2 < seconds_of_status() / usual < 0.8

    @pytest.mark.realtime
    def test_the_screen_reader_is_reached(self, desk, log, launch):  # noqa: F811
        launch("--set=speech.reader=true")
        eventually(lambda: "Blind Flight, 1 of" in log() or desk.key("F6", "sleep", 1), "the reader")
