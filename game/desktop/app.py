"""The desktop game: Panda3D's task manager turns real time into ticks, sound and frames."""

import gc
import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from importlib import import_module
from threading import Thread
from time import perf_counter
from typing import TYPE_CHECKING, cast

from panda3d.core import (
    AsyncTask,
    AsyncTaskManager,
    ClockObject,
    GraphicsWindow,
    PythonTask,
    RenderState,
    TransformState,
)

from game import launch
from game.core.audio.cues import Cue, Sound
from game.core.base.clock import TICK
from game.core.base.endings import on_ending
from game.core.base.faults import BadInput
from game.core.script.session import Session
from game.desktop.audio.keeper import Keeper
from game.desktop.audio.mixer import Mixer
from game.desktop.doctor import Desktop
from game.desktop.session_end import on_session_end
from game.desktop.system_voice import SystemVoice

if TYPE_CHECKING:
    from game.desktop.picture import Picture

CATCH_UP = 0.1  # seconds; the rest of a longer stall is dropped, so that it can't cost a life
MIX, FRAME, POLL_WINDOW, CHECK_AUDIO = 0.01, 1 / 60, 0.05, 0.15  # seconds between runs of each task
MIX_TICKS = round(MIX / TICK) + 1  # a wait is counted from the last whole tick, and must outlast MIX
IDLE_TICKS = round(0.1 / TICK)  # when no sound is changing
NEEDED_LATER = (
    "game.storybook.story_pack",
    "unicode_rbnf",
    "game.desktop.audio.stretch",
    "game.desktop.audio.near",
)


