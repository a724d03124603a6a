"""The steps that make a stand-alone folder: freeze, fill, mend, write the notice, inspect."""

import compileall
import shutil
import subprocess
import sys
import zipfile
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from direct.dist.commands import build_apps
from setuptools.errors import ExecError, OptionError

from game import assets
from game.studio.standalone.mending import MEND, RELINKED, teach_freezer_aarch64
from game.studio.standalone.notice import Supplies, write_notice, write_readme
from game.studio.standalone.wheels import PLATFORMS, pip

# All the rest of the standard library is frozen, as the freezer can't see what compiled modules import.
LEFT_OUT = """
    antigravity audioop bz2 _bz2 cProfile crypt _crypt curses _curses _curses_panel dbm _dbm _gdbm distutils
    doctest ensurepip _hashlib idlelib lib2to3 _lsprof lzma _lzma msilib _msi nis ossaudiodev pydoc pydoc_data
    readline sqlite3 _sqlite3 ssl _ssl test this tkinter _tkinter turtle turtledemo unittest _uuid venv
"""
# In lib/: what is for compilers or a library's own tests, and parts of numpy that play never loads.
UNUSED = """
    bin **/*.a **/*.lib numpy/**/tests numpy/_core/include numpy/_core/*_tests.* numpy/_core/_simd.*
    numpy/linalg/lapack_lite.* numpy/random
"""
LAUNCHER = str(Path(__file__).with_name("launcher.py"))


class Freeze(build_apps):
    """Panda3D's command freezes Python and Panda3D. The game and its other libraries go whole into lib/,
    where they find their own data, metadata and native code as they do in any installation."""

    command_name = "build_apps"

    def initialize_options(self) -> None:
        super().initialize_options()
        self.platforms = list(PLATFORMS)
        self.console_apps = {"mangyou": LAUNCHER}  # settled for each platform, below
        self.icons = {"*": sorted(map(str, (assets.MODELS / "icon").glob("*.png")))}
        self.supplies = Supplies()
        self.plugins = ["pandagl", "p3tinydisplay", "p3openal_audio"]
        self.include_modules = {"*": ["panda3d.core", *standard_library()]}
        self.exclude_modules = {"*": LEFT_OUT.split()}
        self.exclude_dependencies.append("api-ms-win-*.dll")  # part of Windows 10
        self.strip_docstrings = False
        self.requirements_path = "pyproject.toml"  # it has to exist; `download_wheels` reads none
        self.use_optimized_wheels = False  # they lie on another host

    def run(self) -> None:
        if unknown := set(self.platforms) - set(PLATFORMS):
            raise OptionError(f"unknown platform {unknown.pop()}; choose from {', '.join(PLATFORMS)}")
        teach_freezer_aarch64()
        for platform in self.platforms:
            folder = Path(self.build_base, platform)
            with TemporaryDirectory() as scratch:
                self.scratch = Path(scratch)
                self.freeze(platform)
                self.fill(folder / "lib", platform)
                MEND[platform.split("_")[0]](folder, self.scratch)
            write_notice(folder, self.supplies)
            write_readme(folder, self.distribution.get_version())
            if subprocess.call([sys.executable, "-m", "tests.bench.standalone", folder]):
                raise ExecError(f"{folder} is broken")

    def freeze(self, platform: str) -> None:
        windows = platform.startswith("win")
        self.gui_apps = {"mangyou": LAUNCHER} if windows else {}
        self.console_apps = {"mangyou-console" if windows else "mangyou": LAUNCHER}
        self.build_runtimes(platform, True)
        while self._zip_files:  # or the wheel could not be deleted
            self._zip_files.popitem()[1].close()

    def download_wheels(self, platform: str) -> list[str]:
        pip(platform, "download", "--no-deps", "--dest", self.scratch, f"panda3d=={version('panda3d')}")
        return [str(wheel) for wheel in self.scratch.glob("panda3d-*.whl")]

    def fill(self, lib: Path, platform: str) -> None:
        others = [each for each in self.distribution.install_requires if not each.startswith("panda3d")]
        pip(platform, "install", "--no-compile", "--target", lib, *others)
        with zipfile.ZipFile(next(self.scratch.glob("panda3d-*.whl"))) as wheel:
            wheel.extractall(lib, [name for name in wheel.namelist() if ".dist-info/" in name])  # its licence
        for pattern in UNUSED.split():
            for unused in list(lib.glob(pattern)):
                shutil.rmtree(unused) if unused.is_dir() else unused.unlink()
        self.add_game(lib.parent)
        # Bytecode with no source beside it is loaded as it is: asserts stay, and nothing is compiled at play.
        if not compileall.compile_dir(lib, stripdir=lib, legacy=True, optimize=0, quiet=1):
            raise ExecError(f"{lib} does not compile")
        for source in (*lib.rglob("*.py"), *lib.rglob("*.pyi")):
            source.unlink()

    def add_game(self, folder: Path) -> None:
        """setup.py knows what the game and its data are."""
        raise NotImplementedError

    def add_dependency(self, name: str, folder: str, *where: Any) -> None:
        if name not in dict(RELINKED.get(Path(folder).name, {}).values()):
            super().add_dependency(name, folder, *where)

    def warn(self, message: str) -> None:
        raise ExecError(message)  # Panda3D only warns of a missing library, and then reports success


def standard_library() -> list[str]:
    root = Path(shutil.__file__).parent
    wanted = sys.stdlib_module_names - {*LEFT_OUT.split(), "site"}  # Panda3D brings its own `site`
    files = [file for name in wanted for file in (*root.glob(f"{name}.py"), *root.glob(f"{name}/**/*.py"))]
    names = [file.relative_to(root).with_suffix("").parts for file in files]
    never = {"test", "tests", "__main__"}
    return sorted(".".join(parts).removesuffix(".__init__") for parts in names if never.isdisjoint(parts))
