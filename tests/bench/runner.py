"""Stream Runner's frames at 1280×720, on the display in use: `xvfb-run python -m tests.bench.runner`."""

from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, process_time, thread_time

import numpy as np

from tests.games.runner.bot import Bot, enter
from tests.player import Player
from tests.screen import Screen


def main():
    with TemporaryDirectory() as home:
        player = Player(Path(home), "runner", changes=["tutorials=false", "view='3d'"])
        screen = Screen(player, (1280, 720), offscreen=False)
        enter(player, "Stream")
        bot, render, rows = Bot(player), screen.window.render, []
        screen.window.render = lambda: None
        for frame in range(100):
            bot.play(60 if frame == 50 else 1 / 30)
            ours, cpu, wall = thread_time(), process_time(), perf_counter()
            screen.picture.draw()
            ours = thread_time() - ours
            render()
            nodes = screen.view.world.count_num_descendants() + screen.view.hud.count_num_descendants()
            rows.append((ours * 1000, (process_time() - cpu) * 1000, (perf_counter() - wall) * 1000, nodes))
        player.close()
    print(screen.window.output.get_gsg().get_driver_renderer())
    screen.window.close()
    names = ("Python, ms", "frame CPU, ms", "frame wall, ms", "nodes")
    for name, values in zip(names, np.array(rows[5:]).T, strict=True):
        print(
            f"{name}: least, median, 95th percentile, most", np.percentile(values, [0, 50, 95, 100]).round(2)
        )


if __name__ == "__main__":
    main()
