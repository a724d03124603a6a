"""`python -m tests.bench.in_a_room ARGUMENTS`: the real game, with the hall's reverb running throughout."""

import sys

from game import __main__
from game.core.audio.cues import Room
from game.desktop.audio.mixer import Mixer

play = Mixer.play


def in_the_hall(mixer, cue):
    play(mixer, Room("hall") if isinstance(cue, Room) else cue)
    if getattr(cue, "id", None) == "ui.start":
        play(mixer, Room("hall"))


if __name__ == "__main__":
    Mixer.play = in_the_hall
    sys.exit(__main__.main())
