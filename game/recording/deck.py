"""What the watcher of a replay deals with: it says what this is, and pauses and seeks."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import Any

from game import home, launch
from game.core.audio.cues import Cue, Emit
from game.core.base import clock
from game.core.base.actions import Action, Click
from game.core.content.phrases import Speech, duration, line
from game.core.script.scene import Offer, Scene
from game.core.script.session import Session
from game.core.script.stage import Stage
from game.core.script.waits import Script, WaitKind
from game.core.shell.director import Director
from game.recording.gate import Gate
from game.recording.reader import Recording
from game.recording.replay import Replay
from game.recording.transcript import Transcript

JUMPS = {Action.LEFT: -10, Action.RIGHT: 10, Action.DOWN: -60, Action.UP: 60}  # seconds
HINTS = {Action.TAP: "replay.hint.play"} | {action: f"replay.hint.{action}" for action in JUMPS}
SETTLE = clock.ticks(0.35)  # after a jump, so that a mashed key neither stutters nor flashes
STRIDE = clock.ticks(5)  # of the run, passed over in one step of the front end
LAST = clock.ticks(2)  # a jump stops this far short of the end
FOR_EVER = 1e9  # seconds; a wait with an end has no reminders


class Deck(Director):
    """Its session is the watcher's, with their keys and volumes. The run has one of its own."""

    def __init__(
        self, recording: Recording, changes: Sequence[str], session: Session, emit: Emit, *wiring: Any
    ) -> None:
        super().__init__(session, emit, *wiring)
        self._wiring = wiring
        self.length, self.paused = recording.length, False
        self._recording, self._changes = recording, changes
        self._transcript, self._front_end = Transcript(session.library), emit
        self._begun, self._goal, self._settles = False, 0, 0
        self._files = ExitStack()
        self._load()
        if not session.settings.chosen("lang"):
            session.settings.override("lang", self.run.session.settings["lang"])

    @property
    def position(self) -> int:
        return self._goal if self.seeking else self.run.now

    @property
    def seeking(self) -> bool:
        return self.run.now < self._goal or self.now < self._settles

    @property
    def rolling(self) -> bool:
        """Help and status hold it, too."""
        return self._begun and len(self.stack) == 1 and not (self.paused or self.seeking)

    def start(self, script: Script) -> None:
        super().start(self._watch)

    def idle_for(self) -> int | None:
        if self.seeking:
            return 1
        dues = (super().idle_for(), self.run.idle_for() if self.rolling else None)
        return min((due for due in dues if due is not None), default=None)

    def advance(self, ticks: int) -> None:
        rolled = self.rolling
        super().advance(ticks)
        if ticks and self.run.now < self._goal:
            self.run.advance(min(STRIDE, self._goal - self.run.now))
        elif rolled:
            self.run.advance(ticks)
        self._follow()

    def do(self, command: str, work: Callable[[], None]) -> None:
        super().do(command, work)
        self._follow()

    def lose_focus(self) -> None:
        """It plays on behind another window, as a film does."""

    def interrupt(self) -> None:
        self._gate.shut()
        self._follow()

    def close(self) -> None:
        self._unload()
        super().close()

    def _follow(self) -> None:
        if not (self.stack and self.run.stack):
            self.close()
        elif not self.rolling:
            self._gate.shut()
        elif not self._gate.is_open:
            self._gate.open(clock.seconds(self.run.now))
        self.run.watching = self.shown

    def _load(self) -> None:
        """The run from its start, on files of its own."""
        header = self._recording.header
        folder = self._files.enter_context(home.copy_of(self.session.home, () if header else home.SETTINGS))
        by_ear = launch.Options(home=folder, seed=0, changes=[*self._changes, "picture.captions=true"])
        options = header.unpack(folder) if header else by_ear
        session, self._gate = launch.open_session(options), Gate(self.session.library, self._front_end)
        own = self.session.settings
        for key, setting in own.known.items():
            if key.startswith("picture.") and own[key] != setting.default:
                session.settings.override(key, own[key])
        self.run = Replay(self._recording, self._transcript, session, self._pass_on, *self._wiring)
        self.run.watching = self.shown
        launch.start(self.run, options.game)

    def _unload(self) -> None:
        self._gate.shut()
        self.run.close()
        self._files.close()

    def _pass_on(self, cue: Cue) -> None:
        self._gate.play(cue, clock.seconds(self.run.now))

    def _seek(self, goal: int) -> None:
        """A script can't run backwards, so going back is going forward from the start."""
        self._gate.shut()
        self._goal, self._settles = max(0, min(goal, self.length - LAST)), self.now + SETTLE
        if self._goal < self.run.now:
            self._unload()
            self._load()

    async def _watch(self, stage: Stage) -> None:
        stage.scene, stage.offer = Watching(self), Offer(hints=HINTS)
        stage.narrate(line("replay.says.opening", length=duration(clock.seconds(self.length))))
        if not stage.settings["speech.terse"]:
            stage.narrate("replay.keys.pause")
        heard = await stage.listen({*JUMPS, Action.MENU}, buttons={Action.TAP}, clicks=True)
        given: object = None if heard is Action.TAP else heard
        self._begun = True
        while given is not Action.MENU:
            stage.narrator.hush()
            if given is Action.TAP:
                self.paused = not self.paused
            elif isinstance(given, Click):
                self._seek(clock.ticks(float(given.target)))
            elif isinstance(given, Action):
                self._seek(self.position + clock.ticks(JUMPS[given]))
            if self.paused and given is Action.TAP:
                stage.say("replay.says.paused", *stage.scene.status(), "replay.keys.jump")
            elif self.paused:
                stage.say(*stage.scene.status())
            # With one switch a tap pauses, and in the pause it offers all the rest.
            kind, timeout = (WaitKind.INPUT, None) if self.paused else (WaitKind.TIMED, FOR_EVER)
            given = await stage.input({*JUMPS, Action.TAP, Action.MENU}, timeout, kind, clicks=True)


class Watching(Scene):
    def __init__(self, deck: Deck) -> None:
        self._deck = deck

    def help(self) -> Sequence[Speech]:
        return [f"replay.keys.{name}" for name in ("pause", "jump", "leap", "leave")]

    def status(self) -> Sequence[Speech]:
        now, length = (duration(clock.seconds(ticks)) for ticks in (self._deck.position, self._deck.length))
        return [line("replay.says.position", now=now, length=length)]
