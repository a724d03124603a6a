"""Opening, lesson, play, result and again: how every game with modes runs."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Generic, TypeVar

from game.core.base.actions import Action
from game.core.content.phrases import Speech, line
from game.core.kit import lessons
from game.core.kit.attempt import Attempt
from game.core.kit.campaign import Campaign
from game.core.kit.menu import Menu, chosen
from game.core.kit.prompts import Choice, Outcome, Play, ask, result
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


class Modes(Generic[S, R]):
    """A game subclasses this with `teach`, `play` and `describe`.

    Each of `names` has the lines `<game>.mode.<name>` and `<game>.about.<name>`. The first is the default.
    """

    invitation = "common.entry.prompt"
    campaign: Campaign | None = None  # the mode of its name

    def __init__(self, stage: Stage, names: Sequence[str], save: S) -> None:
        self.stage, self.names, self.save = stage, names, save
        self._start = stage.session.starts.pop(stage.game, Start())
        wanted = self._start.mode or save.mode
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
        if campaign := self._campaign_of(self.mode):
            where = campaign.title(campaign.level)
            return line("common.entry.where", where=where, prompt=self.invitation)
        if self.mode == self.names[0]:
            return self.invitation
        return line("common.entry.where", where=self.label(self.mode), prompt=self.invitation)

    def options(self) -> dict[Play, Entry]:
        """The list of modes."""
        return {Play(mode): self._entry(mode) for mode in self.names}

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
        menu, opening = Menu("common.hint.modes", [*options.values()]), None
        while choice := chosen(options, await menu.choose(self.stage, opening)):
            campaign, opening = self._campaign_of(choice.mode), ()
            if not self._is_open(choice.mode):
                self.stage.sound("ui.invalid")
            elif (
                not campaign
                or campaign.levels.next(self.stage.profile) == 1
                or (choice := await campaign.choose())
            ):
                return choice
        return None

    async def run(self) -> None:
        stage, choice = self.stage, await self._open()
        while choice:
            self.mode, campaign = choice.mode, self._campaign_of(choice.mode)
            passing = self._start.in_passing and self.mode == self._start.mode
            stage.session.back_to_today &= passing  # one who turns to another mode has left Today behind
            if not campaign and (choice.lesson or self._missed_lesson()):
                await self.teach()
            if not (self.save.mode and passing):
                self.save.mode = self.mode
            stage.save(self.save)
            stage.scene.phase = "play"
            if campaign:
                choice = await campaign.run(choice)
            elif isinstance(ended := await self.play(self.attempt(self.mode), choice), Play):
                choice = ended
            else:
                others = Choice(self.choose, "common.hint.modes", "common.result.modes")
                summary = replace(ended.summary, record="common.result.record" in ended.speech)
                choice = await result(stage, ended._replace(summary=summary), Play(self.mode), others)

    def _missed_lesson(self) -> bool:
        """A campaign teaches as it goes, so one who began with it has yet to have the other modes' lesson."""
        own = (self.campaign.levels.mode, *self.campaign.levels.unlocks) if self.campaign else ()
        return self.save.mode in own and self.mode not in own and lessons.due(self.stage)

    def _campaign_of(self, mode: str) -> Campaign | None:
        return self.campaign if self.campaign and self.campaign.levels.mode == mode else None

    def _overview(self) -> list[Speech]:
        """For the start screen: what Play would play, and how the player stands in it."""
        if campaign := self._campaign_of(self.mode):
            return [self.label(self.mode), campaign.title(campaign.level), *campaign.standing()]
        return [self.label(self.mode), *self.standing(self.attempt(self.mode))]

    def _is_open(self, mode: str) -> bool:
        return (
            not self.campaign or mode == self.mode or self.campaign.levels.is_open(self.stage.profile, mode)
        )

    def _entry(self, mode: str) -> Entry:
        label, about = self.label(mode), self.about(mode)
        if campaign := self._campaign_of(mode):
            stars, most = campaign.levels.all_stars(self.stage.profile), campaign.levels.most_stars
            standing, badge = campaign.standing(), line("lobby.shown.stars", n=stars, count=most)
            note = standing[0] if stars else about
            return Entry(mode, label, [about, *standing], badge, note, progress=stars / most)
        if self.campaign and not self._is_open(mode):
            locked = line("campaign.list.after", mode=self.label(self.campaign.levels.mode))
            return Entry(mode, label, [locked], note=locked)
        standing = self.standing(self.attempt(mode))
        return Entry(mode, label, [about, *standing], note=standing[0])

    async def _open(self) -> Play | None:
        stage, level = self.stage, self._start.level
        if level or not stage.settings["tutorials"]:
            return Play(self.mode, level=level)
        if lessons.due(stage) and not self.save.mode:
            return Play(self.mode, lesson=True)
        if self._start.at_once:
            return Play(self.mode)
        while True:
            prompt = [*self.attempt(self.mode).caveat, self.prompt()]
            stage.say(*prompt)
            given = await ask(stage, prompt, OPENING, f"{stage.game}.lobby.title", self._overview(), "start")
            if given is not Action.RIGHT:
                return None if given is Action.DOWN else Play(self.mode, lesson=given is Action.UP)
            if choice := await self.choose():
                return choice
