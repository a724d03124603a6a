"""A run as it is heard: the rules on the stage's clock, and their events as cues. The view draws this."""

import math
from bisect import bisect_right
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from game.core.audio.routes import Route, Waypoint
from game.core.base.actions import DIRECTIONS, Action, Resumed
from game.core.base.clock import SLACK
from game.core.content.phrases import Speech, duration, line
from game.core.kit.attempt import Attempt
from game.core.script import scene
from game.core.script.scene import Sample
from game.core.script.stage import Stage
from game.core.script.waits import WaitKind
from game.games.runner import sounds
from game.games.runner.rules import HITS, OBSTACLES, TREASURES, Event, Happening, Kind, Run, Thing
from game.games.runner.save import Record

LANE_NAMES = {-1: "left", 0: "middle", 1: "right"}
LOUDEST = 40.0  # the speed at which water and wind reach their height
FORECAST = (0, 10, 20, 40, 60, 120)  # seconds ahead at which their routes have waypoints
SHOUT_ROOM = 1.3  # seconds to the next obstacle, with less of which a shout would cover it
SOUNDS = {
    Happening.CLEARED: "clear",
    Happening.SHIELDED: "pop",
    Happening.SPENT: "spent",
    Happening.CRASH: "crash",
    Happening.FINISH: "finish",
    **{hit: f"hit.{hit}" for hit in HITS},
}


