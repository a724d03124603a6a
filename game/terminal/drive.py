"""`mangyou drive`: commands in, one JSON event a line out, on a virtual clock."""

import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec

from game import launch
from game.core.audio.cues import Cue, Face, Move, Music, Pace, Room, Rumble, Say, Sound, Stop
from game.core.audio.routes import Route
from game.core.base import clock
from game.core.base.faults import BadInput
from game.core.script.session import Session
from game.recording.commands import perform
from game.terminal.output import writing
from game.terminal.typed import typed_lines

Event = dict[str, Any]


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
        self._scratch: TemporaryDirectory[str] | None = None
        self.director = make_director(session, self._cue)
        launch.start(self.director, first)
        self._report("ready")

    def do(self, command: str) -> None:
        try:
            if command.strip() == "look" and self.director.stack:
                game, phase = self.director.game, self.director.top.phase
                self._report("view", game=game.game, phase=phase, **game.scene.fields())
            elif command.startswith("header "):
                self._begin_recording(command)
            else:
                perform(self.director, command)
        except BadInput as fault:
            self._report("error", message=str(fault))
            self.refusal = None if self.director.stack else fault
        self._report("ready")

    def _begin_recording(self, text: str) -> None:
        """Start again from what a recording started from, so that it can be piped in whole."""
        from game.recording.file import read_header

        self.director.close()  # first: if it is refused, its commands must not be played on the real saves
        header, scratch = read_header(text), TemporaryDirectory()
        session = launch.open_session(header.unpack(Path(scratch.name)))
        self._scratch, self.director = scratch, launch.director(session, self._cue)
        launch.start(self.director, header.game)

    def _report(self, event: str, **fields: object) -> None:
        self._output({"t": clock.seconds(self.director.now), "event": event, **fields})

    def _cue(self, cue: Cue) -> None:
        match cue:
            case Say():
                fields = {"id": cue.id, "text": cue.text, "speaker": cue.speaker, "handle": cue.handle}
                self._report("say", **fields, seconds=round(cue.seconds, 3), **_place(cue))
            case Sound():
                levels = {"gain": round(cue.gain, 3), "pitch": round(cue.pitch, 3)}
                self._report("sound", id=cue.id, handle=cue.handle, **levels, **_place(cue))
            case Move():
                self._report("move", handle=cue.handle, **_path(cue.route))
            case Stop():
                self._report("stop", handle=cue.handle)
            case Pace():
                self._report("pace", handle=cue.handle, rate=cue.rate)
            case Music():
                self._report("music", id=cue.id, **({"layers": cue.layers} if cue.layers else {}))
            case Face():
                self._report("face", degrees=cue.degrees, seconds=cue.seconds)
            case Room() | Rumble():
                self._report(type(cue).__name__.lower(), id=cue.id)


def _place(cue: Say | Sound) -> dict[str, object]:
    return {"at": cue.at, **_path(cue.route), **({"wall": cue.wall} if cue.wall else {})}


def _path(route: Route | None) -> dict[str, object]:
    if not route:
        return {}
    ahead = [route.where(0), *(point for point in route.points if point.t > route.start)]
    path = [msgspec.structs.asdict(point) | {"t": round(max(0, point.t - route.start), 3)} for point in ahead]
    return {"path": path, "lap": route.lap}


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
            if not driver.director.stack:
                break
    finally:
        driver.director.close()
    if driver.refusal:
        raise driver.refusal
