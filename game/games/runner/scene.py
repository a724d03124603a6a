"""A run on the stage's clock: it takes the player's presses, and hands what happens to the cues."""

import math
from bisect import bisect_right
from collections import deque
from collections.abc import Callable, Mapping, Sequence

from game.core.base.actions import DIRECTIONS, Action, Click, Command, Resumed
from game.core.base.clock import SLACK
from game.core.content.phrases import Speech, duration, line
from game.core.kit.attempt import Attempt
from game.core.script import scene
from game.core.script.scene import Sample
from game.core.script.stage import Stage
from game.core.script.waits import WaitKind
from game.games.runner import sounds, words
from game.games.runner.clock import RunClock
from game.games.runner.cues import Cues
from game.games.runner.kinds import JUMP, SLIDE, Place
from game.games.runner.rules import Event, Happening, Run
from game.games.runner.save import Record
from game.games.runner.timing import Press, on_the_beat

LANE_NAMES = {-1: "left", 0: "middle", 1: "right"}
RESTART, RETEACH = Click("restart"), Click("reteach")
BANK = "runner.bank"  # between runs only, as its birds could be taken for the kingfisher
APART = 0.04  # seconds
CHIMES = (0, 2, 4, 7, 9, 12)  # semitones, as presses on the beat follow one another


class Restart(Exception):
    """Chosen in the pause menu."""

    def __init__(self, retaught: bool) -> None:
        self.retaught = retaught


