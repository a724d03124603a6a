"""What Blind Flight costs in CPU time: `python -m tests.bench.meteors [--window]`."""

import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from tests.games.meteors.pilots import STRAIGHT_IN, fly_by_ear
from tests.player import Player
from tests.screen import Screen

FRAMES = 150


def cpu(work):
    start = process_time()
    work()
    return process_time() - start


def main():
    with TemporaryDirectory() as home:
        player = Player(Path(home), "meteors", changes=[STRAIGHT_IN, "view='3d'"])
        print(f"five minutes by ear: {300 / cpu(lambda: fly_by_ear(player, 300)):.0f} x real time")
        screen = Screen(player, (1280, 720), offscreen="--window" not in sys.argv)
        view, python, frames = screen.view, [], []
        player.do("double")
        for _ in range(FRAMES):
            player.do("wait 0.02")
            python.append(cpu(lambda: view.draw(player.director.game.now)))
            frames.append(cpu(screen.picture.draw))
        print(f"renderer: {screen.window.output.get_gsg().get_driver_renderer() or 'tinydisplay'}")
        print(f"view's Python: median {median(python) * 1000:.2f} ms")
        print(f"frame at 1280x720: median {median(frames) * 1000:.1f} ms, worst {max(frames) * 1000:.1f} ms")
        screen.window.close()
        player.close()


if __name__ == "__main__":
    main()
