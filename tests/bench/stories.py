"""`python -m tests.bench.stories`: how quickly stories start, answer, draw and are checked, in CPU time."""

import io
from contextlib import redirect_stdout
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from game.terminal.check import check
from tests.games.stories.playing import SIX, chain, listen, write
from tests.player import Player
from tests.screen import Screen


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


def draw(home, story):
    player = Player(home, story, changes=["view='3d'"])
    screen, frames = Screen(player, (1280, 720)), []
    building = milliseconds(screen.picture.draw)
    view = screen.view
    while player.look()["phase"] != "result":
        player.do("wait 1", *player.look()["options"][:1])
        frames.append(milliseconds(view.draw, player.director.game.now))
    screen.window.close()
    player.close()
    print(
        f"{story:14} built {building:.0f} ms  Python a frame {median(frames):.2f} ms, max {max(frames):.2f}"
    )


with TemporaryDirectory() as folder:
    root = Path(folder)
    for place, story in enumerate(SIX, 1):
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
    for story in SIX:
        draw(root / "drawn", story)
