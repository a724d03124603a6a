"""All that is handed to a run from outside: the player's files, the seed, the date and changed numbers."""

import math
import sys
from collections import deque
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import TypeVar

from game import assets
from game.core.base.faults import BadInput, Message, nearest, unknown
from game.core.base.files import convert, read_table
from game.core.content.library import Library
from game.core.content.lines import LANGS, Lang, plain
from game.core.content.phrases import Phrase, Raw, Speech
from game.core.player.settings import Settings
from game.core.player.store import Store
from game.core.script.machine import Machine
from game.core.script.phrasebook import Phrasebook

T = TypeVar("T")

NUMBER = Message("key", "数值")


@dataclass
class Session:
    store: Store
    settings: Settings
    library: Library
    book: Phrasebook
    seed: int
    today: Callable[[], date]
    numbers: Mapping[str, object] = field(default_factory=dict)  # such as {"runner.speed": 20}
    timed: Collection[str] = ()  # the games played against the clock
    machine: Machine = field(default_factory=Machine)
    history: deque[Speech] = field(default_factory=lambda: deque(maxlen=100))
    overrun: int | None = None  # the handle of a line that the system's voice may still be saying
    skip_gap: float = math.inf  # seconds between the last two taps that skipped something
    scanned: str = ""  # the last choice made with one switch

    @property
    def languages(self) -> Sequence[Lang]:
        """The player's; both, until they have chosen."""
        return [self.settings["lang"]] if self.settings.chosen("lang") else LANGS

    def take_notices(self) -> list[Speech]:
        """What the player has yet to be told. A fault is printed too."""
        speech: list[Speech] = []
        while self.store.notices:
            notice = self.store.notices.popleft()
            if not isinstance(notice, BadInput):
                speech.append(notice)
                continue
            for lang in self.languages:
                text = notice.message.text(lang)
                print(f"mangyou: {plain(text)}", file=sys.stderr)
                speech += [Phrase("common.fault.file", lang=lang), Raw(text)]
        return speech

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
