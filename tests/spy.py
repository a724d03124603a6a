"""`python -m tests.spy ARGUMENTS`: the real game, which also writes down its inputs, cues and stalls."""

import json
import os
import sys
from pathlib import Path
from time import perf_counter

from game import __main__, launch

STALL = 0.008  # seconds; shorter waits between ticks are not written down
make_director = launch.director


def note(kind, what):
    log.write(json.dumps([perf_counter(), kind, what]) + "\n")


def director(session, emit):
    def overheard(cue):
        emit(cue)
        note(type(cue).__name__.lower(), getattr(cue, "id", None))

    def advance(ticks):
        nonlocal last, state
        if last and perf_counter() - last > STALL:
            note("stall", perf_counter() - last)
        last = perf_counter()
        type(made).advance(made, ticks)
        if made.stack and state != (state := f"{made.game.game} {made.top.scene.phase}"):
            note("state", state)

    made, last, state = make_director(session, overheard), None, None
    made.record, made.advance = lambda tick, command: note("input", command), advance
    return made


if __name__ == "__main__":
    with Path(os.environ["SPY_LOG"]).open("w", buffering=1) as log:
        launch.director = director
        sys.exit(__main__.main())
