"""Bots that play the Quest: on the rules alone, which is quick, and through the keys and the ears."""

from collections import Counter
from functools import cache, partial

from game.core.kit.levels import Levels
from game.games.match3 import board as boards
from game.games.match3.board import SPECIALS, UNSEEN
from game.games.match3.quest.figure import figure
from game.games.match3.quest.forecast import forecast
from game.games.match3.quest.level import Level
from game.games.match3.quest.rules import Game
from tests.games.match3.playing import TUNING

LEVELS = Levels("match3", "quest")
WORTH = {"step": 1, "prize": 3, "chain": 1, "hawk": 3, "squirrel": 3, "hive": 4, "rainbow": 6}
PATIENCE, PLENTY = 4, 6  # swaps that the listener hears at most, and the worth that it takes at once
REACTION, REPEAT = 0.5, 0.2  # seconds: the median model player's, and between presses that need no thought


@cache
def level_of(number):
    return LEVELS.read(number, Level)


def weigh(sounds):
    """A swap by the figure that announces it."""
    return sum(WORTH.get(sound.removeprefix("match3."), 0) for sound in sounds)


def pick(figures):
    """The listener's whole mind. Of the figures as they come: how many it hears, and which one it plays."""
    worths = []
    for sounds in figures:
        worths.append(weigh(sounds))
        if worths[-1] >= PLENTY or len(worths) == PATIENCE:
            break
    return len(worths), max(range(len(worths)), key=lambda at: (worths[at], at))


def goal_swaps(game, level, cursor):
    """As the list has them with "Goal swaps only"."""
    every = boards.nearest_first(boards.swaps(game.board), cursor)
    found = False
    for swap in every:
        if (told := game.forecast(level, swap)).matters(game.wanted):
            found = True
            yield told
    if not found:
        yield from map(partial(game.forecast, level), every)


def first(game, level, cursor):
    """Tab, Space."""
    return boards.nearest_first(boards.swaps(game.board), cursor)[0]


def first_for_the_goal(game, level, cursor):
    """Tab, Space, with "Goal swaps only"."""
    return next(goal_swaps(game, level, cursor)).swap


def listener(game, level, cursor):
    """`Listener` without the waiting. A test holds that the two play alike."""
    swaps = []

    def figures():
        for told in goal_swaps(game, level, cursor):
            swaps.append(told.swap)
            yield [note.sound for note in figure(told, game.wanted)]

    chosen = pick(figures())[1]
    return swaps[chosen]


def planner(game, level, cursor):
    """It sees the whole board, but not what will fall in, and looks two moves ahead from its three best."""

    # A special that is left on the board is worth less as the end nears, and a rival would use it.
    keeping = -0.5 if level.rival else min(0.3, (game.moves - 1) / 10, sum(game.wanted.values()) / 4)

    def value(told, wanted):
        kept = keeping * sum(WORTH[boards.NAMES[piece]] for piece in told.after if piece in SPECIALS)
        made = 0.5 * (not level.rival) * sum(WORTH[boards.NAMES[piece]] for piece in told.made)
        stirred = 0.12 * told.after.count(UNSEEN)  # new pieces bring chains by luck
        return told.worth(wanted) + kept + made + stirred + ("vine" in told.gains) + 100 * told.wins(wanted)

    def with_the_next(told):
        wanted = Counter(game.wanted) - Counter(told.gains)
        leaves = game.leaves.difference(*(run.cells for run in told.swap.runs))
        replies = (forecast(told.after, leaves, level.makes, swap) for swap in boards.swaps(told.after))
        best = max((reply.worth(wanted) for reply in replies), default=0)
        return value(told, game.wanted) + best * (-0.3 if level.rival else 0.5)  # which the rival may take

    every = [game.forecast(level, swap) for swap in boards.swaps(game.board)]
    return max(sorted(every, key=lambda told: -value(told, game.wanted))[:3], key=with_the_next).swap


def played(bot, number, seed, extra=0):
    """A level to its end."""
    level = level_of(number)
    game = Game.deal(level, number, str(seed), extra)
    cursor = level.middle
    while game.outcome(level) == "open":
        if game.rivals_turn:
            swap = game.rivals_swap(level, boards.swaps(game.board), partial(game.forecast, level))
        else:
            swap = bot(game, level, cursor)
            cursor = swap.start
        game.play(level, TUNING.quest, swap)
    return game


def passes(bot, number, seeds):
    return sum(not any(played(bot, number, seed).wanted.values()) for seed in seeds) / len(seeds)


class Listener:
    """Plays through the keys, and knows only the sounds. It never uses `look`, hints or items.

    It hears each swap's figure, reacts, and goes back to the best; then it hears out all that follows the
    move. A `patient` one hears each swap's words out too. "Goal swaps only" must be on.
    """

    def __init__(self, player, patient=False):
        self.player, self._patient = player, patient
        self.seconds, self.weighing, self.won = [], [], None
        player.do("listen")

    def play(self):
        while self.won is None:
            self.move()
        return self

    def move(self):
        start = self.player.now
        self._presses = 0
        heard, chosen = pick(self._figures())
        for _ in range(self._presses - 1 - chosen):
            self.player.do("previous", f"wait {REPEAT}")
        after = self.player.do("tap", "listen")
        if ends := after.starting(("match3.level", "match3.fail")).of("sound"):
            self.won = ends[0]["id"] == "match3.level"
        self.seconds.append((ends[0]["t"] if ends else self.player.now) - start)
        return heard

    def _figures(self):
        """Until the edge's bump says that the list has come round."""
        while True:
            start, heard = self.player.now, self.player.do("next")
            self._presses += 1
            if "ui.edge" in heard.sounds:
                self.player.do(f"wait {REACTION}")
                return
            while not heard.said:  # the words begin when the figure is over
                heard += self.player.do("wait 0.04")
            last = heard.of("sound")[-1]["t"]
            self.weighing.append(last + REACTION - start)
            self.player.do("listen" if self._patient else f"wait {last + REACTION - self.player.now:.3f}")
            yield heard.sounds[1:]  # the first is the call of the piece that moves
