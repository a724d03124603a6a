"""A private X server and sound server, with the real game running on them."""

import ctypes
import json
import os
import re
import struct
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

import numpy as np
import pytest

ROOT = Path(__file__).parent.parent
RATE = 48_000
AUDIBLE = 1e-3
NOT_INHERITED = ("WAYLAND", "ALSOFT", "PYTHONDONTWRITEBYTECODE")  # an installed game has its bytecode


def eventually(check, what="", limit=30.0, pause=0.02):
    """Wait for something true, and return it. The limit is generous, for a loaded machine."""
    end = time.monotonic() + limit
    while not (found := check()):
        assert time.monotonic() < end, f"gave up waiting for {what or check}"
        time.sleep(pause)
    return found


def shut_down(process):
    process.terminate()
    try:
        process.wait(10)
    except subprocess.TimeoutExpired:
        process.kill()  # or a hung game would hang the tests


class Tape:
    """What reaches a sink, and when each piece of it arrived."""

    def __init__(self, process):
        self.pieces, self.stop = [], process.terminate
        Thread(target=self._keep_reading, args=[process.stdout], daemon=True).start()
        eventually(lambda: self.pieces, "the sink's monitor")

    def since(self, start, end=float("inf")):
        """Stereo samples that arrived between two readings of `time.perf_counter`."""
        data = b"".join(data for when, data in self.pieces if start <= when < end)
        return np.frombuffer(data, np.float32).reshape(-1, 2)

    def listen(self, seconds):
        start = time.perf_counter()
        eventually(lambda: len(self.since(start)) >= seconds * RATE, "the recording", seconds + 30)
        return self.since(start)

    def onset(self, start, level=AUDIBLE):
        """When the first audible sample after `start` was played, if there has been one."""
        for when, data in [piece for piece in self.pieces if piece[0] >= start]:
            if len(loud := np.flatnonzero(np.abs(np.frombuffer(data, np.float32)) > level)):
                return when + loud[0] / 2 / RATE
        return None

    def _keep_reading(self, stream):
        rest = b""
        with suppress(ValueError):  # the desk has closed the stream
            while more := stream.read(1 << 16):
                data = rest + more
                whole = len(data) // 8 * 8
                self.pieces.append((time.perf_counter(), data[:whole]))
                rest = data[whole:]


