"""`python -m tests.bench.soak [MINUTES]`: the real window's memory while it goes round every mode.

A recording of random play is replayed in real time, with the picture on for a moment in each.
"""

import datetime
import random
import sys
import time

import psutil

from game import catalog, launch
from game.core.base import clock
from game.core.base.actions import DIRECTIONS
from game.recording.commands import perform
from game.recording.recorder import Recorder
from tests.desk import open_desk
from tests.modes import MODES, levels_of
from tests.player import Player

VISIT = 23  # seconds in each mode, which makes a round of ten minutes
ROUND = VISIT * len(MODES)


def veteran(home):
    """A folder in which every game has been played, and every level is open."""
    for game in catalog.GAMES.values():
        player = Player(home, game.id, changes=["tutorials=false"])
        for number in game.levels.numbers if game.levels else ():
            player.director.top.profile.reach(game.levels.counter(number, "stars"), 1)
        player.close()
    return home


def enter(director, game, mode, chance):
    perform(director, f"click {game}")
    if mode:
        for command in ("button right", f"click {mode}"):
            perform(director, command)
    if level := chance.choice(levels_of(game, mode)):
        perform(director, f"click {level}")
    while director.top.offer.entries:  # a refit
        perform(director, "double")
    scene = director.game.scene
    assert director.game.game == game and (
        scene.phase == "tutorial" or scene.fields().get("mode", mode) == mode
    )


def record(path, home, seconds):
    options = launch.Options(home=veteran(home), seed=1, date=datetime.date.today(), changes=["lang=en"])
    chance, recorder = random.Random(1), Recorder(path, options)
    director = recorder.director(recorder.session, lambda cue: None)
    launch.start(director, None)
    for visit in range(seconds // VISIT + 1):
        (game, mode), end = MODES[visit % len(MODES)], (visit + 1) * VISIT
        enter(director, game, mode, chance)
        while clock.seconds(director.now) < end - 4 and director.game.game == game:
            paused = director.stack.paused
            perform(director, "menu" if paused else chance.choice([*DIRECTIONS[:3], "tap", "tap", "next"]))
            perform(director, f"wait {chance.uniform(0.1, 0.8):.1f}")
        while director.game.game == game:
            perform(director, "click lobby" if director.stack.paused else "menu")
            perform(director, "wait 0.3")
            perform(director, "tap" if director.stack.stage.narrator.narrating else "")
        perform(director, f"wait {max(0, end - clock.seconds(director.now)):.3f}")
    director.close()


def main(minutes):
    with open_desk() as desk:
        record(desk.folder / "run", desk.folder / "recorder", minutes * 60)
        process = psutil.Process(desk.launch("replay", desk.folder / "run", "--view", "dark").pid)
        start, sizes, resident = time.monotonic(), [], []
        for visit in range(1, minutes * 60 // VISIT + 1):
            time.sleep(max(0, start + (visit - 0.5) * VISIT - time.monotonic()))
            desk.key("F2", "sleep", 2, "F2")
            if visit * VISIT % ROUND == 0:
                # The system may drop or swap out idle pages, which would hide a leak from the resident size.
                memory = process.memory_full_info()
                sizes.append(memory.rss - memory.shared + memory.swap)
                resident.append(memory.rss)
                figures = f"{memory.rss / 1e6:.0f} MB resident, {sizes[-1] / 1e6:.1f} MB its own"
                print(f"{visit * VISIT // 60:3} min  {figures}", flush=True)
        grown = sizes[-1] / sizes[0] - 1  # since every mode and view had been opened once
        print(f"its own pages grew by {grown:.1%}; at most {max(resident) / 1e6:.0f} MB were resident")
        assert "Traceback" not in desk.terminal, desk.terminal


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 60)
