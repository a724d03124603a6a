"""Practice in which nothing can be lost. Each new thing is heard alone, named, and then tried."""

from collections.abc import Iterable

from game.core.base.actions import Action, Resumed
from game.core.content.phrases import Speech, line
from game.core.kit import lessons
from game.core.kit.lessons import HOW_TO_SKIP, lesson
from game.core.script.stage import Stage
from game.core.script.waits import WaitKind
from game.games.runner import lag, sounds, words
from game.games.runner.course import figure
from game.games.runner.kinds import JUMP, TREASURES, Kind, Place, Thing
from game.games.runner.rules import Run
from game.games.runner.scene import Scene
from game.games.runner.timing import Fault, Miss

PAUSE = 0.4  # seconds between a sound and the words after it
MOVES = (Kind.GROUND, Kind.AIR)
STEERING = ("lanes", *TREASURES)
# The longer lessons, of Classic and of Stream, that teach the same.
COVERED = dict.fromkeys(MOVES, "lesson") | dict.fromkeys(STEERING, "lanes")


async def moves(scene: Scene) -> bool:
    """The first visit's lesson. False if it was not skipped, and fewer than half were cleared."""
    stage = scene.stage
    with lesson(stage) as given:
        run = _begin(scene, lanes=False)
        await _tell(scene, "runner.lesson.welcome", HOW_TO_SKIP)
        for kind in MOVES:
            await _introduce(scene, kind)
        if run.cleared:
            await _tell(scene, "runner.lesson.mixed")
            for kind in stage.cosmetic.sample(MOVES, 2):
                await _practise(scene, kind)
    stage.profile.teach("runner.count")
    _begin(scene, lanes=False)  # which clears the stream
    return given.skipped or run.cleared >= len(run.timing.misses)


async def lanes(scene: Scene, again: bool) -> None:
    """Steering and all the treasure, ahead of Stream."""
    if names := due(scene.stage, STEERING, again):
        with lesson(scene.stage, "lanes"):
            _begin(scene, lanes=True)
            for name in names:
                await _introduce(scene, name)


def due(stage: Stage, names: Iterable[str], again: bool) -> list[str]:
    """Those of these that are to be taught."""

    def new(name: str) -> bool:
        return all(lessons.due(stage, each) for each in (f"met.{name}", COVERED.get(name, f"met.{name}")))

    return [name for name in names if again or new(name)]


async def meet(scene: Scene, names: Iterable[str]) -> None:
    """On a stream of its own, while the run waits."""
    stage, run = scene.stage, scene.run
    for name in names:
        with lesson(stage, f"met.{name}"):
            _begin(scene, run.lanes, run.place)
            await _introduce(scene, name)
        if name == Kind.AIR:  # which comes after the arch, and so completes Classic's lesson
            stage.profile.teach("runner.lesson")
            stage.profile.teach("runner.count")
    stage.narrator.hush()
    scene.show(run)


def _begin(scene: Scene, lanes: bool, place: Place = Place.BROOK) -> Run:
    run = Run(scene.run.tuning, scene.stage.cosmetic, "lesson")
    run.lanes, run.place = lanes, place
    scene.stage.narrator.hush()
    scene.begin(run)
    return run


async def _introduce(scene: Scene, name: str) -> None:
    run, scene.shown = scene.run, name
    if name == "lanes":
        await _steer(scene)
    elif name == "risk":
        await _tell(scene, "descent.meet.risk")
    elif name == "otter":
        await _name(scene, name, line("descent.meet.otter", n=run.tuning.otter.shake))
    elif name == Kind.FORK:
        for way in (Place.FALLS, Place.CAVE):
            await _name(scene, way, f"descent.meet.{way}")
        await _tell(scene, "descent.meet.fork")
    elif name in TREASURES:
        await _name(scene, name, line(f"runner.stream.{name}", n=run.points(Kind(name))))
    elif name in MOVES:
        await _tell(scene, f"runner.lesson.{name}")
        await _practise(scene, Kind(name))
        if name == Kind.GROUND and scene.stage.settings["view"] == "3d":
            await _tell(scene, "runner.lesson.ring")
    else:
        await _name(scene, name, f"descent.meet.{name}")
        await _practise(scene, Kind(name))
    scene.shown = ""


