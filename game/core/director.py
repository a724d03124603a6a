"""Keeps the stack of scripts and steps the top one. Whatever works in every state is handled here."""

from collections.abc import Callable, Coroutine, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from typing import Any

from game.core import clock
from game.core.actions import GESTURES, Action, Input, Point, Resumed
from game.core.cues import Cue, Emit, Music, Say, Stop
from game.core.files import BadInput
from game.core.pause import LEAVE, pause_menu
from game.core.phrases import Speech
from game.core.session import Session
from game.core.stage import Call, Script, Stage, Wait

HOLD = clock.ticks(0.25)  # a longer tap hurries narration instead of skipping it
PATIENCE = clock.ticks(12)  # of silence before the options are said again; it doubles, up to four times this
HURRY, FASTEST = 2.2, 4.0


@dataclass
class Running:
    stage: Stage
    steps: Coroutine[Any, Any, Input | None]
    resumes: Resumed | None  # what the script below is told when this one ends
    wait: Wait | Call = field(default_factory=Wait)


class Director:
    def __init__(
        self, session: Session, emit: Emit, settings_script: Script, on_bug: Callable[[Exception], None]
    ) -> None:
        self.session, self.settings_script = session, settings_script
        self.stack: list[Running] = []
        self.now = 0
        self.last_said: tuple[Say, int] | None = None  # and at which tick
        self._output, self._on_bug, self._handles = emit, on_bug, count(1)
        self._music: str | None = None
        self._hurry_held = False
        self._tap_since: int | None = None  # a tap that began during narration, and is still down
        self._tap_meant: tuple[int | None, Wait] = (None, Wait())
        self._focused = True
        self._reminders = self._last_input = 0

    # What front ends read

    @property
    def top(self) -> Stage:
        """The stage that the player is dealing with. Help, repeat and status only speak over it."""
        return next(run.stage for run in reversed(self.stack) if run.resumes is not Resumed.ASIDE)

    @property
    def game(self) -> Stage:
        """The stage of the game being played, or the lobby's."""
        return next(run.stage for run in self.stack if run.stage.game == self.top.game)

    @property
    def ready(self) -> bool:
        """Whether speech and animation have ended, and the game takes input."""
        return not self.stack or (self.stack[-1].stage.narrator.silent and not self._wait.busy)

    def accepts(self, given: Input) -> bool:
        waits = [run.wait for run in self.stack if run.stage is self.top]
        return any(isinstance(wait, Wait) and given in wait.accept for wait in waits)

    def next_event(self) -> int | None:
        """Ticks until something happens by itself."""
        narrator = self.stack[-1].stage.narrator
        waits = [due - narrator.now for due in (narrator.due, self._wait.until) if due is not None]
        if not waits and self._focused:
            idle = min(narrator.now - narrator.silent_since, self.now - self._last_input)
            waits.append(PATIENCE * 2 ** min(self._reminders, 2) - idle)
        if self._tap_since is not None and self.now < self._tap_since + HOLD:
            waits.append(self._tap_since + HOLD - self.now)
        return max(0, min(waits)) if waits else None

    # What front ends do

    def start(self, script: Script) -> None:
        self._push(script, "lobby")

    def advance(self, ticks: int) -> None:
        """Let time pass. Sleeping scripts are not stepped, so this costs only what happens in it."""
        while self.stack and ticks > 0:
            due = self.next_event()
            step = ticks if due is None else min(ticks, max(due, 1))
            self.now += step
            self.stack[-1].stage.narrator.now += step
            ticks -= step
            if due is not None and due <= step:
                self._wake()

    def press(self, given: Input) -> None:
        if not self.stack:
            return
        self._focused, self._reminders, self._last_input = True, 0, self.now
        run = self.stack[-1]
        if given is Action.HURRY:
            self._hurry_held = True
            run.stage.narrator.follow_rate()
        elif given in GESTURES and self._wait.deaf:
            run.stage.sound("ui.skip")
        elif given is Action.TAP and (self._wait.skippable or run.stage.narrator.narrating):
            self._tap_since, self._tap_meant = self.now, (run.stage.narrator.due, self._wait)
        elif given is Action.PICTURE:
            self._switch_picture(run.stage)
        elif run.resumes is Resumed.ASIDE:
            # Help, repeat and status never swallow a key.
            self._pop(given)
        elif given in (Action.HELP, Action.REPEAT, Action.STATUS):
            run.stage.sound("ui.cursor")
            self._push(partial(_aside, self._answer(given)), run.stage.game, Resumed.ASIDE)
        elif given is Action.MENU and not self._wait.takes(given) and not self._paused:
            self._pause()
        else:
            self._give(given)

    def click(self, target: str) -> None:
        """A click on something drawn acts at once: a button for `tap` doesn't skip a sentence first."""
        if target not in list(Action) or self.accepts(Point(target)):
            return self.press(Point(target))
        if target == Action.TAP and self.accepts(Action.TAP):
            self.stack[-1].stage.narrator.hush()
            self.top.narrator.hush()
        return self.gesture(Action(target))

    def gesture(self, action: Action) -> None:
        self.press(action)
        self.release(action)

    def release(self, action: Action) -> None:
        if not self.stack:
            return
        stage, skips = self.stack[-1].stage, False
        if action is Action.HURRY:
            self._hurry_held = False
        elif action is Action.TAP and self._tap_since is not None:
            skips, self._tap_since = self.now - self._tap_since < HOLD, None
        stage.narrator.follow_rate()
        if skips:
            stage.sound("ui.skip")
            # What the press meant to skip may have ended by itself since.
            due, wait = self._tap_meant
            if stage.narrator.narrating and stage.narrator.due == due:
                stage.narrator.skip()
                self._wake()
            elif wait is self._wait and wait.skippable:
                self._step(Action.TAP)

    def lose_focus(self) -> None:
        self._hurry_held, self._tap_since = False, None
        if self.stack and self.stack[-1].resumes is Resumed.ASIDE:
            self._pop()
        if self.stack and self.top.scene.phase != "menu":
            self._pause()
        elif self.stack:
            self.top.narrator.follow_rate()
        self._focused = False

    def regain_focus(self) -> None:
        if self.stack and not self._focused:
            self._focused, self._last_input = True, self.now
            if not self.top.narrator.narrating:
                self.top.say("common.pause.back", *self._prompt())

    def close(self) -> None:
        """End every script, so that their `finally` blocks save, and wait for the disk."""
        self._unwind(0)
        self.session.store.flush()

    # The stack

    @property
    def _wait(self) -> Wait:
        wait = self.stack[-1].wait
        assert isinstance(wait, Wait), "only a covered script waits on a call"
        return wait

    @property
    def _paused(self) -> bool:
        return any(run.resumes is Resumed.PAUSE for run in self.stack)

    def _emit(self, cue: Cue) -> None:
        if isinstance(cue, Say):
            self.last_said = (cue, self.now)
        elif isinstance(cue, Stop) and self.last_said and self.last_said[0].handle == cue.handle:
            self.last_said = None
        self._output(cue)

    def _rate(self) -> float:
        held = self._hurry_held or (self._tap_since is not None and self.now - self._tap_since >= HOLD)
        rate: float = self.session.settings["speech.rate"]
        return min(rate * HURRY, FASTEST) if held else rate

    def _push(self, script: Script, game: str, resumes: Resumed | None = None) -> None:
        stage = Stage(game, self.session, self._emit, self._handles, self._rate)
        if self.stack:
            below = self.stack[-1].stage
            below.cover()
            stage.music = below.music if game == below.game else None
        self.stack.append(Running(stage, script(stage), resumes))
        self._step(None)

    def _unwind(self, depth: int) -> None:
        while len(self.stack) > depth:
            run = self.stack.pop()
            run.steps.close()
            run.stage.narrator.hush()
            run.stage.stop_all(fade=0.3)

    def _pop(self, then: Input | None = None) -> None:
        """End the top script, and give the one below what it returned."""
        ended, stages = self.stack[-1], [run.stage for run in self.stack]
        self._unwind(stages.index(self.game) if then is LEAVE else len(stages) - 1)
        if not self.stack:
            return
        run = self.stack[-1]
        run.stage.uncover()
        if isinstance(run.wait, Call):
            self._step(None)
        elif ended.resumes and run.wait.takes(ended.resumes):
            self._step(ended.resumes)
        self._follow()
        if then and then is not LEAVE:
            self.press(then)

    def _step(self, given: Input | None) -> None:
        run = self.stack[-1]
        try:
            run.wait = run.steps.send(given)
        except StopIteration as end:
            self._pop(end.value)
        except Exception as error:
            if len(self.stack) == 1:
                raise
            if isinstance(error, BadInput):
                self.session.store.report(error)
            else:
                self._on_bug(error)
                self.session.store.notices.append("common.fault.bug")
            self._pop()
        else:
            if isinstance(run.wait, Wait):
                self._follow()
            elif run.wait.script:
                self._push(run.wait.script, run.wait.game)
            else:
                self._pause()

    def _follow(self) -> None:
        """Catch up with what the top script has changed."""
        if not self.stack:
            return
        stage, notices = self.stack[-1].stage, self.session.store.notices
        if stage.music != self._music:
            self._music = stage.music
            self._emit(Music(stage.music))
        if notices and self.stack[-1].resumes is not Resumed.ASIDE:
            speech: list[Speech] = [notices.popleft() for _ in range(len(notices))]
            self._push(partial(_aside, speech), stage.game, Resumed.ASIDE)

    def _wake(self) -> None:
        stage, wait = self.stack[-1].stage, self._wait
        narrator = stage.narrator
        narrator.follow_rate()
        narrator.go_on()
        if (wait.silence and narrator.silent) or (wait.until is not None and wait.until <= narrator.now):
            self._step(None)
        elif narrator.silent and wait.until is None and self.next_event() == 0:
            self._reminders, self._last_input = self._reminders + 1, self.now
            stage.say(*self._prompt())

    # What works in every state

    def _give(self, given: Input) -> None:
        stage, wait = self.stack[-1].stage, self._wait
        if not wait.takes(given):
            stage.sound("ui.invalid")
            stage.rumble("invalid")
            return
        if not wait.quiet:
            gesture = str(given) if given in GESTURES else "tap"
            stage.sound(f"ui.{gesture}")
            stage.rumble(gesture)
        self._step(given)

    def _prompt(self) -> Sequence[Speech]:
        return self._wait.prompt or self.top.scene.help() or ["common.help.keys"]

    def _answer(self, asked: Input) -> Sequence[Speech]:
        narrator, prompt = self.top.narrator, self._wait.prompt
        if asked is Action.HELP:
            in_play = self.top.scene.help() if self.top.scene.phase != "menu" or not prompt else ()
            return [*prompt, *in_play, "common.help.keys", "common.help.more"]
        if asked is Action.STATUS:
            return self.game.scene.status() or self._prompt()
        return (
            [*self.top.scene.context(), *(narrator.missed() or self._prompt())]
            if narrator.silent
            else narrator.missed()
        )

    def _switch_picture(self, stage: Stage) -> None:
        view = "dark" if self.session.settings["view"] == "3d" else "3d"
        self.session.settings.change("view", view)
        stage.sound("ui.close" if view == "dark" else "ui.open")
        if stage.narrator.silent:  # a shout takes no turn, so the picture changes no outcome
            stage.narrator.shout(f"common.picture.{'off' if view == 'dark' else 'on'}")

    def _pause(self) -> None:
        menu = partial(pause_menu, self.game.scene, self.settings_script, self.game is self.stack[0].stage)
        self._push(menu, self.game.game, Resumed.PAUSE)


async def _aside(speech: Sequence[Speech], stage: Stage) -> None:
    await stage.tell(*speech)
