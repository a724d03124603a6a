"""Tells which device is PulseAudio's or PipeWire's default, at no cost until the server has news.

OpenAL can list the devices too, but it connects anew to do so, and two devices can share a name.
"""

import os
from ctypes import CDLL, byref, c_uint32, c_void_p
from time import sleep

NO_AUTOSPAWN, SERVER_EVENTS, START_CORKED = 1, 0x80, 1
CONTEXT_READY, STREAM_CREATING, STREAM_READY = 4, 1, 2
SPEC = (c_uint32 * 3)(3, 48_000, 2)  # 16 bits, the rate, the channels (a byte, and little-endian)


class Pulse:
    """Raises OSError unless OpenAL has loaded libpulse and the server answers. For one thread."""

    def __init__(self) -> None:
        self._pa = pa = CDLL("libpulse.so.0", os.RTLD_NOLOAD)
        for maker in ("mainloop_new", "mainloop_get_api", "context_new", "context_subscribe", "stream_new"):
            getattr(pa, f"pa_{maker}").restype = c_void_p
        self._loop = c_void_p(pa.pa_mainloop_new())
        self._context = c_void_p(pa.pa_context_new(c_void_p(pa.pa_mainloop_get_api(self._loop)), b"Mangyou"))
        pa.pa_context_connect(self._context, None, NO_AUTOSPAWN, None)
        while 0 < pa.pa_context_get_state(self._context) < CONTEXT_READY:
            self._turn(block=True)
        if not (asked := pa.pa_context_subscribe(self._context, SERVER_EVENTS, None, None)):
            self.close()
            raise OSError("no PulseAudio server")
        pa.pa_operation_unref(c_void_p(asked))
        self._default = self._ask()

    def default(self) -> int:
        """The index of the device that a new stream goes to."""
        if self._turn(block=False):
            sleep(0.05)  # news comes in bursts, and what comes during the asking would be missed
            self._default = self._ask()
        return self._default

    def close(self) -> None:
        self._pa.pa_context_disconnect(self._context)
        self._pa.pa_context_unref(self._context)
        self._pa.pa_mainloop_free(self._loop)

    def _ask(self) -> int:
        """By opening a stream that never plays, as every other way to ask needs a callback."""
        pa = self._pa
        if not (stream := c_void_p(pa.pa_stream_new(self._context, b"Probe", byref(SPEC), None))):
            return -1
        pa.pa_stream_connect_playback(stream, None, None, START_CORKED, None, None)
        while pa.pa_stream_get_state(stream) == STREAM_CREATING:
            self._turn(block=True)
        index: int = pa.pa_stream_get_device_index(stream)  # -1 if there is none
        pa.pa_stream_disconnect(stream)
        while pa.pa_stream_get_state(stream) == STREAM_READY:
            self._turn(block=True)
        pa.pa_stream_unref(stream)
        while self._turn(block=False):
            pass
        return index

    def _turn(self, block: bool) -> bool:
        """Whether anything happened."""
        return bool(self._pa.pa_mainloop_iterate(self._loop, block, None) > 0)
