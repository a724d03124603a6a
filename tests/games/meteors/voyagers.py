"""Ways to fly the voyage. Each has only the cues, and knows when a result or a menu is up."""

import math
from dataclasses import dataclass
from random import Random

from game.games.meteors.voyage.kinds import TARGETS, THINGS
from tests.games.meteors.pilots import SIDES

STEP = 0.1  # seconds between looks at what has been heard, each sound of which has its own time
FINGER = 0.15  # seconds at least between two presses
UNCOUNTED = 2.5  # times the timing error, with no ticks to count in
BLUR = 5  # degrees of standard error in a bearing that is heard


@dataclass
class Coming:
    kind: str
    mark: float
    revealed: float
    side: str = ""
    strikes: int = 1


def rise(tick):
    return (0, 2, 4, 7).index(round(12 * math.log2(tick["pitch"])))


class Pilot:
    """It does nothing."""

    def __init__(self, player, seed=0):
        self.player, self.chance = player, Random(seed)
        self.transcript = []
        self.begin()

    def begin(self):
        self.plans = {}  # the time and action of each press, by what it answers
        self.pressed = -1

    def fly(self, limit=3600):
        """Until a result, which it returns."""
        player = self.player
        self.begin()
        end, heard = player.now + limit, player.events
        while player.now < end:
            for event in heard:
                if event["event"] == "say":
                    self.transcript.append(event)
                self.hear(event)
            player.events[:] = player.events[-1:]
            phase = player.director.top.phase
            if phase == "result":
                self.transcript += player.do("listen").of("say")
                return player.look()
            if phase == "menu":  # a refit
                heard = player.do("listen", *["down", "listen"] * self.chance.randrange(2), "double")
                continue
            self.think()
            key, (when, action) = min(self.plans.items(), key=lambda plan: plan[1][0], default=(0, (end, "")))
            if (wait := max(when, self.pressed + FINGER) - player.now) > 0.001:
                heard = player.do(f"wait {max(0.002, min(wait, STEP)):.3f}")
            else:
                del self.plans[key]
                self.pressed = player.now
                heard = player.do(self.press(key, action))
        raise AssertionError("no result")

    def hear(self, event):
        pass

    def think(self):
        pass

    def press(self, key, action):
        return action


class Masher(Pilot):
    def think(self):
        if not self.plans:
            self.plans[0] = (0, self.chance.choice([*SIDES, "tap", "double"]))


