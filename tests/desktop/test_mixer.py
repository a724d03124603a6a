"""The real mixer's output for lists of cues."""

from itertools import islice

import numpy as np
import pytest
import soundfile
from msgspec.structs import replace

from game import launch
from game.core.audio.cues import Move, Music, Pace, Say, Sound, Stop
from game.core.audio.routes import through
from game.core.content import manifest
from game.core.content.library import Library
from game.desktop.audio import stream
from tests.ears import audible, click, decibels, leftness, pitch, right_lag
from tests.recording import RATE, Change, Played, Take, record

LEFT, RIGHT = (-1.0, 0.0, 0.0), (1.0, 0.0, 0.0)
LINE, RATES = "meteors.drill.towards", (0.75, 1.0, 2.0, 3.0)
BUSES = ("speech", "effects", "music", "ambience")
QUIET = -100  # decibels


def steady(path, rate):
    """A clip with no gap and nothing high in it, so that any dropout or step is the mixer's."""
    seconds = np.arange(4 * rate) / rate
    soundfile.write(path, 0.4 * np.sin(2 * np.pi * 223 * seconds) * np.sin(np.pi * seconds / 4) ** 0.25, rate)
    return path


def hurried(home):
    """The second line of the drill, with hurry held for a while in the middle, until the next begins."""
    game = Played(home, "meteors", ["volume.music=0", "volume.effects=0"])
    game.do("tap")
    game.cues[:] = [(when, cue) for when, cue in game.cues if isinstance(cue, Say)][-1:]
    game.do("wait 0.4", "press hurry", "wait 0.4", "release hurry")
    while game.director.top.narrator.saying[0] is first_line(game.cues)[1]:
        game.do("wait 0.002")
    take = game.take()
    take.cues = [(when, cue) for when, cue in take.cues if when < take.seconds - 0.01]
    take.seconds += 0.5
    return take


def first_line(cues):
    return next((when, cue) for when, cue in cues if isinstance(cue, Say))


@pytest.fixture(scope="module")
def line(tmp_path_factory):
    options = launch.Options(home=tmp_path_factory.mktemp("home"), seed=0, changes=["lang=en"])
    said = launch.open_session(options).book.utter(LINE)
    assert said.clips
    return Say(said.id, said.text, said.speaker, said.name, said.seconds, said.clips, 1)


