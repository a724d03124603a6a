"""The idea of each puzzle, in order: something that every way to par must do.

Each comes with the arrows, the grade and the pieces that its board is to have.
"""

from collections.abc import Callable
from typing import NamedTuple, cast

from game.games.arrows import rules
from game.games.arrows.pieces import SHUT, WALL, Kind
from game.studio.puzzles.solution import (
    Solution,
    before_the_strike,
    bends,
    gates,
    is_arrow,
    moves,
    stopper,
    swerve,
)

Test = Callable[[Solution], bool]


class Idea(NamedTuple):
    shown_by: Test
    arrows: int
    grade: int
    pieces: dict[Kind, int]
    luck: float | None  # the most, if not what is usual for its grade


IDEAS: list[Idea] = []


def idea(arrows: int, grade: int, luck: float | None = None, **pieces: int) -> Callable[[Test], None]:
    return lambda test: IDEAS.append(Idea(test, arrows, grade, cast(dict[Kind, int], pieces), luck))


# The spinners


@idea(4, 2, spinner=1)
def facing(s: Solution) -> bool:
    """Two arrows block each other, until one is turned."""
    return any(map(s.facing, s.when))


@idea(4, 2, spinner=2)
def hasty(s: Solution) -> bool:
    """A spinner that could go at once must let its neighbour go first."""
    return any(
        s.kind(a) == "spinner" and s.when[b] < s.when[a] for a in s.free for b in s.beside(a)
    ) and bool(s.turns)


@idea(5, 2, spinner=2)
def twice(s: Solution) -> bool:
    """An arrow is turned twice."""
    return 2 in s.turns.values()


@idea(5, 3, spinner=2)
def geared(s: Solution) -> bool:
    """One spinner turns another."""
    return any(s.kind(cell) == "spinner" for cell in s.turns)


@idea(6, 3, spinner=2)
def crowd(s: Solution) -> bool:
    """One spinner turns three arrows."""
    return any(len(shot.turned) >= 3 for shot in s.shots)


@idea(7, 3, spinner=3)
def pairs(s: Solution) -> bool:
    """Two pairs of arrows block each other."""
    return sum(map(s.facing, s.when)) >= 4


@idea(6, 4, spinner=3)
def between(s: Solution) -> bool:
    """An arrow must go after one spinner has turned it, and before the next does."""
    return any(s.kind(b) == "spinner" and s.when[b] > s.when[a] for a in s.turns for b in s.beside(a))


@idea(6, 4, spinner=3)
def rota(s: Solution) -> bool:
    """Three spinners are free at the start."""
    return sum(s.kind(cell) == "spinner" for cell in s.free) >= 3


@idea(7, 4, spinner=4)
def everyone(s: Solution) -> bool:
    """Every plain arrow is turned."""
    return all(s.turns[cell] for cell in s.when if not s.kind(cell))


@idea(7, 5, spinner=4)
def cascade(s: Solution) -> bool:
    """A spinner turns a spinner, which turns a third."""
    return any(s.kind(b) == "spinner" for a in s.turns for b in s.shot(a).turned)


@idea(7, 5, spinner=4)
def calm(s: Solution) -> bool:
    """Two spinners must wait until they have nothing left to turn."""
    return sum(s.kind(shot.cell) == "spinner" and not shot.turned for shot in s.shots) >= 2


@idea(8, 6, spinner=4)
def last(s: Solution) -> bool:
    """A spinner that could go first has five launches or more to wait."""
    return any(s.kind(cell) == "spinner" and s.when[cell] >= 5 for cell in s.free)


# The chain arrows


@idea(4, 2, chain=1, spinner=1)
def pair(s: Solution) -> bool:
    """A chain arrow takes a second arrow with it."""
    return bool(s.strikes)


@idea(5, 2, chain=1, spinner=1)
def rebound(s: Solution) -> bool:
    """The arrow that is struck flies back the way the chain came."""
    return any(len(shot.flown) == 2 and swerve(shot) == 2 for shot in s.strikes)


@idea(6, 3, chain=2, spinner=1)
def three(s: Solution) -> bool:
    """One launch takes three arrows."""
    return any(len(shot.flown) == 3 for shot in s.strikes)


@idea(6, 3, chain=2, spinner=1)
def far(s: Solution) -> bool:
    """The arrow in front of a chain must go, so that it can strike the one behind."""
    return any(
        not s.turns[shot.cell] and s.opening[shot.cell].flown[1] != shot.flown[1] for shot in s.strikes
    )


@idea(6, 3, chain=2, spinner=1)
def remote(s: Solution) -> bool:
    """A chain sets off a spinner, which turns its neighbours."""
    return any(shot.turned for shot in s.strikes)


@idea(6, 4, chain=2, spinner=1)
def aimed(s: Solution) -> bool:
    """A chain must be turned before it strikes."""
    return any(s.turns[shot.cell] for shot in s.strikes)


