"""Blind Flight from entry to result."""

from bisect import bisect_right
from functools import partial

from game.core.actions import GESTURES, Action, Resumed
from game.core.phrases import Speech, duration, line
from game.core.prompts import LEAVE, LESSON, PLAY, opening, result
from game.core.scene import Entry
from game.core.stage import Stage
from game.games.meteors import lessons
from game.games.meteors.cockpit import Cockpit, meteors
from game.games.meteors.records import Record, Save
from game.games.meteors.rules import MODES, Flight
from game.games.meteors.tuning import Tuning

GRADES = ("poor", "fair", "good", "great")


async def play(stage: Stage) -> None:
    tuning, save = stage.tuning(Tuning), stage.load(Save)
    parked = Flight(tuning, MODES["classic"], stage.random, stage.now)
    parked.hold()
    stage.scene = cockpit = Cockpit(stage, tuning, save, parked)
    stage.music = cockpit.pause_music
    modes = partial(_modes, cockpit)
    choice = await opening(stage, save.drilled or save.flights > 0, "meteors.entry.prompt", modes)
    if choice == LESSON:
        await lessons.drill(cockpit)
        save.drilled, choice = True, PLAY
    while choice != LEAVE:
        cockpit.mode = cockpit.mode if choice == PLAY else choice
        try:
            await _fly(cockpit)
        finally:  # a flight that is left half way counts too
            is_record = _keep(cockpit)
        stage.music = cockpit.pause_music
        speech = _verdict(cockpit, is_record)
        choice = await result(stage, "meteors.result.title", speech, modes, "meteors.result.again")


async def _fly(cockpit: Cockpit) -> None:
    stage, save = cockpit.stage, cockpit.save
    random = stage.daily_random() if cockpit.mode == "daily" else stage.random
    first_run = not save.flights and stage.settings["tutorials"]
    cockpit.flight = flight = Flight(cockpit.tuning, MODES[cockpit.mode], random, stage.now, first_run)
    cockpit.phase = "play"
    save.flights += 1
    stage.save(save)
    stage.sound("meteors.launch")
    stage.say(stage.vary("meteors.flight.launch"))
    while flight.lives:
        stage.music = _engine(flight)
        if flight.to_teach and not flight.meteors:
            await lessons.teach(cockpit, flight.to_teach)
        given = await stage.input({*GESTURES, Resumed.PAUSE}, flight.due - stage.now)
        cockpit.advance()
        if not flight.lives:
            break
        if given is Action.DOWN and flight.down_pauses:
            await stage.pause()
            given = Resumed.PAUSE
        if given is Resumed.PAUSE:
            cockpit.clear_sky()
            flight.recover()
            stage.say("meteors.flight.resume")
        elif given is Action.TAP or given is Action.DOUBLE:
            cockpit.use(given)
        elif given:
            cockpit.sound(flight.swipe(str(given)))
    stage.narrator.hush()
    cockpit.clear_sky()


def _engine(flight: Flight) -> str:
    if flight.lives == 1:
        return "meteors.engine_danger"
    return "meteors.engine" if flight.training else "meteors.engine_fast"


def _keep(cockpit: Cockpit) -> bool:
    stage, flight = cockpit.stage, cockpit.flight
    flown = Record(flight.dodged, round(flight.seconds(stage.now), 3))
    is_record = stage.sets_records and cockpit.save.enter(cockpit.mode, stage.session.today(), flown)
    stage.save(cockpit.save)
    return is_record


def _verdict(cockpit: Cockpit, is_record: bool) -> list[Speech]:
    stage, dodged = cockpit.stage, cockpit.flight.dodged
    grade = GRADES[bisect_right(cockpit.tuning.grades, dodged)]
    verdict = line(stage.vary(f"meteors.result.{grade}"), time=cockpit.time_flown(), count=meteors(dodged))
    if is_record:
        stage.sound("ui.record")
        return [verdict, "common.result.record"]
    return [verdict, _record(cockpit, cockpit.mode) if stage.sets_records else "common.result.changed"]


def _record(cockpit: Cockpit, mode: str) -> Speech:
    if best := cockpit.save.best(mode, cockpit.stage.session.today()):
        return line("meteors.result.best", count=meteors(best.dodged), time=duration(best.seconds))
    return "common.result.no_record"


def _modes(cockpit: Cockpit) -> list[Entry]:
    return [
        Entry(mode, f"meteors.mode.{mode}", [f"meteors.about.{mode}", _record(cockpit, mode)])
        for mode in MODES
    ]
