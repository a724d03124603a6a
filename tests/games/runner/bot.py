"""Players who have only ears. They know sounds by name and take sides from pitch, so one ear would do."""

import math
from dataclasses import dataclass
from random import Random

from game.core.base.clock import TICK
from tests.models import PERFECT

RECOGNITION = 0.2  # seconds of a sound before its kind is known
FINGER = 0.15  # seconds at least between two presses
UNDER_WAY = 0.3  # seconds: a press that is due so soon is made even after the hit
RHYTHMS = {"ground": ["down"], "air": ["up"], "frogs": ["up"] * 3, "wheel": ["down", "up", "down"]}
TOWARDS = {-1: "left", 1: "right"}


@dataclass
class Due:
    """A press on the beat."""

    move: str
    ready: float  # when its sound has been made out
    error: float
    lapse: float
    when: float = math.inf
    counted: bool = False


@dataclass
class Heard:
    """Something in a lane."""

    kind: str
    side: int
    known: float  # when that can be told
    arrives: float


def sign(number):
    return (number > 0) - (number < 0)


class Listener:
    """A model player, which presses on the beat after the knock and goes for all the treasure."""

    def __init__(self, player, model=PERFECT, seed=0, way="falls", steers=True, lag=0.0):
        self.player, self.model, self.chance = player, model, Random(seed)
        self.way, self.steers, self.lag = way, steers, lag
        self.read, self.step, self.ticked = 0, 0.3, -math.inf
        self.begin()

    def begin(self):
        self.due, self.heard, self.rhythm, self.ready = {}, {}, [], 0
        self.lane, self.pressed, self.over = 0, -math.inf, False
        self.turn = (0, math.inf)  # which way, and when

    def play(self, seconds=1e9):
        """Until the run ends."""
        player, end = self.player, self.player.now + seconds
        while player.now < end - 0.001:
            events, self.read = player.events[self.read :], len(player.events)
            for event in events:
                self.hear(event)
            if self.over or player.director.top.phase in ("result", "menu"):
                break
            self.think(player.now)
            when, key = min(((each.when, key) for key, each in self.due.items()), default=(math.inf, None))
            turn = max(self.turn[1], self.pressed + FINGER)
            if when <= player.now + 0.001:
                self.press(self.due.pop(key).move)
            elif turn <= player.now + 0.001 and when - turn > FINGER:
                side, self.turn = self.turn[0], (0, math.inf)
                self.press(TOWARDS[side])
            else:  # never past the next sound, so that none is noticed late
                wait = min(end, when, turn if turn > player.now + 0.001 else end) - player.now
                player.do(f"wait {max(TICK, min(wait, player.director.next_event() * TICK)):.3f}")
        return player.look()

    def finish(self):
        """Play to the result, which it returns."""
        while self.player.director.top.phase != "result":
            self.play()
            self.player.do("wait 0.5")
        self.player.do("wait 0.8")
        self.over = False
        self.read = len(self.player.events)
        return self.player.look()

    def press(self, move):
        moves = ["up", "down", *TOWARDS.values()] if self.steers else ["up", "down"]
        if self.chance.random() < self.model.wrong:
            move = self.chance.choice([each for each in moves if each != move])
        self.pressed = self.player.now
        self.player.do(move)

    # Hearing

    def hear(self, event):
        name, handle = (event.get("id") or "").removeprefix("runner."), event.get("handle")
        if event["event"] == "stop":
            if handle in self.due and self.due[handle].when > event["t"] + UNDER_WAY:
                del self.due[handle]
            self.heard.pop(handle, None)
        elif event["event"] == "move" and handle in self.heard:
            self.place(self.heard[handle].kind, event)
        elif event["event"] == "say" and name == "run.resume":
            self.rhythm = []
        elif event["event"] != "sound":
            return
        elif name.startswith("obstacle."):
            self.notice(name.removeprefix("obstacle."), event)
        elif name.startswith(("pickup.", f"fork.{self.way}")):
            self.place(name.partition(".")[0], event)
        elif name in ("count", "now"):
            self.count(event["t"] + self.lag, name == "now")
        elif name == "lane":
            self.lane = round(4 * math.log2(event["pitch"]))
        elif name.startswith("hit.") or name == "pop":
            self.rhythm = []
        elif name in ("crash", "finish", "start"):
            self.begin()
            self.over = name != "start"

    def notice(self, kind, event):
        if kind in ("rock", "log", "gate"):
            return self.place(kind, event)
        now, model = event["t"] + self.lag, self.model
        if not self.rhythm:
            self.rhythm, self.ready = [*RHYTHMS.get(kind, ())], now + self.reaction()
        if kind == "wave":
            self.rhythm = [TOWARDS[sign(event["path"][0]["pitch"] - 1)]] * self.steers
        due = Due("up", self.ready, self.chance.gauss(0, model.timing), model.lapse(self.chance))
        if self.rhythm:
            due.move, self.due[event["handle"]] = self.rhythm.pop(0), due
        elif kind == "bats" and self.chance.random() < model.wrong:  # the count is hard to resist
            due.when, due.counted, self.due[event["handle"]] = now + event["path"][1]["t"], True, due
        if due.error < -self.step and not due.counted:  # so early that it doesn't wait for the knock
            self.aim(due, now + event["path"][1]["t"])
            due.counted = True
        return None

    def place(self, kind, event):
        path = event["path"]
        known = next(point["t"] for point in path if point["pitch"] == path[-1]["pitch"])
        side = round(4 * math.log2(path[-1]["pitch"]))
        self.heard[event["handle"]] = Heard(kind, side, event["t"] + known, event["t"] + path[-1]["t"])

    def count(self, now, knock):
        self.step, self.ticked = now - self.ticked if now - self.ticked < 1.2 * self.step else self.step, now
        if knock and (due := next((each for each in self.due.values() if not each.counted), None)):
            due.counted = True
            self.aim(due, now + self.step)

    def reaction(self):
        return self.model.reaction * self.chance.lognormvariate(0, self.model.spread)

    def aim(self, due, beat):
        due.when = max(due.ready, beat + due.error) + due.lapse

    # Steering

    def think(self, now):
        side = self.wish(now) if self.steers else 0
        if side != self.turn[0]:
            self.turn = (side, now + self.model.delay(self.chance) if side else math.inf)

    def wish(self, now):
        """It attends to whatever arrives first."""
        known = sorted(
            (each for each in self.heard.values() if each.known <= now), key=lambda each: each.arrives
        )
        if not known:
            return 0
        first, after = known[0], next((sign(each.side) for each in known[1:] if each.kind == "pickup"), 0)
        if first.kind == "fork":
            return sign(first.side - self.lane)
        if first.kind in ("pickup", "gate"):
            return sign(first.side)
        return 0 if first.side else after or -self.lane or self.turn[0] or self.chance.choice((-1, 1))


