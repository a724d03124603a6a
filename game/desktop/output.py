"""The audio device. Panda3D exposes none of OpenAL's own calls, so this steers it through the environment."""

import os
import sys
from functools import cache
from threading import Event, Thread

from panda3d.core import AudioManager, AudioSound

from game import assets
from game.core.content import manifest
from game.core.player.settings import Settings
from game.drawing.engine import filename

PERIODS = {"quick": 128, "safe": 512}  # samples; the buffer holds three
MOVED = b"Stream moved"
PANNING = assets.SOUNDS / "panning"


def layout(settings: Settings) -> str:
    return "mono" if settings["audio.mono"] else "speakers" if settings["audio.speakers"] else "headphones"


class Output:
    """The system's default device, as it was when this was made. Close one before making the next."""

    def __init__(self, settings: Settings) -> None:
        self.layout = layout(settings)
        # OpenAL reads its config once, so a new buffer size waits for the next run.
        os.environ["MANGYOU_PERIOD"] = str(PERIODS[settings["audio.buffer"]])
        # But it looks here for an HRTF at each opening. Headphones have no folder, and get the built-in one.
        os.environ["ALSOFT_LOCAL_PATH"] = str(PANNING / self.layout)
        self._moved = _watch_for_moves()
        self.manager = AudioManager.create_AudioManager()

    @property
    def valid(self) -> bool:
        return self.manager.is_valid()

    def changed(self) -> bool:
        """Whether the device has gone, or the sound server has moved us to another."""
        return self.valid and (self._moved.is_set() or self._gone())

    def close(self) -> None:
        self.manager.shutdown()
        self._moved.clear()

    def _gone(self) -> bool:
        """On a lost device the manager stays valid, but every sound ends as it starts."""
        clip = filename(manifest.sound_file("ui.start", "effects"))
        probe = self.manager.get_sound(clip, False, AudioManager.SM_sample)
        probe.set_volume(0)
        probe.set_play_rate(0.01)  # so that no stall is long enough for it to finish
        probe.play()
        self.manager.update()
        gone = probe.status() != AudioSound.PLAYING
        probe.stop()
        return gone


@cache
def _watch_for_moves() -> Event:
    """PulseAudio moves a stream to the next device unasked, and only OpenAL's log tells of it."""
    moved = Event()
    if sys.platform == "linux":
        # OpenAL never flushes its log, but C's library writes to a terminal a line at a time.
        reader, writer = os.openpty()
        os.environ.update(ALSOFT_LOGLEVEL="3", ALSOFT_LOGFILE=os.ttyname(writer))

        def watch() -> None:
            recent = b""
            while True:
                recent = recent[-len(MOVED) + 1 :] + os.read(reader, 1 << 16)
                if MOVED in recent:
                    moved.set()

        Thread(target=watch, daemon=True).start()
    return moved
