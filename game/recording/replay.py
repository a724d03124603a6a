"""A director that takes its inputs from a recording, each in its own tick."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Any

from game.core.base import clock
from game.core.base.faults import BadInput, Message
from game.core.shell.director import Director
from game.recording.commands import Command, parse

TAIL = Command(ticks=clock.ticks(1))  # for the last sound to finish


def parse_all(lines: Iterable[str]) -> deque[Command]:
    """A recording that is faulty anywhere is refused before it starts."""
    commands = deque[Command]()
    for number, text in enumerate(lines, 2):
        try:
            commands.append(parse(text))
        except BadInput as fault:
            where = Message(f"line {number} of the recording", f"录像的第 {number} 行")
            raise BadInput(where, fault.message) from None
    commands.append(TAIL)
    return commands


class Replay(Director):
    """The watcher has two keys: one switches the picture, and `menu` ends the replay."""

    def __init__(self, commands: deque[Command], watching: bool, *wiring: Any) -> None:
        super().__init__(*wiring)
        self.commands = commands
        self.watching = watching  # apart from the recorded `view` setting, which a grade may depend on
        self._current, self._ends, self._acting = Command(), 0, False

    @property
    def shown(self) -> bool:
        return self.watching

    def advance(self, ticks: int) -> None:
        end = self.now + ticks
        while self.stack and self.now < end:
            if self.now < self._ends and not (self._current.listens and self.ready):
                super().advance(1 if self._current.listens else min(end, self._ends) - self.now)
            elif self.commands:
                self._current, self._acting = self.commands.popleft(), True
                self._current.act(self)
                self._ends, self._acting = self.now + self._current.ticks, False
            else:
                self.close()

    def do(self, command: str, work: Callable[[], None]) -> None:
        if self._acting:
            super().do(command, work)
        elif command == "press picture":
            self.watching = not self.watching
        elif command == "press menu":
            self.close()
