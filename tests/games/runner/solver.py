"""Shows that a course can be passed, by passing it under the real rules and within human limits.

It takes things in order, and does nothing about one until it has been heard for a moment. So it never looks
ahead, and it is lured by every treasure: a course that it passes has no trap.
"""

from random import Random

from game import assets
from game.core.base.files import read_toml
from game.games.runner.descent import LEVELS
from game.games.runner.kinds import IN_LANES, JUMP, LANES, TOWARDS, TREASURES, Place
from game.games.runner.level import Level
from game.games.runner.rules import Run
from game.games.runner.tuning import Tuning

TUNING = read_toml(assets.CONFIG / "games" / "runner.toml", Tuning)
STAGES = {number: LEVELS.read(number, Level) for number in LEVELS.numbers}
REACTION, FINGER = 0.35, 0.2  # seconds: the expert model's, and the least between two presses
SIDES = {move: side for side, move in TOWARDS.items()}


def started(mode="classic", seed=0, stage=0):
    run = Run(TUNING, Random(seed), mode, STAGES.get(stage))
    run.start()
    return run


def solve(run, way=Place.FALLS, seconds=600):
    """Yields each thing as it passes. What could not be done in time shows as a miss."""
    free = 0.0  # when the finger is
    while run.running and run.things and run.time < seconds:
        thing = run.things[0]
        heard = thing.settles if thing.kind in IN_LANES else thing.arrives - run.lead(thing)
        time = max(free, run.time, heard + REACTION)
        if thing.move:
            run.advance(time := max(time, thing.beat))
            run.steer(
                SIDES[thing.move]
            ) if thing.move in SIDES else run.jump() if thing.move is JUMP else run.slide()
            free = time + FINGER
        while (goal := _lane_for(thing, run.lane, way)) != run.lane and time < thing.arrives:
            run.advance(time)
            run.steer(1 if goal > run.lane else -1)
            free = time = time + FINGER
        run.advance(thing.arrives)
        yield thing
    if run.finish < seconds:
        run.advance(run.finish)


def _lane_for(thing, lane, way):
    if thing.kind in TREASURES:
        return thing.lane
    good = [each for each in LANES if (thing.way(each) == way if thing.ways else not thing.blocks(each))]
    return min(good, key=lambda each: abs(each - lane))


def solved(mode, seed, stage=0, way=Place.FALLS, seconds=600):
    run = started(mode, seed, stage)
    for _ in solve(run, way, seconds):
        pass
    return run


def ways(stage):
    return (Place.FALLS, Place.CAVE) if any(leg.fork for leg in STAGES[stage].legs) else (Place.FALLS,)
