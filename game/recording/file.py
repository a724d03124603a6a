"""A recording's lines: a header, then the player's files, commands and what was heard. See docs/drive.md."""

import datetime
import hashlib
import re
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from game import assets
from game.core.base.actions import Device
from game.core.base.faults import BadInput, Message, translated
from game.core.base.files import file_error
from game.core.script.session import Start
from game.launch import Options

T = TypeVar("T")

FORMAT = 2
SIZE_LIMIT = 100_000_000
HEADER, FILE, HEARD = "header ", "file ", "{"  # how the lines that are not commands begin
BY_EAR = "by ear"  # the run has read a story that a recording can't hold, so it can only be heard again
SAFE_NAME = re.compile(r"(settings|keys|numbers)\.toml|(saves|stories)/[^/\\:.\x00][^/\\:\x00]{0,250}")
UPGRADE = Message(
    "it was recorded by version 0.2.0, and does not hold what was heard. In that version run"
    " `mangyou drive < RECORDING > TRANSCRIPT`, and replay the transcript here",
    "这是 0.2.0 版的录像，里面没有当时听到的内容。请先用那个版本运行"
    " mangyou drive < 录像 > 记录，再在这里回放得到的记录",
)


class File(Struct):
    """One of the player's, as the run first read it."""

    name: str
    data: bytes

    def lay(self, home: Path) -> None:
        where = Message(f"the recording's `{self.name[:80]}`", f"录像里的 {self.name[:80]}")
        if not SAFE_NAME.fullmatch(self.name):
            raise BadInput(where, Message("a recording may not name this file", "录像里不允许有这个文件名"))
        try:
            (home / self.name).parent.mkdir(exist_ok=True)
            (home / self.name).write_bytes(self.data)
        except OSError as error:
            raise BadInput(where, file_error(error)) from None


class Stamp(Struct):
    """The part of a header that every format has."""

    format: int
    content: object = None


class Header(Struct, kw_only=True):
    format: int = FORMAT
    content: str
    game: str | None = None
    start: Start = Start()
    device: Device = "keyboard"
    seed: int = 0
    date: datetime.date | None = None
    changes: list[str] = []
    stories: list[str] = []  # the names of the player's own, which the lobby lists
    files: list[File] = []  # read before the first command; later ones have lines of their own

    def unpack(self, home: Path) -> Options:
        """Lay the player's files out in an empty folder, so that a replay touches no real save."""
        for file in (*(File(f"stories/{name}", b"") for name in self.stories), *self.files):
            file.lay(home)
        options = Options(
            home=home,
            seed=self.seed,
            date=self.date,
            changes=self.changes,
            start=self.start,
            device=self.device,
        )
        return options.playing(self.game)


def header_of(options: Options) -> Header:
    return Header(
        content=content(),
        game=options.game,
        start=options.start,
        device=options.device,
        seed=options.seed,
        date=options.date,
        changes=list(options.changes),
        stories=[
            path.name if path.is_file() else f"{path.name}.zip" for path in options.shelf.own().values()
        ],
    )


def content() -> str:
    """A digest of all that decides how a run goes, besides the code. Manifests give the lines' lengths."""
    files = sorted(
        [*assets.CONFIG.rglob("[!.]*.toml"), *(assets.SOUNDS / "manifest").glob("[!.]*.json")],
        key=Path.as_posix,
    )
    text = "".join(file.read_text("utf-8-sig", "replace") for file in files)  # whatever its line ends
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def read_header(line: str) -> Header | None:
    """None if this version would not play the run the same, so that it can only be heard."""
    stamp = decode(line, HEADER, Stamp)
    if stamp.format == 1:
        raise BadInput(UPGRADE)
    return decode(line, HEADER, Header) if (stamp.format, stamp.content) == (FORMAT, content()) else None


def decode(line: str, prefix: str, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(line.removeprefix(prefix), type=kind)
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadInput(Message("the recording is damaged", "录像已损坏"), translated(error)) from None
