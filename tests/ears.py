"""Measurements of recorded sound: frames of left and right."""

from itertools import pairwise

import numpy as np
from scipy import signal

from tests.recording import RATE


def decibels(sound):
    return 10 * np.log10(np.mean(np.square(sound, dtype=float)) + 1e-20)


def leftness(sound):
    return decibels(sound[:, 0]) - decibels(sound[:, 1])


def bands(sound):
    """Decibels in each ear, in half octaves from 100 Hz."""
    frequencies, power = signal.welch(sound, RATE, nperseg=2048, axis=0)
    edges = np.searchsorted(frequencies, 100 * 2 ** np.arange(0, 7.1, 0.5))
    return 10 * np.log10(np.add.reduceat(power, edges)[:-1] + 1e-20).ravel()


def right_lag(sound):
    """Seconds by which the right ear is behind, with all frequencies up to 4 kHz weighed alike."""
    left, right = np.fft.rfft(sound * np.hanning(len(sound))[:, None], axis=0).T
    cross = right * left.conj()
    cross *= (np.fft.rfftfreq(len(sound), 1 / RATE) < 4000) / (np.abs(cross) + 1e-20)
    return (np.roll(np.fft.irfft(cross), 60)[:121].argmax() - 60) / RATE


def pitch(sound):
    """The median over the voiced frames, in Hz."""
    voice, found = sound[:, 0], []
    lowest, highest = RATE // 70, RATE // 400
    for start in range(0, len(voice) - 1920, 240):
        frame = voice[start : start + 1920]
        likeness = signal.fftconvolve(frame, frame[::-1])[len(frame) - 1 :]
        period = highest + likeness[highest:lowest].argmax()
        if decibels(frame) > -35 and likeness[period] > 0.5 * likeness[0]:
            found.append(RATE / period)
    return np.median(found)


def audible(sound, level=0.01):
    """The seconds at which it begins and ends."""
    return np.flatnonzero(np.abs(sound).max(axis=1) > level)[[0, -1]] / RATE


def click(sound, above=14_000):
    """The peak of what is too high for a voice or a low tone to hold, and that only a step can make."""
    high = signal.sosfilt(signal.butter(10, above, "high", fs=RATE, output="sos"), sound, axis=0)
    return np.abs(high[200:]).max()


def coherence(sound):
    """How alike the ears are, from 0 to 1: their correlation at the best delay within a millisecond."""
    left, right = sound.T.astype(float)
    reach = RATE // 1000
    around_0 = signal.correlate(left, right)[len(left) - 1 - reach : len(left) + reach]
    return np.abs(around_0).max() / np.sqrt((left @ left) * (right @ right))


def features(sound):
    """The timbre in quarter octaves, and how fast each of three registers flutters."""
    hertz, _, power = signal.spectrogram(sound, RATE, "hann", 2048, 1536)
    edges = np.searchsorted(hertz, 140 * 2 ** np.arange(0, 6.6, 0.25))
    levels = np.log(np.add.reduceat(power, edges)[:-1] + 1e-16)
    found = [np.percentile(levels, (20, 80), axis=1).ravel()]
    hertz, _, power = signal.spectrogram(sound, RATE, "hann", 256, 128)
    for low, high in pairwise((300, 1200, 4000, 12_000)):
        envelope = power[(hertz >= low) & (hertz < high)].sum(axis=0) ** 0.25
        flutter = np.abs(np.fft.rfft(envelope / envelope.mean())) ** 2
        found.append(np.sqrt(np.add.reduceat(flutter, [1, 2, 3, 4, 6, 9, 14, 20])[:-1]))
    return np.concatenate(found)


def namer(kinds, rows):
    """Linear discriminants: the nearest mean, once the spread within the kinds is evened out."""
    names = sorted(set(kinds))
    means = np.array([rows[kinds == kind].mean(axis=0) for kind in names])
    spread = np.cov((rows - means[[names.index(kind) for kind in kinds]]).T)
    weights = np.linalg.solve(0.9 * spread + 0.1 * np.diag(np.diag(spread)), means.T)
    return lambda row: names[np.argmax(row @ weights - np.diag(means @ weights) / 2)]
