"""The stack of running scripts. Only the top one is stepped; the others' clocks and sounds wait."""

from collections.abc import Callable, Coroutine, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from game.core.audio.cues import Face, Music, Room
from game.core.base.actions import Command, Input, Resumed
from game.core.base.faults import BadInput
from game.core.content.phrases import Speech
from game.core.script.outlet import Outlet
from game.core.script.session import Session
from game.core.script.stage import Stage
from game.core.script.waits import Call, Ended, Script, Skipped, Wait
from game.core.shell import asides
from game.core.shell.pause import LEAVE, pause_menu


@dataclass(eq=False)
class Running:
    stage: Stage
    steps: Coroutine[Any, Any, Command | None]
    resumes: Resumed | None  # what the script below is told when this one ends
    wait: Wait | Call = field(default_factory=Wait)


class Stack:
    def __init__(
        self, session: Session, outlet: Outlet, settings_script: Script, on_bug: Callable[[Exception], None]
    ) -> None:
        self.handed_down: Command | None = None  # what an ended script returned, for the one now on top
        self.unheard = False  # so notices wait
        self._session, self._outlet = session, outlet
        self._settings_script, self._on_bug = settings_script, on_bug
        self._runs: list[Running] = []

    def __len__(self) -> int:
        return len(self._runs)

    @property
    def stages(self) -> list[Stage]:
        return [run.stage for run in self._runs]

    @property
    def stage(self) -> Stage:
        """The top one."""
        return self._runs[-1].stage

    @property
    def wait(self) -> Wait:
        wait = self._runs[-1].wait
        assert isinstance(wait, Wait), "only a covered script waits on a call"
        return wait

    @property
    def in_aside(self) -> bool:
        return self._runs[-1].resumes is Resumed.ASIDE

    @property
    def paused(self) -> bool:
        return any(run.resumes is Resumed.PAUSE for run in self._runs)

    @property
    def front(self) -> Running:
        """The script that the player is dealing with. An aside, such as help, only speaks over it."""
        return next(run for run in reversed(self._runs) if run.resumes is not Resumed.ASIDE)

    @property
    def game(self) -> Running:
        """The game being played, or the lobby."""
        return next(run for run in self._runs if run.stage.game == self.stage.game)

    def begin(self, script: Script, game: str = "", resumes: Resumed | None = None) -> None:
        stage = Stage(game or self.stage.game, self._session, self._outlet)
        # What is said over a game is no part of its history, or opening the history would bury it.
        stage.narrator.aside = resumes is not None or self.paused
        if self:
            below = self.stage
            below.narrator.suspend()
            below.hold()
            if stage.game == below.game:
                stage.music, stage.layers = below.music, below.layers
                stage.room, stage.facing = below.room, below.facing
        self._runs.append(Running(stage, script(stage), resumes))
        self._place_listener()
        self.step(None)

    def aside(self, speech: Sequence[Speech]) -> None:
        self.begin(partial(asides.say, speech), resumes=Resumed.ASIDE)

    def pause(self) -> None:
        in_lobby = self.game is self._runs[0]
        menu = partial(pause_menu, self.game.stage.scene, self._settings_script, in_lobby)
        self.begin(menu, resumes=Resumed.PAUSE)

    def step(self, given: Input | Ended | Skipped | None) -> None:
        run = self._runs[-1]
        try:
            run.wait = run.steps.throw(given) if isinstance(given, Skipped) else run.steps.send(given)
        except StopIteration as ended:
            return self.end(ended.value)
        except Exception as error:
            if len(self) == 1:
                raise
            return self.fail(error)
        if isinstance(run.wait, Wait):
            return self.follow()
        return self.begin(run.wait.script, run.wait.game) if run.wait.script else self.pause()

    def end(self, then: Command | None = None) -> None:
        """End the top script, or with LEAVE the whole game. The one below goes on, and is handed `then`."""
        resumes = self._runs[-1].resumes
        self.unwind(self._runs.index(self.game) if then is LEAVE else len(self) - 1)
        if not self:
            return
        self.handed_down = None if then is LEAVE else then
        run = self._runs[-1]
        self._place_listener()
        run.stage.release()
        run.stage.narrator.go_on()
        if isinstance(run.wait, Call):
            self.step(None)
        elif resumes and run.wait.takes(resumes):
            self.step(resumes)
        else:
            self.follow()

    def fail(self, error: Exception) -> None:
        """Tell the player, and go back to the lobby. Each script saves as it is closed."""
        if isinstance(error, BadInput):
            self._session.notices.append(error)
        else:
            self._on_bug(error)
            self._session.notices.append("common.fault.bug")
        if len(self) > 1:
            self.unwind(2)
            self.end()
        else:
            self.follow()

    def unwind(self, depth: int) -> None:
        while len(self) > depth:
            run = self._runs.pop()
            run.stage.narrator.suspend()
            run.stage.stop_all(fade=0.3)
            try:
                run.steps.close()
            except Exception as error:  # a fault in one script's saving must not stop the others'
                self._on_bug(error)

    def follow(self) -> None:
        """Catch up with what the top script has changed."""
        stage, session = self.stage, self._session
        self._outlet.emit(Music(stage.music, stage.layers if stage.music else 0))
        if session.notices and not (self.in_aside or self.unheard):
            self.aside(session.notices.take(session.languages))

    def _place_listener(self) -> None:
        self._outlet.emit(Room(self.stage.room))
        self._outlet.emit(Face(self.stage.facing))
