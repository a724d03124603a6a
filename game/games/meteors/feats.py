"""Blind Flight's achievements. Their lines in meteors.toml name these numbers."""

from game.core.base.clock import SLACK
from game.core.kit.attempt import Attempt
from game.games.meteors.rules import Event, Flight, Happening
from game.games.meteors.save import Record

NERVE = 0.25  # seconds before impact
UNAIDED, UNSCRATCHED = 25, 50  # deflections
THROUGH = 2  # meteors in one boost
STREAK = 10  # perfect strikes on the voyage


def award(attempt: Attempt[Record], flight: Flight, event: Event) -> None:
    """For how a meteor has just ended."""
    if attempt.void or not event.meteor:
        return
    deflected = event.kind is Happening.DEFLECTED and event.meteor.counts
    earned = {
        "nerve": deflected
        and not event.meteor.harmless
        and event.meteor.arrives - flight.now <= NERVE + SLACK,
        "through": flight.boosted_through >= THROUGH,
        "ears": flight.dodged >= UNAIDED and "callouts" not in attempt.key.aids,
        "unscratched": flight.dodged >= UNSCRATCHED and flight.lives == flight.tuning.lives,
    }
    for name in filter(earned.get, earned):
        attempt.stage.award(f"meteors.{name}")
