"""A director that plays a recording: in full while the run goes as it did, and else by ear."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from game.core.audio.cues import Cue, Emit, Say, Sound
from game.core.base import clock
from game.core.base.actions import Action
from game.core.script.scene import Offer
from game.core.script.session import Session
from game.core.script.stage import Stage
from game.core.script.waits import Script
from game.core.shell.director import Director
from game.recording.commands import Command
from game.recording.reader import Recording
from game.recording.transcript import Transcript

TAIL = clock.ticks(1)  # for the last sound to finish


class Replay(Director):
    """The watcher has two keys: one switches the picture, and `menu` ends the replay."""

    def __init__(
        self, recording: Recording, watching: bool, session: Session, emit: Emit, *wiring: Any
    ) -> None:
        super().__init__(session, self._compare, *wiring)
        self._front_end = emit
        self.watching = watching  # apart from the recorded `view` setting, which a grade may depend on
        self.by_ear = recording.header is None
        self._commands, self._heard = recording.commands, recording.heard
        self._commands.append(Command(ticks=TAIL))
        self._current, self._ends, self._acting, self._listening = Command(), 0, False, False

    @property
    def shown(self) -> bool:
        return self.watching

    @cached_property
    def _transcript(self) -> Transcript:
        return Transcript(self.session.library)

    def start(self, script: Script) -> None:
        super().start(_silence if self.by_ear else script)

    def idle_for(self) -> int:
        due = clock.ticks(self._heard[0].t) if self._heard else self._ends
        return max(0, due - self.now)

    def advance(self, ticks: int) -> None:
        end = self.now + ticks
        while self.stack and self.now < end:
            if self.by_ear:
                self._play_by_ear(end)
            elif self.now < self._ends and not (self._current.listens and self.ready):
                latest = self.now + (0 if self._current.listens else self.idle_for())
                super().advance(max(1, min(end, self._ends, latest) - self.now))
                self.by_ear |= bool(self._heard) and clock.ticks(self._heard[0].t) < self.now
            elif self._commands:
                self._current, self._acting = self._commands.popleft(), True
                self._current.act(self)
                self._ends, self._acting = self.now + self._current.ticks, False
            else:
                self.close()

    def do(self, command: str, work: Callable[[], None]) -> None:
        if self._acting:
            super().do(command, work)
        elif command == "press picture":
            self.watching = not self.watching
        elif command in ("press menu", "button menu"):
            self.close()

    def _emit(self, cue: Cue) -> None:
        if not self.by_ear:
            super()._emit(cue)

    def _compare(self, cue: Cue) -> None:
        """A run can stray for reasons that no recording holds, such as a full disk or changed code."""
        if self._heard and not self.by_ear:
            was = self._heard[0]
            self.by_ear = (was.event, clock.ticks(was.t)) != (type(cue).__name__.lower(), self.now) or (
                isinstance(cue, Say | Sound) and was.id != cue.id
            )
            if not self.by_ear:
                self._heard.popleft()
        if self._listening or not self.by_ear:
            self._front_end(cue)

    def _play_by_ear(self, end: int) -> None:
        if not self._listening:
            self._listening, self.output.silenced = True, False
            self.stack.begin(_silence, "lobby")
        if self._heard and clock.ticks(self._heard[0].t) <= self.now:
            heard = self._heard.popleft()
            if cue := self._transcript.cue(heard):
                super()._emit(cue)
            self._ends = max(self._ends, self.now + clock.ticks(heard.seconds) + TAIL)
        elif self._heard or self.now < self._ends:
            self._clock.ticks = min(end, clock.ticks(self._heard[0].t) if self._heard else self._ends)
        else:
            self.close()


async def _silence(stage: Stage) -> None:
    stage.offer = Offer(hints={Action.MENU: "common.hint.back"})
    await stage.input(())
