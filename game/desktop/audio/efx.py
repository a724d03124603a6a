"""Filters and reverbs for the sources that Panda3D plays on."""

from collections.abc import Callable, Sequence
from ctypes import byref, c_float, c_uint
from enum import Enum, auto
from itertools import count, cycle, takewhile

from panda3d.core import AudioSound

from game.core.audio.acoustics import Paths
from game.core.audio.rooms import RoomData
from game.desktop.audio.openal import Al, Unbound

# Of a source
MAX_DISTANCE, SEC_OFFSET, RADIUS, DIRECT_CHANNELS, SPATIALIZE = 0x1023, 0x1024, 0x1031, 0x1033, 0x1214
DIRECT_FILTER, SEND_FILTER, ROOM_ROLLOFF, SEND_GAIN_AUTO = 0x20005, 0x20006, 0x20008, 0x2000B
STEREO_ANGLES = 0x1030
# Of a filter, an effect and a slot
TYPE, LOWPASS, GAIN, GAIN_HF = 0x8001, 1, 1, 2
EAX_REVERB, DENSITY, DIFFUSION, LEVEL, TREBLE, DECAY, TREBLE_DECAY = 0x8000, 1, 2, 3, 4, 6, 7
EARLY_GAIN, EARLY_DELAY, EARLY_PAN, LATE_GAIN, LATE_DELAY, LATE_PAN = range(9, 15)
SLOT_EFFECT, SLOT_GAIN = 1, 2

UNTAGGED = 1e9  # Panda3D's own greatest distance
SPEED_OF_SOUND = 343


class Form(Enum):
    POINT = auto()  # it comes from its position, even if it is stereo
    STRAIGHT = auto()  # it has no direction, and no colour from the HRTF
    FOLDED = auto()  # both its channels go to the middle


SPATIALIZED = {Form.FOLDED: 0, Form.POINT: 1, Form.STRAIGHT: 2}  # no, yes, and only if it is mono


class Efx:
    """For the current context, with which it all goes."""

    def __init__(self, al: Al, drop_off: float) -> None:
        self._al, self._drop_off = al, drop_off
        self._tags = cycle(range(1_000_000, 1_001_000))  # metres, so too far to change what is heard
        al.alGetError()
        self._filter, self._effect = _new(al.alGenFilters), _new(al.alGenEffects)
        self._slots = [_new(al.alGenAuxiliaryEffectSlots) for _ in range(2)]
        self._furnished: list[tuple[RoomData, bool] | None] = [None, None]
        al.alFilteri(self._filter, TYPE, LOWPASS)
        al.alEffecti(self._effect, TYPE, EAX_REVERB)
        if error := al.alGetError():
            raise Unbound(f"OpenAL refused a reverb, with error {error:#x}")

    def claim(self, sound: AudioSound, offset: float) -> int | None:
        """The source that a silent sound has begun to play on, wound back to wait for `release`.

        Panda3D doesn't say which it took, so the sound is given a tag, and the sources are asked for it.
        """
        al, tag, found = self._al, next(self._tags), c_float()

        def tagged(source: int) -> bool:
            al.alGetSourcef(source, MAX_DISTANCE, byref(found))
            return found.value == tag

        sound.set_3d_max_distance(tag)
        source = next(filter(tagged, takewhile(al.alIsSource, count(1))), None)
        sound.set_3d_max_distance(UNTAGGED)
        if source:
            al.alSourceRewind(source)
            if offset:
                al.alSourcef(source, SEC_OFFSET, offset)
            # The room's share is ours to set, and loses with distance just what the direct sound does.
            al.alSourcei(source, SEND_GAIN_AUTO, False)
            al.alSourcef(source, ROOM_ROLLOFF, self._drop_off)
        return source

    def release(self, sources: Sequence[int]) -> None:
        """They all begin on the same sample."""
        self._al.alSourcePlayv(len(sources), (c_uint * len(sources))(*sources))

    def shape(self, source: int, form: Form) -> None:
        al = self._al
        al.alSourcei(source, SPATIALIZE, SPATIALIZED[form])
        # Only stereo can be direct. Mono that is all round the head comes to the same.
        al.alSourcei(source, DIRECT_CHANNELS, form is Form.STRAIGHT)
        al.alSourcef(source, RADIUS, form is Form.STRAIGHT)
        if form is Form.FOLDED:
            al.alSourcefv(source, STEREO_ANGLES, (c_float * 2)())

    def route(self, source: int, paths: Paths) -> None:
        self._al.alSourcei(source, DIRECT_FILTER, self._lowpass(paths.direct, paths.treble))
        for index, (slot, gain) in enumerate(zip(self._slots, paths.sends, strict=True)):
            way = (slot, index, self._lowpass(gain, paths.treble)) if gain else (0, index, 0)
            self._al.alSource3i(source, SEND_FILTER, *way)

    def furnish(self, rooms: Sequence[RoomData | None], mono: bool) -> None:
        """Give each reverb its room."""
        al, effect = self._al, self._effect
        for index, room in enumerate(rooms):
            if self._furnished[index] == (wanted := (room, mono) if room else None):
                continue
            self._furnished[index] = wanted
            if room:
                for key, value in _reverb(room).items():
                    al.alEffectf(effect, key, value)
                for key in (EARLY_PAN, LATE_PAN):  # wholly from the front, it is the same in both ears
                    al.alEffectfv(effect, key, (c_float * 3)(0, 0, mono))
            al.alAuxiliaryEffectSloti(self._slots[index], SLOT_EFFECT, effect if room else 0)

    def hush(self) -> None:
        for slot in self._slots:
            self._al.alAuxiliaryEffectSlotf(slot, SLOT_GAIN, 0)

    def _lowpass(self, gain: float, treble: float) -> int:
        """A source copies a filter's numbers, so one filter serves all."""
        self._al.alFilterf(self._filter, GAIN, gain)
        self._al.alFilterf(self._filter, GAIN_HF, treble)
        return self._filter


def _new(generate: Callable[[int, object], None]) -> int:
    generate(1, byref(name := c_uint()))
    return name.value


def _reverb(room: RoomData) -> dict[int, float]:
    crossing = room.size / SPEED_OF_SOUND
    return {
        DENSITY: min(1, (room.size / 16) ** 3 + 0.15),  # which sets the length of its delay lines
        DIFFUSION: room.diffusion,
        LEVEL: min(1, (0.35 / room.decay) ** 0.25),  # measured: it then gives back about what goes in
        TREBLE: room.brightness,
        DECAY: room.decay,
        TREBLE_DECAY: room.treble_decay,
        EARLY_GAIN: room.early**0.5,
        EARLY_DELAY: crossing / 3,
        LATE_GAIN: (1 - room.early) ** 0.5,
        LATE_DELAY: min(0.1, crossing / 2),
    }
