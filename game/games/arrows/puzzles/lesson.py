"""Each piece is first heard alone and named, and then tried on a board that can't be spoilt."""

from game.core.content.phrases import line
from game.core.kit.grid import Tip
from game.core.kit.lessons import due, lesson
from game.core.script.waits import WaitKind
from game.games.arrows import lesson as first
from game.games.arrows import rules
from game.games.arrows.pieces import KINDS, WAY, Kind
from game.games.arrows.puzzles.progress import Puzzle
from game.games.arrows.puzzles.scene import Scene, kinds_on
from game.games.arrows.rules import Rows

BOARDS: dict[Kind, Rows] = {
    "spinner": ("....", ".U><", "....", "...."),
    "chain": ("....", "r.^.", "....", "...."),
    "mirror": ("....", ">>/.", "....", "...."),
    "stone": ("....", "6...", "....", "...."),
    "gate": ("....", ">.=.", "....", "v..."),
}
ALONE, BREATH = 0.7, 0.9  # seconds that a new sound has to itself; and after a lesson


async def prepare(scene: Scene, puzzle: Puzzle, again: bool) -> None:
    """Whatever lessons this board needs; or, `again`, all that bear on it."""
    stage = scene.stage
    if (again and puzzle.level == 1) or (due(stage) and due(stage, "basics")):
        with lesson(stage, "basics"):
            _lay_out(scene, puzzle, first.BOARD)
            await first.basics(scene)
            await _finish(scene)
    for kind in kinds_on(puzzle.layout):
        if again or due(stage, kind):
            with lesson(stage, kind):
                _lay_out(scene, puzzle, BOARDS[kind])
                await _meet(scene, kind)


def _lay_out(scene: Scene, puzzle: Puzzle, board: Rows) -> None:
    cursor = rules.arrows(board)[0]
    scene.lay_out(Puzzle(puzzle.mode, puzzle.level, None, board, 0, cursor=cursor), "common.hint.lesson")


async def _meet(scene: Scene, kind: Kind) -> None:
    stage, marks = scene.stage, KINDS[kind]
    is_arrow = marks[0] in WAY
    name = f"arrows.cell.{kind}" if is_arrow else f"puzzles.lesson.{kind}"
    index = next(n for n, mark in enumerate("".join(scene.board)) if mark in marks)
    scene.cursor.tip = Tip(divmod(index, len(scene.board)))
    await stage.tell(line("puzzles.lesson.new", name=name))
    for sample in () if scene.cursor.printed else map(scene.sample, marks[:1] if is_arrow else marks):
        stage.sound(sample.sound, sample.where)
        await stage.wait(ALONE, WaitKind.PAUSE)
        await stage.tell(*([] if is_arrow else [sample.label]))
    await stage.tell(f"puzzles.rule.{kind}")
    scene.cursor.jump(scene.cursor.cell)
    await first.practise(scene, first.advice)
    await _finish(scene)


async def _finish(scene: Scene) -> None:
    await scene.watch()
    scene.stage.sound("arrows.win")
    await scene.stage.wait(BREATH, WaitKind.DEAF)
