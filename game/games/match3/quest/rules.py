"""A level of the Quest in play: moves, goals, what stirs after a move, the rival and the stars."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from msgspec import field

from game.core.base.cells import Cell
from game.core.base.tuning import Tally
from game.games.match3 import board as boards
from game.games.match3.board import ACORN, ANIMALS, CELLS, FIREFLY, GAP, NAMES, NEIGHBOURS, VINE, Swap
from game.games.match3.quest import waves
from game.games.match3.quest.forecast import Forecast, forecast
from game.games.match3.quest.level import GOALS, Level
from game.games.match3.rules import Position, Standing, Wave
from game.games.match3.tuning import Quest

FLIGHT = 2  # steps, at most, that a firefly flits


class Move(NamedTuple):
    """All that came of a swap, in order."""

    waves: list[Wave]
    grown: Cell | None  # where the vine has spread to
    flights: Mapping[Cell, Cell]  # where each firefly, and the animal that made way for it, came from
    stirred: str  # the board after both
    shuffled: bool


class Game(Position, kw_only=True):
    """Its dice follow from `seed` and the moves made, so leaving and coming back changes nothing."""

    seed: str
    wanted: dict[str, Tally]  # what is left of each goal
    leaves: frozenset[Cell] = frozenset()
    made: Tally = 0  # moves
    theirs: Tally = 0  # what is left of the goal for the rival
    rivals_turn: bool = False
    hints: set[Tally] = field(default_factory=set)  # the moves that had one
    idle: Tally = 0  # moves that did nothing for the goal, though another would have
    helped: bool = False

    @classmethod
    def deal(cls, level: Level, number: int, seed: str, extra: int = 0) -> "Game":
        board = boards.filled(level.frame, level.dealt, Random(seed))
        theirs = sum(level.goals.values()) if level.rival else 0
        wanted = dict(level.goals)
        return cls(
            number, board, level.moves + extra, seed=seed, wanted=wanted, leaves=level.leaves, theirs=theirs
        )

    def fits(self, level: Level) -> bool:
        """Whether a saved game can go on, as the save or the level's file may have been edited."""
        return (
            boards.playable(self.board, NAMES)
            and boards.where(self.board, GAP) == boards.where(level.frame, GAP)
            and self.wanted.keys() == level.goals.keys()
            and self.leaves <= level.leaves
            and self.outcome(level) == "open"
            and (bool(level.rival) or not self.rivals_turn)
        )

    def forecast(self, level: Level, swap: Swap) -> Forecast:
        return forecast(self.board, self.leaves, level.makes, swap)

    @property
    def overgrown(self) -> bool:
        return self.board.count(VINE) > sum(map(self.board.count, ANIMALS))

    def outcome(self, level: Level) -> Standing:
        if not any(self.wanted.values()):
            return "won"
        return "lost" if not self.moves or self.overgrown or (level.rival and not self.theirs) else "open"

    def spare(self, level: Level) -> int:
        """Moves that were given as help or as a gift don't count."""
        return max(0, level.moves - self.made)

    def stars(self, level: Level, moves: int = 0) -> int:
        """For a win now, or after so many more moves."""
        earned = 1 + sum(level.moves - self.made - moves >= needed for needed in level.stars)
        return 1 if self.helped else max(1, earned - len(self.hints))

    def total(self, level: Level, tuning: Quest) -> int:
        return max(1, self.score + tuning.spare * (self.spare(level) - len(self.hints)))

    def play(self, level: Level, tuning: Quest, swap: Swap) -> Move:
        """The player's swap, or the rival's if it is its turn."""
        random, rival = self._dice("move"), self.rivals_turn
        played: list[Wave] = []
        while wave := waves.wave(
            self.board, self.leaves, level.makes, None if played else swap, level.dealt, random
        ):
            self.board = wave.after
            wave = wave._replace(points=0 if rival else tuning.piece * len(wave.gone))
            self.gain(wave, rival)
            self._restock(level, wave)
            played.append(wave._replace(after=self.board))
        if not rival:
            self.made, self.moves = self.made + 1, self.moves - 1
        grown, flights = None, dict[Cell, Cell]()
        if self.outcome(level) == "open":
            if not (rival or any("vine" in wave.gains for wave in played)):
                grown = self._grow(random)
            flights = self._flit(random)
        stirred, going_on = self.board, self.outcome(level) == "open"
        self.rivals_turn = going_on and bool(level.rival) and not rival
        if stuck := going_on and not boards.swaps(self.board):
            self.shuffle(level)
        return Move(played, grown, flights, stirred, stuck)

    def gain(self, wave: Wave, rival: bool) -> None:
        self.score += wave.points
        self.leaves = self.leaves.difference(wave.gains.get("leaf", ()))
        taken = {goal: len(wave.gains.get(goal, ())) for goal in self.wanted}
        if rival:
            self.theirs = max(0, self.theirs - sum(taken.values()))
        else:
            self.wanted = {goal: max(0, count - taken[goal]) for goal, count in self.wanted.items()}

    def shuffle(self, level: Level) -> None:
        self.board = boards.shuffled(self.board, level.dealt, self._dice(self.board))

    def rivals_swap(self, level: Level, swaps: Sequence[Swap], weigh: Callable[[Swap], Forecast]) -> Swap:
        assert level.rival
        sees = 1 if self.helped else level.rival.sees  # help makes it careless
        seen = self._dice("rival").sample(swaps, min(len(swaps), sees))
        return max(seen, key=lambda swap: weigh(swap).worth(dict.fromkeys(self.wanted, self.theirs)))

    def targets(self, goal: str) -> list[Cell]:
        return sorted(self.leaves) if goal == "leaf" else boards.where(self.board, GOALS[goal])

    def _dice(self, purpose: str) -> Random:
        return Random(f"{self.seed} {self.made} {self.rivals_turn} {purpose}")

    def _restock(self, level: Level, wave: Wave) -> None:
        """While more acorns or fireflies are wanted, each that goes is followed by one, high and central."""
        for piece in (ACORN, FIREFLY):
            if wanted := self.wanted.get(NAMES[piece]):
                short = min(wanted + self.theirs, level.frame.count(piece)) - self.board.count(piece)
                new = [cell for cell, origin in wave.origins.items() if origin < 0 < short]
                free = [cell for cell in new if self.board[boards.index(cell)] in ANIMALS]
                for cell in sorted(free, key=lambda cell: boards.distance(cell, (0, level.size // 2)))[
                    :short
                ]:
                    self.board = boards.put(self.board, cell, piece)

    def _grow(self, random: Random) -> Cell | None:
        beside = [near for cell in boards.where(self.board, VINE) for near in NEIGHBOURS[cell]]
        if not (animals := [cell for cell in beside if self.board[boards.index(cell)] in ANIMALS]):
            return None
        self.board = boards.put(self.board, cell := random.choice(animals), VINE)
        if "vine" in self.wanted:
            self.wanted = self.wanted | {"vine": self.wanted["vine"] + 1}
        return cell

    def _flit(self, random: Random) -> dict[Cell, Cell]:
        """Each changes places with an animal, and never so as to make a run."""
        origins: dict[Cell, Cell] = {}
        for cell in boards.where(self.board, FIREFLY):
            near = [
                other for other in CELLS if boards.distance(cell, other) <= FLIGHT and other not in origins
            ]
            for other in random.sample(near, len(near)):
                board = boards.swapped(self.board, cell, other)
                if self.board[boards.index(other)] in ANIMALS and not boards.runs(board):
                    self.board = board
                    origins |= {other: cell, cell: other}
                    break
        return origins
