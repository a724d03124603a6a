"""The boost or the shield: locked, ready, active, then recharging."""

import math
from dataclasses import dataclass

from game.core.base.clock import SLACK
from game.games.meteors.tuning import Ability

NEVER = math.inf


@dataclass
class Charge:
    numbers: Ability
    locked: bool
    ends: float = NEVER
    recharged: float = NEVER

    @property
    def active(self) -> bool:
        return self.ends != NEVER

    @property
    def ready(self) -> bool:
        return not self.locked and self.ends == self.recharged == NEVER

    def use(self, now: float) -> None:
        self.ends = now + self.numbers.seconds

    def spend(self, now: float) -> None:
        self.ends, self.recharged = NEVER, now + self.numbers.recharge

    def runs_out(self, now: float) -> bool:
        """Whether it does so just now."""
        if due := self.ends <= now + SLACK:
            self.spend(now)
        return due

    def comes_ready(self, now: float) -> bool:
        if due := self.recharged <= now + SLACK:
            self.recharged = NEVER
        return due
