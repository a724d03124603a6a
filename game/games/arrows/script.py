"""Arrow after Arrow from entry to result."""

from functools import partial

from game.core.base import clock
from game.core.base.actions import Action, Click, Input
from game.core.content.phrases import Raw, Speech, duration, joined, line
from game.core.kit.menu import Menu
from game.core.kit.prompts import LEAVE, LESSON, PLAY, opening, result
from game.core.script.scene import Entry, Offer
from game.core.script.stage import Stage
from game.games.arrows import lesson
from game.games.arrows.progress import MODES as ALL_MODES
from game.games.arrows.progress import Mode, Progress, stopwatch
from game.games.arrows.save import Save
from game.games.arrows.scene import ACCEPT, MODES, RESTART, Scene, blocked, hints_used, whereabouts
from game.games.arrows.tuning import Tuning

AFRESH = "afresh:"  # before a mode's name, in the list of modes
HINTS = {
    Action.TAP: "arrows.shown.launch",
    Action.NEXT: "arrows.menu.next",
    Action.HINT: "arrows.menu.hint",
    Action.DOUBLE: "grid.menu.title",
}
MENU_FIRST = (Entry(Action.NEXT, "arrows.menu.next"),)
MENU_LAST = (
    Entry(Action.HINT, "arrows.menu.hint"),
    Entry(RESTART.target, "arrows.menu.restart"),
    Entry(MODES.target, "common.hint.modes"),
)


async def play(stage: Stage) -> None:
    tuning, save = stage.tuning(Tuning), stage.load(Save)
    run = _run(stage, tuning, save, save.mode)
    if not run.begun:
        run = _run(stage, tuning, save, "classic")
    stage.scene = scene = Scene(stage, tuning, save, run)
    stage.music = scene.pause_music
    prompt = line("arrows.entry.resume", where=whereabouts(run)) if run.begun else "arrows.entry.start"
    choice = await opening(stage, save.taught or run.begun, prompt, partial(_modes, scene))
    if choice == LESSON:
        await lesson.teach(scene)
        save.taught, choice = True, PLAY
    while choice != LEAVE:
        mode = next((mode for mode in ALL_MODES if choice.endswith(mode)), run.mode)
        if choice.startswith(AFRESH):
            save.runs.pop(mode, None)
        save.runs[mode] = run = _run(stage, tuning, save, mode)
        save.mode = mode
        run.altered |= not stage.sets_records
        try:
            choice = await _level(scene, run)
        finally:
            scene.stop_timer()
            scene.keep()


def _run(stage: Stage, tuning: Tuning, save: Save, mode: Mode) -> Progress:
    """The mode's unfinished run, or a new one, with a level ready to play."""
    today = stage.session.today()
    save.tidy(tuning, today)
    run = save.runs.get(mode) or Progress(mode, day=today if mode == "daily" else None)
    if not run.left:
        run.advance(tuning, stage.daily_random() if mode == "daily" else stage.random)
    elif run.mistakes >= tuning.mistakes:
        run.restart()
    return run


async def _level(scene: Scene, run: Progress) -> str:
    """Play a level to its result. Returns what is chosen there, or a mode chosen on the way."""
    stage, kept = scene.stage, None
    given: Input | None
    early: Input | None = None
    scene.lay_out(run)
    scene.phase, stage.offer = "play", Offer(hints=HINTS)
    stage.sound("arrows.deal")
    stage.say(*_introduction(scene))
    while run.left and not scene.lost:
        if kept != (kept := (run.board, run.mistakes, run.hints)):
            scene.keep()
        given, early = early or await _input(scene), None
        if given is Action.DOUBLE:
            scene.stop_timer()
            given = await _board_menu(scene)
        if given == MODES:
            scene.stop_timer()
            stage.sound("ui.open")
            if mode := await Menu("common.hint.modes", _modes(scene)).choose(stage):
                return mode
            stage.sound("ui.close")
            stage.say(scene.cursor.here())
        elif given == RESTART:
            run.restart()
            scene.lay_out(run)
            stage.sound("arrows.deal")
            stage.say("arrows.level.restarted", scene.cursor.here())
        elif given:
            scene.start_timer(stage.now)
            early = await scene.answer(given)
    scene.stop_timer()
    scene.phase, stage.offer = "result", Offer()
    return await (_loss(scene) if scene.lost else _win(scene))


def _introduction(scene: Scene) -> list[Speech]:
    run = scene.run
    arrows, size = line("arrows.level.arrows", n=run.left), len(run.board)
    kind = ("daily" if run.mode == "daily" else "opening") + ("" if run.board == run.layout else "_resumed")
    speech: list[Speech] = [line(f"arrows.level.{kind}", level=run.level, arrows=arrows)]
    if run.mode != "classic":
        speech.append(line("arrows.level.size", n=size))
    if run.mistakes:
        speech.append(line("arrows.status.mistakes", n=run.mistakes))
    return [*speech, scene.cursor.here()]


