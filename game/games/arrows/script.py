"""Arrow after Arrow from entry to result."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.core.base.actions import Action, Input
from game.core.content.phrases import Raw, Speech, duration, joined, line
from game.core.kit import modes
from game.core.kit.attempt import Attempt
from game.core.kit.lessons import due
from game.core.kit.prompts import Outcome, Play
from game.core.script.scene import Entry, Offer, Summary
from game.core.script.stage import Stage
from game.games.arrows import lesson
from game.games.arrows.progress import Progress, stopwatch
from game.games.arrows.puzzles import scene as puzzle_scene
from game.games.arrows.puzzles import script as puzzles
from game.games.arrows.save import Record, Save
from game.games.arrows.scene import Scene, hints_used, whereabouts
from game.games.arrows.table import HINTS, LIST, RESTART, blocked, tension
from game.games.arrows.tuning import Tuning

LEVELS = puzzles.LEVELS
TIMED = ("classic", "endless", "daily")
MODES = (*TIMED, *puzzles.MODES)
FAR = 7  # the level of Endless that earns an achievement
# As the aids of a record. One by ear with no aid was set before there was a ping, and is kept as it stands.
SENSES = {"dark": frozenset({"ping"}), "before": frozenset[str](), "picture": frozenset({"picture"})}


async def play(stage: Stage) -> None:
    await Modes(stage).run()


class Modes(modes.Modes[Save, Record]):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, MODES, stage.load(Save))
        self.tuning = stage.tuning(Tuning)
        self.save.runs = [run for run in self.save.runs if run.playable(self.tuning)]
        run = self._run(self.attempt(self.mode if self.mode in TIMED else TIMED[0]))
        stage.scene = self.scene = Scene(stage, self.tuning, self.save, run)
        table = puzzle_scene.Scene(stage, self.tuning, self.save)
        self.campaign = self._puzzles = puzzles.Puzzles(table, self.choose)
        if self.mode in puzzles.MODES:
            stage.scene = table
            table.clear(self.mode, self.campaign.level if self.mode == LEVELS.mode else 0)
        stage.music = self.scene.pause_music
        stage.enter("study")
        stage.surround("arrows.study")

    def prompt(self) -> Speech:
        if self.mode not in TIMED or not self.scene.run.begun:
            return super().prompt()
        return line("common.entry.where", where=whereabouts(self.scene.run), prompt="common.entry.resume")

    def options(self) -> dict[Play, Entry]:
        return super().options() | {
            Play(mode, afresh=True): Entry(
                f"afresh:{mode}",
                line("arrows.choose.afresh", mode=f"arrows.mode.{mode}"),
                ["arrows.about.afresh"],
            )
            for mode in TIMED
            if (run := self.save.waiting(mode, None)) and run.begun
        }

    def about(self, mode: str) -> Speech:
        if (run := self.save.waiting(mode, None)) and run.begun:
            return line("arrows.choose.resume", where=line("arrows.level.name", n=run.level + (not run.left)))
        return super().about(mode)

    def standing(self, attempt: Attempt[Record]) -> list[Speech]:
        if attempt.mode not in TIMED:
            return self._puzzles.record(attempt)
        speech: list[Speech] = []
        for sense, aids in SENSES.items():
            if best := self.save.best(replace(attempt.key, aids=aids)):
                level = [line("arrows.level.name", n=best.level)] if attempt.mode == "endless" else []
                speech.append(line(f"arrows.record.{sense}", best=joined(*level, self.describe(best))))
                speech += [hints_used(best.hints)] if best.hints else []
        return speech or ["common.result.no_record"]

    def describe(self, best: Record) -> Speech:
        return joined(duration(best.seconds), *([f"arrows.grade.{best.grade}"] if best.grade else []))

    async def teach(self) -> None:
        """The puzzles teach as they go."""
        if self.mode in TIMED:
            self.stage.scene = self.scene
            await lesson.teach(self.scene, self.mode)

    async def play(self, attempt: Attempt[Record], choice: Play) -> Outcome | Play:
        if attempt.mode not in TIMED:
            return await self._puzzles.play_made(attempt, choice)
        stage, scene = self.stage, self.scene
        if due(stage) and stage.profile.knows("arrows.basics"):  # a puzzle taught no mistakes or timer
            await self.teach()
        stage.scene, scene.phase = scene, "play"
        self.save.resume(run := self._run(attempt, choice.afresh))
        scene.lay_out(run)
        stage.offer = Offer(hints=HINTS)
        stage.sound("arrows.deal")
        stage.say(*attempt.caveat, *_introduction(scene, lesson.tips(scene, choice.lesson)))
        try:
            other = await self._clear(run)
        finally:
            scene.stop_timer()
            scene.keep()
        scene.phase, stage.offer, stage.layers = "result", Offer(), 0
        return other or await (_loss(scene) if scene.lost else self._win(attempt))

    def _run(self, attempt: Attempt[Record], afresh: bool = False) -> Progress:
        """The mode's unfinished run, or a new one, with a level ready to play."""
        waiting = None if afresh else self.save.waiting(attempt.mode, attempt.day)
        run = waiting or Progress(attempt.mode, day=attempt.day)
        if not run.left:
            run.advance(self.tuning, attempt.random)
        elif run.mistakes >= self.tuning.mistakes:
            run.restart()
        return run

    async def _clear(self, run: Progress) -> Play | None:
        """Play a level to its end, unless another mode is chosen on the way."""
        stage, scene, kept = self.stage, self.scene, None
        given: Input | None
        scene.start_timer(after_speech=True)
        while run.left and not scene.lost:
            if kept != (kept := (run.board, run.mistakes, run.hints)):
                scene.keep()
                stage.layers = _tension(scene)
            given = await scene.input(["arrows.help.play"])
            scene.start_timer()
            if given is Action.DOUBLE:
                scene.stop_timer()
                given = await scene.menu()
                scene.start_timer()
            if given == LIST:
                scene.stop_timer()
                if other := await scene.visit(self.choose):
                    return other
                scene.start_timer(after_speech=True)
            elif given == RESTART:
                run.restart()
                scene.lay_out(run)
                stage.sound("arrows.deal")
                stage.say("arrows.level.restarted", scene.cursor.here())
            elif given:
                await scene.answer(given)
        return None

    async def _win(self, attempt: Attempt[Record]) -> Outcome:
        stage, scene, run = self.stage, self.scene, self.scene.run
        finished, time = run.is_last(self.tuning), duration(run.seconds)
        if finished:
            scene.grade = run.grade(self.tuning.grades) if run.mode == "classic" else None
            self.save.drop(run)
        if finished or run.mode == "endless":
            attempt.key = replace(attempt.key, aids=SENSES[run.sense])
            attempt.enter(Record(run.level, run.seconds, run.hints, scene.grade))
        _award(scene)
        scene.keep()
        await scene.watch()
        stage.sound("arrows.finish" if finished else "arrows.win")
        if not finished:
            speech: list[Speech] = [stage.vary("arrows.result.won")]
            speech += [] if stage.settings["speech.terse"] else [line("arrows.result.so_far", time=time)]
            speech += [hints_used(run.hints)] if run.hints else []
            speech += ["common.result.record"] if attempt.is_record else []
            return Outcome(
                line("arrows.shown.won", n=run.level),
                speech,
                "arrows.result.next",
                "arrows.shown.next",
                summary=Summary(won=True),
            )
        speech = [line(f"arrows.result.{run.mode}", time=time)]
        title = line("arrows.shown.solved", time=Raw(stopwatch(run.seconds)))
        if scene.grade:
            speech.append(line(f"arrows.result.graded_{run.sense}", grade=f"arrows.grade.{scene.grade}"))
            title = line("arrows.shown.graded", grade=Raw(scene.grade), **title.slots)
        summary = Summary(won=True, grade=Raw(scene.grade) if scene.grade else None)
        return Outcome(title, [*speech, hints_used(run.hints), *self.verdict(attempt)], summary=summary)


