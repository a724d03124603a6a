"""The drill of the first entry, and the boost and shield lessons of the first run."""

from game.core.actions import DIRECTIONS, Action
from game.core.phrases import duration, line
from game.core.scene import SKIP, Offer
from game.games.meteors.charge import Charge
from game.games.meteors.cockpit import Cockpit
from game.games.meteors.rules import Kind


class Skipped(Exception):
    """By down during the drill's narration, or from the pause menu."""


async def drill(cockpit: Cockpit) -> None:
    stage = cockpit.stage
    cockpit.phase = "tutorial"
    controls = [] if cockpit.save.drilled else ["meteors.drill.speech"]
    try:
        await _narrate(
            cockpit, "meteors.drill.opening", "meteors.drill.towards", *controls, "meteors.drill.skip"
        )
        for direction in DIRECTIONS:
            await _step(cockpit, direction)
        await _narrate(cockpit, "meteors.drill.lockout", "meteors.drill.closing")
        farewell = []
    except Skipped:
        cockpit.clear_sky()
        farewell = ["meteors.drill.skipped"]
    stage.offer, cockpit.save.drilled = Offer(), True
    stage.save(cockpit.save)  # before any more is said, as the player may leave during it
    await stage.tell(*farewell, until={SKIP})


async def _narrate(cockpit: Cockpit, *lines: str, teaching: Action | None = None) -> None:
    skips = {} if teaching is Action.DOWN else {Action.DOWN: "meteors.hint.skip"}
    cockpit.stage.offer = Offer(hints=skips)
    if await cockpit.stage.tell(*lines, until={*skips, SKIP}):
        raise Skipped


async def _step(cockpit: Cockpit, direction: Action) -> None:
    stage, speech = cockpit.stage, f"meteors.teach.{direction}"
    for _ in range(cockpit.tuning.lesson.tries):
        await _narrate(cockpit, speech, teaching=direction)
        if await _one_meteor(cockpit, direction):
            # Still this step's narration: a second press of down must not skip the drill.
            return await _narrate(cockpit, stage.vary("meteors.drill.good"), teaching=direction)
        speech = f"meteors.reteach.{direction}"
    return await _narrate(cockpit, "meteors.drill.move_on", teaching=direction)


async def _one_meteor(cockpit: Cockpit, direction: Action) -> bool:
    stage, flight = cockpit.stage, cockpit.flight
    stage.offer = Offer(hints={direction: "meteors.hint.deflect"})
    cockpit.advance()
    cockpit.follow_settings()
    flight.jammed_until = flight.now
    seconds = cockpit.tuning.lesson.meteor / flight.pacing.speed
    cockpit.sound(flight.launch(str(direction), seconds, harmless=True, counts=False))
    while flight.meteors:
        swipe = await stage.input({*DIRECTIONS, SKIP}, flight.due - stage.now)
        if swipe == SKIP:
            raise Skipped
        cockpit.advance()
        if swipe and flight.meteors:
            events = cockpit.sound(flight.swipe(str(swipe)))
            cockpit.clear_sky()
            return events[0].kind is Kind.DEFLECTED
    return False


async def teach(cockpit: Cockpit, charge: Charge) -> None:
    stage, flight = cockpit.stage, cockpit.flight
    name, gesture = ("boost", Action.TAP) if charge is flight.boost else ("shield", Action.DOUBLE)
    cockpit.phase = "tutorial"
    flight.hold()
    charge.locked = False
    stage.sound(f"meteors.{name}_ready")
    stage.offer = Offer(hints={gesture: f"meteors.hint.{name}"})
    if not (given := await stage.tell(f"meteors.{name}.lesson", until={gesture, SKIP})):
        stage.say(f"meteors.{name}.try")  # not narration: a tap now must boost, and not skip the invitation
        given = await stage.tell(until={gesture, SKIP})
    given = given or await stage.input({gesture, SKIP}, cockpit.tuning.lesson.patience)
    if tried := given is gesture:
        cockpit.advance()
        cockpit.use(gesture)
    stage.offer = Offer()
    recharge = duration(charge.numbers.recharge)
    closing = line(f"meteors.{name}.taught", time=recharge) if tried else "meteors.flight.later"
    await stage.tell(closing, until={SKIP})
    cockpit.advance()
    cockpit.follow_settings()
    flight.go_on()
    cockpit.phase = "play"
