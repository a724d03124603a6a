"""The stack of running scripts. Only the top one is stepped; the others' clocks and sounds wait."""

from collections import deque
from collections.abc import Callable, Coroutine, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from typing import Any

from msgspec.structs import replace

from game.core.audio.cues import Cue, Emit, Face, Music, Room, Say, Sound, Stop
from game.core.base.actions import Action, Click, Input, Resumed
from game.core.base.faults import BadInput
from game.core.content.phrases import Speech
from game.core.script.session import Session
from game.core.script.stage import Call, Script, Stage, Wait
from game.core.shell.pause import LEAVE, pause_menu


@dataclass(eq=False)
class Running:
    stage: Stage
    steps: Coroutine[Any, Any, Action | Click | None]
    resumes: Resumed | None  # what the script below is told when this one ends
    wait: Wait | Call = field(default_factory=Wait)


class Stack(list[Running]):
    def __init__(
        self,
        session: Session,
        output: Emit,
        settings_script: Script,
        rate: Callable[[], float],
        on_bug: Callable[[Exception], None],
    ) -> None:
        self.session, self.settings_script = session, settings_script
        self.now = 0
        self.last_said: tuple[Say, int] | None = None  # and at which tick
        self.last_signal = ("ui.tap", 0)  # the last interface sound, and its tick
        # What ended scripts returned, for the one now on top.
        self.handed_down: deque[Action | Click] = deque()
        self._output, self._rate, self._on_bug = output, rate, on_bug
        self._handles = count(1)
        self._surroundings: dict[type, Cue] = {Music: Music(None), Room: Room(None), Face: Face(0)}

    @property
    def wait(self) -> Wait:
        wait = self[-1].wait
        assert isinstance(wait, Wait), "only a covered script waits on a call"
        return wait

    @property
    def in_aside(self) -> bool:
        return self[-1].resumes is Resumed.ASIDE

    @property
    def paused(self) -> bool:
        return any(run.resumes is Resumed.PAUSE for run in self)

    @property
    def front(self) -> Running:
        """The script that the player is dealing with. An aside, such as help, only speaks over it."""
        return next(run for run in reversed(self) if run.resumes is not Resumed.ASIDE)

    @property
    def game(self) -> Running:
        """The game being played, or the lobby."""
        name = self[-1].stage.game
        return next(run for run in self if run.stage.game == name)

    def emit(self, cue: Cue) -> None:
        if type(cue) in self._surroundings:
            settled = Face(cue.degrees) if isinstance(cue, Face) else cue
            if settled == self._surroundings[type(cue)]:
                return
            self._surroundings[type(cue)] = settled
        elif isinstance(cue, Say | Sound) and self and self.front.stage.scene.phase == "menu":
            cue = replace(cue, in_menu=isinstance(cue, Say) or cue.id.startswith("ui."))
        if isinstance(cue, Say):
            self.last_said = (cue, self.now)
        elif isinstance(cue, Sound) and cue.id.startswith("ui."):
            self.last_signal = (cue.id, self.now)
        elif isinstance(cue, Stop) and self.last_said and self.last_said[0].handle == cue.handle:
            self.last_said = None
        self._output(cue)

    def begin(self, script: Script, game: str = "", resumes: Resumed | None = None) -> None:
        below = self[-1].stage if self else None
        stage = Stage(game or self[-1].stage.game, self.session, self.emit, self._handles, self._rate)
        # What is said over a game is no part of its history, or opening the history would bury it.
        stage.narrator.aside = resumes is not None or self.paused
        if below:
            below.cover()
            if stage.game == below.game:
                stage.music, stage.layers = below.music, below.layers
                stage.room, stage.facing = below.room, below.facing
        self.emit(Room(stage.room))
        self.emit(Face(stage.facing))
        self.append(Running(stage, script(stage), resumes))
        self.step(None)

    def aside(self, speech: Sequence[Speech]) -> None:
        self.begin(partial(_say, speech), resumes=Resumed.ASIDE)

    def pause(self) -> None:
        in_lobby = self.game is self[0]
        self.begin(
            partial(pause_menu, self.game.stage.scene, self.settings_script, in_lobby), "", Resumed.PAUSE
        )

    def step(self, given: Input | None) -> None:
        run = self[-1]
        try:
            run.wait = run.steps.send(given)
        except StopIteration as ended:
            return self.end(ended.value)
        except Exception as error:
            if len(self) == 1:
                raise
            return self.fail(error)
        if isinstance(run.wait, Wait):
            return self.follow()
        return self.begin(run.wait.script, run.wait.game) if run.wait.script else self.pause()

    def end(self, then: Action | Click | None = None) -> None:
        """End the top script, or with LEAVE the whole game. The one below goes on, and is handed `then`."""
        resumes = self[-1].resumes
        self.unwind(self.index(self.game) if then is LEAVE else len(self) - 1)
        if not self:
            return
        if then and then is not LEAVE:
            self.handed_down.append(then)
        run = self[-1]
        self.emit(Room(run.stage.room))
        self.emit(Face(run.stage.facing))
        run.stage.uncover()
        if isinstance(run.wait, Call):
            self.step(None)
        elif resumes and run.wait.takes(resumes):
            self.step(resumes)
        else:
            self.follow()

    def fail(self, error: Exception) -> None:
        """Tell the player, and go back to the lobby. Each script saves as it is closed."""
        if isinstance(error, BadInput):
            self.session.store.report(error)
        else:
            self._on_bug(error)
            self.session.store.notices.append("common.fault.bug")
        if len(self) > 1:
            self.unwind(2)
            self.end()
        else:
            self.follow()

    def unwind(self, depth: int) -> None:
        while len(self) > depth:
            run = self.pop()
            run.stage.narrator.suspend()
            run.stage.stop_all(fade=0.3)
            try:
                run.steps.close()
            except Exception as error:  # a fault in one script's saving must not stop the others'
                self._on_bug(error)

    def follow(self, afresh: bool = False) -> None:
        """Catch up with what the top script has changed."""
        stage = self[-1].stage
        music = Music(stage.music, stage.layers if stage.music else 0)
        if afresh:
            self._surroundings[Music] = music
            for cue in self._surroundings.values():
                self._output(cue)
        self.emit(music)
        if self.session.store.notices and not self.in_aside:
            self.aside(self.session.take_notices())


async def _say(speech: Sequence[Speech], stage: Stage) -> None:
    await stage.tell(*speech)
