"""A script's whole world: its clock, its voice, its sounds, and the things it can wait for."""

import math
from collections.abc import Callable, Collection, Coroutine, Generator, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, TypeVar

from msgspec.structs import replace

from game.core.audio.cues import Emit, Face, Move, Room, Rumble, Sound, Stop
from game.core.audio.routes import Place, Route
from game.core.base import clock
from game.core.base.actions import Action, Click, Input
from game.core.content.phrases import Speech
from game.core.script.narrator import Narrator, Skip
from game.core.script.scene import Offer, Scene
from game.core.script.session import Session

T = TypeVar("T")
Script = Callable[["Stage"], Coroutine[Any, Any, Action | Click | None]]

RINGS_OUT = 1.5  # a still sound shorter than this is left to finish when its script is covered


@dataclass
class Wait:
    accept: Collection[Input] = ()
    until: int | None = None
    silence: bool = False  # it also ends when the narrator has finished
    points: bool = False
    quiet: bool = False
    busy: bool = False
    deaf: bool = False
    skippable: bool = False
    prompt: Sequence[Speech] = ()

    def __await__(self) -> Generator["Wait", Input | None, Input | None]:
        return (yield self)

    def takes(self, given: Input) -> bool:
        return given in self.accept or (self.points and isinstance(given, Click))


@dataclass
class Call:
    """Asks the director to run another script on top of this one."""

    script: Script | None  # None: the pause menu
    game: str

    def __await__(self) -> Generator["Call", None, None]:
        yield self


@dataclass
class Sounding:
    cue: Sound
    started: float
    moved: float  # when it set out on its route
    ends: float

    def place(self, now: float) -> Place | None:
        return self.cue.route.where(now - self.moved).at if self.cue.route else self.cue.at