@pytest.fixture(scope="module")
def takes(tmp_path_factory, line):
    home = tmp_path_factory.mktemp("home")
    hum = replace(line, clips=(steady(home / "hum.wav", stream.SPEECH_RATE),), seconds=4)
    sources = {
        "speech": hum,
        "effects": Sound("meteors.shield_hum", 1),
        "music": Sound("meteors.engine", 1),
        "ambience": Sound("foley.rain", 1),
    }
    meteor, loud = Sound("meteors.incoming.left", 1, LEFT), ("crash", "hit", "launch", "boost", "absorb")
    takes = {("rate", r): Take([(0, replace(line, rate=r))], line.seconds / r + 0.5) for r in RATES}
    for bus, cue in sources.items():
        others = {f"volume.{other}": 0 for other in BUSES if other != bus}
        for level in (1.0, 0.4):
            takes[bus, level] = Take([(0, cue)], 2, others | {f"volume.{bus}": level})
    takes["all at 0"] = Take([(0, cue) for cue in sources.values()], 1, {f"volume.{b}": 0 for b in BUSES})
    engine = [(0, Music("meteors.engine")), (1, line), (2.5, Stop(1))]
    takes["ducked"] = Take(engine, 4.5, {"volume.speech": 0})
    takes["not ducked"] = Take(engine[:1], 4.5)
    pile = [(0, Sound(f"meteors.{name}", 2, LEFT)) for name in loud * 2]
    takes["pile"] = Take([(0, Music("meteors.engine_danger")), (0, line), *pile], 2)
    takes["hurried"] = hurried(home)
    takes["long"] = Take([(0, hum)], 4.5)
    cuts = [(0, hum), (0.5, Pace(1, 2.2)), (0.9, Pace(1, 1.0)), (1.3, Stop(1))]
    cuts += [(1.5, replace(hum, handle=2, at=RIGHT)), (2.1, Change("volume.speech", 0.4)), (2.5, Stop(2))]
    takes["cuts"] = Take(cuts, 3)
    takes["cuts, safe"] = Take(cuts, 3, {"audio.buffer": "safe"})
    pad = Sound("meteors.pad", 1, offset=Library().sound("meteors.pad").seconds - 1.5)
    takes["loops"] = Take([(0, pad), (2.5, Stop(1)), (2.7, replace(pad, offset=5)), (3.5, Stop(1))], 4)
    changes = [(0, Music("meteors.pad")), (1, Music("foley.music_night")), (1.3, Music("meteors.pad"))]
    takes["music"] = Take([*changes, (2.2, Music(None))], 4)
    takes["moved"] = Take([(0, meteor), (0.6, Move(1, through([LEFT, (0, 1, 0), RIGHT], 0.2)))], 1.6)
    for setting in ("speakers", "swap"):
        takes[setting] = Take([(0, replace(meteor, at=(-0.3, 1, 0)))], 0.8, {f"audio.{setting}": True})
    change = (0.5, Change("audio.mono", True))
    takes["to mono"] = Take(
        [(0, Music("meteors.engine")), (0, meteor), (0, replace(hum, handle=2)), change], 2
    )
    for soft in (False, True):
        takes["hit", soft] = Take([(0, Sound("meteors.crash", 1, gain=0.5))], 1.2, {"audio.soft": soft})
    turns = [
        (0, Sound("meteors.hit", 3)),
        (0, Music("meteors.engine")),
        (0.5, Sound("ui.tap", 4)),
        (1.1, line),
    ]
    turns += [(1.7, Stop(1)), (2, replace(line, id="common.audio.muted"))]
    for in_menu in (False, True):
        takes["muted", in_menu] = Take(
            [(when, _in_menu(cue) if in_menu else cue) for when, cue in turns], 2.8, {"audio.mute": True}
        )
    return takes


@pytest.fixture(scope="module")
def heard(takes):
    return {name: record(take) for name, take in takes.items()}


@pytest.mark.parametrize("bus", BUSES)
def test_each_kind_of_sound_follows_its_own_volume_alone(heard, bus):
    full, low = (decibels(heard[bus, level].after(0, 1, 1.9)) for level in (1.0, 0.4))
    assert full > -50
    assert low - full == pytest.approx(20 * np.log10(0.4), abs=1)


def test_volumes_of_0_are_silent(heard):
    assert len(heard["all at 0"].samples) == RATE
    assert decibels(heard["all at 0"].samples) < QUIET


def test_music_ducks_under_speech_and_comes_back(heard):
    ducked, plain = heard["ducked"], heard["not ducked"]

    def drop(cue, start, end):
        since = ducked.cues[cue][0] - ducked.cues[0][0]
        return decibels(plain.after(0, since + start, since + end)) - decibels(ducked.after(cue, start, end))

    assert 5 < drop(1, 0.5, 1.4) < 9
    assert abs(drop(2, 1.4, 1.9)) < 1


def test_a_pile_up_does_not_clip(heard):
    peaks = np.abs(heard["pile"].samples)
    assert 0.8 < peaks.max() <= 1
    assert np.mean(peaks > 0.9999) < 0.0002  # the limiter lets the odd peak touch full scale


@pytest.mark.parametrize("rate", RATES)
def test_speech_keeps_its_pitch_and_its_promised_length_at_any_rate(heard, line, rate):
    sound, natural = (heard["rate", each].after(0, 0, 99) for each in (rate, 1.0))
    assert pitch(sound) == pytest.approx(pitch(natural), rel=0.05)
    assert np.ptp(audible(sound)) * rate == pytest.approx(np.ptp(audible(natural)), rel=0.03)
    assert line.seconds - 0.5 < np.ptp(audible(sound)) * rate < line.seconds


