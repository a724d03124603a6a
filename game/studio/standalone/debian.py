"""Fetches Debian's packages from the mirror that this machine uses, and installs nothing."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"


def mirror() -> str:
    """The first in apt's settings that is not for security updates."""
    command = ["apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)"]
    return next(uri for uri in subprocess.check_output(command, text=True).split() if "security" not in uri)


class Debian:
    """One release, for one processor. Its lists are kept in `state`, apart from the machine's own."""

    def __init__(self, state: Path, release: str, processor: str = "amd64", sources: bool = False) -> None:
        state = state.resolve() / f"{release}-{processor}"
        (state / "lists" / "partial").mkdir(parents=True, exist_ok=True)
        kind, listing = "deb-src" if sources else "deb", state / "mirror.list"
        listing.write_text(f"{kind} [signed-by={KEYRING}] {mirror()} {release} main non-free\n")
        self._settings = {
            "APT::Architecture": processor,
            "APT::Architectures": processor,
            "APT::Sandbox::User": "root",  # that is, whoever runs this: `_apt` may not write here
            "APT::Update::Error-Mode": "any",
            "Acquire::Languages": "none",
            "Acquire::Retries": 3,
            "Dir::Cache": state,
            "Dir::Etc::sourcelist": listing,
            "Dir::Etc::sourceparts": "/dev/null",
            "Dir::State::lists": state / "lists",
            "Dir::State::status": "/dev/null",
        }
        self._apt(state, "update")

    def unpack(self, into: Path, *packages: str) -> None:
        """Without what they depend on."""
        into.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory() as folder:
            self._apt(Path(folder), "download", *packages)
            for package in Path(folder).iterdir():
                subprocess.run(["dpkg-deb", "--extract", package, into], check=True)

    def source(self, into: Path, package: str) -> None:
        """A source package's archive as its authors made it, without Debian's changes."""
        into.mkdir(parents=True, exist_ok=True)
        self._apt(into, "source", "--download-only", "--tar-only", package)
        for changes in into.glob("*.debian.tar.*"):
            changes.unlink()

    def _apt(self, folder: Path, *arguments: str) -> None:
        settings = [f"--option={name}={value}" for name, value in self._settings.items()]
        subprocess.run(["apt-get", "-qq", *settings, *arguments], cwd=folder, check=True)
