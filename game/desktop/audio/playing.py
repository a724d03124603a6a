"""A cue that is sounding, and the Panda3D sounds that it is made of."""

from dataclasses import dataclass, field

from panda3d.core import AudioSound

from game.core.audio.acoustics import Paths
from game.core.audio.cues import Say, Sound
from game.core.audio.routes import Place, Route, Waypoint
from game.core.content.manifest import Bus
from game.desktop.audio.ambience import Events
from game.desktop.audio.buses import BUSES
from game.desktop.audio.efx import Form
from game.desktop.audio.stream import Stream

CUT = 0.03  # seconds: the shortest fade, as a hard stop clicks


@dataclass
class Fade:
    level: float = 1.0
    goal: float = 1.0
    speed: float = 0.0  # of the level, a second

    def to(self, goal: float, seconds: float) -> None:
        self.goal, self.speed = goal, 1 / max(seconds, CUT)

    def step(self, seconds: float) -> bool:
        """Whether it moved."""
        before, most = self.level, self.speed * seconds
        self.level = min(before + most, max(before - most, self.goal))
        return self.level != before


@dataclass(eq=False)
class Strand:
    """One of Panda3D's sounds: most cues have one, a bed has its copies, and music its layers."""

    sound: AudioSound
    stream: Stream | None = None
    offset: float = 0.0  # where a sample begins; a stream has seen to that itself
    at: Place | None = None  # other than the cue's
    gain: float = 1.0
    detune: float = 1.0
    fade: Fade = field(default_factory=Fade)
    source: int | None = None  # OpenAL's
    # As last set:
    volume: float = -1.0
    paths: Paths | None = None
    position: Place | None = None
    form: Form | None = None
    pitch: float = 1.0

    @property
    def played(self) -> float:
        return self.sound.get_time()

    @property
    def ended(self) -> bool:
        return self.sound.status() != AudioSound.PLAYING


@dataclass(eq=False)
class Playing:
    cue: Sound | Say
    bus: Bus
    strands: list[Strand]
    offset: float  # seconds of the clips that were played before this took over
    speed: float  # seconds of the clips a second
    route: Route | None
    send: float
    gain: float = 1.0
    pitch: float = 1.0
    loop: bool = False
    at_ear: bool = False  # its stream has put it there
    fade: Fade = field(default_factory=Fade)
    rooms: list[Fade] = field(default_factory=list)  # how much of each it is heard in
    events: Events | None = None
    began: float = 0.0  # in real time
    moved: float = 0.0  # when it set out on its route, in the game's time
    silent: float = 0.0  # seconds since it faded out

    @property
    def stopping(self) -> bool:
        return not self.fade.goal

    @property
    def importance(self) -> tuple[bool, bool, int, float]:
        """A loop that is dropped never comes back, and an old sound has said what it had to."""
        lasting = self.loop or self.bus == "speech"
        return not self.stopping, lasting, BUSES[self.bus].rank, self.began

    def stop(self, seconds: float = CUT) -> None:
        if not self.stopping or self.fade.speed * seconds < 1:
            self.fade.to(0, seconds)

    def position(self, now: float) -> float:
        return self.offset + (now - self.began) * self.speed

    def where(self, game_time: float) -> Waypoint:
        """Its place, gain and pitch."""
        point = self.route.where(game_time - self.moved) if self.route else Waypoint(0, None)
        return Waypoint(point.t, point.at or self.cue.at, point.gain * self.gain, point.pitch * self.pitch)

    def moving(self, game_time: float) -> bool:
        if not (route := self.route):
            return False
        return route.lap or game_time - self.moved + route.start < route.points[-1].t
