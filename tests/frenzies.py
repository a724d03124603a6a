"""The busiest play of each game. Each sets its scene, calls `roll`, and then plays for `seconds`."""

from functools import partial
from itertools import cycle
from random import Random

from game.core.base.actions import GESTURES
from game.games.match3.board import NEIGHBOURS, swaps
from tests.games.arrows.bots import blockers, click
from tests.games.arrows.puzzlers import shortest, solve_by_eye
from tests.games.meteors.pilots import choose_mode, fly_by_ear
from tests.games.runner.bot import Bot, Listener, enter
from tests.games.stories.playing import SIX
from tests.test_each_device import swap_that_matches

STRAIGHT_IN = "tutorials=false"
PEAK = ("meteors.training=0", "meteors.slow_meteors=0", "meteors.ramp=0.1", "meteors.lives=99")
FASTEST = ("runner.speed=40", "runner.gap.first=0.9", "runner.stream.gap.first=0.9", "runner.lives=99")


def lasting(player, seconds):
    end = player.now + seconds
    while player.now < end and player.director.stack:
        yield


def mash(player, seconds, keys):
    """Eight presses a second."""
    for _, key in zip(lasting(player, seconds), cycle(keys)):
        player.do(key, "wait 0.124")


def ace(start, roll, seconds, reaction):
    """Each meteor is met `reaction` after its first sound, which at over a second is a hit."""
    start("meteors", STRAIGHT_IN)
    player = start("meteors", *PEAK)
    choose_mode(player, "Ace")
    player.until("meteors.incoming")
    roll(player)
    fly_by_ear(player, seconds, reaction)


def voyage(start, roll, seconds):
    """The Jailer among its beacons, with a pilot who only spins and fires."""
    player = start("meteors", STRAIGHT_IN, level=24)
    player.until("meteors.incoming")
    roll(player)
    mash(player, seconds, ["right", "right", "tap"])


def dithering(start, roll, seconds):
    """The brightest boss, with a pilot who turns to and fro."""
    player = start("meteors", STRAIGHT_IN, level=12)
    player.until("meteors.incoming")
    roll(player)
    mash(player, seconds, ["left", "right"])


def fastest_run(start, roll, seconds, reaction=(0.25, 0.45), mode=None):
    """Classic ends at 40 units a second, and Stream goes no faster."""
    player = start("runner", STRAIGHT_IN, *FASTEST, "runner.acceleration=0.01")
    if mode:
        enter(player, mode)
    bot = Bot(player, reaction=reaction)
    bot.play(3)
    roll(player)
    bot.play(seconds)


def descent(start, roll, seconds, level):
    """From 30 seconds in, which is beyond any first fork."""
    listener = Listener(player := start("runner", STRAIGHT_IN, level=level))
    listener.play(30)
    roll(player)
    listener.play(seconds)


def thrashing(start, roll, seconds, keys):
    player = start("runner", STRAIGHT_IN, *FASTEST)
    enter(player, "Stream")
    player.do("wait 3")
    roll(player)
    mash(player, seconds, keys)


def cascades(start, roll, seconds):
    player = start("match3", STRAIGHT_IN, "match3.target.first=8000", "match3.moves.first=99")
    player.do("listen")
    roll(player)
    for _ in lasting(player, seconds):
        if player.director.game.scene.taking_moves:
            row, column, way = swap_that_matches(player.look()["board"])
            player.do(f"point cell:{row},{column}", way)
        player.do("wait 0.05")


def blasts(start, roll, seconds, level):
    """Specials are set off as soon as they are made, by one who sees which swap clears most."""
    player = start("match3", STRAIGHT_IN, level=level)
    player.do("listen")
    roll(player)
    for _ in lasting(player, seconds):
        scene = player.director.game.scene
        if scene.taking_moves and scene.motion.kind == "rest" and not scene.shown.rivals_turn:
            swap = max(swaps(scene.shown.board), key=lambda swap: scene.forecast(swap).after.count("?"))
            other = swap.end if swap.end != swap.start else NEIGHBOURS[swap.start][0]
            player.do(*(f"point cell:{row},{column}" for row, column in (swap.start, other)))
        player.do("wait 0.05")


