"""Every baked file, and the effects, as a player's machine decodes them."""

from itertools import combinations
from pathlib import Path
from random import Random
from unittest.mock import patch

import msgspec
import numpy as np
import pytest
import soundfile

from game.core.content.manifest import group_of
from game.studio import sounds
from game.studio.sounds import kit as k
from game.studio.sounds.kit.mastering import loudness, seam
from tests.games.stories.playing import SIX, ours
from tests.studio.hearing import CLIPS, SHIPPED, decoded, named

FREQUENT = """
    ui.tap ui.double ui.right ui.left ui.up ui.down
    ui.cursor ui.edge ui.invalid ui.skip ui.open ui.close ui.turn
    meteors.deflect meteors.hit meteors.absorb meteors.pass meteors.lockout
    meteors.voyage.turn meteors.voyage.fire meteors.voyage.miss meteors.voyage.kill
    meteors.voyage.wound meteors.voyage.clang meteors.voyage.split meteors.voyage.dock
    runner.jump runner.slide runner.lane runner.clear runner.hit. runner.collect.drop runner.collect.star
    match3.frog match3.chick match3.monkey match3.elephant match3.rabbit match3.fox match3.stone
    match3.select match3.release match3.swap match3.back match3.clear match3.combo match3.land match3.refused
    match3.cracked match3.cage match3.vine match3.acorn match3.firefly match3.leaf
    match3.gain.crack match3.gain.stone match3.gain.vine match3.gain.leaf
    arrows.arrow. arrows.empty arrows.launch arrows.fly arrows.hit arrows.ping.
    foley.message foley.send foley.pickup foley.hangup foley.paper foley.step foley.chair foley.switch
    foley.door_ foley.knock fu.scoop fu.swell houzhen.drag houzhen.run linxia.note yisheng.open yisheng.erase
"""


def pitch(sound_id, start, end):
    x = decoded(sound_id)[k.samples(start) : k.samples(end), 0]
    return np.abs(np.fft.rfft(x * np.hanning(len(x)), k.RATE)).argmax()


