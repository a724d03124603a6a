"""Every mode's frames at 1280×720: `LP_NUM_THREADS=0 xvfb-run python -m tests.bench.frames [GAME…]`.

Times are CPU time, with the rules' share. Play is random, at three presses a second.
"""

import sys
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from panda3d.core import RenderState, TransformState

from game import catalog
from game.core.script.session import Start
from tests.modes import ENDS
from tests.player import Player
from tests.screen import Screen

RATE, FRAMES, PASSED_OVER = 30, 240, 20  # frames a second; in all; and seconds of play after each third
PRESSES = ("left", "right", "up", "down", "tap", "tap", "next")


def timed(work, *arguments):
    began = process_time()
    work(*arguments)
    return 1000 * (process_time() - began)


def press(player, chance):
    """Whatever comes, it stays in the game."""
    offer = player.director.top.offer
    return "menu" if offer.entries else "tap" if offer.title else chance.choice(PRESSES)


def film(player, screen):
    """The milliseconds of each frame in play, of each other frame, and of each press."""
    chance, frames, others, presses = Random(), [], [], []
    for frame in range(1, FRAMES + 1):
        if frame % (FRAMES // 3) == 0:
            for _ in range(3 * PASSED_OVER):
                presses.append(timed(player.do, press(player, chance)))
                player.do("wait 0.33")
            screen.picture.draw()
        commands = [press(player, chance)] * (frame % 10 == 0) + [f"wait {1 / RATE}"]
        view, took = screen.picture.view, timed(player.do, *commands) + timed(screen.picture.draw)
        took += timed(TransformState.garbage_collect) + timed(RenderState.garbage_collect)  # as the app does
        in_play = player.director.top.phase == "play" and screen.picture.view is view
        (frames if in_play else others).append(took)
    return frames, others, presses


def main(games):
    for game, mode, level in (each for each in ENDS if each[0] in games):
        with TemporaryDirectory() as home:
            changes = ["tutorials=false", "view='3d'"]
            player = Player(Path(home), changes=changes)
            screen = Screen(player, (1280, 720), offscreen=False)
            screen.picture.draw()  # the lobby, so that the game's fade in is among its frames
            player.director.session.starts |= {game: Start(mode, level)} if mode else {}
            first = timed(player.do, f"click {game}") + timed(screen.picture.draw)
            frames, others, presses = film(player, screen)
            screen.window.close()
            player.close()
        print(
            f"{game:8}{mode:16}{level or '':3} first {first:4.0f}   in play: median {median(frames):4.1f},"
            f" worst {max(frames):4.1f}, {sum(each > 50 for each in frames)} of {len(frames)} over 50"
            f"   elsewhere: worst {max(others, default=0):4.0f}   slowest press {max(presses):4.1f}",
            flush=True,
        )


if __name__ == "__main__":
    main(sys.argv[1:] or catalog.GAMES)
