"""What is heard of a run, and when: ahead of time by the lag of the player's headphones."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from game.core.audio.routes import Route, Waypoint
from game.core.base.clock import SLACK
from game.core.content.phrases import Speech
from game.core.script.stage import Stage
from game.games.runner import music, sounds, words
from game.games.runner.clock import RunClock
from game.games.runner.kinds import IN_LANES, TREASURES, Kind, Thing
from game.games.runner.rules import Event, Happening, Run
from game.games.runner.timing import Fault, Miss

NEAR = 6  # things, beyond which none can be due to sound
LOUDEST = 40.0  # the speed at which water and wind reach their height
FORECAST = (0, 10, 20, 40, 60, 120)  # seconds ahead at which their routes have waypoints
SHOUT_ROOM = 1.3  # seconds to the next obstacle, with less of which a shout would cover it
OVERDUE = 0.01  # seconds, after which a note is left out: with a lag, a run's first notes are
SOUNDS = {
    Happening.CLEARED: "clear",
    Happening.SHIELDED: "pop",
    Happening.SPENT: "spent",
    Happening.FORKED: "plunge",
    Happening.SHAKEN: "shaken",
    Happening.ROBBED: "robbed",
    Happening.CRASH: "crash",
    Happening.FINISH: "finish",
}
HITS = {Fault.STRUCK: "struck", Fault.STIRRED: "wrong"}  # other faults have sounds of their own names
Cue = tuple[float, Callable[[], object]]  # with the run's time


class Cues:
    def __init__(self, stage: Stage, run: Run) -> None:
        self._stage, self._run, self._clock = stage, run, RunClock()
        self.stretch_called = False
        self._heard: dict[Thing, list[int]] = {}
        self._given: set[tuple[Thing, str]] = set()
        self._danger: int | None = None
        self._otter: int | None = None
        self._unsaid: Miss | None = None
        self._note, self._count = math.inf, 0  # the music's next step: its time and its number
        self._opening = 0  # the number that it began from
        self._water = stage.sound("runner.water", self._flow(_water))
        self._wind = stage.sound("runner.wind", self._flow(_wind))

    def follow(self, run: Run, clock: RunClock) -> None:
        """Whatever was coming is heard again, from as far back as the clock's standstill allows."""
        self.hush()
        if run is not self._run:
            self.stretch_called, self._opening = False, self._stage.cosmetic.choice(music.OPENINGS)
        self._run, self._clock = run, clock
        self._settle_in()
        self.follow_speed()
        self._note = math.inf
        if run.running and (run.level or run.endless):
            start, step = run.reach.start, run.reach.step
            self._count = math.ceil((run.time - (clock.since - self._stage.now) * clock.rate - start) / step)
            self._note = start + self._count * step
            self._count += run.reach.count + self._opening

    def hush(self) -> None:
        for handle in (
            *(each for handles in self._heard.values() for each in handles),
            self._danger,
            self._otter,
        ):
            if handle is not None:
                self._stage.stop(handle)
        self._heard, self._given = {}, set()
        self._danger = self._otter = self._unsaid = None

    def follow_speed(self) -> None:
        self._stage.move(self._water, self._flow(_water))
        self._stage.move(self._wind, self._flow(_wind))

    # What is coming

    def play(self) -> float:
        """Sound all that is due. Returns the stage's time for the next."""
        lag, due = self._stage.settings["audio.lag"], math.inf
        for time, cue in self._pending():
            if (when := self._clock.when(time) - lag) <= self._stage.now + SLACK:
                cue()
            else:
                due = min(due, when)
        self._warn()
        return due

    def _pending(self) -> Iterator[Cue]:
        run = self._run
        for thing in run.things[:NEAR]:
            if thing not in self._heard:
                yield thing.arrives - run.lead(thing), partial(self._announce, thing)
            for name, time in self._moments(thing):
                if (thing, name) not in self._given:
                    yield time, partial(self._give, thing, name)
        if self._unsaid:
            yield self._unsaid.settled, partial(self._explain, self._unsaid)
        if not self.stretch_called and 0 < run.tuning.stretch < run.finish < math.inf:
            yield run.finish - run.tuning.stretch, self._call_stretch
        played = None
        while played != self._note:
            yield (played := self._note), self._play_note

    def _moments(self, thing: Thing) -> Iterator[tuple[str, float]]:
        """Tick, tick, knock; as many ticks as there is room for. Bats get no knock, as no press is good."""
        heard = thing.arrives - self._run.lead(thing)
        if thing.kind in IN_LANES:
            yield "settled", thing.settles
        if (thing.move or thing.kind is Kind.BATS) and not thing.follows:
            for name, steps in (("first", 2), ("second", 1)):
                if (time := thing.mark - steps * thing.step) >= heard + SLACK:
                    yield name, time
        if thing.move:
            yield "mark", thing.mark

    def _give(self, thing: Thing, name: str) -> None:
        self._given.add((thing, name))
        if name != "settled":
            self._stage.sound("runner.now" if name == "mark" else "runner.count")

    def _voices(self, thing: Thing) -> list[sounds.Voice]:
        run, stage = self._run, self._stage
        seconds = run.lead(thing) / self._clock.rate
        done = max(0, seconds - (self._clock.when(thing.arrives) - stage.settings["audio.lag"] - stage.now))
        lane = thing.lane if thing.kind in TREASURES and run.reaches(thing) else run.lane
        voices = sounds.voices(thing, seconds, lane, self._clock.rate)
        return [(sound, route.after(done)) for sound, route in voices]

    def _announce(self, thing: Thing) -> None:
        self._heard[thing] = [self._stage.sound(*voice) for voice in self._voices(thing)]

    def steered(self) -> None:
        for thing, handles in self._heard.items():
            if thing.kind in TREASURES:  # which has another sound in the runner's lane
                self._stage.stop(handles[0])
                self._announce(thing)
            elif thing.kind in IN_LANES or thing.ways:
                for handle, (_, route) in zip(handles, self._voices(thing), strict=True):
                    self._stage.move(handle, route)

    def _warn(self) -> None:
        """The buzzer and the otter last as long as their cause."""
        stage, run = self._stage, self._run
        blocked = any(thing.blocks(run.lane) and (thing, "settled") in self._given for thing in self._heard)
        if blocked and self._danger is None:
            self._danger = stage.sound("runner.danger")
        elif not blocked and self._danger is not None:
            stage.stop(self._danger)
            self._danger = None
        if run.chase and self._otter is None:
            sound, route = sounds.otter(seconds := run.tuning.otter.chase / self._clock.rate)
            left = self._clock.when(run.chase.until) - stage.now
            self._otter = stage.sound(sound, route.after(max(0, seconds - left)))
        elif not run.chase and self._otter is not None:
            stage.stop(self._otter, 0.2)
            self._otter = None

    def _call_stretch(self) -> None:
        self.stretch_called = True
        self._stage.sound("runner.stretch")

    def _play_note(self) -> None:
        stage, run = self._stage, self._run
        if self._clock.when(self._note) - stage.settings["audio.lag"] > stage.now - OVERDUE:
            music.play(stage, run.place, self._count, bool(run.chase) or run.lives == 1)
        self._note, self._count = self._note + run.step_at(self._note), self._count + 1

    # What has happened

    def report(self, event: Event) -> None:
        stage, run, (outcome, _, thing, miss) = self._stage, self._run, event
        for gone in [each for each in self._heard if each is thing or each not in run.things[:NEAR]]:
            for handle in self._heard.pop(gone):
                stage.stop(handle)
        self._given = {each for each in self._given if each[0] in self._heard}
        if thing and outcome is Happening.COLLECTED:
            stage.sound(f"runner.collect.{thing.kind}")
        elif outcome in SOUNDS:
            stage.sound(f"runner.{SOUNDS[outcome]}")
        if outcome in (Happening.FORKED, Happening.REACHED):
            self._settle_in()
        if miss:
            stage.rumble("impact")
            self._unsaid = miss
        if miss and outcome is Happening.HIT:
            stage.sound(f"runner.hit.{HITS.get(miss.fault, miss.fault)}")
            if run.lives == 1 and run.running and run.mode != "lesson":
                stage.sound("runner.last_life")
                self._unsaid = None if self._shout("runner.run.last_life") else miss

    def _explain(self, miss: Miss) -> None:
        self._unsaid = None
        if self._run.mode != "lesson" and not self._stage.settings["speech.terse"]:
            self._shout(words.shout(miss))

    def _shout(self, speech: Speech) -> bool:
        """Only if it would be over by the next knock."""
        stage, following = self._stage, self._run.obstacle
        if following and (
            self._clock.when(following.arrives) - stage.now < SHOUT_ROOM
            or self._clock.when(following.mark) - stage.now < stage.session.book.utter(speech).seconds
        ):
            return False
        stage.narrator.shout(speech)
        return True

    # The surroundings

    def _settle_in(self) -> None:
        room, bed = sounds.SETTINGS[self._run.place]
        self._stage.enter(room)
        self._stage.surround(bed)

    def _flow(self, voice: Callable[[float, float], Waypoint]) -> Route:
        """Speed is known in advance, so one route carries a bed through the whole run."""
        run = self._run
        if not run.running:
            return Route((voice(0, 0.1),))
        speeds = {seconds: run.speed_at(run.time + seconds * self._clock.rate) for seconds in FORECAST}
        return Route(tuple(voice(seconds, min(1, speed / LOUDEST)) for seconds, speed in speeds.items()))


def _water(seconds: float, rush: float) -> Waypoint:
    return Waypoint(seconds, None, 0.5 + 0.5 * rush, 0.85 + 0.4 * rush)


def _wind(seconds: float, rush: float) -> Waypoint:
    return Waypoint(seconds, None, rush**1.5, 0.8 + 0.7 * rush)