class App:
    def __init__(
        self,
        session: Session,
        first: str | None,
        dev: bool,
        make_director: launch.MakeDirector,
        make_picture: "Callable[..., Picture] | None" = None,
    ) -> None:
        self._running, self._focused = True, False
        self._until_closed = ExitStack()
        self._until_closed.enter_context(on_ending(lambda: setattr(self, "_running", False)))
        # Sound comes first: a window takes longer to open than all the rest together.
        self.director = director = make_director(session, self._emit)
        self.mixer = Mixer(session.settings, session.library, lambda: director.now * TICK)
        self.mixer.play(Sound("ui.start", 0))
        log, tell = partial(launch.log_error, session.home), session.notices.append
        self.voice = SystemVoice(self.mixer.play, log, tell)
        self._keeper = Keeper(self.mixer, session.settings, tell, log)
        self._outputs = [self.voice.play]
        session.machine = Desktop(self.mixer.output, self.voice, session)
        launch.start(director, first)
        began = perf_counter()
        self.mixer.fill()
        self._keeper.watch()

        from game.desktop.devices import Devices
        from game.desktop.picture import Picture
        from game.drawing.window import Window

        try:
            self.window = Window(session.book.text("common.window.title"), smooth=director.shown)
        except BadInput:
            self._close()
            raise
        self._shown_in = cast(GraphicsWindow, self.window.output)
        on_session_end(self._shown_in.get_window_handle().get_int_handle(), director.close)
        self.mixer.fill()
        self.picture = (make_picture or Picture)(self.window, director, dev)
        self.devices = Devices(self.window, director, self.picture)
        self._outputs.append(self.devices.play)
        self._tell_of_audio()
        self._game, self._lang = "", session.settings["lang"]
        self._clock = perf_counter()  # the real time that the director has been brought up to
        if director.stack:  # the first line has been playing while the window opened
            director.advance(min(int((self._clock - began) / TICK), director.next_event() or 0))

    def run(self) -> None:
        tasks = AsyncTaskManager("game")
        tasks.set_clock(ClockObject())
        tasks.make_task_chain("default").set_tick_clock(True)
        pauses = {
            self._tick: 0,
            self.mixer.update: MIX,
            self._poll_window: POLL_WINDOW,
            self._check_audio: CHECK_AUDIO,
            self._draw: FRAME,
        }
        for order, (work, pause) in enumerate(pauses.items()):
            tasks.add(_repeating(work, pause, order))
        self.mixer.preload("ui")
        sys.setswitchinterval(0.0005)  # so that no other thread keeps a key waiting
        Thread(target=_warm_up, daemon=True).start()
        try:
            while self._running and self.director.stack:
                tasks.poll()
                due = self._next_due()
                self.devices.wait(max(0.0005, due - perf_counter()))
                self._advance_to(min(due, perf_counter()))  # a key that ended the wait came only now
        finally:
            self._close()
            self.window.close()  # or Panda3D aborts as the process ends

    def _close(self) -> None:
        with self._until_closed:
            self.director.close()
            self._keeper.stop()
            self.mixer.close()

    def _next_due(self) -> float:
        """The next tick; or, if that keeps no key waiting, when the mixer or the script next has work."""
        director, ticks = self.director, 1
        if director.stack and (not director.focused or (self.devices.wake_us and not director.shown)):
            due = director.idle_for()
            longest = MIX_TICKS if self.mixer.busy else IDLE_TICKS
            ticks = longest if due is None else min(due, longest)
        return self._clock + ticks * TICK

    def _emit(self, cue: Cue) -> None:
        for output in self._outputs:
            output(cue)

    def _tick(self) -> None:
        self.window.engine.render_frame()  # the window is inactive, so this only reads its events
        self.devices.poll()  # before time passes: a press during a slow frame was in time
        now = perf_counter()
        self._clock = max(self._clock, now - CATCH_UP)
        self._advance_to(now)

    def _advance_to(self, now: float) -> None:
        ticks = int((now - self._clock) / TICK + 1e-6)
        self._clock += ticks * TICK
        self.director.advance(ticks)

    def _draw(self) -> None:
        if self.director.stack:
            if self.director.shown:
                self.mixer.fill()  # a view can take long to build
            with self.picture.director.guarded():
                self.picture.draw()

    def _check_audio(self) -> None:
        if self._keeper.check(away=not self.director.focused):
            self._tell_of_audio()
            self.director.interrupt()

    def _tell_of_audio(self) -> None:
        missing = not self.mixer.output.valid
        if missing and not self.picture.no_audio:
            print(self.director.session.book.text("common.fault.no_audio"), file=sys.stderr, flush=True)
        self.picture.no_audio = missing

    def _poll_window(self) -> None:
        """What changes seldom: the window's state, the game being played, the language."""
        window, director = self._shown_in, self.director
        state = window.get_properties()
        self._running &= state.get_open()
        if not director.stack:
            return
        if state.get_foreground() != self._focused:
            self._focused = state.get_foreground()
            self.devices.let_go()
            if self._focused:
                self.voice.come_to_front()
                director.regain_focus()
            else:
                director.lose_focus()
        if (game := self.picture.director.game.game) != self._game:  # in a replay, the run's
            self._game = game
            self.mixer.preload(self._game)
        if director.session.settings["lang"] != self._lang:
            self._lang = director.session.settings["lang"]
            window.request_properties(type(state)(title=director.session.book.text("common.window.title")))
        # Panda3D keeps every position and colour ever set until it is asked to look for unused ones.
        TransformState.garbage_collect()
        RenderState.garbage_collect()
        self.devices.poll_window()
        self.voice.update()
        self.picture.no_system_voice = self.voice.failed


def _warm_up() -> None:
    for name in NEEDED_LATER:
        import_module(name)
    gc.freeze()  # or a full collection walks every module's objects, and stalls a tick


def _repeating(work: Callable[[], None], pause: float, order: int) -> PythonTask:
    def step() -> int:
        work()
        return AsyncTask.DS_again if pause else AsyncTask.DS_cont

    task = PythonTask(step, work.__name__)
    task.set_args((), False)
    task.set_sort(order)
    if pause:
        task.set_delay(pause)
    return task
