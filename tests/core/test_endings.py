"""A program that is asked to end gets to save, unless it has hung."""

import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="tests/wine has Windows' ways")
PROGRAM = """
import contextlib, signal, sys
from game.core.base import endings
{before}
with contextlib.suppress(KeyboardInterrupt), endings.on_ending():
    try:
        print("playing", flush=True)
        input()
        print("played")
    finally:
        print("saving", flush=True)
        input()
        print("saved")
"""


@contextmanager
def playing(before=""):
    command = [sys.executable, "-c", PROGRAM.format(before=before)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as program:
        assert program.stdout.readline() == "playing\n"
        yield program


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_second_request_does_not_cut_the_saving_short(name):
    with playing() as program:
        program.send_signal(getattr(signal, name))
        assert program.stdout.readline() == "saving\n"
        program.send_signal(getattr(signal, name))
        assert program.communicate("\n")[0] == "saved\n"
        assert program.returncode == 0


def test_a_program_that_hangs_can_still_be_ended():
    with playing("endings.GRACE = 0") as program:
        program.terminate()
        assert program.stdout.readline() == "saving\n"
        program.terminate()
        assert program.wait(30) == 128 + signal.SIGTERM


def test_nohup_is_respected():
    with playing("signal.signal(signal.SIGHUP, signal.SIG_IGN)") as program:
        program.send_signal(signal.SIGHUP)
        assert program.communicate("\n\n")[0].split() == ["played", "saving", "saved"]