class Scene(scene.Scene):
    """The view draws this."""

    pause_music = "runner.music_bank"
    farewell = "runner.run.leaving"

    def __init__(self, stage: Stage, run: Run, attempt: Attempt[Record]) -> None:
        self.stage, self.run, self.attempt = stage, run, attempt
        self.campaign: Callable[[], Mapping[str, object]] = dict  # its fields, while it is being played
        self.tempo = 1.0  # less, with help
        self.shown = ""  # what a lesson is naming
        self.events: deque[tuple[Event, float]] = deque(maxlen=6)  # with the stage's time, for the view
        self.steered = (0, -math.inf)  # from which lane, and when
        self.chimed = -math.inf  # when a press was last on the beat
        self.clock = RunClock()
        stage.music = self.pause_music
        stage.enter(sounds.SETTINGS[Place.BROOK].room)
        stage.surround(BANK)
        self._cues = Cues(stage, run)

    def help(self) -> Sequence[Speech]:
        steering = ["runner.stream.lanes", "runner.stream.pickups", "runner.help.danger"] * self.run.lanes
        return ["runner.help.moves", "runner.help.mark", *steering]

    def status(self) -> Sequence[Speech]:
        run, time = self.run, self.time(self.stage.now)
        if run.mode == "lesson":
            return self.help()
        return [
            line("runner.status.score", n=run.score_at(time), time=duration(time + SLACK)),
            *([line("runner.status.lives", n=run.lives)] if run.lives else []),
            *([f"runner.status.{LANE_NAMES[run.lane]}"] if run.lanes else []),
            *(["runner.status.shield"] if run.shield else []),
            *(["runner.status.magnet"] if run.magnet_until else []),
            *(
                [line("descent.result.figures", treasure=run.treasure, timing=run.timing.percent)]
                * bool(run.level)
            ),
            *self.mistakes(),
        ]

    def mistakes(self) -> list[Speech]:
        return words.reasons(self.run.timing.misses, self.clock.rate)

    def extras(self) -> Mapping[Command, Speech]:
        if self.phase == "play" and self.run.level and self.run.running:
            return {RESTART: "descent.pause.restart", RETEACH: "descent.pause.reteach"}
        return super().extras()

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
            "timing": run.timing.percent,
            **({"treasure": run.treasure} if run.level else {}),
            **self.campaign(),
        }

    def time(self, now: float) -> float:
        """The run's time at a moment of the stage's."""
        return self.clock.time(now) if self.run.running else self.run.time

    def last(self, outcome: Happening) -> float:
        """When, by the stage's clock, if it was one of the last few things to happen."""
        return max((when for event, when in self.events if event.outcome is outcome), default=-math.inf)

    # Setting off and stopping

    def show(self, run: Run) -> None:
        """At its starting line, or wherever it was left."""
        self.run, self.steered, self.shown = run, (run.lane, -math.inf), ""
        self.events.clear()
        self.stage.music = None
        self.clock = RunClock(self.stage.now, run.time)
        self._cues.follow(run, self.clock)

    def begin(self, run: Run) -> None:
        run.start()
        self.show(run)
        self._set_off(0)

    def resume(self, after: Resumed) -> None:
        """The stream stands still until whatever was coming has been heard from its start again."""
        stage, run = self.stage, self.run
        heard = min((thing.arrives - run.lead(thing) for thing in run.things), default=math.inf)
        delay = max(0, (run.time - heard) / self._rate + stage.settings["audio.lag"])
        if after is Resumed.PAUSE:
            stage.say("runner.run.resume")
            delay += run.tuning.resume
        self._set_off(delay)

    async def rest(self) -> None:
        """On the bank. Music, bed and speech each open files, and together they would stall a tick."""
        stage = self.stage
        stage.music, stage.layers = self.pause_music, 0
        await stage.wait(APART, WaitKind.DEAF)
        if self.run.place is Place.BROOK:
            stage.surround(BANK)
        await stage.wait(APART, WaitKind.DEAF)

    @property
    def _rate(self) -> float:
        return float(self.stage.settings["game.speed"]) * self.tempo

    def _set_off(self, delay: float) -> None:
        self.clock = RunClock(self.stage.now + delay, self.run.time, self._rate)
        self.attempt.follow_speed()
        self._cues.follow(self.run, self.clock)

    # Play

    @property
    def moves(self) -> Sequence[Action]:
        return DIRECTIONS if self.run.lanes else (JUMP, SLIDE)

    async def step(self, until: float = math.inf) -> list[Event]:
        """Sleep until the next press, cue or event, or until a time of the run's, and answer it."""
        stage, run = self.stage, self.run
        due = min(self.clock.when(min(run.due, until)), self._cues.play())
        accepted = {*self.moves, *Resumed, RESTART, RETEACH}
        given = await stage.input(accepted, due - stage.now, WaitKind.TIMED, quiet=True)
        events = run.advance(self.time(stage.now))
        for event in events:
            self.events.append((event, stage.now))
            self._cues.report(event)
        if given in (RESTART, RETEACH):
            raise Restart(given == RETEACH)
        if not run.running:
            self._cues.hush()
            self._cues.follow_speed()
            await self._last_press()
        elif isinstance(given, Resumed):
            self.resume(given)
        elif isinstance(given, Action):
            self.act(given)
        if run.mode == "classic" and run.running:
            stage.music = "runner.run"  # only now, as opening its layers would hold up the start
            tense = run.lives == 1 or self._cues.stretch_called
            stage.layers = 3 if tense else bisect_right(sorted(run.tuning.music), run.speed_at(run.time))
        return events

    async def _last_press(self) -> None:
        """The press that came too late for the last life is measured too."""
        stage, timing = self.stage, self.run.timing
        if not self.run.won and (seconds := self.clock.when(timing.misses[-1].settled) - stage.now) > 0:
            given = await stage.input(self.moves, seconds, WaitKind.ANIMATION, quiet=True)
            if isinstance(given, Action):
                stage.sound("ui.skip")
                timing.pressed(Press(given, self.clock.time(stage.now)))

    def act(self, action: Action) -> None:
        stage, run, lane = self.stage, self.run, self.run.lane
        stage.rumble(action)
        if action in (JUMP, SLIDE):
            run.jump() if action is JUMP else run.slide()
            stage.sound("runner.jump" if action is JUMP else "runner.slide")
        elif run.steer(1 if action is Action.RIGHT else -1):
            self.steered = (lane, stage.now)
            stage.sound("runner.lane", (run.lane, 0.6, 0), pitch=2 ** (run.lane / 4))
            self._cues.steered()
        else:
            stage.sound("ui.edge", (lane, 0.6, 0))
        if run.obstacle and on_the_beat(run.obstacle, Press(action, run.time)):
            self.chimed = stage.now
            stage.sound("runner.perfect", pitch=2 ** (CHIMES[min(run.timing.streak, len(CHIMES) - 1)] / 12))
