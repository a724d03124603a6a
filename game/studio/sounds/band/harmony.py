"""Reading a score's words. Pitches here are key numbers, a semitone apart, with A4 at 69."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.studio.sounds.kit.score import chord, hz


class Chord(NamedTuple):
    start: float  # in bars
    end: float
    bass: int  # from 0, C, to 11
    tones: frozenset[int]

    def lowest(self, floor: int) -> int:
        """Its bass, at `floor` or above."""
        return floor + (self.bass - floor) % 12

    def above(self, floor: int) -> list[int]:
        """Its tones from `floor` up. A floor held from chord to chord leads the voices smoothly."""
        keys = [key for key in range(floor, floor + 48) if key % 12 in self.tones]
        return [key for key in keys if key - 1 not in keys]  # semitones are mud, so the upper one goes


def key_of(note: str) -> int:
    return _nearest(hz(note))


def pitch_of(key: int) -> float:
    return float(440 * 2 ** ((key - 69) / 12))


def read_chords(text: str) -> list[Chord]:
    """A word a bar. Commas share a bar out evenly."""
    chords = []
    for start, length, name in spread([bar.split(",") for bar in text.split()]):
        classes = [_nearest(pitch) % 12 for pitch in chord(name)]
        chords.append(
            Chord(start, start + length, classes[0], frozenset(classes[1:] if "/" in name else classes))
        )
    return chords


def spread(bars: Sequence[Sequence[str]]) -> Iterator[tuple[float, float, str]]:
    """The (start, length, word) of each, in bars. A bar's words share it evenly; - holds and . rests."""
    steps = [(bar + n / len(words), word) for bar, words in enumerate(bars) for n, word in enumerate(words)]
    changes = [step for step in steps if step[1] != "-"]
    for (start, word), (end, _) in zip(changes, [*changes[1:], (len(bars), ".")], strict=True):
        if word != ".":
            yield start, end - start, word


def _nearest(pitch: float) -> int:
    return round(69 + 12 * math.log2(pitch / 440))
