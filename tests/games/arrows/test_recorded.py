import numpy as np

from game.core.audio.cues import Sound
from tests.recording import RATE, Played, record


def purity(samples):
    """Decibels by which the strongest tone in the chime's range stands over the rest of that range."""
    power = np.abs(np.fft.rfft(samples.mean(axis=1) * np.hanning(len(samples)))) ** 2
    hertz = np.fft.rfftfreq(len(samples), 1 / RATE)
    band = power[(hertz > 1900) & (hertz < 2900)]
    return 10 * np.log10(band.max() / np.median(band))


def test_a_chime_is_told_from_a_knock_in_mono_under_speech_and_music(tmp_path):
    board = "arrows.authored=[['>..^', '<..<', '>..>', '^..v']]"
    played = Played(tmp_path, "arrows", ["tutorials=false", "audio.mono=true", board])
    played.do(*["next", "wait 0.8"] * 8)
    heard = record(played.take())
    found = {"arrows.ping.clear": [], "arrows.ping.knock": []}
    for index, (_, cue) in enumerate(heard.cues):
        if isinstance(cue, Sound) and cue.id in found:
            found[cue.id].append(purity(heard.after(index, 0.06, 0.16)))
    chimes, knocks = found.values()
    print(f"chimes from {min(chimes):.1f} dB, knocks up to {max(knocks):.1f} dB")
    assert len(chimes) + len(knocks) == 8 and min(chimes) > max(knocks) + 6
