"""Voices without words: vocal cords and breath, through a mouth that moves."""

from typing import NamedTuple

import numpy as np
from scipy.ndimage import uniform_filter1d
from scipy.signal import istft, stft

from game.studio.sounds import kit as k

FRAME = 0.01  # seconds
# The first three formants of a man's vowels, in Hz.
AH, EH, EE, OH, OO, UH = (
    (780, 1250, 2600),
    (520, 1850, 2550),
    (290, 2250, 3000),
    (500, 850, 2500),
    (330, 750, 2400),
    (500, 1300, 2500),
)
NOSE = (260, 1150, 2400)
VOWELS = (AH, AH, EH, EE, OH, OO, UH)
TONES = ((3, 3, 3), (-1, -1, 4), (-2, -5, -3), (5, 1, -4), (0, -1, -2))  # Mandarin's, in semitones


class Pose(NamedTuple):
    """What the throat does for a while."""

    seconds: float
    formants: tuple[int, int, int] = UH
    voice: float = 0
    semitones: float = 0
    breath: float = 0.0
    hiss: float = 0  # at the teeth, past the formants
    hiss_at: float = 4000


def utter(rng: k.Rng, poses: list[Pose], pitch: float) -> k.Signal:
    """The throat is sized to its `pitch`, so that a high voice is a woman's or a child's."""
    rows = [(*pose.formants, *pose[2:]) for pose in poses]
    frames = np.repeat(rows, [max(1, round(pose.seconds / FRAME)) for pose in poses], axis=0).T
    formants = uniform_filter1d(frames[:3], 7) * (pitch / 120) ** 0.27
    voice, breath, hiss, hiss_at = uniform_filter1d(frames[[3, 5, 6, 7]], 3)
    semitones = uniform_filter1d(frames[4], 8) + rng.normal(0, 0.15, len(voice))
    seconds, hop = (len(voice) - 1) * FRAME, k.samples(FRAME)
    cords = k.tone(pitch * 2 ** (semitones / 12), seconds, "saw")
    air = k.noise(rng, seconds, 300, 9000)
    hertz, _, (buzz, rush) = stft(np.stack([cords, air]).astype(np.float32), k.RATE, nperseg=2 * hop)
    f = hertz[hertz < 9000, None]
    mouth = np.ones((len(f), len(voice)), complex)
    for centre, width in zip(
        (*formants, 1.35 * formants[2], 1.7 * formants[2]), (110, 130, 190, 260, 400), strict=True
    ):
        mouth /= 1 - (f / centre) ** 2 + 1j * f * width / centre**2
    teeth = hiss / (1 + (3 * np.log2((f + 1) / hiss_at)) ** 2)
    spectra = np.zeros_like(buzz)
    spectra[: len(f)] = buzz[: len(f)] * mouth * voice + rush[: len(f)] * (
        mouth * (breath + 0.04 * voice) + teeth
    )
    return np.asarray(istft(spectra, k.RATE, nperseg=2 * hop)[1], dtype=np.float64)


def phrase(rng: k.Rng, syllables: int, pace: float = 1) -> list[Pose]:
    """Chance syllables with tones. It starts high, sinks as the breath runs out, and draws out its last."""
    poses = []
    for n in range(syllables):
        first, second = (VOWELS[index] for index in rng.integers(len(VOWELS), size=2))
        height, stress = 2 - 5 * n / syllables, rng.uniform(0.55, 1) * (1 - 0.35 * n / syllables)
        start, turn, end = (height + 0.8 * step for step in TONES[rng.integers(len(TONES))])
        third = rng.uniform(0.04, 0.065) / pace * (1.7 if n == syllables - 1 else 1)
        onsets = (
            [Pose(0.04, first), Pose(0.01, first, hiss=2, hiss_at=rng.uniform(1200, 4000))],  # b, d, g
            [Pose(0.03, first), Pose(0.05, first, breath=0.25, hiss=0.5)],  # p, t, k
            [Pose(0.08, EE, hiss=1, hiss_at=rng.uniform(3000, 6500))],  # s, sh, x
            [Pose(0.05, NOSE, 0.6 * stress, start)],  # m, n, l
        )
        poses += onsets[rng.integers(len(onsets))]
        poses += [Pose(third, first, stress, start), Pose(third, second, stress, turn)]
        poses.append(Pose(third, NOSE if rng.random() < 0.35 else second, 0.6 * stress, end))
    return poses


def adult(rng: k.Rng) -> float:
    """A man's pitch or a woman's."""
    return k.vary(rng, rng.choice([118, 210]), 0.17)


def babble(rng: k.Rng, seconds: float, talkers: int, pitch: float = 0) -> k.Signal:
    """A loop of people talking at once, none standing out. They are grown-ups unless `pitch` is given."""

    def talker() -> k.Signal:
        poses: list[Pose] = []
        pace = k.vary(rng, 1, 0.2)
        while sum(pose.seconds for pose in poses) < seconds - 1:
            poses += [*phrase(rng, int(rng.integers(3, 13)), pace), Pose(rng.uniform(0.15, 0.7))]
        speech = utter(rng, poses, k.vary(rng, pitch, 0.2) if pitch else adult(rng))
        return np.roll(k.wrap(k.level(speech, -rng.uniform(0, 4)), seconds), rng.integers(k.samples(seconds)))

    return k.level(k.mix(*(talker() for _ in range(talkers))))


def across_a_hall(voices: k.Signal, ring: float, wet: float) -> k.Signal:
    """A bed isn't placed, so its distance is baked in."""
    far = k.reverb(k.lowpass(k.mix(voices, np.zeros(len(voices) + 2000)), 3800), ring, wet, 5000)
    return k.level(k.wrap(far, len(voices) / k.RATE))
