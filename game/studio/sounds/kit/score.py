"""Notes and chords by name, and the sequencers that play them."""

import re
from collections.abc import Callable, Sequence
from functools import cache

import numpy as np

from game.studio.sounds.kit.instruments import Instrument
from game.studio.sounds.kit.mixing import mix
from game.studio.sounds.kit.signals import Rng, Signal, samples

CHORD_STEPS = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "5": (0, 7, 12),
    "6": (0, 4, 7, 9),
    "m6": (0, 3, 7, 9),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "9": (0, 4, 7, 10, 14),
    "m9": (0, 3, 7, 10, 14),
    "maj9": (0, 4, 7, 11, 14),
    "add9": (0, 4, 7, 14),
    "madd9": (0, 3, 7, 14),
    "sus2": (0, 2, 7),
    "sus4": (0, 5, 7),
    "7sus4": (0, 5, 7, 10),
    "dim": (0, 3, 6),
    "dim7": (0, 3, 6, 9),
    "m7b5": (0, 3, 6, 10),
    "aug": (0, 4, 8),
}


def hz(note: str) -> float:
    """Of a note such as "A4", "F#3" or "Bb2"."""
    if not (match := re.fullmatch(r"([A-G])([#b]?)(\d)", note)):
        raise ValueError(f"{note!r} is not a note such as A4, F#3 or Bb2")
    semitone = "C.D.EF.G.A.B".index(match[1]) + {"#": 1, "b": -1, "": 0}[match[2]] + 12 * int(match[3])
    return float(440 * 2 ** ((semitone - 57) / 12))


def chord(name: str, octave: int = 3) -> list[float]:
    """The frequencies of "Am7" or "C/G", lowest first."""
    match = re.fullmatch(r"([A-G][#b]?)(\w*)(?:/([A-G][#b]?))?", name)
    if not match or match[2] not in CHORD_STEPS:
        raise ValueError(f"{name!r} is not a chord: give a root and one of {list(CHORD_STEPS)}")
    pitches = [hz(f"{match[1]}{octave}") * 2 ** (step / 12) for step in CHORD_STEPS[match[2]]]
    if match[3]:
        lowest = hz(f"{match[3]}{octave}")
        pitches.insert(0, lowest if lowest < pitches[0] else lowest / 2)
    return pitches


def play(instrument: Instrument, score: str, step: float, rng: Rng | None = None) -> Signal:
    """A word a step: a note, notes joined by +, - to hold, or . to rest. Bar lines | are ignored.

    With `rng`, touch and timing are slightly uneven, like a person's.
    """
    words = score.replace("|", " ").split()
    notes = []
    for n, word in enumerate(words):
        if word not in ("-", "."):
            held = next(i for i, later in enumerate([*words[n + 1 :], "."], 1) if later != "-")
            notes += [(n * step, hz(name), held * step) for name in word.split("+")]
    return _perform(instrument, notes, len(words) * step, rng)


def progression(instrument: Instrument, chords: str, each: float, octave: int = 3) -> Signal:
    """Chords such as "Am F C G", held for `each` seconds."""
    names = chords.split()
    notes = [(n * each, pitch, each) for n, name in enumerate(names) for pitch in chord(name, octave)]
    return _perform(instrument, notes, len(names) * each, None)


def arpeggio(
    instrument: Instrument, chords: str, pattern: str, step: float, octave: int = 3, rng: Rng | None = None
) -> Signal:
    """The pattern once for each chord, a character a step, as in "0-21.232".

    A digit picks a note of the chord, going on into higher octaves; - holds and . rests.
    """
    notes = []
    for bar, name in enumerate(chords.split()):
        pitches = chord(name, octave)
        for match in re.finditer(r"(\d)-*", pattern):
            lift, n = divmod(int(match[1]), len(pitches))
            notes.append(
                ((bar * len(pattern) + match.start()) * step, pitches[n] * 2**lift, len(match[0]) * step)
            )
    return _perform(instrument, notes, len(chords.split()) * len(pattern) * step, rng)


def rhythm(rng: Rng, drum: Callable[[Rng], Signal], pattern: str, step: float) -> Signal:
    """A character a step, as in "X..x..x." * 8: X is accented, x is softer, . rests."""
    hits = ((n * step, drum(rng) * {"X": 1, "x": 0.5}[mark]) for n, mark in enumerate(pattern) if mark != ".")
    return mix(np.zeros(samples(len(pattern) * step)), *hits)


def _perform(
    instrument: Instrument, notes: Sequence[tuple[float, float, float]], seconds: float, rng: Rng | None
) -> Signal:
    voice = cache(instrument)
    played = []
    for start, pitch, held in notes:
        late, touch = (rng.uniform(0, 0.015), rng.uniform(0.7, 1)) if rng else (0, 1)
        played.append((start + late, touch * voice(pitch, held)))
    return mix(np.zeros(samples(seconds)), *played)
