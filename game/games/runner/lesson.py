"""Practice in which nothing can be lost: waiting for the mark, and steering for treasure."""

from game.core.base.actions import Action
from game.core.content.phrases import Speech, duration, line
from game.core.kit.lessons import HOW_TO_SKIP, lesson
from game.core.script.waits import WaitKind
from game.games.runner import sounds
from game.games.runner.rules import OBSTACLES, TREASURES, Happening, Kind, Run, Thing
from game.games.runner.scene import Scene

PAUSE = 0.5  # seconds between a sound and the words after it


async def moves(scene: Scene, to_win: bool) -> None:
    with lesson(scene.stage):
        _begin(scene)
        await _moves(scene)
    _begin(scene)  # which clears the stream
    if to_win:
        with lesson(scene.stage):
            await _tell(scene, line("runner.lesson.closing", time=duration(scene.run.tuning.duration)))


async def lanes(scene: Scene) -> None:
    with lesson(scene.stage, "lanes"):
        _begin(scene)
        await _lanes(scene)
    scene.shown = None


async def _moves(scene: Scene) -> None:
    stage = scene.stage
    await _tell(scene, "runner.lesson.welcome", HOW_TO_SKIP, "runner.lesson.opening", "runner.lesson.mark")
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
    await _tell(scene, "runner.stream.lanes", HOW_TO_SKIP, "runner.stream.pickups", "runner.stream.pitch")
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
    scene.stage.music = None
    scene.begin(Run(scene.run.tuning, scene.stage.cosmetic, "lesson"))


async def _tell(scene: Scene, *speech: Speech) -> None:
    """A move that is being described can be tried at once."""
    scene.stage.narrate(*speech)
    while isinstance(move := await scene.stage.listen(scene.moves, quiet=True), Action):
        scene.run.advance(scene.time(scene.stage.now))
        scene.act(move)


async def _play(scene: Scene, handle: int, seconds: float) -> None:
    """Give a sound some time to itself."""
    try:
        await scene.stage.linger(seconds)
    finally:
        scene.stage.stop(handle)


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
    run.press = None  # or a move tried during the words might answer it
    run.send(Thing(kind, run.time + seconds, seconds, lane))
    while not (events := await scene.step()):
        pass
    await scene.stage.wait(PAUSE, WaitKind.DEAF)  # a late press must not skip what is said about it
    return events[0].outcome
