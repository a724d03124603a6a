"""`setup.py bdist_apps`: for each system, an archive to hand out."""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from setuptools import Command

from game.studio.standalone.debian import Debian
from game.studio.standalone.notice import Supplies, libraries
from game.studio.standalone.wheels import PLATFORMS

RELEASE = "bookworm"  # Debian 12


class Archive(Command):  # type: ignore[misc]
    description = "build the stand-alone folders with their licences and sources, and pack each one"
    user_options = [("platforms=", "p", "comma-separated; all without it")]

    def initialize_options(self) -> None:
        self.platforms = ",".join(PLATFORMS)

    def finalize_options(self) -> None:
        """`build_apps` checks the names."""

    def run(self) -> None:
        build = self.distribution.get_command_obj("build_apps")
        name = self.distribution.get_fullname()
        with TemporaryDirectory() as scratch:
            vars(build).update(platforms=self.platforms.split(","), supplies=gather(Path(scratch)))
            self.run_command("build_apps")
        for platform in self.platforms.split(","):
            print("Wrote", pack(Path("build", platform), f"{name}-{platform}", Path("dist")))


def gather(scratch: Path) -> Supplies:
    """The licence texts and sources that Debian has, and those that a person has supplied."""
    supplies, rows = Supplies(debian=scratch / "debian", files=scratch / "files"), libraries()
    packages = {row["debian"] for row in rows.values() if "debian" in row}
    Debian(scratch, RELEASE).unpack(supplies.debian, "base-files", *packages)  # with the long licences
    if Supplies.files.exists():
        shutil.copytree(Supplies.files, supplies.files)
    for key, row in rows.items():
        into = supplies.files / "sources" / key
        if "debian_source" in row and not into.exists():
            try:
                Debian(scratch / "sources", RELEASE, sources=True).source(into, row["debian_source"])
            except subprocess.CalledProcessError:  # apt has said why, and the inspection lists it
                print(f"The mirror did not give the source of {row['name']}.")
    return supplies


def pack(folder: Path, name: str, into: Path) -> Path:
    """Windows opens a zip by itself. A tar keeps the executable bit."""
    with TemporaryDirectory(dir=folder.parent) as scratch:
        shutil.copytree(
            folder, Path(scratch, name), copy_function=lambda old, new: Path(new).hardlink_to(old)
        )
        kind = "zip" if folder.name.startswith("win") else "gztar"
        return Path(shutil.make_archive(str(into.resolve() / name), kind, scratch, name))