def _introduction(scene: Scene, tips: Sequence[Speech]) -> list[Speech]:
    run = scene.run
    arrows, size = line("arrows.level.arrows", n=run.left), len(run.board)
    kind = ("daily" if run.mode == "daily" else "opening") + ("" if run.board == run.layout else "_resumed")
    speech: list[Speech] = [line(f"arrows.level.{kind}", level=run.level, arrows=arrows)]
    if run.mode != "classic":
        speech.append(line("arrows.level.size", n=size))
    if run.mistakes:
        speech.append(line("arrows.status.mistakes", n=run.mistakes))
    return [*speech, *tips, scene.cursor.here()]


def _award(scene: Scene) -> None:
    """For the level that has just been cleared."""
    run = scene.run
    if scene.grade == "S":
        scene.stage.award("arrows.grade")
    elif run.mode == "daily" and not (run.mistakes or run.hints):
        scene.stage.award("arrows.clean")
    elif run.mode == "endless" and run.level >= FAR and not run.hints:
        scene.stage.award("arrows.endless")


def _tension(scene: Scene) -> int:
    """The music's layers."""
    run = scene.run
    return 2 if 0 < run.mistakes == scene.tuning.mistakes - 1 else tension(run.board, run.layout)


async def _loss(scene: Scene) -> Outcome:
    stage, (shot, _) = scene.stage, scene.shots[-1]
    await scene.watch()
    stage.sound("arrows.lose")
    speech: list[Speech] = [blocked(shot), "arrows.result.lost"]
    return Outcome("arrows.shown.lost", speech, "arrows.result.retry", summary=Summary(won=False))
