"""`python -m tests.bench.desktop [PART…] [--games …]`: the real window and sound server, beside pygame.

Sound is timed where it reaches a PulseAudio null sink, and keys from when they are sent to the X server.
Nothing is left out, so whatever else the machine does counts against each program alike.
"""

import argparse
import sys
from statistics import median
from time import perf_counter, sleep

import psutil

from game import catalog
from tests.bench.rig import Rig, random
from tests.desk import eventually, open_desk
from tests.games.stories.playing import chain
from tests.player import CARDS, GAMES

PYGAME = ("-m", "tests.bench.pygame_loop")
FRAME = 1000 / 60
FLOOR = "--floor"
ROUNDS = 4  # in which the programs take turns, so that a noisy minute falls on all of them
GAME = ("-m", "game")


def options(*changes):
    return ["--lang", "en", "--seed", "1", *(word for change in changes for word in ("--set", change))]


def silenced(*buses):
    return options("tutorials=false", *(f"volume.{bus}=0" for bus in buses))


class Bench(Rig):
    def __init__(self, games, *wiring):
        super().__init__(*wiring)
        self.games = games

    def keys(self):
        programs = {
            "pygame": ((), PYGAME),
            "the floor": ((FLOOR,), PYGAME),
            "lobby, in the hall": (silenced("speech", "music", "ambience"), GAME),
        }
        delays = {name: [] for name in programs}
        for _ in range(ROUNDS):
            for name, (arguments, program) in programs.items():
                with self.running(*arguments, program=program):
                    sleep(1)
                    delays[name] += self.key_delays(20)
        plain, floor = (
            self.report_delays(f"key to sound, {name}", delays.pop(name)) for name in [*delays][:2]
        )
        for name, each in delays.items():
            self.report_delays(f"key to sound, {name}", each, 1.15 * floor)
        for view, most in (("dark", 1.15 * floor), ("3d", plain + FRAME)):
            for game in self.games:
                with self.running(game, "--view", view, *silenced("speech", "music", "ambience")):
                    sleep(1)
                    self.report_delays(f"key to sound, {game}, {view}", self.key_delays(15), most)
        with self.running(*silenced("speech", "music", "ambience")):
            self.report_delays(
                "key to sound, after 6 s of no input", self.key_delays(7, rest=6), 1.15 * floor
            )

    def words(self):
        """Speech alone is left on, so the first sound is the voice. On a board it follows the cell's own."""
        for name, game in (("lobby", []), ("match3", ["match3"]), ("arrows", ["arrows"])):
            with self.running(*game, *silenced("effects", "music", "ambience"), "--set", "speech.terse=true"):
                self.press("Right")
                self.report_delays(f"cursor move to its word, {name}", self.key_delays(7))

    def start(self):
        def once(*arguments, **how):
            began = perf_counter()
            with self.running(*arguments, wait=False, **how):
                delay = self.until_heard(began)
                self.desk.find_window()
                return delay

        runs = [
            (once(program=PYGAME), once(*options()), once(*silenced("effects", "music", "ambience")))
            for _ in range(9)
        ]
        baseline, sound, word = map(median, zip(*runs, strict=True))
        self.report("start to first sound, pygame", baseline, "ms")
        self.report("start to first sound", sound, "ms")
        self.report("start to first word", word, "ms", 1.25 * baseline)

    def idle(self):
        def measure(*arguments, away=False, **how):
            with self.running(*arguments, **how) as program:
                process = psutil.Process(program.pid)
                sleep(1)
                if away:
                    self.desk.unfocus()
                sleep(9)  # for the greeting
                return process.cpu_percent(8), process.memory_info().rss / 1e6

        def report(name, figures, most=None):
            self.report(f"idle CPU, {name}", figures[0], "%", most, note=f"{figures[1]:.0f} MB resident")
            return figures[0]

        report("pygame", measure(program=PYGAME))
        floor = report("the floor, silent", measure(FLOOR, program=PYGAME))
        report("the floor, with music", measure(FLOOR, "--hum", program=PYGAME))
        report("lobby with music and a bed", measure(*options()), floor)
        report("lobby, silent", measure(*options("volume.music=0", "volume.ambience=0")))
        report("in the background", measure(*options(), away=True))

    def dropouts(self):
        def measure(name, most, *arguments, settling=2, **how):
            with self.running(*arguments, **how):
                busy = self.desk.start(sys.executable, "-c", "while True: pass")
                sleep(1)
                first, gaps = self.gaps(settling), self.gaps(60)
                note = f"{first} in the {settling} s before; {self.desk.buffered():.0f} ms buffered"
                busy.terminate()
            self.report(f"dropouts in 60 s, one core busy, {name}", gaps, "", most, note=note)

        flying = ("tutorials=false", "meteors.training=600")
        measure("pygame", None, "--hum", program=PYGAME)
        measure("the floor", None, "--hum", FLOOR, program=PYGAME)
        for size in ("quick", "safe"):
            measure(size, None, "meteors", *options(*flying, f"audio.buffer={size}"))
        measure("auto", 2, "meteors", *options(*flying), settling=60)

    def stalls(self):
        """In 3D these are the slowest frames."""
        for view in ("dark", "3d"):
            for game in self.games:
                timed = catalog.GAMES[game].timed
                with self.running(game, "--view", view, *options("tutorials=false"), spied=True):
                    sleep(1)
                    began = perf_counter()
                    while perf_counter() < began + (20 if timed else 6):
                        self.press(random.choice(("Left", "Right", "Up", "space", "space")))
                        sleep(0.36 if timed else 0.1)
                    stalls = self.desk.notes("stall", began)
                took = [1000 * seconds for _, seconds in stalls] or [0]
                note = f"{len(stalls)} of 8 ms or more, median {median(took):.0f}"
                most = 20 if timed and view == "dark" else None
                self.report(f"longest stall, {game}, {view}", max(took), "ms", most, note=note)

    def switches(self):
        """From the key to the start of its sound in the mixer, or to its picture."""
        for game in self.games:
            with self.running(*options(), spied=True):
                sleep(1)
                self.press("Home")  # as the lobby opens on the last game
                is_story = catalog.GAMES[game].folder == catalog.STORIES
                for _ in range(list(catalog.GAMES).index(game) + (CARDS - GAMES) * is_story):
                    self.press("Right")
                    sleep(0.02)  # or X's clients take it for a held key
                sleep(0.2)
                self.report(f"entering {game}", self.until_noted(self.press("Return"), "state", game), "ms")
                sleep(0.5)
                first, _, again = (self.switch_view(shown) for shown in (True, False, True))
                self.report(f"dark to 3D, {game}", first, "ms", note=f"the second time {again:.0f}")
        with self.running("meteors", *options(), spied=True):
            sleep(1)
            self.report("hurrying a line", self.until_noted(self.press("Control_L", [1]), "pace"), "ms")
            self.press("Control_L", [0])
        with self.running(*options(), spied=True):
            sleep(1)
            self.report("reaching a story's card", self.until_noted(self.press("Right"), "say"), "ms")
            for key in ("Escape", "Return", "Left"):  # the settings, which end with the language
                self.until_noted(self.press(key), "say")
            self.report("switching language", self.until_noted(self.press("Return"), "say"), "ms")
            eventually(lambda: '"zh"' in "".join(path.read_text() for path in self.desk.home.glob("*.toml")))
        with self.running(*options(), spied=True, story=chain(160, 100)):
            sleep(1)
            for what, key in (("reaching its card", "Left"), ("entering it", "Return")):
                self.report(
                    f"a story ten times our size, {what}", self.until_noted(self.press(key), "say"), "ms"
                )

    def switch_view(self, shown):
        pressed = self.press("F2")
        eventually(lambda: self.desk.screenshot()[::20, ::20].any() == shown, "the picture", pause=0.004)
        took = 1000 * (perf_counter() - pressed)
        sleep(0.2)
        return took


def main():
    parts = ("start", "idle", "keys", "words", "dropouts", "stalls", "switches")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(parts)}; all without one")
    parser.add_argument("--games", nargs="+", choices=catalog.GAMES, default=list(catalog.GAMES))
    args = parser.parse_args()
    if unknown := set(args.parts) - set(parts):
        parser.error(f"unknown part: {', '.join(unknown)}")
    with open_desk() as desk, desk.x11() as (x11, display):
        bench = Bench(args.games, desk, x11, display)
        for part in args.parts or parts:
            getattr(bench, part)()
    sys.exit(f"Goals missed: {bench.missed}" if bench.missed else 0)


if __name__ == "__main__":
    main()
