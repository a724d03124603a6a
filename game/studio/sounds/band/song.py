"""A piece is a row of sections. Each names its chords, and then the players say what they do over them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from game.studio.sounds.band.hall import UNDER_SPEECH, in_hall
from game.studio.sounds.band.harmony import Chord, key_of, pitch_of, read_chords, spread
from game.studio.sounds.band.notes import Note, Spectrum, Voice
from game.studio.sounds.kit.recipes import Maker, recipe
from game.studio.sounds.kit.signals import Rng, Signal, samples

UPBEAT = 0.04  # seconds before the first bar, so that no attack lies across the loop's join
RING_ON = 12  # seconds kept after the last
TOUCHES = {"X": 0.2, "x": -0.05, "o": -0.3}  # of a drum, added to the section's force


def piece(sound_id: str, seconds: float, lufs: float, *layers: str) -> Callable[[Maker], Maker]:
    """Registers a piece, or one of its layers."""
    return recipe(sound_id, bus="music", loop=seconds, lufs=lufs, layers=layers, scored=True)


class Song:
    """`sway` is the seconds by which each four bars press on and then hold back. Layers must share it."""

    def __init__(self, rng: Rng, seconds: float, bars: int, sway: float = 0, mono: bool = False) -> None:
        self.rng, self.bar = rng, seconds / bars
        self.chords: list[Chord] = []
        self.bars = 0  # in this section
        self._all_bars, self._sway, self._start = bars, sway, 0
        self._forces: tuple[float, ...] = ()
        self._tape = np.zeros((1 if mono else 2, samples(seconds + RING_ON)), np.float32)
        self._played: dict[tuple[Voice, Note, int], NDArray[np.float32]] = {}

    def seat(self, voice: Voice, db: float, side: float = 0, loose: float = 0.008) -> "Player":
        """`side` is from -1, left, to 1. `loose` is the seconds by which the player's timing strays."""
        return Player(self, voice, db, side, loose)

    def section(self, chords: str, *forces: float) -> None:
        """The next one. Its force, from 0 to 1, moves evenly through those given."""
        self._start += self.bars
        self.chords, self.bars, self._forces = read_chords(chords), len(chords.split()), forces or (0.6,)

    def chord_at(self, bar: float) -> Chord:
        return next(chord for chord in self.chords if bar < chord.end - 1e-6)

    def sound(
        self, player: "Player", bar: float, bars: float, key: int, touch: float = 0, after: int = 0
    ) -> None:
        """One note. Each is made in two takes at each of a few forces, and those are used again."""
        course = np.interp(bar, np.linspace(0, self.bars, len(self._forces)), self._forces)
        force = float(np.clip(course + touch + self.rng.normal(0, 0.03), 0.1, 1))
        seconds = round(bars * self.bar, 2)
        note = Note(pitch_of(key), seconds, round(force * 5) / 5, pitch_of(after) if after else 0)
        made = player.voice, note, int(self.rng.integers(2)) if seconds < 1 else 0
        if made not in self._played:
            self._played[made] = _levelled(player.voice(self.rng, note))
        x = self._played[made]
        when = (self._start + bar) * self.bar - self._sway * np.sin(np.pi * bar / 4) ** 2
        start = samples(when + UPBEAT + player.loose * self.rng.uniform(-1, 1))
        gain = 10 ** ((player.db + 16 * (force - 0.6)) / 20)
        angle = (player.side + 1) * np.pi / 4
        for track, share, wave in zip(
            self._tape, (np.cos(angle), np.sin(angle)), (x[0], x[-1]), strict=False
        ):
            track[start : start + len(wave)] += np.float32(gain * share) * wave

    def mixed(self, hall: float = 2.4, wet: float = 0.55, tone: Spectrum = UNDER_SPEECH) -> Signal:
        if (written := self._start + self.bars) != self._all_bars:
            raise ValueError(f"the sections have {written} bars, but the song has {self._all_bars}")
        return in_hall(self._tape.T, hall, wet, tone)


