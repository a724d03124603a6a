"""Carries a game from level to level, and keeps the save true after every step."""

from collections.abc import Callable

from game.core.kit.attempt import Attempt
from game.core.player.records import Score
from game.games.match3 import board as boards
from game.games.match3.rules import Level, Standing
from game.games.match3.save import Progress, Save
from game.games.match3.tuning import Tuning

MODES = ("classic", "journey")

# Achievements, by the level that has just been cleared.
MILESTONES: dict[str, Callable[[Level], bool]] = {
    "first": lambda level: True,
    "five": lambda level: level.number >= 5,
    "ten": lambda level: level.number >= 10,
    "twenty": lambda level: level.number >= 20,
    "stones": lambda level: level.stones >= 5,
}
ACHIEVEMENTS = (*MILESTONES, "chain", "pair", "rival")


class Career:
    """Each mode's highest level and count of games are the profile's `match3.<mode>.level` and `.games`."""

    def __init__(self, save: Save, tuning: Tuning, attempt: Attempt[Score]) -> None:
        self.save, self.tuning, self.attempt, self.stage = save, tuning, attempt, attempt.stage
        self.games = save.practice if self.stage.practice else save.games
        self.game = Progress()

    def give_up(self) -> None:
        self.games.pop(self.attempt.mode, None)

    def begin(self, attempt: Attempt[Score]) -> tuple[Level, int]:
        """The level in progress, or else the next one; and the extra moves just spent on it."""
        self.attempt, extra = attempt, 0
        if attempt.mode not in self.games:
            self.stage.profile.count(f"match3.{attempt.mode}.games")
        self.game = game = self.games.setdefault(attempt.mode, Progress())
        if not (game.level and game.level.moves and boards.playable(game.level.board)):
            game.level = Level.deal(self.tuning, game.number, attempt.random)
            extra = self.save.inventory.spend_boosts(self.tuning.check_in)
            game.level.moves += extra
        self._keep()
        return game.level, extra

    def settle(self, level: Level) -> Standing:
        """After a move: go on to the next level, end the game, or shuffle a stuck board."""
        standing, game, total = level.outcome(self.tuning), self.game, self.game.banked + level.score
        if standing == "won":
            game.number, game.banked, game.level = level.number + 1, total, None
            for name, test in MILESTONES.items():
                if test(level):
                    self.stage.award(f"match3.{name}")
        elif standing == "lost":
            game.level = None
            if self.attempt.mode == "classic":
                self.give_up()
        elif standing == "stuck":
            level.shuffle(self.tuning, self.attempt.random)
        self.attempt.enter(Score(total))
        self._keep()
        return standing

    def _keep(self) -> None:
        self.stage.profile.reach(f"match3.{self.attempt.mode}.level", self.game.number)
        self.stage.save(self.save)
