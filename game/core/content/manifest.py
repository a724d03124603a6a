"""What the studio has baked and how long it lasts: one small JSON file a group."""

import zlib
from pathlib import Path
from typing import Literal, TypeVar

import msgspec
from msgspec import Struct

from game import assets
from game.core.content.lines import Lang

T = TypeVar("T")
Bus = Literal["speech", "effects", "music", "ambience", "interface"]
OWN = "my-"  # begins the group of a player's own story, so that it can't take the place of ours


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
    send: float = 1.0  # how much of it the room takes up, when it is placed
    layers: tuple[str, ...] = ()  # of music: loops that join it in step, in this order
    events: tuple[str, ...] = ()  # of an ambience: sounds that come now and then, each from a new place
    every: float = 0.0  # seconds between those, on average


def checksum(text: str) -> int:
    return zlib.crc32(text.encode())


def group_of(an_id: str) -> str:
    return an_id.partition(".")[0]


def voice_manifest(lang: Lang, group: str, root: Path | None = None) -> Path:
    return (root or assets.SOUNDS) / "manifest" / f"{group}.{lang}.json"


def sound_manifest(group: str, root: Path | None = None) -> Path:
    return (root or assets.SOUNDS) / "manifest" / f"{group}.json"


def voice_file(lang: Lang, group: str, clip: str, root: Path | None = None) -> Path:
    return (root or assets.SOUNDS) / "voice" / lang / group / f"{clip}.ogg"


def sound_file(sound_id: str, bus: Bus, take: int = 0, root: Path | None = None) -> Path:
    group, _, name = sound_id.partition(".")
    folder = (root or assets.SOUNDS) / ("music" if bus == "music" else "effects") / group
    return folder / (f"{name}.{take + 1}.ogg" if take else f"{name}.ogg")


def read_manifest(path: Path, kind: type[dict[str, T]]) -> dict[str, T]:
    return msgspec.json.decode(path.read_bytes(), type=kind) if path.exists() else {}
