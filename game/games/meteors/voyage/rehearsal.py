"""A lesson for the eyes: while something new is named, it is shown coming and being answered."""

import math

from game.core.base.actions import Action
from game.drawing.effects import ease_out, overshoot, progress
from game.drawing.widgets import GOLD, WHITE
from game.games.meteors.voyage.bodies import Point, Sight
from game.games.meteors.voyage.field import (
    APPEARING,
    FAINT,
    IMPACTS,
    PERFECT,
    RADAR,
    TAIL,
    Advice,
    Field,
    Frame,
    blow,
    echo_of,
    on_the_wave,
)
from game.games.meteors.voyage.kinds import TARGETS, THINGS
from game.games.meteors.voyage.ship import Happening

ROUND, ANSWERED, MOMENT = 3.6, 2.8, 0.5  # seconds: in all, until the answer, and for which that is due
TURNS = (0.9, 1.7)  # seconds at which the ship turns
WAYS = {Action.LEFT: 180, Action.RIGHT: 0, Action.UP: 90, Action.DOWN: 270}  # degrees on the screen


def rehearse(field: Field, name: str, since: float, now: float, turn: int) -> Frame:
    """`name` is a kind or an idea, and `turn` the degrees of one press."""
    rounds, seconds = divmod(now - since, ROUND)
    frame = _hunt(name, seconds, turn) if name in TARGETS else _run(field, name, seconds, int(rounds))
    if seconds < ANSWERED:
        return frame
    if frame.advice:
        frame.blows = [blow(PERFECT, now - seconds + ANSWERED, frame.advice.at)]
    elif name in THINGS:
        frame.blows = [blow(IMPACTS[Happening.DOCKED], now - seconds + ANSWERED, frame.sights[0].at)]
    return Frame(frame.heading, blows=frame.blows)


def _run(field: Field, name: str, seconds: float, rounds: int) -> Frame:
    kind = THINGS.get(name, THINGS["rock"])
    side = ((Action.UP, Action.DOWN) if name == "height" else (Action.LEFT, Action.RIGHT))[rounds % 2]

    def place(seconds: float) -> Point:
        part = progress(seconds, 0, ANSWERED)
        angle = math.radians(WAYS[side] + 90 * kind.curves * (1 - ease_out(part)) * (-1 if WAYS[side] else 1))
        far = 1 - 0.85 * part
        return field.out(math.cos(angle), math.sin(angle), far) if kind.strikes else on_the_wave(far)

    due, wait = seconds >= ANSWERED - MOMENT, 1 - progress(seconds, 0, ANSWERED - MOMENT / 2)
    sight = Sight(
        "rock" if kind.echoed else kind.name,
        place(seconds),
        place(seconds - TAIL),
        overshoot(progress(seconds, 0, APPEARING)),
        FAINT if kind.veiled and wait > 0.5 else 1,
        None if kind.friend else wait,
        GOLD if due else WHITE,
    )
    return Frame(
        0,
        [sight, *[echo_of(sight)] * kind.echoed],
        wave=0 if kind.strikes else math.hypot(*sight.at),
        advice=None if kind.friend else Advice(side if kind.strikes else Action.TAP, sight.at, due),
    )


def _hunt(name: str, seconds: float, turn: int) -> Frame:
    friend = TARGETS[name].friend
    heading = 0 if friend else sum(turn * ease_out(progress(seconds, when, 0.2)) for when in TURNS)
    bearing, aimed = math.radians(len(TURNS) * turn - heading), not friend and seconds > TURNS[-1] + 0.2
    at = (RADAR * math.sin(bearing), RADAR * math.cos(bearing))
    sight = Sight(name, at, size=overshoot(progress(seconds, 0, APPEARING)))
    advice = None if friend else Advice(Action.TAP if aimed else Action.RIGHT, at)
    return Frame(heading, [sight], aimed=aimed, advice=advice)
