"""What Forest Match says about swaps, moves and records."""

from collections.abc import Sequence

from game.core.content.phrases import Speech, joined, line
from game.core.kit import grid
from game.core.script.scene import Entry
from game.games.match3.board import NAMES, Cell, Swap
from game.games.match3.rules import Wave
from game.games.match3.save import ACHIEVEMENTS, MODES, Save

WAYS = {step: f"match3.way.{direction}" for direction, step in grid.STEPS.items()}


def clears(swap: Swap) -> Speech:
    return joined(*(line(f"match3.run.{NAMES[run.animal]}", n=len(run.cells)) for run in swap.runs))


def whereabouts(swap: Swap) -> Speech:
    return joined(grid.position(swap.start), WAYS[swap.end[0] - swap.start[0], swap.end[1] - swap.start[1]])


def area(cell: Cell) -> Speech:
    return f"match3.area.n{cell[0] // 3 * 3 + cell[1] // 3}"


def gains(waves: Sequence[Wave]) -> list[Speech]:
    combo = max(len(wave.runs) for wave in waves)
    points = line("match3.move.points", n=sum(wave.points for wave in waves))
    return [line("match3.move.combo", n=combo), points] if combo > 1 else [points]


def record(save: Save, mode: str) -> Speech:
    best = save.records.get(mode)
    if not best or not best.games:
        return "common.result.no_record"
    figures = {"level": best.level, "total": best.total, "games": best.games}
    return joined(*(line(f"match3.record.{name}", n=figure) for name, figure in figures.items()))


def pouch(save: Save) -> Speech:
    streak, stock = save.pouch.streak, save.pouch.shuffles
    return joined(line("match3.daily.streak", n=streak), line("match3.shuffle.stock", n=stock))


def honours(save: Save) -> list[Entry]:
    """Every figure is in a label, so that the list shows all that it says."""
    labels = [joined(f"match3.mode.{mode}", record(save, mode)) for mode in MODES]
    for name in ACHIEVEMENTS:
        state = "earned" if name in save.achievements else "locked"
        labels.append(joined(f"match3.achievement.{name}", f"match3.achievement.{state}"))
    return [Entry(f"honour{n}", label) for n, label in enumerate([*labels, pouch(save)])]
