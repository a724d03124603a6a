"""Writes a folder's read-me, and its NOTICE.txt from the wheels' metadata and libraries.toml."""

import re
import shutil
import sysconfig
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from importlib.metadata import Distribution, distributions
from pathlib import Path
from typing import Any

from game import assets

OPENING = """\
Mangyou (盲游) is under the MIT licence, in LICENSE.txt. It includes the work of others, listed below, each
under its own licence.
盲游采用 MIT 许可证，见 LICENSE.txt。它包含下列第三方作品，各自适用其许可证。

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
    debian_source: str = ""
    credit: str = ""
    needs_text: bool = True


@dataclass
class Supplies:
    """Where the texts and sources lie that no wheel has."""

    debian: Path = Path("/")  # the root of Debian's packages
    files: Path = Path("supplied")  # licences/NAME.txt and sources/NAME/


def libraries() -> dict[str, dict[str, Any]]:
    return _table("libraries.toml")


def _table(name: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(name).read_text("utf-8"))


def write_readme(folder: Path, version: str) -> None:
    table = _table("readme.toml")
    own = table[folder.name.split("_")[0]]
    texts = (
        table[lang].format(version=version, **{key: each[lang] for key, each in own.items()})
        for lang in ("zh", "en")
    )
    # With the mark and these line ends, every Notepad reads it rightly.
    text = "\n\n".join(["English follows the Chinese.", *texts])
    (folder / "README.txt").write_text(text, "utf-8-sig", newline="\r\n")
    shutil.copyfile(assets.ROOT / "LICENSE", folder / "LICENSE.txt")


def write_notice(folder: Path, supplies: Supplies) -> None:
    rows = {wheel.name.lower(): _described(wheel) for wheel in distributions(path=[str(folder / "lib")])}
    for key, row in libraries().items():
        files = {file for pattern in row.pop("files", ()) for file in folder.glob(pattern)}
        if files:
            row["files"] = sorted(file.relative_to(folder).as_posix() for file in files)
        if files or key in rows:
            rows[key] = rows.get(key, {}) | row
    (folder / "licences").mkdir()
    entries = ("\n".join(_entry(folder, key, Library(**rows[key]), supplies)) for key in sorted(rows))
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


def _entry(folder: Path, key: str, library: Library, supplies: Supplies) -> Iterator[str]:
    yield library.name
    yield f"  Licence: {library.licence}"
    yield f"  Source: {library.source}"
    if library.credit:
        yield f"  Credit: {library.credit}"
    if text := "\n\n".join(_texts(folder, key, library, supplies)):
        (folder / "licences" / f"{key}.txt").write_text(text, "utf-8")
        yield f"  Text: licences/{key}.txt"
    elif library.needs_text:
        yield f"  Text, added by the distributor: licences/{key}.txt"
    if library.licence.startswith("LGPL"):
        if any((source := supplies.files / "sources" / key).glob("*")):
            shutil.copytree(source, folder / "sources" / key)
            yield f"  Copy of the source: sources/{key}"
        else:
            yield f"  Copy of the source, added by the distributor: sources/{key}"
    yield from (f"  File: {file}" for file in library.files)


def _texts(folder: Path, key: str, library: Library, supplies: Supplies) -> Iterator[str]:
    """Whichever of them this machine and the wheels have."""
    files = [file for pattern in library.texts for file in sorted(folder.glob(pattern))]
    files.append(supplies.files / "licences" / f"{key}.txt")
    if library.name == "Python":  # Panda3D's wheels bring Python without its licence
        files.append(Path(sysconfig.get_path("stdlib"), "LICENSE.txt"))
    if library.debian and (summary := supplies.debian / f"usr/share/doc/{library.debian}/copyright").exists():
        # Debian gives the long licences once, and refers to them.
        shared = re.findall(r"usr/share/common-licenses/[\w.-]*\w", summary.read_text("utf-8"))
        files += [summary, *map(supplies.debian.joinpath, sorted(set(shared)))]
    return (
        f"======== {file.name}\n\n{file.read_text('utf-8', 'replace')}" for file in files if file.is_file()
    )
