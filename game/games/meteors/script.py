"""Blind Flight from entry to result."""

from bisect import bisect_right

from game.core.base.actions import GESTURES, Action, Resumed
from game.core.content.phrases import Speech, line
from game.core.kit import lessons, modes
from game.core.kit.attempt import Attempt
from game.core.kit.prompts import Outcome, Play
from game.core.script.scene import Summary
from game.core.script.stage import Stage
from game.core.script.waits import WaitKind
from game.games.meteors import lesson
from game.games.meteors.rules import RULESETS, Flight
from game.games.meteors.save import Record, Save
from game.games.meteors.scene import Scene, meteors, note_aids, record
from game.games.meteors.tuning import Tuning
from game.games.meteors.voyage import endless
from game.games.meteors.voyage.endless import ENDLESS
from game.games.meteors.voyage.script import LEVELS, Voyage

MODES = (*RULESETS, LEVELS.mode, ENDLESS)
GRADES = ("poor", "fair", "good", "great")
PARKED = "foley.hum"  # between flights only, when no noise from one side can be taken for a meteor


async def play(stage: Stage) -> None:
    await Modes(stage).run()


class Modes(modes.Modes[Save, Record]):
    invitation = "meteors.entry.prompt"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, MODES, stage.load(Save))
        tuning = stage.tuning(Tuning)
        parked = Flight(tuning, RULESETS["classic"], stage.random, stage.now)
        parked.hold()
        stage.scene = self.scene = Scene(stage, tuning, self.attempt(self.mode), parked)
        self.campaign = self._voyage = Voyage(stage, tuning, self.save, self.choose)
        stage.music = self.scene.pause_music
        stage.enter("cockpit")
        stage.surround(PARKED)

    def attempt(self, mode: str) -> Attempt[Record]:
        note_aids(attempt := super().attempt(mode))
        return attempt

    def describe(self, best: Record) -> Speech:
        return record(best)

    async def teach(self) -> None:
        self._board()
        await lesson.drill(self.scene, shielded=self.mode in RULESETS and RULESETS[self.mode].training)

    def _board(self) -> None:
        """The voyage has a scene and rooms of its own."""
        self.stage.scene, self.scene.phase = self.scene, "play"
        self.stage.enter("cockpit")
        self.stage.surround(None)

    async def play(self, attempt: Attempt[Record], choice: Play) -> Outcome | Play:
        stage, scene = self.stage, self.scene
        if attempt.mode == ENDLESS:
            if ended := await endless.fly(attempt, scene.tuning, await self._voyage.refit.owed()):
                return self._outcome(attempt, *ended)
            return Play(ENDLESS)
        locked = [name for name in scene.charges if lessons.due(stage, name)]
        flight = Flight(scene.tuning, RULESETS[attempt.mode], attempt.random, stage.now, locked)
        self._board()
        scene.take_off(flight, attempt)
        stage.profile.count("meteors.flights")
        try:
            await _fly(scene, flight)
        finally:  # a flight that is left half way counts too
            attempt.enter(Record(flight.dodged, round(flight.seconds(stage.now), 3)))
        stage.music, stage.layers = None, 0
        await stage.wait(scene.tuning.wreck, WaitKind.DEAF)
        stage.music = scene.pause_music
        stage.surround(PARKED)
        return self._outcome(attempt, *_verdict(scene))

    def _outcome(self, attempt: Attempt[Record], speech: list[Speech], summary: Summary) -> Outcome:
        speech = [*speech, *self.verdict(attempt)]
        return Outcome("meteors.result.title", speech, "meteors.result.again", summary=summary)


async def _fly(scene: Scene, flight: Flight) -> None:
    stage = scene.stage
    while flight.lives:
        stage.music, stage.layers = "meteors.flight", _tension(flight)
        if flight.to_teach and not flight.meteors:
            await lesson.teach(scene, flight.to_teach)
            continue
        given = await stage.input({*GESTURES, *Resumed}, flight.due - stage.now, WaitKind.TIMED)
        scene.advance()
        if not flight.lives:
            break
        if isinstance(given, Resumed):
            scene.interrupted()
            if given is Resumed.PAUSE:
                scene.resume()
        elif given is Action.DOWN and flight.down_pauses(stage.session.input.device == "pointer"):
            await stage.pause()
            scene.interrupted()
            scene.resume()
        elif given is Action.TAP or given is Action.DOUBLE:
            scene.use(given)
        elif given:
            scene.sound(flight.swipe(str(given)))
    stage.narrator.hush()
    scene.clear_sky()


def _tension(flight: Flight) -> int:
    """The music's layers."""
    if flight.training:
        return 0
    fast = flight.seconds(flight.now) > flight.tuning.ramp / 2 + flight.tuning.training * flight.mode.training
    return 3 if flight.lives == 1 else 1 + fast


def _verdict(scene: Scene) -> tuple[list[Speech], Summary]:
    dodged = scene.flight.dodged
    grade = GRADES[bisect_right(scene.tuning.grades, dodged)]
    sentence = scene.stage.vary(f"meteors.result.{grade}") if dodged else "meteors.result.none"
    said = line(sentence, time=scene.time_flown(), count=meteors(dodged), n=dodged)
    return [said], Summary(score=dodged, grade=f"meteors.grade.{grade}")
