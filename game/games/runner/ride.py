"""A run from its start to its end, in any mode."""

from game.core.base.actions import Resumed
from game.core.content.phrases import Speech
from game.games.runner import feats, lesson
from game.games.runner.rules import Happening, Run
from game.games.runner.scene import Scene


async def ride(scene: Scene, run: Run, *opening: Speech, retaught: bool = False) -> None:
    """It stops for whatever the player has not met yet."""
    stage = scene.stage
    scene.show(run)
    if new := lesson.due(stage, run.reach.meet, retaught):
        await lesson.meet(scene, new)
    scene.begin(run)
    stage.sound("runner.start")
    stage.say(*(opening or ([] if stage.settings["speech.terse"] else [stage.vary("runner.run.go")])))
    try:
        while run.running:
            for event in (events := await scene.step()):
                feats.award(stage, run, event)
            reached = any(event.outcome is Happening.REACHED for event in events)
            if reached and (new := lesson.due(stage, run.reach.meet, retaught)):
                await lesson.meet(scene, new)
                scene.resume(Resumed.PAUSE)
    finally:  # the run may be left half way, and its score is read then
        if scene.run is run:
            run.advance(scene.time(stage.now))
    await scene.rest()
