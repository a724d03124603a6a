"""Makes the Panda3D sounds for a cue."""

from collections import Counter, deque
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

from panda3d.core import AudioManager, AudioSound

from game.core.audio.acoustics import ear_of
from game.core.audio.cues import Say, Sound
from game.core.audio.routes import travels
from game.core.content.library import Library, Pack
from game.core.content.manifest import SoundClip
from game.core.player.settings import Settings
from game.desktop.audio import ambience, own, stream
from game.desktop.audio.buses import BUSES
from game.desktop.audio.output import Output
from game.desktop.audio.playing import CUT, Fade, Playing, Strand
from game.desktop.audio.stream import Samples
from game.drawing.engine import filename

SAMPLE_LIMIT = 2.1  # seconds; anything longer is streamed, so that loading it stalls nothing
LONG_FADE = 0.6  # of music and ambience
SOFT_GAIN, SOFT_ONSET, SOFT_RISE = 0.6, 0.4, 0.15  # a softened sound's gain, first level and seconds to full


class Loader:
    def __init__(self, output: Output, settings: Settings, library: Library, dice: Random) -> None:
        self._output, self._settings, self._library, self._dice = output, settings, library, dice
        self._takes = Counter[str]()
        self._to_load: deque[tuple[str, int]] = deque()

    def preload(self, group: str) -> None:
        clips = Pack(group).sounds.items()  # ours alone: a player's files are streamed
        short = [(name, clip) for name, clip in clips if _is_sample(clip)]
        self._to_load += [(name, take) for name, clip in short for take in range(clip.takes)]

    def load_one(self) -> bool:
        """Whether there was one."""
        if not (self._to_load and self._output.valid):
            return False
        name, take = self._to_load.popleft()
        if isinstance(file := self._library.sound_file(name, take), Path):
            self._sample(file, placed=False)
        return True

    def speech(self, cue: Say, offset: float) -> Playing:
        ear, ours = self._ear(cue), [clip for clip in cue.clips if isinstance(clip, Path)]
        if len(ours) == len(cue.clips):
            samples = stream.speech(ours, cue.breaks, offset, cue.rate)
            strand = self._streamed(samples, bool(cue.at), ear)
        else:
            samples = own.speech(cue.clips, cue.breaks, offset, cue.rate)
            strand = self._streamed(
                samples, bool(cue.at), ear, partial(own.in_background, resumed=bool(offset))
            )
        send = BUSES["speech"].send if (cue.at or travels(cue.route)) and not cue.in_menu else 0
        playing = Playing(cue, "speech", [strand], offset, cue.rate, cue.route, send, at_ear=bool(ear))
        playing.offset += samples.skipped
        if offset:
            playing.fade = Fade(0, 1, 1 / CUT)
        return playing

    def sound(self, cue: Sound, now: float) -> Playing:
        clip = self._library.sound(cue.id)
        bus, placed = "interface" if cue.in_menu else clip.bus, bool(cue.at) or travels(cue.route)
        offset = cue.offset % clip.seconds if clip.loop else max(0, min(cue.offset, clip.seconds - 0.005))
        send = BUSES[bus].send * clip.send if placed or bus != "music" else 0
        playing = Playing(cue, bus, [], offset, cue.pitch, cue.route, send, cue.gain, cue.pitch, clip.loop)
        if clip.events:
            playing.events = ambience.Events(clip, self._dice, now)
        if clip.events and not (travels(cue.route) or self._ear(cue)):
            copies = ambience.copies(clip, cue.at, self._dice)
            for copy in copies:
                playing.strands.append(strand := self._strand(cue.id, copy.offset, placed=True))
                strand.at, strand.gain, strand.detune = copy.at, len(copies) ** -0.5, copy.pitch
        else:
            playing.at_ear = bool(ear := self._ear(cue))
            playing.strands = [self._strand(cue.id, offset, placed, ear)]
        quick = bus in ("effects", "interface")
        if clip.loop or cue.offset:  # neither begins in silence
            playing.fade = Fade(0, 1, 1 / (CUT if quick else LONG_FADE))
        if self._settings["audio.soft"] and quick and not clip.loop:
            playing.gain *= SOFT_GAIN
            playing.fade = Fade(min(playing.fade.level, SOFT_ONSET), 1, (1 - SOFT_ONSET) / SOFT_RISE)
        return playing

    def music(self, piece: str, offset: float, layers: int, now: float) -> Playing:
        """Every layer plays from the start, heard or not, and so stays in step."""
        playing = self.sound(Sound(piece, 0, offset=offset), now)
        for index, layer in enumerate(self._library.sound(piece).layers):
            strand = self._strand(layer, playing.offset % self._library.sound(layer).seconds, placed=False)
            strand.fade = Fade(index < layers, index < layers)
            playing.strands.append(strand)
        return playing

    def _ear(self, cue: Sound | Say) -> int:
        if not cue.at or travels(cue.route) or not self._output.efx or self._output.layout == "mono":
            return 0
        return ear_of(cue.at) * (-1 if self._settings["audio.swap"] else 1)

    def _strand(self, sound_id: str, offset: float, placed: bool, ear: int = 0) -> Strand:
        clip = self._library.sound(sound_id)
        self._takes[sound_id] += 1
        take = self._takes[sound_id] % clip.takes
        file = self._library.sound_file(sound_id, take)
        if not isinstance(file, Path):
            samples = own.sound(file, clip.bus, offset, clip.loop, placed)
            return self._streamed(samples, placed, ear, partial(own.in_background, resumed=bool(offset)))
        if ear or not _is_sample(clip):
            return self._streamed(stream.sound(file, offset, clip.loop), placed, ear)
        sound = self._sample(file, placed)
        sound.set_loop(clip.loop)
        sound.set_time(offset)
        return Strand(sound, offset=offset)

    def _sample(self, path: Path, placed: bool) -> AudioSound:
        return self._output.manager.get_sound(filename(path), placed, AudioManager.SM_sample)

    def _streamed(
        self, samples: Samples, placed: bool, ear: int, last: Callable[[Samples], Samples] = lambda same: same
    ) -> Strand:
        if ear:
            from game.desktop.audio.near import at_ear  # here, as the first word must not wait for numpy

            samples = at_ear(samples, ear)
        feeder = stream.Stream(last(samples))
        return Strand(self._output.manager.get_sound(feeder.audio, placed and not ear), feeder)


def _is_sample(clip: SoundClip) -> bool:
    """Ambience is in no hurry, and its many takes would only fill memory."""
    return clip.seconds <= SAMPLE_LIMIT and clip.bus != "ambience"
