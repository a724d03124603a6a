"""`mangyou drive`: commands in, one JSON event a line out, on a virtual clock."""

import io
import sys
from collections.abc import Callable, Iterator
from typing import Any, TextIO

import msgspec

from game import launch
from game.core import clock
from game.core.cues import Cue, Move, Music, Pace, Rumble, Say, Sound, Stop
from game.core.files import BadInput
from game.core.routes import Route
from game.core.session import Session
from game.terminal.commands import perform

LINE_LIMIT = 1_000

Event = dict[str, Any]


class Driver:
    def __init__(
        self,
        session: Session,
        first: str | None,
        output: Callable[[Event], None],
        on_bug: Callable[[Exception], None] | None = None,
    ) -> None:
        self._output = output
        self.director = launch.director(session, self._cue, on_bug)
        launch.start(self.director, first)
        self._report("ready")

    def do(self, command: str) -> None:
        try:
            if len(command) > LINE_LIMIT:
                raise BadInput(f"a command is at most {LINE_LIMIT} characters")
            if command.strip() == "look" and self.director.stack:
                game, phase = self.director.game, self.director.top.scene.phase
                self._report("view", game=game.game, phase=phase, **game.scene.fields())
            elif command.strip():
                perform(self.director, command)
        except BadInput as fault:
            self._report("error", message=str(fault))
        self._report("ready")

    def _report(self, event: str, **fields: object) -> None:
        self._output({"t": clock.seconds(self.director.now), "event": event, **fields})

    def _cue(self, cue: Cue) -> None:
        match cue:
            case Say():
                fields = {"id": cue.id, "text": cue.text, "speaker": cue.speaker, "handle": cue.handle}
                self._report("say", **fields, seconds=round(cue.seconds, 3), at=cue.at, **_path(cue.route))
            case Sound():
                levels = {"gain": round(cue.gain, 3), "pitch": round(cue.pitch, 3)}
                self._report("sound", id=cue.id, handle=cue.handle, at=cue.at, **levels, **_path(cue.route))
            case Move():
                self._report("move", handle=cue.handle, **_path(cue.route))
            case Stop():
                self._report("stop", handle=cue.handle)
            case Pace():
                self._report("pace", handle=cue.handle, rate=cue.rate)
            case Music() | Rumble():
                self._report(type(cue).__name__.lower(), id=cue.id)


def _path(route: Route | None) -> dict[str, object]:
    if not route:
        return {}
    ahead = [route.where(0), *(point for point in route.points if point.t > route.start)]
    path = [msgspec.structs.asdict(point) | {"t": round(max(0, point.t - route.start), 3)} for point in ahead]
    return {"path": path, "lap": route.lap}


def lines(stream: TextIO) -> Iterator[str]:
    """Whole lines, but never more than just over the limit of one in memory."""
    while line := stream.readline(LINE_LIMIT + 2):
        yield line.rstrip("\n")
        while line and not line.endswith("\n"):
            line = stream.readline(LINE_LIMIT)


def drive(session: Session, first: str | None) -> None:
    out, encode = sys.stdout.buffer, msgspec.json.Encoder().encode

    def write(event: Event) -> None:
        out.write(encode(event) + b"\n")
        if event["event"] == "ready":
            out.flush()

    driver = Driver(session, first, write)
    try:
        for command in lines(io.TextIOWrapper(sys.stdin.buffer, "utf-8-sig", errors="replace")):
            driver.do(command)
            if not driver.director.stack:
                break
    finally:
        driver.director.close()
