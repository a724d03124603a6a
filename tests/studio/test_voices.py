"""The committed clips."""

import random
from itertools import combinations

import numpy as np
import pytest
import soundfile
from scipy import fft, signal

from game.core.content.library import Pack
from game.core.content.lines import LANGS
from game.core.content.manifest import group_of, voice_file
from game.studio import voices
from game.studio.voices import audio
from game.studio.voices.cast import read_cast
from game.studio.voices.script import lines_in, sources
from game.studio.voices.takes import clips_in

CAST = read_cast()
each_group = pytest.mark.parametrize("source", sources([]), ids=lambda source: source.stem)
each_language = pytest.mark.parametrize("lang", LANGS)


@each_group
def test_every_line_has_both_languages(source):
    assert [key for key, line in lines_in(source).items() if not (line.zh and line.en)] == []


def test_no_clip_is_missing_stale_or_orphaned():
    assert [job.name for job in voices.stale([])] == []


@each_group
@each_language
def test_clips_have_the_standard_format_loudness_and_silence(source, lang):
    clips = clips_in(source, lang, CAST)
    for clip in random.Random(1).sample(clips, min(len(clips), 8)):
        path = voice_file(lang, source.stem, clip.name)
        info, (samples, rate) = soundfile.info(path), soundfile.read(path)
        assert (info.subtype, info.channels, rate) == ("VORBIS", 1, 24_000)
        assert info.duration == pytest.approx(Pack(source.stem).voices(lang)[clip.name].seconds, abs=0.001)
        assert audio.loudness(samples) == pytest.approx(-18, abs=1), clip.name
        assert np.abs(samples).max() < 1, clip.name
        sounding = np.flatnonzero(np.abs(samples) > 0.001) / rate
        lead, tail = sounding[0], info.duration - sounding[-1]
        take = clip.take
        if take.single or (take.before and take.text.strip()[0].isalnum()):
            assert lead < 0.02, clip.name
        elif not take.before:
            assert lead == pytest.approx(0.1, abs=0.04), clip.name
        if take.single or (take.after and take.text.strip()[-1].isalnum()):
            assert tail < 0.04, clip.name
        elif not take.after:
            assert tail == pytest.approx(0.2, abs=0.05), clip.name


@each_language
def test_shouts_are_short(lang):
    (source,) = sources(["meteors"])
    shouts = [clip.name for clip in clips_in(source, lang, CAST) if clip.take.style == "shout"]
    assert shouts
    assert max(Pack("meteors").voices(lang)[name].seconds for name in shouts) < 0.6


@each_language
def test_no_voice_is_shared_within_a_story_or_between_narrators(lang):
    def leads(who):
        return who.endswith(".narrator") or "." not in who

    for one, other in combinations(CAST, 2):
        if group_of(one) == group_of(other) or (leads(one) and leads(other)):
            assert getattr(CAST[one], lang) != getattr(CAST[other], lang), (one, other)


def voiceprint(path):
    """Median pitch in semitones, then the mean spectral envelope, over the clip's loud frames."""
    samples, rate = soundfile.read(path)
    frames = np.lib.stride_tricks.sliding_window_view(samples, 1024)[::480]
    frames = frames[frames.std(axis=1) > samples.std()] * signal.get_window("hann", 1024)
    power = np.abs(fft.rfft(frames, 2048)) ** 2
    shortest = rate // 420
    periods = shortest + fft.irfft(power)[:, shortest : rate // 65].argmax(axis=1)
    bands = np.add.reduceat(power[:, :700], np.geomspace(12, 600, 20).astype(int), axis=1)
    envelope = fft.dct(np.log(bands).mean(axis=0), norm="ortho")[1:13]
    return np.r_[12 * np.log2(rate / np.median(periods)), envelope]


@each_language
def test_the_nine_voices_of_a_single_thought_differ(lang):
    (source,) = sources(["yinian"])
    prints = {}
    acted = (clip for clip in clips_in(source, lang, CAST) if clip.take.style == "acted")
    for clip in sorted(acted, key=lambda clip: -len(clip.text)):
        if len(heard := prints.setdefault(clip.who, [])) < 6:
            heard.append(voiceprint(voice_file(lang, "yinian", clip.name)))
    assert len(prints) == 9
    strays = np.concatenate([heard - np.mean(heard, axis=0) for heard in prints.values()])
    scale = strays.std(axis=0)
    spread = np.linalg.norm(strays / scale, axis=1).mean()  # of a clip from its own speaker's centre
    for one, other in combinations(prints, 2):
        apart = np.linalg.norm((np.mean(prints[one], axis=0) - np.mean(prints[other], axis=0)) / scale)
        assert apart > 1.5 * spread, (one, other)
