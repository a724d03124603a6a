"""Builds a session and its director from the options, the same for every front end."""

import datetime
import traceback
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import tomli
from msgspec import Struct
from msgspec.structs import replace

from game import catalog
from game.core.audio.cues import Emit
from game.core.base.actions import Device
from game.core.base.faults import BadInput, Message, choose_from, logged, nearest, unknown
from game.core.base.files import read_table
from game.core.content.library import Library
from game.core.content.manifest import OWN
from game.core.player.edited_file import flattened
from game.core.player.profile import Profile
from game.core.player.save_file import Data, Envelope, Reader
from game.core.player.writer import OnRead
from game.core.script.session import NUMBER, Session, Start
from game.core.script.stage import Stage
from game.core.shell.director import Director
from game.lobby import script as lobby
from game.storybook import shelf
from game.storybook.shelf import Shelf

LISTED = 40  # names in one message


class Options(Struct, kw_only=True):
    home: Path
    seed: int
    date: datetime.date | None = None
    changes: Sequence[str] = ()  # KEY=VALUE
    game: str | None = None  # to play without asking
    start: Start = Start()
    device: Device = "keyboard"
    stories: Path | None = None  # the player's, if they are not in `home`
    guest: Path | None = None

    @property
    def shelf(self) -> Shelf:
        return Shelf(self.stories or self.home / "stories", self.guest)

    def playing(self, name: str | None) -> "Options":
        """`name` is as the player typed it."""
        return replace(self, game=catalog.named(self.shelf, name)) if name else self

    def playing_file(self, path: Path) -> "Options":
        """A story from anywhere. It is a guest unless it lies in the stories folder."""
        folder = path.parent if shelf.heads_a_folder(path) else path
        kept = [story_id for story_id, each in self.shelf.own().items() if each.samefile(folder)]
        return replace(self, game=kept[0]) if kept else replace(self, game=shelf.guest_id(path), guest=path)


MakeDirector = Callable[[Session, Emit], Director]


def open_session(options: Options, on_read: OnRead = lambda path: None) -> Session:
    """A wrong option is an error. A wrong entry in one of the player's files is told, and passed over."""
    library = Library(partial(catalog.open_pack, options.shelf, on_read))
    session = Session(
        options.home,
        options.seed,
        lambda: options.date or datetime.date.today(),
        library,
        catalog.SETTINGS,
        _migrate,
        on_read,
    )
    session.stories, session.guest = options.shelf
    settings, session.input.device = session.settings, options.device
    if options.game and options.start != Start():
        _start_at(session, catalog.find(options.game), options.start)
    if (own := options.home / "numbers.toml").exists():
        on_read(own)
        try:
            _change_numbers(session, dict(flattened(read_table(own))), own.name)
        except BadInput as fault:
            session.notices.append(fault)
    changes = dict(map(_parse, options.changes))
    for key in changes.keys() & settings.known:
        settings.override(key, changes.pop(key))
    _change_numbers(session, changes)
    return session


def _start_at(session: Session, game: catalog.Game, start: Start) -> None:
    """A scene, or a level or mode that is still locked, is played as practice."""
    levels = game.levels
    if levels and start.level and not start.mode:
        start = replace(start, mode=levels.mode)
    _check_start(session, game, start)
    session.starts[game.id] = start
    if start.scene or (
        levels and not levels.is_open(session.saves(game.id).profile, start.mode, start.level)
    ):
        session.rehearsed.add(game.id)


def _check_start(session: Session, game: catalog.Game, start: Start) -> None:
    scenes = (
        game.module("script").pack_of(session, game.id).story.scenes if game.folder == catalog.STORIES else {}
    )
    for name, kind, known in (
        (start.mode, Message("mode", "模式"), game.modes),
        (start.scene, Message("scene", "场景"), [*scenes]),
    ):
        if name and name not in known:
            none = Message("; this game has none", f"，这个游戏没有{kind.zh}")
            listed = choose_from(known) if len(known) <= LISTED else nearest(name, known)
            raise BadInput(game.id.removeprefix(OWN), unknown(kind, name).then(listed if known else none))
    last = len(game.levels.numbers) if game.levels and start.mode == game.levels.mode else 0
    if start.level and not last:
        raise BadInput(game.id, Message("--level needs a campaign", "--level 只能用于闯关模式"))
    if not 0 <= start.level <= last:
        raise BadInput(game.id, Message(f"--level is from 1 to {last}", f"--level 应该是 1 到 {last}"))


def _migrate(game: str, profile: Profile, old: Envelope, read: Reader) -> Data:
    from game.migrations import migrate  # here, as only an old save needs it

    return migrate(game, profile, old, read)


def _change_numbers(session: Session, numbers: dict[str, object], *where: str) -> None:
    """All or none, since a game's numbers may be right only together."""
    trial = {**session.numbers, **numbers}
    try:
        for name, key in {key.partition(".")[0]: key for key in numbers}.items():
            game = catalog.GAMES.get(name)
            if not game or game.folder == catalog.STORIES or name in numbers:
                raise BadInput(unknown(NUMBER, key))
            session.tuning(name, game.module("tuning").Tuning, trial)
    except BadInput as fault:
        raise BadInput(*where, *fault.args) from None
    session.numbers = trial


def director(
    session: Session,
    emit: Emit,
    on_bug: Callable[[Exception], None] | None = None,
    kind: Callable[..., Director] = Director,
) -> Director:
    return kind(session, emit, _settings, on_bug or partial(log_error, session.home))


async def _settings(stage: Stage) -> None:
    from game.lobby import settings  # here, as the lobby's first word must not wait for it

    await settings.play(stage)


def start(director: Director, first: str | None) -> None:
    untimed = director.session.input.device == "text"
    games = [game.id for game in catalog.GAMES.values() if not (untimed and game.timed)]
    director.start(partial(lobby.play, games, first))


def log_error(home: Path, error: Exception) -> None:
    traceback.print_exception(error)
    with logged(OSError):
        home.mkdir(parents=True, exist_ok=True)
        with (home / "errors.log").open("a", encoding="utf-8") as log:
            print(datetime.datetime.now(), *traceback.format_exception(error), sep="\n", file=log)


def _parse(change: str) -> tuple[str, object]:
    key, equals, text = (part.strip() for part in change.partition("="))
    if not equals:
        raise BadInput(Message(f"`{change}` is not KEY=VALUE", f"{change} 应该写成 键=值"))
    try:
        return key, tomli.loads(f"value = {text}")["value"]
    except (ValueError, RecursionError):
        return key, text  # a shell eats the quotes round a string, and the key's type still checks it