def test_a_hurried_line_keeps_its_pitch_and_ends_when_the_narrator_says(heard, takes):
    take, sound = takes["hurried"], heard["hurried"]
    (began, said), paces = first_line(sound.cues), [(t, c) for t, c in sound.cues if isinstance(c, Pace)]
    (held, fast), (let_go, _) = paces
    planned = np.ptp([when for when, cue in take.cues if isinstance(cue, Pace)])
    assert take.seconds - 0.5 == pytest.approx(said.seconds - planned * (fast.rate - 1), abs=0.02)
    clip = np.concatenate([soundfile.read(path, always_2d=True)[0] for path in said.clips]).repeat(2, axis=0)
    tail = len(clip) / RATE - audible(clip)[1]
    due = began + said.seconds - (let_go - held) * (fast.rate - 1)
    assert audible(sound.samples)[1] == pytest.approx(due - tail, abs=0.15)
    same_words = clip[round((held - began) * RATE) :][: round((let_go - held) * fast.rate * RATE)]
    assert pitch(sound.between(held, let_go)) == pytest.approx(pitch(same_words), rel=0.1)


def test_a_long_line_has_no_gap(heard):
    sound = heard["long"].after(0, 0.3, 3.7)
    assert np.abs(sound[: len(sound) // 240 * 240, 0]).reshape(-1, 240).max(axis=1).min() > 0.05


@pytest.mark.parametrize("name", ["long", "cuts", "cuts, safe", "loops", "music"])
def test_nothing_clicks(heard, name):
    sound = heard[name].samples
    loudest = np.abs(sound).max(axis=1).argmax()
    cut_short = np.concatenate([sound[:loudest], np.zeros((500, 2))])
    print(name, click(sound), click(cut_short))
    assert click(sound) < click(cut_short) / 20
    assert decibels(sound[-RATE // 20 :]) < QUIET


def test_a_streamed_loop_is_its_file_over_and_over():
    path = manifest.sound_file("foley.hum", "ambience")
    clip, rate = soundfile.read(path)
    streamed = (
        np.frombuffer(b"".join(islice(stream.sound(path, 1.0, loop=True).chunks, 70)), np.int16) / 32768
    )
    assert len(streamed) > 2 * len(clip)
    assert np.allclose(streamed, np.tile(clip, 4)[rate:][: len(streamed)], atol=1e-4)


def test_a_sound_follows_its_route(heard):
    assert leftness(heard["moved"].after(0, 0.1, 0.5)) > 3
    assert leftness(heard["moved"].after(1, 0.5, 0.9)) < -3


def test_speakers_pan_by_level_alone(heard):
    sound = heard["speakers"].after(0, 0.2, 0.7)
    assert leftness(sound) > 3
    assert np.corrcoef(sound.T)[0, 1] > 0.9999


def test_swap_puts_left_on_the_right(heard):
    sound = heard["swap"].after(0, 0.2, 0.7)
    assert leftness(sound) < -1 and right_lag(sound) < 0


def test_mono_applies_at_once_and_all_sounds_go_on(heard):
    sound = heard["to mono"].samples[-RATE // 2 : -RATE // 5]
    assert np.allclose(*sound.T, atol=1e-4)
    spectrum = np.abs(np.fft.rfft(sound[:, 0]))
    assert spectrum.argmax() * RATE / len(sound) == pytest.approx(223, abs=4)
    assert decibels(np.diff(sound, 2, axis=0)) > -60  # the meteor, which is all that is high


def test_soft_takes_the_edge_off_a_crash(heard):
    def drop(end):
        hard, soft = (heard["hit", each].samples for each in (False, True))
        hard, soft = (x[round(audible(x, 1e-5)[0] * RATE) :][: round(end * RATE)] for x in (hard, soft))
        return decibels(hard) - decibels(soft)

    assert drop(0.03) > 9 and 3 < drop(1) < drop(0.03)


@pytest.mark.parametrize("in_menu", [False, True])
def test_mute_leaves_only_menus_and_the_way_to_undo_it(heard, in_menu):
    spans = {"game": (0, 0, 0.4), "ui": (2, 0, 0.3), "speech": (3, 0.1, 0.5), "notice": (5, 0.1, 0.6)}
    sounded = {name for name, span in spans.items() if decibels(heard["muted", in_menu].after(*span)) > QUIET}
    assert sounded == ({"ui", "speech", "notice"} if in_menu else {"notice"})


def _in_menu(cue):
    return (
        replace(cue, in_menu=True)
        if isinstance(cue, Say) or getattr(cue, "id", "").startswith("ui.")
        else cue
    )
