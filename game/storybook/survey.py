"""Seeded playthroughs. Exact reachability explodes with the counters, so stories are sampled."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from game.core.base.faults import BadInput, Message, message
from game.storybook.rules import StoryState
from game.storybook.story import HEADINGS, Conditional, Scene, Story, branches, place

PLAYTHROUGHS = 2_000
BUDGET = 1_500_000  # beats, branches and conditions looked at in all, however long the story
STEP = 10  # what any step costs besides
LONGEST_GUESS = 100  # seconds that a stopwatch is taken to show, at most


class Move(NamedTuple):
    scene: str
    gesture: str
    seconds: int = 0  # waited first, where a stopwatch runs


Prefer = Callable[[str, Sequence[str]], Sequence[str]]  # of a scene's gestures, those to pick from


@dataclass
class Playthrough:
    moves: list[Move] = field(default_factory=list)
    heard: list[str] = field(default_factory=list)  # line ids, with the options that were read out
    after: list[int] = field(default_factory=list)  # where in `heard` the scene after each move begins
    ending: str = ""


class Spent(Exception):
    """The budget ran out, in this playthrough."""

    def __init__(self, play: Playthrough) -> None:
        self.play = play


class Walker:
    """Plays a story at random, for as long as its budget lasts."""

    def __init__(self, story: Story, seed: int = 0) -> None:
        self.story, self.budget, self._random = story, BUDGET, Random(seed)
        self._costs = {name: _cost(scene) for name, scene in story.scenes.items()}
        self._to_end = sum(_size(part) for end in story.endings.values() for part in (end, *end.beats))

    def play(self, prefer: Prefer = lambda *_: (), seconds: int | None = None) -> Playthrough:
        story, state, play = self.story, StoryState(self.story), Playthrough()
        while self.budget > 0:
            scene = state.progress.scene
            self.budget -= STEP + (self._to_end if state.ending else self._costs[scene])
            play.heard += (line for line, _ in (*state.steps(), *state.question()) if line)
            if state.ending:
                play.ending = state.ending
                return play
            if options := list(state.options):
                play.heard += (f"{story.id}.{scene}.{gesture}" for gesture in options)
                gesture = self._random.choice(prefer(scene, options) or options)
                waited = (seconds or self._random.randint(1, LONGEST_GUESS)) if state.scene.stopwatch else 0
                play.moves.append(Move(scene, gesture, waited))
                state.choose(gesture, waited)
            else:
                play.after += [len(play.heard)] * (len(play.moves) - len(play.after))
                state.go_on()
        raise Spent(play)


@dataclass
class Survey:
    endings: Counter[str] = field(default_factory=Counter)
    paths: dict[str, list[Move]] = field(default_factory=dict)  # one way to each ending
    choices: list[int] = field(default_factory=list)  # how many were made in each playthrough
    wheres: list[int] = field(default_factory=list)  # and how many of them were answered by ear
    by_last: Counter[tuple[str, str, str]] = field(default_factory=Counter)  # scene, gesture and ending
    reached: set[str] = field(default_factory=set)  # line ids
    faults: set[Message] = field(default_factory=set)

    def share(self, ending: str) -> float:
        return self.endings[ending] / max(1, self.endings.total())

    def foretold(self) -> float:
        """How often the ending could be guessed from the last choice alone."""
        best = Counter[tuple[str, str]]()
        for (scene, gesture, _), count in self.by_last.items():
            best[scene, gesture] = max(best[scene, gesture], count)
        return best.total() / max(1, self.by_last.total())


def survey(story: Story, seed: int = 0) -> Survey:
    found, walker = Survey(), Walker(story, seed)
    for _ in range(PLAYTHROUGHS):
        start = walker.budget
        try:
            play = walker.play()
        except BadInput as fault:
            found.faults.add(fault.message)
            continue
        except Spent as spent:
            found.reached.update(spent.play.heard)
            found.faults.update(_trapped(story, spent.play) if start > BUDGET / 2 else ())
            break
        found.reached.update(play.heard)
        found.endings[play.ending] += 1
        found.paths.setdefault(play.ending, play.moves)
        found.choices.append(len(play.moves))
        found.wheres.append(sum(bool(story.scenes[move.scene].where) for move in play.moves))
        found.by_last.update((move.scene, move.gesture, play.ending) for move in play.moves[-1:])
    return found


def _trapped(story: Story, play: Playthrough) -> Iterator[Message]:
    """A walk that took most of the budget was, if it is far longer than the story is."""
    if (count := len(play.moves)) > 10 * len(story.scenes):
        cause = Message(f"no ending after {count:,} random choices", f"随机选了 {count} 次，还是没有结局")
        yield message(place("scene", play.moves[-1].scene), cause)


def _cost(scene: Scene) -> int:
    """The most work that one step in this scene can take, whichever of its conditions hold."""
    cost = sum(_size(option) + len(option.add) for option in scene.options.values())
    for holder in scene.holders:
        cost += sum(map(_size, (*holder.beats, *branches(holder))))
    return cost + sum(map(_size, scene.where))


def _size(part: Conditional) -> int:
    return 1 + len(part.needs) + len(part.unless)


def unreached(story: Story, found: Survey) -> list[str]:
    """The beats and options that no playthrough met, as `scene.kind`."""
    always = (*HEADINGS, "recap", "confirm", "ending", "hint")
    return [
        ".".join(story.locate(line))
        for line in story.lines
        if line not in found.reached and line.rpartition(".")[2] not in always and line not in story.statuses
    ]