@idea(7, 4, chain=2, spinner=1)
def bait(s: Solution) -> bool:
    """A plain arrow that is free must stay, to be struck later."""
    return any(not s.kind(cell) and s.when[cell] >= 2 and s.shot(cell).cell != cell for cell in s.free)


@idea(7, 4, chain=3, spinner=1)
def rivals(s: Solution) -> bool:
    """Two chains point at the same arrow."""
    return len(hit := [shot.flown[1] for shot in s.opening.values() if shot.flown[1:]]) > len(set(hit))


@idea(7, 5, chain=2, spinner=2)
def target(s: Solution) -> bool:
    """An arrow must be turned before it is struck."""
    return any(s.turns[shot.flown[-1]] for shot in s.strikes)


@idea(8, 5, chain=3, spinner=1)
def finale(s: Solution) -> bool:
    """The last launch takes three arrows or more."""
    return len(s.shots[-1].flown) >= 3


@idea(9, 5, chain=4, spinner=1)
def four(s: Solution) -> bool:
    """One launch takes four arrows or more."""
    return any(len(shot.flown) >= 4 for shot in s.strikes)


@idea(9, 6, chain=3, spinner=2)
def triple(s: Solution) -> bool:
    """Three launches each strike an arrow."""
    return len(s.strikes) >= 3


# The mirrors


@idea(5, 3, mirror=1, chain=1)
def parting(s: Solution) -> bool:
    """Two launches meet the same mirror."""
    return s.busiest(bends) >= 2


@idea(5, 3, mirror=1, chain=2)
def corner(s: Solution) -> bool:
    """A chain strikes by way of a mirror."""
    return any(before_the_strike(shot, bends(shot)) for shot in s.strikes)


@idea(6, 3, mirror=2, chain=1)
def zigzag(s: Solution) -> bool:
    """Two mirrors put an arrow back on its heading."""
    return any(len(bends(shot)) == 2 and not shot.flown[1:] and swerve(shot) == 0 for shot in s.shots)


@idea(6, 4, 0.03, mirror=2, chain=1)
def uturn(s: Solution) -> bool:
    """Two mirrors send an arrow back."""
    return any(len(bends(shot)) == 2 and not shot.flown[1:] and swerve(shot) == 2 for shot in s.shots)


@idea(7, 4, 0.03, mirror=1, chain=1, spinner=1)
def reflected(s: Solution) -> bool:
    """Two arrows block each other through a mirror."""
    return any(bends(shot) and s.facing(cell) for cell, shot in s.opening.items())


@idea(7, 4, mirror=1, chain=2)
def revolving(s: Solution) -> bool:
    """Three launches meet the same mirror."""
    return s.busiest(bends) >= 3


@idea(7, 5, mirror=1, chain=1, spinner=2)
def into(s: Solution) -> bool:
    """An arrow must be turned to face a mirror."""
    return any(s.turns[shot.cell] and bends(shot) for shot in s.shots)


@idea(7, 5, mirror=2, chain=1, spinner=1)
def favour(s: Solution) -> bool:
    """An arrow gets past its blocker because another has swung the mirror."""
    return any(
        bends(shot) and not s.turns[cell] and shot.blocker and s.when.get(shot.blocker, 0) > s.when[cell]
        for cell, shot in s.opening.items()
    )


@idea(8, 5, mirror=2, chain=2)
def passed(s: Solution) -> bool:
    """An arrow is struck into a mirror."""
    return any(bends(shot) and not before_the_strike(shot, bends(shot)) for shot in s.strikes)


@idea(8, 6, mirror=1, chain=2, spinner=2)
def sides(s: Solution) -> bool:
    """A mirror is met from opposite sides."""
    return any((cell, way + 2) in s.entries(bends) for cell, way in s.entries(bends))


@idea(8, 6, mirror=2, chain=1, spinner=2)
def restored(s: Solution) -> bool:
    """A free arrow must wait until its mirror has swung and swung back."""
    return any(
        sum(mirror in bends(shot) for shot in s.shots[: s.when[cell]]) == 2
        for cell in s.free
        for mirror in bends(s.opening[cell])
    )


@idea(9, 7, mirror=3, chain=2, spinner=1)
def hall(s: Solution) -> bool:
    """One launch is bent three times."""
    return any(len(bends(shot)) >= 3 for shot in s.shots)


# The stones


@idea(5, 4, 0.04, stone=2)
def door(s: Solution) -> bool:
    """A stone settles where another arrow has had to pass first."""
    return any(
        stone.path[-1] in shot.path[1:] for stone in s.stones for shot in s.shots[: s.when[stone.cell]]
    )


@idea(5, 4, 0.04, stone=2)
def backstop(s: Solution) -> bool:
    """A stone must fly while an arrow is still there to stop it."""
    return any(moves(stone) and is_arrow(stopper(stone)) for stone in s.stones)


@idea(6, 4, 0.04, stone=2, spinner=1)
def aside(s: Solution) -> bool:
    """A stone must wait until it can fly all the way to the edge."""
    return any(moves(stone) and not stone.blocker and s.opening[stone.cell].blocker for stone in s.stones)