class Stage:
    def __init__(
        self, game: str, session: Session, emit: Emit, handles: Iterator[int], rate: Callable[[], float]
    ) -> None:
        self.game, self.session, self.settings = game, session, session.settings
        self.scene = Scene()
        self.offer = Offer()
        self.narrator = Narrator(session, emit, handles, rate)
        self.random = Random(f"{session.seed} {game}")
        self.cosmetic = Random(session.seed)  # for whatever changes no outcome
        self.music: str | None = None  # assign an id, and the director fades it in
        self.layers = 0  # of the music, besides its first: more as play grows tense
        self.room: str | None = None
        self.facing = 0.0
        self._emit, self._handles = emit, handles
        self._sounding: dict[int, Sounding] = {}  # by handle
        self._varied: dict[str, str] = {}

    @property
    def now(self) -> float:
        """Seconds on this script's own clock, which stops while another covers it."""
        return clock.seconds(self.narrator.now)

    # Waiting

    async def input(
        self,
        accept: Collection[Input],
        timeout: float | None = None,
        *,
        points: bool = False,
        quiet: bool = False,
        busy: bool = False,
        prompt: Sequence[Speech] = (),
    ) -> Input | None:
        """The next of `accept`, or None after `timeout`. Anything else gets the invalid sound.

        points: any click on something drawn is accepted too.
        quiet: no gesture sound, as the script makes its own.
        busy: something is still playing out, so `listen` in `mangyou drive` goes on waiting.
        prompt: said to a player who waits in silence; the scene's help without it.
        """
        until = None if timeout is None else self._after(timeout)
        return await Wait(accept, until, points=points, quiet=quiet, busy=busy, prompt=prompt)

    async def wait(self, seconds: float, deaf: bool = False) -> None:
        """A gesture meanwhile gets the invalid sound; if `deaf`, a mere tick, and no tap skips."""
        await Wait((), self._after(seconds), busy=True, deaf=deaf)

    async def linger(self, seconds: float, until: Collection[Input] = ()) -> Input | None:
        """A silence within narration. A tap skips it, and is returned as one of `until` would be."""
        return await Wait(until, self._after(seconds), busy=True, skippable=True)

    async def tell(self, *speech: Speech, until: Collection[Input] = ()) -> Input | None:
        """Narrate, and wait for silence. One of `until` cuts the speech short, and is returned."""
        self.narrate(*speech)
        given = None if self.narrator.silent else await Wait(until, silence=True, busy=True)
        if given:
            self.narrator.hush()
        return given

    async def call(self, script: Script, game: str = "") -> None:
        await Call(script, game or self.game)

    async def pause(self) -> None:
        """Open the pause menu as `menu` would."""
        await Call(None, self.game)

    def _after(self, seconds: float) -> int:
        return self.narrator.now + max(1, clock.ticks(seconds))

    # Speech

    def narrate(self, *speech: Speech, expires: float | None = None) -> None:
        """Waits its turn, or is dropped after `expires` seconds. A tap skips one sentence."""
        self.narrator.add(speech, Skip.SENTENCE, expires)

    def say(self, *speech: Speech) -> None:
        """An answer to a press, such as a menu item. It cuts all speech, and a tap during it acts."""
        self.narrator.hush()
        self.narrator.add(speech, Skip.ACTS)

    def read_out(self, *speech: Speech) -> None:
        """As `say`, but a tap only stops it: for a result, a row reading or a hint."""
        self.narrator.hush()
        self.narrator.add(speech, Skip.WHOLE)

    def vary(self, stem: str) -> str:
        """One of the lines `<stem>1`, `<stem>2`…, and never the same twice running."""
        ids = [f"{stem}{n}" for n in range(1, 10) if self.session.book.find(f"{stem}{n}")]
        self._varied[stem] = self.cosmetic.choice([i for i in ids if i != self._varied.get(stem)] or ids)
        return self._varied[stem]

    # Sound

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
        cue, clip = (
            Sound(sound_id, next(self._handles), at, route, gain, pitch, wall=wall),
            self.session.library.sound(sound_id),
        )
        self._emit(cue)
        self._sounding = {each.cue.handle: each for each in self.sounding()}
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

    def face(self, degrees: float, seconds: float = 0.0) -> None:
        """Turn the listener, clockwise from the front. Sounds stay where they are."""
        self.facing = degrees % 360
        self._emit(Face(self.facing, seconds))

    def rumble(self, pattern: str) -> None:
        if self.settings["input.rumble"]:
            self._emit(Rumble(pattern))

    def sounding(self) -> list[Sounding]:
        """For views."""
        return [each for each in self._sounding.values() if each.ends > self.now]

    def cover(self) -> None:
        """Another script is about to run on top. Ambience carries on; all else waits."""
        self.narrator.suspend()
        for each in self._held():
            self._emit(Stop(each.cue.handle))

    def uncover(self) -> None:
        for each in self._held():
            self._resume(each)
        self.narrator.go_on()

    def restart_ambience(self) -> None:
        """For a new audio device, which knows nothing of what was sounding."""
        held = self._held()
        for each in self._lasting():
            if each not in held:
                self._resume(each)

    def _resume(self, each: Sounding) -> None:
        cue, offset = each.cue, (self.now - each.started) * each.cue.pitch
        route = cue.route and cue.route.after(self.now - each.moved)
        self._emit(replace(cue, at=each.place(self.now), route=route, offset=offset))

    def _lasting(self) -> list[Sounding]:
        return [each for each in self.sounding() if each.cue.route or each.ends - each.started > RINGS_OUT]

    def _held(self) -> list[Sounding]:
        return [each for each in self._lasting() if self.session.library.sound(each.cue.id).bus != "ambience"]

    # What is handed in, and what is kept

    def tuning(self, kind: type[T]) -> T:
        return self.session.tuning(self.game, kind)

    @property
    def sets_records(self) -> bool:
        """False when this run has changed the game's numbers."""
        return not self.session.changed(self.game)

    def record_name(self, mode: str) -> str:
        """What a timed game files a record under: a slowed game keeps records of its own."""
        speed = self.settings["game.speed"]
        return mode if speed == 1 else f"{mode} at {speed:.0%}"

    def daily_random(self) -> Random:
        return Random(f"{self.session.today()} {self.game}")

    def load(self, kind: type[T]) -> T:
        return self.session.store.load(self.game, kind)

    def save(self, state: object) -> None:
        self.session.store.save(self.game, state)
