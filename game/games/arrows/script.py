"""Arrow after Arrow from entry to result."""

from functools import partial

from game.core import clock
from game.core.actions import Action, Input, Point
from game.core.menu import Menu
from game.core.phrases import Raw, Speech, duration, joined, line
from game.core.prompts import LEAVE, LESSON, PLAY, opening, result
from game.core.scene import Entry, Offer
from game.core.stage import Stage
from game.games.arrows import lesson
from game.games.arrows.records import Save
from game.games.arrows.run import MODES as ALL_MODES
from game.games.arrows.run import Mode, Run, stopwatch
from game.games.arrows.table import ACCEPT, MODES, RESTART, Table, blocked, hints_used, whereabouts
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
    stage.scene = table = Table(stage, tuning, save, run)
    stage.music = table.pause_music
    prompt = line("arrows.entry.resume", where=whereabouts(run)) if run.begun else "arrows.entry.start"
    choice = await opening(stage, save.taught or run.begun, prompt, partial(_modes, table))
    if choice == LESSON:
        await lesson.teach(table)
        save.taught, choice = True, PLAY
    while choice != LEAVE:
        mode = next((mode for mode in ALL_MODES if choice.endswith(mode)), run.mode)
        if choice.startswith(AFRESH):
            save.runs.pop(mode, None)
        save.runs[mode] = run = _run(stage, tuning, save, mode)
        save.mode = mode
        run.altered |= not stage.sets_records
        try:
            choice = await _level(table, run)
        finally:
            table.stop_timer()
            table.keep()


def _run(stage: Stage, tuning: Tuning, save: Save, mode: Mode) -> Run:
    """The mode's unfinished run, or a new one, with a level ready to play."""
    today = stage.session.today()
    save.tidy(tuning, today)
    run = save.runs.get(mode) or Run(mode, day=today if mode == "daily" else None)
    if not run.left:
        run.advance(tuning, stage.daily_random() if mode == "daily" else stage.random)
    elif run.mistakes >= tuning.mistakes:
        run.restart()
    return run


async def _level(table: Table, run: Run) -> str:
    """Play a level to its result. Returns what is chosen there, or a mode chosen on the way."""
    stage, kept = table.stage, None
    given: Input | None
    early: Input | None = None
    table.lay_out(run)
    table.phase, stage.offer = "play", Offer(hints=HINTS)
    stage.sound("arrows.deal")
    stage.say(*_introduction(table))
    while run.left and not table.lost:
        if kept != (kept := (run.board, run.mistakes, run.hints)):
            table.keep()
        given, early = early or await _input(table), None
        if given is Action.DOUBLE:
            table.stop_timer()
            given = await _board_menu(table)
        if given == MODES:
            table.stop_timer()
            stage.sound("ui.open")
            if mode := await Menu("common.hint.modes", _modes(table)).choose(stage):
                return mode
            stage.sound("ui.close")
            stage.say(table.cursor.here())
        elif given == RESTART:
            run.restart()
            table.lay_out(run)
            stage.sound("arrows.deal")
            stage.say("arrows.level.restarted", table.cursor.here())
        elif given:
            table.start_timer(stage.now)
            early = await table.answer(given)
    table.stop_timer()
    table.phase, stage.offer = "result", Offer()
    return await (_loss(table) if table.lost else _win(table))


def _introduction(table: Table) -> list[Speech]:
    run = table.run
    arrows, size = line("arrows.level.arrows", n=run.left), len(run.board)
    kind = ("daily" if run.mode == "daily" else "opening") + ("" if run.board == run.layout else "_resumed")
    speech: list[Speech] = [line(f"arrows.level.{kind}", level=run.level, arrows=arrows)]
    if run.mode != "classic":
        speech.append(line("arrows.level.size", n=size))
    if run.mistakes:
        speech.append(line("arrows.status.mistakes", n=run.mistakes))
    return [*speech, table.cursor.here()]


async def _input(table: Table) -> Input:
    """The next press. A stopped timer waits for that, or for the end of the speech that stopped it.

    The reminder is given here, not by the director, so that it too can be left off the timer.
    """
    stage, narrator, reminders = table.stage, table.stage.narrator, 0
    while True:
        if narrator.silent:
            table.start_timer(stage.now)
        speaking = None if narrator.due is None else clock.seconds(narrator.due + 1) - stage.now
        waits_for_speech = speaking is not None and not table.timing
        patience = table.tuning.patience * 2 ** min(reminders, 2)
        timeout = (speaking or 0) + (clock.TICK if waits_for_speech else patience)
        given = await table.cursor.input(ACCEPT, timeout)
        if given or narrator.silent:
            table.start_timer(clock.seconds(narrator.silent_since) if narrator.silent else stage.now)
        if given:
            return given
        if not waits_for_speech:
            reminders += 1
            table.stop_timer()
            stage.say("arrows.help.play")


async def _board_menu(table: Table) -> Input | None:
    chosen = await table.cursor.menu(MENU_FIRST, MENU_LAST)
    return Action(chosen.target) if chosen in (Point(Action.NEXT), Point(Action.HINT)) and chosen else chosen


async def _loss(table: Table) -> str:
    stage, (shot, _) = table.stage, table.shots[-1]
    assert shot.blocker
    table.keep()
    await stage.wait(table.tuning.flight, deaf=True)
    stage.sound("arrows.lose")
    speech: list[Speech] = [blocked(shot.blocker), "arrows.result.lost"]
    return await result(stage, "arrows.shown.lost", speech, partial(_modes, table), "arrows.result.retry")


async def _win(table: Table) -> str:
    stage, run, save, modes = table.stage, table.run, table.save, partial(_modes, table)
    finished, time = run.is_last(table.tuning), duration(run.seconds)
    if finished:
        table.grade = run.grade(table.tuning.grades) if run.mode == "classic" else None
        save.runs.pop(run.mode, None)
    is_record = (finished or run.mode == "endless") and save.enter(run, table.grade)
    table.keep()
    await stage.wait(table.tuning.flight, deaf=True)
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
    if table.grade:
        speech.append(line(f"arrows.result.graded_{run.sense}", grade=f"arrows.grade.{table.grade}"))
        title = line("arrows.shown.graded", grade=Raw(table.grade), **title.slots)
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


def _modes(table: Table) -> list[Entry]:
    save, entries, afresh = table.save, [], []
    save.tidy(table.tuning, table.stage.session.today())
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
