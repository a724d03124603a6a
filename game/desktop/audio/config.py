"""OpenAL's settings, which it reads once in a process, from files that the environment names."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game import assets

OURS = assets.CONFIG / "openal.conf"
SECTION = re.compile(r"^\s*\[(.+?)\]", re.MULTILINE)
NOT_DEVICES = {"general", "decoder", "reverb", "pulse", "pipewire", "alsa", "oss", "jack", "wasapi", "wave"}


@contextmanager
def configured(period: int) -> Iterator[None]:
    """Open the first device in here. Every later one opens with the same period."""
    os.environ.setdefault("MANGYOU_PERIOD", str(period))
    os.environ["MANGYOU_BROKEN_SIMD"] = "sse" if sys.platform == "win32" else ""
    os.environ["ALSOFT_LOCAL_PATH"] = str(OURS.parent)  # or it takes any HRTF in the working directory
    os.environ.setdefault("ALSOFT_LOGLEVEL", "0")  # it calls a rate that it was refused an error
    os.environ.pop("ALSOFT_DEFAULT_REVERB", None)
    named = os.environ.get("ALSOFT_CONF", "")
    own = _text(Path(named)) if named else ""
    sections = {name for text in (own, *map(_text, _usual_files())) for name in SECTION.findall(text)}
    devices = sorted(name for name in sections if name.lower() not in NOT_DEVICES)
    try:
        with _merged(own, devices) as path:
            os.environ["ALSOFT_CONF"] = str(path)
            yield
    finally:
        os.environ["ALSOFT_CONF"] = named


@contextmanager
def _merged(own: str, devices: list[str]) -> Iterator[Path]:
    """The player's choice of driver and device stands. On all that shapes the sound, the last word is ours.

    The file in ALSOFT_CONF is read last, but a section for one device, in any file, outranks [general].
    """
    if not (own or devices):
        yield OURS
        return
    from tempfile import TemporaryDirectory  # here, as few players have settings of their own

    ours = _text(OURS)
    general = SECTION.split(ours)[2]
    with TemporaryDirectory() as folder:
        path = Path(folder, "openal.conf")
        path.write_text("\n".join([own, ours, *(f"[{name}]{general}" for name in devices)]), "latin-1")
        yield path


def _usual_files() -> list[Path]:
    """Those that OpenAL reads by itself."""
    env, beside = os.environ.get, Path(sys.executable).resolve().parent
    if sys.platform == "win32":
        return [Path(env("APPDATA", ""), "alsoft.ini"), beside / "alsoft.ini"]
    home = Path(env("HOME", ""))
    folders = ["/etc/openal", *(env("XDG_CONFIG_DIRS") or "/etc/xdg").split(":")]
    folders += [env("XDG_CONFIG_HOME") or f"{home}/.config", str(beside)]
    return [home / ".alsoftrc", *(Path(folder, "alsoft.conf") for folder in folders)]


def _text(path: Path) -> str:
    """Byte for byte. A file that OpenAL couldn't read either has nothing to say."""
    return path.read_text("latin-1") if os.access(path, os.R_OK) and path.is_file() else ""
