"""Blind Flight from entry to result."""

from bisect import bisect_right
from functools import partial

from game.core.actions import GESTURES, Action, Resumed
from game.core.phrases import Speech, line
from game.core.prompts import LEAVE, LESSON, PLAY, opening, result
from game.core.scene import Entry
from game.core.stage import Stage
from game.games.meteors import lessons
from game.games.meteors.cockpit import Cockpit, meteors, record
from game.games.meteors.records import Contest, Save
from game.games.meteors.rules import MODES, Flight
from game.games.meteors.tuning import Tuning

GRADES = ("poor", "fair", "good", "great")


async def play(stage: Stage) -> None:
    tuning, save = stage.tuning(Tuning), stage.load(Save)
    parked = Flight(tuning, MODES["classic"], stage.random, stage.now)
    parked.hold()
    stage.scene = cockpit = Cockpit(stage, tuning, save, parked)
    stage.music = cockpit.pause_music
    modes = partial(_modes, stage, save)
    choice = await opening(stage, save.drilled or save.flights > 0, "meteors.entry.prompt", modes)
    if choice == LESSON:
        await lessons.drill(cockpit)
        choice = PLAY
    while choice != LEAVE:
        try:
            await _fly(cockpit, cockpit.contest.mode if choice == PLAY else choice)
        finally:  # a flight that is left half way counts too
            is_record = cockpit.contest.enter(cockpit.flight.dodged, cockpit.flight.seconds(stage.now))
            stage.save(save)
        stage.music = None
        await stage.wait(tuning.wreck, deaf=True)
        stage.music = cockpit.pause_music
        speech = _verdict(cockpit, is_record)
        choice = await result(stage, "meteors.result.title", speech, modes, "meteors.result.again")


async def _fly(cockpit: Cockpit, mode: str) -> None:
    stage, save = cockpit.stage, cockpit.save
    random = stage.daily_random() if mode == "daily" else stage.random
    first_run = not save.flights and stage.settings["tutorials"]
    flight = Flight(cockpit.tuning, MODES[mode], random, stage.now, first_run)
    cockpit.take_off(flight, mode)
    save.flights += 1
    stage.save(save)
    while flight.lives:
        stage.music = _engine(flight)
        if flight.to_teach and not flight.meteors:
            await lessons.teach(cockpit, flight.to_teach)
            continue
        given = await stage.input({*GESTURES, Resumed.PAUSE}, flight.due - stage.now)
        cockpit.advance()
        if not flight.lives:
            break
        if given is Action.DOWN and flight.down_pauses:
            cockpit.clear_sky()
            await stage.pause()
            cockpit.resume()
        elif given is Resumed.PAUSE:
            cockpit.resume()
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


def _verdict(cockpit: Cockpit, is_record: bool) -> list[Speech]:
    stage, dodged = cockpit.stage, cockpit.flight.dodged
    grade = GRADES[bisect_right(cockpit.tuning.grades, dodged)]
    sentence = stage.vary(f"meteors.result.{grade}") if dodged else "meteors.result.none"
    verdict = line(sentence, time=cockpit.time_flown(), count=meteors(dodged), n=dodged)
    if is_record:
        stage.sound("ui.record")
        return [verdict, "common.result.record"]
    if not stage.sets_records:
        return [verdict, "common.result.changed"]
    return [verdict] if stage.settings["speech.terse"] else [verdict, record(cockpit.contest)]


def _modes(stage: Stage, save: Save) -> list[Entry]:
    return [
        Entry(mode, f"meteors.mode.{mode}", [f"meteors.about.{mode}", record(Contest(stage, save, mode))])
        for mode in MODES
    ]