class Scene(scene.Scene):
    pause_music = "runner.music_bank"
    farewell = "runner.run.leaving"

    def __init__(self, stage: Stage, run: Run, attempt: Attempt[Record]) -> None:
        self.stage, self.run, self.attempt = stage, run, attempt
        self.lanes = False  # whether left and right steer
        self.cleared = 0  # obstacles, in this run
        self.shown: Kind | None = None  # the treasure that a lesson is naming
        self.events: deque[tuple[Event, float]] = deque(maxlen=6)  # with the stage's time, for the view
        self.steered = (0, -math.inf)  # from which lane, and when
        self._anchor, self._rate = (0.0, 0.0), 1.0  # the stage's time and the run's, at one moment
        self._heard: dict[Thing, int] = {}
        self._marked: set[Thing] = set()
        self._stretch_called = False
        self._water = stage.sound("runner.water", self._flow(_water))
        self._wind = stage.sound("runner.wind", self._flow(_wind))

    def help(self) -> Sequence[Speech]:
        steering = ["runner.stream.lanes", "runner.stream.pickups"] if self.lanes else []
        return ["runner.help.moves", "runner.help.mark", *steering]

    def status(self) -> Sequence[Speech]:
        run, time = self.run, self.time(self.stage.now)
        if run.mode == "lesson":
            return self.help()
        return [
            line("runner.status.score", n=run.score_at(time), time=duration(time + SLACK)),
            *([line("runner.status.lives", n=run.lives)] if run.lives else []),
            *([f"runner.status.{LANE_NAMES[run.lane]}"] if self.lanes else []),
            *(["runner.status.shield"] if run.shield else []),
            *(["runner.status.magnet"] if run.magnet_until else []),
        ]

    def glossary(self) -> Sequence[Sample]:
        return sounds.glossary()

    def fields(self) -> Mapping[str, object]:
        run = self.run
        time = 0 if run.mode == "lesson" else self.time(self.stage.now)
        return {
            "lives": run.lives,
            "score": run.score_at(time),
            "seconds": round(time, 3),
            "mode": self.attempt.mode,
            "lane": run.lane,
        }

    # The two clocks

    def time(self, now: float) -> float:
        """The run's time at a moment of the stage's."""
        since, time = self._anchor
        return time + max(0, now - since) * self._rate if self.run.running else self.run.time

    def _when(self, time: float) -> float:
        return self._anchor[0] + (time - self._anchor[1]) / self._rate

    def begin(self, run: Run) -> None:
        self.hush()
        self.stage.surround(None)
        self.run, self.lanes, self._stretch_called = run, run.endless, False
        self.events.clear()
        self.steered, self.cleared = (0, -math.inf), 0
        run.start()
        self._set_off(0)

    def _set_off(self, delay: float) -> None:
        self._anchor = (self.stage.now + delay, self.run.time)
        self._rate = self.stage.settings["game.speed"]
        self.attempt.follow_speed()
        self._follow_speed()

    def _resume(self, after: Resumed) -> None:
        """The stream stands still until whatever was coming has been heard from its start again."""
        stage, run = self.stage, self.run
        self.hush()
        heard = min((thing.arrives - run.lead(thing) for thing in run.things), default=math.inf)
        delay = max(0, (run.time - heard) / stage.settings["game.speed"] + stage.settings["audio.lag"])
        if after is Resumed.PAUSE:
            stage.say("runner.run.resume")
            delay += run.tuning.resume
        self._set_off(delay)

    # Play

    @property
    def moves(self) -> Sequence[Action]:
        return DIRECTIONS if self.lanes else (Action.UP, Action.DOWN)

    async def step(self) -> list[Event]:
        """Sleep until the next press, cue or event, and answer it."""
        stage, run = self.stage, self.run
        due = min([self._when(run.due), *(when for when, _ in self._cues())])
        given = await stage.input({*self.moves, *Resumed}, due - stage.now, WaitKind.TIMED, quiet=True)
        events = run.advance(self.time(stage.now))
        for event in events:
            self._report(event)
        if not run.running:
            self.hush()
            self._follow_speed()
            return events
        if isinstance(given, Resumed):
            self._resume(given)
        elif isinstance(given, Action):
            self.act(given)
        for when, cue in list(self._cues()):
            if when <= stage.now + SLACK:
                cue()
        if run.mode != "lesson":
            tense = run.lives == 1 or self._stretch_called
            stage.layers = 3 if tense else bisect_right(sorted(run.tuning.music), run.speed_at(run.time))
        return events

    def hush(self) -> None:
        self._marked.clear()
        while self._heard:
            self.stage.stop(self._heard.popitem()[1])

    def act(self, action: Action) -> None:
        stage, run, lane = self.stage, self.run, self.run.lane
        stage.rumble(action)
        if action is Action.UP:
            run.jump()
            stage.sound("runner.jump")
        elif action is Action.DOWN:
            run.slide()
            stage.sound("runner.slide")
        elif run.steer(1 if action is Action.RIGHT else -1):
            self.steered = (lane, stage.now)
            stage.sound("runner.lane", (run.lane, 0.6, 0), pitch=2 ** (run.lane / 4))
            self._place_treasures()
        else:
            stage.sound("ui.edge", (lane, 0.6, 0))

    def _cues(self) -> Iterator[tuple[float, Callable[[], None]]]:
        """What has yet to be sounded, and when: ahead of time by the lag of the player's headphones."""
        run, lag = self.run, self.stage.settings["audio.lag"]
        for thing in run.things:
            if thing not in self._heard:
                yield self._when(thing.arrives - run.lead(thing)) - lag, partial(self._announce, thing)
            if thing.kind in OBSTACLES and thing not in self._marked:
                yield self._when(thing.arrives - run.tuning.window) - lag, partial(self._mark, thing)
        if not self._stretch_called and 0 < run.tuning.stretch < run.finish < math.inf:
            yield self._when(run.finish - run.tuning.stretch) - lag, self._call_stretch

    def _announce(self, thing: Thing) -> None:
        stage, run = self.stage, self.run
        seconds = run.lead(thing) / self._rate
        left = self._when(thing.arrives) - stage.settings["audio.lag"] - stage.now
        side = 0 if run.reaches(thing) else thing.lane - run.lane
        self._heard[thing] = stage.sound(*sounds.approach(thing.kind, seconds, side, max(0, seconds - left)))

    def _place_treasures(self) -> None:
        for thing in [thing for thing in self._heard if thing.kind in TREASURES]:
            self.stage.stop(self._heard[thing])
            self._announce(thing)

    def _mark(self, obstacle: Thing) -> None:
        self._marked.add(obstacle)
        self.stage.sound("runner.now")

    def _call_stretch(self) -> None:
        self._stretch_called = True
        self.stage.sound("runner.stretch")

    def _report(self, event: Event) -> None:
        stage, run, (outcome, _, thing) = self.stage, self.run, event
        self.events.append((event, stage.now))
        self.cleared += outcome is Happening.CLEARED
        if thing:
            self._marked.discard(thing)
            if thing in self._heard:
                stage.stop(self._heard.pop(thing))
        if thing and outcome is Happening.COLLECTED:
            stage.sound(f"runner.collect.{thing.kind}")
        elif outcome in SOUNDS:
            stage.sound(f"runner.{SOUNDS[outcome]}")
        if outcome in (*HITS, Happening.SHIELDED):
            stage.rumble("impact")
        if outcome in HITS and run.running and run.mode != "lesson":
            if run.lives == 1:
                stage.sound("runner.last_life")
                self._shout("runner.run.last_life")
            elif not stage.settings["speech.terse"]:
                self._shout(f"runner.miss.{outcome}")

    def _shout(self, speech: Speech) -> None:
        """Only if it would be over by the next mark."""
        stage, run = self.stage, self.run
        following = next((each.arrives for each in run.things if each.kind in OBSTACLES), math.inf)
        needed = stage.session.book.utter(speech).seconds + run.tuning.window / self._rate
        if self._when(following) - stage.now >= max(SHOUT_ROOM, needed):
            stage.narrator.shout(speech)

    def _follow_speed(self) -> None:
        self.stage.move(self._water, self._flow(_water))
        self.stage.move(self._wind, self._flow(_wind))

    def _flow(self, voice: Callable[[float, float], Waypoint]) -> Route:
        """Speed is known in advance, so one route carries a bed through the whole run."""
        run = self.run
        if not run.running:
            return Route((voice(0, 0.1),))
        speeds = {seconds: run.speed_at(run.time + seconds * self._rate) for seconds in FORECAST}
        return Route(tuple(voice(seconds, min(1, speed / LOUDEST)) for seconds, speed in speeds.items()))


def _water(seconds: float, rush: float) -> Waypoint:
    return Waypoint(seconds, None, 0.5 + 0.5 * rush, 0.85 + 0.4 * rush)


def _wind(seconds: float, rush: float) -> Waypoint:
    return Waypoint(seconds, None, rush**1.5, 0.8 + 0.7 * rush)
