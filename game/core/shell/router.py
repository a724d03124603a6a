"""Who gets an input. Each handler in turn may take it, and the last always does."""

from collections.abc import Callable
from functools import partial

from game.core.base.actions import GESTURES, Action, Command, Key, Resumed
from game.core.script.scene import SKIP, SKIP_LABEL
from game.core.script.session import Session
from game.core.script.waits import Ended, Skipped, WaitKind
from game.core.shell import asides, help
from game.core.shell.pacer import Pacer
from game.core.shell.scanner import Scanner
from game.core.shell.stack import Stack

Given = Command | Key
Handler = Callable[[Given], bool]

STRAYS = 3  # taps that mean nothing, at first launch, before they are taken for one switch


class Router:
    def __init__(self, session: Session, stack: Stack, pacer: Pacer) -> None:
        self._session, self._stack, self._pacer = session, stack, pacer
        self._scanner, self._strays = Scanner(session), 0
        self._for_buttons: list[Handler] = [
            self._aside,
            self._lesson,
            self._script,
            self._shell,
            self._refusal,
        ]
        self._for_keys: list[Handler] = [self._hurry, self._deaf, self._skip, self._scan, *self._for_buttons]

    def press(self, action: Action) -> None:
        controls = self._session.input
        if action is not Action.TAP:
            controls.scanned = False
            if controls.device == "switch" and not self._session.settings["input.scan"]:
                controls.device = "keyboard"
        self._pacer.hurry_since = None
        self._route(action, self._for_keys)

    def release(self, action: Action) -> None:
        pacer, narrator = self._pacer, self._stack.stage.narrator
        if action is Action.HURRY:
            tapped, pacer.hurry_held, pacer.hurry_since = pacer.brief(pacer.hurry_since), False, None
        else:
            tapped, pacer.tap_since = pacer.brief(pacer.tap_since), None
        narrator.follow_rate()
        if tapped and action is Action.TAP:
            self._skip_now()
        elif tapped and self._session.input.device == "keyboard":
            self._stop_speech()

    def click(self, given: Given) -> None:
        self._session.input.scanned = False
        self._button(given)

    def _button(self, given: Given) -> None:
        """A button acts at once: one for `tap` doesn't skip a sentence first, unless it has no other use."""
        while self._stack.in_aside:
            self._stack.end()
        wait, self._pacer.hurry_since = self._stack.wait, None
        if isinstance(given, Action) and given in wait.buttons:
            self._hand_over(given)
        elif isinstance(given, Action) and given in GESTURES and not wait.takes(given):
            self._route(given, [self._deaf, self._skip, *self._for_buttons])
            if given is Action.TAP and self._stack:
                self.release(given)
        else:
            self._route(given, self._for_buttons)

    def hand_down(self) -> None:
        """What was chosen in the pause menu, or with one switch, is a button for the script below."""
        while self._stack and (given := self._stack.handed_down):
            self._stack.handed_down = None
            self._button(given)

    def _route(self, given: Given, handlers: list[Handler]) -> None:
        any(handler(given) for handler in handlers)

    # The handlers, in their order

    def _hurry(self, given: Given) -> bool:
        if given is not Action.HURRY:
            return False
        self._pacer.hold_hurry()
        self._stack.stage.narrator.follow_rate()
        return True

    def _deaf(self, given: Given) -> bool:
        deaf = given in GESTURES and self._stack.wait.kind is WaitKind.DEAF and not self._skips_lesson(given)
        if deaf:
            self._stack.stage.sound("ui.skip")
        return deaf

    def _skip(self, given: Given) -> bool:
        """It happens on release, as a long press hurries instead."""
        stage, wait = self._stack.stage, self._stack.wait
        if given is not Action.TAP or not (wait.kind is WaitKind.PAUSE or stage.narrator.narrating):
            return False
        on_screen = stage.settings["view"] == "3d" and stage.offer.title and wait.takes(given)
        if on_screen and self._session.input.device == "pointer":  # which says what a click does
            return False
        self._pacer.hold_tap((stage.narrator.due, wait))
        return True

    def _scan(self, given: Given) -> bool:
        """A tap as the one switch. First launch offers that to anybody who keeps tapping to no purpose."""
        session, stack, wait = self._session, self._stack, self._stack.wait
        if given is not Action.TAP or stack.in_aside or wait.kind is WaitKind.TIMED:
            return False
        if not session.settings["input.scan"]:
            device = session.input.device
            stray = device not in ("switch", "text") and not wait.takes(given)
            if not (stack.game.stage.scene.offers_switch and (stray or device == "switch")):
                return False
            self._strays += stray
            if stray and self._strays < STRAYS:
                stack.stage.sound("ui.invalid")
                stack.stage.say(*help.prompt(stack))
                return True
        stack.begin(partial(self._scanner.scan, wait, stack.stage.offer), resumes=Resumed.ASIDE)
        return True

    def _aside(self, given: Given) -> bool:
        """An aside never swallows a key: it ends, and the key goes to the script below."""
        stack = self._stack
        if not stack.in_aside or given is Action.PICTURE or stack.wait.takes(given):
            return False
        stack.end()
        self._route(given, self._for_keys)
        return True

    def _lesson(self, given: Given) -> bool:
        if skips := self._skips_lesson(given):
            self._stack.stage.sound("ui.double")
            self._stack.step(Skipped())
        return skips

    def _script(self, given: Given) -> bool:
        if taken := self._stack.wait.takes(given):
            self._hand_over(given)
        return taken

    def _shell(self, given: Given) -> bool:
        """The keys that work everywhere."""
        stack, stage = self._stack, self._stack.stage
        if given is Action.MENU and not stack.paused:
            stack.pause()
        elif given is Action.HELP or given is Action.REPEAT or given is Action.STATUS:
            stage.sound("ui.cursor")
            stack.aside(help.answer(stack, given))
        elif given is Action.HISTORY and stage.offer.title == asides.HISTORY:
            self._hand_over(Action.MENU)
        elif given is Action.HISTORY:
            stack.begin(asides.history, resumes=Resumed.PAUSE)
        elif given is Action.HUSH:
            stage.sound("ui.skip")
            self._hush()
        elif given is Action.PICTURE:
            self._switch_picture()
        else:
            return False
        return True

    def _refusal(self, given: Given) -> bool:
        self._stack.stage.sound("ui.invalid")
        self._stack.stage.rumble("invalid")
        return True

    # What they do

    def _hand_over(self, given: Given) -> None:
        stage, self._strays = self._stack.stage, 0
        if not self._stack.wait.quiet:
            gesture = str(given) if given in GESTURES else "tap"
            stage.sound(f"ui.{gesture}")
            stage.rumble(gesture)
        self._stack.step(given)

    def _skips_lesson(self, given: Given) -> bool:
        stage = self._stack.stage
        if stage.phase != "tutorial":
            return False
        return given == SKIP or (given is Action.DOUBLE and stage.offer.hints[Action.DOUBLE] == SKIP_LABEL)

    def _skip_now(self) -> None:
        stack, stage = self._stack, self._stack.stage
        stage.sound("ui.skip")
        stack.front.stage.skip_gap = self._pacer.skipped()
        due, wait = self._pacer.tap_meant  # which may have ended by itself since the press
        if stage.narrator.narrating and stage.narrator.due == due:
            stage.narrator.skip()
            if stack.wait.kind is WaitKind.SPEECH and stage.narrator.silent:
                stack.step(Ended.SKIPPED)
        elif wait is stack.wait and wait.kind is WaitKind.PAUSE:
            stack.step(Ended.SKIPPED)

    def _stop_speech(self) -> None:
        """As a screen reader does at a tap of Control. It also lets go of speech that is on hold."""
        stack = self._stack
        if (
            not stack.stage.narrator.silent
            or stack.wait.takes(Action.HUSH)
            or stack.wait.kind is WaitKind.PAUSE
        ):
            self._route(Action.HUSH, self._for_buttons)

    def _hush(self) -> None:
        """Narration is put on hold, as a story would only go on to its next line."""
        if self._stack.wait.kind in (WaitKind.SPEECH, WaitKind.PAUSE):
            self._stack.begin(asides.hold, resumes=Resumed.ASIDE)
        else:
            self._stack.stage.narrator.hush()

    def _switch_picture(self) -> None:
        stage, shown = self._stack.stage, self._session.settings["view"] == "dark"
        self._session.settings.change("view", "3d" if shown else "dark")
        stage.sound("ui.open" if shown else "ui.close")
        if stage.narrator.silent:  # a shout takes no turn, so the picture changes no outcome
            stage.narrator.shout("common.picture.on" if shown else "common.picture.off")
