"""Stream Runner from entry to result."""

from datetime import date
from functools import partial

from game.core.content.phrases import Speech, duration, line
from game.core.kit.prompts import LEAVE, LESSON, opening, result
from game.core.script.scene import Entry
from game.core.script.stage import Stage
from game.games.runner import lesson
from game.games.runner.rules import Kind, Mode, Run
from game.games.runner.save import Record, Save
from game.games.runner.scene import MUSIC, Scene
from game.games.runner.tuning import Tuning

MODES: dict[str, Mode] = {"classic": "classic", "stream": "stream", "daily": "daily"}


async def play(stage: Stage) -> None:
    tuning, save = stage.tuning(Tuning), stage.load(Save)
    stage.scene = scene = Scene(stage, Run(tuning, stage.random), save)
    stage.music = scene.pause_music
    mode = MODES["classic"]
    choice = await opening(stage, save.taught, "runner.entry.prompt", partial(_modes, scene))
    while choice != LEAVE:
        if choice == LESSON:
            await lesson.moves(scene)
            mode = MODES["classic"]
        mode = MODES.get(choice, mode)
        if mode != "classic" and stage.settings["tutorials"] and not save.lanes_taught:
            await lesson.lanes(scene)
        day = stage.session.today()
        try:
            await _run(scene, Run(tuning, stage.daily_random() if mode == "daily" else stage.random, mode))
        finally:  # a run that is left half way counts too
            best = save.best(scene.record_name, day)
            is_record = _keep(scene, day)
        stage.music = scene.pause_music
        title = "runner.result.won_title" if scene.run.won else "runner.result.lost_title"
        speech = _verdict(scene, best, is_record)
        if struggled := stage.settings["tutorials"] and not scene.cleared:
            speech.append("runner.result.practise")
        choice = await result(stage, title, speech, partial(_modes, scene, struggled))


async def _run(scene: Scene, run: Run) -> None:
    stage = scene.stage
    scene.phase, stage.music = "play", MUSIC[0]
    scene.begin(run)
    stage.sound("runner.start")
    stage.say(*([] if stage.settings["speech.terse"] else [stage.vary("runner.run.go")]))
    while run.running:
        await scene.step()


def _keep(scene: Scene, day: date) -> bool:
    stage, run = scene.stage, scene.run
    record = Record(run.score_at(scene.time(stage.now)), run.lives if run.won else 0)
    is_record = stage.sets_records and scene.save.enter(scene.record_name, day, record, run.mode == "daily")
    if is_record:
        stage.save(scene.save)
    return is_record


def _verdict(scene: Scene, best: Record | None, is_record: bool) -> list[Speech]:
    stage, run, terse = scene.stage, scene.run, scene.stage.settings["speech.terse"]
    speech: list[Speech] = [line("runner.result.score", n=run.score)]
    if run.won:
        speech = ["runner.result.won", *speech, line("runner.status.lives", n=run.lives)]
    elif not terse:
        speech.insert(0, stage.vary("runner.result.lost"))
    if run.endless and not terse:
        speech.append(
            line("runner.result.haul", drops=run.gathered[Kind.DROP], stars=run.gathered[Kind.STAR])
        )
    if not is_record:
        return [*speech, _record(best) if stage.sets_records else "common.result.changed"]
    if not scene.cleared:  # a record, but nothing to cheer
        return [*speech, line("runner.result.best", n=run.score)]
    stage.sound("ui.record")
    beaten = [line("runner.result.before", n=best.score)] if best and best.score < run.score else []
    return [*speech, "common.result.record", *beaten]


def _record(best: Record | None) -> Speech:
    if not best:
        return "common.result.no_record"
    if best.lives:
        return line("runner.result.best_won", n=best.score, lives=best.lives)
    return line("runner.result.best", n=best.score)


def _modes(scene: Scene, with_lesson: bool = False) -> list[Entry]:
    stage, goal = scene.stage, duration(scene.run.tuning.duration)
    modes = [
        Entry(
            mode,
            f"runner.mode.{mode}",
            [
                line(f"runner.about.{mode}", time=goal),
                _record(scene.save.best(stage.record_name(mode), stage.session.today())),
            ],
        )
        for mode in MODES
    ]
    return [*modes, Entry(LESSON, "runner.mode.lesson")] if with_lesson else modes
