"""A campaign's level files, and how far the player has come in them."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from game import assets
from game.core.base.faults import BadInput
from game.core.base.files import read_toml
from game.core.player.profile import Profile

L = TypeVar("L")

MOST_STARS = 3


@dataclass
class Levels:
    """Progress lies in the profile's counters, as it only grows."""

    game: str
    mode: str
    unlocks: tuple[str, ...] = ()  # the modes that finishing opens

    @property
    def folder(self) -> Path:
        return assets.CONFIG / "campaigns" / self.mode

    @cached_property
    def numbers(self) -> range:
        return range(1, 1 + len([*self.folder.glob("[0-9][0-9].toml")]))

    def read(self, number: int, kind: type[L]) -> L:
        try:
            return read_toml(self.folder / f"{number:02}.toml", kind)
        except BadInput as fault:
            raise BadInput(f"{self.mode}/{fault.args[0]}", *fault.args[1:]) from None

    def counter(self, number: int, name: str) -> str:
        return f"{self.game}.{self.mode}.{number}.{name}"

    def stars(self, profile: Profile, number: int) -> int:
        return min(MOST_STARS, profile.total(self.counter(number, "stars")))

    def all_stars(self, profile: Profile) -> int:
        return sum(self.stars(profile, number) for number in self.numbers)

    @property
    def most_stars(self) -> int:
        return MOST_STARS * len(self.numbers)

    def next(self, profile: Profile) -> int | None:
        """The first that is not won yet."""
        return next((number for number in self.numbers if not self.stars(profile, number)), None)

    def is_open(self, profile: Profile, mode: str, number: int = 0) -> bool:
        if mode in self.unlocks:
            return self.next(profile) is None
        return number <= 1 or self.stars(profile, number - 1) > 0
