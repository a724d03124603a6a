"""`mangyou drive`: commands in, one JSON event a line out, on a virtual clock."""

import re
import sys
from collections import deque
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from game import launch
from game.core.audio.cues import Cue
from game.core.base import clock
from game.core.base.faults import BadInput, Message
from game.core.script.session import Session
from game.recording.commands import perform
from game.recording.events import Event, event, event_of
from game.recording.file import BY_EAR, FILE, HEADER, HEARD, File, decode, read_header
from game.terminal.output import writing
from game.terminal.typed import typed_lines

OF_A_RECORDING = re.compile(r'^header\b|"(format|content|files|undecodable|data|event)"\s*:', re.IGNORECASE)
HEADLESS = Message(
    "this is a recording whose header is damaged, or a transcript, which `mangyou replay` plays",
    "这是文件头已损坏的录像，或者是 drive 输出的记录；记录请用 mangyou replay 回放",
)


class Driver:
    def __init__(
        self,
        session: Session,
        first: str | None,
        output: Callable[[Event], None],
        make_director: launch.MakeDirector = launch.director,
    ) -> None:
        self.refusal: BadInput | None = None  # of a recording, which ends play
        self._output = output
        self._scratch: TemporaryDirectory[str] | None = None  # the home of a recording
        self._by_ear = False  # a recording would not play the same, so what it heard is passed on
        self._ahead: deque[str] = deque(maxlen=10_000)  # what a recording heard since its last command
        self.director = make_director(session, self._cue)
        launch.start(self.director, first)
        self._report("ready")

    @property
    def over(self) -> bool:
        return not (self.director.stack or self._by_ear)

    def do(self, command: str) -> None:
        try:
            self._do(command.strip())
        except BadInput as fault:
            self._report("error", message=str(fault))
            self.refusal = fault if self.over else None
        self._report("ready")

    def _do(self, command: str) -> None:
        if command.startswith(HEADER):
            self._begin_recording(command)
        elif self._by_ear:
            if command.startswith(HEARD):
                self._output(decode(command, "", Event))
        elif self._scratch and command == BY_EAR:
            self._go_on_by_ear()
        elif self._scratch and command.startswith(FILE):
            decode(command, FILE, File).lay(Path(self._scratch.name))
        elif self._scratch and command.startswith(HEARD):
            self._ahead.append(command)  # it is about to be heard again
        elif not self._scratch and OF_A_RECORDING.search(command):
            self.director.close()  # or the commands that follow would be played on the real saves
            raise BadInput(HEADLESS)
        elif command == "look" and self.director.stack:
            game, phase = self.director.game, self.director.top.phase
            self._report("view", game=game.game, phase=phase, **game.scene.fields())
        else:
            self._ahead.clear()
            perform(self.director, command)

    def _go_on_by_ear(self) -> None:
        self._by_ear, now = True, clock.seconds(self.director.now)
        self.director.close()
        for heard in (decode(line, "", Event) for line in self._ahead):
            if heard.get("t") != now:
                self._output(heard)

    def _begin_recording(self, text: str) -> None:
        """Start again from what a recording started from, so that it can be piped in whole."""
        self.director.close()  # first: if it is refused, its commands must not be played on the real saves
        self._by_ear = False
        if not (header := read_header(text)):
            self._by_ear = True
            return
        scratch = TemporaryDirectory()
        options = header.unpack(Path(scratch.name))
        self._scratch, self.director = scratch, launch.director(launch.open_session(options), self._cue)
        launch.start(self.director, options.game)

    def _report(self, name: str, **fields: object) -> None:
        self._output(event(self.director.now, name, **fields))

    def _cue(self, cue: Cue) -> None:
        if not self._by_ear:
            self._output(event_of(cue, self.director.now))


def drive(session: Session, first: str | None, make_director: launch.MakeDirector) -> None:
    out, encode = sys.stdout.buffer, msgspec.json.Encoder().encode

    def write(event: Event) -> None:
        with writing():
            out.write(encode(event) + b"\n")
            if event["event"] == "ready":
                out.flush()

    driver = Driver(session, first, write, make_director)
    try:
        for command in typed_lines():
            driver.do(command)
            if driver.over:
                break
    finally:
        driver.director.close()
    if driver.refusal:
        raise driver.refusal
