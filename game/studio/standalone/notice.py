"""Writes a folder's NOTICE.txt and licences/, from its wheels' metadata and from libraries.toml."""

import re
import sysconfig
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from importlib.metadata import Distribution, distributions
from pathlib import Path
from typing import Any

OPENING = """\
Mangyou (盲游) includes the work of others, listed below, each under its own licence.
盲游包含下列第三方作品，各自适用其许可证。

Paths start from this folder. "File" names one that holds the library's machine code or data; one file may
hold several libraries. A library under the LGPL may be replaced with your own build of it.
"""
NATIVE = re.compile(r"\.(so|pyd|dll|dylib)$")
BORROWED = re.compile(r"\.(libs|dylibs)/")  # where a wheel keeps others' libraries, which it can't speak for


@dataclass
class Library:
    """libraries.toml explains the fields."""

    name: str
    licence: str
    source: str
    files: list[str] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)
    debian: str = ""
    credit: str = ""
    needs_text: bool = True


def write_notice(folder: Path) -> None:
    rows = {wheel.name.lower(): _described(wheel) for wheel in distributions(path=[str(folder / "lib")])}
    for key, row in tomllib.loads(Path(__file__).with_name("libraries.toml").read_text("utf-8")).items():
        files = {file for pattern in row.pop("files", ()) for file in folder.glob(pattern)}
        if files:
            row["files"] = sorted(file.relative_to(folder).as_posix() for file in files)
        if files or key in rows:
            rows[key] = rows.get(key, {}) | row
    (folder / "licences").mkdir()
    entries = ("\n".join(_entry(folder, key, Library(**rows[key]))) for key in sorted(rows))
    (folder / "NOTICE.txt").write_text("\n".join([OPENING, *(f"{each}\n" for each in entries)]), "utf-8")


def _described(wheel: Distribution) -> dict[str, Any]:
    about, paths = wheel.metadata, [file for file in wheel.files or () if Path(file.locate()).exists()]
    links = [link.split(", ") for link in about.get_all("Project-URL", [])]
    sources = [url for label, url in links if label.lower().startswith("source")]
    return {
        "name": f"{wheel.name} {wheel.version}",
        "licence": "".join(about.get_all("License-Expression") or about.get_all("License", [])),
        "source": sources[0] if sources else f"https://pypi.org/project/{wheel.name}/{wheel.version}/",
        "files": [
            f"lib/{path}" for path in map(str, paths) if NATIVE.search(path) and not BORROWED.search(path)
        ],
        "texts": [
            f"lib/{path}" for path in paths if re.search(r"\.dist-info/licen", str(path), re.IGNORECASE)
        ],
    }


def _entry(folder: Path, key: str, library: Library) -> Iterator[str]:
    yield library.name
    yield f"  Licence: {library.licence}"
    yield f"  Source: {library.source}"
    if library.credit:
        yield f"  Credit: {library.credit}"
    if text := "\n\n".join(_texts(folder, library)):
        (folder / "licences" / f"{key}.txt").write_text(text, "utf-8")
        yield f"  Text: licences/{key}.txt"
    elif library.needs_text:
        yield f"  Text, added by the distributor: licences/{key}.txt"
    yield from (f"  File: {file}" for file in library.files)


def _texts(folder: Path, library: Library) -> Iterator[str]:
    """Whichever of them this machine and the wheels have."""
    files = [file for pattern in library.texts for file in sorted(folder.glob(pattern))]
    if library.name == "Python":  # Panda3D's wheels bring Python without its licence
        files.append(Path(sysconfig.get_path("stdlib"), "LICENSE.txt"))
    if library.debian and (summary := Path("/usr/share/doc", library.debian, "copyright")).exists():
        # Debian gives the long licences once, and refers to them.
        shared = re.findall(r"/usr/share/common-licenses/[\w.-]*\w", summary.read_text("utf-8"))
        files += [summary, *map(Path, sorted(set(shared)))]
    return (
        f"======== {file.name}\n\n{file.read_text('utf-8', 'replace')}" for file in files if file.is_file()
    )