@idea(6, 4, 0.03, stone=3)
def stack(s: Solution) -> bool:
    """One stone is stopped by another that has settled."""
    return any(moves(stone) and stopper(stone) == WALL for stone in s.stones)


@idea(7, 4, stone=2, chain=2)
def shove(s: Solution) -> bool:
    """A chain sets a stone going."""
    return any(stone.flown[1:] and moves(stone) for stone in s.stones)


@idea(7, 5, 0.015, stone=2, spinner=1)
def nest(s: Solution) -> bool:
    """A stone settles in the cell of an arrow that has gone."""
    return any(moves(stone) and stone.path[-1] in s.when for stone in s.stones)


@idea(7, 5, stone=2, mirror=1, chain=1)
def bank(s: Solution) -> bool:
    """A stone is bent by a mirror."""
    return any(map(bends, s.stones))


@idea(7, 6, stone=2, spinner=2)
def steered(s: Solution) -> bool:
    """A stone must be turned before it flies."""
    return any(s.turns[stone.flown[-1]] and moves(stone) for stone in s.stones)


@idea(8, 6, stone=3, spinner=1)
def roadblock(s: Solution) -> bool:
    """One stone blocks two arrows or more, and still may not go first."""
    return any(
        [s.opening[cell].blocker for cell in s.when if cell not in s.free].count(stone.flown[-1]) >= 2
        for stone in s.stones
        if stone != s.shots[0]
    )


@idea(8, 6, 0.01, stone=2, spinner=2, mirror=1)
def detour(s: Solution) -> bool:
    """An arrow that a wall has blocked still gets out."""
    return any(
        stopper(shot := rules.aim(stone.after, cell)) == WALL and shot.end == "blocked"
        for stone in s.stones
        for cell in rules.arrows(stone.after)
    )


@idea(9, 7, 0.008, stone=3, chain=1, spinner=1)
def opener(s: Solution) -> bool:
    """Of four arrows or more that could begin, it has to be a stone."""
    return len(s.free) >= 4 and s.shots[0] in s.stones


@idea(9, 7, 0.008, stone=3, spinner=2)
def bedrock(s: Solution) -> bool:
    """The last launch of all is a stone."""
    return s.shots[-1] in s.stones


# The gates


@idea(5, 3, 0.06, gate=2)
def turnstile(s: Solution) -> bool:
    """Two launches pass the same gate."""
    return s.busiest(gates) >= 2


@idea(6, 4, gate=2)
def tempo(s: Solution) -> bool:
    """A plain arrow with nothing in its way is kept, to work the gates later."""
    return any(not s.kind(cell) and not gates(s.opening[cell]) and s.when[cell] >= 3 for cell in s.free)


@idea(6, 4, 0.025, gate=2, spinner=1)
def lock(s: Solution) -> bool:
    """One gate is open whenever the other is shut, and both are needed."""
    return len({rules.at(s.board, cell) for cell, _ in s.entries(gates)}) == 2


@idea(7, 5, gate=2, spinner=1)
def double(s: Solution) -> bool:
    """One launch passes two gates."""
    return any(len(set(gates(shot))) >= 2 for shot in s.shots)


@idea(7, 5, gate=1, chain=2)
def through(s: Solution) -> bool:
    """A chain strikes through a gate."""
    return any(before_the_strike(shot, gates(shot)) for shot in s.strikes)


@idea(7, 6, 0.008, gate=2, stone=2)
def doorstop(s: Solution) -> bool:
    """A shut gate stops a stone."""
    return any(stopper(stone) == SHUT for stone in s.stones)


@idea(8, 6, gate=1, spinner=2, chain=1)
def crossroads(s: Solution) -> bool:
    """One gate is passed both along and across."""
    return any((cell, (way + 1) % 4) in s.entries(gates) for cell, way in s.entries(gates))


@idea(8, 6, 0.008, gate=2, chain=2)
def wasted(s: Solution) -> bool:
    """A chain that could strike at once must fly alone."""
    return any(s.opening[cell].flown[1:] and len(s.shot(cell).flown) == 1 for cell in s.free)


@idea(8, 7, gate=1, mirror=2, spinner=1)
def glass(s: Solution) -> bool:
    """One launch passes both a gate and a mirror."""
    return any(gates(shot) and bends(shot) for shot in s.shots)


@idea(9, 7, gate=1, spinner=2, chain=1, mirror=1)
def queue(s: Solution) -> bool:
    """Three launches pass the same gate."""
    return s.busiest(gates) >= 3


@idea(10, 8, gate=2, stone=2, spinner=2, chain=1)
def slipped(s: Solution) -> bool:
    """A stone must get through a gate."""
    return any(map(gates, s.stones))


@idea(12, 9, gate=1, mirror=1, stone=1, spinner=3, chain=3)
def everything(s: Solution) -> bool:
    """Every kind of piece has work to do."""
    return all((s.turns, s.strikes, s.stones, s.busiest(bends), s.busiest(gates)))
