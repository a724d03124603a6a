"""Practice in which nothing can be lost: waiting for the mark, and steering for treasure."""

from collections.abc import Awaitable, Callable

from game.core.base import clock
from game.core.base.actions import Action, Input
from game.core.content.phrases import Speech, duration, line
from game.core.script.scene import SKIP
from game.core.script.stage import Wait
from game.games.runner import sounds
from game.games.runner.rules import OBSTACLES, TREASURES, Happening, Kind, Run, Thing
from game.games.runner.scene import Scene, Skipped

PAUSE = 0.5  # seconds between a sound and the words after it


async def moves(scene: Scene) -> None:
    await _give(scene, _moves)
    scene.save.taught, scene.save.lanes_taught = True, False  # asking for the lesson brings back both
    scene.stage.save(scene.save)  # before any more is said, as the player may leave during it
    closing = line("runner.lesson.closing", time=duration(scene.run.tuning.duration))
    await scene.stage.tell(closing, until={SKIP})


async def lanes(scene: Scene) -> None:
    await _give(scene, _lanes)
    scene.shown, scene.save.lanes_taught = None, True
    scene.stage.save(scene.save)


async def _give(scene: Scene, lesson: Callable[[Scene], Awaitable[None]]) -> None:
    _begin(scene)
    try:
        await lesson(scene)
    except Skipped:
        _begin(scene)  # which clears the stream


async def _moves(scene: Scene) -> None:
    stage = scene.stage
    await _tell(scene, *(f"runner.lesson.{name}" for name in ("welcome", "skip", "opening", "mark")))
    await _play(scene, stage.sound("runner.now"), PAUSE)
    if stage.settings["view"] == "3d":
        await _tell(scene, "runner.lesson.ring")
    for kind in OBSTACLES:
        await _tell(scene, f"runner.lesson.{kind}")
        await _practise(scene, kind)
    await _tell(scene, "runner.lesson.mixed")
    for kind in stage.cosmetic.sample(OBSTACLES, 2):
        await _practise(scene, kind)


async def _lanes(scene: Scene) -> None:
    stage, stream = scene.stage, scene.run.tuning.stream
    scene.lanes = True
    await _tell(scene, "runner.stream.lanes", "runner.stream.pickups", "runner.stream.pitch")
    for _ in range(scene.run.tuning.lesson.tries):
        lane = 0 if scene.run.lane else stage.cosmetic.choice((-1, 1))
        if await _meet(scene, Kind.DROP, lane) is Happening.COLLECTED:
            await _tell(scene, stage.vary("runner.lesson.good"))
            break
        await _tell(scene, "runner.stream.pickups")
    worth = {Kind.DROP: {"n": stream.drop}, Kind.STAR: {"n": stream.star}}
    for kind in TREASURES:
        scene.shown = kind
        await _play(scene, stage.sound(*sounds.approach(kind, sounds.SAMPLE_SECONDS)), 2 * PAUSE)
        await _tell(scene, line(f"runner.stream.{kind}", **worth.get(kind, {})))
    scene.shown = None
    await _tell(scene, "runner.stream.wide")


def _begin(scene: Scene) -> None:
    scene.stage.narrator.hush()
    scene.phase, scene.stage.music = "tutorial", None
    scene.begin(Run(scene.run.tuning, scene.stage.cosmetic, "lesson"))


def _skips(scene: Scene) -> set[Input]:
    return {SKIP} if scene.lanes else {SKIP, Action.RIGHT}


async def _tell(scene: Scene, *speech: Speech) -> None:
    if await scene.stage.tell(*speech, until=_skips(scene)):
        raise Skipped


async def _play(scene: Scene, handle: int, seconds: float) -> None:
    """Give a sound some time to itself."""
    given = await scene.stage.linger(seconds, _skips(scene))
    scene.stage.stop(handle)
    if given in _skips(scene):
        raise Skipped


async def _practise(scene: Scene, kind: Kind) -> None:
    for tries_left in reversed(range(scene.run.tuning.lesson.tries)):
        outcome = await _meet(scene, kind)
        if outcome is Happening.CLEARED:
            return await _tell(scene, scene.stage.vary("runner.lesson.good"))
        await _tell(scene, f"runner.lesson.{outcome if tries_left else 'move_on'}")
    return None


async def _meet(scene: Scene, kind: Kind, lane: int = 0) -> Happening:
    run, seconds = scene.run, scene.run.tuning.lesson.approach
    run.advance(scene.time(scene.stage.now))
    seconds += run.tuning.stream.lead if kind in TREASURES else 0
    run.send(Thing(kind, run.time + seconds, seconds, lane))
    while not (events := await scene.step()):
        pass
    # Deaf, as a late press must not skip what is said about it.
    if await Wait({SKIP}, scene.stage.narrator.now + clock.ticks(PAUSE), busy=True, deaf=True):
        raise Skipped
    return events[0].outcome
