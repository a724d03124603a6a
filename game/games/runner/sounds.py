"""Where each thing on the stream is heard, how each place sounds, and the glossary of them all."""

from random import Random
from typing import NamedTuple

from game.core.audio.routes import Route, Waypoint
from game.core.script.scene import Sample
from game.games.runner.course import figure
from game.games.runner.kinds import DRIFT, IN_LANES, JUMP, OBSTACLES, TREASURES, Kind, Place, Thing

FAR_GAIN = 2.3  # makes up for distance, so that a kind is plain from its first instant
PASSING = 0.1  # seconds after its beat by which an obstacle has made way for the next
SAMPLE_SECONDS = 1.8
Voice = tuple[str, Route]


class Setting(NamedTuple):
    room: str
    bed: str | None  # besides the water and the wind


SETTINGS = {
    Place.BROOK: Setting("valley", None),
    Place.GORGE: Setting("gorge", "runner.gorge"),
    Place.CAVE: Setting("cave", "runner.cave"),
    Place.TOWN: Setting("quay", "runner.town"),
    Place.ESTUARY: Setting("open", "runner.estuary"),
    Place.FALLS: Setting("gorge", "runner.falls"),
}


def voices(thing: Thing, seconds: float, lane: int, rate: float = 1.0) -> list[Voice]:
    """Its sounds and their way in, over `seconds`, for a runner in `lane` whose clock goes at `rate`."""
    kind, side, beat = thing.kind, thing.lane - lane, seconds - thing.step / rate
    if kind in TREASURES:
        return [(f"runner.pickup.{kind}{'' if side else '_ahead'}", _in_lane(side, side, seconds, 1.6))]
    if kind is Kind.FORK:
        return [_way(Place.FALLS, thing.lane, lane, seconds), _way(Place.CAVE, -thing.lane, lane, seconds)]
    if kind in IN_LANES:
        route = _in_lane(thing.origin - lane if kind is Kind.LOG else side, side, seconds, 2.0)
    elif kind is Kind.WAVE:
        side = thing.lane
        far = Waypoint(0, (8.0 * side, 3.0, 0.0), FAR_GAIN, 2 ** (side / 6))
        route = _passing(far, Waypoint(beat, (1.3 * side, 0.4, 0.0), 1, 2 ** (side * 0.6)))
    else:
        up = 1 if thing.move is JUMP or kind is Kind.BATS else -1
        pitch = 1.5 if kind is Kind.WHEEL and up > 0 else 1
        far = Waypoint(0, (0, 9, 4.5 * up), FAR_GAIN, pitch)
        route = _passing(far, Waypoint(beat, (0, 0.8, up), 1, 1.06 * pitch))
    return [(f"runner.obstacle.{kind}", route)]


def _in_lane(origin: int, side: int, seconds: float, gain: float) -> Route:
    """Lower to the left and higher to the right, so that one ear is enough."""

    def point(part: float, side: int) -> Waypoint:
        at = ((4.0 - 2.6 * part) * side, 4.0 - 3.4 * part, 0.0)
        return Waypoint(part * seconds, at, gain + (1 - gain) * part, 2 ** (side / 4))

    crossing = [point(DRIFT[0], origin), point(DRIFT[1], side)] if origin != side else []
    return Route((point(0, origin), *crossing, point(1, side)))


def _passing(far: Waypoint, near: Waypoint) -> Route:
    """It is nearest on its beat, and then gone."""
    return Route((far, near, Waypoint(near.t + PASSING, near.at, 0, near.pitch)))


def _way(place: Place, side: int, lane: int, seconds: float) -> Voice:
    """From the middle both are heard, and from a side lane hardly more than the one that it leads to."""
    x, gain = (1.0 * side, 1.6) if lane == side else (4.0 * side, 0.3 if lane else 1.4)
    pitch = 2 ** (side / 4)
    points = Waypoint(0, (1.5 * x, 4, 0), 1.3 * gain, pitch), Waypoint(seconds, (x, 1.5, 0), gain, pitch)
    return f"runner.fork.{place}", Route(points)


def otter(seconds: float) -> Voice:
    """Its pitch climbs too, as behind is easily taken for ahead."""
    return "runner.otter", Route((Waypoint(0, (0, -9, 0), 1.3, 0.85), Waypoint(seconds, (0, -1, 0), 1, 1.25)))


def sample(name: str, lane: int = 0) -> Voice:
    """A kind, a fork's way or the otter, by itself and for a moment."""
    if name == "otter":
        sound, route = otter(SAMPLE_SECONDS)
    elif name in SETTINGS:
        sound, route = _way(Place(name), 0, 0, SAMPLE_SECONDS)
    else:
        kind, seconds = Kind(name), SAMPLE_SECONDS
        laid = figure(kind, seconds, seconds, 0.1, lane, Random(0)) if kind in OBSTACLES else []
        [(sound, route)] = voices(laid[0] if laid else Thing(kind, seconds, seconds, lane), seconds, 0)
    return sound, route.fading_after(SAMPLE_SECONDS)


def glossary() -> list[Sample]:
    def plain(*names: str) -> list[Sample]:
        return [Sample(f"runner.glossary.{name.removeprefix('hit.')}", f"runner.{name}") for name in names]

    def moving(*names: str) -> list[Sample]:
        return [Sample(f"runner.glossary.{name}", *sample(name)) for name in names]

    classic, later = [*OBSTACLES][:2], [*OBSTACLES][2:]
    return [
        *moving(*classic),
        *plain(
            "count", "now", "perfect", "clear", "hit.early", "hit.late", "hit.wrong", "last_life", "stretch"
        ),
        *moving(*TREASURES),
        Sample("runner.glossary.to_left", *sample(Kind.DROP, -1)),
        Sample("runner.glossary.to_right", *sample(Kind.DROP, 1)),
        Sample("runner.glossary.collect", "runner.collect.drop"),
        *plain("pop", "spent", "danger"),
        *moving(*later, Place.FALLS, Place.CAVE, "otter"),
        *plain("shaken", "robbed"),
    ]
