"""Saying what went wrong."""

from collections.abc import Sequence

from game.core.content.phrases import Speech, line
from game.games.runner.timing import Fault, Miss

JUST = 1.4  # steps from the beat, within which a miss was a near one
TOLD = 3  # misses, at a result


def shout(miss: Miss) -> Speech:
    near = miss.by is not None and abs(miss.by) <= JUST * miss.thing.step
    return f"runner.miss.{'just_' * near}{miss.fault}"


def reason(miss: Miss, rate: float) -> Speech:
    """`rate` is the run's seconds in one of the player's."""
    if miss.by is not None:
        return line(f"runner.why.{miss.fault}", n=10 * round(100 * abs(miss.by) / rate))
    return "runner.why.still" if miss.fault is Fault.LATE else f"runner.why.{miss.fault}"


def reasons(misses: Sequence[Miss], rate: float) -> list[Speech]:
    """A sentence on the last few, with no reason given twice."""
    last = [reason(miss, rate) for miss in misses[-TOLD:]]
    distinct = [each for index, each in enumerate(last) if each not in last[:index]]
    return [line("runner.why.all", misses=distinct)] if distinct else []
