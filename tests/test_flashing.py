"""Nothing flashes more than three times a second. `python -m tests.bench.picture` looks for longer."""

import numpy as np
import pytest

from tests.eyes import Flashes, watch_flashes
from tests.frenzies import FRENZIES

RATE = 25
BLACK, GREY, WHITE = (0, 0, 0), (127, 127, 127), (255, 255, 255)


@pytest.mark.parametrize(
    ("colours", "hertz", "side", "too_much"),
    [
        ((BLACK, WHITE), 4, 16, True),
        ((BLACK, WHITE), 3, 90, False),
        ((BLACK, WHITE), 10, 14, False),  # under a quarter of a patch
        ((BLACK, (80, 80, 80)), 10, 90, False),  # under a tenth of white
        (((235, 235, 235), WHITE), 10, 90, False),  # both are bright
        ((GREY, (255, 0, 0)), 4, 90, True),  # equally bright, but one is red
    ],
)
def test_the_measure_has_wcags_thresholds(colours, hertz, side, too_much):
    flashes, pixels = Flashes(60), np.zeros((90, 90, 3), np.uint8)
    for frame in range(90):
        pixels[:side, :side] = colours[2 * hertz * frame // 60 % 2]
        flashes.add(pixels)
    assert (flashes.area > Flashes.ALLOWED) == too_much


@pytest.mark.parametrize(
    "name",
    [
        "ace, all hits",
        "voyage, all hits",
        "voyage dithering",
        "fastest run",
        "runner weaving",
        "descent 11",
        "descent 14",
        "cascades",
        "quest pairs",
        "quest rainbow",
        "match3 shuffling",
        "arrows blocked",
        "puzzle undone",
        "fu skipped",
        "runner menu key",
        "menu key over a win",
        "list of modes",
        "in and out of a game",
        "match3 picture key",
    ],
)
def test_the_busiest_play_does_not_flash(play, watch, name):
    watched = []

    def start(game, *changes, **where):
        return play(game, "view='3d'", *changes, **where)

    FRENZIES[name](start, lambda player: watched.append(watch_flashes(watch(player, (320, 180)), RATE)), 2.5)
    assert watched[0].frames >= 2 * RATE and watched[0].area <= Flashes.ALLOWED
