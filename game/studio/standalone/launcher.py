"""The script that is frozen into each program. It needs nothing in lib/, which may be what is broken."""

import ctypes
import os
import sys
import tempfile
import traceback
from importlib import import_module
from pathlib import Path

TITLE = "盲游 Mangyou"
BROKEN = """\
盲游没能运行。请把整个压缩包重新解压一遍再试。
Mangyou could not run. Unpack the whole archive afresh, and try again.

{error}

详细信息 Details: {log}"""
ERROR, INFORMATION, IN_FRONT = 0x10, 0x40, 0x10000  # MessageBox's flags
MOST_LINES = 30


def play() -> None:
    program = Path(sys.executable).resolve()
    sys.executable = str(program)
    sys.path[:] = [str(program.parent), str(program.parent / "lib")]
    import_module("game.__main__").main()  # by name, which hides it from the freezer


def play_without_a_console() -> None:
    """What would have been printed goes into the system's own dialog, which screen readers read out."""
    with tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as errors:
        printed = tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace")  # noqa: SIM115
        sys.stdin = sys.stdin or Path(os.devnull).open()  # noqa: SIM115
        sys.stdout, sys.stderr = sys.stdout or printed, errors
        status: object = 0
        try:
            play()
        except SystemExit as ending:
            status = ending.code
        except Exception as error:
            log = Path(tempfile.gettempdir(), "mangyou-errors.log")
            log.write_text(traceback.format_exc(), "utf-8", "replace")
            show(BROKEN.format(error=f"{type(error).__name__}: {error}", log=log), ERROR)
            sys.exit(1)
        finally:
            sys.stderr = sys.__stderr__
        for file in (printed, errors):
            file.seek(0)
        if text := (printed.read() + (errors.read() if status else "")).strip():
            show(text, ERROR if status else INFORMATION)
    sys.exit(status)  # type: ignore[arg-type]


def show(text: str, kind: int) -> None:
    if panda := sys.modules.get("panda3d.core"):  # or a dead window might cover the dialog, or take its keys
        panda.GraphicsEngine.get_global_ptr().remove_all_windows()
    if sys.platform == "win32":
        text = "\n".join(text.splitlines()[-MOST_LINES:])
        ctypes.WinDLL("user32").MessageBoxW(None, text, TITLE, kind | IN_FRONT)


if __name__ == "__main__":
    play_without_a_console() if Path(sys.executable).name.lower() == "mangyou.exe" else play()
