"""Players of Arrow after Arrow, and a solver that shares no code with the game."""

import json
from graphlib import CycleError, TopologicalSorter
from random import Random

from tests.models import PERFECT
from tests.player import Heard

RESULTS = ("arrows.win", "arrows.lose", "arrows.finish")
ANSWERS = ("arrows.ping.", "arrows.fly", "arrows.hit", "arrows.cell.empty", "ui.edge", *RESULTS)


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


def spoil_save(home, field, damage):
    path = home / "saves" / "arrows.json"
    save = json.loads(path.read_text())
    save["data"][field][0] |= damage
    path.write_text(json.dumps(save))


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
    """Gets only the lines and sounds, and has only the keys. It never sends `look`.

    It keeps no map: at a chime it launches, and at a knock, or when an arrow has gone, it follows. It reacts
    to each ping only once that has ended. `think` is a further median delay before each launch.
    """

    KEYS = ("tap", "follow", "back", "next")

    def __init__(self, player, model=PERFECT, seed=0, think=0.0):
        self.player, self.model, self.chance, self.think = player, model, Random(seed), think

    def finish(self):
        """Play Classic to its end, and return the last result as heard."""
        while True:
            heard = self.level()
            if heard.starting("arrows.result.classic"):
                return heard
            self.player.do("tap")

    def level(self):
        """Win or lose it, and return its result as heard."""
        self.player.do("listen")
        key = "follow"
        while True:
            pause = self.model.delay(self.chance)
            pause += self.think * self.chance.lognormvariate(0, 0.3) if key == "tap" else 0
            heard = Heard(self.player.do(f"wait {pause:.3f}").starting(RESULTS))
            if self.chance.random() < self.model.wrong:
                key = self.chance.choice([other for other in self.KEYS if other != key])
            heard += () if heard else self.player.do(key)
            while not heard.starting(ANSWERS):
                heard += self.player.do("wait 0.02")
            if heard.starting(RESULTS):
                return Heard(heard + self.player.do("listen"))
            key = "tap" if heard.starting(ANSWERS)[-1]["id"] == "arrows.ping.clear" else "follow"
