"""Game time is a whole number of ticks, so every front end and frame rate gives the same game."""

import math

TICK = 0.002


def ticks(seconds: float) -> int:
    """The first tick at or after `seconds`, forgiving float error."""
    return math.ceil(seconds / TICK - 1e-6)


def seconds(count: int) -> float:
    return count / round(1 / TICK)