class Desk:
    def __init__(self, folder, cleanup):
        self.folder, self.home, self._cleanup = folder, folder / "home", cleanup
        self.game = self.window = None
        self._sinks = {}
        # Nothing here can reach the machine's own display or sound card.
        self.env = {
            **{key: value for key, value in os.environ.items() if not key.startswith(NOT_INHERITED)},
            **dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"), str(folder)),
            "PULSE_SERVER": f"unix:{folder}/pulse.socket",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
            "SPEECHD_ADDRESS": f"unix_socket:{folder}/speech.socket",
            "ALSOFT_DRIVERS": "pulse",
            "SDL_AUDIODRIVER": "pulseaudio",
        }
        screen = ("-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset", "-fbdir", folder)
        self.display = self.start("Xvfb", "-displayfd", "1", *screen, stdout=subprocess.PIPE)
        self.env["DISPLAY"] = f":{int(self.display.stdout.readline())}"
        socket = f"module-native-protocol-unix auth-anonymous=1 socket={folder}/pulse.socket"
        self.start("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "-L", socket)
        eventually((folder / "pulse.socket").exists, "PulseAudio")
        self.plug("headphones")

    # Programs

    def start(self, *command, **options):
        options = {"stderr": subprocess.DEVNULL, "env": self.env, "cwd": ROOT, "bufsize": 0} | options
        process = self._cleanup.enter_context(subprocess.Popen(list(map(str, command)), **options))
        self._cleanup.callback(shut_down, process)
        return process

    def run(self, *command):
        done = subprocess.run(list(map(str, command)), env=self.env, capture_output=True, text=True)
        return done.stdout.strip()

    def launch(self, *arguments, program=("-m", "game"), wait=True):
        """Start `mangyou ARGUMENTS` with this desk's home, and give its window the focus."""
        with (self.folder / "terminal").open("w") as terminal:
            command = (sys.executable, *program, *arguments, "--home", self.home)
            self.game = self.start(*command, stdout=terminal, stderr=terminal)
        if wait:
            self.find_window()
        return self.game

    def spy_on(self, *arguments):
        """As `launch`, for `noted` to tell what the game did."""
        self.env["SPY_LOG"] = str(self.folder / "noted")
        (self.folder / "noted").write_text("")
        self.launch(*arguments, program=("-m", "tests.spy"))
        eventually(lambda: self.noted("state"), "the first tick")

    def notes(self, kind, since=0.0):
        """(when, what) of each input, state, stall, say, sound, music or pace."""
        rows = map(json.loads, (self.folder / "noted").read_text().split("\n")[:-1])
        return [(when, what) for when, each, what in rows if each == kind and when >= since]

    def noted(self, kind, since=0.0):
        return [what for _, what in self.notes(kind, since)]

    def find_window(self):
        def search():
            assert self.game.poll() is None, self.terminal
            return self.run("xdotool", "search", "--onlyvisible", ".")

        self.window = int(eventually(search, "the window").split()[-1])
        self.focus()

    @property
    def terminal(self):
        return (self.folder / "terminal").read_text()

    # Hands. Keys have X's names: space, Return, Left, F2, alt+Tab.

    def key(self, *keys):
        self.run("xdotool", "key", *keys)

    def hold(self, key):
        self.run("xdotool", "keydown", key)

    def release(self, key):
        self.run("xdotool", "keyup", key)

    def click(self, x, y, button=1):
        self.run("xdotool", "mousemove", "--window", self.window, x, y, "sleep", 0.05, "click", button)

    def drag(self, start, end):
        move, rest = ("mousemove", "--window", self.window), ("sleep", 0.1)
        self.run("xdotool", *move, *start, *rest, "mousedown", 1, *rest, *move, *end, *rest, "mouseup", 1)

    def focus(self):
        self.run("xdotool", "windowfocus", "--sync", self.window)

    def unfocus(self):
        with self.x11() as (x11, display):
            x11.XSetInputFocus(display, ctypes.c_ulong(0), 0, ctypes.c_ulong(0))

    def close_window(self):
        """Send what a window manager would, and return the game's exit status."""
        with self.x11() as (x11, display):
            kind, delete = (
                x11.XInternAtom(display, name, 0) for name in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW")
            )
            client_message = struct.pack("iLiPLLil", 33, 0, 1, 0, self.window, kind, 32, delete)
            x11.XSendEvent(
                display, ctypes.c_ulong(self.window), 0, ctypes.c_long(0), client_message.ljust(192, b"\0")
            )
        return self.game.wait(30)

    @contextmanager
    def x11(self):
        x11 = ctypes.CDLL("libX11.so.6")
        x11.XOpenDisplay.restype = ctypes.c_void_p
        display = ctypes.c_void_p(x11.XOpenDisplay(self.env["DISPLAY"].encode()))
        try:
            yield x11, display
        finally:
            x11.XCloseDisplay(display)

    # Eyes and ears

    def screenshot(self):
        """The screen as rows of RGB. The pointer is drawn in it wherever it was left."""
        dump = (self.folder / "Xvfb_screen0").read_bytes()
        width, height = struct.unpack(">II", dump[16:24])
        return np.frombuffer(dump[-width * height * 4 :], np.uint8).reshape(height, width, 4)[..., 2::-1]

    def record(self, sink="headphones"):
        form = ("--format=float32le", f"--rate={RATE}", "--channels=2", "--latency-msec=2")
        return Tape(self.start("parec", "-d", f"{sink}.monitor", *form, stdout=subprocess.PIPE))

    def buffered(self):
        """The most milliseconds that a program is seen to have sent ahead."""
        listings = "".join(self.run("pactl", "list", "sink-inputs") for _ in range(20))
        return max(map(int, re.findall(r"Buffer Latency: (\d+)", listings))) / 1000

    def plug(self, sink, rate=RATE):
        """Add an audio device, and make it the default."""
        load = (
            "pactl",
            "load-module",
            "module-null-sink",
            f"sink_name={sink}",
            f"rate={rate}",
            "norewinds=1",
        )
        self._sinks[sink] = eventually(lambda: self.run(*load, "format=float32le"), "the sink")
        self.run("pactl", "set-default-sink", sink)

    def unplug(self, sink):
        self.run("pactl", "unload-module", self._sinks.pop(sink))


@contextmanager
def open_desk():
    # Not pytest's own folder, as a socket's path must be short.
    with TemporaryDirectory() as folder, ExitStack() as cleanup:
        made = Desk(Path(folder), cleanup)
        made.run("xdotool", "mousemove", 1279, 719)
        yield made


@pytest.fixture
def desk():
    with open_desk() as made:
        yield made
