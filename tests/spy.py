"""`python -m tests.spy ARGUMENTS`: the real game, which also writes down its inputs, cues and stalls."""

import json
import os
import sys
from pathlib import Path
from time import perf_counter

from game import __main__, launch
from game.desktop.devices import Devices

STALL = 0.008  # seconds; shorter ones are not written down
make_director, wait = launch.director, Devices.wait
woken = None


def note(kind, what):
    log.write(json.dumps([perf_counter(), kind, what]) + "\n")


def timed_wait(devices, seconds):
    """A stall is a time in which no key could be answered: the work between two waits, and oversleeping."""
    global woken
    began = perf_counter()
    wait(devices, seconds)
    now = perf_counter()
    if woken and (stall := now - woken - min(seconds, now - began)) > STALL:
        note("stall", stall)
    woken = now


def director(session, emit, **wiring):
    def overheard(cue):
        emit(cue)
        note(type(cue).__name__.lower(), getattr(cue, "id", None))

    def advance(ticks):
        nonlocal state
        type(made).advance(made, ticks)
        if made.stack and state != (state := f"{made.game.game} {made.top.phase}"):
            note("state", state)

    made, state = make_director(session, overheard, **wiring), None
    made.record, made.advance = lambda tick, command: note("input", command), advance
    return made


if __name__ == "__main__":
    with Path(os.environ["SPY_LOG"]).open("w", buffering=1) as log:
        launch.director, Devices.wait = director, timed_wait
        sys.exit(__main__.main())
