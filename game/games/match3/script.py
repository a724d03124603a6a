"""Forest Match from entry to result."""

from game.core.content.phrases import Speech, joined, line
from game.core.kit import modes
from game.core.kit.attempt import Attempt
from game.core.kit.prompts import Outcome, Play
from game.core.player.records import Score
from game.core.script.narrator import Skip
from game.core.script.scene import Entry
from game.core.script.stage import Stage
from game.core.script.waits import WaitKind
from game.games.match3 import board as boards
from game.games.match3 import lesson, rules, words
from game.games.match3.career import MODES, Career
from game.games.match3.rules import Level
from game.games.match3.save import Save
from game.games.match3.scene import RECORDS, Scene
from game.games.match3.tuning import Tuning
from game.games.match3.turns import Turns, show_honours

FANFARE = 0.6  # seconds that the horn, or the fall, has before the result is spoken
NEAR = 0.7  # of the target, where the music picks up
HONOURS = Play(RECORDS.target)  # last in the list of modes


async def play(stage: Stage) -> None:
    await Modes(stage).run()


class Modes(modes.Modes[Save, Score]):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, MODES, stage.load(Save))
        tuning, self._retrying = stage.tuning(Tuning), False
        self.career = Career(self.save, tuning, self.attempt(self.mode))
        stage.scene = self.scene = Scene(stage, self.career, Level(1, lesson.BOARD, rules.moves(tuning, 1)))
        stage.music = "match3.theme"
        stage.enter("forest")
        stage.surround("match3.wood")
        game = self.career.games.get(self.mode)
        if game and game.level and boards.playable(game.level.board):
            self.scene.set_out(game.level, game.banked)
        elif game:  # its next level is yet to be dealt
            self.scene.set_out(
                Level(game.number, lesson.BOARD, rules.moves(tuning, game.number)), game.banked
            )

    def prompt(self) -> Speech:
        if self.mode not in self.career.games:
            return super().prompt()
        return line("common.entry.where", where=self.label(self.mode), prompt="common.entry.resume")

    def label(self, mode: str) -> Speech:
        game = self.career.games.get(mode)
        return joined(super().label(mode), *([line("match3.level.number", n=game.number)] if game else []))

    def options(self) -> dict[Play, Entry]:
        return super().options() | {HONOURS: Entry(RECORDS.target, "match3.menu.records")}

    def standing(self, attempt: Attempt[Score]) -> list[Speech]:
        return [words.record(self.career, attempt.mode)]

    async def choose(self) -> Play | None:
        while (choice := await super().choose()) == HONOURS:
            await show_honours(self.scene)
        return choice

    async def teach(self) -> None:
        await lesson.teach(self.scene)

    async def play(self, attempt: Attempt[Score], choice: Play) -> Outcome | Play:
        stage, scene, career = self.stage, self.scene, self.career
        game = career.games.get(attempt.mode)
        if game and game.number == scene.tuning.fox_level and not (game.level or self._retrying):
            await stage.tell("match3.level.fox", *scene.cursor.by_ear("match3.level.fox_call"))
            stage.sound("match3.fox")
            await stage.linger(FANFARE)
        stage.sound("ui.start")
        gifts = _check_in(scene)
        level, extra = career.begin(attempt)
        scene.set_out(level, career.game.banked)
        bonus = [line("match3.level.bonus", n=extra)] if extra else []
        stage.say(*attempt.caveat, *gifts, *bonus, scene.heading(), *(["match3.help.menu"] * choice.lesson))
        turns = Turns(scene, level, career.settle)
        while not turns.over:
            stage.layers = 2 if scene.few_moves else int(level.score >= NEAR * scene.target)
            await turns.turn()
            if gifts := _check_in(scene):  # midnight has passed
                stage.narrator.add(gifts, Skip.ACTS)
        stage.layers, self._retrying = 0, turns.outcome == "lost"
        if turns.abandoned:
            career.give_up()
            return Play(attempt.mode)
        return await self._conclude(attempt, turns.outcome == "won")

    async def _conclude(self, attempt: Attempt[Score], won: bool) -> Outcome:
        stage, scene = self.stage, self.scene
        scene.phase = "result"
        stage.sound("match3.level" if won else "match3.fail")
        stage.rumble("double" if won else "invalid")
        await stage.wait(FANFARE, WaitKind.DEAF)
        total = line("match3.level.total", n=scene.total)
        if not won:
            short = line("match3.result.lost", n=scene.target - scene.shown.score)
            speech = [
                short,
                joined(line("match3.level.number", n=scene.shown.number), total),
                *self.verdict(attempt),
            ]
            again = "match3.result.restart" if attempt.mode == "classic" else "match3.result.retry"
            return Outcome("match3.hud.lost", speech, again)
        earned = [
            line("match3.achievement.new", name=f"match3.achievement.{name}") for name in self.career.earned
        ]
        if earned:
            stage.sound("ui.achievement")
        scores = joined(line("match3.level.score", n=scene.shown.score), total)
        speech = [stage.vary("match3.result.won"), scores, *earned]
        return Outcome("match3.hud.won", speech, "match3.result.next", "match3.hud.next")


def _check_in(scene: Scene) -> list[Speech]:
    stage, save, gifts = scene.stage, scene.career.save, scene.tuning.check_in
    boosts = save.inventory.boosts
    if stage.practice or not save.inventory.check_in(stage.session.today(), gifts):
        return []
    stage.save(save)
    news: list[Speech] = [line("match3.daily.checked", n=gifts.shuffles)]
    scene.toast = (news[0], stage.now)
    if save.inventory.streak > 1:
        news.append(line("match3.daily.streak", n=save.inventory.streak))
    return [*news, "match3.daily.reward"] if save.inventory.boosts > boosts else news
