"""Carries a game from level to level, and keeps the save true after every step."""

from random import Random

from game.games.match3 import board as boards
from game.games.match3.rules import Level, Standing
from game.games.match3.save import MODES, Progress, Record, Save
from game.games.match3.tuning import Tuning


class Career:
    """With `counts` false, as when numbers were changed, games are kept apart and earn nothing."""

    def __init__(self, save: Save, tuning: Tuning, counts: bool) -> None:
        self.save, self.tuning, self.counts = save, tuning, counts
        self.earned: list[str] = []  # by the level that has just ended
        self.game = Progress()
        if save.mode not in MODES:
            save.mode = MODES[0]

    @property
    def record(self) -> Record:
        return self.save.record(self.save.mode) if self.counts else Record()

    def waiting(self, mode: str) -> Progress | None:
        """The game in progress in a mode."""
        return self.save.games.get(self._slot(mode))

    def give_up(self) -> None:
        self.save.games.pop(self._slot(self.save.mode), None)

    def begin(self, random: Random) -> tuple[Level, int]:
        """The level in progress, or else the next one; and the extra moves just spent on it."""
        if not (game := self.waiting(self.save.mode)):
            game = self.save.games[self._slot(self.save.mode)] = Progress(to_beat=self.record.total)
            self.record.games += 1
        self.game, extra = game, 0
        if not (game.level and game.level.moves and boards.playable(game.level.board)):
            game.level = Level.deal(self.tuning, game.number, random)
            extra, self.save.pouch.boosts = self.save.pouch.boosts * self.tuning.check_in.extra_moves, 0
            game.level.moves += extra
        self.record.level = max(self.record.level, game.number)
        return game.level, extra

    def settle(self, level: Level, random: Random) -> Standing:
        """After a move: go on to the next level, end the game, or shuffle a stuck board."""
        outcome, game, record = level.outcome(self.tuning), self.game, self.record
        record.total = max(record.total, game.banked + level.score)
        if outcome == "won":
            game.number, game.banked, game.level = level.number + 1, game.banked + level.score, None
            record.level = max(record.level, game.number)
            self.earned = self.save.award(level) if self.counts else []
        elif outcome == "lost":
            game.level = None
            if self.save.mode == "classic":
                self.give_up()
        elif outcome == "stuck":
            level.shuffle(self.tuning, random)
        return outcome

    def _slot(self, mode: str) -> str:
        return mode if self.counts else f"{mode}, changed"
