"""Says where the game and its data go, in the wheel and in a stand-alone folder. See docs/building.md."""

import shutil
import struct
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


def join_clips(folder: Path) -> None:
    """Make a folder into one of Panda3D's multifiles, which drawing/engine.py mounts in its place.

    A quarter of each clip is the same Vorbis header, which a wheel compresses away only within a file.
    """
    clips = sorted(folder.rglob("*.ogg"))
    names = [clip.relative_to(folder).as_posix().encode() for clip in clips]
    header, entry = b"pmf\0\n\r" + struct.pack("<HHII", 1, 1, 1, 0), struct.Struct("<IIIHIH")
    start = len(header) + sum(entry.size + len(name) for name in names) + 4
    with folder.with_suffix(".mf").open("wb") as file:
        file.write(header)
        for clip, name in zip(clips, names, strict=True):
            # Where the next entry and this one's data begin, its length, flags, time, and its name inverted.
            size, following = clip.stat().st_size, file.tell() + entry.size + len(name)
            file.write(
                entry.pack(following, start, size, 0, 0, len(name)) + bytes(255 - byte for byte in name)
            )
            start += size
        file.write(bytes(4))
        file.writelines(clip.read_bytes() for clip in clips)
    shutil.rmtree(folder)


class BuildPy(build_py):
    def run(self) -> None:
        if self.editable_mode:
            return
        package = Path(self.build_lib, "game")
        shutil.rmtree(package, ignore_errors=True)  # or files deleted since the last build would ship
        super().run()
        set_root(package, "Path(__file__).parent")
        if (voices := package / "sounds/voice").exists():
            join_clips(voices)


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
