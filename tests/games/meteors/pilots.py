"""Ways to fly, with nothing to go on but what a player hears."""

from collections import deque
from itertools import cycle
from typing import NamedTuple

from tests.player import Heard

SIDES = ("left", "right", "up", "down")
STRAIGHT_IN = "tutorials=false"
UNTRAINED = (STRAIGHT_IN, "meteors.training=0")


class Incoming(NamedTuple):
    side: str
    t: float
    warning: float

    @property
    def wrong(self):
        """Never down, which may mean the menu."""
        return "right" if self.side == "left" else "left"


def incoming(heard):
    """A meteor's side is taken from where its sound is."""
    found = []
    for event in heard.starting("meteors.incoming"):
        x, _, z = event["at"]
        side = ("right" if x > 0 else "left") if abs(x) > abs(z) else ("up" if z > 0 else "down")
        found.append(Incoming(side, event["t"], event["path"][-1]["t"]))
    return found


def meteor(player, side=None):
    """Wait for the next meteor; with `side`, deflect those that come from any other."""
    while True:
        (found,) = incoming(Heard([player.until("meteors.incoming", 60)]))
        if side in (None, found.side):
            return found
        player.do(found.side)


def wait_till(player, t):
    return player.do(f"wait {max(0, t - player.now):.3f}")


def deflect(player, count):
    met = []
    for _ in range(count):
        met.append(meteor(player))
        player.do(met[-1].side)
    return met


def take_hit(player):
    coming = meteor(player)
    return coming, wait_till(player, coming.t + coming.warning)


def crash(player):
    """Returns what is heard from the crash to the end of the result."""
    player.until("meteors.crash", step=0.5)
    return player.do("listen")


def choose_mode(player, label):
    """From the opening prompt or a result."""
    player.do("right")
    player.choose(label)


def fly_by_ear(player, seconds, reaction=0.45):
    end, answers = player.now + seconds, deque()
    while player.now < end:
        if answers and answers[0][0] <= player.now + 1e-6:
            heard = player.do(answers.popleft()[1])
        else:
            heard = wait_till(player, min(player.now + reaction, answers[0][0] if answers else end + 1))
        answers += [(each.t + reaction, each.side) for each in incoming(heard)]


def fly_by_cycling(player, period, limit=300):
    """Swipes each way in turn, and closes the menu whenever its down has opened it."""
    for side in cycle(SIDES):
        if player.now > limit or not player.look()["lives"]:
            return
        if "ui.open" in player.do(side).sounds:
            player.do("menu")
        player.do(f"wait {period}")
