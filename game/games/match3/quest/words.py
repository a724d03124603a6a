"""What the Quest says about goals, swaps and results."""

from collections import Counter
from collections.abc import Mapping, Sequence

from game.core.base.cells import Cell
from game.core.content.phrases import Speech, joined, line
from game.core.kit import grid
from game.games.match3 import board as boards
from game.games.match3 import words
from game.games.match3.board import ANIMALS, NAMES, SPECIALS
from game.games.match3.quest.forecast import Forecast
from game.games.match3.quest.level import Level
from game.games.match3.quest.rules import Game

ANIMAL_NAMES = [NAMES[piece] for piece in ANIMALS]
DEEDS = ("stone", "crack", "cage", "acorn", "firefly", "vine", "leaf")  # as an announcement orders them
FEW = 4  # cells, up to which each is given by its row and column
IDLE = 3  # moves that passed the goal over, before a failure blames them


def name(thing: str) -> Speech:
    return f"match3.piece.{thing}"


def things(kind: str, count: int) -> Speech:
    return line("match3.level.stones" if kind in ("stone", "crack") else f"match3.run.{kind}", n=count)


def listed(counts: Mapping[str, int]) -> list[Speech]:
    return [things(kind, count) for kind, count in counts.items() if count]


def deed(kind: str, count: int) -> Speech:
    return line(f"quest.do.{'animal' if kind in ANIMAL_NAMES else kind}", things=things(kind, count))


def title(number: int, level: Level) -> Speech:
    return joined(line("match3.level.number", n=number), place(level))


def place(level: Level) -> Speech:
    return line("quest.place.name", thing=name(level.name[0]), place=f"quest.place.{level.name[1]}")


def task(level: Level) -> Speech:
    deeds = [deed(kind, count) for kind, count in level.goals.items()]
    return line("quest.rival.race", deed=deeds) if level.rival else joined(*deeds)


def to_go(wanted: Mapping[str, int]) -> Speech:
    return line("quest.news.to_go", things=listed(wanted))


def race(level: Level, game: Game, named: bool = True) -> Speech:
    assert level.rival
    yours, theirs = (sum(level.goals.values()) - left for left in (*game.wanted.values(), game.theirs))
    if not named:
        return line("quest.rival.score", yours=yours, theirs=theirs)
    return joined(
        line("quest.rival.you", n=yours), line("quest.rival.they", name=name(level.rival.name), n=theirs)
    )


def action(board: str, swap: boards.Swap) -> list[Speech]:
    """What it clears, or sets off."""
    if swap.runs:
        lined = {(run.animal, cell): NAMES[run.animal] for run in swap.runs for cell in run.cells}
        return listed(Counter(lined.values()))
    first, second = (name(NAMES[board[boards.index(cell)]]) for cell in (swap.start, swap.end))
    if swap.start == swap.end:
        return [first]
    return [line("quest.swap.pair", first=first, second=second)]


def announcement(game: Game, told: Forecast, terse: bool) -> Speech:
    """What matters most comes first, as the next press cuts it. Terse, it leaves the rest to the figure."""
    gains, does = told.gains, action(game.board, told.swap)
    deeds = {kind: deed(kind, gains[kind]) for kind in DEEDS if kind in gains}
    if "stone" in deeds and "crack" in deeds:
        deeds["crack"] = line("quest.swap.crack", n=gains["crack"])
    if "drop" in gains:
        deeds["drop"] = line("quest.swap.drop", n=gains["drop"])
    made = [line("quest.swap.make", name=name(NAMES[piece])) for piece in told.made]
    # Wanted animals are counted again only if more of them go than the swap lines up.
    lined = {NAMES[run.animal] for run in told.swap.runs}
    counts = {
        kind: things(kind, gains[kind]) for kind in ANIMAL_NAMES if game.wanted.get(kind) and kind in gains
    }
    more = [
        line("quest.swap.in_all", things=count) if kind in lined else count
        for kind, count in counts.items()
        if count not in does
    ]
    first, wins = [*deeds.values(), *made], ["quest.swap.wins"] * told.wins(game.wanted)
    if not told.swap.runs:
        return joined(*does, *wins, *first, *more, *["match3.move.chain"] * (told.chain and not terse))
    if terse:
        return joined(*wins, *([*first, *counts.values()] or does))
    return joined(*wins, *first, *does, *["match3.move.chain"] * told.chain, *more)


def whereabouts(thing: str, cells: Sequence[Cell], size: int) -> Speech:
    """A few by row and column; more by the ninths of the board, the fullest first."""
    places = [grid.position(cell) for cell in cells]
    if len(cells) > FEW:
        areas = Counter(words.area(cell, size) for cell in cells).most_common()
        places = [line("quest.area.count", area=f"quest.area.n{area}", n=count) for area, count in areas]
    return line("grid.read.line", which=name(thing), names=places)


def failure(level: Level, game: Game) -> list[Speech]:
    """Why, and what might have gone better."""
    why: Speech = line("quest.result.short", things=listed(game.wanted))
    if level.rival and not game.theirs:
        why = line("quest.result.outrun", name=name(level.rival.name), things=listed(game.wanted))
    elif game.overgrown:
        why = "quest.result.overgrown"
    if game.idle >= IDLE:
        return [why, line("quest.result.idle", n=game.idle)]
    return [why, "quest.result.unused"] if boards.where(game.board, SPECIALS) and not level.rival else [why]


def spare(moves: int) -> Speech:
    return line("quest.result.spare", n=moves)
