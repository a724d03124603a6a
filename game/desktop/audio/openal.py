"""The OpenAL Soft inside Panda3D's audio plug-in: 1.19.1 on Linux and Windows, 1.24.3 on macOS.

The names and numbers are those of its headers al.h, alc.h, alext.h and efx.h.
"""

import re
import sys
from collections.abc import Callable
from ctypes import (
    CDLL,
    CFUNCTYPE,
    PYFUNCTYPE,
    c_bool,
    c_char_p,
    c_float,
    c_int,
    c_uint,
    c_void_p,
    cast,
    string_at,
)
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

PLUGIN = "libp3openal_audio"
ENTRY = b"alcGetProcAddress"


class Unbound(Exception):
    """OpenAL's own calls can't be reached."""


class Al:
    """The calls that we use. Each is an attribute, whose annotation is its type in Python."""

    alGetError: Callable[[], int]
    alIsSource: Callable[[int], bool]
    alSourcei: Callable[[int, int, int], None]
    alSourcef: Callable[[int, int, float], None]
    alSourcefv: Callable[[int, int, object], None]
    alSource3i: Callable[[int, int, int, int, int], None]
    alGetSourcef: Callable[[int, int, object], None]
    alSourceRewind: Callable[[int], None]
    alSourcePlayv: Callable[[int, object], None]
    alGenFilters: Callable[[int, object], None]
    alFilteri: Callable[[int, int, int], None]
    alFilterf: Callable[[int, int, float], None]
    alGenEffects: Callable[[int, object], None]
    alEffecti: Callable[[int, int, int], None]
    alEffectf: Callable[[int, int, float], None]
    alEffectfv: Callable[[int, int, object], None]
    alGenAuxiliaryEffectSlots: Callable[[int, object], None]
    alAuxiliaryEffectSloti: Callable[[int, int, int], None]
    alAuxiliaryEffectSlotf: Callable[[int, int, float], None]
    alcGetCurrentContext: Callable[[], int]
    alcSetThreadContext: Callable[[int | None], bool]
    alcGetContextsDevice: Callable[[int], int]
    alcGetString: Callable[[int | None, int], bytes | None]
    alcGetIntegerv: Callable[[int, int, int, object], None]
    alcGetInteger64vSOFT: Callable[[int, int, int, object], None]
    alcResetDeviceSOFT: Callable[[int, object], bool]
    alcDevicePauseSOFT: Callable[[int], None]
    alcDeviceResumeSOFT: Callable[[int], None]

    def __init__(self, entry: int) -> None:
        address_of = CFUNCTYPE(c_void_p, c_void_p, c_char_p)(entry)
        for names, types in SIGNATURES.items():
            for name in names.split():
                if not (address := address_of(None, name.encode())):
                    raise Unbound(f"OpenAL has no {name}")
                # Letting go of the interpreter for a quick call would let another thread delay a key.
                setattr(self, name, (CFUNCTYPE if name in SLOW else PYFUNCTYPE)(*types)(address))


SLOW = ("alcGetString", "alcGetIntegerv", "alcGetInteger64vSOFT", "alcResetDeviceSOFT")  # these may wait
SIGNATURES: dict[str, tuple[Any, ...]] = {  # in C: the result, then the arguments
    "alGetError": (c_int,),
    "alIsSource": (c_bool, c_uint),
    "alSourceRewind": (None, c_uint),
    "alSourcei alFilteri alEffecti alAuxiliaryEffectSloti": (None, c_uint, c_int, c_int),
    "alSourcef alFilterf alEffectf alAuxiliaryEffectSlotf": (None, c_uint, c_int, c_float),
    "alSource3i": (None, c_uint, c_int, c_int, c_int, c_int),
    "alSourcefv alGetSourcef alEffectfv": (None, c_uint, c_int, c_void_p),
    "alSourcePlayv alGenFilters alGenEffects alGenAuxiliaryEffectSlots": (None, c_int, c_void_p),
    "alcGetCurrentContext": (c_void_p,),
    "alcSetThreadContext": (c_bool, c_void_p),
    "alcGetContextsDevice": (c_void_p, c_void_p),
    "alcGetString": (c_char_p, c_void_p, c_int),
    "alcGetIntegerv alcGetInteger64vSOFT": (None, c_void_p, c_int, c_int, c_void_p),
    "alcDevicePauseSOFT alcDeviceResumeSOFT": (None, c_void_p),
    "alcResetDeviceSOFT": (c_bool, c_void_p, c_void_p),
}


@cache
def bind() -> Al:
    """An AudioManager must have been made, which loads the plug-in."""
    try:
        return Al(entry())
    except (OSError, AttributeError) as error:
        raise Unbound(str(error)) from error


def entry() -> int:
    """The address of alcGetProcAddress, which gives all the others."""
    if sys.platform == "linux":
        return _hidden_entry()
    # Windows finds a loaded library by its name. On macOS Panda3D loads it into the global namespace.
    library = CDLL(f"{PLUGIN}.dll" if sys.platform == "win32" else None)
    return cast(library[ENTRY.decode()], c_void_p).value or 0


def plugin_file() -> Path:
    """On Linux and Windows."""
    if sys.platform == "win32":
        from _winapi import GetModuleFileName

        return Path(GetModuleFileName(CDLL(f"{PLUGIN}.dll")._handle))
    return Path(_mapped()[0].file)


class Mapped(NamedTuple):
    start: int
    end: int
    mode: str
    file: str


def _mapped() -> list[Mapped]:
    """The readable parts of the plug-in in this process's memory."""
    rows = Path("/proc/self/maps").read_text("utf-8", "surrogateescape").splitlines()
    found = (re.match(r"(\w+)-(\w+) (r\S+) \S+ \S+ \S+ +(.*)", row) for row in rows if PLUGIN in row)
    return [Mapped(int(part[1], 16), int(part[2], 16), part[3], part[4]) for part in found if part]


def _hidden_entry() -> int:
    """The Linux plug-in exports nothing, but holds OpenAL's table of {name, address}, to be searched."""
    parts = _mapped()
    memory = {part.start: string_at(part.start, part.end - part.start) for part in parts}

    def places(wanted: bytes, among: list[Mapped]) -> list[int]:
        return [part.start + at for part in among if (at := memory[part.start].find(wanted)) >= 0]

    data = [part for part in parts if "x" not in part.mode]
    for name in places(ENTRY + b"\0", parts):
        for row in places(name.to_bytes(8, sys.byteorder), data):
            address = int.from_bytes(string_at(row + 8, 8), sys.byteorder)
            if any(part.start <= address < part.end and "x" in part.mode for part in parts):
                return address
    raise Unbound(f"{ENTRY.decode()} is not in {PLUGIN}")