async def _input(scene: Scene) -> Input:
    """The next press. A stopped timer waits for that, or for the end of the speech that stopped it.

    The reminder is given here, not by the director, so that it too can be left off the timer.
    """
    stage, narrator, reminders = scene.stage, scene.stage.narrator, 0
    while True:
        if narrator.silent:
            scene.start_timer(stage.now)
        speaking = None if narrator.due is None else clock.seconds(narrator.due + 1) - stage.now
        waits_for_speech = speaking is not None and not scene.timing
        patience = scene.tuning.patience * 2 ** min(reminders, 2)
        timeout = (speaking or 0) + (clock.TICK if waits_for_speech else patience)
        given = await scene.cursor.input(ACCEPT, timeout)
        if given or narrator.silent:
            scene.start_timer(clock.seconds(narrator.silent_since) if narrator.silent else stage.now)
        if given:
            return given
        if not waits_for_speech:
            reminders += 1
            scene.stop_timer()
            stage.say("arrows.help.play")


async def _board_menu(scene: Scene) -> Input | None:
    chosen = await scene.cursor.menu(MENU_FIRST, MENU_LAST)
    return Action(chosen.target) if chosen in (Click(Action.NEXT), Click(Action.HINT)) and chosen else chosen


async def _loss(scene: Scene) -> str:
    stage, (shot, _) = scene.stage, scene.shots[-1]
    assert shot.blocker
    scene.keep()
    await stage.wait(scene.tuning.flight, deaf=True)
    stage.sound("arrows.lose")
    speech: list[Speech] = [blocked(shot.blocker), "arrows.result.lost"]
    return await result(stage, "arrows.shown.lost", speech, partial(_modes, scene), "arrows.result.retry")


async def _win(scene: Scene) -> str:
    stage, run, save, modes = scene.stage, scene.run, scene.save, partial(_modes, scene)
    finished, time = run.is_last(scene.tuning), duration(run.seconds)
    if finished:
        scene.grade = run.grade(scene.tuning.grades) if run.mode == "classic" else None
        save.runs.pop(run.mode, None)
    is_record = (finished or run.mode == "endless") and save.enter(run, scene.grade)
    scene.keep()
    await stage.wait(scene.tuning.flight, deaf=True)
    stage.sound("arrows.finish" if finished else "arrows.win")
    if not finished:
        speech: list[Speech] = [stage.vary("arrows.result.won")]
        speech += [] if stage.settings["speech.terse"] else [line("arrows.result.so_far", time=time)]
        speech += [hints_used(run.hints)] if run.hints else []
        speech += ["common.result.record"] if is_record else []
        title = line("arrows.shown.won", n=run.level)
        return await result(stage, title, speech, modes, "arrows.result.next", "arrows.shown.next")
    speech = [line(f"arrows.result.{run.mode}", time=time)]
    title = line("arrows.shown.solved", time=Raw(stopwatch(run.seconds)))
    if scene.grade:
        speech.append(line(f"arrows.result.graded_{run.sense}", grade=f"arrows.grade.{scene.grade}"))
        title = line("arrows.shown.graded", grade=Raw(scene.grade), **title.slots)
    speech.append(hints_used(run.hints))
    if is_record:
        stage.sound("ui.record")
        speech.append("common.result.record")
    else:
        speech += ["common.result.changed"] if run.altered else _records(save, run.mode)
    return await result(stage, title, speech, modes)


def _records(save: Save, mode: Mode) -> list[Speech]:
    speech: list[Speech] = []
    for sense, best in save.records.get(mode, {}).items():
        parts: list[Speech] = [line("arrows.level.name", n=best.level)] if mode == "endless" else []
        parts += [duration(best.seconds), *([f"arrows.grade.{best.grade}"] if best.grade else [])]
        speech.append(line(f"arrows.record.{sense}", best=joined(*parts)))
        speech += [hints_used(best.hints)] if best.hints else []
    return speech or ["common.result.no_record"]


def _modes(scene: Scene) -> list[Entry]:
    save, entries, afresh = scene.save, [], []
    save.tidy(scene.tuning, scene.stage.session.today())
    for mode in ALL_MODES:
        name, run = f"arrows.choose.{mode}", save.runs.get(mode)
        about: Speech = f"arrows.about.{mode}"
        if run and run.begun and mode != "daily":
            about = line(
                "arrows.choose.resume", where=line("arrows.level.name", n=run.level + (not run.left))
            )
            afresh.append(
                Entry(AFRESH + mode, line("arrows.choose.afresh", mode=name), ["arrows.about.afresh"])
            )
        entries.append(Entry(mode, name, [about, *_records(save, mode)]))
    return entries + afresh
