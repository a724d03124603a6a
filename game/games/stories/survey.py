"""Seeded playthroughs. Exact reachability explodes with the counters, so stories are sampled."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random

from game.core.files import BadInput
from game.games.stories.rules import Telling
from game.games.stories.story import Story

PLAYTHROUGHS = 2_000
BUDGET = 400_000  # scenes and beats in all, however long the story


@dataclass
class Survey:
    endings: Counter[str] = field(default_factory=Counter)
    paths: dict[str, list[str]] = field(default_factory=dict)  # the gestures of one way to each ending
    choices: list[int] = field(default_factory=list)  # how many were made in each playthrough
    reached: set[str] = field(default_factory=set)  # line ids
    faults: set[str] = field(default_factory=set)

    def share(self, ending: str) -> float:
        return self.endings[ending] / max(1, self.endings.total())


def survey(story: Story, seed: int = 0) -> Survey:
    found, random, budget = Survey(), Random(seed), BUDGET
    for _ in range(PLAYTHROUGHS):
        telling, path = Telling(story), list[str]()
        try:
            while budget > 0:
                steps = telling.steps()
                budget -= 1 + len(steps)
                found.reached.update(line for line, _ in steps)
                if telling.ending:
                    found.endings[telling.ending] += 1
                    found.paths.setdefault(telling.ending, path)
                    found.choices.append(len(path))
                    break
                if options := list(telling.options):
                    path.append(random.choice(options))
                    found.reached.add(f"{story.id}.{telling.progress.scene}.{path[-1]}")
                    telling.choose(path[-1])
                else:
                    telling.go_on()
        except BadInput as fault:
            found.faults.add(str(fault))
    return found


def unreached(story: Story, found: Survey) -> list[str]:
    """The beats and options that no playthrough met, as `scene.kind`."""
    always = ("title", "intro", "warning", "recap", "confirm", "ending")
    return [
        line.partition(".")[2]
        for line in story.lines
        if line not in found.reached and line.rpartition(".")[2] not in always
    ]
