"""A recorded run: one `header` line with all that it started from, then `drive` commands."""

import datetime
import hashlib
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
from msgspec import Struct

from game import assets
from game.catalog import GAMES
from game.core.audio.cues import Emit
from game.core.base import clock
from game.core.base.faults import BadInput, Message, translated
from game.core.base.files import read_text
from game.core.script.session import Session
from game.core.shell.director import Director
from game.launch import MakeDirector, Options, director
from game.storybook import shelf

FORMAT = 1
SIZE_LIMIT = 20_000_000
HEADER = "header "
PLAYER_FILES = ("*.toml", "saves/*.json", "saves/*.json.bak", "stories/*")
SAFE_NAME = re.compile(
    r"((saves|stories)/)?[^/\\:.\x00][^/\\:\x00]{0,200}\.(toml|json|bak|txt)", re.IGNORECASE
)
# All that decides how a run goes, besides the code. The manifest holds the length of every line.
CONTENT = {
    Message("game numbers", "游戏数值"): assets.CONFIG / "games",
    Message("lines", "台词"): assets.CONFIG / "lines",
    Message("stories", "故事"): assets.CONFIG / "stories",
    Message("voices and sounds", "语音和音效"): assets.SOUNDS / "manifest",
}


class Header(Struct, kw_only=True):
    format: int
    content: dict[str, str] = {}
    game: str | None = None
    seed: int = 0
    date: datetime.date | None = None
    changes: list[str] = []
    files: dict[str, str] = {}  # the player's settings, keys, saves and stories
    undecodable: dict[str, bytes] = {}  # those of them that are not UTF-8, which must fail again

    def unpack(self, home: Path) -> Options:
        """Lay the player's files out in an empty folder, so that a replay touches no real save."""
        encoded = {name: text.encode() for name, text in self.files.items()}
        for name, data in (encoded | self.undecodable).items():
            shown = name[:80]
            if not SAFE_NAME.fullmatch(name):
                raise BadInput(
                    Message("the recording names a file it may not", "录像里有不允许的文件名"), f"`{shown}`"
                )
            try:
                (home / name).parent.mkdir(exist_ok=True)
                (home / name).write_bytes(data)
            except OSError as error:
                where = Message(f"the recording's `{shown}`", f"录像里的 {shown}")
                raise BadInput(where, translated(error.strerror)) from None
        if self.game and self.game not in (*GAMES, *shelf.own_stories(home)):
            raise BadInput(
                Message("the recording names an unknown game", "录像里的游戏不存在"), f"`{self.game[:80]}`"
            )
        return Options(home=home, seed=self.seed, date=self.date, changes=self.changes)


def content() -> dict[str, str]:
    def digest(folder: Path) -> str:
        files = sorted([*folder.glob("[!.]*.toml"), *folder.glob("[!.]*.json")])
        text = "".join(file.read_text("utf-8-sig", "replace") for file in files)  # whatever its line ends
        return hashlib.sha256(text.encode()).hexdigest()[:12]

    return {name.en: digest(folder) for name, folder in CONTENT.items()}


def header_of(options: Options, game: str | None) -> Header:
    paths = [path for pattern in PLAYER_FILES for path in options.home.glob(pattern) if path.is_file()]
    files, undecodable = {}, {}
    for path in paths:
        if SAFE_NAME.fullmatch(name := path.relative_to(options.home).as_posix()):
            try:
                files[name] = path.read_text("utf-8")
            except UnicodeDecodeError:
                undecodable[name] = path.read_bytes()
    return Header(
        format=FORMAT,
        content=content(),
        game=game,
        seed=options.seed,
        date=options.date,
        changes=list(options.changes),
        files=files,
        undecodable=undecodable,
    )


def read_header(text: str) -> Header:
    try:
        header = msgspec.json.decode(text.removeprefix(HEADER), type=Header)
    except (msgspec.DecodeError, RecursionError) as error:
        what = Message(
            "not a recording, as its first line is no header", "这不是录像，第一行不是录像的文件头"
        )
        raise BadInput(what, translated(error)) from None
    if header.format != FORMAT:
        raise BadInput(
            Message(
                f"the recording has format {header.format}, and this version reads {FORMAT}",
                f"录像的格式是 {header.format}，这个版本只能读格式 {FORMAT}",
            )
        )
    ours = content()
    if differing := [name for name in CONTENT if header.content.get(name.en) != ours[name.en]]:
        en, zh = zip(*differing, strict=True)
        raise BadInput(
            Message(
                f"the recording was made with other {', '.join(en)}, so it would not play the same",
                f"录像时用的{'、'.join(zh)}和现在不同，无法原样回放",
            )
        )
    return header


def read(path: Path) -> tuple[Header, Iterator[str]]:
    first, *commands = read_text(path, SIZE_LIMIT, "replace").split("\n")
    return read_header(first), iter(commands)


@contextmanager
def recording(path: Path, options: Options, game: str | None) -> Iterator[MakeDirector]:
    """Makes a director whose inputs are written as they come, so that a crash leaves the run up to it."""
    header, written_until = HEADER + msgspec.json.encode(header_of(options, game)).decode(), 0
    try:
        file = path.open("w", encoding="utf-8")
    except OSError as error:
        raise BadInput(f"--record {path}", translated(error.strerror)) from None

    def write(now: int, command: str) -> None:
        nonlocal written_until
        while (gap := min(now - written_until, clock.ticks(3600))) > 0:
            print(f"wait {clock.seconds(gap)}", file=file)
            written_until += gap
        print(command, file=file, flush=True)

    def make_director(session: Session, emit: Emit) -> Director:
        made = director(session, emit)
        made.record = write
        return made

    with file:
        print(header, file=file, flush=True)
        yield make_director
