"""Seeded playthroughs. Exact reachability explodes with the counters, so stories are sampled."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random

from game.core.base.faults import BadInput, Message, message
from game.storybook.rules import StoryState
from game.storybook.story import Conditional, Scene, Story, branches, place

PLAYTHROUGHS = 2_000
BUDGET = 1_500_000  # beats, branches and conditions looked at in all, however long the story
STEP = 10  # what any step costs besides


@dataclass
class Survey:
    endings: Counter[str] = field(default_factory=Counter)
    paths: dict[str, list[str]] = field(default_factory=dict)  # the gestures of one way to each ending
    choices: list[int] = field(default_factory=list)  # how many were made in each playthrough
    reached: set[str] = field(default_factory=set)  # line ids
    faults: set[Message] = field(default_factory=set)

    def share(self, ending: str) -> float:
        return self.endings[ending] / max(1, self.endings.total())


def survey(story: Story, seed: int = 0) -> Survey:
    found, random, budget = Survey(), Random(seed), BUDGET
    costs = {name: _cost(scene) for name, scene in story.scenes.items()}
    to_end = sum(_size(part) for ending in story.endings.values() for part in (ending, *ending.beats))
    for _ in range(PLAYTHROUGHS):
        telling, path, start = StoryState(story), list[str](), budget
        try:
            while budget > 0:
                steps = telling.steps()
                budget -= STEP + (to_end if telling.ending else costs[telling.progress.scene])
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
            else:
                # One walk that took most of the budget, and far longer than the story is, was trapped.
                if len(path) > 10 * len(story.scenes) and start > BUDGET / 2:
                    cause = Message(
                        f"no ending after {len(path):,} random choices",
                        f"随机选了 {len(path)} 次，还是没有结局",
                    )
                    found.faults.add(message(place("scene", telling.progress.scene), cause))
                break
        except BadInput as fault:
            found.faults.add(fault.message)
    return found


def _cost(scene: Scene) -> int:
    """The most work that one step in this scene can take, whichever of its conditions hold."""
    cost = sum(_size(option) + len(option.add) for option in scene.options.values())
    for holder in scene.holders:
        cost += sum(map(_size, (*holder.beats, *branches(holder))))
    return cost


def _size(part: Conditional) -> int:
    return 1 + len(part.needs) + len(part.unless)


def unreached(story: Story, found: Survey) -> list[str]:
    """The beats and options that no playthrough met, as `scene.kind`."""
    always = ("title", "intro", "warning", "recap", "confirm", "ending")
    return [
        ".".join(story.locate(line))
        for line in story.lines
        if line not in found.reached and line.rpartition(".")[2] not in always
    ]
