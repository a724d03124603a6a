"""A director that plays a recording: in full while the run goes as it did, and else by ear."""

from collections import deque
from typing import Any

from game.core.audio.cues import Cue, Emit, Say, Sound
from game.core.base import clock
from game.core.script.session import Session
from game.core.script.stage import Stage
from game.core.script.waits import Script
from game.core.shell.director import Director
from game.recording.commands import Command
from game.recording.reader import TAIL, Recording
from game.recording.transcript import Transcript


class Replay(Director):
    def __init__(
        self, recording: Recording, transcript: Transcript, session: Session, emit: Emit, *wiring: Any
    ) -> None:
        super().__init__(session, self._compare, *wiring)
        self._front_end, self._transcript = emit, transcript
        self.watching = False  # apart from the recorded `view` setting, which a grade may depend on
        self.by_ear = recording.header is None
        self._commands = deque([*recording.commands, Command(ticks=TAIL)])
        self._heard = recording.heard.copy()
        self._current, self._ends, self._listening = Command(), 0, False

    @property
    def shown(self) -> bool:
        return self.watching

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
                self._current = self._commands.popleft()
                self._current.act(self)
                self._ends = self.now + self._current.ticks
            else:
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
    await stage.input(())
