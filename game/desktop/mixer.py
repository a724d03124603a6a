"""Plays cues through Panda3D's OpenAL. Each placed sound is a node around the listener."""

import math
from collections import Counter
from dataclasses import dataclass
from time import perf_counter

from panda3d.core import AudioManager, AudioSound, NodePath

from game.core import manifest
from game.core.cues import Cue, Move, Music, Pace, Say, Sound, Stop
from game.core.manifest import Bus
from game.core.routes import Place, Route
from game.core.settings import Settings
from game.desktop.engine import filename
from game.desktop.speech import SpeechStream

DUCKED: dict[Bus, float] = {"speech": 1.0, "effects": 0.8, "music": 0.45, "ambience": 0.6}
DUCK_IN, DUCK_OUT = 0.1, 0.6  # seconds
CUT = 0.03  # the shortest fade: a hard stop clicks
MUSIC_FADE = 0.6
SAMPLE_LIMIT = 3.0  # seconds; anything longer is streamed, so that loading it stalls nothing


@dataclass(eq=False)
class Source:
    sound: AudioSound
    bus: Bus
    since: float
    node: NodePath | None = None
    route: Route | None = None
    gain: float = 1.0
    pitch: float = 1.0
    level: float = 1.0  # of its fade
    fading: float = 0.0  # change of level a second
    volume: float = -1.0  # as last set
    speech: "Spoken | None" = None


@dataclass
class Spoken:
    cue: Say
    stream: SpeechStream
    offset: float  # seconds of the clips said before this source took over
    rate: float


class Mixer:
    def __init__(self, settings: Settings) -> None:
        self.listener = NodePath("listener")
        self._settings = settings
        self._manager = AudioManager.create_AudioManager()
        self._sources: list[Source] = []
        self._handles: dict[int, Source] = {}
        self._music: Source | None = None
        self._takes = Counter[str]()
        self._to_load: list[tuple[str, int]] = []
        self._duck = 0.0
        self._updated = perf_counter()

    @property
    def has_device(self) -> bool:
        return self._manager.is_valid()

    def preload(self, group: str) -> None:
        """Decode a group's short sounds ahead of need, one at each update."""
        clips = manifest.sound_clips(group).items()
        short = [(name, clip) for name, clip in clips if clip.seconds <= SAMPLE_LIMIT]
        self._to_load += [(name, take) for name, clip in short for take in range(clip.takes)]

    def play(self, cue: Cue) -> None:
        source = self._handles.get(getattr(cue, "handle", 0))
        match cue:
            case Sound():
                self._handles[cue.handle] = self._start_sound(cue)
            case Say() if cue.clips:
                self._handles[cue.handle] = self._start_speech(cue, 0, cue.rate, cue.route)
            case Pace() if source and source.speech:
                said, elapsed = source.speech, perf_counter() - source.since
                route = source.route and source.route.after(elapsed)
                offset = said.offset + elapsed * said.rate
                self._handles[cue.handle] = self._start_speech(said.cue, offset, cue.rate, route)
                source.fading = -1 / CUT
            case Move() if source:
                source.route, source.since = cue.route, perf_counter()
            case Stop() if source:
                source.fading = -1 / max(cue.fade, CUT)
            case Music():
                if self._music:
                    self._music.fading = -1 / MUSIC_FADE
                self._music = self._start_sound(Sound(cue.id, 0)) if cue.id else None

    def update(self) -> None:
        """Move, fade, duck and feed. About a hundred times a second is smooth."""
        now = perf_counter()
        passed, self._updated = min(now - self._updated, 0.02), now  # a stall must not make a fade a cut
        speaking = any(source.speech and source.fading >= 0 for source in self._sources)
        self._duck = min(1, max(0, self._duck + passed / (DUCK_IN if speaking else -DUCK_OUT)))
        for source in self._sources:
            if source.speech:
                source.speech.stream.feed()
            if source.level == 0 and source.fading < 0:  # one update after silence, once OpenAL has got there
                source.sound.stop()
            source.level = min(1, max(0, source.level + source.fading * passed))
            self._apply(source, now)
        self._manager.update()
        for source in [source for source in self._sources if source.sound.status() != AudioSound.PLAYING]:
            self._sources.remove(source)
            self._handles = {handle: each for handle, each in self._handles.items() if each is not source}
            if source.node:
                source.node.remove_node()
        if self._to_load:
            self._load(*self._to_load.pop(0), placed=False)

    def close(self) -> None:
        self._sources.clear()
        self._manager.shutdown()

    def _load(self, sound_id: str, take: int, placed: bool) -> AudioSound:
        clip = manifest.sound_clip(sound_id)
        mode = AudioManager.SM_sample if clip.seconds <= SAMPLE_LIMIT else AudioManager.SM_stream
        return self._manager.get_sound(filename(manifest.sound_file(sound_id, clip.bus, take)), placed, mode)

    def _start_sound(self, cue: Sound) -> Source:
        clip = manifest.sound_clip(cue.id)
        self._takes[cue.id] += 1
        sound = self._load(cue.id, self._takes[cue.id] % clip.takes, cue.at is not None)
        sound.set_loop(clip.loop)
        sound.set_time(cue.offset % clip.seconds)
        fade = MUSIC_FADE if clip.loop and clip.bus != "effects" else CUT if cue.offset else 0
        source = Source(sound, clip.bus, perf_counter(), None, cue.route, cue.gain, cue.pitch)
        return self._start(source, cue.at, fade)

    def _start_speech(self, cue: Say, offset: float, rate: float, route: Route | None) -> Source:
        stream = SpeechStream(cue.clips, offset, rate)
        sound = self._manager.get_sound(stream.audio, cue.at is not None)
        source = Source(
            sound, "speech", perf_counter(), route=route, speech=Spoken(cue, stream, offset, rate)
        )
        return self._start(source, cue.at, CUT if offset else 0)

    def _start(self, source: Source, at: Place | None, fade: float) -> Source:
        if fade:
            source.level, source.fading = 0, 1 / fade
        if at:
            source.node = self.listener.attach_new_node(source.bus)
            self._place(source, at)
        source.sound.set_play_rate(source.pitch)
        self._apply(source, source.since)
        source.sound.play()
        self._sources.append(source)
        return source

    def _apply(self, source: Source, now: float) -> None:
        volume = source.gain * source.level * self._settings[f"volume.{source.bus}"]
        volume *= 1 - self._duck * (1 - DUCKED[source.bus])
        if source.route:
            point = source.route.where(now - source.since)
            volume *= point.gain
            source.sound.set_play_rate(source.pitch * point.pitch)
            if point.at:
                self._place(source, point.at)
        if volume != source.volume:
            source.volume = volume
            source.sound.set_volume(volume)

    def _place(self, source: Source, at: Place) -> None:
        if source.node:
            source.node.set_pos(*at)
            x, y, z = source.node.get_pos(self.listener)
            if self._settings["audio.mono"]:  # dead ahead, both ears get the same
                x, y, z = 0, math.hypot(x, y, z), 0
            source.sound.set_3d_attributes(x, y, z, 0, 0, 0)
