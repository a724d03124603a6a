"""The boost or the shield: locked, ready, active, then recharging."""

import math
from dataclasses import dataclass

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