@dataclass(frozen=True)
class Player:
    """A pattern has a word a bar and a character a step, and repeats to fill the section."""

    song: Song
    voice: Voice
    db: float
    side: float
    loose: float

    def tune(self, text: str, up: int = 0, touch: float = 0) -> None:
        """Bars between |, each shared evenly by its words: a note, notes joined by +, - to hold or . to rest.

        It is moved `up` so many semitones. Close notes are slurred, and
        phrases lean on their middle and top.
        """
        notes = list(self._read(text))
        middle = np.mean([keys[0] for _, _, keys in notes])
        last, ended = 0, -1.0
        for start, length, keys in notes:
            slurred = start - ended < 1e-6 and 0 < abs(keys[0] - last) <= 4
            lean = touch + 0.08 * np.sin(np.pi * start / 4) ** 2 + 0.008 * (keys[0] - middle)
            for key in keys:
                self.song.sound(self, start, length, key + up, lean, last + up if slurred else 0)
            last, ended = keys[0], start + length

    def second(self, text: str, up: int = 0) -> None:
        """A second voice to a tune: under each longer note, the chord's tone a third or more below."""
        for start, length, keys in self._read(text):
            if length >= 0.24:
                under = [key for key in self.song.chord_at(start).above(keys[0] - 12) if key <= keys[0] - 3]
                self.song.sound(self, start, length, under[-1] + up, -0.1)

    def broken(self, pattern: str, floor: str, pedal: bool = True) -> None:
        """A left hand. 0 is the bass, at `floor` or above; other digits climb the chord from a fifth up."""
        for start, length, mark, chord in self._steps(pattern):
            bass = chord.lowest(key_of(floor))
            key = [bass, *chord.above(bass + 6)][int(mark)]
            self.song.sound(self, start, chord.end - start if pedal else length, key, _accent(start))

    def ripple(self, pattern: str, floor: str) -> None:
        """A right hand. Digits climb the chord from `floor`; c is its lowest three tones, rolled."""
        for start, length, mark, chord in self._steps(pattern):
            keys = chord.above(key_of(floor))
            for n, key in enumerate(keys[:3] if mark == "c" else [keys[int(mark)]]):
                roll = n * 0.014 / self.song.bar
                self.song.sound(self, start + roll, length, key, _accent(start) - 0.2 * (mark == "c"))

    def hold(self, floor: str, voices: int = 3) -> None:
        """Each chord, held."""
        for chord in self.song.chords:
            for key in chord.above(key_of(floor))[:voices]:
                self.song.sound(self, chord.start, chord.end - chord.start, key)

    def thread(self, first: str) -> None:
        """A slow inner line, which goes by the smallest step to a tone of each chord that is not its bass."""
        home = last = key_of(first)
        for chord in self.song.chords:
            tones = [key for key in chord.above(home - 6) if key % 12 != chord.bass]
            _, key = min(
                (abs(key - last) + 2.5 * (key == last) + 0.3 * abs(key - home), key) for key in tones
            )
            self.song.sound(self, chord.start, chord.end - chord.start, key)
            last = key

    def beat(self, pattern: str) -> None:
        """A drum: X is accented, x plain and o a ghost."""
        for start, _, mark, _ in self._steps(pattern):
            self.song.sound(self, start, 0, 69 + int(self.song.rng.integers(2)), TOUCHES[mark])

    def usher(self) -> None:
        """One note through the section's last bar: a cymbal's way into the next."""
        self.song.sound(self, self.song.bars - 1, 1, 69)

    def _read(self, text: str) -> Iterator[tuple[float, float, list[int]]]:
        bars = [bar.split() for bar in text.split("|")]
        if self.song.bars % len(bars):
            raise ValueError(f"{len(bars)} bars of tune don't fill a section of {self.song.bars}: {text}")
        for start, length, word in spread(bars * (self.song.bars // len(bars))):
            yield start, length, [key_of(name) for name in word.split("+")]

    def _steps(self, pattern: str) -> Iterator[tuple[float, float, str, Chord]]:
        words = pattern.split()
        for start, length, mark in spread([words[bar % len(words)] for bar in range(self.song.bars)]):
            chord = self.song.chord_at(start)
            yield start, min(length, chord.end - start), mark, chord


def _accent(bar: float) -> float:
    return 0.05 if bar % 1 == 0 else -0.05 if bar % 0.25 == 0 else -0.12


def _levelled(x: Signal) -> NDArray[np.float32]:
    """Channels by samples. Its strongest 150 ms has one level, so that all seats' decibels compare."""
    channels = np.atleast_2d(x.T)
    energy = np.cumsum(np.append(np.zeros(samples(0.15)), channels[0] ** 2))
    strongest = (energy[samples(0.15) :] - energy[: -samples(0.15)]).max() / samples(0.15)
    return np.ascontiguousarray(0.1 * channels / np.sqrt(strongest), dtype=np.float32)
