"""What Forest Match keeps between visits: games in progress, records, achievements and the check-in."""

from collections.abc import Callable
from datetime import date

from msgspec import Struct, field

from game.games.match3.rules import Level, Number, Tally
from game.games.match3.tuning import CheckIn

MODES = ("classic", "journey")

# By the level that has just been cleared.
ACHIEVEMENTS: dict[str, Callable[[Level], bool]] = {
    "first": lambda level: True,
    "five": lambda level: level.number >= 5,
    "ten": lambda level: level.number >= 10,
    "twenty": lambda level: level.number >= 20,
    "stones": lambda level: level.stones >= 5,
}


class Progress(Struct):
    number: Number = 1  # of the level being played, or the one to be dealt next
    banked: Tally = 0  # points from the levels before it
    level: Level | None = None
    to_beat: Tally = 0  # the best total when this game began


class Record(Struct):
    level: Tally = 0
    total: Tally = 0
    games: Tally = 0


class Inventory(Struct):
    """The check-in, and the items that it gives."""

    last: date | None = None
    streak: Tally = 0
    shuffles: Tally = 0
    boosts: Tally = 0

    def check_in(self, today: date, gifts: CheckIn) -> bool:
        """False if today, or a later day, has had its gifts."""
        if self.last and today <= self.last:
            return False
        self.streak = self.streak + 1 if self.last and (today - self.last).days == 1 else 1
        self.last = today
        self.shuffles += gifts.shuffles
        self.boosts += self.streak in gifts.streaks
        return True


class Save(Struct):
    taught: bool = False
    mode: str = MODES[0]
    games: dict[str, Progress] = {}  # in progress, by mode
    records: dict[str, Record] = {}  # by mode
    achievements: list[str] = []
    pouch: Inventory = field(default_factory=Inventory)

    def record(self, mode: str) -> Record:
        return self.records.setdefault(mode, Record())

    def award(self, cleared: Level) -> list[str]:
        """Returns the achievements that are new."""
        new = [name for name, test in ACHIEVEMENTS.items() if test(cleared) and name not in self.achievements]
        self.achievements += new
        return new
