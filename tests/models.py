"""Model players. They are models, and say nothing certain about people."""

from typing import NamedTuple


class Model(NamedTuple):
    reaction: float  # seconds, the median of a lognormal delay
    wrong: float = 0.0  # the share of presses that are the wrong key
    lapses: float = 0.0  # the share that come a second late
    timing: float = 0.0  # seconds of standard error, on a beat that is counted in
    spread: float = 0.3

    def delay(self, chance):
        return self.reaction * chance.lognormvariate(0, self.spread) + self.lapse(chance)

    def lapse(self, chance):
        return float(chance.random() < self.lapses)


MODELS = {
    "novice": Model(0.7, 0.08, 0.04, 0.14),
    "median": Model(0.5, 0.05, 0.02, 0.09),
    "expert": Model(0.35, 0.03, 0.005, 0.05),
}
PERFECT = Model(0.25, spread=0)
