"""Plays cues through Panda3D's positional audio."""

import math
from collections.abc import Callable
from random import Random
from time import perf_counter, sleep

from msgspec.structs import replace

from game.core.audio.acoustics import UNPLACED, Paths, paths
from game.core.audio.cues import Cue, Face, Move, Music, Pace, Room, Say, Sound, Stop
from game.core.audio.routes import heard_from, travels
from game.core.content.library import Library
from game.core.player.settings import Settings
from game.desktop.audio import stream
from game.desktop.audio.buses import BUSES
from game.desktop.audio.loader import LONG_FADE, Loader
from game.desktop.audio.output import Output
from game.desktop.audio.playing import Fade, Playing
from game.desktop.audio.space import CROSS_FADE, Space

DUCK_IN, DUCK_OUT, LAYER_FADE = 0.1, 0.6, 1.5  # seconds
STEP = 0.015  # seconds: the most that a fade moves at once, so that a stall doesn't make it a cut
MOST_SOURCES = 48  # each costs the audio thread about a quarter of a per cent of a core
MUTED_NOTICE = "common.audio.muted"
MUSIC = None  # its handle


class Mixer:
    """`game_time` is the rules' clock, in seconds. Routes and turns follow it, and so wait out a stall."""

    def __init__(
        self, settings: Settings, library: Library, game_time: Callable[[], float], dice: Random | None = None
    ) -> None:
        self.output = Output(settings)
        self.busy = False  # something is changing, so `update` is wanted a hundred times a second
        self._settings, self._game_time = settings, game_time
        self._loader = Loader(self.output, settings, library, dice or Random())
        self._space, self._duck = Space(), Fade(0, 0)
        self._playing: list[Playing] = []
        self._handles: dict[int | None, Playing] = {}
        self._left_off: dict[str, float] = {}  # where each piece of music got to
        self._groups: set[str] = set()
        self._updated, self._revision = perf_counter(), settings.revision

    @property
    def empty(self) -> bool:
        return not self._playing

    @property
    def silent(self) -> bool:
        return not any(strand.volume for playing in self._playing for strand in playing.strands)

    def preload(self, group: str) -> None:
        """Decode a group's short sounds ahead of need, one at each update."""
        self._groups.add(group)
        self._loader.preload(group)
        self.busy = True

    def play(self, cue: Cue) -> None:
        playing = self._handles.get(cue.handle) if isinstance(cue, Pace | Move | Stop) else None
        self.busy = True
        match cue:
            case Sound():
                self._start(cue.handle, self._loader.sound(cue, perf_counter()))
            case Say() if cue.clips:
                self._start(cue.handle, self._loader.speech(cue, cue.offset))
            case Pace() if playing and isinstance(playing.cue, Say):
                self._restart(playing, replace(playing.cue, rate=cue.rate))
            case Move() if playing:
                playing.route, playing.moved = cue.route, self._game_time()
                if travels(cue.route) and (playing.at_ear or playing.strands[0].at):  # it was made to stay
                    self._restart(playing, playing.cue)
            case Stop() if playing:
                for each in self._playing:  # a bed's events go with it
                    if each is playing or (playing.events and each.cue.handle == cue.handle):
                        each.stop(cue.fade)
            case Music():
                self._play_music(cue)
            case Room():
                self._space.enter(cue.id, perf_counter())
                self.output.furnish(self._space.rooms)
                for each in self._playing:
                    for fade, share in zip(each.rooms, self._space.shares, strict=True):
                        fade.to(share, CROSS_FADE)
            case Face():
                self._space.face(cue.degrees, cue.seconds, self._game_time())

    def update(self) -> None:
        """Move, fade, duck and feed. Unless it is `busy`, ten times a second is enough."""
        now, space = perf_counter(), self._space
        passed, self._updated = now - self._updated, now
        changed = self.busy or self._revision != self._settings.revision
        if self._revision != self._settings.revision:
            self._revision = self._settings.revision
            self.output.follow_settings()
        if passed > stream.AHEAD:
            self._bring_layers_into_step()
        busy = [self._feed(playing) for playing in self._playing]
        self.output.manager.update()
        self._forget_ended()  # first, as Panda3D may already have given their sources to others
        space.turn(self._game_time())
        space.ring_out(now)
        self.output.furnish(space.rooms)
        ducked = any(playing.bus == "speech" and not playing.stopping for playing in self._playing)
        self._duck.to(ducked, DUCK_IN if ducked else DUCK_OUT)
        changed |= self._duck.step(min(passed, STEP))
        for playing in self._playing:
            busy.append(self._fade(playing, passed) or playing.moving(self._game_time()))
            if changed or busy[-1]:
                self._apply(playing)
        for playing in self._playing.copy():
            if playing.events and now >= playing.events.due and not playing.stopping:
                point = playing.where(self._game_time())
                bed = Sound("", playing.cue.handle, point.at, gain=point.gain, wall=playing.cue.wall)
                busy.append(self._begin(self._loader.sound(playing.events.next(bed, now), now)))
        self.busy = self._loader.load_one() or any(busy) or space.turning or self._duck.level != ducked

    def fill(self) -> None:
        """Decode well ahead, before something that may take long."""
        for playing in self._playing:
            while self._feed(playing) and not any(
                each.stream and each.stream.waiting for each in playing.strands
            ):
                pass
        self.output.manager.update()

    def reopen(self) -> None:
        """Take up the system's default device. Whatever was sounding is dropped."""
        self._drop_all()
        self.output.reopen()
        for group in self._groups:
            self.preload(group)

    def close(self) -> None:
        self._drop_all()
        self.output.close()

    def _drop_all(self) -> None:
        self._play_music(Music(None))
        if not self.silent:
            self.output.hush()
            sleep(self.output.settle)
        self._playing.clear()
        self._handles.clear()

    # Starting and ending

    def _play_music(self, cue: Music) -> None:
        """A piece that comes back goes on from where it was, or nobody would hear past its first minute."""
        now, playing = perf_counter(), self._handles.get(MUSIC)
        if playing and playing.cue.id == cue.id:
            for index, strand in enumerate(playing.strands[1:]):
                strand.fade.to(index < cue.layers, LAYER_FADE)
            return
        if playing:
            self._left_off[playing.cue.id] = playing.position(now) if playing.loop else 0
            self._handles.pop(MUSIC).stop(LONG_FADE)
        if cue.id:
            self._start(MUSIC, self._loader.music(cue.id, self._left_off.get(cue.id, 0), cue.layers, now))

    def _bring_layers_into_step(self) -> None:
        """A long stall has run them dry, each at another point."""
        if (playing := self._handles.get(MUSIC)) and len(playing.strands) > 1:
            playing.stop()
            self._play_music(Music(None))
            self._play_music(Music(playing.cue.id, sum(bool(each.fade.goal) for each in playing.strands[1:])))

    def _restart(self, old: Playing, cue: Sound | Say) -> None:
        """Another takes over, from where this has got to."""
        if old.stopping:
            return
        now = perf_counter()
        cue = replace(cue, route=old.route and old.route.after(self._game_time() - old.moved))
        old.stop()
        if isinstance(cue, Say):
            self._start(cue.handle, self._loader.speech(cue, old.position(now)))
        else:
            self._start(cue.handle, self._loader.sound(replace(cue, offset=old.position(now)), now))

    def _start(self, handle: int | None, playing: Playing) -> None:
        if self._begin(playing):
            self._handles[handle] = playing

    def _begin(self, playing: Playing) -> bool:
        playing.began, playing.moved = perf_counter(), self._game_time()
        playing.rooms = [Fade(share, share) for share in self._space.shares]
        if not self._make_way(playing):
            return False
        with self.output.starting(playing.strands):
            self._apply(playing)
        self._playing.append(playing)
        return True

    def _make_way(self, new: Playing) -> bool:
        """False if the new one is what matters least."""
        if sum(len(playing.strands) for playing in self._playing) + len(new.strands) <= MOST_SOURCES:
            return True
        spare = MOST_SOURCES
        for playing in sorted([*self._playing, new], key=lambda each: each.importance, reverse=True):
            spare -= len(playing.strands)
            if spare < 0 and playing is new:
                return False
            if spare < -MOST_SOURCES:  # so many at once that there is no time to fade
                self._end(playing)
            elif spare < 0:
                playing.stop()
        self._forget_ended()
        return True

    def _end(self, playing: Playing) -> None:
        for strand in playing.strands:
            strand.sound.stop()
            strand.source = None

    def _forget_ended(self) -> None:
        for playing in [playing for playing in self._playing if playing.strands[0].ended]:
            self._end(playing)
            self._playing.remove(playing)
            self._handles = {handle: each for handle, each in self._handles.items() if each is not playing}

    # At each update

    def _feed(self, playing: Playing) -> bool:
        """One chunk, for the strand that needs it most. Whether there is a hurry for more."""
        wanted = {each.stream: each.stream.wanted(each.played) for each in playing.strands if each.stream}
        if not wanted or wanted[neediest := max(wanted, key=wanted.__getitem__)] <= 0:
            return False
        neediest.feed()
        return wanted[neediest] > 2 * stream.CHUNK

    def _fade(self, playing: Playing, passed: float) -> bool:
        """Whether it is still changing."""
        if playing.stopping and not playing.fade.level:
            playing.silent += min(passed, STEP)
            if playing.silent > self.output.settle:
                self._end(playing)
            return True
        fades = (playing.fade, *playing.rooms, *(strand.fade for strand in playing.strands))
        return sum(fade.step(min(passed, STEP)) for fade in fades) > 0

    def _apply(self, playing: Playing) -> None:
        cue, mix, space = playing.cue, BUSES[playing.bus], self._space
        point = playing.where(self._game_time())
        at, volume = point.at, point.gain * playing.fade.level * self._settings[mix.volume]
        volume *= 1 - self._duck.level * (1 - mix.ducked)
        if self._settings["audio.mute"] and not (cue.in_menu or cue.id == MUTED_NOTICE):
            volume = 0
        way = Paths()
        if playing.send or cue.wall:
            distance, shares = math.hypot(*at) if at else UNPLACED, [fade.level for fade in playing.rooms]
            way = paths(distance, cue.wall, playing.send, space.rooms, shares)
        for strand in playing.strands:
            place = None if playing.at_ear else strand.at or at
            if place and at:
                place = heard_from(place, space.facing)
            level = volume * strand.gain * strand.fade.level
            self.output.set(strand, level, point.pitch * strand.detune, place, way)