def volley(start, roll, seconds, blocked):
    """Eight launches a second, of free arrows or of blocked ones."""
    player = start("arrows", STRAIGHT_IN, "arrows.mistakes=9")
    player.do("listen")
    roll(player)
    for _ in lasting(player, seconds):
        cells = [cell for cell, way in blockers(player.look()["board"]).items() if bool(way) == blocked]
        click(player, cells[0]) if cells else player.do("tap")
        player.do("wait 0.12")


def puzzle(start, roll, seconds):
    """Every kind of piece, launched and taken back eight times a second."""
    player = start("arrows", STRAIGHT_IN, mode="puzzles", level=60)
    player.do("listen")
    roll(player)
    launches = cycle(shortest(player.look()["board"])[:3] + [None] * 3)
    for _ in lasting(player, seconds):
        click(player, cell) if (cell := next(launches)) else player.do("undo")
        player.do("next", "wait 0.12")


def over_a_win(start, roll, seconds):
    player = start("arrows", STRAIGHT_IN, mode="puzzles")
    solve_by_eye(player, click)
    roll(player)
    mash(player, seconds, ["menu"])


def modes_list(start, roll, seconds):
    """Its rows have notes, and are at their largest."""
    start("meteors", STRAIGHT_IN)
    player = start("meteors", "picture.caption_size=2")
    player.do("right")
    roll(player)
    mash(player, seconds, ["down", "up"])


def story(start, roll, seconds, game):
    player = start(game, STRAIGHT_IN)
    roll(player)
    for _ in lasting(player, seconds):
        player.do("wait 1", *player.look().get("options", ())[-1:])


def mashing(start, roll, seconds, game, keys=None):
    player = start(game, STRAIGHT_IN)
    player.do("wait 3")
    roll(player)
    mash(player, seconds, keys or Random(1).choices(GESTURES, k=999))


FIVE = ("meteors", "runner", "match3", "arrows", "yinian")
FRENZIES = {
    "ace, at once": partial(ace, reaction=0.15),
    "ace, at the last moment": partial(ace, reaction=0.85),
    "ace, all hits": partial(ace, reaction=5),
    "voyage, all hits": voyage,
    "voyage dithering": dithering,
    "fastest run": fastest_run,
    "fastest run, all hits": partial(fastest_run, reaction=(9, 9)),
    "fastest stream": partial(fastest_run, mode="Stream"),
    **{f"descent {level}": partial(descent, level=level) for level in (7, 11, 12, 14, 16, 18)},
    "runner weaving": partial(thrashing, keys=["left", "right"]),
    "runner bobbing": partial(thrashing, keys=["up", "down"]),
    "cascades": cascades,
    "quest pairs": partial(blasts, level=8),
    "quest rainbow": partial(blasts, level=52),
    "quest race": partial(blasts, level=60),
    "arrows flying": partial(volley, blocked=False),
    "arrows blocked": partial(volley, blocked=True),
    "puzzle undone": puzzle,
    "match3 shuffling": partial(mashing, game="match3", keys=["point shuffle"]),
    "arrows restarting": partial(mashing, game="arrows", keys=["point restart"] * 2 + ["wait 0.002"]),
    "menu key over a win": over_a_win,
    "list of modes": modes_list,
    "in and out of a game": partial(mashing, game=None, keys=["point match3", "menu", "point lobby", "tap"]),
    "lobby cards": partial(mashing, game=None, keys=["right", "left"]),
    **{f"{game} played": partial(story, game=game) for game in SIX},
    **{f"{game} skipped": partial(mashing, game=game, keys=["tap"]) for game in SIX},
    **{f"{game} mashed": partial(mashing, game=game) for game in FIVE},
    **{f"{game} menu key": partial(mashing, game=game, keys=["menu"]) for game in FIVE},
    **{f"{game} picture key": partial(mashing, game=game, keys=["picture"]) for game in FIVE},
}
