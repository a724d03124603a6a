"""What a front end talks to. Whatever works in every state is handled here, once for every game."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from game.core.audio.cues import Emit
from game.core.base import clock
from game.core.base.actions import GESTURES, Action, Click, Device, Input, Resumed
from game.core.content.phrases import Speech
from game.core.script.session import Session
from game.core.script.stage import Script, Stage, Wait
from game.core.shell import asides
from game.core.shell.pause import general_help
from game.core.shell.stack import Stack

HOLD = clock.ticks(0.25)  # a longer tap hurries narration instead of skipping it
PATIENCE = clock.ticks(12)  # of silence before the options are said again; it doubles, twice at most
HURRY, FASTEST = 2.2, 4.0


class Director:
    def __init__(
        self, session: Session, emit: Emit, settings_script: Script, on_bug: Callable[[Exception], None]
    ) -> None:
        self.session = session
        self.stack = Stack(session, emit, settings_script, self._rate, on_bug)
        self.record: Callable[[int, str], None] = lambda tick, command: None  # is told of each input
        self._hurry_held = False
        self._tap_since: int | None = None  # a tap that began during narration, and is still down
        self._tap_meant: tuple[int | None, Wait] = (None, Wait())
        self._last_skip = -PATIENCE
        self._focused = True
        self._reminders = self._last_input = 0

    # What front ends read

    @property
    def now(self) -> int:
        return self.stack.now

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
    def ready(self) -> bool:
        """Whether speech and animation have ended, and the game takes input."""
        return not self.stack or (self.stack[-1].stage.narrator.silent and not self.stack.wait.busy)

    def accepts(self, given: Input) -> bool:
        wait = self.stack.front.wait if self.stack else None
        return isinstance(wait, Wait) and given in wait.accept

    def next_event(self) -> int | None:
        """Ticks until something happens by itself."""
        narrator = self.stack[-1].stage.narrator
        waits = [due - narrator.now for due in (narrator.due, self.stack.wait.until) if due is not None]
        if not waits and self._focused:
            idle = min(narrator.now - narrator.silent_since, self.now - self._last_input)
            waits.append(PATIENCE * 2 ** min(self._reminders, 2) - idle)
        if self._tap_since is not None and self.now < self._tap_since + HOLD:
            waits.append(self._tap_since + HOLD - self.now)
        return max(0, min(waits)) if waits else None

    # What front ends do

    def start(self, script: Script) -> None:
        if self.session.settings["input.scan"]:
            self.session.book.device = "switch"
        self.stack.begin(script, "lobby")

    def advance(self, ticks: int) -> None:
        """Let time pass. Sleeping scripts are not stepped, so this costs only what happens in it."""
        while self.stack and ticks > 0:
            due = self.next_event()
            step = ticks if due is None else min(ticks, max(due, 1))
            self.stack.now += step
            self.stack[-1].stage.narrator.now += step
            ticks -= step
            if due is not None and due <= step:
                with self.guarded():
                    self._wake()

    def use(self, device: Device) -> None:
        """Prompts name the controls of the device used last. One switch is any device's `tap`."""
        if self.session.book.device not in (device, "switch"):
            self.do(f"device {device}", partial(setattr, self.session.book, "device", device))

    def press(self, action: Action) -> None:
        self.do(f"press {action}", partial(self._press, action))

    def release(self, action: Action) -> None:
        if action in (Action.TAP, Action.HURRY):
            self.do(f"release {action}", partial(self._release, action))

    def gesture(self, action: Action) -> None:
        self.press(action)
        self.release(action)

    def click(self, target: str) -> None:
        self.do(f"click {target}", partial(self._click, target))

    def lose_focus(self) -> None:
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
        self.session.store.flush()

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """An error in here is logged and spoken, and play goes back to the lobby."""
        try:
            yield
            while self.stack and self.stack.handed_down:
                given = self.stack.handed_down.popleft()
                self._click(given.target) if isinstance(given, Click) else self._press(given)
        except Exception as error:
            if len(self.stack) < 2:
                raise
            self.stack.fail(error)

    # Time

    def _rate(self) -> float:
        held = self._hurry_held or (self._tap_since is not None and self.now - self._tap_since >= HOLD)
        rate: float = self.session.settings["speech.rate"]
        return min(rate * HURRY, FASTEST) if held else rate

    def _wake(self) -> None:
        stage, wait = self.stack[-1].stage, self.stack.wait
        narrator = stage.narrator
        narrator.follow_rate()
        narrator.go_on()
        if (wait.silence and narrator.silent) or (wait.until is not None and wait.until <= narrator.now):
            self.stack.step(None)
        elif narrator.silent and wait.until is None and self.next_event() == 0:
            self._reminders, self._last_input = self._reminders + 1, self.now
            stage.say(*self._prompt())

    # Input

    def _press(self, given: Action) -> None:
        stack, book = self.stack, self.session.book
        stage, wait = stack[-1].stage, stack.wait
        if book.device == "switch" and given is not Action.TAP and not self.session.settings["input.scan"]:
            book.device = "keyboard"
        if given is Action.HURRY:
            self._hurry_held = True
            stage.narrator.follow_rate()
        elif given in GESTURES and wait.deaf:
            stage.sound("ui.skip")
        elif given is Action.TAP and (wait.skippable or stage.narrator.narrating):
            self._tap_since, self._tap_meant = self.now, (stage.narrator.due, wait)
        elif given is Action.TAP and self._scans():
            stack.begin(partial(asides.scan, wait, stage.offer), resumes=Resumed.ASIDE)
        elif stack.in_aside and not wait.takes(given) and given is not Action.PICTURE:
            stack.end(given)  # an aside never swallows a key
        else:
            self._act(given)

    def _release(self, action: Action) -> None:
        stage, skips = self.stack[-1].stage, False
        if action is Action.HURRY:
            self._hurry_held = False
        elif action is Action.TAP and self._tap_since is not None:
            skips, self._tap_since = self.now - self._tap_since < HOLD, None
        stage.narrator.follow_rate()
        if skips:
            stage.sound("ui.skip")
            self.session.skip_gap, self._last_skip = clock.seconds(self.now - self._last_skip), self.now
            due, wait = self._tap_meant  # which may have ended by itself since the press
            if stage.narrator.narrating and stage.narrator.due == due:
                stage.narrator.skip()
                self._wake()
            elif wait is self.stack.wait and wait.skippable:
                self.stack.step(Action.TAP)

    def _click(self, target: str) -> None:
        """A click on something drawn acts at once: a button for `tap` doesn't skip a sentence first."""
        if self.stack.in_aside:
            return self.stack.end(Click(target))
        if target not in list(Action) or self.accepts(Click(target)):
            return self._act(Click(target))
        if self.accepts(Action(target)) or target not in GESTURES:
            return self._act(Action(target))
        self._press(Action(target))
        return self._release(Action(target))

    def _act(self, given: Action | Click) -> None:
        self._focused, self._reminders, self._last_input = True, 0, self.now
        stack = self.stack
        stage, wait = stack[-1].stage, stack.wait
        if wait.takes(given):
            if not wait.quiet:
                gesture = str(given) if given in GESTURES else "tap"
                stage.sound(f"ui.{gesture}")
                stage.rumble(gesture)
            stack.step(given)
        elif given is Action.MENU and not stack.paused:
            stack.pause()
        elif given in (Action.HELP, Action.REPEAT, Action.STATUS):
            stage.sound("ui.cursor")
            stack.aside(self._answer(given))
        elif given is Action.HISTORY:
            stack.begin(asides.history, resumes=Resumed.PAUSE)
        elif given is Action.HUSH:
            stage.sound("ui.skip")
            if wait.silence or wait.skippable:  # the story would only go on to its next line
                stack.begin(asides.hold, resumes=Resumed.ASIDE)
            else:
                stage.narrator.hush()
        elif given is Action.PICTURE:
            self._switch_picture(stage)
        else:
            stage.sound("ui.invalid")
            stage.rumble("invalid")

    def _scans(self) -> bool:
        """Whether a tap is the one switch. First launch offers it to anybody whose tap means nothing else."""
        session, stack = self.session, self.stack
        if stack.in_aside or (
            self.top.game in session.timed and self.top.scene.phase in ("play", "tutorial")
        ):
            return False
        device = session.book.device
        offered = device == "switch" or (device != "text" and not stack.wait.takes(Action.TAP))
        return bool(session.settings["input.scan"] or (self.game.scene.offers_switch and offered))

    def _prompt(self) -> Sequence[Speech]:
        return self.stack.wait.prompt or self.top.scene.help() or ["common.help.keys"]

    def _answer(self, asked: Input) -> Sequence[Speech]:
        scene, narrator, prompt = self.top.scene, self.top.narrator, self.stack.wait.prompt
        if asked is Action.HELP:
            in_play = (
                self.game.scene.help() if scene.phase != "menu" or self.stack.paused or not prompt else ()
            )
            everything = [*prompt, *in_play, *general_help(self.session, self.stack.paused)]
            return [speech for index, speech in enumerate(everything) if speech not in everything[:index]]
        if asked is Action.STATUS:
            return self.game.scene.status() or self._prompt()
        if narrator.silent:
            return [*scene.context(), *(narrator.missed() or self._prompt())]
        return narrator.missed()

    def _switch_picture(self, stage: Stage) -> None:
        shown = self.session.settings["view"] == "dark"
        self.session.settings.change("view", "3d" if shown else "dark")
        stage.sound("ui.open" if shown else "ui.close")
        if stage.narrator.silent:  # a shout takes no turn, so the picture changes no outcome
            stage.narrator.shout("common.picture.on" if shown else "common.picture.off")

    # Focus and devices

    def _stop_play(self) -> None:
        self._hurry_held, self._tap_since = False, None
        if self.stack.in_aside:
            self.stack.end()
        self.stack[-1].stage.narrator.follow_rate()
        if self.top.scene.phase != "menu" and not self.stack.paused:
            self.stack.pause()

    def _lose_focus(self) -> None:
        self._stop_play()
        self._focused = False

    def _regain_focus(self) -> None:
        if not self._focused:
            self._focused, self._last_input = True, self.now
            if not self.top.narrator.narrating:
                self.top.say("common.pause.back", *self._prompt())

    def _interrupt(self) -> None:
        self._stop_play()
        for run in self.stack:
            run.stage.restart_ambience()
        self.stack.follow(afresh=True)
        self.stack.aside(["common.audio.moved", *(self._prompt() if self.top.narrator.silent else ())])
