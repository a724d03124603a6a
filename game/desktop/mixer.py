"""Plays cues through Panda3D's OpenAL. Each placed sound is a node around the listener."""

from collections import Counter, deque
from dataclasses import dataclass
from time import perf_counter, sleep

from msgspec.structs import replace
from panda3d.core import AudioManager, AudioSound, NodePath

from game.core.audio.cues import Cue, Move, Music, Pace, Say, Sound, Stop
from game.core.audio.routes import Place, Route
from game.core.content.library import Library
from game.core.content.manifest import Bus
from game.core.player.settings import Settings
from game.desktop import stream
from game.desktop.output import Output, layout
from game.drawing.engine import filename

DUCKED: dict[Bus, float] = {"speech": 1.0, "effects": 0.8, "music": 0.45, "ambience": 0.6}
DUCK_IN, DUCK_OUT = 0.1, 0.6  # seconds
CUT = 0.03  # the shortest fade: a hard stop clicks
SETTLE = 0.04  # for OpenAL to act on a volume, even with the safe buffer
MUSIC_FADE = 0.6
SOFT_GAIN, SOFT_ONSET, SOFT_RISE = 0.6, 0.4, 0.15  # a softened sound's gain, first level and seconds to full
SAMPLE_LIMIT = 2.1  # seconds; anything longer is streamed, so that loading it stalls nothing
MUTED_NOTICE = "common.audio.muted"


@dataclass(eq=False)
class Source:
    cue: Sound | Say
    bus: Bus
    sound: AudioSound
    feeder: stream.Stream | None
    offset: float  # seconds of the clips that were played before this source took over
    speed: float  # seconds of the clips a second
    route: Route | None
    began: float = 0.0
    moved: float = 0.0  # when it set out on its route
    node: NodePath | None = None
    gain: float = 1.0
    pitch: float = 1.0
    level: float = 1.0  # of its fade
    fading: float = 0.0  # change of level a second
    faded: float = 0.0  # seconds since it faded out
    volume: float = -1.0  # as last set


