"""Says where the game and its data go, in the wheel and in a stand-alone folder. See docs/building.md."""

import shutil
import sys
from pathlib import Path

from setuptools import find_namespace_packages, setup
from setuptools.command.build_py import build_py

DATA = ("config", "sounds", "models")


def set_root(package: Path, root: str) -> None:
    """Tell a copy of the package where its data lies."""
    assets = package / "assets.py"
    before, after = assets.read_text(encoding="utf-8").split("\nROOT = Path(__file__).parent.parent\n")
    assets.write_text(f"{before}\nROOT = {root}\n{after}", encoding="utf-8")


class BuildPy(build_py):
    def run(self) -> None:
        if self.editable_mode:
            return
        package = Path(self.build_lib, "game")
        shutil.rmtree(package, ignore_errors=True)  # or files deleted since the last build would ship
        super().run()
        set_root(package, "Path(__file__).parent")


commands = {"build_py": BuildPy}
if {"build_apps", "bdist_apps"} & set(sys.argv):  # only then, so that building a wheel needs no Panda3D
    from game.studio.standalone.archive import Archive
    from game.studio.standalone.freezing import Freeze

    class BuildApps(Freeze):
        def add_game(self, folder: Path) -> None:
            package = folder / "lib/game"
            shutil.copytree("game", package, ignore=shutil.ignore_patterns("studio", "__pycache__"))
            set_root(package, "Path(__file__).parents[2]")
            for name in DATA:
                shutil.copytree(name, folder / name, ignore=shutil.ignore_patterns("*.part"))

    commands |= {"build_apps": BuildApps, "bdist_apps": Archive}

setup(
    # A game plays from a checkout without an __init__.py, so it must ship without one too.
    packages=[*find_namespace_packages(include=["game", "game.*"]), *(f"game.{name}" for name in DATA)],
    package_dir={f"game.{name}": name for name in DATA},
    package_data={f"game.{name}": ["**/*"] for name in DATA} | {"game.studio.standalone": ["*.toml"]},
    exclude_package_data={"": ["*.part"]},  # a bake's unfinished files
    cmdclass=commands,
)
