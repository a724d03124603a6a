"""What Forest Match keeps between visits: games in progress, the best totals, and the check-in."""

from datetime import date

from msgspec import Struct, field

from game.core.base.tuning import Count, Tally
from game.core.player.records import Records, Score
from game.games.match3.quest.rules import Game
from game.games.match3.rules import Level, Number
from game.games.match3.tuning import CheckIn

DAYS_KEPT = 30


class Progress(Struct):
    number: Number = 1  # of the level being played, or the one to be dealt next
    banked: Tally = 0  # points from the levels before it
    level: Level | None = None


class Inventory(Struct):
    """The check-in, and the items that it gives."""

    shuffles: Tally = 0
    boosts: Tally = 0
    check_ins: list[tuple[date, Tally]] = []  # each with its streak, in the order that they were made

    @property
    def streak(self) -> int:
        return self.check_ins[-1][1] if self.check_ins else 0

    def check_in(self, today: date, gifts: CheckIn) -> bool:
        """False if today has had its gifts."""
        if any(day == today for day, _ in self.check_ins):
            return False
        before, streak = self._streak_to(today)
        self.check_ins = [*self.check_ins[1 - DAYS_KEPT :], (today, streak)]
        self.shuffles += gifts.shuffles
        self.boosts += any(before < length <= streak for length in gifts.streaks)
        return True

    def spend_boosts(self, gifts: CheckIn) -> int:
        """All of them. Returns the moves that they add."""
        moves, self.boosts = self.boosts * gifts.extra_moves, 0
        return moves

    def _streak_to(self, today: date) -> tuple[int, int]:
        """As it was, and as it is now. Each check-in made under a wrong date stands in for a missing day."""
        streaks = [
            (streak, streak + (today - day).days)
            for strays, (day, streak) in enumerate(reversed(self.check_ins))
            if 0 < (today - day).days <= strays + 1
            and not any(day < other < today for other, _ in self.check_ins)
        ]
        return max(streaks, default=(0, 1))


class Save(Records[Score]):
    games: dict[str, Progress] = {}  # in progress, by mode
    practice: dict[str, Progress] = {}  # where games with changed numbers start from
    inventory: Inventory = field(default_factory=Inventory)
    quests: dict[str, Game] = {}  # in progress, by level
    left: Count = 0  # the one of them that was played last, unless another was finished since
    daily: Game | None = None
