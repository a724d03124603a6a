"""A level of the Quest from its opening to its report, and the daily one."""

from collections.abc import Callable
from datetime import date
from random import Random

from msgspec.structs import replace

from game.core.content.phrases import Speech, joined, line
from game.core.kit import campaign
from game.core.kit.attempt import Attempt
from game.core.kit.campaign import Errand, Report
from game.core.kit.levels import Levels
from game.core.kit.prompts import Outcome, Play
from game.core.player.records import Score
from game.core.script.scene import Summary
from game.games.match3.career import Career
from game.games.match3.quest import lesson, words
from game.games.match3.quest.level import PART, Level
from game.games.match3.quest.rules import Game
from game.games.match3.quest.scene import QuestScene
from game.games.match3.quest.turns import QuestTurns

LEVELS = Levels("match3", "quest")
# A day's level is none of the first part, nor one that opens or closes a part. None comes twice in 40 days.
DAILIES = [number for number in range(PART + 1, 5 * PART) if number % PART > 1]
Random(0).shuffle(DAILIES)


class Quest(campaign.Campaign):
    def __init__(self, career: Career, other_modes: Errand) -> None:
        super().__init__(career.stage, LEVELS, other_modes)
        self._career, self._save, self._numbers = career, career.save, career.tuning.quest
        self._read: dict[int, Level] = {}
        self._played = 0  # the level before this one
        left = self._save.left
        if left in LEVELS.numbers and LEVELS.is_open(self.stage.profile, LEVELS.mode, left):
            self.level = left

    def title(self, number: int) -> Speech:
        return words.title(number, self._level(number))

    def resumes(self, attempt: Attempt[Score]) -> bool:
        if attempt.day:
            return self._daily_scene(attempt.day).game.made > 0
        return attempt.mode == LEVELS.mode and bool(self._saved(self.level))

    def preview(self, attempt: Attempt[Score]) -> None:
        """What lies behind the opening prompt."""
        if attempt.day:
            return self._daily_scene(attempt.day).enter()
        level = self._level(self.level)
        game = self._saved(self.level) or Game.deal(level, self.level, "preview")
        return QuestScene(self._career, level, game, self.title(self.level), self.fields).enter()

    async def play(self, choice: Play) -> Report | Play:
        stage, number, level = self.stage, choice.level, self._level(choice.level)
        game, opening = self._saved(number), list[Speech]()
        if not game:
            game = Game.deal(level, number, f"{stage.random.getrandbits(64):x}")
            opening = self._ease(game, choice.helped)
        scene = QuestScene(self._career, level, game, self.title(number), self.fields)
        scene.enter()
        if number % PART == 1 and number != self._played and not game.made:
            opening.insert(0, f"quest.part.{scene.part}")
            if stage.settings["tutorials"]:  # ahead of whatever there is to meet
                await stage.tell(opening.pop(0))
        self._played = number

        def settle() -> None:
            self._save.quests[str(number)], self._save.left = game, number
            if (outcome := game.outcome(level)) != "open":
                del self._save.quests[str(number)]
                self._save.left = 0
            if outcome == "won":
                self.keep(self._report(level, game))
                if level.rival and not (game.helped or game.hints):
                    stage.award("match3.rival")
            stage.save(self._save)

        turns = await self._run(scene, settle, opening, choice.lesson)
        if turns.instead:
            return turns.instead
        if turns.abandoned:
            del self._save.quests[str(number)]
            return choice._replace(lesson=False, helped=game.helped)
        if game.outcome(level) == "lost":
            return Report(0, 0, words.failure(level, game))
        if level.rival:
            await stage.tell(line("quest.rival.beaten", name=words.name(level.rival.name)))
        if number == LEVELS.numbers[-1]:
            await stage.tell("quest.result.end")
        return self._report(level, game)

    async def daily(
        self, attempt: Attempt[Score], again: bool, verdict: Callable[[Attempt[Score]], list[Speech]]
    ) -> Outcome | Play:
        assert attempt.day
        scene = self._daily_scene(attempt.day)
        level, game = scene.level, scene.game
        scene.enter()

        def settle() -> None:
            self._save.daily = game if game.outcome(level) == "open" else None
            if game.outcome(level) == "won":
                attempt.enter(Score(game.total(level, self._numbers)))
            self.stage.save(self._save)

        if (await self._run(scene, settle, [], again)).abandoned:
            self._save.daily = None
            return Play(attempt.mode)
        if game.outcome(level) == "lost":
            return Outcome("campaign.result.lost", words.failure(level, game), summary=Summary(won=False))
        report = self._report(level, game)
        title = "campaign.shown.won"
        speech = [line("campaign.stars.won", n=report.stars), *report.speech, *verdict(attempt)]
        return Outcome(title, speech, summary=Summary(True, report.score, report.stars))

    async def _run(
        self, scene: QuestScene, settle: Callable[[], None], opening: list[Speech], again: bool
    ) -> QuestTurns:
        stage, game, goal = self.stage, scene.game, sum(scene.level.goals.values())
        settle()
        await lesson.meet(scene, again)
        stage.sound("ui.start")
        stage.say(*["common.practice.begins"] * stage.practice, *scene.check_in(), *opening, *scene.heading())
        turns = QuestTurns(scene, settle, self.choose)
        await turns.run(lambda: 1 - sum(game.wanted.values()) / goal)
        if not turns.abandoned:
            await scene.conclude(turns.outcome == "won")
        return turns

    def _level(self, number: int) -> Level:
        if number not in self._read:
            self._read[number] = LEVELS.read(number, Level)
        return self._read[number]

    def _saved(self, number: int) -> Game | None:
        game = self._save.quests.get(str(number))
        return game if game and game.number == number and game.fits(self._level(number)) else None

    def _ease(self, game: Game, helped: bool) -> list[Speech]:
        """Add the moves that are given as a gift or as help, and say so."""
        gift, more = self._save.inventory.spend_boosts(self._career.tuning.check_in), self._numbers.help_moves
        game.helped, game.moves = helped, game.moves + gift + more * helped
        speech: list[Speech] = [line("match3.level.bonus", n=gift)] if gift else []
        return [*speech, line("quest.news.helped", n=more)] if helped else speech

    def _daily_scene(self, day: date) -> QuestScene:
        number = DAILIES[day.toordinal() % len(DAILIES)]
        level, game = self._level(number), self._save.daily
        level = replace(level, moves=level.moves + self._numbers.daily_moves, meet=())
        if not (game and (game.seed, game.number) == (str(day), number) and game.fits(level)):
            game = Game.deal(level, number, str(day))
        title = joined("match3.mode.daily", words.place(level))
        scene = QuestScene(self._career, level, game, title, lambda: {"mode": "daily", "level": number})
        scene.daily = True
        return scene

    def _report(self, level: Level, game: Game) -> Report:
        stars, score, spare = game.stars(level), game.total(level, self._numbers), game.spare(level)
        needs: Speech = "quest.result.unaided"
        if not (game.helped or game.hints):
            needs = line("quest.result.needs", spare=words.spare(level.stars[min(stars, 2) - 1]))
        figures = joined(*[words.spare(spare)] * bool(spare), line("match3.level.score", n=score))
        return Report(stars, score, [figures], needs, game.helped)
