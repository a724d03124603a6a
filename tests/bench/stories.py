"""`python -m tests.bench.stories`: how quickly stories start, answer and are checked, in CPU time.

With `explore`: how long a player takes to find every ending, and to go over a path again.
"""

import io
import sys
from contextlib import redirect_stdout
from itertools import product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time

from game.core.content.lines import LANGS
from game.terminal.check import check
from tests.games.stories.explorers import again_with_next, all_endings
from tests.games.stories.playing import SIX, chain, listen, write
from tests.player import Player

FIRST_STORY = 6  # its place in the lobby


def milliseconds(work, *arguments):
    start = process_time()
    work(*arguments)
    return 1000 * (process_time() - start)


def play(home, name, steps):
    """`steps` lead to the story's card. The last of them reads the story, so it is timed too."""
    player = Player(home)
    player.do(*steps[:-1])
    reading, starting = milliseconds(player.do, steps[-1]), milliseconds(player.do, "double")
    assert player.heard.said[-1].endswith("lobby.title") and player.look()["game"] != "lobby"
    listen(player)
    choices = []
    while (options := player.look()["options"]) and len(choices) < 200:
        choices.append(milliseconds(player.do, options[0]))
        listen(player)
    player.close()
    print(f"{name:14} card {reading:6.1f} ms  start {starting:5.1f} ms  choice {max(choices):.1f} ms")


def explore(root, story):
    """In the game's time, so the same on any machine."""
    hunts, shares = [], []
    for lang, seed in product(LANGS, range(5)):
        hunts.append(all_endings(Player(root / f"{story}{lang}{seed}", story, lang=lang), Random(seed)) / 60)
        player = Player(root / f"again{story}{lang}{seed}", story, lang=lang, changes=["tutorials=false"])
        shares.append(again_with_next(player, Random(seed)))
    print(
        f"{story:8} all endings {min(hunts):.0f}-{max(hunts):.0f} min;",
        f"again {min(shares):.0%}-{max(shares):.0%}",
    )


if "explore" in sys.argv:
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        for story in SIX:
            explore(Path(folder), story)
    sys.exit()

with TemporaryDirectory() as folder:
    root = Path(folder)
    for place, story in enumerate(SIX, FIRST_STORY):
        play(root / story, story, ["down"] * place)
    # Ten times our longest in scenes, and in bytes; then the limit.
    for scenes, lines in ((160, 100), (1_000, 5), (10_000, 5)):
        home = root / str(scenes)
        home.mkdir()
        path = write(home, chain(scenes, lines))
        play(home, f"{scenes} scenes", ["up"])
        with redirect_stdout(io.StringIO()):
            checking = milliseconds(check, path)
        print(f"{'':14} {path.stat().st_size // 1000} kB, check {checking:.0f} ms")
