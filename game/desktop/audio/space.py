"""The listener's room and heading, each of which takes time to change."""

import math

from game.core.audio.rooms import RoomData, rooms

CROSS_FADE = 0.8  # seconds from one room to the next


class Space:
    """There are two reverbs, so that one room can ring on while the next fades in."""

    def __init__(self) -> None:
        self.rooms: list[RoomData | None] = [None, None]
        self.facing = 0.0  # degrees clockwise
        self._current, self._left = 0, -math.inf  # which room the listener is in, and since when
        self._goal = self._turn = self._arrival = self._seconds = 0.0

    @property
    def shares(self) -> list[float]:
        """Of each room in a sound that begins now."""
        return [float(index == self._current) for index in range(len(self.rooms))]

    @property
    def turning(self) -> bool:
        return self.facing != self._goal

    def enter(self, room_id: str | None, now: float) -> None:
        room = rooms()[room_id] if room_id else None
        if room != self.rooms[self._current]:
            self._current, self._left = 1 - self._current, now
            self.rooms[self._current] = room

    def face(self, degrees: float, seconds: float, now: float) -> None:
        self._goal, self._turn = degrees, (degrees - self.facing + 180) % 360 - 180
        self._arrival, self._seconds = now + seconds, seconds
        self.turn(now)

    def turn(self, now: float) -> None:
        to_go = (self._arrival - now) / self._seconds if now < self._arrival else 0
        self.facing = self._goal - self._turn * to_go

    def ring_out(self, now: float) -> None:
        """An empty reverb takes no time to mix."""
        before = self.rooms[1 - self._current]
        if before and now > self._left + CROSS_FADE + before.decay * max(1, before.treble_decay):
            self.rooms[1 - self._current] = None
