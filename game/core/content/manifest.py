"""What the studio has baked and how long it lasts: one small JSON file a group, read when first needed."""

import zlib
from functools import cache
from pathlib import Path
from typing import Literal, TypeVar

import msgspec
from msgspec import Struct

from game import assets
from game.core.content.lines import Lang

T = TypeVar("T")
Bus = Literal["speech", "effects", "music", "ambience"]


class VoiceClip(Struct, frozen=True):
    seconds: float
    words: int  # checksum of the text, so that play never speaks a clip under an edited caption
    digest: str  # of all that went into the take, so that the studio knows when it is stale


class SoundClip(Struct, frozen=True, omit_defaults=True):
    seconds: float
    digest: str
    bus: Bus = "effects"
    loop: bool = False
    takes: int = 1  # variations, played in turn


def checksum(text: str) -> int:
    return zlib.crc32(text.encode())


def group_of(an_id: str) -> str:
    return an_id.partition(".")[0]


def voice_manifest(lang: Lang, group: str) -> Path:
    return assets.SOUNDS / "manifest" / f"{group}.{lang}.json"


def sound_manifest(group: str) -> Path:
    return assets.SOUNDS / "manifest" / f"{group}.json"


def voice_file(lang: Lang, group: str, clip: str) -> Path:
    return assets.SOUNDS / "voice" / lang / group / f"{clip}.ogg"


def sound_file(sound_id: str, bus: Bus, take: int = 0) -> Path:
    group, _, name = sound_id.partition(".")
    folder = assets.SOUNDS / ("music" if bus == "music" else "effects") / group
    return folder / (f"{name}.{take + 1}.ogg" if take else f"{name}.ogg")


def read_manifest(path: Path, kind: type[dict[str, T]]) -> dict[str, T]:
    return msgspec.json.decode(path.read_bytes(), type=kind) if path.exists() else {}


@cache
def voice_clips(lang: Lang, group: str) -> dict[str, VoiceClip]:
    """By clip name."""
    return read_manifest(voice_manifest(lang, group), dict[str, VoiceClip])


@cache
def sound_clips(group: str) -> dict[str, SoundClip]:
    """By sound id."""
    return read_manifest(sound_manifest(group), dict[str, SoundClip])


def sound_clip(sound_id: str) -> SoundClip:
    return sound_clips(group_of(sound_id))[sound_id]


def has_sound(sound_id: str) -> bool:
    """Safe for a name that a stranger wrote: it is checked before it goes anywhere near a path."""
    group = group_of(sound_id)
    return group.isalnum() and len(group) < 50 and sound_id in sound_clips(group)