class Listener(Pilot):
    """A model player. In mono it makes no use of where anything is. It never uses the shield.

    `daring` is the number of hits after which it stops waiting for the last moment.
    """

    def __init__(self, player, model, daring, seed=0, mono=False):
        self.model, self.daring, self.mono = model, daring, mono
        super().__init__(player, seed)

    def begin(self):
        super().begin()
        self.coming, self.latest, self.hits, self.jammed = {}, None, 0, 0
        self.targets, self.heading, self.turned, self.knows_front = {}, 0, 0, False
        self.guide, self.rising, self.loaded, self.counted = None, [], True, False

    # Hearing

    def hear(self, event):
        kind, name = event["event"], (event.get("id") or "").removeprefix("meteors.")
        if kind == "stop":
            self.coming.pop(event["handle"], None)
            self.plans.pop(event["handle"], None)
            self.targets.pop(event["handle"], None)
        elif kind == "face":
            self.heading, self.turned, self.guide = event["degrees"], event["t"], None
        elif kind != "sound":
            return
        elif name.startswith("incoming.") and self.player.director.top.phase == "play":
            self.notice(name.removeprefix("incoming."), event)
        elif name.startswith("tick."):
            self.tick(name.removeprefix("tick."), event)
        elif name == "lockout":
            self.jammed = event["t"] + 0.5
        elif name in ("hit", "voyage.friend_hit"):
            self.hits += 1
        elif name in ("voyage.miss", "voyage.glance", "voyage.reloaded"):
            self.loaded = name == "voyage.reloaded"
        if name in ("hit", "voyage.friend_hit", "voyage.kill", "voyage.wound", "absorb", "voyage.leg"):
            self.knows_front, self.guide = False, None
            self.loaded |= name == "voyage.leg"
            self.plans.pop("hunt", None)

    def notice(self, kind, event):
        if kind in TARGETS:
            self.targets = {
                h: each for h, each in self.targets.items() if each["id"] != event["id"] or kind == "beacon"
            }
            self.targets[event["handle"]] = event
        elif kind in THINGS and kind not in ("pod", "echo") and not event.get("wall"):
            t, path = event["t"], event["path"]
            revealed = t + path[-2]["t"] if kind == "comet" else t
            self.latest = Coming(kind, t + path[-1]["t"] - 0.25, revealed, strikes=THINGS[kind].strikes)
            self.coming[event["handle"]] = self.latest

    def tick(self, name, event):
        if not event["at"]:
            self.guide = (name, event["t"]) if name != "level" else self.guide
            self.rising = [*self.rising[-1:], event] if rise(event) else []
            return
        side = name if name != "level" else "right" if event["at"][0] > 0 else "left"
        first, self.latest = self.latest, None
        self.counted |= rise(event) > 0
        for handle, thing in self.coming.items():
            due = abs(thing.revealed - event["t"]) < 0.01
            settles = thing.kind == "comet" and not first and rise(event) == self.counted
            if due and (settles or (thing is first and thing.kind != "comet")):
                thing.side = side
                self.answer(handle, thing, event["t"])

    # Striking

    def answer(self, handle, thing, now):
        soonest = max(now + self.model.delay(self.chance), self.jammed)
        error = self.chance.gauss(
            0, self.model.timing * (1 if self.counted and thing.kind != "swarm" else UNCOUNTED)
        )
        if self.hits < self.daring and thing.strikes < 2:
            soonest = max(soonest, thing.mark + error + self.model.lapse(self.chance))
        elif thing.kind == "wave":
            soonest = max(soonest, thing.mark - 0.7 + error)
        self.plans[handle] = (soonest, "tap" if thing.kind == "wave" else thing.side)

    def press(self, key, action):
        if action in SIDES and self.chance.random() < self.model.wrong:
            action, slipped = self.chance.choice([side for side in SIDES if side != action]), True
        else:
            slipped = False
        if (thing := self.coming.get(key)) and thing.kind != "wave":  # the plan goes when its sound stops
            now = self.player.now
            if thing.strikes > 1 and not slipped:
                thing.strikes -= 1
                self.answer(key, thing, now - self.model.reaction)
            else:
                self.plans[key] = (now + max(0.5, self.model.delay(self.chance)), thing.side)
        return action

    # Hunting

    def think(self):
        quarry = next((each for each in self.targets.values() if "beacon" not in each["id"]), None)
        if quarry and "hunt" not in self.plans:
            action = self.by_ticks() if self.mono else self.by_ear(quarry)
            when = self.player.now + self.model.delay(self.chance)
            if action == "tap" and "siren" in quarry["id"]:
                if len(self.rising) < 2 or rise(self.rising[1]) != 2:
                    return
                when = 2 * self.rising[1]["t"] - self.rising[0]["t"] + self.chance.gauss(0, self.model.timing)
                self.rising = []
            if action and (action != "tap" or self.loaded):
                self.plans["hunt"] = (when, action)

    def by_ticks(self):
        name, when = self.guide or ("", 0)
        return {"ahead": "tap"}.get(name, name) if self.player.now - when < 2 * STEP else ""

    def by_ear(self, quarry):
        """It hears only how far to one side a sound is. Turning that way always brings it to the front."""
        if "winker" in quarry["id"] and quarry["t"] + 0.4 < self.turned:
            return ""
        across = math.degrees(math.asin(math.sin(math.radians(self.offset(quarry))))) + self.chance.gauss(
            0, BLUR
        )
        if abs(across) > 15:
            self.knows_front = True
            return "right" if across > 0 else "left"
        if not self.knows_front:
            return "right"
        friends = [each for each in self.targets.values() if "beacon" in each["id"]]
        return "" if any(abs(self.offset(each)) <= 20 for each in friends) else "tap"

    def offset(self, target):
        path, t = target["path"], self.player.now - target["t"]
        bearings = [math.degrees(math.atan2(*point["at"][:2])) for point in path[:2]]
        drift = ((bearings[1] - bearings[0] + 180) % 360 - 180) / path[1]["t"] if len(path) > 1 else 0
        return (bearings[0] + drift * t - self.heading + 180) % 360 - 180


class Reflex(Listener):
    """Classic's: it strikes at once towards where anything begins."""

    def hear(self, event):
        if event["event"] == "sound" and event["id"].startswith("meteors.incoming") and event["at"]:
            x, _, z = event["at"]
            side = SIDES[(x > 0) if abs(x) > abs(z) else 2 + (z < 0)]
            self.plans[event["handle"]] = (event["t"] + self.model.delay(self.chance), side)

    def think(self):
        pass


DARING = {"novice": 0, "median": 1, "expert": 2}


def voyage(pilot, last=30, most=12):
    """From the first mission on. Returns the stars of every try at each, giving up after `most` at one.

    It takes help when that is offered.
    """
    tries = {}
    while True:
        view = pilot.fly()
        tries.setdefault(view["level"], []).append(view["stars"])
        if (view["level"] == last and view["stars"]) or len(tries[view["level"]]) == most:
            return tries
        pilot.player.events[:] = pilot.player.events[-1:]
        pilot.player.do(
            "up" if "campaign.hint.help" in pilot.player.director.top.offer.hints.values() else "tap"
        )
