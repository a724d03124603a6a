"""Players of Arrow after Arrow, and a solver that shares no code with the game."""

import re
from graphlib import CycleError, TopologicalSorter

MARKS = {"upward": "^", "downward": "v", "leftward": "<", "rightward": ">", "empty": "."}
SOUNDS = {"arrows.empty": ".", **{f"arrows.arrow.{word[:-4]}": mark for word, mark in MARKS.items()}}


def blockers(board):
    """For each arrow, every arrow in its way."""
    marks = {(r, c): mark for r, row in enumerate(board) for c, mark in enumerate(row) if mark != "."}

    def in_way(mark, r, c, y, x):
        if mark in "^v":
            return x == c and (y < r if mark == "^" else y > r)
        return y == r and (x < c if mark == "<" else x > c)

    return {cell: {other for other in marks if in_way(mark, *cell, *other)} for cell, mark in marks.items()}


def waves(board):
    """The arrows of each wave, by sorting who waits for whom. None if they wait in a circle."""
    order, found = TopologicalSorter(blockers(board)), []
    try:
        order.prepare()
    except CycleError:
        return None
    while order.is_active():
        found.append(sorted(order.get_ready()))
        order.done(*found[-1])
    return found


def click(player, cell):
    return player.do(f"point cell:{cell[0]},{cell[1]}")


def clear(player, launch=click):
    """Look at the board, win the level, and hear its result."""
    for wave in waves(player.look()["board"]):
        for cell in wave:
            launch(player, cell)
    return player.do("listen")


def finish(player, idle=0, launch=click):
    """Win every level of Classic, after `idle` seconds on the first. Returns the last result as heard."""
    player.do("listen")
    for _ in range(idle // 10):
        player.do("wait 9.998", "scan")
    while True:
        heard = clear(player, launch)
        if player.look()["grade"]:
            return heard
        player.do("tap", "listen")


class Listener:
    """Gets only the lines and sounds, in English, and has only the keys. It never sends `look`.

    It scans each row once and remembers it. With `recheck`, it doesn't trust that memory: before each
    launch it scans the arrow's line again. `think` is called for the seconds before each launch.
    """

    def __init__(self, player, press=0.0, think=lambda: 0.0, recheck=False):
        self.player, self.press, self.think, self.recheck = player, press, think, recheck

    def finish(self):
        """Play Classic to its end, and return the last result as heard."""
        heard = self.player.heard + self.player.do("listen")
        while True:
            where = [event["text"] for event in heard if "column" in event.get("text", "")][-1]
            self.cell = tuple(int(digit) - 1 for digit in re.findall(r"\d", where))
            heard = self._level()
            if "arrows.result.next" not in heard.said:
                return heard
            heard = self.player.do("tap", "listen")

    def _do(self, *keys):
        heard = None
        for key in keys:
            self.player.do(f"wait {self.press}")
            heard = self.player.do(key)
        return heard

    def _scan(self, times=1):
        heard = self._do(*["scan"] * times).sounds + self.player.do("listen").sounds
        return [SOUNDS[sound] for sound in heard]

    def _go(self, cell):
        down, across = cell[0] - self.cell[0], cell[1] - self.cell[1]
        self._do(*["down"] * down, *["up"] * -down, *["right"] * across, *["left"] * -across)
        self.cell = cell

    def _level(self):
        self._go((0, self.cell[1]))
        board = [self._scan()]
        while len(board) < len(board[0]):
            self._go((len(board), self.cell[1]))
            board.append(self._scan())
        while free := [cell for cell, others in blockers(board).items() if not others]:
            self.player.do(f"wait {self.think():.3f}")
            row, column = min(free, key=lambda c: abs(c[0] - self.cell[0]) + abs(c[1] - self.cell[1]))
            self._go((row, column))
            if self.recheck:
                self.player.do("listen")
                self._scan(2 if board[row][column] in "^v" else 1)
            self._do("tap")
            board[row][column] = "."
        return self.player.do("listen")