async def _name(scene: Scene, name: str, speech: Speech) -> None:
    stage = scene.stage
    handle = stage.sound(*sounds.sample(name))
    try:
        await stage.linger(sounds.SAMPLE_SECONDS if name not in TREASURES else 1.0)
    finally:
        stage.stop(handle)
    await _tell(scene, speech)


async def _tell(scene: Scene, *speech: Speech) -> None:
    """A move that is being described can be tried at once."""
    scene.stage.narrate(*speech)
    while isinstance(move := await scene.stage.listen(scene.moves, quiet=True), Action):
        scene.run.advance(scene.time(scene.stage.now))
        scene.act(move)


async def _steer(scene: Scene) -> None:
    stage, run = scene.stage, scene.run
    await _tell(scene, "runner.stream.lanes", HOW_TO_SKIP, "runner.stream.pickups", "runner.stream.pitch")
    for tries_left in reversed(range(run.tuning.lesson.tries)):
        seconds, gathered = run.tuning.lesson.approach + run.tuning.stream.lead, run.gathered[Kind.DROP]
        lane = 0 if run.lane else stage.cosmetic.choice((-1, 1))
        await _try(scene, [Thing(Kind.DROP, scene.time(stage.now) + seconds, seconds, lane)])
        if run.gathered[Kind.DROP] > gathered:
            return await _tell(scene, _praise(scene, False))
        await _tell(scene, "runner.stream.pickups" if tries_left else "runner.lesson.move_on")
    return None


async def _practise(scene: Scene, kind: Kind) -> None:
    stage, run = scene.stage, scene.run
    for tries_left in reversed(range(run.tuning.lesson.tries)):
        step, perfect = run.reach.step, run.timing.perfect
        seconds = run.tuning.lesson.approach + (0 if kind in MOVES else 4 * step)
        things = figure(kind, scene.time(stage.now) + seconds, seconds, step, run.lane, stage.cosmetic)
        if not (miss := await _try(scene, things)):
            return await _tell(scene, _praise(scene, run.timing.perfect > perfect))
        if miss.by is not None:
            await _tell(scene, line("runner.why.one", miss=words.reason(miss, scene.clock.rate)))
        if run.timing.lagging(3):
            await lag.remedy(stage, lag.LATE)
            run.timing.start_afresh()
            scene.resume(Resumed.ASIDE)
        await (_advise(scene, miss) if tries_left else _tell(scene, "runner.lesson.move_on"))
    return None


def _praise(scene: Scene, on_the_beat: bool) -> Speech:
    return f"runner.lesson.good{3 if on_the_beat else scene.stage.cosmetic.choice((1, 2))}"


async def _advise(scene: Scene, miss: Miss) -> None:
    stage, thing = scene.stage, miss.thing
    if thing.kind not in MOVES:
        return await _tell(
            scene, f"runner.glossary.{thing.kind}" if miss.by else f"descent.meet.{thing.kind}"
        )
    if miss.fault is Fault.WRONG:
        return await _tell(scene, "runner.lesson.wrong")
    await _tell(scene, "runner.lesson.late" if miss.by is None else "runner.lesson.listen")
    for sound in ("count", "count", "now"):
        stage.sound(f"runner.{sound}")
        await stage.wait(thing.step / scene.clock.rate, WaitKind.DEAF)
    stage.sound("runner.jump" if thing.move is JUMP else "runner.slide")
    stage.sound("runner.perfect")
    return await stage.wait(2 * PAUSE, WaitKind.DEAF)


async def _try(scene: Scene, things: list[Thing]) -> Miss | None:
    run = scene.run
    misses, scene.shown = len(run.timing.misses), ""
    run.advance(scene.time(scene.stage.now))
    run.press = run.lean = None  # or a move tried during the words might answer it
    run.send(*things)
    while run.things:
        await scene.step()
    miss = run.timing.misses[-1] if run.timing.misses[misses:] else None
    while miss and run.time < miss.settled:
        await scene.step(miss.settled)
    await scene.stage.wait(PAUSE, WaitKind.DEAF)  # a late press must not skip what is said about it
    return miss
