"""The long pieces and their layers, measured on the shipped files."""

import numpy as np
import pytest

from game import assets
from game.studio.sounds.meteors.incoming import BANDS
from game.studio.sounds.runner.effects import HIGH, LOW
from game.studio.store import OUTSIDE
from tests.studio.hearing import CLIPS, at_full_rate, band_powers, db, decoded, likeness, steps

REGIONS = [f"meteors.region{number}" for number in range(1, 6)]
PARTS = [f"match3.music_{part}" for part in ("meadow", "brook", "oaks", "marsh", "summit")]  # a minute each
LAYERED = [
    *REGIONS,
    *PARTS,
    "meteors.flight",
    "runner.run",
    "match3.theme",
    "arrows.music",
    "linxia.theme",
    "houzhen.music_waltz",
    "shouye.below",
    "yinian.music_court",
    "yisheng.theme",
    "fu.tide",
]
PIECES = [*LAYERED, "lobby.theme", "meteors.pad", "runner.music_bank"]
CONSONANTS = [(1000, 4000)]


@pytest.fixture(scope="module")
def piece(request):
    """Its id, and then it and each layer, folded to mono and looped to one length."""
    base = decoded(request.param).mean(axis=1, keepdims=True)
    return request.param, [
        base,
        *(np.resize(decoded(layer), base.shape) for layer in CLIPS[request.param].layers),
    ]


def each(ids, outside_too=False):
    """A piece from outside is held only to what a player must be able to hear over it."""
    judged = [name for name in ids if outside_too or not CLIPS[name].digest.startswith(OUTSIDE)]
    return pytest.mark.parametrize("piece", judged, indirect=True)


def repetition(x):
    """How like itself it is, semitone by semitone, at the best shift of eight seconds or more."""
    notes = band_powers(x, steps(110, 3520, 12), 0.2) ** 0.25
    return likeness(notes, notes)[40:-40].max()


def test_the_measure_of_repetition_catches_a_short_loop_played_over():
    assert repetition(np.tile(decoded("foley.music_warm"), (3, 1))) > 0.95


@each([name for name in PIECES if name not in PARTS])
def test_it_runs_three_minutes_before_it_repeats(piece):
    name, (base, *_) = piece
    assert CLIPS[name].loop and CLIPS[name].seconds >= 180
    assert repetition(base) < 0.6


@each(PIECES)
def test_it_has_a_top_end(piece):
    body, top = db(band_powers(piece[1][0], [(20, 4000), (4000, 16_000)], 0.2).mean(axis=0))
    assert top - body > -28


@pytest.fixture(scope="module")
def speech():
    clips = sorted((assets.SOUNDS / "voice").glob("*/lobby/*.ogg"))[::8]
    return db(band_powers(np.concatenate([at_full_rate(clip) for clip in clips]), CONSONANTS, 1).mean())


@each(PIECES, outside_too=True)
def test_its_loudest_second_with_every_layer_is_under_speech(piece, speech):
    assert speech - db(band_powers(sum(piece[1]), CONSONANTS, 1).max()) > 3


@each(LAYERED)
def test_layers_come_round_with_their_piece(piece):
    clip = CLIPS[piece[0]]
    assert len(clip.layers) >= 2
    for layer in map(CLIPS.get, clip.layers):
        assert layer.bus == "music" and layer.loop
        assert round(clip.seconds / layer.seconds) * layer.seconds == pytest.approx(clip.seconds, abs=0.001)


@each(LAYERED)
def test_each_layer_is_heard_to_join(piece):
    """In some band, for a fifth of the time or more, it is the louder part."""
    powers = np.array([band_powers(part, steps(60, 12_000, 2), 0.1) for part in piece[1]])
    for layer, below in zip(powers[1:], powers.cumsum(axis=0), strict=False):
        assert ((layer > below) & (db(layer) > -60)).mean(axis=0).max() > 0.2


@each(["meteors.flight", "runner.run", "match3.theme", *PARTS])
def test_layers_keep_the_beat(piece):
    def attacks(x):
        return np.maximum(0, np.diff(band_powers(x, [(100, 12_000)], 0.01) ** 0.5, axis=0, prepend=0))

    base, *layers = map(attacks, piece[1])
    for layer in layers:
        assert abs(np.roll(likeness(base, layer), 5)[:11].argmax() - 5) <= 2, "hundredths of a second"


def pulse(x):
    """How like themselves its attacks are, at the best shift that a foot could tap: 0.2 to 1.5 seconds."""
    attacks = np.maximum(0, np.diff(band_powers(x, steps(100, 6400, 1), 0.04) ** 0.25, axis=0))
    return likeness(attacks, attacks)[5:38].max()


@each(REGIONS)
def test_a_region_leaves_the_beat_to_the_ticks(piece):
    assert max(map(pulse, np.cumsum(piece[1], axis=0))) < 0.15


@each(["meteors.flight"])
def test_the_measure_of_pulse_catches_a_piece_that_has_one(piece):
    assert pulse(sum(piece[1])) > 0.3


def round_about(pitches):
    return [(pitch / 1.35, pitch * 1.35) for pitch in pitches]


@each(["meteors.flight", "runner.run"], outside_too=True)
def test_every_stretch_of_an_approach_stands_out_in_its_band_from_the_fullest_music(piece):
    name, parts = piece
    cues = {
        "meteors.flight": {f"meteors.incoming.{direction}": pitch for direction, pitch in BANDS.items()},
        "runner.run": {"runner.obstacle.ground": LOW, "runner.obstacle.air": HIGH},
    }[name]
    bands = round_about(cues.values())
    music = band_powers(sum(parts), bands, 0.3).max(axis=0)
    for band, cue in enumerate(cues):
        power = band_powers(decoded(cue), bands, 0.3)
        assert (power[:, band] > 4 * np.delete(power, band, axis=1).max(axis=1)).all()
        assert db(power[:, band].min() / music[band]) > 12
