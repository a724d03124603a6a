"""Reads a recording or a transcript whole, so that a faulty one is refused before it starts."""

import sys
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from game.core.base import clock
from game.core.base.faults import BadInput, Message
from game.core.base.files import file_error, too_large
from game.core.shell.director import Director
from game.recording.commands import Command, parse
from game.recording.file import BY_EAR, FILE, HEADER, HEARD, SIZE_LIMIT, File, Header, decode, read_header
from game.recording.lines import read_lines
from game.recording.transcript import Heard, Named

TAIL = clock.ticks(1)  # for the last sound to finish
NOT_CUES = ("ready", "view", "error")
NEITHER = Message(
    "not a recording, nor a transcript of `mangyou drive`", "这不是录像，也不是 mangyou drive 输出的记录"
)


@dataclass
class Recording:
    header: Header | None = None  # None: it can only be played by ear
    commands: deque[Command] = field(default_factory=deque)
    heard: deque[Heard] = field(default_factory=deque)
    _began: float = 0.0  # when the latest of the runs in a transcript did

    @property
    def length(self) -> int:
        """In ticks. How long a `listen` takes is known only from what was heard."""
        waited = sum(command.ticks for command in self.commands if not command.listens)
        heard = (each.t + (0 if self.header else each.seconds) for each in self.heard)
        return max(waited, clock.ticks(max(heard, default=0))) + TAIL

    def take(self, line: str) -> None:
        if line.startswith(HEARD):
            self._hear(line)
        elif line == BY_EAR:
            self.header, self.commands = None, deque()
        elif self.header and line.startswith(FILE):
            self.commands.append(Command(partial(_lay, decode(line, FILE, File))))
        elif self.header:
            self.commands.append(parse(line))

    def _hear(self, line: str) -> None:
        if decode(line, "", Named).event in NOT_CUES:
            return
        heard = decode(line, "", Heard)
        if self.heard and heard.t + self._began < self.heard[-1].t:
            self._began = self.heard[-1].t
        heard.t += self._began
        # Given a recording, `drive` first opens as usual, and then starts again from the header.
        if (heard.t, heard.handle) == (0, 1) and heard.event in ("say", "sound") and not self.header:
            self.heard.clear()
        self.heard.append(heard)


def read(path: Path) -> Recording:
    try:
        if path.stat().st_size > SIZE_LIMIT:
            raise BadInput(too_large(SIZE_LIMIT))
        with path.open("rb") as file:
            return _parse(read_lines(file))
    except OSError as error:
        raise BadInput(path.name, file_error(error)) from None
    except BadInput as fault:
        raise BadInput(path.name, *fault.args) from None


def _parse(lines: Iterable[str]) -> Recording:
    recording, damage = Recording(), None
    for number, line in enumerate(map(str.strip, lines), 1):
        if damage and line:
            raise damage
        if number == 1 and line.startswith(HEADER):
            recording.header = read_header(line)
        elif number == 1 and not line.startswith(HEARD):
            raise BadInput(NEITHER)
        else:
            try:
                recording.take(line)
            except BadInput as fault:
                damage = BadInput(Message(f"line {number}", f"第 {number} 行"), *fault.args)
    if not (recording.header or recording.heard):
        raise damage or BadInput(NEITHER)
    if damage:  # only in the last line, which a full disk or a crash cuts short
        print(f"mangyou: {damage}", file=sys.stderr)
    return recording


def _lay(file: File, director: Director) -> None:
    file.lay(director.session.home)
