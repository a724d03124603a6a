"""Games are played on the virtual clock, and judged by what comes out of the real mixer."""

from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from game.core.audio.cues import Say, Sound, Stop
from tests.ears import bands, leftness, right_lag
from tests.recording import Played, Take, record

DIRECTIONS = ("left", "right", "up", "down")
HEARD = 0.3  # seconds of a meteor that the classifier gets
# As close together as at a flight's peak, so that each one starts in the last one's explosion.
DENSE = ["tutorials=false", "meteors.callouts=false", "meteors.training=0", "meteors.gap.slow=0.35"]
# With three fanfares in each flight, and after the launch has died away.
DENSE += ["meteors.milestones=[5, 10, 15]", "meteors.gap.first=1.6", "meteors.warning.slow=1.0"]


def incoming(cues):
    return [
        (when, cue.id.rpartition(".")[2])
        for when, cue in cues
        if isinstance(cue, Sound) and cue.id.startswith("meteors.incoming.")
    ]


def flight(home, seed, count, changes):
    game = Played(home / str(seed), "meteors", [*DENSE, *changes], seed)
    for answered in range(count):
        while len(incoming(game.cues)) == answered:
            game.do("wait 0.01")
        game.do(f"wait {HEARD + 0.02}", incoming(game.cues)[-1][1])
    assert any(getattr(cue, "id", "").startswith("meteors.flight") for _, cue in game.cues)
    assert sum(getattr(cue, "id", "") == "meteors.milestone" for _, cue in game.cues) == 3
    assert not any(isinstance(cue, Say) and cue.id.startswith("meteors.shout") for _, cue in game.cues)
    return game.take()


def meteors(home, flights, *changes):
    """For each flight, its meteors' directions and first moments."""
    recordings = [record(flight(home, seed, 20, changes)) for seed in range(flights)]
    return [
        [(way, each.between(when, when + HEARD)) for when, way in incoming(each.cues)] for each in recordings
    ]


def share_named(flights):
    """By the nearest mean of the loudness in each ear and band. A flight is judged by the other flights."""
    features = [[(way, bands(sound)) for way, sound in each] for each in flights]
    right = []
    for judged in features:
        known = [pair for other in features if other is not judged for pair in other]
        means = {way: np.mean([x for each, x in known if each == way], axis=0) for way in DIRECTIONS}
        spread = np.std([x - means[way] for way, x in known], axis=0)
        for way, x in judged:
            right.append(way == min(means, key=lambda guess: np.linalg.norm((x - means[guess]) / spread)))
    print(f"{sum(right)} of {len(right)} named")
    return np.mean(right)


@pytest.fixture(scope="module")
def on_headphones(tmp_path_factory):
    return meteors(tmp_path_factory.mktemp("flights"), 15)


def test_a_meteors_first_moments_tell_its_direction(on_headphones):
    assert sum(map(len, on_headphones)) == 300
    assert share_named(on_headphones) >= 0.99


def test_a_side_meteor_reaches_the_near_ear_first(on_headphones):
    heard = [pair for each in on_headphones for pair in each]
    lags = {way: np.median([right_lag(sound) for each, sound in heard if each == way]) for way in DIRECTIONS}
    print(lags)
    assert 400e-6 < lags["left"] < 900e-6 and 400e-6 < -lags["right"] < 900e-6
    assert abs(lags["up"]) < 100e-6 and abs(lags["down"]) < 100e-6


def test_one_ear_tells_all_four_directions_in_mono(tmp_path):
    flights = meteors(tmp_path, 10, "audio.mono=true")
    assert all(np.allclose(*sound.T, atol=1e-4) for each in flights for _, sound in each)
    assert share_named([[(way, sound[:, :1]) for way, sound in each] for each in flights]) >= 0.99


def test_a_storys_voices_come_from_where_it_puts_them(tmp_path):
    game = Played(tmp_path, "linxia", lang="zh")
    for choice in Random(0).choices(("tap", "left", "right", "up"), k=40):
        game.do("listen", "wait 1", choice)
    spoken = {cue.speaker: cue for _, cue in game.cues if isinstance(cue, Say) and cue.at and not cue.route}
    game.director.close()
    cues = []
    for turn, cue in enumerate(spoken.values()):
        cues += [(turn * 0.7, replace(cue, handle=turn)), (turn * 0.7 + 0.6, Stop(turn))]
    heard = record(Take(cues, len(spoken) * 0.7))
    sides = set()
    for turn, cue in enumerate(spoken.values()):
        side, louder = np.sign(cue.at[0]), leftness(heard.after(2 * turn, 0.1, 0.55))
        assert -side * louder > 1.5 if side else abs(louder) < 0.5, (cue.id, cue.at, louder)
        sides.add(side)
    assert sides == {-1, 0, 1}
