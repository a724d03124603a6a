"""Measurements of recorded sound: frames of left and right."""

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
