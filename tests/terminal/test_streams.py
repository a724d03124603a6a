"""Pipes and files on standard input and output, as each system's shells make them."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from game import assets

ASCII = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}  # Windows has its code page instead


def text(home, **options):
    command = [sys.executable, "-m", "game", "text", "--lang=zh", "--seed=1", "--home", home]
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.run(command, cwd=assets.ROOT, env=os.environ | ASCII, timeout=120, **streams | options)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_chinese_is_read_after_any_byte_order_mark_and_answered_in_utf8(tmp_path, encoding):
    marked = text(tmp_path / "marked", input="\ufeff菜单\r\n乱写\r\n".encode(encoding))
    bare = text(tmp_path / "bare", input="菜单\n乱写\n".encode())
    assert (marked.returncode, marked.stderr, marked.stdout) == (0, b"", bare.stdout)
    assert "乱写" in marked.stdout.decode()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a file that is always full")
def test_output_to_a_full_disk_is_told_in_one_line(tmp_path):
    with Path("/dev/full").open("wb") as full:
        done = text(tmp_path, input=b"down\n", stdout=full)
    (message,) = done.stderr.decode().splitlines()
    assert done.returncode == 1 and "stdout" in message and "space" in message.lower()
    assert not (tmp_path / "errors.log").exists()
