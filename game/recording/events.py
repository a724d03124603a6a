"""Cues as the events that `mangyou drive` prints and a recording keeps."""

from typing import Any

import msgspec

from game.core.audio.cues import Cue, Face, Move, Music, Pace, Room, Rumble, Say, Sound, Stop
from game.core.audio.routes import Place, Route
from game.core.base import clock

Event = dict[str, Any]


def event(now: int, name: str, **fields: object) -> Event:
    return {"t": clock.seconds(now), "event": name, **fields}


def event_of(cue: Cue, now: int) -> Event:
    return event(now, type(cue).__name__.lower(), **_fields(cue))


def _fields(cue: Cue) -> Event:
    match cue:
        case Say():
            words = {"id": cue.id, "text": cue.text, "speaker": cue.speaker, "handle": cue.handle}
            return words | {"seconds": round(cue.seconds, 3)} | _place(cue)
        case Sound():
            levels = {"gain": round(cue.gain, 3), "pitch": round(cue.pitch, 3)}
            resumed = {"offset": round(cue.offset, 3)} if cue.offset else {}
            return {"id": cue.id, "handle": cue.handle} | levels | _place(cue) | resumed
        case Move():
            return {"handle": cue.handle} | _path(cue.route)
        case Stop():
            return {"handle": cue.handle, **({"fade": cue.fade} if cue.fade else {})}
        case Music():
            return {"id": cue.id, **({"layers": cue.layers} if cue.layers else {})}
        case Pace() | Face() | Room() | Rumble():
            return msgspec.structs.asdict(cue)


def _place(cue: Say | Sound) -> Event:
    return {"at": _rounded(cue.at), **_path(cue.route), **({"wall": cue.wall} if cue.wall else {})}


def _path(route: Route | None) -> Event:
    if not route:
        return {}
    ahead = [route.where(0), *(point for point in route.points if point.t > route.start)]
    path = [
        {
            "t": round(max(0, point.t - route.start), 3),
            "at": _rounded(point.at),
            "gain": round(point.gain, 3),
            "pitch": round(point.pitch, 3),
        }
        for point in ahead
    ]
    return {"path": path, "lap": route.lap}


def _rounded(place: Place | None) -> tuple[float, ...] | None:
    """The last digit of a sine differs between systems. Adding zero drops the sign of a negative one."""
    return place and tuple(round(metres, 4) + 0.0 for metres in place)
