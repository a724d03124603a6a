"""The first lesson: three arrows, no timer and no way to lose. The advice follows whatever is done."""

from game.core.actions import Action, Input
from game.core.phrases import line
from game.core.scene import SKIP, Offer
from game.games.arrows import rules
from game.games.arrows.run import Run
from game.games.arrows.table import ACCEPT, Table

BOARD = (">^..", "....", "...v", "....")
FIRST, BLOCKER = (0, 0), (0, 1)
HINTS = {
    Action.TAP: "arrows.shown.launch",
    Action.NEXT: "arrows.menu.next",
    Action.DOUBLE: "common.pause.skip_lesson",
}


async def teach(table: Table) -> None:
    stage, run = table.stage, Run(level=1, layout=BOARD, board=BOARD)
    table.lay_out(run)
    table.phase, stage.offer = "tutorial", Offer(hints=HINTS)
    stage.sound("arrows.deal")
    stage.narrate("arrows.lesson.rule", "arrows.lesson.skip")
    early: Input | None = None
    advised = ""
    while run.left:
        advice = _advice(table)
        if advice != advised and not early:
            table.cursor.then_say(advised := advice)
        given = early or await table.cursor.input(ACCEPT, prompt=[advice, "arrows.lesson.skip"])
        if given in (Action.DOUBLE, SKIP):
            stage.sound("ui.double")
            stage.narrator.hush()
            return
        early, run.mistakes = await table.answer(given), 0
    stage.offer = Offer(hints={Action.DOUBLE: "common.pause.skip_lesson"})
    stage.sound("arrows.win")
    done = line("arrows.lesson.done", n=table.tuning.mistakes)
    await stage.tell(
        done, "arrows.help.menu", "grid.help.scan", "arrows.lesson.timer", until={Action.DOUBLE, SKIP}
    )


def _advice(table: Table) -> str:
    board, cell = table.run.board, table.cursor.cell
    if cell in rules.free(board):
        return "arrows.lesson.launch"
    if cell == FIRST and not table.shots:
        return "arrows.lesson.try"
    return "arrows.lesson.move" if BLOCKER in rules.arrows(board) else "arrows.lesson.jump"
