"""Stream Runner from entry to result."""

from dataclasses import replace

from msgspec import structs

from game.core.base.actions import Action
from game.core.content.phrases import Speech, duration, line
from game.core.kit import lessons, modes
from game.core.kit.attempt import Attempt
from game.core.kit.prompts import Outcome, Play
from game.core.script.scene import Entry, Offer, Summary
from game.core.script.stage import Stage
from game.games.runner import lag, lesson
from game.games.runner.descent import LEVELS, Descent
from game.games.runner.kinds import Kind
from game.games.runner.ride import ride
from game.games.runner.rules import Run
from game.games.runner.save import Record, Save
from game.games.runner.scene import Scene
from game.games.runner.shop import Shop
from game.games.runner.tuning import Tuning

MODES = ("classic", "stream", "daily", LEVELS.mode)
EARLIER = frozenset({"earlier course"})  # under which the records of release 0.2.0's Stream are filed
THINKING = 4.0  # seconds in which to take the gentler start


async def play(stage: Stage) -> None:
    await Modes(stage).run()


class Modes(modes.Modes[Save, Record]):
    invitation = "runner.entry.prompt"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, MODES, stage.load(Save))
        self.tuning = tuning = stage.tuning(Tuning)
        self._struggled = False  # so the lesson is on offer
        self._ready: bool | None = None  # for a real run, as the lesson that has just ended found
        parked = Run(tuning, stage.cosmetic, "lesson")
        stage.scene = self.scene = Scene(stage, parked, self.attempt(self.mode))
        self._shop = Shop(stage, tuning, self.save)
        self.campaign = Descent(self.scene, tuning, self.save, self._shop, self.choose)
        if self.mode == LEVELS.mode:
            self.scene.campaign = self.campaign.fields

    def attempt(self, mode: str) -> Attempt[Record]:
        (attempt := super().attempt(mode)).follow_speed()
        return attempt

    def describe(self, best: Record) -> Speech:
        if not best.lives:
            return line("runner.result.best", n=best.score)
        won = line("runner.result.best_won", n=best.score, lives=line("runner.result.lives", n=best.lives))
        timing = line("runner.result.timing", n=best.timing)
        return line("common.join.two", first=won, second=timing) if best.timing else won

    def about(self, mode: str) -> Speech:
        return line(f"runner.about.{mode}", time=duration(self.tuning.duration))

    def options(self) -> dict[Play, Entry]:
        options = super().options()
        for choice, entry in options.items():
            if old := self.save.best(structs.replace(self.attempt(choice.mode).key, aids=EARLIER)):
                options[choice] = replace(
                    entry, detail=[*entry.detail, line("runner.result.earlier", n=old.score)]
                )
        again = {Play(self.mode, lesson=True): Entry("lesson", "runner.mode.lesson")}
        return options | (again if self._struggled and self.mode != LEVELS.mode else {})

    async def teach(self) -> None:
        self.scene.campaign, self.scene.tempo = dict, 1
        self._ready = await lesson.moves(self.scene)

    async def play(self, attempt: Attempt[Record], choice: Play) -> Outcome | Play:
        stage, scene = self.stage, self.scene
        scene.attempt, scene.campaign, scene.tempo = attempt, dict, 1
        ready, self._ready = self._ready, None
        if ready is False and await self._goes_gently():
            return Play(LEVELS.mode, level=1)
        if attempt.mode != "classic":
            await lesson.lanes(scene, choice.lesson)
        elif ready:
            with lessons.lesson(stage):
                await stage.tell(line("runner.lesson.closing", time=duration(self.tuning.duration)))
        run = Run(self.tuning, attempt.random, attempt.mode)
        try:
            await ride(scene, run, *attempt.caveat)
        finally:  # a run that is left half way counts too
            attempt.enter(
                Record(run.score, run.lives, run.timing.percent) if run.won else Record(run.score, 0)
            )
            self._shop.bank(run)
        attempt.is_record &= run.cleared > 0  # it is kept, but is nothing to cheer
        self._struggled = stage.settings["tutorials"] and not run.cleared
        title = "runner.result.won_title" if run.won else "runner.result.lost_title"
        speech = [*self._account(run), *self.verdict(attempt)]
        summary = Summary(won=None if run.endless else run.won, score=run.score)
        if run.timing.lagging():
            speech, detour = lag.offer(stage, speech)
            return Outcome(title, speech, detour=detour, summary=summary)
        return Outcome(title, [*speech, *self._tip(run)], summary=summary)

    async def _goes_gently(self) -> bool:
        """One who failed the lesson is offered the Descent. One who says nothing gets what they came for."""
        stage = self.stage
        stage.offer = Offer(hints={Action.TAP: "runner.mode.descent"})
        stage.say("runner.lesson.gentler")
        given = await stage.listen({Action.TAP})
        taken = given is Action.TAP or await stage.input({Action.TAP}, THINKING) is not None
        stage.offer = Offer()
        stage.narrator.hush()
        return taken

    def verdict(self, attempt: Attempt[Record]) -> list[Speech]:
        run, beaten = self.scene.run, attempt.beaten if attempt.is_record else None
        old = [line("runner.result.before", n=beaten.score)] if beaten and beaten.score < run.score else []
        return [*super().verdict(attempt), *old]

    def _account(self, run: Run) -> list[Speech]:
        terse, score = self.stage.settings["speech.terse"], line("runner.result.score", n=run.score)
        mistakes = [] if terse else self.scene.mistakes()
        if run.won:
            lives, timing = line("runner.status.lives", n=run.lives), run.timing.percent
            return ["runner.result.won", score, lives, *mistakes, line("runner.result.timing", n=timing)]
        haul = line("runner.result.haul", drops=run.gathered[Kind.DROP], stars=run.gathered[Kind.STAR])
        return (
            [score]
            if terse
            else [self.stage.vary("runner.result.lost"), score, *[haul] * run.endless, *mistakes]
        )

    def _tip(self, run: Run) -> list[Speech]:
        """The lesson for one who cleared nothing; else, once each, the count and the Descent."""
        stage = self.stage
        if self._struggled:
            return ["runner.result.practise"]
        tips = {"count": "runner.help.mark"}
        if not run.won and LEVELS.next(stage.profile) == 1:
            tips["descent"] = "runner.result.descent"
        for name, tip in tips.items():
            if lessons.due(stage, name):
                stage.profile.teach(f"runner.{name}")
                return [tip]
        return []
