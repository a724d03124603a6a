"""The games, in lobby order."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from importlib import import_module
from pathlib import Path
from types import ModuleType

from game.core.content.library import Pack
from game.core.content.lines import Line
from game.core.player.settings import COMMON, switch
from game.storybook import shelf

STORIES = "stories"


@dataclass(frozen=True)
class Game:
    id: str
    folder: str  # under game/games/: script.py has `play`, view.py `View`, tuning.py `Tuning`
    colour: str  # of its card in the lobby
    switches: Mapping[str, bool] = field(default_factory=dict)  # its own settings, with their defaults
    timed: bool = False  # so not for `mangyou text`

    @property
    def modes(self) -> Sequence[str]:
        """Those that `--mode` may name. A story has none."""
        return getattr(self.module("script"), "MODES", ())

    def module(self, name: str) -> ModuleType:
        return import_module(f"game.games.{self.folder}.{name}")


GAMES = {
    game.id: game
    for game in (
        Game("meteors", "meteors", "#ff8a4c", {"callouts": True}, timed=True),
        Game("linxia", STORIES, "#f2a6b3"),
        Game("yinian", STORIES, "#d9b45b"),
        Game("shouye", STORIES, "#6fd0a8"),
        Game("houzhen", STORIES, "#a9d6e5"),
        Game("yisheng", STORIES, "#e0b089"),
        Game("fu", STORIES, "#b79cff"),
        Game("runner", "runner", "#5ec8f2", timed=True),
        Game("match3", "match3", "#8fd460", {"names": True}),
        Game("arrows", "arrows", "#ffd95a"),
    )
}
SETTINGS = COMMON | {
    f"{game.id}.{name}": switch(default) for game in GAMES.values() for name, default in game.switches.items()
}


def find(game_id: str) -> Game:
    return Game(game_id, STORIES, "#9aa7b8") if game_id.startswith(shelf.OWN) else GAMES[game_id]


def open_pack(home: Path, group: str) -> Pack:
    """A story carries its own lines; every other group has a file in config/lines/."""
    if group.startswith(shelf.OWN):
        return Pack(group, home / "stories", partial(_story_lines, home))
    if group in GAMES and GAMES[group].folder == STORIES:
        return Pack(group, read=partial(_story_lines, home))
    return Pack(group)


def _story_lines(home: Path, story_id: str) -> Mapping[str, Line]:
    story = shelf.story(home, story_id)
    return story.lines | story.names
