"""The shape of a level's file in config/campaigns/quest/. docs/games/quest.md explains each key."""

from collections.abc import Collection, Iterable
from typing import Annotated, Literal

from msgspec import Meta

from game.core.base.cells import Cell
from game.core.base.faults import Message, Unfit, unknown
from game.core.base.tuning import Count, Tuned
from game.games.match3 import board as boards
from game.games.match3.board import ANIMALS, CAGE, CHICK, CRACKED, GAP, NAMES, OPEN, SIZE, SPECIALS, STONE

PARTS = ("meadow", "brook", "oaks", "marsh", "summit")
PART = 12  # levels
LEAF = "~"  # in a file: any animal, on a leaf
PIECES = {name: piece for piece, name in NAMES.items()}
# What a goal of each name is after, on the board. A leaf lies under the board's pieces.
GOALS = {
    **{name: PIECES[name] for name in (*map(NAMES.__getitem__, ANIMALS), "cage", "vine", "acorn", "firefly")},
    **{"stone": STONE + CRACKED, "special": SPECIALS, "leaf": ""},
}
ROOM = 12  # animals to be dealt, at the least

Many = Annotated[int, Meta(ge=1, le=999)]
Special = Literal["hawk", "squirrel", "hive", "rainbow"]
Idea = Literal["chain", "focus", "goals", "pair"]
Place = Literal[
    "clearing", "hill", "valley", "pond", "crossing", "stairs",
    "bridge", "hourglass", "island", "wall", "corners", "garden",
]  # fmt: skip


class Rival(Tuned, frozen=True):
    name: Literal["magpie", "otter", "boar", "heron", "owl"]
    sees: Many  # swaps each turn, at random, of which it plays the best


class Level(Tuned, frozen=True, kw_only=True):
    name: tuple[str, Place]
    board: Annotated[tuple[str, ...], Meta(min_length=4, max_length=SIZE)]
    animals: Annotated[frozenset[str], Meta(min_length=4)]
    goals: Annotated[dict[str, Many], Meta(min_length=1, max_length=3)]
    moves: Many
    stars: tuple[Count, Count]  # moves to spare, for two and for three
    makes: tuple[Special, ...] = ("hawk", "squirrel", "hive", "rainbow")
    meet: tuple[Idea, ...] = ()
    rival: Rival | None = None

    @property
    def size(self) -> int:
        return len(self.board)

    @property
    def middle(self) -> Cell:
        """Where the cursor starts."""
        centre = (self.size // 2, self.size // 2)
        return min(boards.where(self.frame, OPEN), key=lambda cell: boards.distance(cell, centre))

    @property
    def dealt(self) -> str:
        """The animals, as pieces."""
        return "".join(piece for piece in ANIMALS if NAMES[piece] in self.animals)

    @property
    def frame(self) -> str:
        return self._drawn.replace(LEAF, OPEN)

    @property
    def leaves(self) -> frozenset[Cell]:
        return frozenset(boards.where(self._drawn, LEAF))

    @property
    def _drawn(self) -> str:
        return "".join(row.ljust(SIZE, GAP) for row in self.board).ljust(SIZE * SIZE, GAP)

    def __post_init__(self) -> None:
        if any(len(row) != self.size for row in self.board):
            raise Unfit(
                Message("`board` must be square; a space is a gap", "board 必须是正方形，缺口用空格表示")
            )
        _check("board", self._drawn, [*NAMES, OPEN, LEAF])
        _check("animals", sorted(self.animals), [NAMES[piece] for piece in ANIMALS])
        _check("goals", self.goals, GOALS)
        _check("name", self.name[:1], [*PIECES, "leaf", *([self.rival.name] if self.rival else [])])
        if self.frame.count(OPEN) < ROOM or boards.runs(self.frame):
            english = f"`board` needs {ROOM} cells to deal into, and no three in a line"
            raise Unfit(Message(english, f"board 至少要留 {ROOM} 格发动物，也不能已经连成三个"))
        if self.rival and (len(self.goals) > 1 or "vine" in self.goals):
            raise Unfit(
                Message("a race has one goal, and not the vine", "比赛只能有一个目标，而且不能是 vine")
            )
        for goal, count in self.goals.items():
            if not self._has(goal, 2 * count - 1 if self.rival else count):
                raise Unfit(
                    Message(f"the board can't give {count} of `{goal}`", f"棋盘上凑不出 {count} 个 {goal}")
                )

    def _has(self, goal: str, count: int) -> bool:
        there = len(boards.where(self._drawn, GOALS[goal] or LEAF))
        if goal == "special":
            return bool(self.makes)
        if goal in ("acorn", "firefly"):  # each that is taken is followed by another
            return there > 0
        if goal == "vine":  # all of it must go
            return there == count
        if GOALS[goal] == CAGE:
            return there >= count and CHICK in self.dealt
        return goal in self.animals or (goal in ("stone", "leaf") and there >= count)


def part_of(number: int) -> str:
    return PARTS[(number - 1) // PART % len(PARTS)]


def _check(key: str, names: Iterable[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            raise Unfit(Message(f"`{key}`: ", f"{key}：").then(unknown(Message("kind", "种类"), name, known)))
