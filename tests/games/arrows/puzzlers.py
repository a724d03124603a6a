"""Players of the puzzles, and a referee that shares no code with the game."""

import re
from collections import deque

from tests.games.arrows.bots import click

# A piece is its kind and, for an arrow, its step.
UP, RIGHT, DOWN, LEFT = STEPS = (-1, 0), (0, 1), (1, 0), (0, -1)
ARROWS = {"plain": "^>v<", "spinner": "URDL", "chain": "urdl", "stone": "8624"}
FIXTURES = {"/": "mirror.rising", "\\": "mirror.falling", "_": "gate.open", "=": "gate.shut", "#": "wall"}
PIECES = {
    mark: (kind, step) for kind, marks in ARROWS.items() for mark, step in zip(marks, STEPS, strict=True)
}
PIECES |= {mark: (kind, None) for mark, kind in FIXTURES.items()}
MARKS = {piece: mark for mark, piece in PIECES.items()}
OTHER = {"/": "\\", "\\": "/", "_": "=", "=": "_"}
ROW_GAP = 0.3  # seconds between two sounds, from which they are in different rows


def launched(board, cell):
    """The board after a launch; None if it is blocked."""
    size = len(board)
    marks = {(r, c): mark for r, row in enumerate(board) for c, mark in enumerate(row) if mark != "."}
    (kind, step), origin, place = PIECES[marks.pop(cell)], cell, cell
    rest, mirrors, mirrors_at_rest = cell, set(), set()
    while min(place := (place[0] + step[0], place[1] + step[1])) >= 0 and max(place) < size:
        met = marks.get(place)
        if met is None:
            rest, mirrors_at_rest = place, set(mirrors)
        elif met in "/\\":
            step = (-step[1], -step[0]) if met == "/" else (step[1], step[0])
            mirrors.add(place)
        elif kind == "chain" and PIECES[met][1]:
            kind, step = PIECES[marks.pop(place)]
            origin, rest, mirrors_at_rest = place, place, set(mirrors)
        elif met != "_" and kind == "stone":
            break
        elif met != "_":
            return None
    if kind == "stone":
        marks[rest], mirrors = "#", mirrors_at_rest
    for place, mark in marks.items():
        other, way = PIECES[mark]
        if place in mirrors or mark in "_=":
            marks[place] = OTHER[mark]
        elif way and kind == "spinner" and abs(place[0] - origin[0]) + abs(place[1] - origin[1]) == 1:
            marks[place] = MARKS[other, (way[1], -way[0])]
    return tuple("".join(marks.get((r, c), ".") for c in range(size)) for r in range(size))


def arrows(board):
    return [
        (r, c)
        for r, row in enumerate(board)
        for c, mark in enumerate(row)
        if PIECES.get(mark, "  ")[1] in STEPS
    ]


def moves(board):
    return {cell: after for cell in arrows(board) if (after := launched(board, cell))}


def shortest(board):
    """The cells to launch, found breadth first; None if it can't be cleared."""
    ways, waiting = {tuple(board): []}, deque([tuple(board)])
    while waiting:
        if not arrows(now := waiting.popleft()):
            return ways[now]
        for cell, after in moves(now).items():
            if after not in ways:
                ways[after] = [*ways[now], cell]
                waiting.append(after)
    return None


def spoiler(board):
    """The fewest launches that leave a board which can't be cleared."""
    waiting = deque([(tuple(board), [])])
    while shortest(waiting[0][0]) is not None:
        now, way = waiting.popleft()
        waiting.extend((after, [*way, cell]) for cell, after in moves(now).items())
    return waiting[0][1]


def rebuilt(heard):
    """A board from the names and times of a survey's sounds. It uses no place, so it holds in mono."""
    rows, last = [], -1
    for sound in heard.of("sound"):
        name = sound["id"].removeprefix("arrows.")
        if name in ARROWS:  # with the direction just heard
            rows[-1][-1] = MARKS[name, PIECES[rows[-1][-1]][1]]
            continue
        if sound["t"] - last > ROW_GAP:
            rows.append([])
        way = dict(zip(("arrow.up", "arrow.right", "arrow.down", "arrow.left"), "^>v<", strict=True))
        rows[-1].append("." if name == "empty" else way.get(name) or MARKS[name, None])
        last = sound["t"]
    return tuple("".join(row) for row in rows)


def go_by_ear(player, cell):
    """Tab round until its place is said."""
    for _ in range(12):
        numbers = re.findall(r"\d", player.do("next", "wait 0.2").texts[0])
        if (int(numbers[0]) - 1, int(numbers[1]) - 1) == cell:
            return
    raise AssertionError(f"no arrow was heard at {cell}")


def solve_by_ear(player):
    """With only the cues and the keys. Returns the board that it heard."""
    board = rebuilt(player.do("survey", "listen"))
    for cell in shortest(board):
        go_by_ear(player, cell)
        player.do("tap")
    player.do("listen")
    return board


def solve_by_eye(player, launch=click):
    for cell in shortest(player.look()["board"]):
        launch(player, cell)
    return player.do("listen")


# Routines that do no thinking. Each names its next launch, given the arrows and those that are free.
ROUTINES = {
    "any arrow": lambda every, free, chance: chance.choice(every),
    "any free arrow": lambda every, free, chance: chance.choice(free),
    "the first free arrow": lambda every, free, chance: free[0],
}


def by_routine(player, name, chance):
    """Until it is solved or stuck. Returns its stars, if any."""
    while free := [*moves(board := player.look()["board"])]:
        click(player, ROUTINES[name](arrows(board), free, chance))
        player.do("wait 0.2")
    player.do("listen")
    return player.look()["stars"]
