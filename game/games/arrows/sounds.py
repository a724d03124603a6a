"""What each piece is called and sounds like, and the way that a ping or a flight takes through the room."""

from collections.abc import Sequence

from game.core.audio.routes import Place, Route, Waypoint, through
from game.core.base.cells import Cell
from game.core.content.phrases import Speech, line
from game.core.kit import grid
from game.games.arrows import rules
from game.games.arrows.pieces import EMPTY, KIND, MIRRORS, OPEN, SHUT, WALL, WAY, WAYS
from game.games.arrows.rules import Shot

POINTING = 0.2  # seconds in which an arrow's sound moves
NUDGE, AWAY = 1.4, 9.0  # metres that the sound of an arrow travels: at rest, and flying off
CLIMB = 1.5  # in pitch, of whatever leaves by the top

FIXTURES = {  # the name and the sound of each
    EMPTY: ("empty", "empty"),
    WALL: ("wall", "wall"),
    MIRRORS[0]: ("rising", "mirror.rising"),
    MIRRORS[1]: ("falling", "mirror.falling"),
    OPEN: ("open", "gate.open"),
    SHUT: ("shut", "gate.shut"),
}


def heading(way: int) -> str:
    return f"arrows.cell.{WAYS[way]}"


def name(mark: str) -> Speech:
    if mark in FIXTURES:
        return f"arrows.cell.{FIXTURES[mark][0]}"
    return _in_full(mark) if mark in KIND else heading(WAY[mark])


def _in_full(arrow: str) -> Speech:
    return line("arrows.path.kind", kind=f"arrows.cell.{KIND.get(arrow, 'plain')}", way=heading(WAY[arrow]))


def piece(mark: str, cell: Cell, size: int) -> grid.Piece:
    if mark in FIXTURES:
        return grid.Piece(name(mark), f"arrows.{FIXTURES[mark][1]}")
    start = grid.place(cell, size)
    route = through([start, towards(start, WAY[mark], NUDGE)], POINTING)
    return grid.Piece(name(mark), f"arrows.arrow.{WAYS[WAY[mark]]}", route)


def overtone(mark: str) -> str | None:
    """The sound of an arrow's kind, which goes with that of its direction."""
    return f"arrows.{KIND[mark]}" if mark in WAY and mark in KIND else None


def towards(start: Place, way: int, metres: float) -> Place:
    down, across = rules.STEPS[way]
    return start[0] + across * metres, start[1], start[2] - down * metres


def places(shot: Shot, beyond: float) -> list[Place]:
    """Of each cell of its path. One that gets out ends so many metres past the last cell on the board."""
    size = len(shot.before)
    found = [grid.place(cell, size) for cell in shot.path if rules.within(cell, size)]
    return [*found, towards(found[-1], shot.way(len(found) - 1), beyond)] if shot.end == "out" else found


def route(shot: Shot, times: Sequence[float], beyond: float) -> Route:
    """It reaches each cell at its time. Height is hard to hear, so the pitch climbs or sinks with the row."""
    size = len(shot.before)
    pitches = [grid.pitch(cell, size) for cell in shot.path if rules.within(cell, size)]
    if shot.end == "out":
        pitches.append(pitches[-1] * CLIMB ** (shot.path[-2][0] - shot.path[-1][0]))
    points = zip(times, places(shot, beyond), pitches, strict=True)
    return Route(tuple(Waypoint(time, place, pitch=pitch / pitches[0]) for time, place, pitch in points))


def beside(centre: Cell, cell: Cell) -> str:
    return f"arrows.beside.{WAYS[rules.STEPS.index((cell[0] - centre[0], cell[1] - centre[1]))]}"


def tangled(shot: Shot) -> bool:
    """Whether any of the puzzles' pieces bears on it."""
    met = (shot.met(index) for index in range(len(shot.path)))
    return any(mark == WALL or mark in KIND for mark in met)


def in_words(shot: Shot) -> list[Speech]:
    """All that a ping tells."""
    words: list[Speech] = []
    for index in range(1, len(shot.path) - 1):
        if (mark := shot.met(index)) in MIRRORS:
            words.append(line("arrows.path.bends", way=heading(shot.way(index))))
        elif mark in WAY:
            words.append(line("arrows.path.strikes", which=_in_full(mark)))
        elif mark == OPEN:
            words.append(name(mark))
    end = shot.path[-1]
    if shot.end == "out":
        words.append("arrows.path.out")
    elif end == shot.flown[-1] and shot.end == "settled":
        words.append("arrows.path.stays")
    else:
        words.append(line(f"arrows.path.{shot.end}", where=grid.position(end)))
    if shot.end == "blocked" and rules.at(shot.before, end) not in WAY:
        words.append(name(rules.at(shot.before, end)))
    if turned := [beside(shot.flown[-1], cell) for cell in shot.turned]:
        words.append(line("arrows.path.turns", which=turned))
    return words
