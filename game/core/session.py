"""All that is handed to a run from outside: the player's files, the seed, the date and changed numbers."""

import math
from collections import deque
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import TypeVar

from game import assets
from game.core.files import BadInput, convert, nearest, read_table
from game.core.phrasebook import Phrasebook
from game.core.phrases import Speech
from game.core.settings import Settings
from game.core.store import Store

T = TypeVar("T")


@dataclass
class Session:
    store: Store
    settings: Settings
    book: Phrasebook
    seed: int
    today: Callable[[], date]
    numbers: Mapping[str, object] = field(default_factory=dict)  # such as {"runner.speed": 20}
    timed: Collection[str] = ()  # the games played against the clock
    history: deque[Speech] = field(default_factory=lambda: deque(maxlen=100))
    overrun: int | None = None  # the handle of a line that the system's voice may still be saying
    skip_gap: float = math.inf  # seconds between the last two taps that skipped something
    scanned: str = ""  # the last choice made with one switch

    def changed(self, game: str) -> dict[str, object]:
        """The numbers of `game` that differ for this run."""
        return {key: value for key, value in self.numbers.items() if key.startswith(f"{game}.")}

    def tuning(self, game: str, kind: type[T]) -> T:
        """The numbers in config/games/, with this run's changes."""
        table, changed = read_table(assets.CONFIG / "games" / f"{game}.toml"), self.changed(game)
        for key, value in changed.items():
            _, *sections, name = key.split(".")
            section = table
            for part in sections:
                section = section[part] if isinstance(section.get(part), dict) else {}
            if name not in section:
                raise BadInput(f"unknown key `{key}`{nearest(name, section)}")
            section[name] = value
        try:
            return convert(table, kind, f"{game}.toml")
        except BadInput as fault:
            if not changed:
                raise
            cause = str(fault).partition(": ")[2]
            named = [key for key in changed if f"`{key.partition('.')[2]}`" in cause] or changed
            raise BadInput(f"{', '.join(named)}: {cause}") from None
