"""Ships the three data folders inside the package. Everything else about the package is in pyproject.toml."""

import shutil
from pathlib import Path

from setuptools import find_packages, setup
from setuptools.command.build_py import build_py

DATA = ("config", "sounds", "models")


def assets_with(root: str) -> str:
    """The source of game/assets.py, with `root` as the expression for where the data lies."""
    source = Path("game/assets.py").read_text(encoding="utf-8")
    before, after = source.split("\nROOT = Path(__file__).parent.parent\n")
    return f"{before}\nROOT = {root}\n{after}"


class BuildPy(build_py):
    def run(self) -> None:
        if self.editable_mode:
            return
        package = Path(self.build_lib, "game")
        shutil.rmtree(package, ignore_errors=True)  # or files deleted since the last build would ship
        super().run()
        (package / "assets.py").write_text(assets_with("Path(__file__).parent"), encoding="utf-8")


setup(
    packages=[*find_packages(include=["game", "game.*"]), *(f"game.{name}" for name in DATA)],
    package_dir={f"game.{name}": name for name in DATA},
    package_data={f"game.{name}": ["**/*"] for name in DATA},
    exclude_package_data={"": ["*.part"]},  # a bake's unfinished files
    cmdclass={"build_py": BuildPy},
)
