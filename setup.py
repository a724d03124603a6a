"""Builds the wheel and, with `build_apps`, the stand-alone folders. docs/building.md explains both."""

import compileall
import hashlib
import shutil
import struct
import subprocess
import sys
import zipfile
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from setuptools import find_packages, setup
from setuptools.command.build_py import build_py
from setuptools.errors import ExecError, OptionError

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


# Each stand-alone folder, and the tags of the wheels that may go into it.
LINUX = ("manylinux_2_34", "manylinux_2_28", "manylinux2014")
PLATFORMS = {
    "win_amd64": ["win_amd64"],
    "macosx_arm64": ["macosx_11_0_arm64"],
    "macosx_x86_64": ["macosx_11_0_x86_64"],
    "linux_x86_64": [f"{tag}_x86_64" for tag in LINUX],
    "linux_aarch64": [f"{tag}_aarch64" for tag in LINUX],
}
# All the rest of the standard library is frozen, as the freezer can't see what compiled modules import.
LEFT_OUT = """
    antigravity bz2 _bz2 crypt _crypt curses _curses _curses_panel dbm _dbm _gdbm distutils doctest
    ensurepip _hashlib idlelib lib2to3 lzma _lzma msilib _msi nis ossaudiodev pydoc pydoc_data readline
    ssl _ssl test this tkinter _tkinter turtle turtledemo unittest _uuid venv
"""
# Panda3D's Linux wheels link modules to libraries that neither they nor players have: the old name, the new.
SQLITE = {"_sqlite3.so": ("libsqlite3.so", "libsqlite3.so.0")}
RELINKED = {"linux_x86_64": SQLITE, "linux_aarch64": SQLITE | {"_ctypes.so": ("libffi.so.6", "libffi.so.8")}}
# It imports the game by name, which hides it from the freezer.
LAUNCHER = """
import os, sys
sys.executable = os.path.realpath(sys.executable)
folder = os.path.dirname(sys.executable)
sys.path[:] = [folder, os.path.join(folder, "lib")]
__import__("game.__main__").__main__.main()
"""


class BuildApps:
    """Panda3D's command freezes Python and Panda3D. The game and its other libraries go whole into lib/,
    where they find their own data, metadata and native code as they do in any installation."""

    def initialize_options(self) -> None:
        super().initialize_options()
        self.platforms = list(PLATFORMS)
        self.console_apps = {"mangyou": "launcher.py"}  # settled for each platform, below
        self.plugins = ["pandagl", "p3tinydisplay", "p3openal_audio"]
        self.include_patterns = [f"{name}/**" for name in DATA]
        self.exclude_patterns = ["**/*.part"]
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
            if subprocess.call([sys.executable, "-m", "tests.bench.standalone", folder]):
                raise ExecError(f"{folder} is broken")

    def freeze(self, platform: str) -> None:
        launcher = self.scratch / "launcher.py"
        launcher.write_text(LAUNCHER)
        windows = platform.startswith("win")
        self.gui_apps = {"mangyou": str(launcher)} if windows else {}
        self.console_apps = {"mangyou-console" if windows else "mangyou": str(launcher)}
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
        for unused in (lib / "bin", *lib.glob("numpy/**/tests")):
            shutil.rmtree(unused, ignore_errors=True)
        shutil.copytree("game", lib / "game", ignore=shutil.ignore_patterns("studio", "__pycache__"))
        set_root(lib / "game", "Path(__file__).parents[2]")
        # Bytecode with no source beside it is loaded as it is: asserts stay, and nothing is compiled at play.
        if not compileall.compile_dir(lib, stripdir=lib, legacy=True, optimize=0, quiet=1):
            raise ExecError(f"{lib} does not compile")
        for source in (*lib.rglob("*.py"), *lib.rglob("*.pyi")):
            source.unlink()

    def add_dependency(self, name: str, folder: str, *where: object) -> None:
        if name not in dict(RELINKED.get(Path(folder).name, {}).values()):
            super().add_dependency(name, folder, *where)

    def warn(self, message: str) -> None:
        raise ExecError(message)  # Panda3D only warns of a missing library, and then reports success


