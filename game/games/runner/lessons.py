"""Practice in which nothing can be lost: waiting for the mark, and steering for treasure."""

from collections.abc import Awaitable, Callable

from game.core import clock
from game.core.actions import Action, Input
from game.core.phrases import Speech, duration, line
from game.core.scene import SKIP
from game.core.stage import Wait
from game.games.runner import cues
from game.games.runner.river import River, Skipped
from game.games.runner.rules import OBSTACLES, TREASURES, Kind, Outcome, Run, Thing

PAUSE = 0.5  # seconds between a sound and the words after it


async def moves(river: River) -> None:
    await _give(river, _moves)
    river.save.taught, river.save.lanes_taught = True, False  # asking for the lesson brings back both
    river.stage.save(river.save)  # before any more is said, as the player may leave during it
    closing = line("runner.lesson.closing", time=duration(river.run.tuning.duration))
    await river.stage.tell(closing, until={SKIP})


async def lanes(river: River) -> None:
    await _give(river, _lanes)
    river.shown, river.save.lanes_taught = None, True
    river.stage.save(river.save)


async def _give(river: River, lesson: Callable[[River], Awaitable[None]]) -> None:
    _begin(river)
    try:
        await lesson(river)
    except Skipped:
        _begin(river)  # which clears the stream


async def _moves(river: River) -> None:
    stage = river.stage
    await _tell(river, *(f"runner.lesson.{name}" for name in ("welcome", "skip", "opening", "mark")))
    await _play(river, stage.sound("runner.now"), PAUSE)
    if stage.settings["view"] == "3d":
        await _tell(river, "runner.lesson.ring")
    for kind in OBSTACLES:
        await _tell(river, f"runner.lesson.{kind}")
        await _practise(river, kind)
    await _tell(river, "runner.lesson.mixed")
    for kind in stage.cosmetic.sample(OBSTACLES, 2):
        await _practise(river, kind)


async def _lanes(river: River) -> None:
    stage, stream = river.stage, river.run.tuning.stream
    river.lanes = True
    await _tell(river, "runner.stream.lanes", "runner.stream.pickups", "runner.stream.pitch")
    for _ in range(river.run.tuning.lesson.tries):
        lane = 0 if river.run.lane else stage.cosmetic.choice((-1, 1))
        if await _meet(river, Kind.DROP, lane) is Outcome.COLLECTED:
            await _tell(river, stage.vary("runner.lesson.good"))
            break
        await _tell(river, "runner.stream.pickups")
    worth = {Kind.DROP: {"n": stream.drop}, Kind.STAR: {"n": stream.star}}
    for kind in TREASURES:
        river.shown = kind
        await _play(river, stage.sound(*cues.approach(kind, cues.SAMPLE_SECONDS)), 2 * PAUSE)
        await _tell(river, line(f"runner.stream.{kind}", **worth.get(kind, {})))
    river.shown = None
    await _tell(river, "runner.stream.wide")


def _begin(river: River) -> None:
    river.stage.narrator.hush()
    river.phase, river.stage.music = "tutorial", None
    river.begin(Run(river.run.tuning, river.stage.cosmetic, "lesson"))


def _skips(river: River) -> set[Input]:
    return {SKIP} if river.lanes else {SKIP, Action.RIGHT}


async def _tell(river: River, *speech: Speech) -> None:
    if await river.stage.tell(*speech, until=_skips(river)):
        raise Skipped


async def _play(river: River, handle: int, seconds: float) -> None:
    """Give a sound some time to itself."""
    given = await river.stage.linger(seconds, _skips(river))
    river.stage.stop(handle)
    if given in _skips(river):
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
    # Deaf, as a late press must not skip what is said about it.
    if await Wait({SKIP}, river.stage.narrator.now + clock.ticks(PAUSE), busy=True, deaf=True):
        raise Skipped
    return events[0].outcome
