"""A mission from its briefing to its report."""

from collections.abc import Sequence
from itertools import count, takewhile

from game.core.content.phrases import Speech, line
from game.core.kit import campaign
from game.core.kit.campaign import Errand, Report
from game.core.kit.levels import Levels
from game.core.kit.prompts import Play
from game.core.script.scene import Entry
from game.core.script.stage import Stage
from game.games.meteors.save import Save
from game.games.meteors.tuning import Tuning
from game.games.meteors.voyage import lesson
from game.games.meteors.voyage.endless import ENDLESS
from game.games.meteors.voyage.level import REGION, Level
from game.games.meteors.voyage.refit import Refit
from game.games.meteors.voyage.rules import stars
from game.games.meteors.voyage.scene import REGIONS, Restart, Scene
from game.games.meteors.voyage.ship import Ship

LEVELS = Levels("meteors", "voyage", unlocks=(ENDLESS,))
PARTS = ("brief", "first", "second")  # of the story, ahead of each leg
AFTERTHOUGHT = 1.2  # seconds between the story's last word and the stars


class Voyage(campaign.Campaign):
    def __init__(self, stage: Stage, tuning: Tuning, save: Save, other_modes: Errand) -> None:
        super().__init__(stage, LEVELS, other_modes)
        self._tuning, self.refit = tuning, Refit(stage, LEVELS, save)
        self._flown = 0  # the mission before this one

    def title(self, number: int) -> Speech:
        return line("meteors.voyage.mission", n=number, title=f"voyage.m{number:02}.title")

    def errands(self) -> Sequence[tuple[Entry, Errand]]:
        refit = [(Entry("refit", "meteors.voyage.refit"), self.refit.again)] if self.refit.regions_won else []
        return [*refit, *super().errands()]

    async def play(self, choice: Play) -> Report | Play:
        stage, level = self.stage, self.levels.read(choice.level, Level)
        numbers, fitted = self._tuning.voyage, await self.refit.owed()
        ship = Ship(
            self._tuning, level.hull + choice.helped * numbers.help_hull, fitted, level.beat, stage.now
        )
        stage.scene = scene = Scene(stage, ship, self.title(choice.level), self.fields)
        scene.legs, scene.goal = len(level.legs), level.perfect
        scene.tempo = numbers.help_speed if choice.helped else 1
        scene.cues.callouts = level.callouts or choice.helped
        scene.cues.guided |= choice.helped
        scene.enter((choice.level - 1) // REGION % len(REGIONS))
        try:
            await self._fly(scene, level, choice)
        except Restart as restart:
            scene.break_off()
            return choice._replace(lesson=restart.retold)
        if not ship.hull:
            return Report(0, 0, [await scene.wreck(), scene.crew(stage.vary("voyage.crew.lost"))])
        self.keep(report := self._report(scene, level, choice.helped))
        if level.legs[-1].has_boss and not ship.hits and report.stars > 1:
            stage.award("meteors.boss")
        if choice.level == self.levels.numbers[-1]:
            stage.award("meteors.home")
        await self._celebrate(scene, level, choice.lesson)
        return report

    async def _fly(self, scene: Scene, level: Level, choice: Play) -> None:
        stage, retry = self.stage, self._flown == choice.level and not choice.lesson
        self._flown = choice.level
        stage.layers = 0
        stage.sound("meteors.launch")
        opening: list[Speech] = ["common.practice.begins"] if stage.practice and not retry else []
        if choice.level % REGION == 1 and not retry:
            opening.append(f"voyage.region.r{scene.region + 1}")
        remark = "voyage.crew.helping" if choice.helped else stage.vary("voyage.crew.retry")
        await scene.tell(*opening, scene.crew(remark) if retry else scene.title)
        for scene.leg, leg in enumerate(level.legs):
            await self._story(scene, PARTS[scene.leg], choice.lesson)
            await lesson.meet(scene, leg, choice.lesson)
            stage.layers = int(leg is level.legs[-1])
            await scene.fly(leg, level.beat, stage.random, level.count_in)
            if not scene.ship.hull or leg is level.legs[-1]:
                return
            await scene.end_leg()

    async def _story(self, scene: Scene, part: str, again: bool) -> bool:
        """Each line is told once, however often the mission is flown. False if there was none to tell."""
        stage, ids = self.stage, (f"voyage.m{self.level:02}.{part}{number}" for number in count(1))
        lines = [
            each for each in takewhile(stage.session.book.find, ids) if again or not stage.profile.knows(each)
        ]
        for line_id in lines:
            await scene.tell(scene.crew(line_id))
            stage.profile.teach(line_id)
        return bool(lines)

    def _report(self, scene: Scene, level: Level, helped: bool) -> Report:
        ship, paused = scene.ship, scene.pauses > self._tuning.pauses
        earned = 1 if helped or paused else stars(ship, level.perfect)
        needs: Speech = line("meteors.needs.perfect", n=level.perfect)
        if earned == 1:
            needs = "meteors.needs." + ("alone" if helped else "unpaused" if paused else "hits")
        return Report(earned, ship.score, [scene.tally()], needs, helped or paused or scene.slowest < 1)

    async def _celebrate(self, scene: Scene, level: Level, retold: bool) -> None:
        stage, scene.won = self.stage, True
        await scene.end_leg(fallen=level.legs[-1].has_boss)
        if await self._story(scene, "after", retold):
            await stage.linger(AFTERTHOUGHT)
        elif not scene.ship.hits:
            await scene.tell(scene.crew(stage.vary("voyage.crew.clean")))
        await self.refit.owed()
