"""Flashing and contrast in the busiest play: `python -m tests.bench.picture [--window] [PART OF A NAME]`.

`--window` draws with OpenGL, whose lighting is brighter than the software renderer's.
"""

import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.eyes import contrasts, film, watch_flashes
from tests.frenzies import FRENZIES
from tests.player import Player
from tests.screen import Screen

SECONDS, RATE = 12, 50
LOOKS = {
    "wide": ((320, 180), ()),
    "upright": ((180, 320), ()),
    "large": ((320, 180), ("picture.contrast=true", "picture.caption_size=2")),
}


def watched(frenzy, size, changes, watch):
    """Plays a frenzy, and returns what `watch` made of its screen."""
    with TemporaryDirectory() as home, ExitStack() as players, ExitStack() as windows:
        results = []

        def start(game, *more, **where):
            players.close()
            player = Player(Path(home), game, changes=["view='3d'", *changes, *more], **where)
            players.callback(player.close)
            return player

        def roll(player):
            screen = Screen(player, size, offscreen="--window" not in sys.argv)
            windows.callback(screen.window.close)
            results.append(watch(screen))

        frenzy(start, roll, SECONDS)
        return results[0]


def watch_contrast(screen):
    found = []
    film(screen.player, 2, lambda: found.extend(contrasts(screen)))
    return found


def main():
    wanted = " ".join(word for word in sys.argv[1:] if word != "--window")
    for name, frenzy in FRENZIES.items():
        if wanted in name:
            areas = {
                look: f"{watched(frenzy, *LOOKS[look], lambda screen: watch_flashes(screen, RATE)).area:.0%}"
                for look in LOOKS
            }
            ratio, text = min(watched(frenzy, (854, 480), (), watch_contrast), default=(21, ""))
            print(f"{name}: flashing {areas}; least contrast {ratio:.1f}, {text!r}", flush=True)


if __name__ == "__main__":
    main()
