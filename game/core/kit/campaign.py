"""Levels one after another, with stars, a list, and help for a player who is stuck."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import NamedTuple

from game.core.content.phrases import Speech, joined, line
from game.core.kit.levels import MOST_STARS, Levels
from game.core.kit.menu import Menu
from game.core.kit.prompts import Choice, Detour, Outcome, Play, result
from game.core.script.scene import Entry, Summary
from game.core.script.stage import Stage
from game.core.script.waits import WaitKind

STUCK = 3  # failures at a level, after which help is offered
EARLY = 2  # levels, whose results say how to replay them
STAR_GAP = 0.22  # seconds

Errand = Callable[[], Awaitable[Play | None]]


class Report(NamedTuple):
    """How a level went."""

    stars: int  # 0: it was lost
    score: int
    speech: Sequence[Speech]  # its figures, or why it was lost
    needs: Speech | None = None  # for one more star
    eased: bool = False  # so its score is no record
    detour: Detour | None = None


async def count_out(stage: Stage, stars: int) -> None:
    for star in range(stars):
        stage.sound("ui.star", pitch=1 + star / 4)
        await stage.wait(STAR_GAP, WaitKind.DEAF)


class Campaign:
    """A game subclasses this with `title` and `play`."""

    def __init__(self, stage: Stage, levels: Levels, other_modes: Errand) -> None:
        self.stage, self.levels, self._other_modes = stage, levels, other_modes
        self.level = levels.next(stage.profile) or levels.numbers[-1]
        self.stars: int | None = None  # of the level just played
        self._detour: Detour | None = None  # that its result offers
        self._summary = Summary()
        self._beaten, self._finished = 0, False  # its best score before, and whether it ended the campaign

    def title(self, number: int) -> Speech:
        raise NotImplementedError

    async def play(self, choice: Play) -> Report | Play:
        """Play `choice.level` to its end, calling `keep` if it is won; or until another is asked for."""
        raise NotImplementedError

    def errands(self) -> Sequence[tuple[Entry, Errand]]:
        """What the list offers after the levels."""
        return [(Entry("modes", "common.hint.modes"), self._other_modes)]

    def fields(self) -> Mapping[str, object]:
        return {"mode": self.levels.mode, "level": self.level, "stars": self.stars}

    def standing(self) -> list[Speech]:
        stars = [self.levels.stars(self.stage.profile, number) for number in self.levels.numbers]
        won = line("campaign.list.won", n=sum(map(bool, stars)), count=len(stars))
        return [
            joined(won, line("campaign.stars.count", n=sum(stars))) if any(stars) else "campaign.list.new"
        ]

    async def choose(self) -> Play | None:
        """The list. Of the locked levels it has only the first, so that no title gives the story away."""
        stage, errands = self.stage, {entry.target: work for entry, work in self.errands()}
        last = max(self.level, self.levels.next(stage.profile) or self.levels.numbers[-1])
        entries = [self._entry(number) for number in self.levels.numbers[: last + 1]]
        menu = Menu(
            "campaign.list.title", [*entries, *(entry for entry, _ in self.errands())], self.level - 1
        )
        opening: list[Speech] = [*self.standing()]
        while target := await menu.choose(stage, opening):
            opening = []
            if target in errands:
                if choice := await errands[target]():
                    return choice
            elif self._is_open(int(target)):
                return Play(self.levels.mode, level=int(target))
            else:
                stage.sound("ui.invalid")
        return None

    async def run(self, choice: Play) -> Play | None:
        """One level and its result. Returns what to play next, or None for the lobby."""
        self.level, self.stars = choice.level or self.level, None
        same = Play(self.levels.mode, level=self.level, helped=choice.helped)
        report = await self.play(same._replace(lesson=choice.lesson))
        if isinstance(report, Play):
            return report
        self.stars, self._detour = report.stars, report.detour
        record = bool(report.stars) and 0 < self._beaten < report.score and not report.eased
        self._summary = Summary(
            report.stars > 0, report.score or None, report.stars, record=record and not self.stage.practice
        )
        return await (self._won(report) if report.stars else self._lost(report, same))

    async def _lost(self, report: Report, same: Play) -> Play | None:
        profile, failures = self.stage.profile, self.levels.counter(self.level, "failures")
        profile.count(failures)
        stuck = profile.total(failures) >= STUCK and not self.levels.stars(profile, self.level)
        outcome = Outcome(
            "campaign.result.lost", report.speech, "campaign.result.retry", "campaign.hint.retry"
        )
        if same.helped or not stuck:
            return await self._result(outcome, same)
        offer = Choice(same._replace(helped=True), "campaign.hint.help", "campaign.result.help", at_once=True)
        return await self._result(outcome, same, offer)

    async def _won(self, report: Report) -> Play | None:
        stage, levels, speech = self.stage, self.levels, await self._reward(report)
        title, again = "campaign.shown.won", Play(levels.mode, level=self.level)
        replay = Choice(again, "common.hint.again", "campaign.result.again", at_once=self.level <= EARLY)
        if self._finished and levels.unlocks:
            stage.sound("ui.unlock")
            mode = f"{stage.game}.mode.{levels.unlocks[0]}"
            speech.append(line("campaign.result.unlocked", mode=mode))
            outcome = Outcome(title, speech, "campaign.result.try_it", mode)
            return await self._result(outcome, Play(levels.unlocks[0]), replay)
        speech += [report.needs] if report.needs and report.stars < MOST_STARS else []
        if self.level == levels.numbers[-1]:
            return await self._result(Outcome(title, speech, "campaign.result.retry"), again)
        outcome = Outcome(title, speech, "campaign.result.next", "campaign.hint.next")
        return await self._result(outcome, again._replace(level=self.level + 1), replay)

    def keep(self, report: Report) -> None:
        """As soon as a level is won, ahead of any ending that may be left half heard."""
        profile, levels = self.stage.profile, self.levels
        self._beaten = profile.total(levels.counter(self.level, "score"))
        self._finished = levels.next(profile) == self.level == levels.numbers[-1]
        profile.reach(levels.counter(self.level, "stars"), report.stars)
        profile.reach(levels.counter(self.level, "score"), 0 if report.eased else report.score)

    async def _reward(self, report: Report) -> list[Speech]:
        stage = self.stage
        await count_out(stage, report.stars)
        speech: list[Speech] = [line("campaign.stars.won", n=report.stars), *report.speech]
        if stage.practice:
            speech.append("common.result.practice")
        elif self._summary.record:
            stage.sound("ui.record")
            speech.append("common.result.record")
        return speech

    async def _result(
        self, outcome: Outcome, again: Play, instead: Choice[Play] | None = None
    ) -> Play | None:
        listed = Choice(self.choose, "campaign.hint.list", "campaign.result.list")
        outcome = outcome._replace(detour=self._detour, summary=self._summary)
        return await result(self.stage, outcome, again, listed, instead)

    def _is_open(self, number: int) -> bool:
        return number == self.level or self.levels.is_open(self.stage.profile, self.levels.mode, number)

    def _entry(self, number: int) -> Entry:
        profile = self.stage.profile
        if not self._is_open(number):
            locked = line("campaign.list.locked", n=number)
            return Entry(str(number), locked, ["campaign.list.unlock"])
        stars, score = self.levels.stars(profile, number), profile.total(self.levels.counter(number, "score"))
        detail: list[Speech] = [line("campaign.stars.count", n=stars) if stars else "campaign.list.new"]
        best = line("campaign.list.best", n=score) if score else None
        detail += [best] if best else []
        return Entry(str(number), self.title(number), [joined(*detail)], f"campaign.shown.stars{stars}", best)
