"""A player who has only ears, and human reactions."""

from heapq import heappop, heappush
from random import Random

RECOGNITION = 0.2  # seconds of a sound before its kind is known


class Bot:
    """It knows sounds by name, and takes a treasure's side from its pitch, so one ear would do."""

    def __init__(self, player, seed=0, reaction=(0.25, 0.45), lag=0.0):
        self.player, self.random, self.reaction, self.lag = player, Random(seed), reaction, lag
        self.coming, self.plans, self.read, self.over = [], [], 0, False

    def play(self, seconds=1e9):
        player, end = self.player, self.player.now + seconds
        while player.now < end - 0.001:
            self.listen()
            if self.over:
                break
            if self.plans and self.plans[0][0] <= player.now + 0.001:
                player.do(heappop(self.plans)[1])
            else:  # never for longer than a reaction, so no sound is noticed late
                until = min(end, player.now + max(self.reaction[0], 0.002), *(t for t, _ in self.plans))
                player.do(f"wait {until - player.now:.3f}")
        return player.look()

    def listen(self):
        events, self.read = self.player.events[self.read :], len(self.player.events)
        cut = {(event["handle"], event["t"]) for event in events if event["event"] == "stop"}
        for event in events:
            if event["event"] != "sound" or (event["handle"], event["t"]) in cut:
                continue
            name, heard = event["id"], event["t"] + self.lag
            if name.startswith("runner.obstacle"):
                self.coming.append((heard + RECOGNITION, "up" if name.endswith("air") else "down"))
            elif name == "runner.now" and self.coming:
                known, move = self.coming.pop(0)
                heappush(self.plans, (max(known, heard) + self.random.uniform(*self.reaction), move))
            elif name.startswith("runner.pickup") and event["path"][0]["pitch"] != 1:
                move = "left" if event["path"][0]["pitch"] < 1 else "right"
                heappush(self.plans, (heard + RECOGNITION + self.random.uniform(*self.reaction), move))
            elif name in ("runner.crash", "runner.finish", "runner.start"):
                self.over, self.plans = name != "runner.start", []
                self.coming.clear()


def enter(player, label):
    """From a run or its result, into another mode."""
    while player.look()["phase"] != "result":
        player.do("wait 1")
    player.do("listen", "right")
    return player.choose(label)
