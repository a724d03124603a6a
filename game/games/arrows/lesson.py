"""The first lesson: three arrows, no timer and no way to lose. The advice follows whatever is done."""

from game.core.base.actions import Action, Input
from game.core.content.phrases import line
from game.core.script.scene import SKIP, Offer
from game.games.arrows import rules
from game.games.arrows.progress import Progress
from game.games.arrows.scene import ACCEPT, Scene

BOARD = (">^..", "....", "...v", "....")
FIRST, BLOCKER = (0, 0), (0, 1)
HINTS = {
    Action.TAP: "arrows.shown.launch",
    Action.NEXT: "arrows.menu.next",
    Action.DOUBLE: "common.pause.skip_lesson",
}


async def teach(scene: Scene) -> None:
    stage, run = scene.stage, Progress(level=1, layout=BOARD, board=BOARD)
    scene.lay_out(run)
    scene.phase, stage.offer = "tutorial", Offer(hints=HINTS)
    stage.sound("arrows.deal")
    stage.narrate("arrows.lesson.rule", "arrows.lesson.skip")
    early: Input | None = None
    advised = ""
    while run.left:
        advice = _advice(scene)
        if advice != advised and not early:
            scene.cursor.then_say(advised := advice)
        given = early or await scene.cursor.input(ACCEPT, prompt=[advice, "arrows.lesson.skip"])
        if given in (Action.DOUBLE, SKIP):
            stage.sound("ui.double")
            stage.narrator.hush()
            return
        early, run.mistakes = await scene.answer(given), 0
    stage.offer = Offer(hints={Action.DOUBLE: "common.pause.skip_lesson"})
    stage.sound("arrows.win")
    done = line("arrows.lesson.done", n=scene.tuning.mistakes)
    await stage.tell(
        done, "arrows.help.menu", "grid.help.scan", "arrows.lesson.timer", until={Action.DOUBLE, SKIP}
    )


def _advice(scene: Scene) -> str:
    board, cell = scene.run.board, scene.cursor.cell
    if cell in rules.free(board):
        return "arrows.lesson.launch"
    if cell == FIRST and not scene.shots:
        return "arrows.lesson.try"
    return "arrows.lesson.move" if BLOCKER in rules.arrows(board) else "arrows.lesson.jump"
