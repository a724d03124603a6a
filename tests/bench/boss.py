"""The busiest boss fight beside Classic: `python -m tests.bench.boss`.

The fight is the Jailer's last leg, with twice its rocks. For a key's answer to be found at the sink, every
other sound is played too faintly to be heard there; it is mixed all the same.
"""

import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time, sleep
from unittest.mock import patch

from msgspec.structs import replace

from game import __main__
from game.core.kit.levels import Levels
from game.core.script.soundscape import Soundscape
from game.games.meteors.voyage import script
from tests.bench.desktop import FLOOR, PYGAME, ROUNDS, options
from tests.bench.rig import Rig
from tests.desk import open_desk
from tests.player import Player
from tests.screen import Screen

LEVEL, FAINT, FRAMES = 24, 1e-4, 200
ANSWERS = ("meteors.voyage.turn", "ui.left", "ui.right")
read, sound = Levels.read, Soundscape.sound


def last_leg(levels, number, kind):
    level = read(levels, number, kind)
    return replace(level, hull=99, legs=(replace(level.legs[-1], every=level.legs[-1].every // 2, fuse=100),))


def faintly(stage, sound_id, where=None, gain=1.0, *more, **others):
    return sound(stage, sound_id, where, gain if sound_id in ANSWERS else FAINT, *more, **others)


def keys():
    quiet = options("tutorials=false", "volume.speech=0", "volume.music=0.0001", "meteors.training=600")
    game = ("-m", "tests.bench.boss")
    programs = {"the floor": ((FLOOR,), PYGAME)}
    for view in ("dark", "3d"):
        programs[f"Classic, {view}"] = (("meteors", "--view", view, *quiet), game)
        programs[f"the boss, {view}"] = (("meteors", "--level", str(LEVEL), "--view", view, *quiet), game)
    delays = {name: [] for name in programs}
    with open_desk() as desk, desk.x11() as (x11, display):
        rig = Rig(desk, x11, display)
        for _ in range(ROUNDS):
            for name, (arguments, program) in programs.items():
                with rig.running(*arguments, program=program):
                    sleep(8 if "boss" in name else 1)  # for the mission's name
                    delays[name] += rig.key_delays(15)
        for name, each in delays.items():
            rig.report_delays(f"key to sound, {name}", each)


def frames():
    for name, start in (("Classic", {}), ("the boss", {"level": LEVEL})):
        with TemporaryDirectory() as home:
            player = Player(Path(home), "meteors", changes=["tutorials=false", "view='3d'"], **start)
            screen, times = Screen(player, (1280, 720), offscreen="--window" not in sys.argv), []
            player.until("meteors.incoming")
            screen.picture.draw()
            for frame in range(FRAMES):
                player.do("wait 0.05", *["right"] * (frame % 10 == 0))
                began = process_time()
                screen.picture.draw()
                times.append(1000 * (process_time() - began))
            print(f"frame at 1280x720, {name}: median {median(times):.1f} ms, worst {max(times):.1f} ms")
            screen.window.close()
            player.close()


if __name__ == "__main__":
    with patch.object(Levels, "read", last_leg), patch.object(script, "PARTS", ("untold",)):
        if "meteors" in sys.argv:
            with patch.object(Soundscape, "sound", faintly):
                __main__.main()
        else:
            frames()
            keys()
