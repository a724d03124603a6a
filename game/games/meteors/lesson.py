"""The drill of the first entry, and the boost and shield lessons of the first run."""

from game.core.base.actions import DIRECTIONS, Action
from game.core.content.phrases import duration, line
from game.core.script.scene import SKIP, Offer
from game.games.meteors.charge import Charge
from game.games.meteors.rules import Happening
from game.games.meteors.scene import Scene


class Skipped(Exception):
    """By down during the drill's narration, or from the pause menu."""


async def drill(scene: Scene) -> None:
    stage = scene.stage
    scene.phase = "tutorial"
    controls = [] if scene.save.drilled else ["meteors.drill.speech"]
    try:
        await _narrate(
            scene, "meteors.drill.opening", "meteors.drill.towards", *controls, "meteors.drill.skip"
        )
        for direction in DIRECTIONS:
            await _step(scene, direction)
        await _narrate(scene, "meteors.drill.lockout", "meteors.drill.closing")
        farewell = []
    except Skipped:
        scene.clear_sky()
        farewell = ["meteors.drill.skipped"]
    stage.offer, scene.save.drilled = Offer(), True
    stage.save(scene.save)  # before any more is said, as the player may leave during it
    await stage.tell(*farewell, until={SKIP})


async def _narrate(scene: Scene, *lines: str, teaching: Action | None = None) -> None:
    skips = {} if teaching is Action.DOWN else {Action.DOWN: "meteors.hint.skip"}
    scene.stage.offer = Offer(hints=skips)
    if await scene.stage.tell(*lines, until={*skips, SKIP}):
        raise Skipped


async def _step(scene: Scene, direction: Action) -> None:
    stage, speech = scene.stage, f"meteors.teach.{direction}"
    for _ in range(scene.tuning.lesson.tries):
        await _narrate(scene, speech, teaching=direction)
        if await _one_meteor(scene, direction):
            # Still this step's narration: a second press of down must not skip the drill.
            return await _narrate(scene, stage.vary("meteors.drill.good"), teaching=direction)
        speech = f"meteors.reteach.{direction}"
    return await _narrate(scene, "meteors.drill.move_on", teaching=direction)


async def _one_meteor(scene: Scene, direction: Action) -> bool:
    stage, flight = scene.stage, scene.flight
    stage.offer = Offer(hints={direction: "meteors.hint.deflect"})
    scene.advance()
    scene.follow_settings()
    flight.jammed_until = flight.now
    seconds = scene.tuning.lesson.meteor / flight.pacing.speed
    scene.sound(flight.launch(str(direction), seconds, harmless=True, counts=False))
    while flight.meteors:
        swipe = await stage.input({*DIRECTIONS, SKIP}, flight.due - stage.now)
        if swipe == SKIP:
            raise Skipped
        scene.advance()
        if swipe and flight.meteors:
            events = scene.sound(flight.swipe(str(swipe)))
            scene.clear_sky()
            return events[0].kind is Happening.DEFLECTED
    return False


async def teach(scene: Scene, charge: Charge) -> None:
    stage, flight = scene.stage, scene.flight
    name, gesture = ("boost", Action.TAP) if charge is flight.boost else ("shield", Action.DOUBLE)
    scene.phase = "tutorial"
    flight.hold()
    charge.locked = False
    stage.sound(f"meteors.{name}_ready")
    stage.offer = Offer(hints={gesture: f"meteors.hint.{name}"})
    if not (given := await stage.tell(f"meteors.{name}.lesson", until={gesture, SKIP})):
        stage.say(f"meteors.{name}.try")  # not narration: a tap now must boost, and not skip the invitation
        given = await stage.tell(until={gesture, SKIP})
    given = given or await stage.input({gesture, SKIP}, scene.tuning.lesson.patience)
    if tried := given is gesture:
        scene.advance()
        scene.use(gesture)
    stage.offer = Offer()
    recharge = duration(charge.numbers.recharge)
    closing = line(f"meteors.{name}.taught", time=recharge) if tried else "meteors.flight.later"
    await stage.tell(closing, until={SKIP})
    scene.advance()
    scene.follow_settings()
    flight.go_on()
    scene.phase = "play"
