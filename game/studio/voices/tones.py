"""Mandarin tones drawn onto a plan. On a few syllables alone, the model's own pitch gets them wrong."""

import re

import numpy as np
from scipy.ndimage import gaussian_filter1d

from game.studio.voices.audio import Samples
from game.studio.voices.kokoro import Plan

VOICED = 60  # Hz
LEAD = 4  # half frames by which the sound runs ahead of its phoneme
VOWELS = "aeiouyɛɤɨʊəɔɚ"
SYLLABLE = re.compile(
    f"[^{VOWELS}jwɥ →↗↓↘,.!?;:…—]*(?P<rhyme>[jwɥ]?[{VOWELS}]+(?P<tone>[→↗↓↘]?)(?:ŋ|n(?![{VOWELS}jwɥ]))?)"
)
# Semitones from the middle of the voice, evenly through the rhyme.
CONTOURS = {
    "→": (3.5, 3.5, 3.5),
    "↗": (-2, -2.5, 0.5, 4),
    "↓": (-3, -6, -6.5),
    "↘": (5, 4, 0.5, -3),
    "": (-1, -3),
}
AT_THE_END = CONTOURS | {"↓": (-2.5, -6, -7, -5, -1), "↘": (5.5, 4, -1.5, -6), "": (-2, -5)}
SHORT = 4  # syllables, up to which the pitch is all drawn
SHARE = 0.5  # of a longer phrase's pitch that is drawn; the rest keeps the model's intonation


def corrected(plan: Plan, phrase: str, middle: float) -> Samples:
    """The pitch of `phrase`, with which the plan's edges begin, in a voice centred on `middle` Hz."""
    syllables = list(SYLLABLE.finditer(phrase))
    if not syllables or re.search("[ˈˌ]", phrase):  # a stress mark means that it holds English
        return plan.pitch
    energy = plan.energy[: 2 * plan.keep[1]]
    voice_ends = np.flatnonzero(energy > energy.max() - 3)[-1]
    sinking = min(0.3, 2.5 / len(syllables))
    times: list[float] = []
    semitones: list[float] = []
    for count, syllable in enumerate(syllables):
        last = syllable is syllables[-1]
        contour = (AT_THE_END if last else CONTOURS)[syllable["tone"]]
        start = 2 * plan.edges[syllable.start("rhyme")] - LEAD
        stop = voice_ends if last else 2 * plan.edges[syllables[count + 1].start()] - LEAD - 3
        offset = 2.5 if last and phrase.endswith("?") else sinking * (len(syllables) / 2 - count)
        times.extend(np.linspace(start, max(stop, start + 1), len(contour)))
        semitones.extend(step + offset for step in contour)
    curve = gaussian_filter1d(np.interp(np.arange(len(plan.pitch)), times, semitones), 1.2)
    floor = 0.65 * middle
    share = 1 if len(syllables) <= SHORT else SHARE
    pitch = (middle * 2 ** (curve / 12)) ** share * np.maximum(plan.pitch, floor) ** (1 - share)
    # The plan ramps up from 0 where the voice starts, and the vocoder reads that ramp as the onset.
    return np.asarray(pitch * np.clip(plan.pitch / floor, 0, 1))
