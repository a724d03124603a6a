"""Lets a replay be heard or not, and takes up each sound from where it has got to."""

import math

from msgspec.structs import replace

from game.core.audio.cues import Cue, Emit, Face, Move, Music, Pace, Room, Say, Sound, Stop
from game.core.content.library import Library
from game.core.script.soundscape import Sounding


class Gate:
    """Times are seconds of the replay."""

    def __init__(self, library: Library, emit: Emit) -> None:
        self.is_open = False
        self._library, self._emit = library, emit
        self._surroundings: dict[type, Cue] = {Room: Room(None), Face: Face(0), Music: Music(None)}
        self._sounds: dict[int, Sounding] = {}  # by handle
        self._lines: dict[int, tuple[Say, float]] = {}  # each with when it began

    def play(self, cue: Cue, now: float) -> None:
        if isinstance(cue, Say | Sound | Move | Stop | Pace):
            cue = replace(cue, handle=-cue.handle)  # apart from those of the watcher's own cues
        self._note(cue, now)
        if self.is_open:
            self._emit(cue)

    def open(self, now: float) -> None:
        self._forget_ended(now)
        for cue in self._surroundings.values():
            self._emit(cue)
        for sounding in self._sounds.values():
            self._emit(sounding.resumed(now))
        for line, began in self._lines.values():
            self._emit(_rest_of(line, now - began))
        self.is_open = True

    def shut(self) -> None:
        if self.is_open:
            self._emit(Music(None))
            for handle in (*self._sounds, *self._lines):
                self._emit(Stop(handle))
        self.is_open = False

    def _note(self, cue: Cue, now: float) -> None:
        match cue:
            case Say():
                self._forget_ended(now)
                self._lines[cue.handle] = (cue, now)
            case Sound():
                self._forget_ended(now)
                clip = self._library.sound(cue.id)
                ends = math.inf if clip.loop else now + (clip.seconds - cue.offset) / cue.pitch
                self._sounds[cue.handle] = Sounding(cue, now - cue.offset / cue.pitch, now, ends)
            case Move() if sounding := self._sounds.get(cue.handle):
                sounding.cue, sounding.moved = replace(sounding.cue, route=cue.route), now
            case Pace() if cue.handle in self._lines:
                line, began = self._lines[cue.handle]
                rest = _rest_of(line, now - began)
                self._lines[cue.handle] = (
                    replace(rest, rate=cue.rate, seconds=rest.seconds * rest.rate / cue.rate),
                    now,
                )
            case Stop():
                self._sounds.pop(cue.handle, None)
                self._lines.pop(cue.handle, None)
            case Face():
                self._surroundings[Face] = Face(cue.degrees)
            case Room() | Music():
                self._surroundings[type(cue)] = cue

    def _forget_ended(self, now: float) -> None:
        self._sounds = {handle: each for handle, each in self._sounds.items() if each.ends > now}
        self._lines = {key: (line, at) for key, (line, at) in self._lines.items() if at + line.seconds > now}


def _rest_of(line: Say, passed: float) -> Say:
    route = line.route and line.route.after(passed)
    return replace(line, offset=line.offset + passed * line.rate, seconds=line.seconds - passed, route=route)
