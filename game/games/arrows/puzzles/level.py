"""The shape of a file in config/campaigns/puzzles/."""

from game.core.base.faults import Message, Unfit
from game.core.base.tuning import Tuned
from game.games.arrows import rules
from game.games.arrows.pieces import MARKS, MIRRORS, MOST_MIRRORS
from game.games.arrows.rules import Rows
from game.games.arrows.tuning import MOST_ARROWS, Some


class Level(Tuned, frozen=True):
    idea: str  # its title, if it has one, is the line `puzzles.title.<idea>`
    par: Some
    grade: Some
    board: Rows

    def __post_init__(self) -> None:
        if why := flaw(self.board):
            raise Unfit(Message("`board` ", "board ").then(why))


def flaw(board: Rows) -> Message | None:
    """Why a puzzle can't be laid out. Whether it can be solved is the solver's to say."""
    if why := rules.misshapen(board):
        return why
    if strange := sorted(set("".join(board)) - MARKS):
        return Message(f"has `{strange[0]}`, which is no piece", f"里的 {strange[0]} 不是棋子")
    if not 1 <= len(rules.arrows(board)) <= MOST_ARROWS:
        return Message(f"must have 1 to {MOST_ARROWS} arrows", f"必须有 1 到 {MOST_ARROWS} 支箭")
    if sum(mark in MIRRORS for mark in "".join(board)) > MOST_MIRRORS:
        return Message(f"may have {MOST_MIRRORS} mirrors at most", f"最多只能有 {MOST_MIRRORS} 面镜子")
    return None
