"""Game time is a whole number of ticks, so every front end and frame rate gives the same game."""

import math

TICK = 0.002
SLACK = 1e-6  # seconds of float error, in comparing times


def ticks(seconds: float) -> int:
    """The first tick at or after `seconds`, forgiving float error."""
    return math.ceil(seconds / TICK - 1e-6)


def seconds(count: int) -> float:
    return count / round(1 / TICK)


class Clock:
    """One script's own time, which stands still while another covers it."""

    ticks = 0
