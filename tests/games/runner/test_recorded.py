import numpy as np
import pytest

from game.core.audio.cues import Sound
from tests.recording import RATE, Played, record

TOP_SPEED = ["runner.speed=40", "runner.gap.first=0.9", "runner.gap.least=0.8", "runner.gap.shrink=1"]


def tilt(samples):
    """Decibels of the kingfisher's band over the arch's."""
    power = np.abs(np.fft.rfft(samples.mean(axis=1) * np.hanning(len(samples)))) ** 2
    hertz = np.fft.rfftfreq(len(samples), 1 / RATE)
    high, low = (power[(hertz > a) & (hertz < b)].sum() for a, b in ((2900, 3900), (140, 400)))
    return 10 * np.log10(high / low)


@pytest.mark.parametrize("mono", ["false", "true"])
def test_the_first_200_ms_tell_the_kind_over_the_music(tmp_path, mono):
    changes = ["tutorials=false", "volume.speech=0", f"audio.mono={mono}", *TOP_SPEED]
    played = Played(tmp_path, "runner", changes)
    played.do("wait 0.6")
    for index in range(9):
        coming = [cue.id for _, cue in played.cues if isinstance(cue, Sound) and "obstacle" in cue.id]
        played.do("up" if coming[index].endswith("air") else "down", "wait 0.798")
    assert (played.director.game.music, played.director.game.layers) == ("runner.run", 2)
    heard = record(played.take())
    tilts = {"runner.obstacle.air": [], "runner.obstacle.ground": []}
    for index, (_, cue) in enumerate(heard.cues):
        if isinstance(cue, Sound) and cue.id in tilts:  # the one before has passed by 130 ms
            tilts[cue.id].append(tilt(heard.after(index, 0.14, 0.2)))
    air, ground = tilts.values()
    print(f"air from {min(air):.1f} dB, ground up to {max(ground):.1f} dB")
    assert min(air) - max(ground) > 10
