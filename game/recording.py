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
from game.core import clock
from game.core.cues import Emit
from game.core.director import Director
from game.core.files import BadInput
from game.core.session import Session
from game.games.stories import shelf
from game.launch import MakeDirector, Options, director

FORMAT = 1
SIZE_LIMIT = 20_000_000
HEADER = "header "
PLAYER_FILES = ("*.toml", "saves/*.json", "stories/*")
SAFE_NAME = re.compile(r"((saves|stories)/)?[^/\\:.\x00][^/\\:\x00]{0,200}\.(toml|json|txt)", re.IGNORECASE)
# All that decides how a run goes, besides the code. The manifest holds the length of every line.
CONTENT = {
    "game numbers": assets.CONFIG / "games",
    "lines": assets.CONFIG / "lines",
    "stories": assets.CONFIG / "stories",
    "voices and sounds": assets.SOUNDS / "manifest",
}


class Header(Struct, kw_only=True):
    format: int
    content: dict[str, str] = {}
    game: str | None = None
    seed: int = 0
    date: datetime.date | None = None
    changes: list[str] = []
    files: dict[str, str] = {}  # the player's settings, keys, saves and stories

    def unpack(self, home: Path) -> Options:
        """Lay the player's files out in an empty folder, so that a replay touches no real save."""
        for name, text in self.files.items():
            if not SAFE_NAME.fullmatch(name):
                raise BadInput(f"the recording names a file it may not: `{name[:80]}`")
            try:
                (home / name).parent.mkdir(exist_ok=True)
                (home / name).write_text(text, "utf-8")
            except OSError as error:
                raise BadInput(f"the recording's `{name[:80]}`: {error.strerror}") from None
        if self.game and self.game not in (*GAMES, *shelf.own_stories(home)):
            raise BadInput(f"the recording names an unknown game: `{self.game[:80]}`")
        return Options(home=home, seed=self.seed, date=self.date, changes=self.changes)


def content() -> dict[str, str]:
    def digest(folder: Path) -> str:
        files = sorted([*folder.glob("[!.]*.toml"), *folder.glob("[!.]*.json")])
        text = "".join(file.read_text("utf-8-sig", "replace") for file in files)  # whatever its line ends
        return hashlib.sha256(text.encode()).hexdigest()[:12]

    return {name: digest(folder) for name, folder in CONTENT.items()}


def header_of(options: Options, game: str | None) -> Header:
    paths = [path for pattern in PLAYER_FILES for path in options.home.glob(pattern) if path.is_file()]
    names = {path.relative_to(options.home).as_posix(): path for path in paths}
    files = {
        name: path.read_text("utf-8", "replace") for name, path in names.items() if SAFE_NAME.fullmatch(name)
    }
    return Header(
        format=FORMAT,
        content=content(),
        game=game,
        seed=options.seed,
        date=options.date,
        changes=list(options.changes),
        files=files,
    )


def read_header(text: str) -> Header:
    try:
        header = msgspec.json.decode(text.removeprefix(HEADER), type=Header)
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadInput(f"not a recording, as its first line is no header: {error}") from None
    if header.format != FORMAT:
        raise BadInput(f"the recording has format {header.format}, and this version reads {FORMAT}")
    if differing := [name for name, digest in content().items() if header.content.get(name) != digest]:
        raise BadInput(
            f"the recording was made with other {', '.join(differing)}, so it would not play the same"
        )
    return header


def read(path: Path) -> tuple[Header, Iterator[str]]:
    try:
        if path.stat().st_size > SIZE_LIMIT:
            raise BadInput(f"{path.name}: larger than the limit of {SIZE_LIMIT // 1_000_000} MB")
        first, *commands = path.read_text("utf-8-sig", "replace").split("\n")
    except OSError as error:
        raise BadInput(f"{path.name}: {error.strerror}") from None
    return read_header(first), iter(commands)


@contextmanager
def recording(path: Path, options: Options, game: str | None) -> Iterator[MakeDirector]:
    """Makes a director whose inputs are written as they come, so that a crash leaves the run up to it."""
    header, written_until = HEADER + msgspec.json.encode(header_of(options, game)).decode(), 0
    try:
        file = path.open("w", encoding="utf-8")
    except OSError as error:
        raise BadInput(f"--record {path}: {error.strerror}") from None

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
