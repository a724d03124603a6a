"""Fetches another system's wheels."""

import subprocess
import sys
from pathlib import Path

from setuptools.errors import ExecError

# Each stand-alone folder, and the tags of the wheels that may go into it.
LINUX = ("manylinux_2_34", "manylinux_2_28", "manylinux2014")
PLATFORMS = {
    "win_amd64": ["win_amd64"],
    "macosx_arm64": ["macosx_11_0_arm64"],
    "macosx_x86_64": ["macosx_11_0_x86_64"],
    "linux_x86_64": [f"{tag}_x86_64" for tag in LINUX],
    "linux_aarch64": [f"{tag}_aarch64" for tag in LINUX],
}


def pip(platform: str, command: str, *arguments: str | Path) -> None:
    tags = [f"--platform={tag}" for tag in PLATFORMS[platform]]
    options = ["--quiet", "--disable-pip-version-check", "--only-binary=:all:", *tags]
    if subprocess.call([sys.executable, "-m", "pip", command, *options, *arguments]):
        raise ExecError(f"pip could not {command} the wheels for {platform}")