@pytest.mark.parametrize("sound_id", CLIPS)
def test_file_is_fit_to_play(sound_id):
    clip = CLIPS[sound_id]
    for take in range(clip.takes):
        x, rate = soundfile.read(SHIPPED.sound_file(sound_id, take), always_2d=True, dtype="float32")
        peak = np.abs(x).max()
        assert len(x) == round(clip.seconds * rate)
        assert x.shape[1] == 1 or clip.bus == "music"
        assert -45 < 20 * np.log10(peak) <= -3
        assert np.abs(x.mean(axis=0)).max() < 0.002, "DC"
        assert np.abs(x[0]).max() < max(0.15 * peak, 0.002), "clicks as it starts"
        if clip.loop:
            assert seam(x.squeeze()) < 1.5, "clicks at the seam: see `seamless`"
        else:
            assert np.abs(x[-8:]).max() < max(0.02 * peak, 0.002), "clicks as it ends"
            assert np.abs(x[: rate // 50]).max() > 0.001 * peak, "starts with silence"


def test_the_seam_measure_tells_a_cut_drone_from_a_seamless_one():
    drone = 0.1 * k.tone(110.25, 2, "triangle")
    assert seam(drone[: k.RATE]) > 1.5 > seam(k.seamless(drone, 1))


@pytest.mark.parametrize("sound_id", named("ui."))
def test_interface_sounds_are_on_their_own_bus_and_heard_within_a_millisecond(sound_id):
    assert CLIPS[sound_id].bus == "interface"
    for take in range(CLIPS[sound_id].takes):
        assert np.abs(decoded(sound_id, take)[: k.samples(0.001)]).max() > 10 ** (-35 / 20)


@pytest.mark.parametrize("animal", ["frog", "chick", "monkey", "elephant", "rabbit", "fox"])
def test_an_animals_call_answers_a_key_as_soon(animal):
    for take in range(3):
        assert np.abs(decoded(f"match3.{animal}", take)[: k.samples(0.00025)]).max() > 0.005


@pytest.mark.parametrize(
    ("gesture", "end", "direction"),
    [("double", 0.26, -1), ("right", 0.26, 1), ("left", 0.11, -1), ("up", 0.09, 1)],
)
def test_gesture_glides(gesture, end, direction):
    first, last = pitch(f"ui.{gesture}", 0, 0.03), pitch(f"ui.{gesture}", end - 0.03, end)
    assert direction * 12 * np.log2(last / first) > 5, "at least a fourth, in the gesture's direction"


def test_gestures_differ_in_register_length_and_level():
    def lasts(gesture):
        energy = np.cumsum(decoded(f"ui.{gesture}") ** 2)
        return np.searchsorted(energy, 0.95 * energy[-1]) / k.RATE

    others = ["double", "right", "left", "up"]
    assert pitch("ui.tap", 0, 0.03) > 1500 and lasts("tap") < 0.04
    assert lasts("left") < lasts("double") / 2 and lasts("up") < lasts("right") * 0.6
    assert pitch("ui.down", 0, 0.1) < 250
    assert loudness(decoded("ui.down")) < min(loudness(decoded(f"ui.{other}")) for other in others) - 3


def test_what_players_stories_may_name_is_still_there_and_loops_if_it_did():
    """The file has the ids of release 0.2.0, with * after a loop's."""
    released = Path(__file__).with_name("released_sounds.txt").read_text(encoding="utf-8").split()
    assert set(released) - {sound_id + "*" * clip.loop for sound_id, clip in CLIPS.items()} == set()


@pytest.mark.parametrize("sound_id", named(*FREQUENT.split()))
def test_a_frequent_effect_has_three_different_takes_of_one_loudness(sound_id):
    takes = [decoded(sound_id, take) for take in range(CLIPS[sound_id].takes)]
    assert len(takes) >= 3
    for one, other in combinations(takes, 2):
        assert np.linalg.norm(one - other) > 0.03 * np.linalg.norm(one)
        assert abs(loudness(one) - loudness(other)) < 3


@pytest.mark.parametrize(
    "sound_id", named("runner.now", "runner.count", "meteors.alarm", "meteors.heartbeat", "meteors.tick.")
)
def test_a_timing_mark_is_always_the_same(sound_id):
    assert CLIPS[sound_id].takes == 1


@pytest.mark.parametrize(
    "sound_id",
    named(
        "meteors.incoming", "meteors.tick.", "meteors.alarm", "runner.obstacle", "runner.pickup", "runner.now"
    ),
)
def test_what_is_located_against_the_clock_stays_out_of_the_room(sound_id):
    assert CLIPS[sound_id].send <= 0.03


@pytest.mark.parametrize(
    "sound_id",
    ["foley.knock", "foley.gavel", "foley.switch", "foley.step", "shouye.rap", "shouye.bolt", "ui.edge"],
)
def test_a_placed_blow_brings_no_room_of_its_own(sound_id):
    """From the last moment within 15 dB of its loudest, to the last within 45."""
    level = 10 * np.log10(np.convolve(decoded(sound_id)[:, 0] ** 2, np.ones(k.samples(0.01))) + 1e-12)
    loud, faint = (np.flatnonzero(level > level.max() - db)[-1] for db in (15, 45))
    assert (faint - loud) / k.RATE < 0.14


# What the baked space is, where it isn't the listener's.
OWN_SPACE = {
    "foley.ring_soft": "part of the tune that the telephone plays",
    "linxia.washer": "at the other end of a call",
    "houzhen.rewind": "heard backwards",
    "foley.thunder": "its roll",
    "foley.crowd": "the far side of a crowd",
    "houzhen.hall": "the far side of a crowd",
    "houzhen.pool": "the far side of a crowd",
    "linxia.station": "the far side of a crowd",
}


def with_reverb(sound_ids):
    def has_it(sound_id):
        with patch.object(k, "reverb", wraps=k.reverb) as reverb:
            sounds.recipes(group_of(sound_id))[sound_id].make(np.random.default_rng(0))
        return reverb.called

    return set(filter(has_it, sound_ids))


def test_baked_reverb_is_found_however_deep_in_a_recipe():
    assert with_reverb(["match3.combo", "match3.frog"]) == {"match3.combo"}


@pytest.mark.parametrize("game", ["meteors", "runner", "match3", "arrows"])
def test_what_a_game_places_has_no_baked_reverb(play, game):
    player = play(game, "tutorials=false", "meteors.training=0")
    player.do(*Random(0).choices(("left", "right", "up", "next", "tap", "wait 3", "wait 1"), k=200))
    placed = {event["id"] for event in player.heard.of("sound") if event["at"]}
    assert len(placed) >= 2 and with_reverb(placed) == set()


@pytest.mark.parametrize("story", SIX)
def test_what_a_story_places_has_no_baked_reverb(story):
    def placed(part):
        if isinstance(part, dict) and part.get("sound") and part.get("at"):
            yield part["sound"]
        elif isinstance(part, dict | list | tuple):
            for each in part.values() if isinstance(part, dict) else part:
                yield from placed(each)

    found = set(placed(msgspec.to_builtins(ours(story))))
    assert found and with_reverb(found - OWN_SPACE.keys()) == set()
