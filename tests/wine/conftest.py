import json
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from tests.archives import unpacked
from tests.wine.machine import NVDA, PYTHON, open_windows, soon, windows_path

GAME_WINDOW = "WinGraphicsWindow"  # how the name of Panda3D's window class begins


@pytest.fixture(scope="session")
def windows():
    with open_windows() as made:
        yield made


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    return unpacked("win_amd64", tmp_path_factory.mktemp("player"))


@pytest.fixture
def home(tmp_path):
    return tmp_path / "存档 Saves"


@pytest.fixture
def console(windows, folder, home):
    """Runs mangyou-console.exe to its end."""

    def run(*arguments, **options):
        return windows.run(
            folder / "mangyou-console.exe", *arguments, "--home", windows_path(home), **options
        )

    return run


@pytest.fixture
def hands(windows):
    """Calls a function of hands.py."""
    with windows.running(PYTHON, Path(__file__).with_name("hands.py"), stdout=subprocess.PIPE) as process:

        def call(*request):
            process.stdin.write(json.dumps(request).encode() + b"\n")
            process.stdin.flush()
            return json.loads(process.stdout.readline())

        call("front")
        yield call


@pytest.fixture
def window(windows, folder, home, hands):
    """Opens mangyou.exe, and gives what its window looks like. It must then close without complaint."""

    @contextmanager
    def opened(*arguments, program=None):
        program = program or windows_path(folder / "mangyou.exe")
        with windows.running(program, *arguments, "--home", windows_path(home)) as game:

            def in_front():
                assert game.poll() is None
                return (found := hands("front")) and found["size"][0] and found["title"] and found

            found = soon(in_front, "the window")
            assert found["kind"].startswith(GAME_WINDOW), found
            yield found
            hands("close")
            soon(lambda: game.poll() is not None, "the game to close")
            assert game.returncode == 0

    return opened


class Nvda:
    """The stand-in, which can be started and stopped."""

    def __init__(self, windows, log):
        self._windows, self._log, self._running = windows, log, ExitStack()
        log.touch()

    def start(self):
        before = len(self.asked("ready"))
        with self._log.open("ab") as log:
            self._running.enter_context(self._windows.running(NVDA, stdout=log))
        soon(lambda: len(self.asked("ready")) > before, "the stand-in reader")

    def stop(self):
        self._running.close()

    def asked(self, call):
        lines = self._log.read_bytes().decode(errors="replace").split("\r\n")[:-1]
        return [line.partition(" ")[2] for line in lines if line.startswith(f"{call} ")]

    def hears(self, words, call="speak"):
        return any(words in line for line in self.asked(call))


@pytest.fixture
def nvda(windows, tmp_path):
    made = Nvda(windows, tmp_path / "nvda.log")
    yield made
    made.stop()
