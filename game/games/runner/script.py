"""Stream Runner from entry to result."""

from game.core.content.phrases import Speech, duration, line
from game.core.kit import lessons, modes
from game.core.kit.attempt import Attempt
from game.core.kit.prompts import Outcome, Play
from game.core.script.scene import Entry
from game.core.script.stage import Stage
from game.games.runner import lesson
from game.games.runner.rules import Kind, Run
from game.games.runner.save import Record, Save
from game.games.runner.scene import Scene
from game.games.runner.tuning import Tuning

MODES = ("classic", "stream", "daily")
BANK = "runner.bank"  # between runs only, as its birds could be taken for the kingfisher


async def play(stage: Stage) -> None:
    await Modes(stage).run()


class Modes(modes.Modes[Save, Record]):
    invitation = "runner.entry.prompt"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, MODES, stage.load(Save))
        self.tuning, self._struggled = stage.tuning(Tuning), False
        stage.enter("valley")
        stage.surround(BANK)
        stage.scene = self.scene = Scene(stage, Run(self.tuning, stage.random), self.attempt(self.mode))
        stage.music = self.scene.pause_music

    def attempt(self, mode: str) -> Attempt[Record]:
        (attempt := super().attempt(mode)).follow_speed()
        return attempt

    def describe(self, best: Record) -> Speech:
        if best.lives:
            return line(
                "runner.result.best_won", n=best.score, lives=line("runner.result.lives", n=best.lives)
            )
        return line("runner.result.best", n=best.score)

    def about(self, mode: str) -> Speech:
        return line(f"runner.about.{mode}", time=duration(self.tuning.duration))

    def options(self) -> dict[Play, Entry]:
        again = {Play(self.mode, lesson=True): Entry("lesson", "runner.mode.lesson")}
        return super().options() | (again if self._struggled else {})

    async def teach(self) -> None:
        await lesson.moves(self.scene, self.mode == "classic")

    async def play(self, attempt: Attempt[Record], choice: Play) -> Outcome:
        stage, scene, terse = self.stage, self.scene, self.stage.settings["speech.terse"]
        if attempt.mode != "classic" and (choice.lesson or lessons.due(stage, "lanes")):
            await lesson.lanes(scene)
        run = Run(self.tuning, attempt.random, attempt.mode)
        scene.attempt, stage.music = attempt, "runner.run"
        scene.begin(run)
        stage.sound("runner.start")
        stage.say(*(attempt.caveat or ([] if terse else [stage.vary("runner.run.go")])))
        try:
            while run.running:
                await scene.step()
        finally:  # a run that is left half way counts too
            attempt.enter(Record(run.score_at(scene.time(stage.now)), run.lives if run.won else 0))
        stage.music, stage.layers = scene.pause_music, 0
        stage.surround(BANK)
        self._struggled = stage.settings["tutorials"] and not scene.cleared
        speech = [
            *_summary(stage, run),
            *self.verdict(attempt),
            *(["runner.result.practise"] * self._struggled),
        ]
        return Outcome("runner.result.won_title" if run.won else "runner.result.lost_title", speech)

    def verdict(self, attempt: Attempt[Record]) -> list[Speech]:
        if attempt.is_record and not self.scene.cleared:  # a record, but nothing to cheer
            return self.standing(attempt)
        beaten = attempt.beaten
        old = (
            [line("runner.result.before", n=beaten.score)]
            if beaten and beaten.score < self.scene.run.score
            else []
        )
        return [*super().verdict(attempt), *old]


def _summary(stage: Stage, run: Run) -> list[Speech]:
    terse = stage.settings["speech.terse"]
    speech: list[Speech] = [line("runner.result.score", n=run.score)]
    if run.won:
        speech = ["runner.result.won", *speech, line("runner.status.lives", n=run.lives)]
    elif not terse:
        speech.insert(0, stage.vary("runner.result.lost"))
    if run.endless and not terse:
        speech.append(
            line("runner.result.haul", drops=run.gathered[Kind.DROP], stars=run.gathered[Kind.STAR])
        )
    return speech
