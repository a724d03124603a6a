"""`python -m tests.bench.own_audio [SEEDS]`: a story with an hour of audio against one with a minute.

Each is opened in a process of its own, on Linux, and timed in CPU time. With SEEDS, the readers are fuzzed.
"""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from game.storybook.packing import pack
from game.storybook.story_pack import StoryPack
from tests.games.stories.radio import FILES, folder, noise
from tests.player import Player


def story(home, minutes):
    """Half of it is lines of six seconds, and half is one piece of music."""
    root, lines = home / "source", range(5 * minutes)
    beats = "".join(f'{{ en = "Line {n}.", voice = "{n}.mp3" }},' for n in lines)
    text = 'title.en = "T"\nendings.e.en = "E"\n[scenes.a]\nnext = "end"\n'
    folder(home, "source", f'{text}beats = [{{ music = "m.mp3" }}, {beats}]', {})
    # With no header that gives its length, an MP3 can be joined end to end.
    piece = noise(root / "piece.mp3", 6, bitrate_mode="CONSTANT", compression_level=0.7).read_bytes()
    for n in lines:
        (root / f"{n}.mp3").write_bytes(piece)
    (root / "m.mp3").write_bytes(piece[piece.index(piece[:2], 100) :] * len(lines))
    shutil.copytree(root, home / "folder/stories/s")
    pack(StoryPack("my-zip", root), home / "zip/stories/s.zip")


def measure(home, name):
    player, steps = Player(home / name), []
    import game.games.stories.script  # noqa: F401 (as the window has, by the time a story is chosen)

    for command in ("down", "up", "up", "double", *["wait 3"] * 8):
        start = process_time()
        player.do(command)
        steps.append(1000 * (process_time() - start))
    assert any(text.startswith("Line 2") for text in player.heard.texts)
    start, file = process_time(), player.director.game.scene.pack.file("m.mp3")
    next(file.chunks(48_000, 2, -28))
    peak = int(re.search(r"VmHWM:\s+(\d+)", Path("/proc/self/status").read_text())[1])
    print(
        f"card {steps[2]:.0f} ms, start {steps[-9]:.0f} ms,",
        f"first line {steps[-8]:.0f} ms, later ones {max(steps[-7:]):.1f} ms at most,",
        f"music's thread {1000 * (process_time() - start):.0f} ms,",
        f"peak {peak / 1024:.0f} MB",
    )
    player.close()


def main():
    with TemporaryDirectory() as scratch:
        if len(sys.argv) == 3:
            measure(Path(sys.argv[1]), sys.argv[2])
        elif len(sys.argv) == 2:
            from tests.games.stories.test_files import fuzz

            for number, target in enumerate(("zip", "story.toml", *FILES)):
                refused = fuzz(Path(scratch, str(number)), target, range(1000, 1000 + int(sys.argv[1])))
                print(f"{target}: {refused} of {sys.argv[1]} named as faulty; the rest played", flush=True)
        else:
            for minutes in (1, 60):
                story(home := Path(scratch, str(minutes)), minutes)
                for name in ("folder", "zip"):
                    print(f"{minutes:2} min, {name:6}", end=" ", flush=True)
                    subprocess.run([sys.executable, "-m", __spec__.name, home, name], check=True)


main()
