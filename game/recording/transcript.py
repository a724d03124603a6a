"""Events, from a recording or from `mangyou drive` in any version, as cues that can be heard today."""

import sys
from functools import cached_property
from typing import Annotated

from msgspec import Meta, Struct

from game.core.audio.cues import Cue, Face, Move, Music, Pace, Room, Say, Sound, Stop
from game.core.audio.rooms import rooms
from game.core.audio.routes import Route, Waypoint
from game.core.content.library import Library
from game.core.content.lines import Line, language_of, plain
from game.core.content.manifest import group_of
from game.recording.revoicing import Revoicer

Metres = Annotated[float, Meta(ge=-1e5, le=1e5)]
Seconds = Annotated[float, Meta(ge=0, le=1e8)]
Gain = Annotated[float, Meta(ge=0, le=16)]
Rate = Annotated[float, Meta(ge=0.01, le=16)]
Words = Annotated[str, Meta(max_length=20_000)]

FASTEST = 6.0  # speech


class Point(Struct):
    t: Seconds
    at: tuple[Metres, Metres, Metres] | None
    gain: Gain = 1.0
    pitch: Rate = 1.0


class Named(Struct):
    event: str


class Heard(Struct, gc=False):
    """Any event, with the fields of all of them. Those that this version doesn't know are passed over."""

    t: Seconds
    event: str
    id: Words | None = None
    text: Words = ""
    speaker: Words = ""
    handle: int = 0
    seconds: Seconds = 0.0
    at: tuple[Metres, Metres, Metres] | None = None
    path: tuple[Point, ...] = ()
    lap: bool = False
    gain: Gain = 1.0
    pitch: Rate = 1.0
    rate: Rate = 1.0
    wall: Annotated[float, Meta(ge=0, le=1)] = 0.0
    offset: Seconds = 0.0
    fade: Seconds = 0.0
    layers: Annotated[int, Meta(ge=0)] = 0
    degrees: Metres = 0.0

    @property
    def route(self) -> Route | None:
        points = sorted((Waypoint(p.t, p.at, p.gain, p.pitch) for p in self.path), key=lambda point: point.t)
        return Route(tuple(points), self.lap and points[-1].t > 0) if points else None


class Transcript:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._lost: set[str] = set()

    @cached_property
    def _revoicer(self) -> Revoicer:
        return Revoicer(self._library)

    def cue(self, heard: Heard) -> Cue | None:
        match heard.event:
            case "say":
                return self._say(heard)
            case "sound" if self._has(heard.id):
                levels = (heard.gain, heard.pitch, heard.offset, heard.wall)
                return Sound(heard.id or "", heard.handle, heard.at, heard.route, *levels)
            case "move" if route := heard.route:
                return Move(heard.handle, route)
            case "stop":
                return Stop(heard.handle, heard.fade)
            case "pace":
                return Pace(heard.handle, min(max(heard.rate, 0.5), FASTEST))
            case "music":
                return Music(heard.id, heard.layers) if self._has(heard.id) else Music(None)
            case "room":
                return Room(heard.id if heard.id in rooms() else None)
            case "face":
                return Face(heard.degrees, heard.seconds)
        return None

    def _say(self, heard: Heard) -> Say:
        """In today's clips, hurried to fit if need be; without them, in the system's voice."""
        text = plain(heard.text)
        voices = self._revoicer.clips(heard.id or "", text)
        rate = min(max(1.0, sum(seconds for _, seconds in voices) / max(heard.seconds, 0.1)), FASTEST)
        line, name = self._line(heard.id or "") or Line(), self._line(f"{heard.speaker}.name") or Line()
        caption = name.text(language_of(text)) if line.in_character and line.who == heard.speaker else ""
        words, clips = (heard.id or "", text, heard.speaker, caption), tuple(clip for clip, _ in voices)
        return Say(*words, heard.seconds, clips, heard.handle, rate, heard.at, heard.route, wall=heard.wall)

    def _line(self, line_id: str) -> Line | None:
        pack = self._library.baked(group_of(line_id), "en")
        return pack.lines.get(line_id) if pack else None

    def _has(self, sound: str | None) -> bool:
        found = self._library.has_sound(sound or "")
        if sound and not found and sound not in self._lost:
            self._lost.add(sound)
            print(f"mangyou: this version has no sound `{plain(sound)[:80]}`", file=sys.stderr)
        return found
