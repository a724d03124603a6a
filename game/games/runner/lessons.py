"""Practice in which nothing can be lost: waiting for the mark, and steering for treasure."""

from game.core.actions import Action
from game.core.phrases import Speech, duration, line
from game.games.runner import cues
from game.games.runner.river import River
from game.games.runner.rules import OBSTACLES, TREASURES, Kind, Outcome, Run, Thing

PAUSE = 0.5  # seconds between a sound and the words after it


class Skipped(Exception):
    pass


async def moves(river: River) -> None:
    stage = river.stage
    _begin(river)
    try:
        await _tell(river, "runner.lesson.opening", "runner.lesson.skip", "runner.lesson.mark")
        stage.sound("runner.now")
        await stage.linger(PAUSE)
        if stage.settings["view"] == "3d":
            await _tell(river, "runner.lesson.ring")
        for kind in OBSTACLES:
            await _tell(river, f"runner.lesson.{kind}")
            await _practise(river, kind)
        await _tell(river, "runner.lesson.mixed")
        for kind in stage.cosmetic.sample(OBSTACLES, 2):
            await _practise(river, kind)
    except Skipped:
        pass
    await stage.tell(line("runner.lesson.closing", time=duration(river.run.tuning.duration)))


async def lanes(river: River) -> None:
    stage, stream = river.stage, river.run.tuning.stream
    _begin(river)
    river.lanes = True
    await stage.tell("runner.stream.lanes", "runner.stream.pickups", "runner.stream.pitch")
    for _ in range(river.run.tuning.lesson.tries):
        lane = 0 if river.run.lane else stage.cosmetic.choice((-1, 1))
        if await _meet(river, Kind.DROP, lane) is Outcome.COLLECTED:
            await stage.tell(stage.vary("runner.lesson.good"))
            break
        await stage.tell("runner.stream.pickups")
    worth = {Kind.DROP: {"n": stream.drop}, Kind.STAR: {"n": stream.star}}
    for kind in TREASURES:
        river.shown = kind
        handle = stage.sound(*cues.approach(kind, cues.SAMPLE_SECONDS))
        await stage.linger(2 * PAUSE)
        stage.stop(handle)
        await stage.tell(line(f"runner.stream.{kind}", **worth.get(kind, {})))
    river.shown = None
    await stage.tell("runner.stream.wide")


def _begin(river: River) -> None:
    river.phase, river.stage.music = "tutorial", None
    river.begin(Run(river.run.tuning, river.stage.cosmetic, "lesson"))


async def _tell(river: River, *speech: Speech) -> None:
    if await river.stage.tell(*speech, until={Action.RIGHT}):
        raise Skipped


async def _practise(river: River, kind: Kind) -> None:
    for tries_left in reversed(range(river.run.tuning.lesson.tries)):
        outcome = await _meet(river, kind)
        if outcome is Outcome.CLEARED:
            return await _tell(river, river.stage.vary("runner.lesson.good"))
        await _tell(river, f"runner.lesson.{outcome if tries_left else 'move_on'}")
    return None


async def _meet(river: River, kind: Kind, lane: int = 0) -> Outcome:
    run, seconds = river.run, river.run.tuning.lesson.approach
    run.advance(river.time(river.stage.now))
    seconds += run.tuning.stream.lead if kind in TREASURES else 0
    run.send(Thing(kind, run.time + seconds, seconds, lane))
    while not (events := await river.step()):
        pass
    await river.stage.wait(PAUSE, deaf=True)  # a late press must not skip what is said about it
    return events[0].outcome
