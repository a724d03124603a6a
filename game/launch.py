"""Builds a session and its director from the options, the same for every front end."""

import datetime
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

import tomli
from msgspec import Struct

from game import catalog
from game.core.cues import Emit
from game.core.director import Director
from game.core.files import BadInput
from game.core.phrasebook import Phrasebook
from game.core.session import Session
from game.core.settings import Settings
from game.core.store import Store
from game.lobby import script as lobby
from game.lobby import settings as settings_menu


class Options(Struct, kw_only=True):
    home: Path
    seed: int
    date: datetime.date | None = None
    changes: Sequence[str] = ()  # KEY=VALUE


def open_session(options: Options) -> Session:
    store = Store(options.home)
    settings = Settings(store, catalog.SETTINGS)
    book = Phrasebook(settings, partial(catalog.lines_of, options.home))
    numbers = {}
    for key, value in map(_parse, options.changes):
        if key in settings.known:
            settings.override(key, value)
        else:
            numbers[key] = value
    session = Session(
        store, settings, book, options.seed, lambda: options.date or datetime.date.today(), numbers
    )
    for key in numbers:
        game = catalog.GAMES.get(key.partition(".")[0])
        if not game or game.folder == catalog.STORIES or key == game.id:
            raise BadInput(f"unknown key `{key}`")
        session.tuning(game.id, game.module("tuning").Tuning)
    return session


def director(session: Session, emit: Emit, on_bug: Callable[[Exception], None] | None = None) -> Director:
    return Director(session, emit, settings_menu.play, on_bug or partial(log_error, session.store.home))


def start(director: Director, first: str | None, untimed: bool = False) -> None:
    games = [game.id for game in catalog.GAMES.values() if not (untimed and game.timed)]
    director.start(partial(lobby.play, games, first))


def log_error(home: Path, error: Exception) -> None:
    traceback.print_exception(error)
    with suppress(OSError):
        home.mkdir(parents=True, exist_ok=True)
        with (home / "errors.log").open("a", encoding="utf-8") as log:
            print(datetime.datetime.now(), *traceback.format_exception(error), sep="\n", file=log)


def _parse(change: str) -> tuple[str, object]:
    key, equals, text = (part.strip() for part in change.partition("="))
    if not equals:
        raise BadInput(f"`{change}` is not KEY=VALUE")
    try:
        return key, tomli.loads(f"value = {text}")["value"]
    except tomli.TOMLDecodeError:
        return key, text  # a shell eats the quotes round a string, and the key's type still checks it
