"""What Forest Match says about swaps, moves and records."""

from collections.abc import Sequence

from game.core.base.cells import Cell
from game.core.content.phrases import Speech, joined, line
from game.core.kit import grid
from game.core.player.records import RecordKey
from game.core.script.scene import Entry
from game.games.match3.board import NAMES, SIZE, Swap
from game.games.match3.career import ACHIEVEMENTS, MODES, Career
from game.games.match3.rules import Wave

WAYS = {step: f"match3.way.{direction}" for direction, step in grid.STEPS.items()}


def clears(swap: Swap) -> Speech:
    return joined(*(line(f"match3.run.{NAMES[run.animal]}", n=len(run.cells)) for run in swap.runs))


def whereabouts(swap: Swap) -> Speech:
    way = WAYS.get((swap.end[0] - swap.start[0], swap.end[1] - swap.start[1]))
    return joined(grid.position(swap.start), *([way] if way else []))


def area(cell: Cell, size: int = SIZE) -> int:
    """Which ninth of the board, row after row."""
    down, across = (3 * (2 * index + 1) // (2 * size) for index in cell)
    return 3 * down + across


def gains(waves: Sequence[Wave]) -> list[Speech]:
    combo = max(len(wave.runs) for wave in waves)
    points = line("match3.move.points", n=sum(wave.points for wave in waves))
    return [line("match3.move.combo", n=combo), points] if combo > 1 else [points]


def record(career: Career, mode: str, none: Speech = "common.result.no_record") -> Speech:
    profile, best = career.stage.profile, career.save.best(RecordKey(mode))
    level, games = (profile.total(f"match3.{mode}.{name}") for name in ("level", "games"))
    figures = {"level": level, "total": best.points if best else 0, "games": games}
    if not (games or best):
        return none
    return joined(*(line(f"match3.record.{name}", n=figure) for name, figure in figures.items()))


def honours(career: Career) -> list[Entry]:
    """Every figure is in a label, so that the list shows all that it says."""
    entries = [
        Entry(mode, joined(f"match3.mode.{mode}", record(career, mode, "match3.record.none")))
        for mode in MODES
    ]
    for name in ACHIEVEMENTS:
        state = "earned" if f"match3.{name}" in career.stage.profile.facts.achievements else "locked"
        label, feat = joined(f"match3.achievement.{name}", f"match3.honour.{state}"), f"match3.feat.{name}"
        entries.append(Entry(name, label, [feat], note=feat))
    streak, stock = career.save.inventory.streak, career.save.inventory.shuffles
    gifts = joined(line("match3.daily.streak", n=streak), line("match3.shuffle.stock", n=stock))
    return [*entries, Entry("gifts", gifts)]