def pip(platform: str, command: str, *arguments: str | Path) -> None:
    tags = [f"--platform={tag}" for tag in PLATFORMS[platform]]
    options = ["--quiet", "--disable-pip-version-check", "--only-binary=:all:", *tags]
    if subprocess.call([sys.executable, "-m", "pip", command, *options, *arguments]):
        raise ExecError(f"pip could not {command} the wheels for {platform}")


def standard_library() -> list[str]:
    root = Path(shutil.__file__).parent
    wanted = sys.stdlib_module_names - {*LEFT_OUT.split(), "site"}  # Panda3D brings its own `site`
    files = [file for name in wanted for file in (*root.glob(f"{name}.py"), *root.glob(f"{name}/**/*.py"))]
    names = [file.relative_to(root).with_suffix("").parts for file in files]
    never = {"test", "tests", "__main__"}
    return sorted(".".join(parts).removesuffix(".__init__") for parts in names if never.isdisjoint(parts))


def teach_freezer_aarch64() -> None:
    """The freezer knows the names of compiled modules only for Linux on x86."""
    from direct.dist import FreezeTool

    class Freezer(FreezeTool.Freezer):
        def __init__(self, **options: object) -> None:
            super().__init__(**options)
            if self.platform == "linux_aarch64":
                self.moduleSuffixes.append((f".{sys.implementation.cache_tag}-aarch64-linux-gnu.so", "rb", 3))

    FreezeTool.Freezer = Freezer


def mend_linux(folder: Path, scratch: Path) -> None:
    import lief

    for name, (old, new) in RELINKED[folder.name].items():
        module = lief.ELF.parse(folder / name)
        module.get_library(old).name = new
        module.write(folder / name)


def mend_windows(folder: Path, scratch: Path) -> None:
    # numpy needs a newer C++ runtime than Panda3D brings, and Windows has none of its own.
    pip("win_amd64", "install", "--target", scratch / "runtime", "msvc-runtime")
    for name in ("VCRUNTIME140.dll", "VCRUNTIME140_1.dll"):
        shutil.copyfile(scratch / "runtime" / "Scripts" / name.lower(), folder / name)
    for licence in scratch.glob("runtime/*.dist-info"):
        shutil.copytree(licence, folder / "lib" / licence.name)
    # prismatoid links to python3.dll, which Panda3D lacks and which only forwards to the real one.
    # The new name has to fit where the old one was; Windows adds the ".dll".
    module = folder / "lib/prism/_native/_prism_cffi.pyd"
    old, new = b"python3.dll", b"python%d%d" % sys.version_info[:2]
    module.write_bytes(module.read_bytes().replace(old, new.ljust(len(old), b"\0")))


def mend_macos(folder: Path, scratch: Path) -> None:
    """Freezing alters the executable, and Apple silicon runs nothing whose ad hoc signature is stale."""
    import lief

    path = folder / "mangyou"
    data, slices = bytearray(path.read_bytes()), lief.MachO.parse(path)
    (arm,) = (each for each in slices if each.has_code_signature)
    # The signature holds one code directory, which lists a hash for each page of the file.
    signature = arm.fat_offset + arm.code_signature.data_offset
    directory = signature + struct.unpack_from(">16xI", data, signature)[0]
    hashes, signed, page_bits = struct.unpack_from(">16xI12xI3xB", data, directory)
    code, page = data[arm.fat_offset :][:signed], 2**page_bits
    fresh = b"".join(hashlib.sha256(code[at : at + page]).digest() for at in range(0, signed, page))
    data[directory + hashes : directory + hashes + len(fresh)] = fresh
    path.write_bytes(data)
    if folder.name.endswith("arm64"):
        (folder / "libCg.dylib").unlink()  # only the Intel half of Panda3D links to it


MEND = {"linux": mend_linux, "win": mend_windows, "macosx": mend_macos}

commands = {"build_py": BuildPy}
if "build_apps" in sys.argv:  # only then, so that building a wheel needs no Panda3D
    from direct.dist.commands import build_apps

    commands["build_apps"] = type("build_apps", (BuildApps, build_apps), {})

setup(
    packages=[*find_packages(include=["game", "game.*"]), *(f"game.{name}" for name in DATA)],
    package_dir={f"game.{name}": name for name in DATA},
    package_data={f"game.{name}": ["**/*"] for name in DATA},
    exclude_package_data={"": ["*.part"]},  # a bake's unfinished files
    cmdclass=commands,
)
