"""The drill of the first visit, and the boost and shield lessons of the first flights."""

from game.core.base.actions import DIRECTIONS, Action
from game.core.content.phrases import duration, line
from game.core.kit.lessons import HOW_TO_SKIP, due, lesson
from game.core.script.scene import Offer
from game.core.script.waits import WaitKind
from game.games.meteors.charge import Charge
from game.games.meteors.rules import Happening
from game.games.meteors.scene import Scene


async def drill(scene: Scene, shielded: bool) -> None:
    stage = scene.stage
    controls = ["meteors.drill.speech"] if due(stage) else []
    with lesson(stage) as given:
        await stage.tell("meteors.drill.opening", "meteors.drill.towards", HOW_TO_SKIP)
        for direction in DIRECTIONS:
            await _step(scene, direction)
        await stage.tell(*controls, "meteors.drill.lockout", *["meteors.drill.closing"] * shielded)
    if given.skipped:
        scene.clear_sky()
    if given.skipped and shielded:
        with lesson(stage):
            await stage.tell("meteors.drill.skipped")


async def _step(scene: Scene, direction: Action) -> None:
    stage, speech, verdict = scene.stage, f"meteors.teach.{direction}", "meteors.drill.move_on"
    stage.offer = Offer(hints={direction: "meteors.hint.deflect"})
    for _ in range(scene.tuning.lesson.tries):
        await stage.tell(speech, until={direction})  # whoever has understood gets the meteor at once
        if await _one_meteor(scene, direction):
            verdict = stage.vary("meteors.drill.good")
            break
        speech = f"meteors.reteach.{direction}"
    stage.offer = Offer()
    await stage.tell(verdict)


async def _one_meteor(scene: Scene, direction: Action) -> bool:
    stage, flight = scene.stage, scene.flight
    scene.advance()
    scene.follow_settings()
    flight.jammed_until = flight.now
    seconds = scene.tuning.lesson.meteor / flight.pacing.speed
    scene.sound(flight.launch(str(direction), seconds, harmless=True, counts=False))
    while flight.meteors:
        swipe = await stage.input(DIRECTIONS, flight.due - stage.now, WaitKind.TIMED)
        scene.advance()
        if swipe and flight.meteors:
            events = scene.sound(flight.swipe(str(swipe)))
            scene.clear_sky()
            return events[0].kind is Happening.DEFLECTED
    return False


async def teach(scene: Scene, charge: Charge) -> None:
    stage, flight, tried = scene.stage, scene.flight, False
    name, gesture = ("boost", Action.TAP) if charge is flight.boost else ("shield", Action.DOUBLE)
    flight.hold()
    charge.locked = False
    stage.sound(f"meteors.{name}_ready")
    with lesson(stage, name):
        stage.offer = Offer(hints={gesture: f"meteors.hint.{name}"})
        if not (tried := await stage.tell(f"meteors.{name}.lesson", until={gesture}) is gesture):
            stage.say(
                invitation := f"meteors.{name}.try"
            )  # not narration: a tap now must boost, and not skip
            patience = stage.session.book.utter(invitation).seconds + scene.tuning.lesson.patience
            tried = await stage.input({gesture}, patience, WaitKind.TIMED) is gesture
    stage.narrator.hush()
    if tried:
        scene.advance()
        scene.use(gesture)
    with lesson(stage, name):
        recharge = duration(charge.numbers.recharge)
        await stage.tell(line(f"meteors.{name}.taught", time=recharge) if tried else "meteors.flight.later")
    scene.advance()
    scene.follow_settings()
    flight.go_on()
