"""The games, in lobby order."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from types import ModuleType

from game.core.base.faults import BadInput, Message, choose_from, message, unknown
from game.core.content.library import Pack
from game.core.content.manifest import OWN
from game.core.kit.attempt import DAILY
from game.core.kit.levels import Levels
from game.core.player.settings import COMMON, switch
from game.core.player.writer import OnRead
from game.storybook import shelf
from game.storybook.shelf import Shelf

STORIES = "stories"


@dataclass(frozen=True)
class Game:
    id: str
    folder: str  # under game/games/: script.py has `play`, view.py `View`, tuning.py `Tuning`
    colour: str  # of its medals, and of its card until it has a poster
    switches: Mapping[str, bool] = field(default_factory=dict)  # its own settings, with their defaults
    timed: bool = False  # so not for `mangyou text`
    # The lobby speaks of these before it has imported a game or read a story.
    campaign: str = ""  # the mode
    dailies: Sequence[str] = ()  # modes
    endings: int = 0

    @property
    def modes(self) -> Sequence[str]:
        """Those that `--mode` may name. A story has none."""
        return getattr(self.module("script"), "MODES", ())

    @property
    def levels(self) -> Levels | None:
        """Of its campaign."""
        return getattr(self.module("script"), "LEVELS", None)

    def module(self, name: str) -> ModuleType:
        return import_module(f"game.games.{self.folder}.{name}")


GAMES = {
    game.id: game
    for game in (
        Game(
            "meteors",
            "meteors",
            "#ff8a4c",
            {"callouts": True},
            timed=True,
            campaign="voyage",
            dailies=(DAILY,),
        ),
        Game("runner", "runner", "#5ec8f2", timed=True, campaign="descent", dailies=(DAILY,)),
        Game(
            "match3", "match3", "#8fd460", {"names": True, "focus": False}, campaign="quest", dailies=(DAILY,)
        ),
        Game("arrows", "arrows", "#ffd95a", campaign="puzzles", dailies=(DAILY, "daily_puzzle")),
        Game("linxia", STORIES, "#f2a6b3", endings=7),
        Game("yinian", STORIES, "#d9b45b", endings=6),
        Game("shouye", STORIES, "#6fd0a8", endings=6),
        Game("houzhen", STORIES, "#a9d6e5", endings=5),
        Game("yisheng", STORIES, "#e0b089", endings=7),
        Game("fu", STORIES, "#b79cff", endings=5),
    )
}
SETTINGS = COMMON | {
    f"{game.id}.{name}": switch(default) for game in GAMES.values() for name, default in game.switches.items()
}


def find(game_id: str) -> Game:
    return Game(game_id, STORIES, "#9aa7b8") if game_id.startswith(OWN) else GAMES[game_id]


def named(stories: Shelf, name: str) -> str:
    """A game's id. An own story goes by its file's name, with or without the ending, in any letter case."""
    if name in GAMES:
        return name
    own = stories.own()
    names = {game: game for game in GAMES}
    for spelling in (str.casefold, str):  # the exact spelling wins
        for story_id, path in own.items():
            names |= {spelling(each): story_id for each in (story_id, path.name, shelf.name_of(path))}
    if found := names.get(name) or names.get(name.casefold()):
        return found
    for path, reason in shelf.ignored(stories.folder).items():
        if name.casefold() in (path.name.casefold(), path.name.partition(".")[0].casefold()):
            raise BadInput(path.name, reason)
    known = [*GAMES, *map(shelf.name_of, own.values())]
    raise BadInput(unknown(Message("game", "游戏"), name[:80]).then(choose_from(known)))


def not_listed(stories: Shelf, name: str | None) -> Iterator[Message]:
    """Why a file in the stories folder is not what the lobby lists, or what `name` starts."""
    if not name:
        yield from (message(path.name, reason) for path, reason in shelf.ignored(stories.folder).items())
    elif name in GAMES and (path := stories.own().get(OWN + name)):
        other = OWN + name if path.is_dir() else path.name
        yield Message(
            f"`{name}` is one of the ten games; your story of that name starts as `{other}`",
            f"{name} 是自带的游戏；你的同名故事请用 {other} 启动",
        )


def open_pack(stories: Shelf, on_read: OnRead, group: str) -> Pack:
    """A story carries its own lines; every other group has a file in config/lines/."""
    if not (own := group.startswith(OWN)) and (group not in GAMES or GAMES[group].folder != STORIES):
        return Pack(group)
    from game.storybook.story_pack import StoryPack  # here, as the lobby's first word must not wait for it

    path = stories.path_of(group)
    if own:
        on_read(path)
    return StoryPack(group, path)
