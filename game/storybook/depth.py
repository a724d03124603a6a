"""How much a story's choices count, by seeded playthroughs that differ in chosen ways."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from game.storybook.story import Hint, Story
from game.storybook.survey import Playthrough, Spent, Walker

SAMPLES = 200
WAIT = 30  # seconds on a stopwatch, so that two playthroughs differ only where they are meant to


@dataclass
class Depth:
    choices: set[str] = field(default_factory=set)  # the scenes that offered one
    counting: set[str] = field(default_factory=set)  # those where it changed a later scene or the ending
    deciding: set[str] = field(default_factory=set)  # and of those, where it changed the ending
    fresh: list[float] = field(default_factory=list)  # the share of new text in each second random play
    hinted: dict[str, list[bool]] = field(default_factory=dict)  # whether following a hint led to its ending


def depth(story: Story, seed: int = 0) -> Depth:
    """For a story whose survey found no fault."""
    found, walker = Depth(), Walker(story, seed)
    hints = {name: ending.hint for name, ending in story.endings.items() if ending.hint.means}
    with suppress(Spent):  # a long story has fewer samples
        for _ in range(SAMPLES):
            first = walker.play(seconds=WAIT)
            made = {move.scene: move.gesture for move in first.moves}
            found.fresh.append(_fresh(story, first, walker.play()))
            for name, hint in hints.items():
                found.hinted.setdefault(name, []).append(walker.play(partial(_hinted, hint)).ending == name)
            for index, move in enumerate(first.moves):
                if move.scene not in found.deciding:
                    twin = walker.play(partial(_but_for, move.scene, made), WAIT)
                    found.choices.add(move.scene)
                    found.counting.update([move.scene] if _rest(first, index) != _rest(twin, index) else ())
                    found.deciding.update([move.scene] if first.ending != twin.ending else ())
    return found


def _but_for(changed: str, made: Mapping[str, str], scene: str, options: Sequence[str]) -> Sequence[str]:
    return [gesture for gesture in options if (gesture == made.get(scene)) != (scene == changed)]


def _hinted(hint: Hint, scene: str, options: Sequence[str]) -> Sequence[str]:
    return [gesture for gesture in hint.gestures(scene) if gesture in options][:1]


def _rest(play: Playthrough, move: int) -> tuple[list[str], str]:
    """All that follows the scene of that move."""
    return play.heard[play.after[min(move, len(play.after) - 1)] :], play.ending


def _fresh(story: Story, first: Playthrough, second: Playthrough) -> float:
    old = set(first.heard)
    lengths = {line: len(story.lines[line].text("zh")) for line in second.heard}
    return sum(length for line, length in lengths.items() if line not in old) / max(1, sum(lengths.values()))
