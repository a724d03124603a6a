"""A Windows machine: a fresh Wine prefix, on a desk's private display and sound server."""

import platform
import shutil
import subprocess
from contextlib import contextmanager
from tempfile import TemporaryFile

from tests.desk import ROOT, eventually, open_desk

HERE = ROOT / "build/wine"
UNPACKED = HERE / "debian"
LOADER, SERVER = UNPACKED / "usr/lib/wine/wine64", UNPACKED / "usr/lib/wine/wineserver"
LIBRARIES = UNPACKED / "usr/lib/x86_64-linux-gnu"
BUILTINS = LIBRARIES / "wine/x86_64-windows"
EMULATOR = HERE / "own/usr/bin/box64"
PYTHON, NVDA = HERE / "python/python.exe", HERE / "nvda.exe"
THROUGH = [EMULATOR] if platform.machine() == "aarch64" else []
USER = "玩家 Li"  # so the temporary folder, and the usual one for saves, have Chinese and a space
DEVICE_ENUMERATOR = r"HKCR\CLSID\{BCDE0395-E52F-467C-8E3D-C4579291692E}\InprocServer32"
PATIENCE = 120  # seconds for anything at all: a limit for hangs, not a measure of speed


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


class Windows:
    def __init__(self, desk):
        self.desk, prefix = desk, desk.folder / "prefix"
        self.env = {key: value for key, value in desk.env.items() if not key.startswith(("ALSOFT", "PYTHON"))}
        self.env |= {
            "WINEPREFIX": str(prefix),
            "USER": USER,
            "WINEDEBUG": "-all",
            # Nothing asks to be installed, no debugger waits after a crash, and numpy gets Microsoft's libc.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase=n,b",
            "LC_ALL": "C.UTF-8",
            "LOCPATH": f"{HERE}/locales:/usr/lib/locale",
            "BOX64_LD_LIBRARY_PATH": f"{LIBRARIES}:{LIBRARIES}/wine/x86_64-unix",
            "BOX64_LOG": "0",
            "BOX64_NOBANNER": "1",
        }
        self.profile = prefix / "drive_c/users" / USER
        self.system = prefix / "drive_c/windows/system32"
        self.system.mkdir(parents=True)
        for library in (UNPACKED / "usr/x86_64-w64-mingw32/lib/zlib1.dll", *HERE.glob("*.dll")):
            shutil.copy(library, self.system)

    def server(self, option):
        subprocess.run([*THROUGH, SERVER, option], env=self.env, timeout=PATIENCE)

    def shut_down(self):
        self.server("--kill")
        self.server("--wait")

    def restart(self):
        self.shut_down()
        self.server("--persistent")
        booted = self.run("wineboot")
        assert booted.returncode == 0, booted.stderr

    def set_up(self):
        self.restart()
        (self.system / "ucrtbase.dll").unlink()  # Wine's lacks crealf, which numpy calls
        shutil.copy(PYTHON.with_name("ucrtbase.dll"), self.system)
        assert self.run("reg", "add", DEVICE_ENUMERATOR, "/ve", "/d", "fixed_rate.dll", "/f").returncode == 0

    def run(self, *command, input=b"", timeout=PATIENCE, **options):
        # Files, as a service that Wine starts on the way would outlive the program, and hold a pipe open.
        with TemporaryFile() as out, TemporaryFile() as errors:
            with self.running(*command, stdout=out, stderr=errors, **options) as process:
                process.communicate(input, timeout)
            out.seek(0)
            errors.seek(0)
            return subprocess.CompletedProcess(command, process.returncode, out.read(), errors.read())

    @contextmanager
    def running(self, *command, env=None, **options):
        usual = {"env": self.env | (env or {}), "cwd": self.desk.folder, "stdin": subprocess.PIPE}
        with subprocess.Popen([*map(str, (*THROUGH, LOADER, *command))], **usual | options) as process:
            try:
                yield process
            finally:
                process.kill()


def soon(check, what):
    return eventually(check, what, PATIENCE, pause=0.05)


@contextmanager
def open_windows():
    assert LOADER.exists(), "run `python -m tests.wine.install` first"
    with open_desk() as desk:
        windows = Windows(desk)
        try:
            windows.set_up()
            yield windows
        finally:
            windows.shut_down()
