"""The Voyage's sounds, judged by what comes out of the real mixer."""

from functools import cache
from random import Random

import numpy as np
import pytest

from game.core.audio.cues import Music, Room, Sound, Stop
from game.core.audio.routes import Route, Waypoint
from tests.ears import features, leftness, namer, right_lag
from tests.recording import Take, record
from tests.studio.hearing import CLIPS, band_powers, db, decoded, steps

RUN = ("rock", "pod", "iron", "comet", "ice", "shard", "echo", "wave", "ghost", "dart", "swarm", "pair")
RUN += ("liar",)
HUNT = ("drone", "drifter", "winker", "beacon", "shepherd", "bell", "bell_echo", "moth", "jailer", "siren")
KINDS = RUN + HUNT
TICKS = ("level", "up", "down", "left", "right")
ROOMS = ("belt", "canyon", "fog", "wreck", "lighthouse")
REGIONS = {f"meteors.region{number}": room for number, room in enumerate(ROOMS, 1)}
HEARD = 0.4  # seconds of each thing that the classifier gets
ROUNDS, TURN = 8, 0.48  # of every kind in each region, and the seconds that each has


def place(metres, bearing, height=0):
    bearing, height = np.radians([bearing, height])
    flat = metres * np.cos(height)
    return (float(flat * np.sin(bearing)), float(flat * np.cos(bearing)), float(metres * np.sin(height)))


def appearing(kind, handle, bearing, height):
    sound_id = f"meteors.incoming.{kind}"
    if kind in HUNT:
        return Sound(sound_id, handle, place(6, bearing), gain=1.6)
    way = (
        Waypoint(0, place(12, bearing, height), 2.2),
        Waypoint(2.5, place(1.2, bearing, height), pitch=1.1),
    )
    return Sound(sound_id, handle, route=Route(way), wall=0.8 * (kind == "ghost"))


def first_moments(music, room):
    """In mono: every kind, from anywhere, with a tick somewhere in it. The layers join by thirds."""
    random = Random(music)
    kinds = [kind for _ in range(ROUNDS) for kind in random.sample(KINDS, len(KINDS))]
    starts = 2 + TURN * np.arange(len(kinds))
    cues = [(0, Room(room)), *((layers * starts[-1] / 3, Music(music, layers)) for layers in range(3))]
    for turn, (when, kind) in enumerate(zip(starts, kinds, strict=True)):
        thing = appearing(kind, 2 * turn, random.uniform(0, 360), random.uniform(-70, 70))
        at = thing.at or thing.route.points[0].at
        tick = Sound(f"meteors.tick.{random.choice(TICKS)}", 2 * turn + 1, at, gain=2.2)
        cues += [(when, thing), (when + random.uniform(0, 0.34), tick), (when + HEARD + 0.02, Stop(2 * turn))]
    heard = record(Take(cues, starts[-1] + TURN, {"audio.mono": True}))
    return kinds, [heard.between(when, when + HEARD)[:, 0] for when in starts]


def test_each_kind_is_named_from_its_first_moments_in_a_region_that_the_classifier_never_heard():
    regions = [first_moments(music, room) for music, room in REGIONS.items()]
    regions = [(np.array(kinds), np.array([features(each) for each in sounds])) for kinds, sounds in regions]
    guesses = {kind: [] for kind in KINDS}
    for judged in regions:
        name = namer(
            *map(np.concatenate, zip(*(each for each in regions if each is not judged), strict=True))
        )
        for kind, row in zip(*judged, strict=True):
            guesses[kind].append(name(row))
    wrong = {kind: [guess for guess in guesses[kind] if guess != kind] for kind in KINDS}
    print({kind: each for kind, each in wrong.items() if each}, "of", ROUNDS * len(REGIONS), "each")
    assert max(len(wrong[kind]) / len(guesses[kind]) for kind in KINDS) <= 0.05


def test_every_kinds_side_is_told_over_the_music_even_a_ghosts_through_the_hull():
    things = [(kind, side) for kind in KINDS for side in (-1, 1)]
    cues = [(0, Room("fog")), (0, Music("meteors.region3", 2))]
    for turn, (kind, side) in enumerate(things):
        when = 2 + turn * TURN
        cues += [(when, appearing(kind, turn, 90 * side, 0)), (when + HEARD, Stop(turn))]
    heard = record(Take(cues, 2 + len(things) * TURN))
    for turn, (kind, side) in enumerate(things):
        sound = heard.after(2 + 2 * turn, 0, HEARD)
        assert -side * leftness(sound) > 2 and -side * right_lag(sound) > 400e-6, kind


@cache
def powers(sound_id):
    """In third octaves, every 20 ms. The delay keeps an attack off a window's edge."""
    return band_powers(np.pad(decoded(sound_id), ((300, 960), (0, 0))), steps(150, 12_000, 3), 0.02)


@pytest.mark.parametrize("tick", [*TICKS, "ahead"])
def test_a_tick_is_brief_and_stands_out_in_some_band_from_every_kind_and_region(tick):
    assert CLIPS[f"meteors.tick.{tick}"].seconds <= 0.06
    peaks = powers(f"meteors.tick.{tick}").max(axis=0)
    for other in (*(f"meteors.incoming.{kind}" for kind in KINDS), *REGIONS):
        usual = np.percentile(powers(other), 75, axis=0) + peaks.max() / 100  # its faint bands don't count
        assert db(peaks / usual).max() > 6, other
