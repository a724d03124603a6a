"""Forest Match from entry to result."""

from game.core.content.phrases import Speech, joined, line
from game.core.kit import lessons, modes
from game.core.kit.attempt import DAILY, Attempt
from game.core.kit.prompts import Outcome, Play
from game.core.player.records import Score
from game.core.script.scene import Entry, Summary
from game.core.script.stage import Stage
from game.games.match3 import board as boards
from game.games.match3 import career as careers
from game.games.match3 import lesson, rules, words
from game.games.match3.career import Career
from game.games.match3.classic import RECORDS, ClassicScene, ClassicTurns, show_honours
from game.games.match3.quest.script import LEVELS, Quest
from game.games.match3.rules import Level
from game.games.match3.save import Progress, Save
from game.games.match3.scene import FANFARE
from game.games.match3.tuning import Tuning

MODES = (*careers.MODES, LEVELS.mode, DAILY)
HONOURS = Play(RECORDS.target)  # last in the list of modes


async def play(stage: Stage) -> None:
    await Modes(stage).run()


class Modes(modes.Modes[Save, Score]):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, MODES, stage.load(Save))
        tuning, self._retrying = stage.tuning(Tuning), False
        self.career = Career(self.save, tuning, self.attempt(self.mode))
        self.campaign = self._quest = Quest(self.career, self.choose)
        game = self.career.games.get(self.mode) or Progress()
        waiting = Level(game.number, lesson.BOARD, rules.moves(tuning, game.number))  # to be dealt
        self.scene = ClassicScene(
            self.career, game.level if game.level and boards.playable(game.level.board) else waiting
        )
        self.scene.banked = game.banked
        if self.mode in careers.MODES:
            self._enter_wood()
        else:
            self._quest.level = self._start.level or self._quest.level
            self._quest.preview(self.attempt(self.mode))

    def _enter_wood(self) -> None:
        """The Quest has scenes and places of its own."""
        stage = self.stage
        stage.scene, self.scene.phase = self.scene, stage.scene.phase
        stage.music = "match3.theme"
        stage.enter("forest")
        stage.surround("match3.wood")

    def prompt(self) -> Speech:
        if self.mode in self.career.games or self._quest.resumes(self.attempt(self.mode)):
            where = (
                self._quest.title(self._quest.level) if self.mode == LEVELS.mode else self.label(self.mode)
            )
            return line("common.entry.where", where=where, prompt="common.entry.resume")
        return super().prompt()

    def label(self, mode: str) -> Speech:
        game = self.career.games.get(mode)
        return joined(super().label(mode), *([line("match3.level.number", n=game.number)] if game else []))

    def options(self) -> dict[Play, Entry]:
        return super().options() | {HONOURS: Entry(RECORDS.target, "match3.menu.records")}

    def standing(self, attempt: Attempt[Score]) -> list[Speech]:
        if attempt.day:
            return super().standing(attempt)
        return [words.record(self.career, attempt.mode)]

    def describe(self, best: Score) -> Speech:
        return line("campaign.list.best", n=best.points)

    async def choose(self) -> Play | None:
        while (choice := await super().choose()) == HONOURS:
            await show_honours(self.scene)
        return choice

    async def teach(self) -> None:
        if self.mode in careers.MODES:  # a daily level teaches as the Quest does
            self._enter_wood()
            await lesson.teach(self.scene)

    def _missed_lesson(self) -> bool:
        return self.save.mode in (LEVELS.mode, DAILY) and lessons.due(self.stage)

    async def play(self, attempt: Attempt[Score], choice: Play) -> Outcome | Play:
        stage, scene, career = self.stage, self.scene, self.career
        if attempt.day:
            return await self._quest.daily(attempt, choice.lesson, self.verdict)
        self._enter_wood()
        game = career.games.get(attempt.mode)
        if game and game.number == scene.tuning.fox_level and not (game.level or self._retrying):
            await stage.tell("match3.level.fox", *scene.cursor.by_ear("match3.level.fox_call"))
            stage.sound("match3.fox")
            await stage.linger(FANFARE)
        stage.sound("ui.start")
        gifts = scene.check_in()
        level, extra = career.begin(attempt)
        scene.set_out(level)
        scene.banked = career.game.banked
        bonus = [line("match3.level.bonus", n=extra)] if extra else []
        stage.say(*attempt.caveat, *gifts, *bonus, scene.heading(), *(["match3.help.menu"] * choice.lesson))
        turns = ClassicTurns(scene, level, career.settle)
        await turns.run(lambda: level.score / scene.target)
        self._retrying = turns.outcome == "lost"
        if turns.abandoned:
            career.give_up()
            return Play(attempt.mode)
        return await self._conclude(attempt, turns.outcome == "won")

    async def _conclude(self, attempt: Attempt[Score], won: bool) -> Outcome:
        stage, scene = self.stage, self.scene
        await scene.conclude(won)
        total = line("match3.level.total", n=scene.total)
        summary = Summary(won, scene.total, radiant=won)
        if not won:
            short = line("match3.result.lost", n=scene.target - scene.shown.score)
            speech = [
                short,
                joined(line("match3.level.number", n=scene.shown.number), total),
                *self.verdict(attempt),
            ]
            again = "match3.result.restart" if attempt.mode == "classic" else "match3.result.retry"
            return Outcome("match3.hud.lost", speech, again, summary=summary)
        scores = joined(line("match3.level.score", n=scene.shown.score), total)
        speech = [stage.vary("match3.result.won"), scores]
        return Outcome("match3.hud.won", speech, "match3.result.next", "match3.hud.next", summary=summary)