class Bot(Listener):
    """It doesn't count, but reacts to the knock."""

    def __init__(self, player, seed=0, reaction=(0.25, 0.45), lag=0.0):
        super().__init__(player, seed=seed, lag=lag)
        self.reactions = reaction

    def aim(self, due, beat):
        due.when = max(due.ready - self.model.reaction + RECOGNITION, beat - self.step)
        due.when += self.chance.uniform(*self.reactions)


def descend(listener, most=12, last=20):
    """On to the sea, taking help and buying upgrades. Returns the stars of each try, by stage."""
    player, tries = listener.player, {}
    while True:
        result = listener.finish()
        stars = tries.setdefault(result["level"], [])
        stars.append(result["stars"])
        if len(stars) >= most or (result["stars"] and result["level"] == last):
            return tries
        player.events[:], listener.read = player.events[-1:], 0
        offers = player.director.top.offer.hints.values()
        if "descent.shop.title" in offers:  # and not help with the lag
            player.do("left", *["double", "down"] * 4, "menu")
        player.do("listen", "up" if "campaign.hint.help" in offers else "tap")


def until_sounding(listener, name):
    """Play on until this sound begins."""
    start = len(listener.player.events)
    while not (found := [each for each in listener.player.events[start:] if each.get("id") == name]):
        assert listener.play(0.1)["phase"] != "result", name
    return found[0]


def enter(player, label):
    """From a run or its result, into another mode."""
    while player.look()["phase"] != "result":
        player.do("wait 1")
    player.do("listen", "right")
    return player.choose(label)
