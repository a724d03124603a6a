"""The endless flight: each leg has more kinds in it, and a quicker beat, than the last."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, cycle
from random import Random

from game.core.content.phrases import Speech, line
from game.core.kit.attempt import Attempt
from game.core.script.scene import Summary
from game.games.meteors.save import Record
from game.games.meteors.tuning import Tuning, Voyage
from game.games.meteors.voyage.kinds import TARGETS, THINGS
from game.games.meteors.voyage.level import Leg
from game.games.meteors.voyage.scene import REGIONS, Restart, Scene
from game.games.meteors.voyage.ship import Ship

ENDLESS = "endless"
RUNS = [name for name in THINGS if name != "shard"]
QUARRY = [name for name, kind in TARGETS.items() if not (kind.boss or kind.friend)]
BOSSES = [name for name, kind in TARGETS.items() if kind.boss]
ROUND = 6  # legs, of which the third is a hunt and the last a boss


async def fly(
    attempt: Attempt[Record], tuning: Tuning, fitted: Sequence[str]
) -> tuple[list[Speech], Summary] | None:
    """Returns how it ended, or None to start again."""
    stage, began = attempt.stage, attempt.stage.now
    ship = Ship(tuning, tuning.lives, fitted, tuning.voyage.first_beat, stage.now)
    stage.scene = scene = Scene(stage, ship, "meteors.mode.endless", lambda: {"mode": ENDLESS})
    try:
        scene.enter(0)
        await scene.tell(*attempt.caveat, scene.crew("voyage.crew.endless"))
        for scene.leg, (beat, leg) in enumerate(_legs(tuning.voyage, attempt.random)):
            scene.enter(scene.leg // ROUND % len(REGIONS))
            await scene.fly(leg, beat, attempt.random)
            if not ship.hull:
                break
            await scene.end_leg()
    except Restart:
        scene.break_off()
        return None
    finally:  # a flight that is left half way counts too
        if scene.pauses > tuning.pauses:
            attempt.void = attempt.void or "meteors.flight.paused"
        attempt.follow_speed(scene.slowest)
        attempt.enter(Record(ship.struck, round(stage.now - began, 3)))
    reached = line("meteors.voyage.endless", leg=scene.leg + 1, n=ship.struck)
    return [await scene.wreck(), reached], Summary(score=ship.struck)


def _legs(numbers: Voyage, random: Random) -> Iterator[tuple[float, Leg]]:
    """Each with its beat."""
    bosses = cycle(random.sample(BOSSES, len(BOSSES)))
    for number in count(1):
        beat, lap = numbers.first_beat * numbers.quickening ** (number - 1), number // ROUND
        if number % ROUND == 0:
            yield (
                beat,
                Leg(targets={next(bosses): 4}, fury=min(lap, 2), fuse=24, things={"rock": 1}, every=10),
            )
        elif number % ROUND == ROUND // 2:
            yield beat, Leg(targets=Counter(random.choices(QUARRY, k=5)), friends=min(lap, 2))
        else:
            kinds = random.sample(RUNS, min(len(RUNS), 2 + number))
            yield beat, Leg(things=Counter(random.choices(kinds, k=10)), every=max(3, 6 - lap))
