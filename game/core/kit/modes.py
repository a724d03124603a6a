"""Opening, lesson, play, result and again: how every game with modes runs."""

from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from game.core.base.actions import Action
from game.core.content.phrases import Speech, line
from game.core.kit import lessons
from game.core.kit.attempt import Attempt
from game.core.kit.menu import Menu, chosen
from game.core.kit.prompts import Outcome, ask, result
from game.core.player.records import R, Records
from game.core.script.scene import Entry
from game.core.script.session import Start
from game.core.script.stage import Stage

S = TypeVar("S", bound=Records[Any])

OPENING = {
    Action.TAP: "common.hint.play",
    Action.UP: "common.hint.lesson",
    Action.RIGHT: "common.hint.modes",
    Action.DOWN: "common.hint.lobby",
}


class Play(NamedTuple):
    """What the player has asked for next."""

    mode: str
    lesson: bool = False  # first
    afresh: bool = False  # giving up the mode's game in progress


class Modes(Generic[S, R]):
    """A game subclasses this with `teach`, `play` and `describe`.

    Each of `names` has the lines `<game>.mode.<name>` and `<game>.about.<name>`. The first is the default.
    """

    invitation = "common.entry.prompt"

    def __init__(self, stage: Stage, names: Sequence[str], save: S) -> None:
        self.stage, self.names, self.save = stage, names, save
        wanted = stage.session.starts.pop(stage.game, Start()).mode or save.mode
        self.mode = wanted if wanted in names else names[0]

    async def teach(self) -> None:
        """The first visit's lesson, given within `lessons.lesson`."""
        raise NotImplementedError

    async def play(self, attempt: Attempt[R], choice: Play) -> Outcome | Play:
        """Play to a result, or until the player asks for something else."""
        raise NotImplementedError

    def describe(self, best: R) -> Speech:
        """A record that stands."""
        raise NotImplementedError

    def attempt(self, mode: str) -> Attempt[R]:
        """As it would begin now."""
        return Attempt(self.stage, self.save, mode)

    def prompt(self) -> Speech:
        """What a visit opens with."""
        if self.mode == self.names[0]:
            return self.invitation
        return line("common.entry.where", where=self.label(self.mode), prompt=self.invitation)

    def options(self) -> dict[Play, Entry]:
        """The list of modes."""
        return {
            Play(mode): Entry(mode, self.label(mode), [self.about(mode), *self.standing(self.attempt(mode))])
            for mode in self.names
        }

    def label(self, mode: str) -> Speech:
        return f"{self.stage.game}.mode.{mode}"

    def about(self, mode: str) -> Speech:
        return f"{self.stage.game}.about.{mode}"

    def standing(self, attempt: Attempt[R]) -> list[Speech]:
        """The record to beat."""
        return [self.describe(best) if (best := attempt.best) else "common.result.no_record"]

    def verdict(self, attempt: Attempt[R]) -> list[Speech]:
        """For a result: that it is a record, or why it could not be, or the record that stands."""
        if attempt.is_record:
            self.stage.sound("ui.record")
            return ["common.result.record"]
        if attempt.void:
            return [attempt.void]
        return [] if self.stage.settings["speech.terse"] else self.standing(attempt)

    async def choose(self) -> Play | None:
        options = self.options()
        return chosen(options, await Menu("common.hint.modes", [*options.values()]).choose(self.stage))

    async def run(self) -> None:
        stage, choice = self.stage, await self._open()
        while choice:
            self.mode = choice.mode
            if choice.lesson:
                await self.teach()
            self.save.mode = self.mode
            stage.save(self.save)
            stage.scene.phase = "play"
            ended = await self.play(self.attempt(self.mode), choice)
            choice = (
                ended if isinstance(ended, Play) else await result(stage, ended, Play(self.mode), self.choose)
            )

    async def _open(self) -> Play | None:
        stage = self.stage
        if not stage.settings["tutorials"]:
            return Play(self.mode)
        if lessons.due(stage) and not self.save.mode:
            return Play(self.mode, lesson=True)
        while True:
            prompt = [*self.attempt(self.mode).caveat, self.prompt()]
            stage.say(*prompt)
            given = await ask(stage, prompt, OPENING, f"{stage.game}.lobby.title")
            if given is not Action.RIGHT:
                return None if given is Action.DOWN else Play(self.mode, lesson=given is Action.UP)
            if choice := await self.choose():
                return choice
