"""All that a player can hear or feel. Every front end consumes the same cues."""

from collections.abc import Callable
from pathlib import Path

from msgspec import Struct

from game.core.audio.own_file import OwnFile
from game.core.audio.routes import Place, Route

Clip = Path | OwnFile

CLIP_GAP = 0.05  # seconds of pause at each of a sentence's `breaks`; its other clips follow without one


class Say(Struct, frozen=True):
    id: str
    text: str
    speaker: str
    name: str  # the speaker's, for captions
    seconds: float  # at `rate`
    clips: tuple[Clip, ...]  # none: the system's voice says it
    handle: int
    rate: float = 1.0
    at: Place | None = None
    route: Route | None = None
    reader: bool = False  # for the player's screen reader; the clips are used only if that fails
    wall: float = 0.0  # from 0, in plain hearing, to 1, behind a thick wall
    in_menu: bool = False  # so it is heard when all else is muted
    breaks: tuple[int, ...] = ()  # the clips that punctuation parts from the one before
    offset: float = 0.0  # seconds of the clips that were played before a pause


class Sound(Struct, frozen=True):
    id: str
    handle: int
    at: Place | None = None
    route: Route | None = None  # its gain and pitch multiply the sound's own
    gain: float = 1.0
    pitch: float = 1.0
    offset: float = 0.0  # seconds of the clip that were played before a pause
    wall: float = 0.0
    in_menu: bool = False


class Move(Struct, frozen=True):
    handle: int
    route: Route


class Stop(Struct, frozen=True):
    handle: int
    fade: float = 0.0  # seconds; even at 0 the mixer takes long enough not to click
    spare_reader: bool = False  # it is reading another window by now, and stopping it would cut that


class Music(Struct, frozen=True):
    id: str | None
    layers: int = 0  # how many of the piece's further layers play along


class Room(Struct, frozen=True):
    """The listener is now in this room of config/rooms.toml, or in none."""

    id: str | None


class Face(Struct, frozen=True):
    """The listener turns. Every place is in the room, which is the head's frame at 0."""

    degrees: float  # clockwise from the front
    seconds: float = 0.0  # that the turn takes, the short way round


class Rumble(Struct, frozen=True):
    id: str


class Pace(Struct, frozen=True):
    """The sentence being spoken goes on at another rate."""

    handle: int
    rate: float


Cue = Say | Sound | Move | Stop | Music | Room | Face | Rumble | Pace
Emit = Callable[[Cue], None]
