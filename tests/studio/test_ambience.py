"""Beds and their events, measured on the shipped files."""

import numpy as np
import pytest

from tests.studio.hearing import CLIPS, band_powers, db, decoded, steps

BEDS = [sound_id for sound_id, clip in CLIPS.items() if clip.events]
ONE_THING = {"foley.clock", "foley.drip", "foley.heartbeat", "yisheng.pigeons", "yisheng.ward"}


def test_every_ambient_loop_that_is_a_place_has_events():
    assert {name for name, clip in CLIPS.items() if clip.bus == "ambience" and clip.loop} == {
        *BEDS,
        *ONE_THING,
    }


def test_every_event_is_some_beds():
    assert {name for name in CLIPS if ".event." in name} == {
        name for bed in BEDS for name in CLIPS[bed].events
    }


@pytest.mark.parametrize("bed", BEDS)
def test_events_are_sparse_and_varied(bed):
    assert 2 < CLIPS[bed].every < 20
    for event in map(CLIPS.get, CLIPS[bed].events):
        assert event.bus == "ambience" and not event.loop and event.takes >= 3


@pytest.mark.parametrize("bed", BEDS)
def test_a_bed_has_no_moment_to_remember_its_loop_by(bed):
    level = db(band_powers(decoded(bed), steps(125, 2000, 1), 0.5))
    assert (level.max(axis=0) - np.median(level, axis=0)).max() < 6


@pytest.mark.parametrize("bed", BEDS)
def test_copies_of_a_bed_at_different_offsets_are_unrelated(bed):
    x = decoded(bed)[:, 0]
    alike = np.fft.irfft(np.abs(np.fft.rfft(x)) ** 2)
    assert np.abs(alike[len(x) // 8 : len(x) // 2]).max() < 0.4 * alike[0]


def voicedness(x):
    """How far harmonics stand out of the spectrum from moment to moment, in dB."""
    fine = db(band_powers(x, [(low, low + 30) for low in range(180, 1500, 30)], 0.1))
    return (fine - fine.mean(axis=0)).std()


@pytest.mark.parametrize("bed", ["foley.crowd", "houzhen.hall", "linxia.station"])
def test_a_crowd_is_voices_and_not_noise_of_their_colour(bed):
    x = decoded(bed)
    spectrum = np.abs(np.fft.rfft(x, axis=0))
    noise = np.fft.irfft(
        spectrum * np.exp(2j * np.pi * np.random.default_rng(0).random(spectrum.shape)), axis=0
    )
    assert voicedness(x) > voicedness(noise) + 0.5
