"""What one script has sounding, and where its listener is."""

import math
from dataclasses import dataclass

from msgspec.structs import replace

from game.core.audio.cues import Face, Move, Room, Sound, Stop
from game.core.audio.routes import Place, Route
from game.core.base import clock
from game.core.content.library import Library
from game.core.script.outlet import Outlet

RINGS_OUT = 1.5  # a still sound shorter than this is left to finish when its script is covered
BED_FADE = 0.6  # seconds


@dataclass
class Sounding:
    cue: Sound
    started: float
    moved: float  # when it set out on its route
    ends: float

    def place(self, now: float) -> Place | None:
        return self.cue.route.where(now - self.moved).at if self.cue.route else self.cue.at

    def resumed(self, now: float) -> Sound:
        """The cue that takes it up from where it has got to."""
        route = self.cue.route and self.cue.route.after(now - self.moved)
        return replace(
            self.cue, at=self.place(now), route=route, offset=(now - self.started) * self.cue.pitch
        )


class Soundscape:
    def __init__(self, library: Library, outlet: Outlet) -> None:
        self.clock = clock.Clock()
        self.music: str | None = None  # assign an id, and the director fades it in
        self.layers = 0  # of the music, besides its first: more as play grows tense
        self.room: str | None = None
        self.facing = 0.0
        self._library, self._outlet, self._emit = library, outlet, outlet.emit
        self._sounding: dict[int, Sounding] = {}  # by handle
        self._sweep_at = 0
        self._bed: tuple[str, int] | None = None  # with its handle

    @property
    def now(self) -> float:
        """Seconds on this script's own clock, which stops while another covers it."""
        return clock.seconds(self.clock.ticks)

    def sound(
        self,
        sound_id: str,
        where: Place | Route | None = None,
        gain: float = 1.0,
        pitch: float = 1.0,
        wall: float = 0.0,
    ) -> int:
        """Start a sound and return its handle. A loop plays until it is stopped or the script ends."""
        route, at = (where, where.where(0).at) if isinstance(where, Route) else (None, where)
        clip = self._library.sound(sound_id)
        cue = Sound(sound_id, self._outlet.handle(), at, route, gain, pitch, wall=wall)
        self._emit(cue)
        if len(self._sounding) >= self._sweep_at:  # not at every sound, or many at once would cost the square
            self._sounding = {each.cue.handle: each for each in self.sounding()}
            self._sweep_at = 2 * len(self._sounding) + 8
        ends = math.inf if clip.loop else self.now + clip.seconds / pitch
        self._sounding[cue.handle] = Sounding(cue, self.now, self.now, ends)
        return cue.handle

    def move(self, handle: int, route: Route) -> None:
        if handle in self._sounding:
            sounding = self._sounding[handle]
            sounding.cue, sounding.moved = replace(sounding.cue, route=route), self.now
        self._emit(Move(handle, route))

    def stop(self, handle: int, fade: float = 0.0) -> None:
        self._sounding.pop(handle, None)
        self._emit(Stop(handle, fade))

    def stop_all(self, fade: float = 0.0) -> None:
        """All but short sounds, which ring out."""
        for each in self._lasting():
            self.stop(each.cue.handle, fade)

    def enter(self, room: str | None) -> None:
        """Put the listener in a room of config/rooms.toml, or in none."""
        self.room = room
        self._emit(Room(room))

    def surround(self, bed: str | None) -> None:
        """Put an ambience all round the listener, or none, in place of the last one."""
        if self._bed and self._bed[0] == bed:
            return
        if self._bed:
            self.stop(self._bed[1], BED_FADE)
        self._bed = (bed, self.sound(bed)) if bed else None

    def face(self, degrees: float, seconds: float = 0.0) -> None:
        """Turn the listener, clockwise from the front. Sounds stay where they are."""
        self.facing = degrees % 360
        self._emit(Face(self.facing, seconds))

    def sounding(self) -> list[Sounding]:
        """For views."""
        return [each for each in self._sounding.values() if each.ends > self.now]

    def hold(self, ambience: bool = False) -> None:
        """Stop for now all that lasts, apart from the ambience; or the ambience alone."""
        for each in self._lasting(ambience):
            self._emit(Stop(each.cue.handle))

    def release(self, ambience: bool = False) -> None:
        """Go on with what `hold` stopped, from where it was."""
        for each in self._lasting(ambience):
            self._emit(each.resumed(self.now))

    def _lasting(self, ambience: bool | None = None) -> list[Sounding]:
        return [
            each
            for each in self.sounding()
            if (each.cue.route or each.ends - each.started > RINGS_OUT)
            and ambience in (None, self._library.sound(each.cue.id).bus == "ambience")
        ]
