"""Where a moving sound is at each moment. The mixer and the views follow the same route."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

Place = tuple[float, float, float]  # metres to the right, front and up of a listener who has not turned

ORBIT_STEPS = 24


class Waypoint(Struct, frozen=True):
    t: float
    at: Place | None
    gain: float = 1.0
    pitch: float = 1.0


class Route(NamedTuple):
    """Straight lines between waypoints. It rests at the last one, unless it is a lap."""

    points: tuple[Waypoint, ...]
    lap: bool = False
    start: float = 0.0  # seconds already travelled

    def where(self, t: float) -> Waypoint:
        t += self.start
        if self.lap:
            t %= self.points[-1].t
        index = bisect_right(self.points, t, key=lambda point: point.t)
        if index in (0, len(self.points)):
            return self.points[index and -1]
        a, b = self.points[index - 1 : index + 1]
        part = (t - a.t) / (b.t - a.t)

        def mix(old: float, new: float) -> float:
            return old + (new - old) * part

        at = a.at and b.at and (mix(a.at[0], b.at[0]), mix(a.at[1], b.at[1]), mix(a.at[2], b.at[2]))
        return Waypoint(t, at, mix(a.gain, b.gain), mix(a.pitch, b.pitch))

    def fading_after(self, seconds: float) -> "Route":
        """The same way, but silent from then on: for a loop that nothing will stop."""
        early = (point for point in self.points if point.t < seconds)
        end = self.where(seconds)
        return Route(
            (*early, Waypoint(seconds, end.at, end.gain, end.pitch), Waypoint(seconds + 0.3, end.at, 0))
        )

    def after(self, t: float) -> "Route":
        return self._replace(start=self.start + t)


def travels(route: Route | None) -> bool:
    """Some routes change only gain and pitch."""
    return any(point.at for point in route.points) if route else False


def through(places: Sequence[Place], seconds: float) -> Route:
    """Each leg takes the same time."""
    leg = max(seconds, 0.01) / (len(places) - 1)
    return Route(tuple(Waypoint(index * leg, place) for index, place in enumerate(places)))


def orbit(start: Place, seconds: float) -> Route:
    """Clockwise round the listener, at the height and distance of `start`."""
    radius, bearing = math.hypot(start[0], start[1]), math.atan2(start[0], start[1])
    angles = (bearing + math.tau * step / ORBIT_STEPS for step in range(ORBIT_STEPS + 1))
    places = [(radius * math.sin(angle), radius * math.cos(angle), start[2]) for angle in angles]
    return through(places, seconds)._replace(lap=True)


def scaled(place: Place, factor: float) -> Place:
    return (place[0] * factor, place[1] * factor, place[2] * factor)


def heard_from(place: Place, facing: float) -> Place:
    """Where a place in the room is for a listener who has turned `facing` degrees clockwise."""
    sine, cosine = math.sin(math.radians(facing)), math.cos(math.radians(facing))
    return (place[0] * cosine - place[1] * sine, place[0] * sine + place[1] * cosine, place[2])
