"""The buffer that a history of stalls leads to."""

import pytest

from game.desktop.audio.buffer import CALM, Stalls
from game.desktop.audio.watch import Look, stall


def after(*stalls):
    seen = Stalls()
    for when, seconds in stalls:
        seen.note(when, seconds)
    return seen


def test_one_dropout_a_minute_is_put_up_with():
    assert after((0, 0.03), (70, 0.03)).period(71, 96) == 96


def test_it_grows_to_what_bridges_all_but_the_worst():
    assert after((0, 0.05), (5, 0.01), (6, 0.005)).period(7, 96) == 480


def test_the_largest_is_taken_when_none_leaves_a_margin():
    assert after((0, 0.055), (1, 0.055)).period(2, 96) == 1920


def test_sleep_is_no_reason_to_grow():
    assert after((0, 30), (40, 8)).period(50, 96) == 96


def test_it_shrinks_only_after_a_long_calm():
    seen = after((0, 0.01), (1, 0.01))
    assert [seen.period(now, 480) for now in (CALM - 1, CALM + 2)] == [480, 96]


@pytest.mark.parametrize(
    ("look", "catches_up", "seconds"),
    [
        (Look(0.1, 0.1, 0), True, 0),
        (Look(0.1, 0.08, 0), True, 0.01),  # the audio thread alone is behind
        (Look(0.13, 0.13, 0), True, 0.03),  # the whole process stopped
        (Look(0.13, 0.13, 0.03), True, 0),  # the game held the interpreter, and mixing went on
        (Look(0.1, 0.09, 0), False, 0),
        (Look(0.1, 0.07, 0), False, 0.035),  # 20 ms were lost, after the 15 that were buffered
    ],
)
def test_a_stall_is_told_from_the_clocks(look, catches_up, seconds):
    assert stall(Look(0, 0, 0), look, 0.1, 0.01, catches_up) == pytest.approx(seconds, abs=1e-6)
