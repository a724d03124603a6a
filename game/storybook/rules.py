"""Walking through a story: where the player is, what is on offer, and where a choice leads."""

from collections import ChainMap

from msgspec import Struct

from game.core.base.faults import BadInput, Message
from game.storybook.story import END, Option, Scene, Step, Story, branches, place


class Progress(Struct):
    scene: str
    counters: dict[str, int] = {}  # those that have changed
    chosen: str = ""  # the gesture made in this scene, once there is one


class StoryState:
    def __init__(self, story: Story, progress: Progress | None = None) -> None:
        self.story = story
        self.progress = progress or Progress(next(iter(story.scenes)))
        self.counters = ChainMap(self.progress.counters, story.counters)
        self.ending: str | None = None
        self._since_choice: set[str] = set()

    @property
    def scene(self) -> Scene:
        return self.story.scenes[self.progress.scene]

    @property
    def options(self) -> dict[str, Option]:
        if self.ending or self.progress.chosen:
            return {}
        return {key: option for key, option in self.scene.options.items() if option.holds(self.counters)}

    @property
    def run(self) -> tuple[str, str]:
        """What is played now: the scene, what the choice led to, or the ending."""
        return (
            (self.ending, "ending") if self.ending else (self.progress.scene, self.progress.chosen or "line")
        )

    def steps(self) -> list[Step]:
        return self._holding(self.run)

    def question(self) -> list[Step]:
        """What is played after the scene, and again on request, when it asks where a sound is."""
        return self._holding((self.progress.scene, "where")) if self.options else []

    def _holding(self, run: tuple[str, str]) -> list[Step]:
        return [(line_id, beat) for line_id, beat in self.story.steps[run] if beat.holds(self.counters)]

    def choose(self, gesture: str, seconds: float = 0.0) -> None:
        """`seconds` is how long the player took."""
        option = self.options[gesture]
        if self.scene.stopwatch:
            self.counters[self.scene.stopwatch] = round(seconds)
        for counter, amount in option.add.items():
            self.counters[counter] += amount
        self.progress.chosen = gesture
        self._since_choice.clear()

    def go_on(self) -> None:
        """Leave the scene, for the next one or for an ending."""
        here, option = self.progress.scene, self.scene.options.get(self.progress.chosen)
        ways = branches(option if option and option.next else self.scene)
        to = next((way.to for way in ways if way.holds(self.counters)), None)
        if to is None:
            cause = Message(
                "dead end, with no option on offer and no `next` that holds",
                "走不下去了，既没有选项，也没有条件成立的 next",
            )
            raise BadInput(place("scene", here), cause)
        if to in self._since_choice:
            cause = Message("goes round for ever without a choice", "一直绕圈，中间没有任何选择")
            raise BadInput(place("scene", here), cause)
        self._since_choice.add(to)
        if to == END:
            self.ending = next(name for name, end in self.story.endings.items() if end.holds(self.counters))
        else:
            self.progress.scene, self.progress.chosen = to, ""
