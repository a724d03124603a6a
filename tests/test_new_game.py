"""A new game needs one folder, its config and one line in the catalog. This adds one to a copy."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.desk import ROOT
from tests.player import CARDS, GAMES

ENTRY = '        Game("knock", "knock", "#ff00ff", {"counts": True}),\n'
FILES = {
    "game/games/knock/tuning.py": """
from game.core.base.tuning import Count, Tuned

class Tuning(Tuned, frozen=True):
    knocks: Count
""",
    "game/games/knock/script.py": """
from game.core.base.actions import Action
from game.core.content.phrases import line
from game.core.kit import modes
from game.core.kit.lessons import lesson
from game.core.kit.prompts import Outcome
from game.core.player.records import Records, Score
from game.games.knock.tuning import Tuning

MODES = ("classic", "daily")

async def play(stage):
    await Modes(stage, MODES, stage.load(Records[Score])).run()

class Modes(modes.Modes):
    async def teach(self):
        with lesson(self.stage):
            await self.stage.tell("knock.lobby.intro")

    async def play(self, attempt, choice):
        for count in range(1, 1 + self.stage.tuning(Tuning).knocks):
            await self.stage.input({Action.TAP})
            if self.stage.settings["knock.counts"]:
                self.stage.say(line("knock.door.count", n=count))
        attempt.enter(Score(count))
        return Outcome("knock.door.open", ["knock.door.open", *self.verdict(attempt)])

    def describe(self, best):
        return line("knock.door.best", n=best.points)
""",
    "game/games/knock/view.py": """
from game.drawing import view

class View(view.View):
    sky = (0, 1, 0, 1)
""",
    "config/games/knock.toml": "knocks = 3",
    "config/lines/knock.toml": """
lobby.title = { zh = "敲门", en = "Knock" }
lobby.intro = { zh = "{tap}敲门。", en = "{tap} to knock." }
setting.counts = { zh = "敲门时报数", en = "Count the knocks" }
door.count = { zh = "第{n}下。", en = "Knock {n}." }
door.best = { zh = "最多{n}下。", en = "Your best is {n}." }
mode.classic = { zh = "经典", en = "Classic" }
mode.daily = { zh = "每日", en = "Daily" }
about.classic = { zh = "一扇门。", en = "A door." }
about.daily = { zh = "今天的门。", en = "Today's door." }
door.open = { zh = "门开了。", en = "The door opens." }
""",
}
LOOK = """
from pathlib import Path
from tests.player import Player
from tests.screen import Screen

player = Player(Path("home"), changes=["view='3d'", "tutorials=false"])
screen = Screen(player)
assert "Knock" in screen.texts()
assert (screen.pixels() == (255, 0, 255)).all(axis=2).any(), "no card in its colour"
player.do("double", "wait 0.3")
assert (screen.pixels() == (0, 255, 0)).all(axis=2).mean() > 0.5, "no view"
player.do("menu")
for label in ("Settings", "Games", "Count the knocks"):
    player.choose(label)
assert player.director.session.settings["knock.counts"] is False
player.close()
"""


@pytest.fixture
def copy(tmp_path):
    for name in ("game", "config"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("setup.py", "pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "game/games/knock").mkdir()
    for name, text in FILES.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    catalog = tmp_path / "game/catalog.py"
    before, after = catalog.read_text(encoding="utf-8").split("    )\n}\n")
    catalog.write_text(f"{before}{ENTRY}    )\n}}\n{after}", encoding="utf-8")
    return tmp_path


def test_it_is_packaged_listed_played_drawn_and_set(copy):
    def python(*arguments, given=""):
        env = os.environ | {"PYTHONPATH": str(ROOT)}  # for tests/; the copy's own game/ comes first
        done = subprocess.run(
            [sys.executable, *arguments],
            input=given,
            cwd=copy,
            env=env,
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    def mangyou(*arguments, given):
        return python("-m", "game", *arguments, "--home=home", "--lang=en", given=given)

    for name in ("sounds", "models"):  # empty while the wheel's files are gathered, which keeps that quick
        (copy / name).mkdir()
    python("setup.py", "build_py", "--build-lib=wheel")
    assert [name for name in FILES if not (copy / "wheel/game" / name.removeprefix("game/")).exists()] == []
    for name in ("sounds", "models"):
        (copy / name).rmdir()
        (copy / name).symlink_to(ROOT / name)

    commands = "listen\nup\ndouble\nlook\nlisten\ntap\ntap\nlook\n"
    events = [*map(json.loads, mangyou("drive", "--set=knock.knocks=2", given=commands).splitlines())]
    said = {event["text"] for event in events if event["event"] == "say"}
    assert {f"There are {GAMES + 1} games here.", f"Knock, {CARDS + 1} of {CARDS + 1}", "Knock 1."} <= said
    assert [(each["game"], each["phase"]) for each in events if "phase" in each] == [
        ("knock", "tutorial"),
        ("knock", "result"),
    ]
    assert "new record" in mangyou("text", "knock", given="tap\n" * 3)
    shown = mangyou("text", "knock", given="right\ndown\n")
    assert shown.index("Your best is 3.") < shown.index("Today's door.") < shown.index("No record yet.")
    python("-c", LOOK)
