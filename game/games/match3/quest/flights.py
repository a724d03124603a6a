"""The way that each special takes through space when it goes off."""

from game.core.audio.routes import Route, Waypoint, orbit, through
from game.core.kit import grid
from game.games.match3.board import HAWK, HIVE, SQUIRREL
from game.games.match3.rules import Blast
from game.games.match3.tuning import Tuning

OVERHEAD = [(-2.0, 0.5, 0.0), (-1.2, 0.5, 1.6), (0.0, 0.5, 2.0), (1.2, 0.5, 1.6), (2.0, 0.5, 0.0)]


def route(blast: Blast, size: int, tuning: Tuning) -> Route:
    """A hawk flies right, a squirrel climbs, bees go round the head and a rainbow arches over it."""
    (row, column), seconds = blast.origin, tuning.phases.blast
    if blast.piece == HAWK:
        return through([grid.place((row, across), size) for across in range(size)], seconds)
    if blast.piece == SQUIRREL:
        foot, top = (size - 1, column), (0, column)
        ends = ((0, foot), (seconds, top))
        return Route(
            tuple(Waypoint(t, grid.place(cell, size), 1, grid.pitch(cell, size)) for t, cell in ends)
        )
    if blast.piece == HIVE:
        return orbit(grid.place(blast.origin, size), seconds)
    return through(OVERHEAD, seconds)
