"""All that is handed to a run from outside: the player's files, the seed, the date and changed numbers."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from pathlib import Path
from random import Random
from typing import TypeVar

from msgspec import Struct

from game import assets
from game.core.base.faults import BadInput, Message, nearest, unknown
from game.core.base.files import convert, read_table
from game.core.content.library import Library
from game.core.content.lines import LANGS, Lang
from game.core.content.phrases import Speech
from game.core.player.bindings import Bindings
from game.core.player.notices import Notices
from game.core.player.saves import Migrations, Saves
from game.core.player.settings import Setting, Settings
from game.core.player.writer import OnRead, Writer
from game.core.script.controls import Controls
from game.core.script.machine import Machine
from game.core.script.phrasebook import Phrasebook

T = TypeVar("T")

NUMBER = Message("key", "数值")


class Start(Struct, frozen=True, omit_defaults=True):
    """Where the command line or the lobby asks a game to begin."""

    mode: str = ""
    level: int = 0
    scene: str = ""
    at_once: bool = False  # with no opening prompt
    in_passing: bool = False  # so the next visit begins in the mode that it would have


class Session:
    def __init__(
        self,
        home: Path,
        seed: int,
        today: Callable[[], date],
        library: Library,
        settings: Mapping[str, Setting],
        migrate: Migrations,
        on_read: OnRead,
    ) -> None:
        self.home, self.seed, self.today, self.library = home, seed, today, library
        self.stories = home / "stories"
        self.guest: Path | None = None  # a story from elsewhere
        self.guest_offered = False  # for keeping
        self.notices = Notices()
        self.writer = Writer(home, self.notices, on_read)
        self.settings = Settings(self.writer, settings)
        self.input = Controls(Bindings(self.writer), library)
        self.book = Phrasebook(self.settings, self.input, library)
        self.machine = Machine()
        self.numbers: Mapping[str, object] = {}  # such as {"runner.speed": 20}
        self.starts: dict[str, Start] = {}  # by game, until it is visited
        self.back_to_today = False  # where leaving the game leads, and not to the lobby's own list
        self.rehearsed: set[str] = set()  # the games that were started out of turn
        self.history: deque[Speech] = deque(maxlen=100)
        self.earned: list[Speech] = []  # achievements that are yet to be announced
        self._saves = Saves(self.writer, migrate)
        self._practice = Saves(Writer(home, self.notices, on_read, read_only=True), migrate)
        self._dice: dict[str, Random] = {}

    @property
    def languages(self) -> Sequence[Lang]:
        """The player's; both, until they have chosen."""
        return [self.settings["lang"]] if self.settings.chosen("lang") else LANGS

    def saves(self, game: str) -> Saves:
        """With changed numbers, or started out of turn, a game is practice and changes no save."""
        return self._practice if game in self.rehearsed or _of(game, self.numbers) else self._saves

    def take_earned(self) -> list[Speech]:
        earned, self.earned = self.earned, []
        return earned

    def dice(self, name: str) -> Random:
        """They roll on from one visit to the next."""
        if name not in self._dice:
            self._dice[name] = Random(f"{self.seed} {name}")
        return self._dice[name]

    def tuning(self, game: str, kind: type[T], numbers: Mapping[str, object] | None = None) -> T:
        """The numbers in config/games/, with this run's changes or with `numbers`."""
        table = read_table(assets.CONFIG / "games" / f"{game}.toml")
        changed = _of(game, self.numbers if numbers is None else numbers)
        for key, value in changed.items():
            _, *sections, name = key.split(".")
            section = table
            for part in sections:
                section = section[part] if isinstance(section.get(part), dict) else {}
            if name not in section:
                raise BadInput(unknown(NUMBER, key).then(nearest(name, section)))
            section[name] = value
        try:
            return convert(table, kind, f"{game}.toml")
        except BadInput as fault:
            if not changed:
                raise
            cause = fault.args[-1]
            named = [key for key in changed if f"`{key.partition('.')[2]}`" in cause.en] or changed
            raise BadInput(", ".join(named), cause) from None


def _of(game: str, numbers: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in numbers.items() if key.startswith(f"{game}.")}