class Mixer:
    def __init__(self, settings: Settings, library: Library) -> None:
        self.listener = NodePath("listener")
        self.output = Output(settings)
        self._settings, self._library = settings, library
        self._sources: list[Source] = []
        self._handles: dict[int | None, Source] = {}  # the music's is None
        self._takes = Counter[str]()
        self._groups: set[str] = set()
        self._to_load: deque[tuple[str, int]] = deque()
        self._duck = 0.0
        self._updated = perf_counter()

    def preload(self, group: str) -> None:
        """Decode a group's short sounds ahead of need, one at each update."""
        self._groups.add(group)
        clips = self._library.pack(group).sounds.items()
        short = [(name, clip) for name, clip in clips if clip.seconds <= SAMPLE_LIMIT]
        self._to_load += [(name, take) for name, clip in short for take in range(clip.takes)]

    def play(self, cue: Cue) -> None:
        source = self._handles.get(getattr(cue, "handle", None))
        match cue:
            case Sound():
                self._handles[cue.handle] = self._start_sound(cue)
            case Say() if cue.clips:
                self._handles[cue.handle] = self._start_speech(cue, 0)
            case Pace() if source and source.fading >= 0:
                self._handles[cue.handle] = self._continue(source, perf_counter(), cue.rate)
                source.fading = -1 / CUT
            case Move() if source:
                source.route, source.moved = cue.route, perf_counter()
            case Stop() if source:
                source.fading = min(source.fading, -1 / max(cue.fade, CUT))
            case Music():
                if source:
                    self._handles.pop(None).fading = -1 / MUSIC_FADE
                if cue.id:
                    self._handles[None] = self._start_sound(Sound(cue.id, 0))

    def update(self) -> None:
        """Move, fade, duck and feed. About a hundred times a second is smooth."""
        if layout(self._settings) != self.output.layout:
            self._change_layout()
        now = perf_counter()
        passed, self._updated = min(now - self._updated, 0.015), now  # a stall must not make a fade a cut
        speaking = any(source.bus == "speech" and source.fading >= 0 for source in self._sources)
        self._duck = min(1, max(0, self._duck + passed / (DUCK_IN if speaking else -DUCK_OUT)))
        for source in self._sources:
            if source.feeder:
                source.feeder.feed(source.sound.get_time())
            if source.level == 0 and source.fading < 0:
                source.faded += passed
                if source.faded > SETTLE:
                    source.sound.stop()
            source.level = min(1, max(0, source.level + source.fading * passed))
            self._apply(source, now)
        self.output.manager.update()
        for source in [source for source in self._sources if source.sound.status() != AudioSound.PLAYING]:
            self._forget(source)
        if self._to_load:
            self._sample(*self._to_load.popleft(), placed=False)

    def fill(self) -> None:
        """Decode well ahead, before something that may take long."""
        for source in self._sources:
            while source.feeder and source.feeder.feed(source.sound.get_time()):
                pass
        self.output.manager.update()

    def reopen(self) -> None:
        """Take up the system's default device. Whatever was sounding is dropped."""
        self.close()
        self.output = Output(self._settings)
        for group in self._groups if self.output.valid else ():
            self.preload(group)

    def close(self) -> None:
        if self._sources:
            self.output.manager.set_volume(0)
            sleep(SETTLE)
        while self._sources:
            self._forget(self._sources[-1])
        self._to_load.clear()
        self.output.close()

    def _change_layout(self) -> None:
        """That needs the device opened again. Every sound goes on from where it was."""
        now, sounding = perf_counter(), self._handles
        self.reopen()
        self._handles = {key: self._continue(old, now) for key, old in sounding.items() if old.fading >= 0}

    def _continue(self, old: Source, now: float, rate: float | None = None) -> Source:
        offset = old.offset + (now - old.began) * old.speed
        cue = replace(old.cue, route=old.route and old.route.after(now - old.moved))
        if isinstance(cue, Say):
            return self._start_speech(replace(cue, rate=rate or cue.rate), offset)
        return self._start_sound(replace(cue, offset=offset))

    def _forget(self, source: Source) -> None:
        self._sources.remove(source)
        self._handles = {handle: each for handle, each in self._handles.items() if each is not source}
        if source.node:
            source.node.remove_node()

    def _sample(self, sound_id: str, take: int, placed: bool) -> AudioSound:
        path = self._library.sound_file(sound_id, take)
        return self.output.manager.get_sound(filename(path), placed, AudioManager.SM_sample)

    def _start_sound(self, cue: Sound) -> Source:
        clip, placed = self._library.sound(cue.id), cue.at is not None
        self._takes[cue.id] += 1
        take, feeder = self._takes[cue.id] % clip.takes, None
        offset = cue.offset % clip.seconds if clip.loop else min(cue.offset, clip.seconds - 0.005)
        if clip.seconds <= SAMPLE_LIMIT:
            sound = self._sample(cue.id, take, placed)
            sound.set_loop(clip.loop)
            sound.set_time(offset)
        else:
            feeder = stream.sound(self._library.sound_file(cue.id, take), offset, clip.loop)
            sound = self.output.manager.get_sound(feeder.audio, placed)
        source = Source(cue, clip.bus, sound, feeder, offset, cue.pitch, cue.route)
        source.gain, source.pitch = cue.gain, cue.pitch
        if clip.loop or cue.offset:  # neither begins in silence
            source.level, source.fading = 0, 1 / (CUT if clip.bus == "effects" else MUSIC_FADE)
        if self._settings["audio.soft"] and clip.bus == "effects" and not clip.loop:
            source.gain *= SOFT_GAIN
            source.level, source.fading = min(source.level, SOFT_ONSET), (1 - SOFT_ONSET) / SOFT_RISE
        return self._start(source)

    def _start_speech(self, cue: Say, offset: float) -> Source:
        feeder = stream.speech(cue.clips, offset, cue.rate)
        sound = self.output.manager.get_sound(feeder.audio, cue.at is not None)
        source = Source(cue, "speech", sound, feeder, offset, cue.rate, cue.route)
        if offset:
            source.level, source.fading = 0, 1 / CUT
        return self._start(source)

    def _start(self, source: Source) -> Source:
        source.began = source.moved = perf_counter()
        if source.cue.at:
            source.node = self.listener.attach_new_node(source.bus)
            self._place(source, source.cue.at)
        source.sound.set_play_rate(source.pitch)
        self._apply(source, source.began)
        source.sound.play()
        self._sources.append(source)
        return source

    def _apply(self, source: Source, now: float) -> None:
        volume = source.gain * source.level * self._settings[f"volume.{source.bus}"]
        volume *= 1 - self._duck * (1 - DUCKED[source.bus])
        if self._settings["audio.mute"] and not self._survives_mute(source.cue):
            volume = 0
        if source.route:
            point = source.route.where(now - source.moved)
            volume *= point.gain
            source.sound.set_play_rate(source.pitch * point.pitch)
            if point.at:
                self._place(source, point.at)
        if volume != source.volume:
            source.volume = volume
            source.sound.set_volume(volume)

    def _survives_mute(self, cue: Sound | Say) -> bool:
        return cue.id == MUTED_NOTICE or cue.in_menu

    def _place(self, source: Source, at: Place) -> None:
        if source.node:
            source.node.set_pos(*at)
            x, y, z = source.node.get_pos(self.listener)
            source.sound.set_3d_attributes(-x if self._settings["audio.swap"] else x, y, z, 0, 0, 0)
