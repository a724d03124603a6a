"""What a front end talks to: it lets time pass for the top script, and takes every input."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from game.core.audio.cues import Cue, Emit
from game.core.base import clock
from game.core.base.actions import Action, Click, Command, Device, Input, Key
from game.core.script.outlet import Outlet
from game.core.script.scene import SKIP_LABEL
from game.core.script.session import Session
from game.core.script.stage import Stage
from game.core.script.waits import Ended, Script, Wait, WaitKind
from game.core.shell import help
from game.core.shell.output import Output
from game.core.shell.pacer import Pacer
from game.core.shell.router import Router
from game.core.shell.stack import Stack


class Director:
    def __init__(
        self, session: Session, emit: Emit, settings_script: Script, on_bug: Callable[[Exception], None]
    ) -> None:
        self.session = session
        self.record: Callable[[int, str], None] = lambda tick, command: None  # is told of each input
        self._clock, self.output = clock.Clock(), Output(emit)
        self._pacer = Pacer(session.settings, self._clock)
        self.stack = Stack(session, Outlet(self._emit, self._pacer.rate), settings_script, on_bug)
        self._router = Router(session, self.stack, self._pacer)
        self._reminders = self._last_input = 0
        self.presses = deque[tuple[Action, int]](maxlen=12)  # the latest, each with its tick

    # What front ends read

    @property
    def now(self) -> int:
        return self._clock.ticks

    @property
    def top(self) -> Stage:
        """The stage that the player is dealing with: a game's, or a menu's over it."""
        return self.stack.front.stage

    @property
    def game(self) -> Stage:
        return self.stack.game.stage

    @property
    def shown(self) -> bool:
        return bool(self.session.settings["view"] == "3d")

    @property
    def focused(self) -> bool:
        return not self.stack.unheard

    @property
    def ready(self) -> bool:
        """Whether speech and animation have ended, and the game takes input."""
        if not (self.stack and self.focused):
            return True
        return self.stack.stage.narrator.silent and self.stack.wait.kind in (WaitKind.INPUT, WaitKind.TIMED)

    def accepts(self, given: Input) -> bool:
        wait = self.stack.front.wait if self.stack else None
        if not isinstance(wait, Wait):
            return False
        return given in wait.accept or (
            given is Action.DOUBLE and SKIP_LABEL in self.top.offer.hints.values()
        )

    def next_event(self) -> int | None:
        """Ticks until something happens by itself."""
        if not self.focused:
            return None
        stage = self.stack.stage
        narrator, now = stage.narrator, stage.clock.ticks
        waits = [due - now for due in (narrator.due, self.stack.wait.until) if due is not None]
        if not waits:
            idle = min(now - narrator.silent_since, self.now - self._last_input)
            waits.append(clock.ticks(stage.scene.patience) * 2 ** min(self._reminders, 2) - idle)
        if (hold := self._pacer.due) is not None:
            waits.append(hold)
        return max(0, min(waits))

    def idle_for(self) -> int | None:
        """Ticks for which a front end may sleep."""
        return self.next_event()

    # What front ends do

    def start(self, script: Script) -> None:
        if self.session.settings["input.scan"]:
            self.session.input.device = "switch"
        self.stack.begin(script, "lobby")

    def advance(self, ticks: int) -> None:
        """Let time pass. Sleeping scripts are not stepped, so this costs only what happens in it."""
        while self.stack and ticks > 0:
            due = self.next_event()
            step = ticks if due is None else min(ticks, max(due, 1))
            self._clock.ticks += step
            self.stack.stage.clock.ticks += step if self.focused else 0
            ticks -= step
            if due is not None and due <= step:
                with self.guarded():
                    self._wake()

    def use(self, device: Device) -> None:
        """Prompts name the controls of the device used last. One switch is any device's `tap`."""
        if self.session.input.device not in (device, "switch"):
            self.do(f"device {device}", partial(setattr, self.session.input, "device", device))

    def press(self, action: Action) -> None:
        self.do(f"press {action}", partial(self._input, action, partial(self._router.press, action)))

    def release(self, action: Action) -> None:
        if action in (Action.TAP, Action.HURRY):
            self.do(f"release {action}", partial(self._router.release, action))

    def gesture(self, action: Action) -> None:
        self.press(action)
        self.release(action)

    def click(self, given: Command | Key) -> None:
        """An action's button, something else that is drawn, or a key that makes no action."""
        match given:
            case Click():
                command = f"click {given.target}"
            case Key():
                command = f"click {given.device}:{given.name}"
            case Action():
                command = f"button {given}"
        self.do(command, partial(self._input, given, partial(self._router.click, given)))

    def halt(self) -> None:
        """Pause, as when the pad in the player's hands is unplugged."""
        self.do("halt", self._halt)

    def lose_focus(self) -> None:
        """Pause, and be silent and deaf: a screen reader is reading another window."""
        self.do("pause", self._lose_focus)

    def regain_focus(self) -> None:
        self.do("focus", self._regain_focus)

    def interrupt(self) -> None:
        """Sound has moved to another device: pause, and start again all that should be sounding."""
        self.do("interrupt", self._interrupt)

    def do(self, command: str, work: Callable[[], None]) -> None:
        """Every input passes through here, so that it can be recorded and replayed."""
        if self.stack:
            self.record(self.now, command)
            with self.guarded():
                work()

    def close(self) -> None:
        """End every script, so that their `finally` blocks save, and wait for the disk."""
        self.record(self.now, "")
        self.stack.unwind(0)
        self.session.writer.flush()

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """An error in here is logged and spoken, and play goes back to the lobby."""
        try:
            yield
            self._router.hand_down()
        except Exception as error:
            if len(self.stack) < 2:
                raise
            self.stack.fail(error)

    def _emit(self, cue: Cue) -> None:
        self.output.send(cue, self.now, bool(self.stack) and self.top.phase == "menu")

    def _wake(self) -> None:
        stage, wait = self.stack.stage, self.stack.wait
        stage.narrator.follow_rate()
        stage.narrator.go_on()
        timed_out = wait.until is not None and wait.until <= stage.clock.ticks
        if timed_out or (wait.kind is WaitKind.SPEECH and stage.narrator.silent):
            self.stack.step(Ended.HEARD)
        elif stage.narrator.silent and wait.until is None and self.next_event() == 0:
            self._reminders, self._last_input = self._reminders + 1, self.now
            stage.scene.reminded()
            stage.say(*help.prompt(self.stack))

    def _input(self, given: Input, route: Callable[[], None]) -> None:
        """Keys and clicks reach only a window that has the focus, but a pad is heard from anywhere."""
        if not self.focused and self.session.input.device != "gamepad":
            self._come_back()
        if self.focused:
            self._reminders, self._last_input = 0, self.now
            if isinstance(given, Action):
                self.presses.append((given, self.now))
            route()

    # Focus and devices

    def _halt(self) -> None:
        self._pacer.let_go()
        if self.stack.in_aside:
            self.stack.end()
        self.stack.stage.narrator.follow_rate()
        if self.top.phase != "menu" and not self.stack.paused:
            self.stack.pause()

    def _lose_focus(self) -> None:
        if not self.focused:
            return
        self.output.silence()
        self.stack.unheard = True
        self._halt()
        self.stack.stage.narrator.suspend()
        self.stack.stage.hold()
        for stage in self.stack.stages:
            stage.hold(ambience=True)

    def _come_back(self) -> None:
        self.stack.unheard, self._last_input = False, self.now
        self._sound_again()
        self.stack.stage.release()
        if self.stack.wait.kind is WaitKind.SPEECH:
            self.top.narrator.go_on()
        else:
            self.top.narrator.hush()

    def _regain_focus(self) -> None:
        if not self.focused:
            self._come_back()
            if self.top.narrator.silent:
                paused = ["common.pause.title"] if self.stack.paused else []
                self.top.say("common.pause.back", *paused, *help.prompt(self.stack))
            self.stack.follow()

    def _interrupt(self) -> None:
        if self.focused:
            self._halt()
            self._sound_again()
            prompt = help.prompt(self.stack) if self.top.narrator.silent else ()
            self.stack.aside(["common.audio.moved", *prompt])

    def _sound_again(self) -> None:
        self.output.restate()
        for stage in self.stack.stages:
            stage.release(ambience=True)
