"""The Descent: a stage from its title to its stars."""

from collections import Counter
from collections.abc import Sequence

from game.core.content.phrases import Speech, line
from game.core.kit import campaign, lessons
from game.core.kit.attempt import Attempt
from game.core.kit.campaign import Errand, Report
from game.core.kit.levels import Levels
from game.core.kit.prompts import Play
from game.core.script.scene import Entry
from game.core.script.waits import WaitKind
from game.games.runner import lag, lesson
from game.games.runner.level import Level
from game.games.runner.ride import ride
from game.games.runner.rules import Run
from game.games.runner.save import Save
from game.games.runner.scene import Restart, Scene
from game.games.runner.shop import Shop
from game.games.runner.tuning import Tuning

LEVELS = Levels("runner", "descent")
FANFARE = 1.0  # seconds in which the finish is heard alone


class Descent(campaign.Campaign):
    def __init__(self, scene: Scene, tuning: Tuning, save: Save, shop: Shop, other_modes: Errand) -> None:
        super().__init__(scene.stage, LEVELS, other_modes)
        self._scene, self._numbers, self._save, self._shop = scene, tuning.descent, save, shop
        self._played = 0  # the stage before this one

    def title(self, number: int) -> Speech:
        return line("descent.stage.title", n=number, title=f"descent.title.s{number:02}")

    def errands(self) -> Sequence[tuple[Entry, Errand]]:
        return [(Entry("shop", "descent.shop.title"), self._shop.browse), *super().errands()]

    async def play(self, choice: Play) -> Report | Play:
        stage, scene, numbers = self.stage, self._scene, self._numbers
        level = self.levels.read(choice.level, Level)
        run = Run(self._shop.upgraded(choice.helped * numbers.help_lives), stage.random, LEVELS.mode, level)
        run.set_speed(numbers.speed * level.tempo)
        self._shop.equip(run)
        scene.attempt, scene.campaign = Attempt(stage, self._save, LEVELS.mode), self.fields
        scene.tempo = numbers.help_speed if choice.helped else 1
        if choice.lesson and not any(leg.meet for leg in level.legs):  # nothing is new, so back to the count
            await lesson.moves(scene)
        scene.show(run)
        await stage.tell(*self._opening(choice))
        try:
            await ride(scene, run, retaught=choice.lesson)
        except Restart as restart:
            return choice._replace(lesson=restart.retaught)
        finally:
            self._shop.bank(run)
        if run.won:
            self.keep(report := self._report(run, level, choice.helped))
            if last := choice.level == self.levels.numbers[-1]:
                stage.award("runner.sea")
            await stage.wait(FANFARE, WaitKind.DEAF)
            if last:
                await stage.tell("descent.ending.sea")
        else:
            report = Report(0, 0, self._why_lost(run))
        said = report.speech
        speech, detour = lag.offer(stage, said) if run.timing.lagging() else self._shop.offer(said)
        return report._replace(speech=speech, detour=detour)

    def _opening(self, choice: Play) -> list[Speech]:
        """A second try begins at once."""
        stage, brief = self.stage, f"brief.s{choice.level:02}"
        retry, self._played = self._played == choice.level, choice.level
        speech: list[Speech] = [] if retry else [*self._scene.attempt.caveat, self.title(choice.level)]
        if stage.session.book.find(f"descent.{brief}") and (choice.lesson or lessons.due(stage, brief)):
            stage.profile.teach(f"runner.{brief}")
            speech.append(f"descent.{brief}")
        return [*speech, *["descent.help.begins"] * choice.helped]

    def _report(self, run: Run, level: Level, helped: bool) -> Report:
        figures = {"treasure": run.treasure, "timing": run.timing.percent}
        goals = {"treasure": level.treasure, "timing": level.timing}
        short = [
            line(f"descent.needs.{name}", n=goal) for name, goal in goals.items() if figures[name] < goal
        ]
        return Report(
            1 if helped else 3 - len(short),
            run.score,
            [line("descent.result.figures", **figures)],
            "descent.needs.alone" if helped else next(iter(short), None),
            helped or self._scene.attempt.key.speed < 100,
        )

    def _why_lost(self, run: Run) -> list[Speech]:
        """The last misses, and a reminder of the kind that was most often answered wrongly."""
        kinds = Counter(miss.thing.kind for miss in run.timing.misses if miss.by is None)
        advice = [f"runner.glossary.{kind}" for kind, times in kinds.most_common(1) if times > 1]
        return [
            line("descent.result.reached", n=int(100 * run.time / run.finish)),
            *self._scene.mistakes(),
            *(line("runner.why.one", miss=each) for each in advice),
        ]
