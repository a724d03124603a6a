"""Blind Flight from entry to result."""

from bisect import bisect_right
from functools import partial

from game.core.base.actions import GESTURES, Action, Resumed
from game.core.content.phrases import Speech, line
from game.core.kit.prompts import LEAVE, LESSON, PLAY, opening, result
from game.core.script.scene import Entry
from game.core.script.stage import Stage
from game.games.meteors import lesson
from game.games.meteors.rules import MODES, Flight
from game.games.meteors.save import Contest, Save
from game.games.meteors.scene import Scene, meteors, record
from game.games.meteors.tuning import Tuning

GRADES = ("poor", "fair", "good", "great")


async def play(stage: Stage) -> None:
    tuning, save = stage.tuning(Tuning), stage.load(Save)
    parked = Flight(tuning, MODES["classic"], stage.random, stage.now)
    parked.hold()
    stage.scene = scene = Scene(stage, tuning, save, parked)
    stage.music = scene.pause_music
    modes = partial(_modes, stage, save)
    choice = await opening(stage, save.drilled or save.flights > 0, "meteors.entry.prompt", modes)
    if choice == LESSON:
        await lesson.drill(scene)
        choice = PLAY
    while choice != LEAVE:
        try:
            await _fly(scene, scene.contest.mode if choice == PLAY else choice)
        finally:  # a flight that is left half way counts too
            is_record = scene.contest.enter(scene.flight.dodged, scene.flight.seconds(stage.now))
            stage.save(save)
        stage.music = None
        await stage.wait(tuning.wreck, deaf=True)
        stage.music = scene.pause_music
        speech = _verdict(scene, is_record)
        choice = await result(stage, "meteors.result.title", speech, modes, "meteors.result.again")


async def _fly(scene: Scene, mode: str) -> None:
    stage, save = scene.stage, scene.save
    random = stage.daily_random() if mode == "daily" else stage.random
    first_run = not save.flights and stage.settings["tutorials"]
    flight = Flight(scene.tuning, MODES[mode], random, stage.now, first_run)
    scene.take_off(flight, mode)
    save.flights += 1
    stage.save(save)
    while flight.lives:
        stage.music = _engine(flight)
        if flight.to_teach and not flight.meteors:
            await lesson.teach(scene, flight.to_teach)
            continue
        given = await stage.input({*GESTURES, Resumed.PAUSE}, flight.due - stage.now)
        scene.advance()
        if not flight.lives:
            break
        if given is Action.DOWN and flight.down_pauses:
            scene.clear_sky()
            await stage.pause()
            scene.resume()
        elif given is Resumed.PAUSE:
            scene.resume()
        elif given is Action.TAP or given is Action.DOUBLE:
            scene.use(given)
        elif given:
            scene.sound(flight.swipe(str(given)))
    stage.narrator.hush()
    scene.clear_sky()


def _engine(flight: Flight) -> str:
    if flight.lives == 1:
        return "meteors.engine_danger"
    return "meteors.engine" if flight.training else "meteors.engine_fast"


def _verdict(scene: Scene, is_record: bool) -> list[Speech]:
    stage, dodged = scene.stage, scene.flight.dodged
    grade = GRADES[bisect_right(scene.tuning.grades, dodged)]
    sentence = stage.vary(f"meteors.result.{grade}") if dodged else "meteors.result.none"
    verdict = line(sentence, time=scene.time_flown(), count=meteors(dodged), n=dodged)
    if is_record:
        stage.sound("ui.record")
        return [verdict, "common.result.record"]
    if not stage.sets_records:
        return [verdict, "common.result.changed"]
    return [verdict] if stage.settings["speech.terse"] else [verdict, record(scene.contest)]


def _modes(stage: Stage, save: Save) -> list[Entry]:
    return [
        Entry(mode, f"meteors.mode.{mode}", [f"meteors.about.{mode}", record(Contest(stage, save, mode))])
        for mode in MODES
    ]
